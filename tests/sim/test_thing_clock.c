#include "rowhopper/sim/boss.h"
#include "support/trial.h"

enum { FIRST_WITH_HANDS = 3, FIRST_WITH_HOURS = 6, ROUNDS = 9 };
enum { TELL_TICKS = 72, HELD_TICKS = 160, GAP_TICKS = 540, NUMERAL_TICKS = 288 };
static const double HUB_HEIGHT = 9.5, BELFRY_HEIGHT = 38;
static const Vec MIDDLE = {20.5, 1};

#define TEN_LINES ".\n.\n.\n.\n.\n.\n.\n.\n.\n.\n"
static const char TOWER_SKETCH[] =
    "[things]\n1 = clock\n[all]\n" TEN_LINES TEN_LINES "={41}\n" TEN_LINES TEN_LINES TEN_LINES
    ".\n.\n.\n.\n.\n.\n.\n#{41}\n[back]\n...@.{16}1\n#{41}\n";

static Actor *boss_of(Trial *trial) {
    return &trial->world.things.actors[0];
}

static BossShape shape_of(Trial *trial) {
    return boss_shape(&trial->stage, &trial->world, boss_of(trial)->thing);
}

static bool is_open(Trial *trial) {
    Box spot = shape_of(trial).weak_spots[ROW_FRONT];
    return spot.left < spot.right;
}

// From the middle of its floor.
static Vec weight_in(Trial *trial, Row row) {
    BossFigure figure;
    boss_figure(&trial->stage, &trial->world, boss_of(trial)->thing, &figure);
    for (const BossPart *it = figure.parts; it < figure.parts + figure.count; it++) {
        if (strcmp(it->sprite, "clock.weight") == 0 && it->depth == row) {
            return vec_sub(it->at, MIDDLE);
        }
    }
    fail_msg("no weight hangs in that row");
    return vec(0, 0);
}

static void put_him(Trial *trial, Vec at, Row row) {
    trial->hero->depth = trial->hero->row = trial->hero->hop_to = row;
    trial->hero->velocity = vec(0, 0);
    place(trial, MIDDLE.x + at.x, MIDDLE.y + at.y);
}

// Wakes it in that round, with him unable to be hurt.
static Trial *fight_in(int round) {
    Trial *trial = trial_of(TOWER_SKETCH);
    trial->tuning.assist.invincible = true;
    play(trial, "30 right");
    boss_of(trial)->damage = round;
    play_until(trial, "", EVENT_CREAK);
    return trial;
}

static void swipe_weight(Trial *trial, Row row) {
    put_him(trial, weight_in(trial, row), row);
    play(trial, "6 attack; 30");
}

static void land_on_next_numeral(Trial *trial) {
    BossShape shape = shape_of(trial);
    FloorSpan top = shape.ledges[shape.ledge_count - 1];
    put_him(trial, vec_add(vec_sub(vec_lerp(top.from, top.to, 0.5), MIDDLE), vec(0, 0.5)), top.row);
    play(trial, "30");
}

// Leaves him on that numeral, having done all that is needed before it.
static Trial *climb_to(int hour) {
    Trial *trial = fight_in(FIRST_WITH_HOURS);
    for (int reached = 0; reached < hour; reached++) {
        if (reached > 0 && shape_of(trial).ledge_count == 1) {
            play(trial, "120");
            swipe_weight(trial, trial->hero->row);
        }
        land_on_next_numeral(trial);
    }
    assert_int_equal(count_events(trial, EVENT_BLAST), hour);
    return trial;
}

TEST(it_waits_until_he_moves_and_then_its_pendulum_sweeps_the_floor) {
    Trial *trial = trial_of(TOWER_SKETCH);
    play(trial, "1200");
    assert_null(boss_in_fight(&trial->stage, &trial->world));
    play(trial, "170 right");
    int death = play_until(trial, "", EVENT_DIE);
    assert_true(death - tick_of(trial, EVENT_WARN) >= TELL_TICKS);
}

TEST(a_crack_yesterday_is_a_gap_tomorrow_once_it_has_passed_through_today) {
    Trial *trial = fight_in(0);
    swipe_weight(trial, ROW_BACK);
    play_until(trial, "", EVENT_RIPPLE);
    assert_false(is_open(trial));
    play_until(trial, "", EVENT_RIPPLE);
    assert_true(is_open(trial));
    swipe_weight(trial, ROW_FRONT);
    assert_int_equal(boss_of(trial)->damage, 1);
    assert_false(is_open(trial));
}

