// Senders, logic and receivers.
#include "stage_fixture.h"
#include "thing_trial.h"

#include "rowhopper/sim/direction.h"

static bool is_open(const Trial *trial, int door) {
    return !look_at(trial, "door", door).solid;
}

TEST(one_switch_opens_doors_in_every_row_for_good) {
    EACH_ROW(row) {
        Bytes sketch = {0};
        bytes_printf(&sketch,
                     "[things]\n1 = switch; link = D\n[all]\n.{9}D\n#{20}\n[%s]\n.@.1\n#\n",
                     ROW_NAMES[row]);
        Trial *trial = trial_of(sketch.data);
        free(sketch.data);
        assert_false(is_open(trial, 0) || is_open(trial, 1) || is_open(trial, 2));
        play_until(trial, "right", EVENT_SIGNAL);
        play(trial, "60 right; 600");
        assert_true(is_open(trial, 0) && is_open(trial, 1) && is_open(trial, 2));
        assert_int_equal(count_events(trial, EVENT_SIGNAL), 1);
    }
}

TEST(a_toggle_flips_once_for_each_visit_and_a_timed_switch_runs_out) {
    EACH_ROW(row) {
        Trial *trial = trial_in(row, "1 = switch; mode = toggle; link = D", ".@..1.{15}D");
        place(trial, 4.5, 1);
        play(trial, "200");
        assert_true(is_open(trial, 0));
        play(trial, "30 right; 40; 50 left");
        assert_false(is_open(trial, 0));

        trial = trial_in(row, "1 = switch; mode = timed; time = 2; link = D", ".@..1.{15}D");
        run_to(trial, 6);
        play(trial, "220");
        assert_true(is_open(trial, 0) && look_at(trial, "switch", 0).time_left > 0);
        play(trial, "30");
        assert_false(is_open(trial, 0));
    }
}

TEST(a_plate_is_held_by_the_hero_a_crate_or_an_enemy) {
    EACH_ROW(row) {
        Trial *trial = trial_in(row, "_ = plate; link = D", ".@.B.._#.{9}D");
        play(trial, "10");
        assert_false(is_open(trial, 0));
        play(trial, "200 right; 100 left");
        assert_true(is_open(trial, 0));

        trial = trial_in(row, "_ = plate; link = D", ".@.._.{9}D");
        run_to(trial, 4.5);
        assert_true(is_open(trial, 0));
        run_to(trial, 7);
        assert_false(is_open(trial, 0));

        trial = trial_in(row, "_ = plate; link = D", ".@.#._.w#.{9}D");
        play_until(trial, "", EVENT_TOGGLE);
    }
}

TEST(a_trigger_stays_on_or_follows_him) {
    EACH_ROW(row) {
        Trial *trial =
            trial_in(row, "1 = trigger; link = D\n2 = trigger; once = no; link = 3\n3 = door",
                     ".@..11..22.....D.3");
        run_to(trial, 9);
        assert_true(is_open(trial, 0) && is_open(trial, 1) &&
                    !look_at(trial, "trigger", 0).visible);
        run_to(trial, 12);
        assert_true(is_open(trial, 0) && !is_open(trial, 1));
    }
}

TEST(a_lock_needs_every_key_and_a_key_follows_him_until_then) {
    EACH_ROW(row) {
        Trial *trial = trial_in(row, "", "k.@.k.....L...E");
        assert_false(comes_within(trial, 200, "right", EVENT_UNLOCK));
        assert_between(x_of(trial, "key", 1), 8, 9.5);
        run_to(trial, 0.6);
        assert_true(comes_within(trial, 300, "right", EVENT_FINISH));
        assert_int_equal(count_events(trial, EVENT_KEY), 2);
        assert_false(look_at(trial, "key", 0).visible || look_at(trial, "key", 1).visible);
    }
}

TEST(a_death_puts_signals_back_as_they_were_at_the_checkpoint) {
    Trial *trial = trial_in(ROW_MIDDLE, "1 = switch; link = D\n2 = switch; link = 3\n3 = door",
                            ".@.1.k..C..2..k.....D.3.L");
    run_to(trial, 16);
    assert_true(is_open(trial, 0) && is_open(trial, 1));
    die_and_respawn(trial);
    play(trial, "120");
    assert_true(is_open(trial, 0) && !is_open(trial, 1));
    assert_string_equal(pose_of(trial, "key", 0), "held");
    assert_near(x_of(trial, "key", 1), 14.5, 0);
    assert_true(comes_within(trial, 300, "right", EVENT_UNLOCK));
}

TEST(a_group_is_on_once_its_enemies_are_beaten_and_a_checkpoint_keeps_that) {
    EACH_ROW(row) {
        Trial *trial = trial_in(row, "w = walker; speed = 0\n1 = group; size = 9,4; link = D",
                                ".@.w.1.w....C..D....w");
        play(trial, "10 attack; 30");
        place(trial, 2.3, 1);
        play(trial, "10 attack; 30");
        assert_false(is_open(trial, 0));
        place(trial, 6.3, 1);
        play(trial, "10 attack; 30");
        assert_true(is_open(trial, 0));
        play_until(trial, "right", EVENT_CHECKPOINT);
        die_and_respawn(trial);
        play(trial, "5");
        assert_true(is_open(trial, 0) && !look_at(trial, "walker", 0).visible &&
                    look_at(trial, "walker", 2).visible);
    }
}

