#include "load.h"

#include "rowhopper/assets/cutscene_art.h"
#include "rowhopper/assets/level_assets.h"
#include "rowhopper/base/file.h"
#include "rowhopper/base/standard_paths.h"
#include "rowhopper/level/advice.h"
#include "rowhopper/replay/recorder.h"
#include "rowhopper/view/level_style.h"

#include <stdlib.h>
#include <string.h>

static bool read_cell_number(const char *text, int *number) {
    double value = 0;
    bool valid = text_to_number(text, &value) && value == floor(value) && fabs(value) <= 1e9;
    *number = valid ? (int)value : 0;
    return valid;
}

bool path_is_chunk(const char *path) {
    Path folder = path_folder(file_real_path(path).text);
    return strcmp(path_name(folder.text), "chunks") == 0;
}

Status load_stage_options(const Arguments *arguments, StageOptions *options) {
    options->solid = option_value(arguments, OPTION_SOLID);
    const char *at = option_value(arguments, OPTION_AT);
    if (!at) {
        return STATUS_OK;
    }
    char column[64], line[64], row[64];
    if (sscanf(at, "%63[^,],%63[^,],%63[^\n]", column, line, row) != 3 ||
        !read_cell_number(column, &options->at_column) ||
        !read_cell_number(line, &options->at_line) ||
        !row_parse(text_trim(row), &options->at_row)) {
        return fail_usage(
            arguments->command,
            "--at cannot be \"%s\"; give a column, a line, and back, middle or front, "
            "as in 12,7,middle",
            at);
    }
    options->has_at = true;
    return STATUS_OK;
}

Status load_level(const Arguments *arguments, StageOptions options, LoadedLevel *loaded) {
    *loaded = (LoadedLevel){.options = options};
    Status status = load_stage_options(arguments, &loaded->options);
    if (status != STATUS_OK) {
        return status;
    }
    Report report = {0};
    bool built = stage_load(&loaded->stage, &loaded->level, arguments->operands[0], loaded->options,
                            &report);
    print_report(&report);
    report_free(&report);
    if (!built) {
        loaded_level_free(loaded);
    }
    return built ? STATUS_OK : STATUS_BAD_INPUT;
}

void loaded_level_free(LoadedLevel *loaded) {
    stage_free(&loaded->stage);
    level_free(&loaded->level);
}

static Status fail_no_preset(const char *name, const char *folder) {
    PathList presets = folder_list(folder, ".ini");
    Guess guess = {.typed = name};
    for (int i = 0; i < presets.count; i++) {
        presets.paths[i] = path_stem(presets.paths[i].text);
        guess_offer(&guess, presets.paths[i].text);
    }
    Error error;
    error_set(&error, "", 0, "there is no tuning \"%s\"; %s", name,
              advice(&guess, "name a tuning file or one of: ").text);
    free(presets.paths);
    return fail_with(&error);
}

Status load_tuning(const Arguments *arguments, Tuning *tuning, Path *file) {
    const char *name = option_value(arguments, OPTION_TUNING);
    Path path = path_of(name ? name : "");
    if (name && !strpbrk(name, "./\\")) {
        Path folder = paths_shipped("data/tuning"),
             preset = path_printf("%s/%s.ini", folder.text, name);
        if (file_exists(preset.text)) {
            path = preset;
        } else if (!file_exists(name)) {
            return fail_no_preset(name, folder.text);
        }
    }
    if (file) {
        *file = path;
    }
    *tuning = tuning_defaults();
    Error error;
    return !name || tuning_read(tuning, path.text, &error) ? STATUS_OK : fail_with(&error);
}

bool read_hint(const char *path, Script *hint, Error *error) {
    if (!text_ends_with(path, ".replay")) {
        return script_read(hint, path, error);
    }
    Replay replay;
    bool good = replay_read(&replay, path, error);
    *hint = replay_script(&replay);
    replay_free(&replay);
    return good;
}

Status load_hint(const Arguments *arguments, Script *hint) {
    const char *path = option_value(arguments, OPTION_HINT);
    *hint = (Script){0};
    Error error;
    return !path || read_hint(path, hint, &error) ? STATUS_OK : fail_with(&error);
}

