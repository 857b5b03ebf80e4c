#include "rowhopper/sim/boss.h"
#include "thing_trial.h"

// The Borer is at 8.5,1 and he is at 23.5. Each row's line begins at column 30. A 2 is rock, a 3
// is a seam, and a 4 is a seam that lies low.
#define MINE(back, middle, front)                                                                  \
    "[things]\n1 = borer; link = E\n2 = block; broken_by = ram; size = 1,7\n"                      \
    "3 = block; broken_by = crash; size = 1,7\n4 = block; broken_by = crash; size = 3,1\n"         \
    "[all]\n#{200}\n[back]\n.{30}" back "\n.\n[front]\n.{30}" front "\n.\n"                        \
    "[middle]\n.{198}E\n.{8}1.{14}@.{6}" middle "\n.\n"
#define BARE MINE("", "", "")
#define SEAM MINE("", "3", "")

enum { DIVES = 2, HEAD_ON = 4, HEALTH = 6 };

static int boss_of(const Trial *trial) {
    return look_at(trial, "borer", 0).thing;
}

static int strikes(const Trial *trial) {
    return HEALTH - look_at(trial, "borer", 0).health;
}

static Threat first_threat(const Trial *trial) {
    BossShape shape = boss_shape(&trial->stage, &trial->world, boss_of(trial));
    assert_true(shape.threat_count > 0);
    return shape.threats[0];
}

// As after a respawn with that many strikes taken. He has run to 28, which has woken it.
static Trial *fight_from(const char *sketch, int damage) {
    Trial *trial = trial_of(sketch);
    ThingState *things = &trial->world.things;
    things->saved_signals[trial->stage.things[boss_of(trial)].signal] =
        (uint8_t)(damage / DIVES * SIGNAL_MEMORY);
    die_and_respawn(trial);
    trial->world.deaths = 0;
    run_to(trial, 28);
    things->actors[boss_in_fight(&trial->stage, &trial->world) - things->actors].damage =
        (uint8_t)damage;
    return trial;
}

static Trial *at_the_tell(const char *sketch, int damage) {
    Trial *trial = fight_from(sketch, damage);
    play_until(trial, "", EVENT_WARN);
    return trial;
}

TEST(in_each_phase_it_waits_for_his_first_step) {
    for (int damage = 0; damage < HEALTH; damage += DIVES) {
        Trial *trial = fight_from(BARE, damage);
        die_and_respawn(trial);
        assert_false(comes_within(trial, 600, "", EVENT_WARN));
        assert_true(comes_within(trial, 300, "right", EVENT_WARN));
    }
}

TEST(it_takes_his_row_and_eats_only_the_rock_there) {
    static const char *const HOPS[] = {"back", "", "front"};
    EACH_ROW(row) {
        Trial *trial = fight_from(MINE("2", "2", "2"), 0);
        play(trial, "20 %s", HOPS[row]);
        play_until(trial, "", EVENT_WARN);
        assert_int_equal(first_threat(trial).floor.row, row);
        play(trial, "240 %s", row == ROW_MIDDLE ? "back" : HOPS[ROW_FRONT - row]);
        for (int i = 0; i < 3; i++) {
            Look rock = look_at(trial, "block", i);
            assert_int_equal(rock.solid, trial->stage.things[rock.thing].row != row);
        }
        assert_int_equal(trial->world.deaths + strikes(trial), 0);
    }
}

TEST(no_jump_clears_its_charge) {
    for (int wait = 60; wait < 140; wait += 8) {
        Trial *trial = at_the_tell(BARE, 0);
        play(trial, "%d; 120 jump", wait);
        assert_int_equal(trial->world.deaths, 1);
    }
}

TEST(standing_his_ground_hurries_it_and_running_on_delays_it_under_three_seconds) {
    int ticks[2];
    for (int runs = 0; runs < 2; runs++) {
        Trial *trial = at_the_tell(BARE, 0);
        trial->tuning.assist.invincible = true;
        play_until(trial, "", EVENT_SLAM);
        int burrowed = trial->world.tick;
        ticks[runs] = play_until(trial, runs ? "right" : "", EVENT_WARN) - burrowed;
    }
    assert_in_range(ticks[1], ticks[0] + 30, 3 * TICKS_PER_SECOND);
}

TEST(a_seam_withstands_him_and_breaks_only_as_it_hurts_the_borer) {
    Trial *trial = fight_from(SEAM, 0);
    play(trial, "30 right dash; 20 right attack");
    play_until(trial, "", EVENT_WARN);
    assert_true(look_at(trial, "block", 0).solid);
    int struck = play_until(trial, "front", EVENT_DAMAGE);
    assert_int_equal(tick_of(trial, EVENT_BREAK), struck);
    play(trial, "1");
    assert_false(look_at(trial, "block", 0).solid);
    assert_int_equal(strikes(trial), 1);
}

