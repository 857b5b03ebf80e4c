#include "rowhopper/assets/level_assets.h"

#include "rowhopper/base/standard_paths.h"
#include "rowhopper/level/advice.h"

bool level_assets_load(Assets **assets, const Level *level, Report *report) {
    Error error;
    *assets = level->art_file ? assets_load_with(paths_shipped("data/manifest.ini").text,
                                                 level->art_file, &error)
                              : NULL;
    if (level->art_file && !*assets) {
        report_add(report, &error);
        return false;
    }
    return true;
}

const char *level_row_music(const Level *level, Row row) {
    static const char *const KEYS[ROW_COUNT] = {"back_music", "middle_music", "front_music"};
    const char *own = properties_text(level->properties, KEYS[row], "");
    const char *music = own[0] ? own : properties_text(level->properties, "music", "");
    return music[0] && !level->borrowed ? music : NULL;
}

static void review_name(const Manifest *manifest, const char *kind, const char *name,
                        const Level *level, Report *report) {
    if (!manifest_find(manifest, kind, name)) {
        Error warning;
        error_set(&warning, AT(level->origin),
                  "there is no [%s %.80s], so the usual one is used; add it to the file that the "
                  "map's \"art\" property names",
                  kind, name);
        warning.severity = SEVERITY_WARNING;
        report_add_once(report, &warning, 0);
    }
}

static void review_boss(const Manifest *manifest, const ThingKind *kind, const Level *level,
                        Report *report) {
    if (!manifest_find(manifest, "sprite", path_printf("thing.%s.idle", kind->name).text)) {
        Error warning;
        error_set(&warning, AT(level->origin),
                  "the %s has no art, so it cannot be seen; point the map's \"art\" property at "
                  "the game's data/bosses/%s/art.ini, or at a copy",
                  kind->name, kind->name);
        warning.severity = SEVERITY_WARNING;
        report_add_once(report, &warning, 0);
    }
}

void level_assets_review(const Manifest *manifest, const Level *level, const Stage *stage,
                         Report *report) {
    for (Row row = ROW_BACK; row <= ROW_FRONT; row++) {
        if (level_row_music(level, row)) {
            review_name(manifest, "music", level_row_music(level, row), level, report);
        }
    }
    for (const Thing *thing = stage->things; thing < stage->things + stage->thing_count; thing++) {
        if (thing->texts[THING_SPRITE]) {
            review_name(manifest, "sprite",
                        path_printf("thing.%s.idle", thing->texts[THING_SPRITE]).text, level,
                        report);
        }
        if (thing->kind->boss) {
            review_boss(manifest, thing->kind, level, report);
        }
        for (int i = 0; i < thing->timeline.count; i++) {
            const Step *step = &thing->timeline.steps[i];
            if (step->kind == STEP_MUSIC && step->text) {
                review_name(manifest, "music", step->text, level, report);
            }
        }
    }
}
