// An endless replay that no longer stays in step is still shown.
#include "rowhopper/replay/playback.h"
#include "support/endless_play.h"
#include "support/pilot.h"
#include "support/test.h"

#include <stdio.h>

enum { TILES = 200, MOST_TICKS = 6000, SECOND_CHUNK = 1 };

typedef struct {
    ChunkSet chunk_set;
    Replay replay;
    Playback playback;
    struct {
        Pose pose;
        const Chunk *chunk;
        int passed;
    } seen[MOST_TICKS]; // in play, after each tick
} Recording;

static Replay through_a_file(const Replay *replay, bool loads) {
    Bytes bytes = {0};
    Replay read;
    replay_encode(replay, &bytes);
    assert_int_equal(replay_decode(&read, bytes.data, bytes.size, "", &(Error){0}), loads);
    free(bytes.data);
    return read;
}

static Recording *record_a_run(void) {
    Recording *recording = calloc(1, sizeof *recording);
    recording->chunk_set = chunk_set_of(SHIPPED_CHUNKS);
    Playthrough play;
    Pilot pilot = {0};
    endless_play_open(&play, &recording->chunk_set, 7);
    for (const Course *course = &play.run.course; course->distance < TILES;) {
        endless_play_tick(&play, pilot_input(&pilot, course));
        assert_in_range(course->tick, 1, MOST_TICKS - 1);
        recording->seen[course->tick].pose = course_pose(course);
        recording->seen[course->tick].chunk = course->placed[PLACED_LIVE].chunk;
        recording->seen[course->tick].passed = course->passed;
    }
    recording->replay = through_a_file(playthrough_replay(&play), true);
    assert_true(recording->replay.chunk_count >= 4);
    pilot_free(&pilot);
    playthrough_close(&play);
    return recording;
}

static void recording_free(Recording *recording) {
    playback_close(&recording->playback);
    replay_free(&recording->replay);
    chunk_set_free(&recording->chunk_set);
    free(recording);
}

static double film_x(const Film *film) {
    return film->chunks[film->live].left + film->pose.at.x;
}

// Backwards, so that every frame is a seek.
static void assert_only_a_film(Recording *recording, Sync why, const Chunk *gone) {
    Playfield field = {.chunk_set = &recording->chunk_set};
    Verdict verdict = replay_verify(&recording->replay, field);
    assert_true(verdict.first_bad_tick > 0);
    assert_int_equal(verdict.sync, why);

    const Film *film = &recording->playback.film;
    playback_open(&recording->playback, &recording->replay, field);
    for (int tick = recording->replay.tick_count; tick > 0; tick--) {
        playback_seek(&recording->playback, tick);
        Pose played = recording->seen[tick].pose;
        assert_near(film_x(film), played.at.x, 0.1);
        assert_near(film->pose.at.y, played.at.y, 0.3);
        assert_int_equal(film->pose.state, played.state);
        if (film->chunks[film->live].left == recording->seen[tick].passed) {
            bool is_gone = recording->seen[tick].chunk == gone;
            assert_int_equal(film->chunks[film->live].is_stand_in, is_gone);
            assert_true(is_gone || recording->playback.run.course.placed[PLACED_LIVE].chunk ==
                                       recording->seen[tick].chunk);
        } else {
            assert_near(played.at.x, round(played.at.x), 0.1); // he is on the seam
        }
    }
}

TEST(a_run_of_another_simulation_is_a_film_over_the_same_chunks) {
    Recording *recording = record_a_run();
    recording->replay.setup.sim_version++;
    recording->replay.ticks[50].input.buttons ^= BUTTON_JUMP;
    assert_only_a_film(recording, SYNC_OTHER_SIMULATION, NULL);
    recording_free(recording);
}

TEST(a_chunk_added_since_does_not_change_the_film) {
    Recording *recording = record_a_run();
    chunk_set_add(&recording->chunk_set, SHIPPED_CHUNKS "/1-hurdles.tmx", &(Report){0});
    assert_only_a_film(recording, SYNC_OTHER_LEVEL, NULL);
    recording_free(recording);
}

static bool has_another_name(void *name, const Chunk *chunk) {
    return strcmp(chunk_name(chunk).text, name) != 0;
}

TEST(bare_floor_stands_in_for_a_chunk_that_is_gone) {
    Recording *recording = record_a_run();
    int tick = 1;
    while (recording->seen[tick].passed == 0) {
        tick++;
    }
    chunk_set_filter(&recording->chunk_set, has_another_name,
                     recording->replay.chunks[SECOND_CHUNK].name);
    assert_only_a_film(recording, SYNC_OTHER_LEVEL, recording->seen[tick].chunk);
    assert_int_equal(recording->playback.film.stand_in_count, 1);
    recording_free(recording);
}

TEST(a_chunk_of_another_width_is_crossed_without_a_jolt_and_the_rest_still_line_up) {
    Recording *recording = record_a_run();
    ChunkSet narrow = chunk_set_of_sketch(".", 1);
    assert_int_not_equal(recording->replay.chunks[SECOND_CHUNK].width, CHUNK_LEAST_WIDTH);
    snprintf(recording->replay.chunks[SECOND_CHUNK].name, sizeof recording->replay.chunks->name,
             "sketch");
    const Film *film = &recording->playback.film;
    playback_open(&recording->playback, &recording->replay, (Playfield){.chunk_set = &narrow});
    int last = recording->replay.tick_count;
    for (int tick = 1; tick <= last; tick++) {
        double before = film_x(film);
        playback_seek(&recording->playback, tick);
        assert_between(film_x(film) - before, 0, 0.2);
    }
    assert_ptr_equal(film->chunks[SECOND_CHUNK].chunk, narrow.chunks[0]);
    assert_near(film->pose.at.x, recording->seen[last].pose.at.x - recording->seen[last].passed,
                0.01);
    recording_free(recording);
    chunk_set_free(&narrow);
}

TEST(a_course_out_of_bounds_is_refused) {
    Recording *recording = record_a_run();
    Replay odd = recording->replay;
    odd.chunks = calloc(REPLAY_MAX_CHUNKS + 1, sizeof *odd.chunks);
    for (int i = 0; i <= REPLAY_MAX_CHUNKS; i++) {
        odd.chunks[i].width = LEVEL_MAX_SIDE;
    }
    odd.chunk_count = REPLAY_MAX_CHUNKS;
    Replay longest = through_a_file(&odd, true);
    replay_free(&longest);
    odd.chunk_count++;
    through_a_file(&odd, false);
    odd.chunk_count = 0;
    through_a_file(&odd, false);
    odd.chunk_count = 1;
    odd.chunks[0].width++;
    through_a_file(&odd, false);
    odd.chunks[0].width = 0;
    through_a_file(&odd, false);
    free(odd.chunks);
    recording_free(recording);
}

RUN_TESTS(CASE(a_run_of_another_simulation_is_a_film_over_the_same_chunks),
          CASE(a_chunk_added_since_does_not_change_the_film),
          CASE(bare_floor_stands_in_for_a_chunk_that_is_gone),
          CASE(a_chunk_of_another_width_is_crossed_without_a_jolt_and_the_rest_still_line_up),
          CASE(a_course_out_of_bounds_is_refused))
