// Between inputs and replays, by way of the simulation.
#include "rowhopper/replay/recorder.h"

void replay_step(const Stage *stage, const Tuning *tuning, Physics *physics, World *world,
                 Input input, Events *events) {
    Events before;
    before.count = 0;
    if (input.buttons & REPLAY_RETRY) {
        world_kill_hero(world, &before);
        input.buttons &= ~REPLAY_RETRY;
    }
    world_step(stage, tuning, physics, world, &input, events);
    for (int i = 0; i < before.count; i++) {
        events_add(events, before.items[i]);
    }
}

Replay replay_of_script(const Stage *stage, const ReplaySetup *setup, const Script *script) {
    World world;
    world_init(&world, stage);
    Physics *physics = world_physics_new(stage);
    Recorder recorder;
    recorder_start(&recorder, setup, hero_pose(&world.heroes[0]));
    Input input;
    for (ScriptCursor at = {script}; !world.finished && script_next(&at, &input);) {
        Events events;
        replay_step(stage, &setup->tuning, physics, &world, input, &events);
        recorder_add(&recorder, input, world_hash(&world), hero_pose(&world.heroes[0]));
    }
    physics_free(physics);
    return recorder_take(&recorder, replay_result(&world));
}

Script replay_script(const Replay *replay) {
    Script script = {0};
    for (int i = 0; i < replay->tick_count; i++) {
        script_add(&script, replay->ticks[i].input, 1);
    }
    return script;
}
