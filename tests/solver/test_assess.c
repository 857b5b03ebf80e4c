#include "rowhopper/base/text.h"
#include "rowhopper/replay/recorder.h"
#include "rowhopper/solver/assess.h"
#include "rowhopper/view/run_framing.h"

#include "support/sketch.h"
#include "support/test.h"

#include <stdio.h>

static Stage stage;
static Tuning tuning;
static Assessment found;

static int forget(void **state) {
    (void)state;
    assessment_free(&found);
    stage_free(&stage);
    return 0;
}

static void assess_sketch(const char *sketch, AssessDef def) {
    forget(NULL);
    stage = stage_from_sketch(sketch);
    tuning = tuning_defaults();
    def.search = (SolverDef){&stage, &tuning};
    def.error_seconds = def.error_seconds > 0 ? def.error_seconds : DEFAULT_ERROR_SECONDS;
    def.framer = frame_run;
    found = assess(&def);
    assert_true(found.has_way);
}

#define TRAPS_OF(sketch) assess_sketch(sketch, (AssessDef){.skips_timing = true})
#define TIMING_OF(sketch) assess_sketch(sketch, (AssessDef){.skips_traps = true})

#define WELL(bottom_line)                                                                          \
    "[level]\nabilities = "                                                                        \
    "jump\n[middle]\n.@.........E.\n%%%%%...%%%%%\n%%%%%...%%%%%\n%%%%%...%%%%%\n"                 \
    "%%%%%...%%%%%\n%%%%%...%%%%%\n" bottom_line "\n%%%%%%%%%%%%%\n"

TEST(the_way_into_a_trap_ends_with_him_alive_in_it) {
    TRAPS_OF(WELL("%%%%%...%%%%%"));
    assert_int_equal(found.trap_count, 1);
    Trap trap = found.traps[0];
    assert_true(trap.cause == TRAP_GROUND && trap.retry_helps && !trap.can_die);
    ReplaySetup setup = replay_setup((Playfield){&stage}, &tuning, "");
    Replay replay = replay_of_script(&stage, &setup, &trap.way_in);
    Vec end = replay_pose(&replay, replay.tick_count).at;
    assert_int_equal(replay.result.deaths, 0);
    assert_between(end.x, 5, 8);
    assert_near(end.y, 1, 0.1);
    replay_free(&replay);
}

TEST(a_checkpoint_in_a_pit_makes_a_retry_useless) {
    TRAPS_OF(WELL("%%%%%.C.%%%%%"));
    assert_int_equal(found.trap_count, 1);
    assert_false(found.traps[0].retry_helps);
}

TEST(a_pit_that_he_can_die_in_is_no_trap_unless_he_comes_back_there) {
    TRAPS_OF(WELL("%%%%%^..%%%%%"));
    assert_int_equal(found.trap_count, 0);
    TRAPS_OF(WELL("%%%%%^.C%%%%%"));
    assert_int_equal(found.trap_count, 1);
    assert_true(found.traps[0].cause == TRAP_CHECKPOINT && !found.traps[0].retry_helps);
}

TEST(a_lift_that_comes_once_a_minute_is_a_way_out) {
    TRAPS_OF("[level]\nabilities = jump\n[things]\n"
             "P = platform; path = 0,0 0,-14; speed = 0.5; one_way = true\n[middle]\n"
             ".....PPP.....\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.@.........E.\n"
             "%%%%%...%%%%%\n%%%%%...%%%%%\n%%%%%...%%%%%\n%%%%%...%%%%%\n%%%%%...%%%%%\n"
             "%%%%%...%%%%%\n%%%%%%%%%%%%%\n");
    assert_int_equal(found.trap_count, 0);
}

#define LID(one_way)                                                                               \
    "[level]\nabilities = jump\n[things]\n~ = crumbler; one_way = " one_way                        \
    "\n[middle]\n.@........E.\n"                                                                   \
    "%%%%~~~~%%%%\n%%%%....%%%%\n%%%%....%%%%\n%%%%....%%%%\n%%%%%%%%%%%%\n"

