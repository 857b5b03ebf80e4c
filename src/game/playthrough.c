#include "rowhopper/game/playthrough.h"

#include "rowhopper/base/translate.h"

#include "keep_place.h"

#include <assert.h>
#include <stdlib.h>

const char *ranking_reason(Ranking ranking) {
    static const char *const REASONS[] = {
        [UNRANKED_START] = TRANSLATABLE("started with --at or --solid"),
        [UNRANKED_CHUNKS] = TRANSLATABLE("chosen chunks"),
        [UNRANKED_TUNING] = TRANSLATABLE("tuning was changed"),
        [UNRANKED_RELOAD] = TRANSLATABLE("the level was reloaded"),
    };
    return REASONS[ranking] ? tr(REASONS[ranking]) : NULL;
}

// An assist that is off does not take away what a tuning file grants.
static Tuning tuning_with_assists(const Tuning *tuning, const Settings *settings) {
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

void playthrough_open(Playthrough *play, Playfield field, const ReplaySetup *setup,
                      const Settings *settings, Ranking base_ranking) {
    *play = (Playthrough){.setup = *setup, .base_ranking = base_ranking};
    run_open(&play->run, field);
    take_up(play, &setup->tuning, settings);
    playthrough_restart(play);
}

void playthrough_close(Playthrough *play) {
    recorder_free(&play->recorder);
    run_close(&play->run);
}

static void record_chunk(Playthrough *play, int placed) {
    const Chunk *chunk = play->run.course.placed[placed].chunk;
    recorder_add_chunk(&play->recorder, chunk_name(chunk).text, chunk->stage.terrain.width);
}

void playthrough_restart(Playthrough *play) {
    run_start(&play->run, &play->setup.tuning, play->setup.seed);
    play->retry_wanted = false;
    play->ranking = play->base_ranking;
    if (play->tuned) {
        unrank(play, UNRANKED_TUNING);
    }
    play->time = (RunTime){.level_hash = play->setup.level_hash, .assisted = play->assists_on};
    play->has_input = false;
    play->replayable = true;
    recorder_free(&play->recorder);
    recorder_start(&play->recorder, &play->setup, run_pose(&play->run));
    if (play->setup.endless) {
        record_chunk(play, PLACED_LIVE);
        record_chunk(play, PLACED_AHEAD);
    }
}

static bool plays_a_scene(const Stage *stage, const World *world) {
    for (int i = 0; i < world->things.actor_count; i++) {
        const Actor *actor = &world->things.actors[i];
        const Timeline *timeline = &stage->things[actor->thing].timeline;
        if (actor->busy && timeline->count > 0 && !timeline->repeats) {
            return true;
        }
    }
    return false;
}

bool playthrough_awaits_input(const Playthrough *play) {
    const World *world = run_world(&play->run);
    return !play->has_input && !play->setup.endless && play->ranking == RANKED && world->tick > 0 &&
           world->heroes[0].grounded && !plays_a_scene(play->run.field.stage, world);
}

void playthrough_retry(Playthrough *play) {
    assert(!play->setup.endless && "an endless run has no checkpoints");
    play->retry_wanted = true;
}

static void take_split(Playthrough *play) {
    RunTime *time = &play->time;
    int checkpoint = play->run.field.stage->things[play->run.level.world.things.checkpoint].ordinal;
    if (checkpoint < MAX_SPLITS && time->splits[checkpoint] == 0) {
        time->splits[checkpoint] = time->ticks;
        time->split_count = checkpoint < time->split_count ? time->split_count : checkpoint + 1;
    }
}

void playthrough_tick(Playthrough *play, const Input inputs[MAX_HEROES], Events *events) {
    Run *run = &play->run;
    bool records = play->replayable && !run_is_over(run);
    Input given[MAX_HEROES];
    for (int i = 0; i < MAX_HEROES; i++) {
        // Tilt does nothing in an endless run, and an unsteady stick would swell the replay.
        given[i] = (Input){inputs[i].buttons | (play->retry_wanted ? RUN_RETRY : 0),
                           play->setup.endless ? 0 : inputs[i].tilt};
        play->has_input |= !input_same(given[i], (Input){0});
    }
    play->retry_wanted = false;
    run_step(run, given, events);
    play->time.ticks = run_tick(run);
    if (records) {
        recorder_add(&play->recorder, given[0], run_hash(run), run_pose(run));
    }
    if (records && run_shift(run) > 0) {
        record_chunk(play, PLACED_AHEAD);
    }
    if (events_have(events, EVENT_CHECKPOINT)) {
        take_split(play);
    }
}

void playthrough_follow(Playthrough *play, const Tuning *tuning, const Settings *settings) {
    Tuning old = play->setup.tuning;
    bool was_assisted = play->assists_on;
    take_up(play, tuning, settings);
    bool retuned = !tuning_same(&old, &play->setup.tuning);
    if (run_is_over(&play->run) || (!retuned && was_assisted == play->assists_on)) {
        return;
    }
    if (run_tick(&play->run) == 0) {
        playthrough_restart(play);
        return;
    }
    run_retune(&play->run, &play->setup.tuning);
    play->replayable &= !retuned;
    play->time.assisted |= play->assists_on;
    if (play->tuned) {
        unrank(play, UNRANKED_TUNING);
    }
}

void playthrough_reload(Playthrough *play, const Stage *stage) {
    assert(!play->setup.endless && "only a level is reloaded");
    Run *run = &play->run;
    const Stage *old = run->field.stage;
    physics_free(run->level.physics);
    run->level.physics = world_physics_new(stage);
    run->field.stage = stage;
    play->setup.level_hash = stage->hash;
    if (stage->hash != old->hash) {
        keep_place_on_reload(&run->level.world, old, stage, &play->setup.tuning,
                             run->level.physics);
        run->level.before = run->level.world;
        play->replayable = false;
    }
    unrank(play, UNRANKED_RELOAD);
}

const Replay *playthrough_replay(Playthrough *play) {
    // An endless replay that was cut short would claim a score that its inputs never reach.
    bool is_whole = play->replayable && !(play->setup.endless && play->recorder.overflowed);
    return is_whole ? recorder_replay(&play->recorder, run_result(&play->run)) : NULL;
}

// The bytes are empty if the run would not replay.
static Bytes encoded_replay(Playthrough *play) {
    const Replay *replay = playthrough_replay(play);
    Bytes bytes = {0};
    if (replay) {
        replay_encode(replay, &bytes);
    }
    return bytes;
}

Results playthrough_finish(Playthrough *play, Profile *profile, LevelId level) {
    assert(run_world(&play->run)->finished && "finish only at a level's exit");
    const LevelProgress *known = progress_level(&profile->progress, level);
    RunResult result = run_result(&play->run);
    Results results = {play->time, play->ranking, .gems = result.gems, .coins = result.coins,
                       .deaths = result.deaths};
    if (play->ranking == UNRANKED_START) { // starting beside the exit earns nothing
        return results;
    }
    results.new_gems = results.gems & ~known->gems;
    Finish finish = {.level = level, .gems = results.gems};
    if (play->ranking == RANKED) {
        finish.time = play->time;
        finish.replay = encoded_replay(play);
    }
    Standing standing = profile_record_finish(profile, &finish);
    results.is_best = standing.is_best;
    results.best_ticks = standing.best_ticks;
    free(finish.replay.data);
    return results;
}

EndlessRun playthrough_score(const Playthrough *play, int date) {
    assert(play->setup.endless && "only an endless run has a score");
    return (EndlessRun){.score = course_score(&play->run.course),
                        .distance = play->run.course.distance,
                        .coins = run_result(&play->run).coins,
                        .seed = play->setup.seed,
                        .date = date,
                        .assisted = play->time.assisted};
}

Standing playthrough_save_score(Playthrough *play, Profile *profile, int day, int date) {
    if (play->ranking != RANKED) {
        return (Standing){0};
    }
    EndlessRun score = playthrough_score(play, date);
    Bytes replay = encoded_replay(play);
    Standing standing = profile_record_run(profile, day, &score, replay);
    free(replay.data);
    return standing;
}
