#include "rowhopper/assets/cutscene_art.h"

#include "rowhopper/level/advice.h"

#include <string.h>

Path cutscene_pose_name(const Cutscene *cutscene, int figure, const char *pose) {
    return figure == FOX_FIGURE ? path_printf("hero.%s", pose)
                                : path_printf("thing.%s.%s", cutscene->cast[figure].art, pose);
}

Path cutscene_portrait_name(const Cutscene *cutscene, int figure, const char *mood) {
    return path_printf("portrait.%s%s%s", cutscene->cast[figure].art, mood ? "." : "",
                       mood ? mood : "");
}

// The guess is among the names that are the same up to the last full stop.
static void review_name(const Manifest *manifest, const char *kind, const char *name, Origin origin,
                        Report *report) {
    if (manifest_find(manifest, kind, name)) {
        return;
    }
    size_t shared = strrchr(name, '.') ? (size_t)(strrchr(name, '.') - name) + 1 : 0;
    Guess guess = {.typed = name + shared};
    for (int i = 0; i < manifest->section_count; i++) {
        const ManifestSection *section = &manifest->sections[i];
        if (strcmp(section->kind, kind) == 0 && strncmp(section->name, name, shared) == 0) {
            guess_offer(&guess, section->name + shared);
        }
    }
    const char *cure = guess.best
                           ? "use one of: "
                           : "correct it, or add it to the file that the map's \"art\" names";
    report_warning(report, AT(origin), "there is no [%s %.80s]; %s", kind, name,
                   advice(&guess, cure).text);
}

void cutscene_art_review(const Manifest *manifest, const Cutscene *cutscene, Report *report) {
    for (int i = 0; i < cutscene->cast_count; i++) {
        review_name(manifest, "sprite", cutscene_pose_name(cutscene, i, "idle").text,
                    (Origin){cutscene->file, cutscene->cast[i].line}, report);
    }
    for (int i = 0; i < cutscene->beat_count; i++) {
        const Beat *beat = &cutscene->beats[i];
        Origin origin = {cutscene->file, beat->line};
        if (beat->kind == BEAT_SOUND || beat->kind == BEAT_MUSIC) {
            review_name(manifest, BEAT_NAMES[beat->kind], beat->name, origin, report);
        } else if (beat->name || beat->kind == BEAT_SAY) {
            Path name = beat->kind == BEAT_POSE
                            ? cutscene_pose_name(cutscene, beat->figure, beat->name)
                        : beat->kind == BEAT_SAY
                            ? cutscene_portrait_name(cutscene, beat->figure, beat->name)
                            : path_printf("emote.%s", beat->name);
            review_name(manifest, "sprite", name.text, origin, report);
        }
    }
}
