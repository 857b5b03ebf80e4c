#include "load.h"

#include "rowhopper/game/start.h"
#include "rowhopper/replay/recorder.h"
#include "rowhopper/sim/tick.h"
#include "rowhopper/solver/chunk_proof.h"

#include <stdio.h>

enum { DEFAULT_SECONDS = 60, MAX_SECONDS = 24 * 60 * 60 };

typedef struct {
    const LoadedLevel *loaded;
    bool gems;
    double started, limit, next_line;
} SolveMonitor;

// In Tiled's cell numbers, as --at takes them.
static void print_place(const SolveMonitor *monitor, const SolverProgress *progress) {
    TiledCell cell = tiled_cell(&monitor->loaded->level, progress->at);
    fprintf(stderr, "%s, cell %d,%d", ROW_NAMES[progress->row], cell.column, cell.line);
    if (monitor->gems) {
        fprintf(stderr, ", with %d of %d gems", progress->gems, monitor->loaded->stage.gem_count);
    }
}

static bool report(void *context, const SolverProgress *progress) {
    SolveMonitor *monitor = context;
    double elapsed = seconds_now() - monitor->started;
    if (progress_is_due(elapsed, &monitor->next_line)) {
        fprintf(stderr, "searching: %.0f s, ", elapsed);
        if (progress->run_ticks > 0) {
            fprintf(stderr, "%.1f million ticks, the fastest run takes %.2f s",
                    progress->ticks / 1e6, progress->run_ticks * TICK_SECONDS);
        } else if (progress->ticks == 0) {
            fprintf(stderr, "mapping the level");
        } else {
            fprintf(stderr, "%.1f million ticks, as far as ", progress->ticks / 1e6);
            print_place(monitor, progress);
        }
        fprintf(stderr, "\n");
    }
    if (elapsed >= monitor->limit && progress->run_ticks > 0) {
        fprintf(stderr, "stopped after %.0f s; more --seconds may find a faster run\n", elapsed);
    }
    return elapsed < monitor->limit;
}

static Status forbid_abilities(const Arguments *arguments, Tuning *tuning) {
    for (int i = 0; i < arguments->given_count; i++) {
        const char *name = arguments->given[i].value;
        Ability ability;
        if (arguments->given[i].option != OPTION_WITHOUT) {
            continue;
        }
        if (!ability_parse(name, &ability)) {
            Guess guess = {.typed = name};
            for (int known = 0; known < ABILITY_COUNT; known++) {
                guess_offer(&guess, ABILITY_NAMES[known]);
            }
            return fail_unknown(arguments->command, "ability", &guess);
        }
        tuning->allow[ability] = false;
    }
    return STATUS_OK;
}

static Status give_up(const char *level, const SolveMonitor *monitor, const Solution *solution) {
    Error place;
    error_set(&place, level, 0, "not found in %.1f s", seconds_now() - monitor->started);
    fprintf(stderr, "%s; it got furthest at ", error_text(&place).text);
    print_place(monitor, &solution->progress);
    fprintf(stderr, "; %s\"render --reach\" shows where it has been\n",
            solution->exhausted     ? "it ran out of moves to try, and "
            : isinf(monitor->limit) ? "give it more --ticks, or look there: "
                                    : "give it more --seconds, or look there: ");
    return STATUS_BAD_INPUT;
}

static Status write_solution(const Arguments *arguments, StageOptions options, const SolverDef *def,
                             const Script *script) {
    ReplaySetup setup =
        replay_setup((Playfield){def->stage}, def->tuning, path_name(arguments->operands[0]));
    replay_note_options(&setup, options);
    Replay replay = replay_of_script(def->stage, &setup, script);
    const char *path = option_value(arguments, OPTION_OUTPUT);
    Error error;
    Status status = !path || replay_write(&replay, path, &error) ? STATUS_OK : fail_with(&error);
    if (status == STATUS_OK) {
        printf("solved: %s\n", replay_summary(replay.result, replay.tick_count, def->stage).text);
    }
    replay_free(&replay);
    return status;
}

static Status search(const Arguments *arguments, const LoadedLevel *loaded, const Tuning *tuning,
                     double seconds, double ticks) {
    const Stage *stage = &loaded->stage;
    Script hint;
    if (load_hint(arguments, &hint) != STATUS_OK) {
        return STATUS_BAD_INPUT;
    }
    SolveMonitor monitor = {loaded, option_value(arguments, OPTION_GEMS), seconds_now(), seconds};
    SolverDef def = {stage,
                     tuning,
                     .gems = monitor.gems,
                     .fastest = option_value(arguments, OPTION_FASTEST),
                     .hint = &hint,
                     .max_ticks = (int64_t)ticks,
                     .report = report,
                     .context = &monitor};
    Solution solution = solve(&def);
    Status status = solution.found
                        ? write_solution(arguments, loaded->options, &def, &solution.script)
                        : give_up(arguments->operands[0], &monitor, &solution);
    solution_free(&solution);
    script_free(&hint);
    return status;
}

static Status prove_chunk(const Arguments *arguments, const Tuning *tuning) {
    if (arguments->given_count > (option_value(arguments, OPTION_TUNING) ? 1 : 0)) {
        return fail_usage(arguments->command, "a chunk is proved as it is; give only --tuning");
    }
    Report findings = {0};
    Chunk *chunk = chunk_load(arguments->operands[0], &findings);
    print_report(&findings);
    report_free(&findings);
    if (!chunk) {
        return STATUS_BAD_INPUT;
    }
    Error error;
    Status status = chunk_prove(chunk, tuning, &error) ? STATUS_OK : fail_with(&error);
    if (status == STATUS_OK) {
        printf("solved: from each row, at each speed from %d to %d\n", chunk->speeds.slowest,
               chunk->speeds.fastest);
    }
    chunk_free(chunk);
    return status;
}

static Status run(const Arguments *arguments) {
    double ticks = 0, seconds = option_value(arguments, OPTION_TICKS) ? INFINITY : DEFAULT_SECONDS;
    if (!option_number(arguments, OPTION_SECONDS, 0, MAX_SECONDS, &seconds) ||
        !option_number(arguments, OPTION_TICKS, 1, 1e15, &ticks)) {
        return STATUS_BAD_USAGE;
    }
    Tuning tuning;
    LoadedLevel loaded;
    Status status = load_tuning(arguments, &tuning, NULL);
    if (status == STATUS_OK && path_is_chunk(arguments->operands[0])) {
        return prove_chunk(arguments, &tuning);
    }
    if (status == STATUS_OK) {
        status = forbid_abilities(arguments, &tuning);
    }
    if (status == STATUS_OK) {
        status = load_level(arguments, (StageOptions){0}, &loaded);
    }
    if (status == STATUS_OK) {
        status = search(arguments, &loaded, &tuning, seconds, ticks);
        loaded_level_free(&loaded);
    }
    return status;
}

const Command SOLVE_COMMAND = {
    .name = "solve",
    .operands = "LEVEL",
    .summary = "search the real simulation for a way to the exit",
    .min_operands = 1,
    .max_operands = 1,
    .options = TAKES(OUTPUT) | TAKES(AT) | TAKES(FASTEST) | TAKES(GEMS) | TAKES(WITHOUT) |
               TAKES(SECONDS) | TAKES(TICKS) | TAKES(HINT) | TAKES(TUNING),
    .run = run,
};
