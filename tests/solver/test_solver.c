// Budgets are in ticks simulated, so they mean the same on every machine.
#include "rowhopper/base/file.h"
#include "rowhopper/replay/recorder.h"
#include "rowhopper/sim/stage_build.h"
#include "rowhopper/solver/solver.h"

#include "support/sketch.h"
#include "support/test.h"

#include <stdio.h>

enum { BUDGET = 400000 };

static Stage load(const char *name) {
    char path[1024];
    snprintf(path, sizeof path, "%s/tests/solver/levels/%s.txt", SOURCE_DIR, name);
    Stage stage;
    Level level;
    Report report = {0};
    if (!stage_load(&stage, &level, path, (StageOptions){0}, &report)) {
        fail_msg("%s", error_text(report_first_error(&report)).text);
    }
    report_free(&report);
    level_free(&level);
    return stage;
}

// Trusts nothing but the simulation, run afresh.
static void assert_is_a_proof(const SolverDef *def, const Solution *solution) {
    assert_true(solution->found);
    ReplaySetup setup = replay_setup((Playfield){def->stage}, def->tuning, "");
    Replay replay = replay_of_script(def->stage, &setup, &solution->script);
    assert_true(replay.result.finished);
    assert_int_equal(replay.result.deaths, 0);
    assert_true(!def->gems || replay_gem_count(replay.result) == def->stage->gem_count);
    for (int i = 0; i < solution->script.count - 1; i++) {
        assert_true(solution->script.holds[i].ticks >= SOLVER_HOLD_TICKS);
    }
    replay_free(&replay);
}

// Returns the ticks that it took.
static int64_t assert_solved(const char *name) {
    Stage stage = load(name);
    Tuning tuning = tuning_defaults();
    SolverDef def = {&stage, &tuning, .gems = true, .max_ticks = BUDGET};
    Solution solution = solve(&def);
    if (!solution.found) {
        fail_msg("%s: got only to x = %.1f", name, solution.progress.at.x);
    }
    assert_is_a_proof(&def, &solution);
    solution_free(&solution);
    stage_free(&stage);
    return solution.progress.ticks;
}

static void assert_stuck_without(const char *name, Ability ability, int64_t ticks, double left,
                                 double right) {
    Stage stage = load(name);
    Tuning tuning = tuning_defaults();
    tuning.allow[ability] = false;
    Solution solution = solve(&(SolverDef){&stage, &tuning, .max_ticks = ticks});
    assert_false(solution.found);
    assert_between(solution.progress.at.x, left, right);
    assert_true(solution.end.heroes[0].at.x == solution.progress.at.x);
    solution_free(&solution);
    stage_free(&stage);
}

TEST(the_course_needs_each_of_five_abilities) {
    int64_t enough = 2 * assert_solved("course");
    assert_stuck_without("course", ABILITY_JUMP, enough, 12, 14);
    assert_stuck_without("course", ABILITY_HOP, enough, 34, 36);
    assert_stuck_without("course", ABILITY_SLIDE, enough, 60, 62);
    assert_stuck_without("course", ABILITY_DASH, enough, 90, 97);
    assert_stuck_without("course", ABILITY_WALL_RUN, enough, 124, 131);
}

TEST(it_climbs_wall_jumps_and_attacks) {
    assert_stuck_without("climb", ABILITY_CLIMB, 2 * assert_solved("climb"), 13, 15);
    assert_stuck_without("shaft", ABILITY_WALL_JUMP, 2 * assert_solved("shaft"), 10, 15);
    assert_solved("walkers");
    assert_solved("swiped_switch");
    assert_solved("zigzag");
}

TEST(it_uses_springs_crumblers_and_crates) {
    assert_solved("spring");
    assert_solved("crumblers");
    assert_solved("refills");
    assert_solved("crate");
    assert_solved("crate_back");
    assert_solved("crate_stack");
    assert_solved("crate_door");
}

// The level is solved, and is not once the things of that letter are replaced.
static void assert_needs(const char *name, char letter, char instead) {
    int64_t enough = 2 * assert_solved(name) + BUDGET / 10;
    char path[1024];
    snprintf(path, sizeof path, "%s/tests/solver/levels/%s.txt", SOURCE_DIR, name);
    Bytes sketch;
    assert_true(file_read_text(path, &sketch, &(Error){0}));
    for (char *at = strrchr(sketch.data, '='); (at = strchr(at, letter));) {
        *at = instead;
    }
    Stage stage = stage_from_sketch(sketch.data);
    Tuning tuning = tuning_defaults();
    Solution solution = solve(&(SolverDef){&stage, &tuning, .max_ticks = enough});
    assert_false(solution.found);
    solution_free(&solution);
    stage_free(&stage);
    free(sketch.data);
}

TEST(it_uses_belts_wind_ice_blocks_and_false_walls) {
    assert_needs("belt", '1', '.');
    assert_stuck_without("updraft", ABILITY_HOP, 2 * assert_solved("updraft"), 0, 18);
    assert_needs("tailwind", 'W', '.');
    assert_needs("ice", 'I', '.');
    assert_needs("blocks", '4', '#');
    assert_needs("false_wall", ':', '#');
}

