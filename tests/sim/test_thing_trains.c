// Trains, their track, and what sweeps down it.
#include "stage_fixture.h"
#include "thing_trial.h"

#include "rowhopper/base/memory.h"
#include "rowhopper/sim/direction.h"

#include <stdio.h>

// A flat train 60 long in each row, from x = 100. Their floors are at y = 4, and he is at 130.5.
static Trial *three_trains(const char *back, const char *middle, const char *front) {
    char sketch[800];
    snprintf(sketch, sizeof sketch,
             "[things]\n1 = train; size = 60,3; %s\n2 = train; size = 60,3; %s\n"
             "3 = train; size = 60,3; %s\nt = track\n[all]\nt\n.{400}\n.\n"
             "[back]\n.{100}1\n.\n.{100}#{60}\n.\n.\n.\n"
             "[middle]\n.{100}2\n.{130}@\n.{100}#{60}\n.\n.\n.\n"
             "[front]\n.{100}3\n.\n.{100}#{60}\n.\n.\n.\n",
             back, middle, front);
    return trial_of(sketch);
}

#define IN_PLACE "gain = 0"

static Vec offset_of(const Trial *trial, Row row) {
    for (int i = 0; i < trial->stage.moving_terrain_count; i++) {
        const Thing *train = &trial->stage.things[trial->stage.moving_terrains[i]];
        if (train->row == row) {
            Box box = thing_look(&trial->stage, &trial->world, trial->stage.moving_terrains[i]).box;
            return vec(box_centre(box).x - train->at.x, box.bottom - train->at.y);
        }
    }
    fail_msg("the row has no train");
    return vec(0, 0);
}

static double x_aboard(const Trial *trial) {
    return trial->hero->at.x - offset_of(trial, trial->hero->row).x;
}

TEST(a_train_draws_ahead_keeps_pace_and_falls_back_without_a_jolt) {
    Trial *trial =
        three_trains(IN_PLACE, "gain = 20; speed = 5; pause = 2", "gain = -3; speed = 9");
    double last = 0, speed = 0, fastest = 0, hindmost = 0;
    for (int tick = 1; tick <= 14 * TICKS_PER_SECOND; tick++) {
        play(trial, "1");
        double now = offset_of(trial, ROW_MIDDLE).x, next_speed = (now - last) * TICKS_PER_SECOND;
        assert_near(next_speed, speed, 5.01 * TICK_SECONDS);
        if (tick >= 5 * TICKS_PER_SECOND && tick <= 7 * TICKS_PER_SECOND) {
            assert_near(now, 20, 1e-9);
        }
        speed = next_speed;
        last = now;
        fastest = greater(fastest, speed);
        hindmost = lesser(hindmost, offset_of(trial, ROW_FRONT).x);
    }
    assert_near(fastest, 5, 1e-9);
    assert_near(last, 0, 1e-9);
    assert_near(hindmost, -3, 1e-9);
    assert_near(offset_of(trial, ROW_BACK).x, 0, 0);
}

TEST(standing_on_one_for_ten_minutes_he_does_not_drift) {
    static const char *const MOTIONS[] = {"gain = 37; speed = 11; pause = 0; phase = 0.3",
                                          "gain = -23; rise = 9; speed = 30; ease_time = 0.1"};
    for (int i = 0; i < COUNT_OF(MOTIONS); i++) {
        Trial *trial = three_trains(IN_PLACE, MOTIONS[i], IN_PLACE);
        play(trial, "10");
        double start = x_aboard(trial);
        play(trial, "%d", 600 * TICKS_PER_SECOND);
        assert_near(x_aboard(trial), start, 1e-6);
        assert_near(trial->hero->at.y - offset_of(trial, ROW_MIDDLE).y, 4, 0.01);
        assert_int_equal(count_events(trial, EVENT_DIE) + count_events(trial, EVENT_LAND), 0);
    }
}

#define AHEAD "gain = 200; speed = 6; ease_time = 0.1"
#define BEHIND "gain = -90; speed = 4; ease_time = 0.1"

