#include "rowhopper/game/playthrough.h"

#include "transplant.h"

#include <stdlib.h>

const char *ranking_reason(Ranking ranking) {
    static const char *const REASONS[] = {
        [UNRANKED_START] = "started with --at or --solid",
        [UNRANKED_TUNING] = "tuning was changed",
        [UNRANKED_RELOAD] = "the level was reloaded",
    };
    return REASONS[ranking];
}

Tuning tuning_with_assists(const Tuning *tuning, const Settings *settings) {
    Tuning sum = *tuning;
    settings_assist(settings, &sum);
    sum.assist.invincible = greater(sum.assist.invincible, tuning->assist.invincible);
    sum.assist.extra_dashes = greater(sum.assist.extra_dashes, tuning->assist.extra_dashes);
    sum.assist.endless_stamina =
        greater(sum.assist.endless_stamina, tuning->assist.endless_stamina);
    return sum;
}

static void take_up(Playthrough *play, const Tuning *tuning, const Settings *settings) {
    Tuning defaults = tuning_defaults();
    play->tuned = !tuning_same(tuning, &defaults);
    play->assists_on = settings_are_assisted(settings);
    play->setup.tuning = tuning_with_assists(tuning, settings);
}

static void unrank(Playthrough *play, Ranking why) {
    if (play->ranking == RANKED) {
        play->ranking = why;
    }
}

static bool starts_elsewhere(const Playthrough *play) {
    return play->setup.at[0] || play->setup.solid[0];
}

void playthrough_open(Playthrough *play, const Stage *stage, const ReplaySetup *setup,
                      const Settings *settings) {
    *play = (Playthrough){.stage = stage, .physics = world_physics_new(stage), .setup = *setup};
    take_up(play, &setup->tuning, settings);
    playthrough_restart(play);
}

void playthrough_close(Playthrough *play) {
    recorder_free(&play->recorder);
    physics_free(play->physics);
}

void playthrough_restart(Playthrough *play) {
    world_init(&play->world, play->stage);
    play->before = play->world;
    play->retry_wanted = false;
    play->ranking = starts_elsewhere(play) ? UNRANKED_START : RANKED;
    if (play->tuned) {
        unrank(play, UNRANKED_TUNING);
    }
    play->time = (RunTime){.level_hash = play->stage->hash, .assisted = play->assists_on};
    play->replayable = true;
    recorder_free(&play->recorder);
    recorder_start(&play->recorder, &play->setup, hero_pose(&play->world.heroes[0]));
}

void playthrough_retry(Playthrough *play) {
    play->retry_wanted = true;
}

static void take_split(Playthrough *play) {
    RunTime *time = &play->time;
    int checkpoint = play->stage->things[play->world.things.checkpoint].ordinal;
    if (checkpoint < MAX_SPLITS && time->splits[checkpoint] == 0) {
        time->splits[checkpoint] = play->world.tick;
        time->split_count = checkpoint < time->split_count ? time->split_count : checkpoint + 1;
    }
}

void playthrough_tick(Playthrough *play, Input input, Events *events) {
    play->before = play->world;
    if (play->world.finished) {
        events->count = 0;
        return;
    }
    if (play->retry_wanted) {
        input.buttons |= REPLAY_RETRY;
        play->retry_wanted = false;
    }
    replay_step(play->stage, &play->setup.tuning, play->physics, &play->world, input, events);
    if (play->replayable) {
        recorder_add(&play->recorder, input, world_hash(&play->world),
                     hero_pose(&play->world.heroes[0]));
    }
    play->time.ticks = play->world.tick;
    if (events_have(events, EVENT_CHECKPOINT)) {
        take_split(play);
    }
}

void playthrough_follow(Playthrough *play, const Tuning *tuning, const Settings *settings) {
    Tuning old = play->setup.tuning;
    bool was_assisted = play->assists_on;
    take_up(play, tuning, settings);
    bool retuned = !tuning_same(&old, &play->setup.tuning);
    if (play->world.finished || (!retuned && was_assisted == play->assists_on)) {
        return;
    }
    if (play->world.tick == 0) {
        playthrough_restart(play);
        return;
    }
    play->replayable &= !retuned;
    play->time.assisted |= play->assists_on;
    if (play->tuned) {
        unrank(play, UNRANKED_TUNING);
    }
}

void playthrough_reload(Playthrough *play, const Stage *stage) {
    const Stage *old = play->stage;
    physics_free(play->physics);
    play->physics = world_physics_new(stage);
    play->stage = stage;
    play->setup.level_hash = stage->hash;
    if (stage->hash != old->hash) {
        world_transplant(&play->world, old, stage, &play->setup.tuning, play->physics);
        play->before = play->world;
        play->replayable = false;
    }
    unrank(play, UNRANKED_RELOAD);
}

const Replay *playthrough_replay(Playthrough *play) {
    return play->replayable ? recorder_replay(&play->recorder, replay_result(&play->world)) : NULL;
}

Results playthrough_finish(Playthrough *play, Profile *profile, LevelId level) {
    const LevelProgress *known = progress_level(&profile->progress, level);
    const RunTime *best = level_best_time(known, play->stage->hash, play->time.assisted);
    const World *world = &play->world;
    Results results = {
        .time = play->time,
        .ranking = play->ranking,
        .best_ticks = best ? best->ticks : 0,
        .gems = world->things.gems,
        .coins = world->things.coins,
        .deaths = world->deaths,
    };
    if (starts_elsewhere(play)) { // starting beside the exit earns nothing
        return results;
    }
    results.new_gems = results.gems & ~known->gems;
    Finish finish = {.level = level, .gems = results.gems};
    if (play->ranking == RANKED) {
        finish.time = play->time;
        const Replay *replay = playthrough_replay(play);
        if (replay) {
            replay_encode(replay, &finish.replay);
        }
    }
    results.is_best = profile_record_finish(profile, &finish);
    free(finish.replay.data);
    return results;
}
