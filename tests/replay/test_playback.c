#include "rowhopper/replay/playback.h"

#include "rowhopper/base/random.h"
#include "runs.h"

static Stage stage;
static Replay replay;

static int record_lesson(void **state) {
    (void)state;
    stage = stage_from_sketch(COURSE);
    replay = record(&stage, LESSON);
    return 0;
}

static int forget_lesson(void **state) {
    (void)state;
    replay_free(&replay);
    stage_free(&stage);
    return 0;
}

#define WITH_LESSON(test) cmocka_unit_test_setup_teardown(test, record_lesson, forget_lesson)

TEST(a_recorded_run_verifies) {
    Verdict verdict = replay_verify(&replay, (Playfield){&stage});
    assert_int_equal(verdict.sync, SYNC_EXACT);
    assert_int_equal(verdict.first_bad_tick, 0);
    assert_true(verdict.result.finished && verdict.result.deaths == 1);
}

TEST(the_first_bad_tick_is_named) {
    replay.ticks[76].input.buttons = BUTTON_JUMP;
    Verdict verdict = replay_verify(&replay, (Playfield){&stage});
    assert_int_equal(verdict.sync, SYNC_STRAYED);
    assert_int_equal(verdict.first_bad_tick, 77);
}

TEST(the_whole_hashes_count_too) {
    replay.hashes[1] ^= 1;
    assert_int_equal(replay_verify(&replay, (Playfield){&stage}).first_bad_tick,
                     2 * REPLAY_HASH_INTERVAL);
}

TEST(a_retry_is_part_of_the_recording) {
    Script script = {0};
    script_add(&script, (Input){0, FULL_TILT}, 30);
    script_add(&script, (Input){RUN_RETRY, 0}, 1);
    script_add(&script, (Input){0, 0}, 100);
    Replay retried = replay_of_script(&stage, &replay.setup, &script);
    assert_int_equal(replay_pose(&retried, 31).state, STATE_DEAD);
    assert_int_equal(replay_verify(&retried, (Playfield){&stage}).sync, SYNC_EXACT);
    replay_free(&retried);
    script_free(&script);
}

TEST(the_track_stays_close_to_the_real_run) {
    Playback playback;
    playback_open(&playback, &replay, (Playfield){&stage});
    for (Events events; playback_step(&playback, &events);) {
        Pose pose = replay_pose(&replay, playback.tick);
        assert_near(vec_length(vec_sub(pose.at, playback.run.level.world.heroes[0].at)), 0, 0.25);
        assert_int_equal(pose.state, playback.run.level.world.heroes[0].state);
    }
    assert_true(playback.run.level.world.finished);
    playback_close(&playback);
}

TEST(a_ghost_does_not_slide_back_to_the_checkpoint) {
    for (int quarter = 4 * 130; quarter < 4 * 230; quarter++) {
        double x = replay_pose(&replay, quarter / 4.0).at.x;
        assert_true(x > 13 || x < 1.6);
    }
    assert_near(replay_pose(&replay, 230).at.x, 1.5, 0.01);
    assert_near(replay_pose(&replay, 60.5).at.x - replay_pose(&replay, 60).at.x, 0.05, 0.001);
    assert_near(replay_pose(&replay, -9).at.x, 1.5, 0.01);
    assert_true(replay_pose(&replay, 1e9).at.x == replay_pose(&replay, replay.tick_count).at.x);
}

TEST(seeking_gives_the_recorded_state) {
    Playback playback;
    playback_open(&playback, &replay, (Playfield){&stage});
    Random random = {1};
    for (int i = 0; i < 60; i++) {
        int tick = 1 + random_below(&random, replay.tick_count);
        playback_seek(&playback, tick);
        assert_int_equal(playback.tick, tick);
        assert_true(replay_agrees(&replay, tick, world_hash(&playback.run.level.world), (Pose){0}));
    }
    playback_seek(&playback, 1 << 30);
    assert_true(playback.run.level.world.finished);
    playback_seek(&playback, -5);
    assert_int_equal(playback.run.level.world.tick, 0);
    playback_close(&playback);
}

static void assert_plays_as_a_film(Sync why) {
    Playback playback;
    playback_open(&playback, &replay, (Playfield){&stage});
    playback_seek(&playback, 279);
    assert_int_equal(playback.sync, why);
    Events events;
    assert_true(playback_step(&playback, &events));
    assert_true(playback.run.level.world.heroes[0].at.y == replay_pose(&replay, 280).at.y);
    assert_int_equal(playback.run.level.world.heroes[0].row, ROW_BACK);
    assert_int_equal(playback.run.level.world.heroes[0].state, STATE_JUMP);
    playback_seek(&playback, replay.tick_count);
    assert_true(playback.run.level.world.finished);
    playback_close(&playback);
}

TEST(a_run_that_cannot_be_repeated_still_plays_from_its_track) {
    replay.ticks[20].input.tilt = -FULL_TILT;
    assert_plays_as_a_film(SYNC_STRAYED);
    replay.setup.sim_version++;
    assert_plays_as_a_film(SYNC_OTHER_SIMULATION);
    replay.setup.level_hash++;
    assert_plays_as_a_film(SYNC_OTHER_LEVEL);
}

TEST(it_turns_into_a_film_at_the_first_bad_tick_and_stays_one) {
    replay.ticks[76].input.buttons = BUTTON_JUMP;
    Playback playback;
    playback_open(&playback, &replay, (Playfield){&stage});
    playback_seek(&playback, 76);
    assert_int_equal(playback.sync, SYNC_EXACT);
    Events events;
    assert_true(playback_step(&playback, &events));
    assert_int_equal(playback.sync, SYNC_STRAYED);
    assert_int_equal(playback.tick, 77);
    assert_int_equal(events.count, 0); // the jump that he never made is not heard
    assert_true(playback.run.level.world.heroes[0].at.y == replay_pose(&replay, 77).at.y);
    playback_seek(&playback, 10);
    assert_int_equal(playback.sync, SYNC_STRAYED);
    playback_close(&playback);
}

TEST(a_recording_grows_to_its_limit_and_says_so) {
    Recorder recorder;
    Pose pose = {.facing = 1};
    recorder_start(&recorder, &replay.setup, pose);
    for (int tick = 1; tick <= REPLAY_MAX_TICKS + 1; tick++) {
        assert_false(recorder.overflowed);
        pose.at.x = tick;
        recorder_add(&recorder, (Input){0}, tick, pose);
    }
    const Replay *longest = recorder_replay(&recorder, (RunResult){.finished = true});
    assert_true(recorder.overflowed && !longest->result.finished);
    assert_true(replay_agrees(longest, REPLAY_MAX_TICKS, REPLAY_MAX_TICKS, pose));
    assert_near(replay_pose(longest, 1000001).at.x, 1000001, 1e-6);
    recorder_free(&recorder);
}

RUN_TESTS(WITH_LESSON(a_recorded_run_verifies), WITH_LESSON(the_first_bad_tick_is_named),
          WITH_LESSON(the_whole_hashes_count_too), WITH_LESSON(a_retry_is_part_of_the_recording),
          WITH_LESSON(the_track_stays_close_to_the_real_run),
          WITH_LESSON(a_ghost_does_not_slide_back_to_the_checkpoint),
          WITH_LESSON(seeking_gives_the_recorded_state),
          WITH_LESSON(a_run_that_cannot_be_repeated_still_plays_from_its_track),
          WITH_LESSON(it_turns_into_a_film_at_the_first_bad_tick_and_stays_one),
          WITH_LESSON(a_recording_grows_to_its_limit_and_says_so))