TEST(a_hop_along_the_floor_keeps_his_own_pace_on_the_new_train) {
    static const char *const PACES[] = {"", "right", "left"};
    for (int i = 0; i < COUNT_OF(PACES); i++) {
        Trial *trial = three_trains(BEHIND, AHEAD, IN_PLACE);
        play(trial, "30; 40 %s", PACES[i]);
        double own = trial->hero->velocity.x;
        play(trial, "20 %s back", PACES[i]);
        assert_int_equal(trial->hero->row, ROW_BACK);
        double from = x_aboard(trial);
        play(trial, "30 %s", PACES[i]);
        assert_near(x_aboard(trial) - from, own * 30 * TICK_SECONDS, 1e-6);
    }
}

TEST(a_hop_in_the_air_keeps_the_speed_of_the_train_that_he_left_until_he_lands) {
    Trial *trial = three_trains(BEHIND, AHEAD, IN_PLACE);
    play(trial, "30; 10 jump");
    double from = trial->hero->at.x;
    play(trial, "40 jump back");
    assert_int_equal(trial->hero->row, ROW_BACK);
    assert_near(trial->hero->at.x - from, 6 * 40 * TICK_SECONDS, 1e-6);
    play_until(trial, "", EVENT_LAND);
    play(trial, "2");
    from = x_aboard(trial);
    play(trial, "60");
    assert_near(x_aboard(trial), from, 1e-6);
}

TEST(a_spring_gives_him_the_speed_of_the_train_that_it_is_on) {
    Trial *trial = trial_of(
        "[things]\n1 = train; size = 30,3; " AHEAD "\n2 = train; size = 30,3; " BEHIND
        "\nJ = spring; size = 20,0.5\n[all]\n.{300}\n[back]\n.{100}2\n.{115}J\n.{100}#{30}\n.\n"
        "[middle]\n.{100}1\n.{110}@\n.{100}#{30}\n.\n");
    play(trial, "30; 10 jump");
    play_until(trial, "back", EVENT_LAUNCH);
    double from = x_aboard(trial);
    play(trial, "60");
    assert_near(x_aboard(trial), from, 1e-6);
}

TEST(a_wall_run_on_an_overtaking_train_has_its_speed_as_well_as_his) {
    Trial *trial = trial_of("[things]\n1 = train; size = 80,9; " AHEAD "\n[back]\n1\n"
                            "#{80}\n#{80}\n#{80}\n#{80}\n#{80}\n#{80}\n#{80}\n#{80}\n"
                            "[middle]\n.{20}@\n#{300}\n");
    play(trial, "40 right; 30 right jump grab");
    assert_int_equal(trial->hero->state, STATE_WALL_RUN);
    double from = trial->hero->at.x;
    play(trial, "120 right grab");
    assert_near(trial->hero->at.x - from, 12 + 6, 0.01);
}

TEST(an_uncoupled_wagon_drifts_back_and_a_death_couples_it_again) {
    Trial *trial = trial_of("[things]\n1 = train; size = 8,3; gain = -10\n2 = switch; link = 1\n"
                            "[back]\n.{20}1\n.{22}o\n.{20}#{8}\n[middle]\n.@..2\n#{60}\n");
    play(trial, "240");
    assert_near(offset_of(trial, ROW_BACK).x, 0, 0);
    run_to(trial, 6);
    play(trial, "480");
    assert_near(offset_of(trial, ROW_BACK).x, -10, 1e-9);
    assert_near(x_of(trial, "coin", 0), 12.5, 1e-9);
    die_and_respawn(trial);
    assert_near(offset_of(trial, ROW_BACK).x, 0, 0);
}

// The express is from x = 0 to 20, with a crate on it, and he starts at 10.5 on fixed ground.
static Trial *express_beside(void) {
    return trial_of("[things]\n1 = train; size = 20,3; gain = 300; speed = 20; passes = yes\n"
                    "[back]\n1\n.....B\n#{20}\n[middle]\n.{10}@\n#{400}\n");
}

