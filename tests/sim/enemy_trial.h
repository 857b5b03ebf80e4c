// What the tests of enemies ask of a Trial, the solver and `check`.
#pragma once

#include "support/scratch.h"
#include "thing_trial.h"

#include "rowhopper/sim/stage_build.h"
#include "rowhopper/solver/solver.h"

#include <stdio.h>

// Plays the solver's run, which must finish with no death.
static inline void play_solution(Trial *trial, int64_t max_ticks) {
    Solution solution = solve(&(SolverDef){&trial->stage, &trial->tuning, .max_ticks = max_ticks});
    assert_true(solution.found);
    Input input;
    for (ScriptCursor at = {&solution.script}; script_next(&at, &input);) {
        trial_step(trial, input);
    }
    assert_true(trial->world.finished && trial->world.deaths == 0);
    solution_free(&solution);
}

// The word that takes him out of that row.
static inline const char *hop_from(Row row) {
    return row == ROW_FRONT ? "back" : "front";
}

// Fills `found` with what is drawn of that kind, spawns and pieces too, and returns how many.
static inline int looks_named(const Trial *trial, const char *name, Look found[static 64]) {
    int all = things_looks(&trial->stage, &trial->world, (Box){-9, -9, 99, 99}, found, 64);
    int count = 0;
    for (int i = 0; i < all; i++) {
        if (strcmp(found[i].kind->name, name) == 0) {
            found[count++] = found[i];
        }
    }
    return count;
}

// Those lines on the floor of a wagon, which climbs away at 20 tiles a second and comes back.
static inline Trial *trial_aboard(const char *things, const char *lines) {
    char defined[256], all[256];
    int headroom = 8;
    for (const char *it = lines; *it; it++) {
        headroom -= *it == '\n';
    }
    (void)snprintf(defined, sizeof defined,
                   "9 = moving_terrain; size = 30,11; path = 0,0 80,8; speed = 20\n%s", things);
    (void)snprintf(all, sizeof all, "9\n%.*s%s\n#{30}\n.{120}", 2 * headroom,
                   ".\n.\n.\n.\n.\n.\n.\n.\n", lines);
    return trial_in(ROW_MIDDLE, defined, all);
}

// Where the thing's feet are, from that wagon's bottom left corner.
static inline double x_aboard(const Trial *trial, const char *name) {
    return x_of(trial, name, 0) - look_at(trial, "moving_terrain", 0).box.left;
}

static inline double y_aboard(const Trial *trial, const char *name) {
    return look_at(trial, name, 0).box.bottom - look_at(trial, "moving_terrain", 0).box.bottom;
}

// Whether `check` says those words of a thing in the middle row of these lines.
static inline bool check_says(const char *thing, const char *lines, const char *words) {
    char sketch[512];
    (void)snprintf(sketch, sizeof sketch, "rowhopper sketch 1\n[things]\n1 = %s\n[middle]\n%s\n",
                   thing, lines);
    Stage stage;
    Level level;
    Report report = {0};
    assert_true(stage_load(&stage, &level, scratch_write("one.txt", sketch).text,
                           (StageOptions){.thorough = true}, &report));
    bool found = false;
    for (int i = 0; i < report.count; i++) {
        found |= strstr(error_text(&report.items[i]).text, words) != NULL;
    }
    report_free(&report);
    level_free(&level);
    stage_free(&stage);
    return found;
}

#define ON_A_FLOOR ".@..........1.......E.\n######################"
#define OVER_A_PIT ".@..........1.......E.\n######..........######"
#define BY_A_WALL ".@..........1#......E.\n######################"