TEST(it_uses_moving_terrain_tilted_platforms_and_machinery) {
    assert_stuck_without("moving_terrain", ABILITY_JUMP, 2 * assert_solved("moving_terrain"), 10,
                         38);
    assert_needs("tilted", '1', '.');
    assert_needs("seesaw", '1', '.');
    assert_solved("pulley");
    assert_needs("pendulum", '1', '.');
    assert_needs("barrel", '1', '.');
}

TEST(it_waits_for_rides) {
    assert_solved("ferry");
    assert_solved("lifts");
    assert_solved("cart");
    assert_solved("stomp");
}

TEST(it_times_hazards_and_hurries_when_it_must) {
    assert_solved("saws");
    assert_solved("chase");
    assert_solved("timed_door");
}

TEST(it_goes_out_of_its_way) {
    assert_solved("doors");
    assert_solved("gems");
    assert_solved("detour");
    assert_solved("shield");
}

TEST(it_does_not_linger_at_the_edge_of_a_long_trigger) {
    assert_in_range(assert_solved("long_trigger"), 0, 40000);
}

static const char PLAIN[] = "[all]\n"
                            "########################################\n"
                            "[middle]\n"
                            ".@....................................E.\n"
                            "........................................\n";

TEST(on_a_plain_floor_it_only_runs) {
    Stage stage = stage_from_sketch(PLAIN);
    Tuning tuning = tuning_defaults();
    Solution solution = solve(&(SolverDef){&stage, &tuning});
    assert_int_equal(solution.script.count, 1);
    assert_true(input_same(solution.script.holds[0].input, (Input){0, FULL_TILT}));
    solution_free(&solution);
    stage_free(&stage);
}

TEST(of_several_exits_it_heads_for_the_nearest) {
    Stage stage = stage_from_sketch("[all]\n"
                                    ".E.......@............................E.\n"
                                    "########################################\n");
    Tuning tuning = tuning_defaults();
    Solution solution = solve(&(SolverDef){&stage, &tuning});
    assert_true(solution.found && solution.end.heroes[0].at.x < 3);
    solution_free(&solution);
    stage_free(&stage);
}

TEST(the_furthest_place_is_at_the_wall_that_stops_him) {
    Stage stage = stage_from_sketch("[all]\n"
                                    ".........##.......\n"
                                    ".@.......##.....E.\n"
                                    "##################\n");
    Tuning tuning = tuning_defaults();
    tuning.allow[ABILITY_JUMP] = tuning.allow[ABILITY_CLIMB] = false;
    Solution solution = solve(&(SolverDef){&stage, &tuning, .max_ticks = 40000});
    assert_false(solution.found);
    assert_between(solution.progress.at.x, 8, 9);
    solution_free(&solution);
    stage_free(&stage);
}

TEST(the_same_level_and_options_give_the_same_run) {
    Stage stage = load("ferry");
    Tuning tuning = tuning_defaults();
    Solution first = solve(&(SolverDef){&stage, &tuning, .max_ticks = BUDGET});
    Solution second = solve(&(SolverDef){&stage, &tuning, .max_ticks = BUDGET});
    assert_true(first.found && world_hash(&first.end) == world_hash(&second.end));
    solution_free(&first);
    solution_free(&second);
    stage_free(&stage);
}

TEST(a_hint_that_ends_in_a_death_is_followed_only_so_far) {
    Stage stage = load("crumblers");
    Tuning tuning = tuning_defaults();
    Script hint;
    Error error;
    assert_true(script_parse(&hint, "900 right", "", &error));
    SolverDef def = {&stage, &tuning, .hint = &hint, .max_ticks = BUDGET};
    Solution solution = solve(&def);
    assert_is_a_proof(&def, &solution);
    solution_free(&solution);
    script_free(&hint);
    stage_free(&stage);
}

TEST(it_does_not_bounce_off_spikes_in_the_first_half_of_a_hop) {
    Stage stage = stage_from_sketch("[level]\nabilities = jump, hop\n"
                                    "[middle]\n"
                                    ".@...^^^^^^^^^^^^^^^^...E.\n"
                                    "##########################\n");
    Tuning tuning = tuning_defaults();
    Solution solution = solve(&(SolverDef){&stage, &tuning, .max_ticks = BUDGET});
    assert_false(solution.found);
    assert_between(solution.progress.at.x, 4, 6);
    solution_free(&solution);
    stage_free(&stage);
}

