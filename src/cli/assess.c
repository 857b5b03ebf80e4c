// rowhopper assess: whether a level, a chunk or each level of a pack is fair.
#include "assess_report.h"

#include "rowhopper/base/memory.h"
#include "rowhopper/base/parallel.h"
#include "rowhopper/base/standard_paths.h"
#include "rowhopper/game/start.h"
#include "rowhopper/pack/pack.h"
#include "rowhopper/replay/recorder.h"
#include "rowhopper/solver/assess.h"
#include "rowhopper/view/difficulty_curve.h"
#include "rowhopper/view/overview.h"
#include "rowhopper/view/run_framing.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_SECONDS = 24 * 60 * 60, MAX_ERROR_MS = 500 };

typedef struct {
    const Arguments *arguments;
    AssessDef def;
    Tuning tuning;
    Script hint;
    StageOptions options;
    double limit; // in seconds, for each level

    const char *name; // of the level in hand
    double started, next_line;
} AssessJob;

static bool report(void *context, AssessProgress progress) {
    static const char *const STEPS[] = {[ASSESS_SOLVING] = "looking for a way through",
                                        [ASSESS_EXPLORING] = "exploring",
                                        [ASSESS_ESCAPING] = "looking for ways out",
                                        [ASSESS_TIMING] = "timing each section"};
    AssessJob *job = context;
    double elapsed = seconds_now() - job->started;
    if (progress_is_due(elapsed, &job->next_line)) {
        Path name = path_of(job->name);
        text_make_printable(name.text);
        fprintf(stderr, "assessing %s: %.0f s, %.1f million ticks, %s\n", name.text, elapsed,
                progress.ticks / 1e6, STEPS[progress.step]);
    }
    return elapsed < job->limit;
}

// A level's `name` may have folders, in a pack. Keeping them means that no two share a replay.
static Path folder_for(const char *root, const char *name) {
    return path_tidy(path_join(root, path_folder(name).text).text);
}

static bool write_replays(const AssessJob *job, AssessedLevel *assessed, Error *error) {
    const char *folder = option_value(job->arguments, OPTION_REPLAYS);
    const Assessment *found = &assessed->found;
    if (!folder || found->trap_count == 0) {
        return true;
    }
    ReplaySetup setup =
        replay_setup((Playfield){assessed->stage}, &job->tuning, path_name(job->name));
    replay_note_options(&setup, job->options);
    Path home = folder_for(folder, job->name);
    assessed->replays = memory_new(found->trap_count, sizeof(Path));
    bool is_written = folder_make(home.text, error);
    for (int i = 0; i < found->trap_count && is_written; i++) {
        assessed->replays[i] =
            path_printf("%s/%s-trap-%d.replay", home.text, path_stem(job->name).text, i + 1);
        Replay replay = replay_of_script(assessed->stage, &setup, &found->traps[i].way_in);
        is_written = replay_write(&replay, assessed->replays[i].text, error);
        replay_free(&replay);
    }
    if (!is_written) {
        free(assessed->replays);
        assessed->replays = NULL;
    }
    return is_written;
}

static bool save_overview(const AssessedLevel *assessed, const char *path, Error *error) {
    Assets *assets =
        assets_load_with(paths_shipped("data/manifest.ini").text, assessed->level->art_file, error);
    View *view = assets ? view_new(assets, assessed->level, assessed->stage, error) : NULL;
    Image *picture = view ? overview_draw_assessment(view, &assessed->found) : NULL;
    bool is_saved = picture && image_save_png(picture, path, error);
    image_free(picture);
    view_free(view);
    assets_free(assets);
    return is_saved;
}

// A level, or a chunk, and what was found in it.
typedef struct {
    LoadedLevel loaded;
    Chunk *chunk;
    AssessedLevel assessed;
    bool is_loaded;
} AssessedFile;

static void assessed_file_free(AssessedFile *file) {
    assessment_free(&file->assessed.found);
    free(file->assessed.replays);
    loaded_level_free(&file->loaded);
    if (file->chunk) {
        chunk_free(file->chunk);
    }
}

