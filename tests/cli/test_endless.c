#include "support/endless_play.h"
#include "support/pilot.h"
#include "support/program.h"
#include "support/scratch.h"
#include "support/test.h"

#define ENDLESS(...) ROWHOPPER("endless", "--user-dir", scratch_path("user").text, __VA_ARGS__)

static const char CHUNKS[] = SHIPPED_CHUNKS, HURDLES[] = SHIPPED_CHUNKS "/1-hurdles.tmx";

static void assert_fails(Outcome outcome, int status, const char *part) {
    assert_contains(outcome.err, part);
    assert_int_equal(outcome.status, status);
    assert_string_equal(outcome.out, "");
}

static Path record_an_idle_run(void) {
    ChunkSet chunk_set = chunk_set_of(CHUNKS);
    Playthrough play;
    endless_play_open(&play, &chunk_set, 5);
    while (!course_is_over(&play.run.course)) {
        endless_play_tick(&play, (Input){0});
    }
    Path path = scratch_path("idle.replay");
    Error error;
    assert_true(replay_write(playthrough_replay(&play), path.text, &error));
    playthrough_close(&play);
    chunk_set_free(&chunk_set);
    return path;
}

TEST(verify_takes_an_endless_run_with_the_folder_of_its_chunks) {
    Path replay = record_an_idle_run();
    Outcome outcome = ROWHOPPER("verify", CHUNKS, replay.text);
    assert_int_equal(outcome.status, 0);
    assert_contains(outcome.out, "seed 5");
    assert_fails(ROWHOPPER("verify", HURDLES, replay.text), 1, "folder");
}

TEST(verify_refuses_an_endless_run_that_is_out_of_step_and_says_how_to_watch_it) {
    Path path = record_an_idle_run();
    Replay replay;
    Error error;
    assert_true(replay_read(&replay, path.text, &error));
    replay.setup.sim_version++;
    replay.ticks[32].input.buttons = BUTTON_JUMP;
    assert_true(replay_write(&replay, path.text, &error));
    replay_free(&replay);
    assert_fails(ROWHOPPER("verify", CHUNKS, path.text), 1,
                 "tick 33: the run is out of step: it was recorded by a version that moves "
                 "differently; record it again, or watch it as a film with endless --replay");
}

TEST(verify_refuses_an_endless_run_that_claims_another_score) {
    Path path = record_an_idle_run();
    Replay replay;
    Error error;
    assert_true(replay_read(&replay, path.text, &error));
    replay.result.score++;
    assert_true(replay_write(&replay, path.text, &error));
    replay_free(&replay);
    assert_fails(ROWHOPPER("verify", CHUNKS, path.text), 1, "it claims");
}

TEST(check_holds_a_map_in_a_chunks_folder_to_the_contract_and_solve_proves_it) {
    Path narrow = scratch_write("chunks/narrow.txt", "rowhopper sketch 1\n[all]\n.\n.\n####\n");
    assert_fails(ROWHOPPER("check", narrow.text), 1, "at least 40 wide");
    assert_fails(ROWHOPPER("solve", narrow.text), 1, "needs a tier");
    assert_fails(ENDLESS(narrow.text), 1, "no chunk to make a course of");
    assert_contains(ROWHOPPER("solve", HURDLES).out, "from 12 to 14");
}

TEST(the_shipped_chunks_pass_check_without_a_warning) {
    Outcome outcome = program_run(
        (const char *[]){"sh", "-c", "\"$0\" check \"$1\"/*.tmx", ROWHOPPER_PROGRAM, CHUNKS, NULL});
    assert_string_equal(outcome.err, "");
    assert_int_equal(outcome.status, 0);
}

TEST(bad_options_are_usage_errors) {
    assert_fails(ENDLESS("--seed", "-1"), 2, "whole number");
    assert_fails(ENDLESS("--seed", "18446744073709551616"), 2, "whole number");
    assert_fails(ENDLESS("--seed", "1", "--replay", "a"), 2, "its own seed");
    assert_fails(ENDLESS("--record", "a", "--replay", "b"), 2, "do not go together");
}

RUN_TESTS(CASE(verify_refuses_an_endless_run_that_is_out_of_step_and_says_how_to_watch_it),
          CASE(verify_takes_an_endless_run_with_the_folder_of_its_chunks),
          CASE(verify_refuses_an_endless_run_that_claims_another_score),
          CASE(check_holds_a_map_in_a_chunks_folder_to_the_contract_and_solve_proves_it),
          CASE(the_shipped_chunks_pass_check_without_a_warning), CASE(bad_options_are_usage_errors))
