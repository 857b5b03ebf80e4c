// sim, verify and solve, as a user runs them.
#include "rowhopper/base/file.h"

#include "support/program.h"
#include "support/scratch.h"
#include "support/test.h"

#include <stdio.h>

static Path level(const char *name, const char *middle) {
    char text[512];
    snprintf(text, sizeof text,
             "rowhopper sketch 1\n[all]\n########################\n[middle]\n%s\n.\n", middle);
    return scratch_write(name, text);
}

#define FLAT level("flat.txt", ".@...o................E.").text
#define SPIKY level("spiky.txt", ".@...o...^^^^^^^^^^^^.E.").text
#define SCRIPT(lines) scratch_write("inputs.txt", lines).text
#define REPLAY scratch_path("run.replay").text

static int count_lines(const char *text) {
    int count = 0;
    for (; *text; text++) {
        count += *text == '\n';
    }
    return count;
}

static void assert_fails(Outcome outcome, int status, const char *message) {
    assert_int_equal(outcome.status, status);
    assert_string_equal(outcome.out, "");
    assert_contains(outcome.err, message);
}

TEST(sim_prints_a_header_and_one_line_for_each_tick) {
    Outcome run = ROWHOPPER("sim", FLAT, SCRIPT("10\n60 right\n5 right jump\n1 back\n9 left\n90"));
    assert_int_equal(run.status, 0);
    assert_string_equal(run.err, "");
    const char *start = "tick,x,y,vx,vy,row,state,grounded,coins,events\n1,1.5000,";
    assert_memory_equal(run.out, start, strlen(start));
    assert_int_equal(count_lines(run.out), 1 + 175);
    assert_contains(run.out, ",12.0000,0.0000,middle,run,1,1,coin\n");
    assert_contains(run.out, ",middle,jump,0,1,jump\n72,");
    assert_contains(run.out, ",0.0000,0.0000,back,idle,1,1,\n");
    assert_null(strstr(run.out, "-0.0000"));
}

TEST(sim_ends_at_the_exit_and_outlives_a_death) {
    Outcome run = ROWHOPPER("sim", FLAT, SCRIPT("1000 right"));
    assert_true(text_ends_with(run.out, "finish\n"));
    run = ROWHOPPER("sim", level("endless.txt", ".@...^").text, SCRIPT("200 right"));
    assert_int_equal(run.status, 0);
    assert_contains(run.out, "die\n");
    assert_contains(run.out, "respawn");
    assert_int_equal(count_lines(run.out), 1 + 200);
}

TEST(sim_names_a_bad_script) {
    assert_fails(ROWHOPPER("sim", FLAT, SCRIPT("5\n5 jmup")), 1,
                 "inputs.txt:2: error: unknown word");
    assert_fails(ROWHOPPER("sim", FLAT, "absent.txt"), 1, "absent.txt");
    assert_fails(ROWHOPPER("sim", FLAT), 2, "needs LEVEL INPUTS");
}

TEST(verify_starts_where_and_how_the_recording_did) {
    Path slow = scratch_write("slow.ini", "[run]\nlimit = 6\n");
    ROWHOPPER("sim", SPIKY, SCRIPT("420 right\n600 right front"), "--at", "1,0,back", "--tuning",
              slow.text, "--record", REPLAY);
    Outcome run = ROWHOPPER("verify", SPIKY, REPLAY);
    assert_string_equal(run.err, "");
    assert_contains(run.out, "0 coins, 0 of 0 gems, 0 deaths");
    assert_int_equal(run.status, 0);
    assert_fails(ROWHOPPER("verify", SPIKY, REPLAY, "--tuning", "classic"), 1, "another tuning");
}

TEST(verify_names_the_tick_at_which_a_changed_level_tells) {
    Outcome run = ROWHOPPER("sim", FLAT, SCRIPT("1000 right"), "--record", REPLAY);
    const char *line = strstr(run.out, "coin\n");
    while (line[-1] != '\n') {
        line--;
    }
    char expected[64];
    snprintf(expected, sizeof expected, "tick %ld: the run is out of step", strtol(line, NULL, 10));
    Path bare = level("bare.txt", ".@....................E.");
    run = ROWHOPPER("verify", bare.text, REPLAY);
    assert_int_equal(run.status, 1);
    assert_contains(run.err, "another level");
    assert_contains(run.err, expected);
}

TEST(verify_refuses_an_unfinished_run_and_a_cut_file) {
    ROWHOPPER("sim", FLAT, SCRIPT("50 right"), "--record", REPLAY);
    assert_fails(ROWHOPPER("verify", FLAT, REPLAY), 1, "tick 50: the run ends in step, but short");
    Bytes bytes = {0};
    Error error;
    assert_true(file_read(REPLAY, &bytes, &error));
    assert_true(file_write(REPLAY, bytes.data, bytes.size / 2, &error));
    free(bytes.data);
    assert_fails(ROWHOPPER("verify", FLAT, REPLAY), 1, "cut short");
}

