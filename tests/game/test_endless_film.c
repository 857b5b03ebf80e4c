// An endless replay that no longer stays in step is still shown.
#include "rowhopper/game/endless_play.h"
#include "rowhopper/replay/course_film.h"
#include "rowhopper/replay/course_playback.h"
#include "support/pilot.h"
#include "support/test.h"

#include <stdio.h>

enum { TILES = 200, MOST_TICKS = 6000, SECOND_DEALT = 1 };

typedef struct {
    ChunkSet chunk_set;
    Replay replay;
    CourseFilm film;
    struct {
        Pose pose;
        const Chunk *chunk;
        int passed;
    } seen[MOST_TICKS]; // in play, after each tick
} Run;

static Replay through_a_file(const Replay *replay, bool loads) {
    Bytes bytes = {0};
    Replay read;
    replay_encode(replay, &bytes);
    assert_int_equal(replay_decode(&read, bytes.data, bytes.size, "", &(Error){0}), loads);
    free(bytes.data);
    return read;
}

static Run *run_record(void) {
    Run *run = calloc(1, sizeof *run);
    run->chunk_set = chunk_set_of(SHIPPED_CHUNKS);
    Tuning tuning = tuning_defaults();
    Settings settings = settings_defaults();
    EndlessPlay play = {0};
    Pilot pilot = {0};
    endless_play_start(&play, &run->chunk_set, 7, &tuning, &settings);
    for (const Course *course = &play.course; course->distance < TILES;) {
        endless_play_tick(&play, pilot_input(&pilot, course), &(Events){0});
        assert_in_range(course->tick, 1, MOST_TICKS - 1);
        run->seen[course->tick].pose = course_pose(course);
        run->seen[course->tick].chunk = course->placed[PLACED_LIVE].chunk;
        run->seen[course->tick].passed = course->passed;
    }
    run->replay = through_a_file(endless_play_replay(&play), true);
    assert_true(run->replay.chunk_count >= 4);
    pilot_free(&pilot);
    endless_play_close(&play);
    return run;
}

static void run_free(Run *run) {
    course_film_close(&run->film);
    replay_free(&run->replay);
    chunk_set_free(&run->chunk_set);
    free(run);
}

static double film_x(const CourseFilm *film) {
    return film->chunks[film->live].left + film->pose.at.x;
}

// Backwards, so that every frame is a seek.
static void assert_only_a_film(Run *run, Sync why, const Chunk *gone) {
    CoursePlayback playback;
    Error error;
    assert_false(course_playback_open(&playback, &run->replay, &run->chunk_set, "", &error));
    assert_contains(error.message, "out of step");
    assert_contains(error.message, "as a film");
    assert_int_equal(course_cause_of_straying(&run->replay, &run->chunk_set), why);

    CourseFilm *film = &run->film;
    course_film_open(film, &run->replay, &run->chunk_set);
    for (int tick = run->replay.tick_count; tick > 0; tick--) {
        course_film_seek(film, tick);
        Pose played = run->seen[tick].pose;
        assert_near(film_x(film), played.at.x, 0.1);
        assert_near(film->pose.at.y, played.at.y, 0.3);
        assert_int_equal(film->pose.state, played.state);
        if (film->chunks[film->live].left == run->seen[tick].passed) {
            bool is_gone = run->seen[tick].chunk == gone;
            assert_int_equal(film->chunks[film->live].is_stand_in, is_gone);
            assert_true(is_gone || film->placed[PLACED_LIVE].chunk == run->seen[tick].chunk);
        } else {
            assert_near(played.at.x, round(played.at.x), 0.1); // he is on the seam
        }
    }
}

TEST(a_run_of_another_simulation_is_a_film_over_the_same_chunks) {
    Run *run = run_record();
    run->replay.setup.sim_version++;
    run->replay.ticks[50].input.buttons ^= BUTTON_JUMP;
    assert_only_a_film(run, SYNC_OTHER_SIMULATION, NULL);
    run_free(run);
}

TEST(a_chunk_added_since_does_not_change_the_film) {
    Run *run = run_record();
    chunk_set_add(&run->chunk_set, SHIPPED_CHUNKS "/1-hurdles.tmx", &(Report){0});
    assert_only_a_film(run, SYNC_OTHER_LEVEL, NULL);
    run_free(run);
}

static bool has_another_name(void *name, const Chunk *chunk) {
    return strcmp(chunk_name(chunk).text, name) != 0;
}

TEST(bare_floor_stands_in_for_a_chunk_that_is_gone) {
    Run *run = run_record();
    int tick = 1;
    while (run->seen[tick].passed == 0) {
        tick++;
    }
    chunk_set_filter(&run->chunk_set, has_another_name, run->replay.chunks[SECOND_DEALT].name);
    assert_only_a_film(run, SYNC_OTHER_LEVEL, run->seen[tick].chunk);
    assert_int_equal(run->film.stand_in_count, 1);
    run_free(run);
}

TEST(a_chunk_of_another_width_is_crossed_without_a_jolt_and_the_rest_still_line_up) {
    Run *run = run_record();
    ChunkSet narrow = chunk_set_of_sketch(".", 1);
    assert_int_not_equal(run->replay.chunks[SECOND_DEALT].width, CHUNK_LEAST_WIDTH);
    snprintf(run->replay.chunks[SECOND_DEALT].name, sizeof run->replay.chunks->name, "sketch");
    CourseFilm *film = &run->film;
    course_film_open(film, &run->replay, &narrow);
    int last = run->replay.tick_count;
    for (int tick = 1; tick <= last; tick++) {
        double before = film_x(film);
        course_film_seek(film, tick);
        assert_between(film_x(film) - before, 0, 0.2);
    }
    assert_ptr_equal(film->chunks[SECOND_DEALT].chunk, narrow.chunks[0]);
    assert_near(film->pose.at.x, run->seen[last].pose.at.x - run->seen[last].passed, 0.01);
    run_free(run);
    chunk_set_free(&narrow);
}

TEST(a_course_out_of_bounds_is_refused) {
    Run *run = run_record();
    Replay odd = run->replay;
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
    run_free(run);
}

RUN_TESTS(CASE(a_run_of_another_simulation_is_a_film_over_the_same_chunks),
          CASE(a_chunk_added_since_does_not_change_the_film),
          CASE(bare_floor_stands_in_for_a_chunk_that_is_gone),
          CASE(a_chunk_of_another_width_is_crossed_without_a_jolt_and_the_rest_still_line_up),
          CASE(a_course_out_of_bounds_is_refused))
