#include "rowhopper/sim/boss.h"
#include "support/trial.h"

enum { WITH_CRATES, WITH_SHUFFLE, WITH_FOX };
enum { TELL_TICKS = 84 };
static const double MOUTHS[ROW_COUNT] = {-9.5, -7, -4.5};

// Its feet are at 34.5,1. The floor is still, so that he stays where he is put.
static const char VAN[] = "[things]\n1 = sorter\n[all]\n.\n.\n.\n.\n.\n.\n.\n.\n#{44}\n"
                          "[middle]\n.{12}@.{21}1\n#{44}\n";

static Actor *machine_of(Trial *trial) {
    ThingState *things = &trial->world.things;
    return &things->actors[boss_in_fight(&trial->stage, &trial->world) - things->actors];
}

// The row that has no mark.
static Row spared_row(Trial *trial) {
    BossShape shape = boss_shape(&trial->stage, &trial->world, machine_of(trial)->thing);
    return ROW_COUNT - shape.threats[0].floor.row - shape.threats[1].floor.row;
}

static void put(Trial *trial, double x, Row row) {
    trial->hero->at.x = machine_of(trial)->at.x + x;
    trial->hero->depth = trial->hero->row = trial->hero->hop_to = row;
}

// Wakes it in that phase, and waits until its stamps are up.
static Trial *fight_in(int phase, bool is_invincible) {
    Trial *trial = trial_of(VAN);
    trial->tuning.assist.invincible = is_invincible;
    play(trial, "30 right");
    machine_of(trial)->damage = 3 * phase;
    play_until(trial, "", EVENT_WARN);
    return trial;
}

// Plays until its figure has that part, so these tests go by the cues that a player sees.
static BossPart wait_for(Trial *trial, const char *sprite) {
    for (int ticks = 0;; ticks++) {
        BossFigure figure;
        boss_figure(&trial->stage, &trial->world, machine_of(trial)->thing, &figure);
        for (const BossPart *it = figure.parts; it < figure.parts + figure.count; it++) {
            if (strcmp(it->sprite, sprite) == 0) {
                return *it;
            }
        }
        assert_true(ticks < 8 * TICKS_PER_SECOND);
        play(trial, "1");
    }
}

static void bat(Trial *trial, const char *button) {
    BossPart crate = wait_for(trial, "sorter.swipe");
    put(trial, crate.at.x - machine_of(trial)->at.x - 1.5, (Row)crate.depth);
    play(trial, "6 right %s; 6", button);
}

TEST(it_sleeps_until_he_moves_and_then_stamps_him) {
    Trial *trial = trial_of(VAN);
    play(trial, "1200");
    assert_null(boss_in_fight(&trial->stage, &trial->world));
    trial = fight_in(WITH_CRATES, false);
    int death = play_until(trial, "", EVENT_DIE);
    assert_int_equal(death, tick_of(trial, EVENT_SLAM));
}

TEST(wherever_he_stands_it_aims_at_him_and_spares_a_row_beside_his) {
    for (Row row = ROW_BACK; row <= ROW_FRONT; row++) {
        for (int x = -30; x < MOUTHS[row]; x += 2) {
            Trial *trial = trial_of(VAN);
            play(trial, "30 right; 30");
            put(trial, x, row);
            play_until(trial, "", EVENT_WARN);
            Row spared = spared_row(trial);
            assert_int_equal(abs((int)spared - (int)row), 1);
            play(trial, "%d", TELL_TICKS + 1);
            assert_int_equal(trial->world.deaths, 1);
        }
    }
}

TEST(no_jump_clears_a_stamp_but_a_hop_does) {
    for (int wait = 0; wait < TELL_TICKS; wait += 6) {
        Trial *trial = fight_in(WITH_CRATES, false);
        play(trial, "%d; %d jump", wait + 1, 100 - wait);
        assert_int_equal(trial->world.deaths, 1);
    }
    Trial *trial = fight_in(WITH_CRATES, false);
    bool is_back = spared_row(trial) == ROW_BACK;
    play(trial, "60; 20 %s; 50", is_back ? "back" : "front");
    assert_int_equal(trial->world.deaths, 0);
}

TEST(a_crate_that_is_left_alone_is_sorted_and_another_follows) {
    Trial *trial = fight_in(WITH_CRATES, true);
    wait_for(trial, "sorter.tick");
    wait_for(trial, "sorter.swipe");
    assert_int_equal(machine_of(trial)->damage, 0);
}

TEST(a_swipe_or_a_dash_sends_a_crate_down_the_wrong_chute) {
    Trial *trial = fight_in(WITH_CRATES, true);
    for (int strike = 1; strike <= 2; strike++) {
        bat(trial, strike == 1 ? "attack" : "dash");
        play_until(trial, "", EVENT_DAMAGE);
        assert_int_equal(machine_of(trial)->damage, strike);
    }
}

TEST(in_the_second_phase_its_chutes_follow_the_first_swipe_but_not_the_second) {
    Trial *trial = fight_in(WITH_SHUFFLE, true);
    bat(trial, "attack");
    wait_for(trial, "sorter.tick");
    for (int strike = 4; strike <= 6; strike++) {
        bat(trial, "attack");
        bat(trial, "attack");
        play_until(trial, "", EVENT_DAMAGE);
        assert_int_equal(machine_of(trial)->damage, strike);
    }
}

TEST(in_the_last_phase_he_jams_any_chute_but_his_own) {
    for (Row row = ROW_BACK; row <= ROW_FRONT; row++) {
        Trial *trial = fight_in(WITH_FOX, true);
        wait_for(trial, "sorter.way_in");
        put(trial, MOUTHS[row], row);
        play(trial, "2");
        assert_int_equal(machine_of(trial)->damage, row == ROW_MIDDLE ? 6 : 7);
        play(trial, "80");
        wait_for(trial, "sorter.label");
        assert_true(trial->hero->at.x - machine_of(trial)->at.x < -24);
    }
}

TEST(its_chutes_stay_shut_to_one_who_holds_out_against_the_gale) {
    Trial *trial = fight_in(WITH_FOX, true);
    wait_for(trial, "sorter.way_in");
    for (int tick = 0; tick < 600; tick++) {
        put(trial, MOUTHS[ROW_FRONT], ROW_FRONT);
        play(trial, "1");
    }
    assert_int_equal(machine_of(trial)->damage, 7);
}

RUN_TESTS(CASE(it_sleeps_until_he_moves_and_then_stamps_him),
          CASE(wherever_he_stands_it_aims_at_him_and_spares_a_row_beside_his),
          CASE(no_jump_clears_a_stamp_but_a_hop_does),
          CASE(a_crate_that_is_left_alone_is_sorted_and_another_follows),
          CASE(a_swipe_or_a_dash_sends_a_crate_down_the_wrong_chute),
          CASE(in_the_second_phase_its_chutes_follow_the_first_swipe_but_not_the_second),
          CASE(in_the_last_phase_he_jams_any_chute_but_his_own),
          CASE(its_chutes_stay_shut_to_one_who_holds_out_against_the_gale))
