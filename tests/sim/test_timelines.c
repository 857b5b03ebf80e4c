// Timelines, targets and characters, which together make a boss or a scene.
#include "stage_fixture.h"
#include "thing_trial.h"

#include "rowhopper/sim/direction.h"
#include "rowhopper/solver/solver.h"

TEST(a_signal_starts_the_steps_and_the_end_sends_another) {
    EACH_ROW(row) {
        Trial *trial =
            trial_in(row,
                     "1 = trigger; link = 2\n3 = door\n4 = door\n2 = timeline; link = 4; steps = "
                     "0.5 signal 3; +0.5 shake 1; 1.5 signal 3 off; 1.5 music storm",
                     "2@..1.....3..4");
        assert_false(comes_within(trial, 200, "", EVENT_TOGGLE));
        place(trial, 4.5, 1);
        int start = trial->world.tick + 2;
        assert_int_equal(play_until(trial, "", EVENT_TOGGLE) - start, 60);
        assert_int_equal(play_until(trial, "", EVENT_QUAKE) - start, 120);
        assert_null(world_music(&trial->stage, &trial->world));
        play(trial, "70");
        assert_string_equal(world_music(&trial->stage, &trial->world), "storm");
        assert_true(look_at(trial, "door", 0).solid && look_at(trial, "door", 1).solid);
        play(trial, "60");
        assert_false(look_at(trial, "door", 1).solid);
        die_and_respawn(trial);
        assert_null(world_music(&trial->stage, &trial->world));
    }
}

TEST(a_moved_platform_carries_him_and_a_saw_changes_row) {
    EACH_ROW(row) {
        Trial *trial = trial_in(row,
                                "P = platform\nO = saw\n2 = timeline; steps = 0.5 move P 6,3 in 1; "
                                "0.5 move O 0,2 middle 1; 2 move P home",
                                "..@\n.\n.PPP.{20}O.2");
        play(trial, "200");
        assert_near(trial->hero->at.x, 8.5, 0.02);
        assert_near(trial->hero->at.y, 5, 0.02);
        assert_near(look_at(trial, "saw", 0).depth, ROW_MIDDLE, 1e-9);
        play(trial, "150");
        assert_near(trial->hero->at.x, 2.5, 0.02);
    }
}

TEST(spawning_without_end_keeps_one_of_each_and_stops_with_its_input) {
    Trial *trial = trial_in(ROW_MIDDLE,
                            "w = walker\nO = saw; path = 0,0 0,3; speed = 10\n_ = plate; link = "
                            "2\n2 = timeline; steps = 0 spawn w; 0 spawn O; 0.5 repeat",
                            "2@.._.....w....O");
    play(trial, "30");
    assert_false(look_at(trial, "walker", 0).visible || look_at(trial, "saw", 0).visible);
    place(trial, 4.5, 1);
    play(trial, "6020");
    assert_true(look_at(trial, "walker", 0).visible && look_at(trial, "saw", 0).visible);
    assert_between(x_of(trial, "walker", 0), 9.5, 10.5);
    assert_true(trial->world.things.actor_count <= 4);
    play(trial, "30");
    assert_false(look_at(trial, "saw", 0).visible);
    play(trial, "30 left");
    assert_false(look_at(trial, "walker", 0).visible);
}

static int count_speeches(Trial *trial, int ticks, Input input, const char *words) {
    int count = 0;
    for (Events events; ticks-- > 0;) {
        world_step(&trial->stage, &trial->tuning, trial->physics, &trial->world, &input, &events);
        for (int i = 0; i < events.count; i++) {
            count +=
                events.items[i].kind == EVENT_SPEAK && strcmp(events.items[i].speech, words) == 0;
        }
    }
    return count;
}

TEST(a_character_greets_him_once_and_again_when_asked) {
    EACH_ROW(row) {
        Trial *trial = trial_in(
            row,
            "1 = character; link = 2; text = Hello\n2 = timeline; steps = 1 speak hero Good day",
            "2@....1#");
        assert_int_equal(count_speeches(trial, 100, (Input){0, FULL_TILT}, "Hello"), 1);
        assert_int_equal(count_speeches(trial, 200, (Input){0}, "Good day"), 1);
        assert_int_equal(count_speeches(trial, 200, (Input){BUTTON_ATTACK}, "Hello"), 1);
        die_and_respawn(trial);
        assert_int_equal(count_speeches(trial, 100, (Input){0, FULL_TILT}, "Hello"), 0);
    }
}

// Two phases, each a target and a timeline, with a checkpoint between them and the exit after.
static const char BOSS[] =
    "1 = trigger; link = 2a\n"
    "2 = logic; link = 3\n"
    "a = target; health = 2; link = 4b5C\n"
    "4 = logic; rule = not; link = 2\n"
    "3 = timeline; steps = 0.5 spawn O; 0.5 move a -5,0 in 1; 2 move a home in 1; 3 repeat\n"
    "O = saw; path = 0,0 -16,0; speed = 8\n"
    "b = target; health = 2; weak_to = stomp; link = E\n"
    "5 = timeline; steps = 0 move b 0,1 in 1; 1 move b home in 1; 2 repeat";
static const char ARENA[] = "2345.@.E.C.1.{8}a...b..O";

