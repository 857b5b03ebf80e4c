#include "rowhopper/sim/boss.h"
#include "thing_trial.h"

// She starts at 20.5,1. The duel is round 140.5, and the mirror at 190.5, in a gap with a back
// wall.
#define ROOF(middle)                                                                               \
    "[things]\n1 = mirror_magpie; path = 0,0 120,0 170,0; link = E\n"                              \
    "2 = block; broken_by = ram; size = 3,2\n[all]\n#{182}.{17}#{30}\n"                            \
    "[middle]\n.{10}@.{9}1" middle "E\n.\n[front]\n.{80}2\n.\n"                                    \
    "[back]\n.{182}#{17}\n.{182}#{17}\n.{182}#{17}\n.{40}2.{141}#{17}\n.{182}#{17}\n"
#define COURSE ROOF(".{205}")

enum { DUEL = 4, REFLECTION = 8, HEALTH = 12 };
static const double COURT = 140.5, MIRROR = 190.5;

static int boss_of(const Trial *trial) {
    int thing = 0;
    while (!trial->stage.things[thing].kind->boss) {
        thing++;
    }
    return thing;
}

static Look her(const Trial *trial) {
    return thing_look(&trial->stage, &trial->world, boss_of(trial));
}

static double her_x(const Trial *trial) {
    return box_centre(her(trial).box).x;
}

static int strikes(const Trial *trial) {
    return HEALTH - her(trial).health;
}

// As after a respawn at that place, with that many strikes taken. He has taken his first steps.
static Trial *fight_from(const char *sketch, int damage, double x) {
    Trial *trial = trial_of(sketch);
    ThingState *things = &trial->world.things;
    things->saved_signals[trial->stage.things[boss_of(trial)].signal] =
        (uint8_t)(damage / DUEL * SIGNAL_MEMORY);
    trial->world.respawn_at = vec(x - 2, 1);
    die_and_respawn(trial);
    trial->world.deaths = 0;
    run_to(trial, x);
    things->actors[boss_in_fight(&trial->stage, &trial->world) - things->actors].damage =
        (uint8_t)damage;
    return trial;
}

static void wait_until_she_is_within(Trial *trial, double tiles) {
    for (int i = 0; her_x(trial) - trial->hero->at.x > tiles; i++) {
        assert_true(i < 10 * TICKS_PER_SECOND);
        play(trial, "1");
    }
}

TEST(she_mirrors_his_row_from_the_start_and_waits_until_her_first_crash) {
    Trial *trial = trial_of(COURSE);
    play(trial, "20 front");
    assert_near(her(trial).depth, ROW_BACK, 0);
    play(trial, "20 back");
    assert_near(her(trial).depth, ROW_MIDDLE, 0);
    run_to(trial, 20);
    play(trial, "20 back; 1200");
    assert_near(her(trial).depth, ROW_FRONT, 0);
    assert_near(her_x(trial) - trial->hero->at.x, 7, 0.1);
    assert_int_equal(trial->world.deaths, 0);
}

TEST(only_the_row_opposite_a_stack_steers_her_into_it_and_a_miss_loses_the_race) {
    static const char *const HOPS[] = {"back", "", "front"};
    EACH_ROW(row) {
        Trial *trial = trial_of(COURSE);
        play(trial, "20 %s", HOPS[row]);
        run_to(trial, 38);
        assert_int_equal(strikes(trial), row == ROW_FRONT);
        assert_int_equal(comes_within(trial, 120, "", EVENT_DIE), row != ROW_FRONT);
    }
}

TEST(a_lost_race_starts_afresh_even_for_one_who_cannot_be_hurt) {
    Trial *trial = trial_of(COURSE);
    trial->tuning.assist.invincible = true;
    for (int tries = 0; tries < 2; tries++) {
        play(trial, "20 front");
        run_to(trial, 38);
        assert_int_equal(strikes(trial), 1);
        play_until(trial, "", EVENT_RESPAWN);
        assert_int_equal(strikes(trial), 0);
        assert_near(her_x(trial), 20.5, 0);
    }
}

TEST(with_too_few_stacks_she_duels_for_the_rest) {
    Trial *trial = trial_of(COURSE);
    play(trial, "20 front");
    run_to(trial, 50);
    play(trial, "20 right back; 1 right; 20 right back");
    run_to(trial, COURT - 25);
    assert_int_equal(strikes(trial), 2);
    assert_true(comes_within(trial, 240, "right", EVENT_WARN));
    assert_true(her_x(trial) > COURT);
}

TEST(no_jump_or_swipe_beats_her_beak_in_the_middle_row) {
    for (int tiles = 3; tiles < 13; tiles++) {
        Trial *trial = fight_from(COURSE, DUEL, COURT - 5);
        wait_until_she_is_within(trial, tiles);
        play(trial, "90 jump attack");
        assert_int_equal(trial->world.deaths, 1);
        assert_int_equal(count_events(trial, EVENT_DAMAGE), 0);
    }
}