TEST(ground_that_comes_back_over_his_head_shuts_him_in) {
    TRAPS_OF(LID("false"));
    assert_int_equal(found.trap_count, 1);
    assert_int_equal(found.traps[0].cause, TRAP_SHUT_IN);
    TRAPS_OF(LID("true"));
    assert_int_equal(found.trap_count, 0);
}

#define CRATE_YARD(left_floor)                                                                     \
    "[level]\nabilities = jump\n[middle]\n.......................E.\n......................%%%\n"  \
    "......................%%%\n......................%%%\n......................%%%\n" left_floor

TEST(a_cornered_crate_is_a_trap_though_he_could_go_and_die) {
    TRAPS_OF(CRATE_YARD("^%..@...B.............%%%\n#########################\n"));
    assert_int_equal(found.trap_count, 1);
    Trap trap = found.traps[0];
    assert_true(trap.cause == TRAP_CRATE && trap.retry_helps && trap.can_die);
    assert_near(trap.thing_spot.at.x, 2.5, 0.2);
}

TEST(a_crate_that_falls_out_and_comes_back_is_not) {
    TRAPS_OF(CRATE_YARD("....@...B.............%%%\n..#######################\n"));
    assert_int_equal(found.trap_count, 0);
}

static const char *gap_of(int width) {
    static char text[256];
    snprintf(text, sizeof text,
             "[level]\nabilities = jump\n[middle]\n..@..%.*s.........E.\n#########%.*s#######\n",
             width, "............", width, "............");
    return text;
}

TEST(players_fail_a_jump_as_often_as_its_window_says) {
    TIMING_OF(gap_of(10));
    assert_between(found.sections[0].window_ticks, 1, 3);
    assert_between(found.sections[0].clear_rate, 0.01, 0.25);
    assert_true(found.expected_deaths > 3 && found.sections[0].miss_kills);
    assert_between(found.deaths[0].spot.at.x, 9, 19);

    // 14 ticks are 1.17 deviations each way, which hold 76% of a normal error.
    TIMING_OF(gap_of(9));
    assert_near(found.sections[0].window_ticks, 14, 1);
    assert_near(found.sections[0].clear_rate, 0.76, 0.09);

    TIMING_OF(gap_of(5));
    assert_near(found.sections[0].window_ticks, 54, 1);
    assert_between(found.sections[0].clear_rate, 0.99, 1);
    assess_sketch(gap_of(5), (AssessDef){.skips_traps = true, .error_seconds = 0.3});
    assert_between(found.sections[0].clear_rate, 0.4, 0.8);
}

TEST(each_checkpoint_begins_a_section) {
    TIMING_OF("[level]\nabilities = jump\n[middle]\n"
              ".@.................C.....................C....E.\n"
              "#########.....##############........############\n");
    assert_int_equal(found.section_count, 3);
    assert_near(found.sections[0].window_ticks, 54, 1);
    assert_near(found.sections[1].window_ticks, 24, 1);
    assert_near(found.sections[1].start.at.x, 19.5, 0.1);
    assert_int_equal(found.sections[2].window_ticks, WIDEST_WINDOW);
    assert_null(found.sections[2].press);
}

TEST(an_easier_row_is_preferred_to_the_direct_one) {
    TIMING_OF("[level]\nabilities = jump hop\n"
              "[back]\n.\n########...###...######\n"
              "[middle]\n.@...................E.\n########.........######\n");
    assert_between(found.sections[0].window_ticks, 30, WIDEST_WINDOW);
}

#define SAW_RISING(tiles)                                                                          \
    "[level]\nabilities = jump\n[things]\nO = saw; path = 0,0 0," tiles "; speed = 8\n[middle]\n"  \
    ".\n.\n.\n.\n####################\n.\n.@.........O......E.\n####################\n"

// It is clear of his head for 0.5 s longer when it rises 2 tiles further.
TEST(waiting_for_a_saw_has_a_window_too) {
    TIMING_OF(SAW_RISING("3"));
    int narrow = found.sections[0].window_ticks;
    assert_between(narrow, 1, 50);
    TIMING_OF(SAW_RISING("5"));
    assert_near(found.sections[0].window_ticks, narrow + 60, 3);
}

