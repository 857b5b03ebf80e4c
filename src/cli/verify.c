#include "load.h"

#include "rowhopper/base/file.h"
#include "rowhopper/game/start.h"
#include "rowhopper/replay/playback.h"

#include <stdio.h>

static const char *cause_of(const Replay *replay, Sync sync, bool other_tuning) {
    if (sync == SYNC_OTHER_LEVEL) {
        return replay->setup.endless
                   ? "it was recorded with other chunks"
                   : "it was recorded on another level, or before this one was changed";
    }
    if (sync == SYNC_OTHER_SIMULATION) {
        return "it was recorded by a version that moves differently";
    }
    return other_tuning ? "it was recorded with another tuning than --tuning gives"
                        : "it was altered, or recorded by a build that computes differently";
}

// Ends the line of a verified run with whatever makes it no proof of the level as players meet it.
static void print_conditions(const ReplaySetup *setup) {
    Tuning defaults = tuning_defaults();
    if (setup->at[0]) {
        printf("; it began at --at %s, not at the level's start", setup->at);
    }
    if (setup->solid[0]) {
        printf("; it was played with --solid %s", setup->solid);
    }
    if (!tuning_same(&setup->tuning, &defaults)) {
        printf("; its tuning or assists are not the default");
    }
    printf("\n");
}

static Status judge_score(const char *path, const Replay *replay, Verdict verdict) {
    if (replay->result.score != verdict.result.score) {
        Error error;
        error_set(&error, path, 0, "it claims %lld points, but its run scores %d; record it again",
                  (long long)replay->result.score, (int)verdict.result.score);
        return fail_with(&error);
    }
    printf("verified: %d ticks, seed %llu, %d tiles, %d points", replay->tick_count,
           (unsigned long long)replay->setup.seed, verdict.distance, (int)verdict.result.score);
    print_conditions(&replay->setup);
    return STATUS_OK;
}

static Status judge(const char *path, const Replay *replay, Playfield field, bool other_tuning) {
    Verdict verdict = replay_verify(replay, field);
    const char *cause = cause_of(replay, verdict.sync, other_tuning);
    Error error;
    if (verdict.first_bad_tick > 0) {
        error_set(&error, path, 0, "tick %d: the run is out of step: %s; record it again%s",
                  verdict.first_bad_tick, cause,
                  replay->setup.endless ? ", or watch it as a film with endless --replay" : "");
        return fail_with(&error);
    }
    if (replay->setup.endless) {
        return judge_score(path, replay, verdict);
    }
    if (!verdict.result.finished) {
        error_set(&error, path, 0,
                  "tick %d: the run ends in step, but short of the exit; record a whole run",
                  replay->tick_count);
        return fail_with(&error);
    }
    if (verdict.sync != SYNC_EXACT) {
        error_set(&error, path, 0, "%s, but it still stays in step; record it again to be current",
                  cause);
        error.severity = SEVERITY_WARNING;
        fprintf(stderr, "%s\n", error_text(&error).text);
    }
    printf("verified: %s", replay_summary(verdict.result, replay->tick_count, field.stage).text);
    print_conditions(&replay->setup);
    return STATUS_OK;
}

static Status verify_endless(const char *folder, const char *path, const Replay *replay) {
    ChunkSet chunk_set = {0};
    Report report = {0};
    if (file_exists(path_join(folder, ".").text)) {
        chunk_set_add(&chunk_set, folder, &report);
    }
    print_report(&report);
    report_free(&report);
    Error error;
    error_set(&error, path, 0,
              "this is an endless run; in place of a level, name the folder of its chunks");
    Status status = chunk_set_is_playable(&chunk_set)
                        ? judge(path, replay, (Playfield){.chunk_set = &chunk_set}, false)
                        : fail_with(&error);
    chunk_set_free(&chunk_set);
    return status;
}

static Status verify(const Arguments *arguments, Replay *replay) {
    const char *path = arguments->operands[1];
    Tuning recorded = replay->setup.tuning;
    Status status = option_value(arguments, OPTION_TUNING)
                        ? load_tuning(arguments, &replay->setup.tuning, NULL)
                        : STATUS_OK;
    if (status == STATUS_OK && replay->setup.endless) {
        return verify_endless(arguments->operands[0], path, replay);
    }
    StageOptions as_recorded = replay_stage_options(&replay->setup, (StageOptions){0});
    LoadedLevel loaded;
    if (status == STATUS_OK) {
        status = load_level(arguments, as_recorded, &loaded);
    }
    if (status == STATUS_OK) {
        status = judge(path, replay, (Playfield){&loaded.stage},
                       !tuning_same(&recorded, &replay->setup.tuning));
        loaded_level_free(&loaded);
    }
    return status;
}

static Status run(const Arguments *arguments) {
    Replay replay;
    Error error;
    if (!replay_read(&replay, arguments->operands[1], &error)) {
        return fail_with(&error);
    }
    Status status = verify(arguments, &replay);
    replay_free(&replay);
    return status;
}

const Command VERIFY_COMMAND = {
    .name = "verify",
    .operands = "LEVEL REPLAY",
    .summary = "check that a replay stays in step and reaches the exit",
    .min_operands = 2,
    .max_operands = 2,
    .options = TAKES(TUNING),
    .run = run,
};