// Free the file either way.
static Status assess_file(AssessJob *job, const char *path, const char *name, AssessedFile *file) {
    *file =
        (AssessedFile){.assessed = {path, &file->loaded.level, &file->loaded.stage, &job->tuning}};
    Report mistakes = {0};
    file->chunk = path_is_chunk(path) ? chunk_load(path, &mistakes) : NULL;
    file->is_loaded = path_is_chunk(path) ? file->chunk != NULL
                                          : stage_load(&file->loaded.stage, &file->loaded.level,
                                                       path, job->options, &mistakes);
    print_report(&mistakes);
    report_free(&mistakes);
    if (!file->is_loaded) {
        return STATUS_BAD_INPUT;
    }
    AssessedLevel *assessed = &file->assessed;
    if (file->chunk) {
        assessed->level = &file->chunk->level;
        assessed->stage = &file->chunk->stage;
    }
    job->name = name;
    job->started = seconds_now();
    job->next_line = 1;
    job->def.search.stage = assessed->stage;
    assessed->found = file->chunk ? assess_chunk(file->chunk, &job->def) : assess(&job->def);
    Error error;
    if (!write_replays(job, assessed, &error)) {
        return fail_with(&error);
    }
    return assessed->found.has_way && assessed->found.trap_count == 0 ? STATUS_OK
                                                                      : STATUS_BAD_INPUT;
}

static Status assess_one(AssessJob *job, const char *path) {
    AssessedFile file;
    Status status = assess_file(job, path, path_name(path), &file);
    if (file.is_loaded && option_value(job->arguments, OPTION_JSON)) {
        cJSON *json = cJSON_CreateObject();
        json_add_text(json, "file", path);
        json_add_assessment(json, &file.assessed);
        json_print(json);
    } else if (file.is_loaded) {
        print_assessment(&file.assessed);
    }
    const char *picture = option_value(job->arguments, OPTION_OUTPUT);
    Error error;
    if (file.is_loaded && picture && !save_overview(&file.assessed, picture, &error)) {
        status = fail_with(&error);
    }
    assessed_file_free(&file);
    return status;
}

static DifficultyPoint point_of(const PackLevel *level, const AssessedFile *file) {
    const Assessment *found = &file->assessed.found;
    DifficultyPoint point = {"",
                             level->world,
                             found->has_way,
                             found->trap_count > 0,
                             found->expected_deaths,
                             assessment_window(found)};
    if (level->world > 0) {
        snprintf(point.name, sizeof point.name, "%d-%d", level->world, level->number);
    } else {
        snprintf(point.name, sizeof point.name, "%d", level->number);
    }
    return point;
}

static bool save_curve(const Pack *pack, const DifficultyPoint *points, const char *path,
                       Error *error) {
    Assets *assets = assets_load_with(paths_shipped("data/manifest.ini").text, NULL, error);
    Image *picture =
        assets ? difficulty_curve_draw(assets, pack->title, points, pack->level_count) : NULL;
    bool is_saved = picture && image_save_png(picture, path, error);
    image_free(picture);
    assets_free(assets);
    return is_saved;
}

// For a pack, --hint names a folder that is laid out like the pack, with a replay for each level.
static Status load_hint_for(AssessJob *job, const char *name) {
    const char *folder = option_value(job->arguments, OPTION_HINT);
    script_free(&job->hint);
    if (!folder) {
        return STATUS_OK;
    }
    Path path = path_printf("%s/%s.replay", folder_for(folder, name).text, path_stem(name).text);
    if (!file_exists(path.text)) {
        text_make_printable(path.text);
        fprintf(stderr, "%s is not there, so that level has no hint\n", path.text);
        return STATUS_OK;
    }
    Error error;
    return read_hint(path.text, &job->hint, &error) ? STATUS_OK : fail_with(&error);
}

