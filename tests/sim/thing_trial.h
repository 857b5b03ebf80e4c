// What the tests of things ask of a Trial.
#pragma once

#include "support/trial.h"

#include "rowhopper/sim/look.h"

// Holds the words for up to that many ticks, stopping at the event. Returns whether it came.
static inline bool comes_within(Trial *trial, int ticks, const char *words, EventKind event) {
    for (int i = 0; i < ticks; i++) {
        play(trial, "1 %s", words);
        if (trial->frames[trial->frame_count - 1].events >> event & 1) {
            return true;
        }
    }
    return false;
}

// Runs until he is at or past x.
static inline void run_to(Trial *trial, double x) {
    int way = sign_of(x - trial->hero->at.x);
    for (int i = 0; (x - trial->hero->at.x) * way > 0; i++) {
        assert_true(i < 60 * TICKS_PER_SECOND);
        play(trial, "1 %s", way > 0 ? "right" : "left");
    }
}

static inline void die_and_respawn(Trial *trial) {
    world_kill_hero(&trial->world, &(Events){0});
    play_until(trial, "", EVENT_RESPAWN);
}

// The thing of that kind that is `ordinal` from the left.
static inline Look look_at(const Trial *trial, const char *name, int ordinal) {
    const ThingKind *kind = thing_kind_named(name);
    for (int i = 0; i < trial->stage.thing_count; i++) {
        if (trial->stage.things[i].kind == kind && trial->stage.things[i].ordinal == ordinal) {
            return thing_look(&trial->stage, &trial->world, i);
        }
    }
    fail_msg("there is no %s %d", name, ordinal);
    return (Look){0};
}

static inline double x_of(const Trial *trial, const char *name, int ordinal) {
    return box_centre(look_at(trial, name, ordinal).box).x;
}

static inline const char *pose_of(const Trial *trial, const char *name, int ordinal) {
    Look look = look_at(trial, name, ordinal);
    return look.kind ? look.kind->poses[look.pose] : "";
}

// A level whose one row holds those lines over a floor. The others are bare floor.
static inline Trial *trial_in(Row row, const char *things, const char *lines) {
    Bytes sketch = {0};
    bytes_printf(&sketch, "[things]\n%s\n[all]\n#{60}\n[%s]\n%s\n#{60}\n", things, ROW_NAMES[row],
                 lines);
    Trial *trial = trial_of(sketch.data);
    free(sketch.data);
    return trial;
}

#define EACH_ROW(row) for (Row row = ROW_BACK; (row) <= ROW_FRONT; (row)++)