TEST(an_express_waits_until_he_is_well_ahead_then_passes_him_again_and_again_from_out_of_sight) {
    Trial *trial = express_beside();
    run_to(trial, 45);
    assert_near(offset_of(trial, ROW_BACK).x, 0, 0);
    run_to(trial, 120);
    int comings = 0;
    double last = offset_of(trial, ROW_BACK).x;
    for (int tick = 0; tick < 20 * TICKS_PER_SECOND; tick++) {
        play(trial, "1");
        double tail = offset_of(trial, ROW_BACK).x;
        if (tail < last) {
            assert_true(last > trial->hero->at.x + 31 && tail + 20 < trial->hero->at.x - 29);
            assert_near(x_of(trial, "crate", 0) - tail, 5.5, 0.01);
            comings++;
        }
        last = tail;
    }
    assert_in_range(comings, 4, 5);
    assert_near(x_of(trial, "crate", 0) - last, 5.5, 0.2);
}

TEST(an_express_that_he_boards_takes_him_to_the_end_of_its_run) {
    Trial *trial = express_beside();
    play(trial, "20 back; %d", 20 * TICKS_PER_SECOND);
    assert_near(trial->hero->at.x, 310.5, 1e-6);
    assert_true(trial->hero->grounded);
}

TEST(he_dies_at_the_rails_which_rise_with_their_train) {
    Trial *level = three_trains(IN_PLACE, IN_PLACE, IN_PLACE);
    Trial *risen = three_trains(IN_PLACE, "gain = 0; rise = 30; speed = 20; pause = 9", IN_PLACE);
    play(level, "360");
    play(risen, "360");
    play_until(level, "right", EVENT_DIE);
    play_until(risen, "right", EVENT_DIE);
    assert_near(level->hero->at.y, 1.8, 0.4);
    assert_near(risen->hero->at.y, 31.8, 0.4);
}

TEST(the_country_goes_by_as_fast_as_the_track_once_that_runs) {
    Trial *bare = trial_of(FLAT);
    assert_near(world_country(&bare->stage, &bare->world).speed, 0, 0);
    Trial *trial = trial_in(
        ROW_MIDDLE, "t = track; speed = 24; ease_time = 3\n1 = trigger; link = t", "t@...1");
    assert_near(world_country(&trial->stage, &trial->world).speed, 0, 0);
    run_to(trial, 8);
    Country country = world_country(&trial->stage, &trial->world);
    assert_near(country.speed, 24, 0);
    assert_near(country.acceleration, 8, 0);
}

// Its box is a tile above the floor.
static Trial *under_gantry(Row row, const char *properties) {
    char things[200];
    snprintf(things, sizeof things, "1 = sweeper; size = 1,1; %s", properties);
    return trial_in(row, things, ".{30}1\n.{25}@");
}

TEST(a_sweeper_comes_its_tell_after_its_signal_and_hits_only_what_stands_in_its_row) {
    EACH_ROW(row) {
        Trial *standing = under_gantry(row, "tell = 2; phase = 0.5");
        int signal = play_until(standing, "", EVENT_WARN);
        assert_in_range(signal, 240, 242);
        assert_in_range(play_until(standing, "", EVENT_DIE) - signal, 236, 241);

        Trial *sliding = under_gantry(row, "");
        play(sliding, "160; 200 slide");
        assert_int_equal(count_events(sliding, EVENT_NEAR_MISS), 1);
        assert_int_equal(count_events(sliding, EVENT_DIE), 0);
        Trial *aside = under_gantry(row, "");
        assert_false(comes_within(aside, 1000, row == ROW_BACK ? "front" : "back", EVENT_DIE));
        assert_int_equal(count_events(aside, EVENT_WARN), 3);
    }
}

TEST(even_at_a_run_he_has_most_of_a_second_from_the_shortest_signal) {
    Trial *trial = under_gantry(ROW_MIDDLE, "tell = 1.2; speed = 10; period = 9; phase = 0.95");
    int signal = play_until(trial, "right", EVENT_WARN);
    assert_true(play_until(trial, "right", EVENT_DIE) - signal > 100);
    trial = under_gantry(ROW_MIDDLE, "tell = 1.2; speed = 40; phase = 0.9");
    signal = play_until(trial, "right", EVENT_WARN);
    assert_true(play_until(trial, "right", EVENT_DIE) - signal > 100);
}