TEST(a_later_age_of_the_weight_cannot_be_cracked) {
    for (Row row = ROW_MIDDLE; row <= ROW_FRONT; row++) {
        Trial *trial = fight_in(0);
        swipe_weight(trial, row);
        assert_int_equal(count_events(trial, EVENT_DEFLECT), 1);
        assert_int_equal(count_events(trial, EVENT_BREAK), 0);
    }
}

TEST(a_gap_that_is_left_is_mended_and_can_be_opened_again) {
    Trial *trial = fight_in(0);
    for (int try = 0; try < 2; try++) {
        swipe_weight(trial, ROW_BACK);
        play(trial, "%d", GAP_TICKS);
        assert_true(is_open(trial));
        play(trial, "140");
        assert_false(is_open(trial));
    }
}

TEST(he_can_walk_on_to_the_hand_that_the_magpie_holds_and_it_lifts_him) {
    for (int round = FIRST_WITH_HANDS; round < FIRST_WITH_HOURS; round++) {
        Trial *trial = fight_in(round);
        int side = sign_of(weight_in(trial, ROW_BACK).x);
        put_him(trial, vec(side * 12, 0), ROW_FRONT);
        play(trial, "40 x=%d; %d", -side, HELD_TICKS + 130);
        assert_true(trial->hero->grounded);
        assert_true(trial->hero->at.y > MIDDLE.y + HUB_HEIGHT);
    }
}

// He steps in once the cuckoo has aimed elsewhere, and dies before it can peck again.
TEST(a_hand_mows_the_middle_of_each_row) {
    static const int STEPS_IN[ROW_COUNT] = {330, 330, 490};
    for (Row row = ROW_BACK; row <= ROW_FRONT; row++) {
        Trial *trial = fight_in(FIRST_WITH_HANDS);
        play(trial, "%d", STEPS_IN[row]);
        trial->tuning.assist.invincible = false;
        put_him(trial, vec(-2, 0), row);
        int stepped_in = trial->world.tick;
        assert_true(play_until(trial, "", EVENT_DIE) - stepped_in < 200);
    }
}

TEST(the_numerals_go_no_further_than_a_weight_that_is_whole) {
    Trial *trial = climb_to(2);
    assert_int_equal(shape_of(trial).ledge_count, 1);
    swipe_weight(trial, ROW_BACK);
    assert_int_equal(shape_of(trial).ledge_count, 2);
}

TEST(a_numeral_crumbles_and_drops_him_into_the_wheels) {
    Trial *trial = climb_to(3);
    trial->tuning.assist.invincible = false;
    int landed = trial->world.tick;
    assert_in_range(play_until(trial, "", EVENT_DIE) - landed, NUMERAL_TICKS, NUMERAL_TICKS + 60);
}

TEST(the_magpie_fetches_back_one_who_survives_the_wheels) {
    Trial *trial = climb_to(5);
    double height = trial->hero->at.y;
    play(trial, "%d", NUMERAL_TICKS + 60);
    assert_true(trial->hero->at.y < height - 3);
    play_until(trial, "", EVENT_LAND);
    assert_between(trial->hero->at.y - height, -0.1, 0.1);
}

TEST(at_twelve_she_carries_him_to_its_face_and_afterwards_to_the_belfry) {
    Trial *trial = climb_to(12);
    swipe_weight(trial, ROW_BACK);
    play(trial, "20 front; 20; 20 front; 400");
    place(trial, MIDDLE.x, trial->hero->at.y);
    play(trial, "20 attack; 480");
    assert_int_equal(boss_of(trial)->damage, ROUNDS);
    for (int fall = 0; fall < 2; fall++) {
        assert_true(trial->hero->grounded);
        assert_between(trial->hero->at.y - MIDDLE.y - BELFRY_HEIGHT, -0.1, 0.1);
        put_him(trial, vec(0, 0), ROW_FRONT);
        play(trial, "1200");
    }
}

RUN_TESTS(CASE(it_waits_until_he_moves_and_then_its_pendulum_sweeps_the_floor),
          CASE(a_crack_yesterday_is_a_gap_tomorrow_once_it_has_passed_through_today),
          CASE(a_later_age_of_the_weight_cannot_be_cracked),
          CASE(a_gap_that_is_left_is_mended_and_can_be_opened_again),
          CASE(he_can_walk_on_to_the_hand_that_the_magpie_holds_and_it_lifts_him),
          CASE(a_hand_mows_the_middle_of_each_row),
          CASE(the_numerals_go_no_further_than_a_weight_that_is_whole),
          CASE(a_numeral_crumbles_and_drops_him_into_the_wheels),
          CASE(the_magpie_fetches_back_one_who_survives_the_wheels),
          CASE(at_twelve_she_carries_him_to_its_face_and_afterwards_to_the_belfry))