TiledCell tiled_cell(const Level *level, Vec feet) {
    int across = clamp(floor(feet.x), 0, level->bounds.width - 1);
    int up = clamp(floor(feet.y + 0.5), 0, level->bounds.height - 1);
    return (TiledCell){level->bounds.x + across, level->bounds.y + level->bounds.height - 1 - up};
}

static void check_theme_name(const Manifest *manifest, const Property *theme, Report *report) {
    Guess guess = {.typed = theme->value};
    for (int i = 0; i < manifest->section_count; i++) {
        if (strcmp(manifest->sections[i].kind, "theme") == 0) {
            guess_offer(&guess, manifest->sections[i].name);
        }
    }
    if (!guess.best || guess.distance > 0) {
        report_error(report, AT(theme->origin), "map properties: unknown theme \"%.60s\"; %s",
                     theme->value, advice(&guess, "choose from ").text);
    }
}

// A level's own pictures are loaded too, since only that shows whether they are sound.
static void check_own_art(const Level *level, Report *report) {
    Assets *assets = NULL;
    if (!level_assets_load(&assets, level, report) || !assets) {
        return;
    }
    const Manifest *manifest = assets_manifest(assets);
    for (const ManifestSection *section = manifest->sections;
         section < manifest->sections + manifest->section_count; section++) {
        Error error;
        bool is_theme = strcmp(section->kind, "theme") == 0;
        const Theme *theme = is_theme ? assets_borrow_theme(assets, section->name, &error) : NULL;
        bool is_damaged =
            strcmp(section->kind, "sprite") == 0 && strcmp(section->file, manifest->file) != 0 &&
            !assets_sprite(assets, section->name) && assets_take_fault(assets, &error);
        if ((is_theme && !theme) || is_damaged) {
            report_add(report, &error);
        }
        assets_return_theme(assets, theme);
    }
    assets_free(assets);
}

Status load_cutscene_time(const Arguments *arguments, CutsceneTime *time) {
    const char *when = option_value(arguments, OPTION_CUTSCENE);
    int index = text_list_index(CUTSCENE_TIME_NAMES, when);
    if (index < 0) {
        return fail_usage(arguments->command, "--cutscene takes before or after, not \"%s\"", when);
    }
    if (option_value(arguments, OPTION_REPLAY) || option_value(arguments, OPTION_REACH)) {
        return fail_usage(arguments->command, "--cutscene goes with neither --replay nor --reach");
    }
    *time = (CutsceneTime)index;
    return STATUS_OK;
}

bool cutscene_is_missing(const char *level, CutsceneTime time, Error *error) {
    return error_set(error, level, 0,
                     "it has no such cutscene; name a script in the map's \"cutscene_%s\" property",
                     CUTSCENE_TIME_NAMES[time]);
}

// A script is fitted to the stage, so it waits until that loads.
static void check_cutscenes(const Manifest *manifest, const Level *level, const Stage *stage,
                            Report *report) {
    for (CutsceneTime time = CUTSCENE_BEFORE; stage->title && time <= CUTSCENE_AFTER; time++) {
        Cutscene cutscene;
        cutscene_read(&cutscene, time, level, stage, report);
        cutscene_art_review(manifest, &cutscene, report);
        cutscene_free(&cutscene);
    }
}

void art_check(const Level *level, const Stage *stage, Report *report) {
    Manifest manifest;
    Error error;
    if (!manifest_read(&manifest, paths_shipped("data/manifest.ini").text, &error) ||
        (level->art_file && !manifest_overlay(&manifest, level->art_file, &error))) {
        report_add(report, &error);
        manifest_free(&manifest);
        return;
    }
    check_own_art(level, report);
    level_assets_review(&manifest, level, stage, report);
    check_cutscenes(&manifest, level, stage, report);
    const Property *theme = properties_find(level->properties, "theme");
    if (theme && theme->value[0] && !level->borrowed) {
        check_theme_name(&manifest, theme, report);
    }
    LevelStyle style = level_style_read(level, report);
    for (Row row = ROW_BACK; row <= ROW_FRONT; row++) {
        if (style.row_themes[row]) {
            check_theme_name(&manifest, style.row_themes[row], report);
        }
        if (style.row_backdrops[row]) {
            check_theme_name(&manifest, style.row_backdrops[row], report);
        }
    }
    level_style_free(&style);
    manifest_free(&manifest);
}
