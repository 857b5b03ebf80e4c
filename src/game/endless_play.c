#include "rowhopper/game/endless_play.h"

#include "rowhopper/replay/course_playback.h"

#include <stdlib.h>

static void record_chunk(EndlessPlay *play, int placed) {
    const Chunk *chunk = play->course.placed[placed].chunk;
    recorder_add_chunk(&play->recorder, chunk_name(chunk).text, chunk->stage.terrain.width);
}

void endless_play_start(EndlessPlay *play, const ChunkSet *chunk_set, uint64_t seed,
                        const Tuning *tuning, const Settings *settings) {
    play->seed = seed;
    play->tuning = tuning_with_assists(tuning, settings);
    play->tuned = play->assisted = false;
    play->replayable = true;
    course_init(&play->course, chunk_set, &play->tuning, seed);
    ReplaySetup setup = course_replay_setup(chunk_set, &play->tuning, seed);
    recorder_free(&play->recorder);
    recorder_start(&play->recorder, &setup, course_pose(&play->course));
    record_chunk(play, PLACED_LIVE);
    record_chunk(play, PLACED_AHEAD);
    endless_play_follow(play, tuning, settings);
}

void endless_play_close(EndlessPlay *play) {
    recorder_free(&play->recorder);
}

void endless_play_tick(EndlessPlay *play, Input input, Events *events) {
    bool records = play->replayable && !course_is_over(&play->course);
    input.tilt = 0; // it does nothing, and an unsteady stick would swell the replay
    course_step(&play->course, input, events);
    if (records) {
        recorder_add(&play->recorder, input, course_hash(&play->course),
                     course_pose(&play->course));
        if (play->course.shifted) {
            record_chunk(play, PLACED_AHEAD);
        }
    }
}

void endless_play_follow(EndlessPlay *play, const Tuning *tuning, const Settings *settings) {
    if (course_is_over(&play->course)) {
        return;
    }
    Tuning defaults = tuning_defaults(), wanted = tuning_with_assists(tuning, settings);
    play->tuned |= !tuning_same(tuning, &defaults);
    play->assisted |= settings_are_assisted(settings);
    if (!tuning_same(&wanted, &play->tuning)) {
        play->tuning = wanted;
        play->replayable = false;
        course_retune(&play->course, &wanted);
    }
}

const Replay *endless_play_replay(EndlessPlay *play) {
    bool is_whole = play->replayable && !play->recorder.overflowed;
    return is_whole ? recorder_replay(&play->recorder, course_replay_result(&play->course)) : NULL;
}

EndlessRun endless_play_run(const EndlessPlay *play, int date) {
    return (EndlessRun){.score = course_score(&play->course),
                        .distance = play->course.distance,
                        .coins = course_world(&play->course)->things.tally.coins,
                        .seed = play->seed,
                        .date = date,
                        .assisted = play->assisted};
}

int endless_play_save(EndlessPlay *play, Profile *profile, int day, int date) {
    EndlessRun run = endless_play_run(play, date);
    const Replay *replay = endless_play_replay(play);
    Bytes bytes = {0};
    if (replay) {
        replay_encode(replay, &bytes);
    }
    int place = profile_record_run(profile, day, &run, bytes);
    free(bytes.data);
    return place;
}