TEST(a_character_faces_the_way_that_it_is_moved_and_then_him) {
    Trial *trial =
        trial_in(ROW_MIDDLE, "1 = character; text = Hi\n2 = timeline; steps = 0.5 move 1 6,0 in 1",
                 ".@..2....1.{10}");
    play(trial, "120");
    assert_int_equal(look_at(trial, "character", 0).facing, 1);
    play(trial, "120");
    assert_int_equal(look_at(trial, "character", 0).facing, -1);
}

TEST(a_boss_resumes_at_the_phase_of_its_checkpoint) {
    Trial *trial = trial_in(ROW_MIDDLE, BOSS, ARENA);
    tune(trial, "[assist]\ninvincible = yes\n");
    run_to(trial, 12);
    assert_int_equal(count_events(trial, EVENT_CHECKPOINT), 0);
    for (int hit = 0; hit < 2; hit++) {
        assert_int_equal(look_at(trial, "target", 0).health, 2 - hit);
        place(trial, x_of(trial, "target", 0) - 1, 1);
        play(trial, "5 attack; 130");
    }
    assert_int_equal(count_events(trial, EVENT_CHECKPOINT), 1);
    die_and_respawn(trial);
    play(trial, "110");
    assert_false(look_at(trial, "target", 0).visible || look_at(trial, "saw", 0).visible ||
                 look_at(trial, "exit", 0).visible);
    assert_true(look_at(trial, "target", 1).visible &&
                look_at(trial, "target", 1).box.bottom > 1.5);
}

static void assert_solved(Trial *trial) {
    Solution solution = solve(&(SolverDef){&trial->stage, &trial->tuning, .max_ticks = 3000000});
    assert_true(solution.found);
    solution_free(&solution);
}

TEST(the_solver_beats_a_boss_and_works_keys_lifts_and_logic) {
    assert_solved(trial_in(ROW_MIDDLE, BOSS, ARENA));
    assert_solved(
        trial_of("[things]\n1 = switch; link = 2\n2 = logic; link = k\nk = key; link = L\n"
                 "[all]\n.{60}%{9}\n.{60}L\n.{60}L\n.{60}L.....E..\n#{69}\n[back]\n1.2\n#\n[middle]"
                 "\n.{30}@.{19}1\n#\n[front]\n.{10}k\n#\n"));
    Bytes sketch = {0};
    bytes_printf(&sketch,
                 "[things]\n1 = switch; mode = timed; time = 9; link = 2\n2 = logic; rule = delay; "
                 "time = 4; link = P\nP = platform; path = 0,0 0,14\n[all]\n.{45}E\n");
    for (int i = 0; i < 14; i++) {
        bytes_printf(&sketch, ".{43}%%{4}\n");
    }
    bytes_printf(&sketch, ".{43}%%{4}\n#{47}\n[middle]\n2.1.{27}@.{9}PPP\n#\n");
    assert_solved(trial_of(sketch.data));
    free(sketch.data);
}

TEST(a_mistake_in_a_step_is_named) {
#define STEPS(steps)                                                                               \
    findings(SKETCH "[things]\no = coin\nP = platform\n1 = timeline; steps = " steps               \
                    "\n[middle]\n@1.o.P.E\n########")
    assert_contains(STEPS("soon shake"), "step 1: \"soon\" is not a time");
    assert_contains(STEPS("1 shake; 0.5 shake"), "step 2: it comes before the step above it");
    assert_contains(STEPS("1 sgnal o"), "did you mean \"signal\"?");
    assert_contains(STEPS("1 spawn ghost"), "no thing is named \"ghost\"");
    assert_contains(STEPS("1 move o 1,1"), "a coin cannot be moved");
    assert_contains(STEPS("1 move P far"), "does not say where to move");
    assert_contains(STEPS("1 move P 1,1 back"), "a platform cannot change row");
    assert_contains(STEPS("0 spawn o; 0 repeat"), "would repeat with no time between");
    assert_contains(STEPS("1 repeat; 2 shake"), "after the end");
    assert_contains(STEPS("1 signal o twice"), "\"twice\" is left over");
    assert_contains(STEPS("1 speak hero"), "nothing is said");
    assert_string_equal(STEPS("1 Signal o OFF; +1 move P to o in 2; 4 end"), "");
}

TEST(a_character_needs_a_text_or_a_step_and_a_letter_keeps_its_case) {
#define SCENE(steps)                                                                               \
    findings(SKETCH "[things]\nc = character\nC = checkpoint\n1 = timeline; steps = " steps        \
                    "\n[middle]\n@1.C.c.E\n########")
    assert_contains(SCENE("1 move c 1,0"), "the character has nothing to say");
    assert_string_equal(SCENE("1 move c 1,0; 2 speak c Hello"), "");
}

RUN_TESTS(CASE(a_character_needs_a_text_or_a_step_and_a_letter_keeps_its_case),
          CASE(a_signal_starts_the_steps_and_the_end_sends_another),
          CASE(a_moved_platform_carries_him_and_a_saw_changes_row),
          CASE(spawning_without_end_keeps_one_of_each_and_stops_with_its_input),
          CASE(a_character_greets_him_once_and_again_when_asked),
          CASE(a_character_faces_the_way_that_it_is_moved_and_then_him),
          CASE(a_boss_resumes_at_the_phase_of_its_checkpoint),
          CASE(the_solver_beats_a_boss_and_works_keys_lifts_and_logic),
          CASE(a_mistake_in_a_step_is_named))