#define TWO_SWITCHES(rule) "1 = switch; mode = toggle; link = 3\n3 = logic; link = D; rule = " rule

static void flip(Trial *trial, double x) {
    place(trial, x, 1);
    play(trial, "1");
    place(trial, 1.5, 1);
    play(trial, "30");
}

TEST(all_any_not_and_count_follow_their_inputs) {
    // The door, before any flip and after flipping the first switch, the second, and the first.
    const struct {
        const char *things, *open;
    } cases[] = {{TWO_SWITCHES("all"), "0010"},
                 {TWO_SWITCHES("any"), "0111"},
                 {TWO_SWITCHES("not"), "1000"},
                 {TWO_SWITCHES("count; count = 2"), "0011"}};
    for (int i = 0; i < 4; i++) {
        Trial *trial = trial_in(i % ROW_COUNT, cases[i].things, ".@...1...1..3..D");
        for (int flips = 0; flips < 4; flips++) {
            flip(trial, flips == 0 ? 1.5 : flips == 2 ? 9.5 : 5.5);
            assert_int_equal(is_open(trial, 0), cases[i].open[flips] == '1');
        }
    }
}

TEST(a_chain_settles_in_one_tick_and_a_delay_waits) {
    Trial *trial = trial_in(
        ROW_MIDDLE,
        "1 = switch; link = 2\n2 = logic; rule = not; link = 3\n3 = logic; rule = not; link = D",
        "3.2.@.1....D");
    play(trial, "10");
    assert_false(is_open(trial, 0));
    int pressed = play_until(trial, "right", EVENT_SIGNAL);
    assert_true(trial->frames[pressed].events >> EVENT_TOGGLE & 1);

    trial =
        trial_in(ROW_MIDDLE, "1 = switch; link = 2\n2 = logic; rule = delay; time = 1.5; link = D",
                 "2.@.1.{50}D");
    pressed = play_until(trial, "right", EVENT_SIGNAL);
    assert_int_equal(play_until(trial, "", EVENT_TOGGLE) - pressed, 180);
}

TEST(a_loop_needs_a_delay_and_then_makes_a_clock) {
    assert_contains(
        findings(
            SKETCH
            "[things]\n1 = logic; rule = not; link = 2\n2 = logic; link = 1\n[middle]\n@12E\n####"),
        "error: middle, cell 1,0: the links of this logic lead back to it");
    Trial *trial =
        trial_in(ROW_MIDDLE, "1 = logic; rule = not; link = 2\n2 = logic; rule = delay; link = 1D",
                 "@12...D");
    play(trial, "1210");
    assert_int_equal(count_events(trial, EVENT_TOGGLE), 10);
}

TEST(a_lift_travels_while_its_switch_is_on_and_comes_back) {
    EACH_ROW(row) {
        Trial *trial = trial_in(row,
                                "1 = switch; mode = timed; time = 3; link = P\nP = platform; path "
                                "= 0,0 0,6; ease = yes",
                                ".@.1..PPP");
        play(trial, "100");
        assert_near(look_at(trial, "platform", 0).box.top, 2, 1e-9);
        flip(trial, 3.5);
        assert_between(look_at(trial, "platform", 0).box.top, 2.1, 2.7);
        place(trial, 7.5, 3.5);
        play(trial, "200");
        assert_near(trial->hero->at.y, 8, 0.02);
        play(trial, "400");
        assert_near(trial->hero->at.y, 2, 0.02);
    }
}

TEST(a_saw_runs_round_its_ellipse_only_while_it_is_on) {
    Trial *trial = trial_in(
        ROW_BACK, "1 = switch; mode = toggle; link = O\nO = saw; path = ellipse 8,4; speed = 6",
        ".{20}O\n.\n.\n.\n.\n.@.1");
    flip(trial, 3.5);
    for (int i = 0; i < 40; i++) {
        play(trial, "11");
        Vec off = vec_sub(box_centre(look_at(trial, "saw", 0).box), vec(20.5, 4.5));
        assert_near(vec_length(vec(off.x / 4, off.y / 2)), 1, 0.01);
    }
    flip(trial, 3.5);
    double x = x_of(trial, "saw", 0);
    play(trial, "50");
    assert_true(x != 20.5 && x_of(trial, "saw", 0) == x);
}

TEST(any_other_receiver_appears_or_vanishes) {
    EACH_ROW(row) {
        Trial *trial = trial_in(row, "1 = switch; link = EoP2\n2 = hurdle; shown = while_off",
                                ".{14}PPP\n.\n1.@..o.E..2");
        assert_false(comes_within(trial, 55, "right", EVENT_FINISH) ||
                     count_events(trial, EVENT_COIN));
        assert_true(look_at(trial, "hurdle", 0).visible && !look_at(trial, "platform", 0).solid);
        run_to(trial, 0.6);
        play(trial, "2");
        assert_true(!look_at(trial, "hurdle", 0).visible && look_at(trial, "platform", 0).solid);
        assert_true(comes_within(trial, 200, "right", EVENT_FINISH) &&
                    count_events(trial, EVENT_COIN));
    }
}