TEST(shut_in_it_runs_out_of_moves_and_maps_where_it_has_been) {
    Stage stage = stage_from_sketch("[level]\nabilities = hop\n"
                                    "[all]\n....#...\n....#...\n########\n"
                                    "[front]\n####\n....\n"
                                    "[middle]\n.@....E.\n........\n");
    Tuning tuning = tuning_defaults();
    Solution solution = solve(&(SolverDef){&stage, &tuning, .max_ticks = BUDGET});
    assert_true(solution.exhausted && !solution.found);
    assert_true(reach_map_has(&solution.reach, ROW_BACK, 3, 1));
    assert_true(reach_map_has(&solution.reach, ROW_MIDDLE, 0, 1));
    assert_false(reach_map_has(&solution.reach, ROW_FRONT, 1, 1));
    assert_false(reach_map_has(&solution.reach, ROW_MIDDLE, 5, 1));
    assert_false(reach_map_has(&solution.reach, ROW_MIDDLE, 1, 2));
    solution_free(&solution);
    stage_free(&stage);
}

static GoalStatus past_30_in_front(void *context, const World *world, const Events *events) {
    (void)context;
    if (events_have(events, EVENT_COIN)) {
        return GOAL_LOST;
    }
    return world->heroes[0].at.x > 30 && world->heroes[0].row == ROW_FRONT ? GOAL_REACHED
                                                                           : GOAL_NOT_YET;
}

TEST(it_takes_a_start_a_goal_and_fewer_controls) {
    Stage stage = stage_from_sketch("[all]\n"
                                    ".@................o.....................\n"
                                    "########################################\n");
    Tuning tuning = tuning_defaults();
    tuning.run.automatic = true;
    World start;
    world_init(&start, &stage);
    start.heroes[0].at.x += 8;
    Solution solution = solve(&(SolverDef){
        &stage, &tuning, &start, .judge = past_30_in_front, .toward = {30, 0, 32, 9},
        .no_steering = true, .forbidden_buttons = BUTTON_DASH | BUTTON_SLIDE, .max_ticks = BUDGET});
    assert_true(solution.found);
    assert_true(solution.end.heroes[0].row == ROW_FRONT && solution.end.things.coins == 0);
    assert_near(solution.script.ticks, (solution.end.heroes[0].at.x - 9.5) * 10, 10);
    for (int i = 0; i < solution.script.count; i++) {
        Input input = solution.script.holds[i].input;
        assert_true(input.tilt == 0 && !(input.buttons & (BUTTON_DASH | BUTTON_SLIDE)));
    }
    solution_free(&solution);
    stage_free(&stage);
}

static bool give_up_when_asked_again(void *asked, const SolverProgress *progress) {
    (void)progress;
    return ++*(int *)asked < 2;
}

TEST(it_can_be_stopped_while_it_builds_the_heuristic) {
    Stage stage = load("gems");
    Tuning tuning = tuning_defaults();
    int asked = 0;
    Solution solution = solve(&(SolverDef){&stage, &tuning, .gems = true,
                                           .report = give_up_when_asked_again, .context = &asked});
    assert_false(solution.found || solution.exhausted);
    assert_int_equal(solution.progress.ticks, 0);
    assert_near(solution.progress.at.x, stage.start.x, 0);
    solution_free(&solution);
    stage_free(&stage);
}

TEST(the_fastest_run_is_a_proof_and_beats_the_first) {
    Stage stage = stage_from_sketch("[level]\nabilities = jump dash\n[middle]\n"
                                    ".@......................................E.\n"
                                    "##################....####################\n");
    Tuning tuning = tuning_defaults();
    SolverDef def = {&stage, &tuning, .max_ticks = 60000};
    Solution first = solve(&def);
    def.fastest = true;
    Solution fastest = solve(&def);
    assert_is_a_proof(&def, &fastest);
    // Running takes 390 ticks. Dashing whenever he can, he covers 8 tiles in 42.
    assert_true(first.script.ticks > 350);
    assert_true(fastest.script.ticks < 270);
    solution_free(&first);
    solution_free(&fastest);
    stage_free(&stage);
}

RUN_TESTS(CASE(the_fastest_run_is_a_proof_and_beats_the_first),
          CASE(it_can_be_stopped_while_it_builds_the_heuristic),
          CASE(the_course_needs_each_of_five_abilities), CASE(it_climbs_wall_jumps_and_attacks),
          CASE(it_uses_springs_crumblers_and_crates),
          CASE(it_uses_belts_wind_ice_blocks_and_false_walls),
          CASE(it_uses_moving_terrain_tilted_platforms_and_machinery), CASE(it_waits_for_rides),
          CASE(it_times_hazards_and_hurries_when_it_must), CASE(it_goes_out_of_its_way),
          CASE(it_does_not_linger_at_the_edge_of_a_long_trigger),
          CASE(on_a_plain_floor_it_only_runs), CASE(of_several_exits_it_heads_for_the_nearest),
          CASE(the_furthest_place_is_at_the_wall_that_stops_him),
          CASE(the_same_level_and_options_give_the_same_run),
          CASE(a_hint_that_ends_in_a_death_is_followed_only_so_far),
          CASE(it_does_not_bounce_off_spikes_in_the_first_half_of_a_hop),
          CASE(shut_in_it_runs_out_of_moves_and_maps_where_it_has_been),
          CASE(it_takes_a_start_a_goal_and_fewer_controls))
