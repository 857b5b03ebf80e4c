#include "rowhopper/replay/playback.h"
#include "support/endless_play.h"
#include "support/pilot.h"
#include "support/scratch.h"
#include "support/test.h"

enum { DAY = 20261225 };

typedef struct {
    ChunkSet chunk_set;
    Tuning tuning;
    Settings settings;
    Playthrough play;
} Session;

static Session *session_start(void) {
    Session *session = calloc(1, sizeof *session);
    session->chunk_set = chunk_set_of(SHIPPED_CHUNKS);
    session->tuning = tuning_defaults();
    session->settings = settings_defaults();
    endless_play_open(&session->play, &session->chunk_set, DAY);
    return session;
}

static void session_end(Session *session) {
    playthrough_close(&session->play);
    chunk_set_free(&session->chunk_set);
    free(session);
}

// Then he lets go, and something gets him.
static void play_well_for(Session *session, int tiles) {
    const Course *course = &session->play.run.course;
    Pilot pilot = {0};
    while (!course_is_over(course)) {
        Input input = course->distance < tiles ? pilot_input(&pilot, course) : (Input){0};
        endless_play_tick(&session->play, input);
    }
    pilot_free(&pilot);
}

TEST(the_best_run_is_saved_with_a_replay_that_gives_the_same_run) {
    Session *session = session_start();
    play_well_for(session, 700);
    Profile profile;
    profile_open(&profile, scratch_path("player").text);
    assert_int_equal(playthrough_save_score(&session->play, &profile, DAY, DAY).place, 1);
    assert_int_equal(progress_table(&profile.progress, DAY, false)->runs[0].score,
                     course_score(&session->play.run.course));
    profile_close(&profile);

    Replay replay;
    Error error;
    assert_true(
        replay_read(&replay, scratch_path("player/replays/daily-20261225.replay").text, &error));
    Playback playback;
    playback_open(&playback, &replay, session->play.run.field);
    playback_seek(&playback, replay.tick_count);
    assert_int_equal(playback.sync, SYNC_EXACT);
    assert_int_equal(run_hash(&playback.run), run_hash(&session->play.run));
    playback_seek(&playback, 1320);
    assert_true(replay_agrees(&replay, 1320, run_hash(&playback.run), run_pose(&playback.run)));
    assert_near(replay_pose(&replay, 1320).at.x, run_pose(&playback.run).at.x, 0.05);
    playback_close(&playback);
    replay_free(&replay);
    session_end(session);
}

static void assert_strays(Session *session, const Replay *replay, Sync why) {
    Verdict verdict = replay_verify(replay, session->play.run.field);
    assert_true(verdict.first_bad_tick > 0);
    assert_int_equal(verdict.sync, why);
}

TEST(a_replay_with_another_seed_or_chunk_set_does_not_verify) {
    Session *session = session_start();
    play_well_for(session, 200);
    Replay replay = *playthrough_replay(&session->play);
    replay.setup.seed++;
    assert_strays(session, &replay, SYNC_STRAYED);
    replay.setup.seed--;
    chunk_set_add(&session->chunk_set, SHIPPED_CHUNKS "/1-hurdles.tmx", &(Report){0});
    assert_strays(session, &replay, SYNC_OTHER_LEVEL);
    session_end(session);
}

TEST(an_assist_takes_effect_at_once_and_marks_the_run_for_good) {
    Session *session = session_start();
    Playthrough *play = &session->play;
    endless_play_tick(play, (Input){0});
    session->settings.assists.invincible = 1;
    playthrough_follow(play, &session->tuning, &session->settings);
    assert_true(play->run.course.tuning.assist.invincible);
    session->settings.assists.invincible = 0;
    playthrough_follow(play, &session->tuning, &session->settings);
    assert_true(playthrough_score(play, DAY).assisted);
    assert_false(play->tuned);
    assert_null(playthrough_replay(play));
    session_end(session);
}

RUN_TESTS(CASE(the_best_run_is_saved_with_a_replay_that_gives_the_same_run),
          CASE(a_replay_with_another_seed_or_chunk_set_does_not_verify),
          CASE(an_assist_takes_effect_at_once_and_marks_the_run_for_good))