static Status assess_levels(AssessJob *job, const Pack *pack) {
    cJSON *json = option_value(job->arguments, OPTION_JSON) ? cJSON_CreateObject() : NULL;
    cJSON *levels = json ? cJSON_AddArrayToObject(json, "levels") : NULL;
    int width = strlen("Level");
    for (int i = 0; i < pack->level_count; i++) {
        width = greater(width, strlen(pack->levels[i].name.text));
    }
    if (!json) {
        print_pack_heading(width);
    }
    DifficultyPoint *points = memory_new(pack->level_count, sizeof *points);
    Status status = STATUS_OK;
    for (int i = 0; i < pack->level_count; i++) {
        const PackLevel *level = &pack->levels[i];
        AssessedFile file;
        status = load_hint_for(job, level->name.text) ? STATUS_BAD_INPUT : status;
        status =
            assess_file(job, level->path.text, level->name.text, &file) ? STATUS_BAD_INPUT : status;
        points[i] = point_of(level, &file);
        if (json) {
            cJSON *entry = cJSON_CreateObject();
            json_add_text(entry, "file", level->name.text);
            json_add_assessment(entry, &file.assessed);
            cJSON_AddItemToArray(levels, entry);
        } else {
            print_pack_line(level->name.text, width, file.is_loaded ? &file.assessed.found : NULL);
        }
        assessed_file_free(&file);
    }
    if (json) {
        json_print(json);
    }
    const char *picture = option_value(job->arguments, OPTION_OUTPUT);
    Error error;
    if (picture && !save_curve(pack, points, picture, &error)) {
        status = fail_with(&error);
    }
    free(points);
    return status;
}

static Status assess_pack(AssessJob *job, const char *path) {
    Pack pack;
    Report mistakes = {0};
    bool is_read = pack_read(&pack, path, &mistakes);
    print_report(&mistakes);
    report_free(&mistakes);
    Status status = is_read ? assess_levels(job, &pack) : STATUS_BAD_INPUT;
    pack_free(&pack);
    return status;
}

static Status run(const Arguments *arguments) {
    const char *path = arguments->operands[0];
    AssessJob job = {arguments, .limit = INFINITY};
    double error_ms = DEFAULT_ERROR_SECONDS * 1000, threads = 0;
    if (!option_number(arguments, OPTION_SECONDS, 0, MAX_SECONDS, &job.limit) ||
        !option_number(arguments, OPTION_ERROR, 0, MAX_ERROR_MS, &error_ms) ||
        !option_number(arguments, OPTION_THREADS, 1, MAX_THREADS, &threads)) {
        return STATUS_BAD_USAGE;
    }
    if (threads != floor(threads)) {
        return fail_usage(arguments->command, "--threads cannot be %g; give a whole number",
                          threads);
    }
    bool is_pack = path_is_pack(path);
    const char *hint = option_value(arguments, OPTION_HINT);
    if ((is_pack || path_is_chunk(path)) && option_value(arguments, OPTION_AT)) {
        return fail_usage(arguments->command, "--at is for one level, not for a %s",
                          is_pack ? "pack" : "chunk");
    }
    if (hint && path_is_chunk(path)) {
        return fail_usage(arguments->command, "--hint is for a level or a pack, not for a chunk");
    }
    if (hint && is_pack && !folder_exists(hint)) {
        return fail_usage(arguments->command,
                          "for a pack, --hint must name a folder with a replay for each level");
    }
    Status status = load_stage_options(arguments, &job.options);
    status = status == STATUS_OK ? load_tuning(arguments, &job.tuning, NULL) : status;
    status = status == STATUS_OK && !is_pack ? load_hint(arguments, &job.hint) : status;
    job.def = (AssessDef){.search = {.tuning = &job.tuning, .hint = &job.hint},
                          .error_seconds = error_ms / 1000,
                          .framer = frame_run,
                          .threads = (int)threads,
                          .report = report,
                          .context = &job};
    if (status == STATUS_OK) {
        status = is_pack ? assess_pack(&job, path) : assess_one(&job, path);
    }
    script_free(&job.hint);
    return status;
}

const Command ASSESS_COMMAND = {
    .name = "assess",
    .operands = "LEVEL|PACK",
    .summary = "find traps, tight presses and unseen dangers, and estimate deaths",
    .min_operands = 1,
    .max_operands = 1,
    .options = TAKES(OUTPUT) | TAKES(AT) | TAKES(JSON) | TAKES(SECONDS) | TAKES(HINT) |
               TAKES(ERROR) | TAKES(THREADS) | TAKES(REPLAYS) | TAKES(TUNING),
    .run = run,
};