TEST(it_dives_where_he_is_heading) {
    for (int stops = 0; stops < 2; stops++) {
        Trial *trial = fight_from(BARE, DIVES);
        play_until(trial, "right", EVENT_WARN);
        play(trial, "160 %s", stops ? "" : "right");
        assert_int_equal(trial->world.deaths, !stops);
    }
}

TEST(a_charge_rolls_over_a_seam_in_the_floor_but_a_dive_strikes_it) {
    for (int damage = 0; damage <= DIVES; damage += DIVES) {
        Trial *trial = at_the_tell(MINE("", ".4", ""), damage);
        play(trial, "220 front");
        assert_int_equal(strikes(trial), damage + (damage == DIVES));
        assert_int_equal(look_at(trial, "block", 0).solid, damage != DIVES);
    }
}

TEST(head_on_a_seam_shelters_him_and_the_next_row_does_not) {
    Trial *trial = at_the_tell(SEAM, HEAD_ON);
    play(trial, "240");
    assert_int_equal(trial->world.deaths, 0);
    assert_int_equal(strikes(trial), HEAD_ON + 1);

    trial = at_the_tell(BARE, HEAD_ON);
    play(trial, "200");
    assert_int_equal(trial->world.deaths, 1);

    trial = at_the_tell(SEAM, HEAD_ON);
    play(trial, "200 front");
    assert_int_equal(trial->world.deaths, 1);
}

TEST(a_death_at_the_last_strike_leaves_it_beaten_and_the_seam_gone_or_neither) {
    Trial *trial = at_the_tell(SEAM, HEALTH - 1);
    int struck = play_until(trial, "", EVENT_DAMAGE);
    for (int early = 0; early < 4; early++) {
        trial = at_the_tell(SEAM, HEALTH - 1);
        play(trial, "%d", struck - early - trial->world.tick);
        die_and_respawn(trial);
        play(trial, "1");
        bool is_beaten = strikes(trial) == HEALTH;
        assert_int_equal(strikes(trial), early == 0 ? HEALTH : HEAD_ON);
        assert_int_equal(look_at(trial, "block", 0).solid, !is_beaten);
        assert_int_equal(look_at(trial, "exit", 0).visible, is_beaten);
    }
}

TEST(the_last_strike_counts_though_spikes_kill_him_on_that_tick) {
    Trial *trial = at_the_tell(MINE("", "3....^^^", ""), HEALTH - 1);
    World told = trial->world;
    int struck = play_until(trial, "", EVENT_DAMAGE) - told.tick;
    trial->world = told;
    play(trial, "%d", struck - 1);
    trial->hero->at.x = 36.5;
    play(trial, "1");
    assert_int_equal(trial->hero->state, STATE_DEAD);
    assert_int_equal(strikes(trial), HEALTH);
    play(trial, "100; 30 right; 600");
    assert_int_equal(trial->world.deaths, 1);
    assert_false(look_at(trial, "block", 0).solid);
    assert_true(look_at(trial, "exit", 0).visible);
}

TEST(he_can_swipe_his_way_through_the_wreck_to_the_exit) {
    Trial *trial = at_the_tell(SEAM, HEALTH - 1);
    play_until(trial, "", EVENT_DAMAGE);
    for (int i = 0; i < 100 && !trial->world.finished; i++) {
        play(trial, "12 right attack; 12 right");
    }
    assert_true(trial->world.finished);
    assert_int_equal(count_events(trial, EVENT_DAMAGE), 1);
    assert_int_equal(trial->world.deaths, 0);
}

RUN_TESTS(CASE(in_each_phase_it_waits_for_his_first_step),
          CASE(it_takes_his_row_and_eats_only_the_rock_there), CASE(no_jump_clears_its_charge),
          CASE(standing_his_ground_hurries_it_and_running_on_delays_it_under_three_seconds),
          CASE(a_seam_withstands_him_and_breaks_only_as_it_hurts_the_borer),
          CASE(it_dives_where_he_is_heading),
          CASE(a_charge_rolls_over_a_seam_in_the_floor_but_a_dive_strikes_it),
          CASE(head_on_a_seam_shelters_him_and_the_next_row_does_not),
          CASE(a_death_at_the_last_strike_leaves_it_beaten_and_the_seam_gone_or_neither),
          CASE(the_last_strike_counts_though_spikes_kill_him_on_that_tick),
          CASE(he_can_swipe_his_way_through_the_wreck_to_the_exit))
