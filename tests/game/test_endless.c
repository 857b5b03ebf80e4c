#include "rowhopper/game/endless_play.h"
#include "rowhopper/replay/course_playback.h"
#include "support/pilot.h"
#include "support/scratch.h"
#include "support/test.h"

enum { DAY = 20261225 };

typedef struct {
    ChunkSet chunk_set;
    Tuning tuning;
    Settings settings;
    EndlessPlay play;
    CoursePlayback playback;
} Session;

static Session *session_start(void) {
    Session *session = calloc(1, sizeof *session);
    session->chunk_set = chunk_set_of(SHIPPED_CHUNKS);
    session->tuning = tuning_defaults();
    session->settings = settings_defaults();
    endless_play_start(&session->play, &session->chunk_set, DAY, &session->tuning,
                       &session->settings);
    return session;
}

static void session_end(Session *session) {
    course_playback_close(&session->playback);
    endless_play_close(&session->play);
    chunk_set_free(&session->chunk_set);
    free(session);
}

// Then he lets go, and something gets him.
static void play_well_for(Session *session, int tiles) {
    const Course *course = &session->play.course;
    Pilot pilot = {0};
    for (Events events; !course_is_over(course);) {
        Input input = course->distance < tiles ? pilot_input(&pilot, course) : (Input){0};
        endless_play_tick(&session->play, input, &events);
    }
    pilot_free(&pilot);
}

TEST(the_best_run_is_saved_with_a_replay_that_gives_the_same_run) {
    Session *session = session_start();
    play_well_for(session, 700);
    Profile profile;
    profile_open(&profile, scratch_path("player").text);
    assert_int_equal(endless_play_save(&session->play, &profile, DAY, DAY), 1);
    assert_int_equal(progress_table(&profile.progress, DAY, false)->runs[0].score,
                     course_score(&session->play.course));
    profile_close(&profile);

    Replay replay;
    Error error;
    CoursePlayback *playback = &session->playback;
    assert_true(
        replay_read(&replay, scratch_path("player/replays/daily-20261225.replay").text, &error));
    assert_true(course_playback_open(playback, &replay, &session->chunk_set, "", &error));
    course_playback_seek(playback, replay.tick_count);
    assert_int_equal(course_hash(&playback->course), course_hash(&session->play.course));
    course_playback_seek(playback, 1320);
    assert_true(replay_agrees(&replay, 1320, course_hash(&playback->course),
                              course_pose(&playback->course)));
    assert_near(replay_pose(&replay, 1320).at.x, course_pose(&playback->course).at.x, 0.05);
    replay_free(&replay);
    session_end(session);
}

static void assert_refused(Session *session, const Replay *replay, const char *part) {
    Error error;
    assert_false(course_playback_open(&session->playback, replay, &session->chunk_set, "", &error));
    assert_contains(error.message, part);
}

TEST(a_replay_with_another_score_seed_or_deck_is_refused) {
    Session *session = session_start();
    play_well_for(session, 200);
    Replay replay = *endless_play_replay(&session->play);
    replay.result.score++;
    assert_refused(session, &replay, "it claims");
    replay.setup.seed++;
    assert_refused(session, &replay, "it was altered");
    replay.setup.seed--;
    chunk_set_add(&session->chunk_set, SHIPPED_CHUNKS "/1-hurdles.tmx", &(Report){0});
    assert_refused(session, &replay, "other chunks");
    session_end(session);
}

TEST(an_assist_takes_effect_at_once_and_marks_the_run_for_good) {
    Session *session = session_start();
    EndlessPlay *play = &session->play;
    endless_play_tick(play, (Input){0}, &(Events){0});
    session->settings.assists.invincible = 1;
    endless_play_follow(play, &session->tuning, &session->settings);
    assert_true(play->course.tuning.assist.invincible);
    session->settings.assists.invincible = 0;
    endless_play_follow(play, &session->tuning, &session->settings);
    assert_true(endless_play_run(play, DAY).assisted);
    assert_false(play->tuned);
    assert_null(endless_play_replay(play));
    session_end(session);
}

RUN_TESTS(CASE(the_best_run_is_saved_with_a_replay_that_gives_the_same_run),
          CASE(a_replay_with_another_score_seed_or_deck_is_refused),
          CASE(an_assist_takes_effect_at_once_and_marks_the_run_for_good))
