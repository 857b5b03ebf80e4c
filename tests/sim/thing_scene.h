// What the tests of things ask of a Scene.
#pragma once

#include "support/scene.h"

#include "rowhopper/sim/look.h"

// Holds the words for up to that many ticks, stopping at the event. Returns whether it came.
static inline bool comes_within(Scene *scene, int ticks, const char *words, EventKind event) {
    for (int i = 0; i < ticks; i++) {
        play(scene, "1 %s", words);
        if (scene->frames[scene->frame_count - 1].events >> event & 1) {
            return true;
        }
    }
    return false;
}

// Runs until he is at or past x.
static inline void run_to(Scene *scene, double x) {
    int way = sign_of(x - scene->hero->at.x);
    for (int i = 0; (x - scene->hero->at.x) * way > 0; i++) {
        assert_true(i < 60 * TICKS_PER_SECOND);
        play(scene, "1 %s", way > 0 ? "right" : "left");
    }
}

static inline void die_and_respawn(Scene *scene) {
    world_kill_hero(&scene->world, &(Events){0});
    play_until(scene, "", EVENT_RESPAWN);
}

// The thing of that kind that is `ordinal` from the left.
static inline Look look_at(const Scene *scene, const char *name, int ordinal) {
    const ThingKind *kind = thing_kind_named(name);
    for (int i = 0; i < scene->stage.thing_count; i++) {
        if (scene->stage.things[i].kind == kind && scene->stage.things[i].ordinal == ordinal) {
            return thing_look(&scene->stage, &scene->world, i);
        }
    }
    fail_msg("there is no %s %d", name, ordinal);
    return (Look){0};
}

static inline double x_of(const Scene *scene, const char *name, int ordinal) {
    return box_centre(look_at(scene, name, ordinal).box).x;
}

static inline const char *pose_of(const Scene *scene, const char *name, int ordinal) {
    Look look = look_at(scene, name, ordinal);
    return look.kind ? look.kind->poses[look.pose] : "";
}