#define SPIKES_BEHIND(front)                                                                       \
    "[level]\nabilities = jump\n[all]\n##############################\n"                           \
    "[middle]\n.@.............^^^..........E.\n.\n[front]\n" front front front front ".\n"

TEST(spikes_behind_a_nearer_row_are_unseen) {
    TIMING_OF(SPIKES_BEHIND("............########..........\n"));
    assert_int_equal(found.unseen_count, 1);
    assert_true(found.unseen[0].is_covered);
    assert_between(found.unseen[0].spot.at.x, 15, 18);
    assert_true(found.sections[0].clear_rate < 0.1);
    assert_near(found.expected_deaths, 1, 0.1); // He knows better the second time.

    TIMING_OF(SPIKES_BEHIND(".....####.....................\n"));
    assert_int_equal(found.unseen_count, 0);
}

// He lands safely only if he steers all the way down.
static void assess_cliff(int depth, int spikes) {
    Bytes text = {0};
    bytes_printf(&text, "[level]\nabilities = jump\n[middle]\n.@\n");
    for (int i = 0; i < depth; i++) {
        bytes_printf(&text, "####\n");
    }
    bytes_printf(&text, "####%.*s......E.\n########################\n", spikes, "^^^^^^^^^^^^");
    TIMING_OF(text.data);
    bytes_free(&text);
}

TEST(spikes_below_the_picture_are_unseen) {
    assess_cliff(30, 10);
    assert_int_equal(found.unseen_count, 1);
    assert_false(found.unseen[0].is_covered);
    assess_cliff(7, 3);
    assert_int_equal(found.unseen_count, 0);
}

TEST(the_number_of_threads_changes_nothing) {
    const char *sketch = "[level]\nabilities = jump\n[middle]\n.@...............C....w.....E.\n"
                         "#####........#################\n";
    assess_sketch(sketch, (AssessDef){.threads = 1});
    Assessment alone = found;
    found = (Assessment){0};
    assess_sketch(sketch, (AssessDef){.threads = 5});
    assert_int_equal(found.ticks, alone.ticks);
    assert_int_equal(found.places, alone.places);
    assert_int_equal(found.death_count, alone.death_count);
    assert_true(found.expected_deaths > 0 && found.expected_deaths == alone.expected_deaths);
    assessment_free(&alone);
}

static bool stops_at_the_search(void *context, AssessProgress progress) {
    (void)context;
    return progress.step < ASSESS_ESCAPING;
}

TEST(a_search_that_is_cut_short_is_no_evidence_of_a_trap) {
    assess_sketch(WELL("%%%%%...%%%%%"), (AssessDef){.report = stops_at_the_search});
    assert_true(found.is_cut_short);
    assert_int_equal(found.trap_count, 0);
    assert_false(found.sections[0].is_measured);
}

#define CLEAN_CASE(test) cmocka_unit_test_teardown(test, forget)

RUN_TESTS(CLEAN_CASE(the_way_into_a_trap_ends_with_him_alive_in_it),
          CLEAN_CASE(a_checkpoint_in_a_pit_makes_a_retry_useless),
          CLEAN_CASE(a_pit_that_he_can_die_in_is_no_trap_unless_he_comes_back_there),
          CLEAN_CASE(a_lift_that_comes_once_a_minute_is_a_way_out),
          CLEAN_CASE(ground_that_comes_back_over_his_head_shuts_him_in),
          CLEAN_CASE(a_cornered_crate_is_a_trap_though_he_could_go_and_die),
          CLEAN_CASE(a_crate_that_falls_out_and_comes_back_is_not),
          CLEAN_CASE(players_fail_a_jump_as_often_as_its_window_says),
          CLEAN_CASE(each_checkpoint_begins_a_section),
          CLEAN_CASE(an_easier_row_is_preferred_to_the_direct_one),
          CLEAN_CASE(waiting_for_a_saw_has_a_window_too),
          CLEAN_CASE(spikes_behind_a_nearer_row_are_unseen),
          CLEAN_CASE(spikes_below_the_picture_are_unseen),
          CLEAN_CASE(the_number_of_threads_changes_nothing),
          CLEAN_CASE(a_search_that_is_cut_short_is_no_evidence_of_a_trap))