TEST(a_hop_as_she_passes_strikes_her_but_an_early_one_is_fatal) {
    int ticks_that_work = 0;
    for (int wait = 1; wait < 100; wait += 4) {
        Trial *trial = fight_from(COURSE, DUEL, COURT - 5);
        play(trial, "20 front");
        wait_until_she_is_within(trial, 8);
        play(trial, "%d; 50 back", wait);
        bool is_struck = strikes(trial) > DUEL;
        assert_int_equal(trial->world.deaths, !is_struck && ticks_that_work == 0);
        ticks_that_work += 4 * is_struck;
    }
    assert_in_range(ticks_that_work, 40, 64);
}

TEST(later_she_drives_him_out_of_his_row_and_stops_short) {
    Trial *trial = fight_from(COURSE, DUEL + 2, COURT - 5);
    play(trial, "20 front; 200");
    assert_int_equal(trial->world.deaths, 1);

    trial = fight_from(COURSE, DUEL + 2, COURT - 5);
    play(trial, "20 front");
    play_until(trial, "", EVENT_WARN);
    play(trial, "20 back; 1; 20 back");
    wait_until_she_is_within(trial, 9);
    play(trial, "60");
    assert_true(her_x(trial) - trial->hero->at.x > 9);
    wait_until_she_is_within(trial, 1);
    play(trial, "20 front");
    assert_int_equal(strikes(trial), DUEL + 3);
}

// He wall-runs into the gap, up to 4 tiles from the mirror.
static Trial *at_the_mirror(const char *sketch, int damage) {
    Trial *trial = fight_from(sketch, damage, MIRROR - 16);
    run_to(trial, MIRROR - 9);
    play(trial, "12 right jump; 36 right grab");
    assert_int_equal(trial->hero->state, STATE_WALL_RUN);
    return trial;
}

TEST(at_last_she_mirrors_left_for_right_and_only_a_dash_catches_her) {
    Trial *trial = at_the_mirror(COURSE, REFLECTION);
    assert_near(her_x(trial) - MIRROR, MIRROR - trial->hero->at.x, 0.6);
    play(trial, "140 right grab");
    assert_true(trial->hero->at.x > MIRROR + 9);
    assert_int_equal(strikes(trial), REFLECTION);

    trial = at_the_mirror(COURSE, REFLECTION);
    play(trial, "18 right dash; 70 right grab; 30 right front; 240");
    assert_int_equal(strikes(trial), REFLECTION + 1);
    assert_int_equal(trial->world.deaths, 0);
}

TEST(her_cutlery_spills_where_he_would_land) {
    Trial *trial = at_the_mirror(COURSE, REFLECTION);
    play(trial, "18 right dash; 100 right grab; 60");
    assert_int_equal(trial->world.deaths, 1);
    assert_true(trial->hero->at.x > MIRROR + 9);
}

TEST(the_last_strike_counts_though_a_saw_kills_him_on_that_tick) {
    Trial *trial = fight_from(ROOF(".{169}O.{35}"), HEALTH - 1, MIRROR - 16);
    play(trial, "2 right dash");
    trial->hero->at = vec(MIRROR, 1);
    ThingState *things = &trial->world.things;
    things->actors[boss_in_fight(&trial->stage, &trial->world) - things->actors].at =
        trial->hero->at;
    play(trial, "1");
    assert_int_equal(trial->hero->state, STATE_DEAD);
    assert_int_equal(strikes(trial), HEALTH);
    play(trial, "100; 60 right; 600");
    assert_int_equal(trial->world.deaths, 1);
    assert_int_equal(strikes(trial), HEALTH);
    assert_null(boss_in_fight(&trial->stage, &trial->world));
    assert_true(look_at(trial, "exit", 0).visible);
}

RUN_TESTS(CASE(she_mirrors_his_row_from_the_start_and_waits_until_her_first_crash),
          CASE(only_the_row_opposite_a_stack_steers_her_into_it_and_a_miss_loses_the_race),
          CASE(a_lost_race_starts_afresh_even_for_one_who_cannot_be_hurt),
          CASE(with_too_few_stacks_she_duels_for_the_rest),
          CASE(no_jump_or_swipe_beats_her_beak_in_the_middle_row),
          CASE(a_hop_as_she_passes_strikes_her_but_an_early_one_is_fatal),
          CASE(later_she_drives_him_out_of_his_row_and_stops_short),
          CASE(at_last_she_mirrors_left_for_right_and_only_a_dash_catches_her),
          CASE(her_cutlery_spills_where_he_would_land),
          CASE(the_last_strike_counts_though_a_saw_kills_him_on_that_tick))
