// A sketch in play, with a count of all that has happened in it.
#pragma once

#include "test.h"

#include "rowhopper/replay/script.h"
#include "rowhopper/sim/look.h"
#include "rowhopper/sim/stage_build.h"
#include "rowhopper/sim/tick.h"

typedef struct {
    Stage stage;
    Tuning tuning;
    Physics *physics;
    World world;
    int seen[EVENT_COUNT];
} Trial;

// Keeps the trial in the test's state, where end_trial finds it.
#define TRIAL(sketch) trial_open(state, sketch)
#define TRIAL_CASE(name) cmocka_unit_test_teardown(name, end_trial)

static inline int end_trial(void **state) {
    Trial *trial = *state;
    if (trial) {
        physics_free(trial->physics);
        stage_free(&trial->stage);
        free(trial);
    }
    *state = NULL;
    return 0;
}

static inline Trial *trial_open(void **state, const char *sketch) {
    end_trial(state);
    Trial *trial = *state = calloc(1, sizeof *trial);
    trial->stage = stage_from_sketch(sketch);
    trial->tuning = tuning_defaults();
    trial->physics = world_physics_new(&trial->stage);
    world_init(&trial->world, &trial->stage, &trial->tuning);
    return trial;
}

static inline void step(Trial *trial, Input input) {
    Events events;
    world_step(&trial->stage, &trial->tuning, trial->physics, &trial->world, input, &events);
    for (int i = 0; i < events.count; i++) {
        trial->seen[events.items[i].kind]++;
    }
}

// Plays the script, stopping early at that event. Returns whether it came.
static inline bool play_until(Trial *trial, const char *text, EventKind event) {
    Script script = {0};
    Error error;
    assert_true(script_parse(&script, text, "script", &error));
    int before = event < EVENT_COUNT ? trial->seen[event] : 0;
    bool came = false;
    Input input;
    for (ScriptCursor at = {&script}; !came && script_next(&at, &input);) {
        step(trial, input);
        came = event < EVENT_COUNT && trial->seen[event] > before;
    }
    script_free(&script);
    return came;
}

static inline void play(Trial *trial, const char *text) {
    play_until(trial, text, EVENT_COUNT);
}

// Holds the input, which is one line of a script, until he is at or past x.
static inline void play_to(Trial *trial, const char *line, double x) {
    int way = sign_of(x - trial->world.hero.at.x);
    for (int i = 0; (x - trial->world.hero.at.x) * way > 0; i++) {
        assert_true(i < 60 * TICKS_PER_SECOND);
        play(trial, line);
    }
}

static inline void die_and_respawn(Trial *trial) {
    world_kill_hero(&trial->world, &(Events){0});
    assert_true(play_until(trial, "120", EVENT_RESPAWN));
}

// The thing of that kind that is `ordinal` from the left.
static inline Look look_at(const Trial *trial, const char *kind, int ordinal) {
    for (int i = 0; i < trial->stage.thing_count; i++) {
        const Thing *thing = &trial->stage.things[i];
        if (thing->kind == thing_kind_named(kind) && thing->ordinal == ordinal) {
            return thing_look(&trial->stage, &trial->world, i);
        }
    }
    fail_msg("there is no %s %d", kind, ordinal);
    return (Look){0};
}

static inline double x_of(const Trial *trial, const char *kind, int ordinal) {
    return box_centre(look_at(trial, kind, ordinal).box).x;
}

static inline const char *pose_of(const Trial *trial, const char *kind, int ordinal) {
    Look look = look_at(trial, kind, ordinal);
    return look.kind ? look.kind->poses[look.pose] : "";
}