TEST(solve_writes_a_replay_that_verifies) {
    Outcome run = ROWHOPPER("solve", SPIKY, "--without", "jump", "--without", "dash", "-o", REPLAY);
    assert_int_equal(run.status, 0);
    assert_contains(run.out, "solved: ");
    assert_contains(run.err, "searching: ");
    assert_contains(run.err, " s, mapping the level\n");
    assert_int_equal(ROWHOPPER("verify", SPIKY, REPLAY).status, 0);
}

TEST(solve_keeps_a_hint_that_works) {
    ROWHOPPER("sim", FLAT, SCRIPT("200\n1000 right"), "--record", REPLAY);
    long ticks = strtol(ROWHOPPER("verify", FLAT, REPLAY).out + strlen("verified:"), NULL, 10);
    Outcome run = ROWHOPPER("solve", FLAT, "--hint", REPLAY);
    assert_true(ticks > 400);
    assert_int_equal(strtol(run.out + strlen("solved:"), NULL, 10), ticks);
}

TEST(solve_says_not_found_and_where_it_got_to) {
    Outcome run = ROWHOPPER("solve", SPIKY, "--without", "hop", "--without", "JUMP");
    assert_fails(run, 1, "not found");
    assert_contains(run.err, "furthest at middle, cell 8,0");
    assert_null(strstr(run.err, "impossible"));
    assert_fails(ROWHOPPER("solve", SPIKY, "--seconds", "0"), 1, "give it more --seconds");
    assert_fails(ROWHOPPER("solve", SPIKY, "--ticks", "20"), 1, "give it more --ticks");
    assert_int_equal(ROWHOPPER("solve", SPIKY, "--ticks", "1e6").status, 0);
}

TEST(solve_refuses_bad_options) {
    assert_fails(ROWHOPPER("solve", FLAT, "--without", "wallrun"), 2, "did you mean \"wall_run\"");
    assert_fails(ROWHOPPER("solve", FLAT, "--seconds", "soon"), 2, "--seconds takes a number");
}

TEST(a_result_is_never_written_over_an_input) {
    Path flat = level("flat.txt", ".@.E"), script = scratch_write("inputs.txt", "60 right");
    Path alias = scratch_path("./flat.txt");
    assert_fails(ROWHOPPER("solve", flat.text, "-o", alias.text), 2, "would destroy an input");
    assert_fails(ROWHOPPER("render", flat.text, "-o", flat.text), 2, "would destroy an input");
    assert_fails(ROWHOPPER("sim", flat.text, script.text, "--record", script.text), 2,
                 "inputs.txt");
    assert_contains(ROWHOPPER("sim", flat.text, script.text).out, "finish");
}

TEST(verify_says_if_the_run_did_not_begin_at_the_start_or_was_tuned) {
    ROWHOPPER("sim", FLAT, SCRIPT("600 right"), "--record", REPLAY);
    assert_contains(ROWHOPPER("verify", FLAT, REPLAY).out, "0 deaths\n");
    ROWHOPPER("sim", FLAT, SCRIPT("600 right"), "--record", REPLAY, "--at", "20,0,middle");
    Outcome outcome = ROWHOPPER("verify", FLAT, REPLAY);
    assert_int_equal(outcome.status, 0);
    assert_contains(outcome.out, "it began at --at 20,0,middle, not at the level's start\n");
    Path tuning = scratch_write("fast.ini", "[run]\nlimit = 20\n");
    ROWHOPPER("sim", FLAT, SCRIPT("600 right"), "--record", REPLAY, "--tuning", tuning.text);
    assert_contains(ROWHOPPER("verify", FLAT, REPLAY).out, "tuning or assists are not the default");
}

TEST(a_file_size_limit_is_an_error_and_no_signal) {
    Path flat = path_of(FLAT), script = path_of(SCRIPT("100000 left")),
         replay = scratch_path("big.replay");
    Outcome outcome = program_run(
        (const char *[]){"sh", "-c", "ulimit -f 1; exec \"$0\" sim \"$1\" \"$2\" --record \"$3\"",
                         ROWHOPPER_PROGRAM, flat.text, script.text, replay.text, NULL});
    assert_fails(outcome, 1, "File too large");
    assert_false(file_exists(replay.text));
}

RUN_TESTS(CASE(sim_prints_a_header_and_one_line_for_each_tick),
          CASE(sim_ends_at_the_exit_and_outlives_a_death), CASE(sim_names_a_bad_script),
          CASE(verify_starts_where_and_how_the_recording_did),
          CASE(verify_names_the_tick_at_which_a_changed_level_tells),
          CASE(verify_refuses_an_unfinished_run_and_a_cut_file),
          CASE(solve_writes_a_replay_that_verifies), CASE(solve_keeps_a_hint_that_works),
          CASE(solve_says_not_found_and_where_it_got_to), CASE(solve_refuses_bad_options),
          CASE(a_result_is_never_written_over_an_input),
          CASE(verify_says_if_the_run_did_not_begin_at_the_start_or_was_tuned),
          CASE(a_file_size_limit_is_an_error_and_no_signal))
