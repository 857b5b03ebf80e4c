#include "rowhopper/replay/playback.h"

#include "rowhopper/base/memory.h"
#include "rowhopper/sim/tick.h"
#include "snapshots.h"

#include <stdlib.h>

static Sync expected_sync(const Replay *replay, const Stage *stage) {
    if (replay->setup.endless || replay->setup.level_hash != stage->hash) {
        return SYNC_OTHER_LEVEL;
    }
    return replay->tuning_lost ? SYNC_OTHER_SIMULATION : SYNC_EXACT;
}

static Sync cause_of_straying(const Replay *replay) {
    return replay->setup.sim_version == SIM_VERSION ? SYNC_STRAYED : SYNC_OTHER_SIMULATION;
}

static void rewind_to_start(Playback *playback) {
    playback->tick = 0;
    world_init(&playback->world, playback->stage);
}

static void simulate_tick(Playback *playback, Events *events) {
    const Replay *replay = playback->replay;
    replay_step(playback->stage, &replay->setup.tuning, playback->physics, &playback->world,
                replay->ticks[playback->tick++].input, events);
}

static bool is_in_step(const Playback *playback) {
    const Replay *replay = playback->replay;
    const World *world = &playback->world;
    // A pose track knows nothing of pickups, so the totals are compared at the end.
    ReplayResult now = replay_result(world);
    bool totals_differ = now.coins != replay->result.coins || now.gems != replay->result.gems;
    return replay_agrees(replay, playback->tick, world_hash(world), hero_pose(&world->heroes[0])) &&
           !(world->finished && totals_differ);
}

Verdict replay_verify(const Replay *replay, const Stage *stage) {
    Playback playback = {.replay = replay, .stage = stage, .physics = world_physics_new(stage)};
    Verdict verdict = {expected_sync(replay, stage)};
    rewind_to_start(&playback);
    for (Events events; playback.tick < replay->tick_count && !verdict.first_bad_tick;) {
        simulate_tick(&playback, &events);
        verdict.first_bad_tick = is_in_step(&playback) ? 0 : playback.tick;
    }
    verdict.result = replay_result(&playback.world);
    if (verdict.sync == SYNC_EXACT && verdict.first_bad_tick > 0) {
        verdict.sync = cause_of_straying(replay);
    }
    playback_close(&playback);
    return verdict;
}

static void show_film_frame(Playback *playback, int tick) {
    const Replay *replay = playback->replay;
    Hero *hero = &playback->world.heroes[0];
    Pose pose = replay_pose(replay, tick);
    bool goes_on = tick == playback->tick + 1 && pose.state == hero->state;
    hero->state_ticks = goes_on ? hero->state_ticks + 1 : 0;
    hero->at = pose.at;
    hero->depth = pose.depth;
    hero->row = (Row)lround(pose.depth);
    hero->state = pose.state;
    hero->facing = pose.facing;
    hero->low = pose.low;
    hero->grounded =
        pose.state == STATE_IDLE || pose.state == STATE_RUN || pose.state == STATE_SLIDE;
    Vec step = vec_sub(replay_pose(replay, tick + 0.5).at, pose.at);
    hero->velocity = vec_scale(step, 2 * TICKS_PER_SECOND);
    playback->tick = playback->world.tick = tick;
    playback->world.finished = tick == replay->tick_count && replay->result.finished;
}

void playback_open(Playback *playback, const Replay *replay, const Stage *stage) {
    *playback = (Playback){.replay = replay, .stage = stage, .sync = expected_sync(replay, stage)};
    rewind_to_start(playback);
    if (playback->sync != SYNC_EXACT) {
        show_film_frame(playback, 0);
        return;
    }
    playback->snapshot_interval = ticks_between_snapshots(replay);
    playback->snapshots =
        memory_new(replay->tick_count / playback->snapshot_interval + 1, sizeof(World));
    playback->snapshots[0] = playback->world;
    playback->physics = world_physics_new(stage);
}

// A tick is checked when it is first reached, so that even a long replay opens at once.
static void check_new_tick(Playback *playback, Events *events) {
    int tick = playback->checked = playback->tick;
    if (!is_in_step(playback)) {
        playback->sync = cause_of_straying(playback->replay);
        events->count = 0;
        rewind_to_start(playback);
        show_film_frame(playback, tick);
    } else if (tick % playback->snapshot_interval == 0) {
        playback->snapshots[tick / playback->snapshot_interval] = playback->world;
    }
}

bool playback_step(Playback *playback, Events *events) {
    events->count = 0;
    if (playback->tick == playback->replay->tick_count) {
        return false;
    }
    if (playback->sync != SYNC_EXACT) {
        show_film_frame(playback, playback->tick + 1);
        return true;
    }
    simulate_tick(playback, events);
    if (playback->tick > playback->checked) {
        check_new_tick(playback, events);
    }
    return true;
}

static void simulate_to(Playback *playback, int tick) {
    int known = tick < playback->checked ? tick : playback->checked;
    int snapshot = known / playback->snapshot_interval;
    int snapshot_tick = snapshot * playback->snapshot_interval;
    if (playback->tick > tick || playback->tick < snapshot_tick) {
        playback->world = playback->snapshots[snapshot];
        playback->tick = snapshot_tick;
    }
    for (Events events; playback->tick < tick && playback->sync == SYNC_EXACT;) {
        playback_step(playback, &events);
    }
}

void playback_seek(Playback *playback, int tick) {
    tick = (int)clamp(tick, 0, playback->replay->tick_count);
    if (playback->sync == SYNC_EXACT) {
        simulate_to(playback, tick);
    }
    if (playback->sync != SYNC_EXACT) {
        show_film_frame(playback, tick);
    }
}

void playback_close(Playback *playback) {
    if (playback->physics) {
        physics_free(playback->physics);
    }
    free(playback->snapshots);
    *playback = (Playback){0};
}