TEST(he_can_start_facing_left_and_the_world_says_which_exit_he_took) {
    Trial *trial =
        trial_in(ROW_FRONT, "@ = start; facing = left\n1 = exit; level = attic", "1..@..E");
    assert_int_equal(trial->hero->facing, -1);
    die_and_respawn(trial);
    assert_int_equal(trial->hero->facing, -1);
    play_until(trial, "left", EVENT_FINISH);
    assert_string_equal(thing_text(&trial->stage.things[trial->world.exit], "level"), "attic");
}

TEST(the_smallest_camera_zone_decides_and_a_scrolling_one_leaves_him_behind) {
    EACH_ROW(row) {
        Trial *trial = trial_in(
            row, "1 = camera; size = 20,9; zoom = 1.25\n2 = camera; size = 4,5; shot = lock_y",
            ".@.{12}1.2");
        assert_false(world_camera_hint(&trial->stage, &trial->world).has_bounds);
        run_to(trial, 6);
        CameraHint hint = world_camera_hint(&trial->stage, &trial->world);
        assert_true(hint.has_bounds && hint.bounds.left == 4.5 && hint.zoom == 1.25);
        run_to(trial, 16);
        hint = world_camera_hint(&trial->stage, &trial->world);
        assert_true(hint.locks_y && !hint.locks_x && hint.centre.y == 3.5 && hint.zoom == 1);

        trial =
            trial_in(row, "1 = camera; size = 60,9; shot = scroll_right; speed = 8", ".@.{28}1");
        assert_false(comes_within(trial, 600, "", EVENT_DIE));
        play(trial, "20 right");
        assert_true(world_camera_hint(&trial->stage, &trial->world).locks_x);
        assert_false(comes_within(trial, 300, "", EVENT_DIE));
        assert_true(comes_within(trial, 100, "", EVENT_DIE));
    }
}

TEST(check_explains_links_that_do_nothing) {
#define LINKED(things, line) findings(SKETCH "[things]\n" things "\n[middle]\n" line "\n#########")
    assert_contains(LINKED("", "@._.....E"), "the plate links to nothing");
    assert_contains(LINKED("", "@..L....E"), "nothing opens the lock");
    assert_contains(LINKED("1 = logic; link = D", "@.1.D...E"), "the logic has no input");
    assert_contains(LINKED("1 = group; link = D", "@.1.D...E"), "has no enemy in it");
    assert_contains(LINKED("o = coin; shown = while_on", "@.o.....E"), "nothing links to it");
    assert_contains(LINKED("1 = switch; link = 9", "@.1.....E"),
                    "there is no \"9\" for it to link to");
    assert_contains(findings(MAP(TILES("") ROW(FLOOR, START EXIT
                                               "<object id='3' type='key' x='40' y='40'>" PROPERTY(
                                                   "link7", "99") "</object>"))),
                    "link7 points at object 99, which does not exist");
    assert_string_equal(LINKED("", "@.k..L..E"), "");
}

TEST(links_count_in_a_levels_hash) {
    uint64_t hash =
        built(SKETCH "[things]\n1 = switch; link = 2\n2 = door\n[middle]\n@1.2.D.E\n########")
            ->hash;
    assert_int_not_equal(
        built(SKETCH "[things]\n1 = switch; link = D\n2 = door\n[middle]\n@1.2.D.E\n########")
            ->hash,
        hash);
}

RUN_TESTS(CASE(one_switch_opens_doors_in_every_row_for_good),
          CASE(a_toggle_flips_once_for_each_visit_and_a_timed_switch_runs_out),
          CASE(a_plate_is_held_by_the_hero_a_crate_or_an_enemy),
          CASE(a_trigger_stays_on_or_follows_him),
          CASE(a_lock_needs_every_key_and_a_key_follows_him_until_then),
          CASE(a_death_puts_signals_back_as_they_were_at_the_checkpoint),
          CASE(a_group_is_on_once_its_enemies_are_beaten_and_a_checkpoint_keeps_that),
          CASE(all_any_not_and_count_follow_their_inputs),
          CASE(a_chain_settles_in_one_tick_and_a_delay_waits),
          CASE(a_loop_needs_a_delay_and_then_makes_a_clock),
          CASE(a_lift_travels_while_its_switch_is_on_and_comes_back),
          CASE(a_saw_runs_round_its_ellipse_only_while_it_is_on),
          CASE(any_other_receiver_appears_or_vanishes),
          CASE(he_can_start_facing_left_and_the_world_says_which_exit_he_took),
          CASE(the_smallest_camera_zone_decides_and_a_scrolling_one_leaves_him_behind),
          CASE(check_explains_links_that_do_nothing), CASE(links_count_in_a_levels_hash))