TEST(a_sweeper_leaves_him_alone_beyond_its_range_and_a_linked_one_until_its_signal) {
    Trial *trial = under_gantry(ROW_MIDDLE, "range = 3");
    assert_false(comes_within(trial, 1000, "", EVENT_WARN));
    trial = trial_in(ROW_MIDDLE, "1 = sweeper\n2 = switch; link = 1", ".@..2.....1");
    assert_false(comes_within(trial, 1000, "", EVENT_WARN));
    assert_true(comes_within(trial, 60, "right", EVENT_WARN));
    assert_true(comes_within(trial, 240, "", EVENT_DIE));
}

TEST(one_that_clears_knocks_away_blocks_and_enemies) {
    for (int clears = 0; clears <= 1; clears++) {
        char sketch[300];
        snprintf(sketch, sizeof sketch,
                 "[things]\n1 = sweeper; clears = %s\n2 = block; broken_by = ram\n"
                 "[all]\n#{60}\n[back]\n..1..2....w\n.\n[middle]\n.@\n.\n",
                 clears ? "yes" : "no");
        Trial *trial = trial_of(sketch);
        play(trial, "300");
        assert_int_equal(count_events(trial, EVENT_BREAK), clears);
        assert_int_equal(count_events(trial, EVENT_DEFEAT), clears);
    }
}

TEST(check_names_what_has_no_effect) {
    static const char *const CASES[][2] = {
        {"1 = train; size = 2,2; passes = yes", "give it a gain of 30 or more"},
        {"1 = train; size = 2,2; passes = yes; gain = 50; pause = 3", "pause and phase do nothing"},
        {"1 = track; ease_time = 2", "link a signal to it"},
        {"1 = sweeper; period = 2; size = 30,2", "lengthen its period"},
        {"1 = track\n2 = track", "is the second in its row"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        char sketch[300];
        snprintf(sketch, sizeof sketch, SKETCH "[things]\n%s\n[middle]\n.@.E..1.%c\n##########\n",
                 CASES[i][0], strstr(CASES[i][0], "\n2") ? '2' : '.');
        assert_non_null(strstr(findings(sketch), CASES[i][1]));
    }
}

TEST(check_tries_a_start_on_a_train_wherever_that_has_got_to) {
    const char *safe = SKETCH
        "[things]\n1 = train; size = 8,3; gain = 40; speed = 20\n"
        "[middle]\n1...................................................\n.@....E\n########\n.\n";
    assert_string_equal(findings(safe), "");
}

RUN_TESTS(
    CASE(a_spring_gives_him_the_speed_of_the_train_that_it_is_on),
    CASE(check_tries_a_start_on_a_train_wherever_that_has_got_to),
    CASE(a_train_draws_ahead_keeps_pace_and_falls_back_without_a_jolt),
    CASE(standing_on_one_for_ten_minutes_he_does_not_drift),
    CASE(a_hop_along_the_floor_keeps_his_own_pace_on_the_new_train),
    CASE(a_hop_in_the_air_keeps_the_speed_of_the_train_that_he_left_until_he_lands),
    CASE(a_wall_run_on_an_overtaking_train_has_its_speed_as_well_as_his),
    CASE(an_uncoupled_wagon_drifts_back_and_a_death_couples_it_again),
    CASE(an_express_waits_until_he_is_well_ahead_then_passes_him_again_and_again_from_out_of_sight),
    CASE(an_express_that_he_boards_takes_him_to_the_end_of_its_run),
    CASE(he_dies_at_the_rails_which_rise_with_their_train),
    CASE(the_country_goes_by_as_fast_as_the_track_once_that_runs),
    CASE(a_sweeper_comes_its_tell_after_its_signal_and_hits_only_what_stands_in_its_row),
    CASE(even_at_a_run_he_has_most_of_a_second_from_the_shortest_signal),
    CASE(a_sweeper_leaves_him_alone_beyond_its_range_and_a_linked_one_until_its_signal),
    CASE(one_that_clears_knocks_away_blocks_and_enemies), CASE(check_names_what_has_no_effect))
