#include "rowhopper/replay/run.h"

#include <assert.h>

uint64_t playfield_hash(Playfield field) {
    return field.stage ? field.stage->hash : chunk_set_hash(field.chunk_set);
}

void run_open(Run *run, Playfield field) {
    assert(!field.stage != !field.chunk_set && "a playfield is a stage or a chunk set");
    *run = (Run){field, .level.physics = field.stage ? world_physics_new(field.stage) : NULL};
}

void run_start(Run *run, const Tuning *tuning, uint64_t seed) {
    if (run_is_endless(run)) {
        course_init(&run->course, run->field.chunk_set, tuning, seed);
        return;
    }
    run->level.tuning = stage_tuning(run->field.stage, tuning);
    world_init(&run->level.world, run->field.stage);
    run->level.before = run->level.world;
}

void run_close(Run *run) {
    if (run->field.stage) {
        physics_free(run->level.physics);
    }
}

static void step_level(Run *run, const Input inputs[MAX_HEROES], Events *events) {
    World *world = &run->level.world;
    run->level.before = *world;
    Events deaths;
    deaths.count = 0;
    Input moves[MAX_HEROES];
    for (int i = 0; i < MAX_HEROES; i++) {
        moves[i] = (Input){inputs[i].buttons & ~RUN_RETRY, inputs[i].tilt};
        if (inputs[i].buttons & RUN_RETRY) {
            world_kill_hero(world, &deaths);
        }
    }
    world_step(run->field.stage, &run->level.tuning, run->level.physics, world, moves, events);
    for (int i = 0; i < deaths.count; i++) {
        events_add(events, deaths.items[i]);
    }
}

void run_step(Run *run, const Input inputs[MAX_HEROES], Events *events) {
    if (run_is_endless(run)) {
        course_step(&run->course, inputs[0], events);
    } else {
        step_level(run, inputs, events);
    }
}

void run_retune(Run *run, const Tuning *tuning) {
    if (run_is_endless(run)) {
        course_retune(&run->course, tuning);
    } else {
        run->level.tuning = stage_tuning(run->field.stage, tuning);
    }
}

const World *run_world(const Run *run) {
    return run_is_endless(run) ? course_world(&run->course) : &run->level.world;
}

Physics *run_physics(const Run *run) {
    return run_is_endless(run) ? course_physics(&run->course, PLACED_LIVE) : run->level.physics;
}

Scene run_scene(const Run *run) {
    return run_is_endless(run) ? course_scene(&run->course)
                               : scene_of(run->field.stage, &run->level.tuning, &run->level.before,
                                          &run->level.world);
}

int run_shift(const Run *run) {
    return run_is_endless(run) ? run->course.shifted : 0;
}

int run_tick(const Run *run) {
    return run_is_endless(run) ? run->course.tick : run->level.world.tick;
}

bool run_is_over(const Run *run) {
    return run_is_endless(run) ? course_is_over(&run->course) : run->level.world.finished;
}

RunResult run_result(const Run *run) {
    const World *world = run_world(run);
    bool over = run_is_over(run);
    if (run_is_endless(run)) {
        return (RunResult){over, world->things.tally.coins, .deaths = over,
                           .score = course_score(&run->course)};
    }
    return (RunResult){over, world->things.coins, world->deaths, world->things.gems};
}

Pose run_pose(const Run *run) {
    return run_is_endless(run) ? course_pose(&run->course) : hero_pose(&run->level.world.heroes[0]);
}

uint64_t run_hash(const Run *run) {
    return run_is_endless(run) ? course_hash(&run->course) : world_hash(&run->level.world);
}
