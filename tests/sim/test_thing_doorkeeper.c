#include "rowhopper/sim/boss.h"
#include "rowhopper/sim/look.h"
#include "support/trial.h"

// Its feet are at 30.5,1. The saw, if any, hangs on its brow in the middle row.
#define COURT(saw)                                                                                 \
    "[things]\n1 = doorkeeper\n[all]\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n#{44}\n"           \
    "[middle]\n.\n.\n.{30}" saw "\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.{8}@.{21}1\n#{44}\n"

static int boss_of(const Trial *trial) {
    int thing = 0;
    while (!trial->stage.things[thing].kind->boss) {
        thing++;
    }
    return thing;
}

static int health_of(const Trial *trial) {
    return thing_look(&trial->stage, &trial->world, boss_of(trial)).health;
}

// Wakes it with that many strikes taken, and waits until its paws are up.
static Trial *fight_from(const char *sketch, int damage) {
    Trial *trial = trial_of(sketch);
    play(trial, "30 right");
    ThingState *things = &trial->world.things;
    things->actors[boss_in_fight(&trial->stage, &trial->world) - things->actors].damage = damage;
    play_until(trial, "", EVENT_WARN);
    return trial;
}

// The first blow at the middle row spares the front one.
static Trial *after_a_miss(const char *sketch, int damage) {
    Trial *trial = fight_from(sketch, damage);
    play(trial, "20 front");
    play_until(trial, "", EVENT_SLAM);
    play(trial, "76");
    assert_int_equal(trial->world.deaths, 0);
    return trial;
}

TEST(it_sleeps_until_he_moves_and_then_strikes_his_row) {
    Trial *trial = trial_of(COURT("."));
    play(trial, "1200");
    assert_null(boss_in_fight(&trial->stage, &trial->world));
    trial = fight_from(COURT("."), 0);
    int death = play_until(trial, "", EVENT_DIE);
    assert_int_equal(death, tick_of(trial, EVENT_SLAM));
}

TEST(no_jump_clears_the_shards) {
    for (int wait = 60; wait < 140; wait += 4) {
        Trial *trial = fight_from(COURT("."), 0);
        play(trial, "%d; %d jump", wait, 216 - wait);
        assert_int_equal(trial->world.deaths, 1);
    }
}

TEST(a_paw_that_misses_is_a_ramp_to_its_brow) {
    Trial *trial = after_a_miss(COURT("."), 0);
    play(trial, "20 back");
    while (trial->hero->at.x < 27 && trial->world.tick < 1000) {
        play(trial, "1 right");
    }
    assert_near(trial->hero->at.y, 8.8, 0.3);
    play(trial, "18 right jump; 24 right jump attack");
    assert_int_equal(health_of(trial), 8);
}

TEST(he_can_change_arms_anywhere_on_the_way_up_and_must_in_the_second_phase) {
    for (int run = 40; run <= 90; run += 5) {
        Trial *trial = after_a_miss(COURT("."), 3);
        play(trial, "20 back; %d right; 20 right back; 110", run);
        assert_int_equal(count_events(trial, EVENT_BLAST), 1);
        assert_int_equal(trial->world.deaths, 0);
        assert_int_equal(trial->hero->support, boss_of(trial));
    }
    Trial *trial = after_a_miss(COURT("."), 3);
    play(trial, "20 back; 80 right; 120");
    assert_int_equal(trial->world.deaths, 1);
}

TEST(only_its_own_ball_brings_it_down_in_the_third_phase) {
    int ticks_that_work = 0;
    for (int wait = 110; wait < 250; wait += 4) {
        Trial *trial = after_a_miss(COURT("."), 6);
        assert_int_equal(boss_shape(&trial->stage, &trial->world, boss_of(trial)).ledge_count, 0);
        play(trial, "%d; 24 attack; 120", wait);
        bool is_down = boss_shape(&trial->stage, &trial->world, boss_of(trial)).ledge_count > 0;
        assert_int_equal(is_down, trial->world.deaths == 0);
        ticks_that_work += 4 * is_down;
    }
    assert_in_range(ticks_that_work, 32, 60);
}

TEST(the_last_strike_counts_though_a_saw_kills_him_on_that_tick) {
    Trial *trial = after_a_miss(COURT("O"), 0);
    ThingState *things = &trial->world.things;
    things->actors[boss_in_fight(&trial->stage, &trial->world) - things->actors].damage = 8;
    play(trial, "20 back; 2 attack");
    trial->hero->at = vec(30.5, 12);
    play(trial, "1");
    assert_int_not_equal(tick_of(trial, EVENT_DIE), 0);
    assert_int_equal(tick_of(trial, EVENT_DAMAGE), tick_of(trial, EVENT_DIE));
    play(trial, "100; 60 right; 600");
    assert_int_equal(trial->world.deaths, 1);
    assert_int_equal(health_of(trial), 0);
    assert_null(boss_in_fight(&trial->stage, &trial->world));
}

RUN_TESTS(CASE(it_sleeps_until_he_moves_and_then_strikes_his_row), CASE(no_jump_clears_the_shards),
          CASE(a_paw_that_misses_is_a_ramp_to_its_brow),
          CASE(he_can_change_arms_anywhere_on_the_way_up_and_must_in_the_second_phase),
          CASE(only_its_own_ball_brings_it_down_in_the_third_phase),
          CASE(the_last_strike_counts_though_a_saw_kills_him_on_that_tick))
