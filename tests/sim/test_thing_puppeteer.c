#include "rowhopper/sim/boss.h"
#include "support/trial.h"

enum { WITH_RABBIT, WITH_WOLF, WITH_SWAN };
static const double MIDDLE = 20.5, FLOOR = 1, MARK = 8.5;

// The lantern hangs under it.
static const char BOOTH[] = "[things]\n1 = puppeteer\n2 = limelight; range = 12\n"
                            "[all]\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n#{41}\n"
                            "[front]\n.{20}2\n.\n.{16}@...1\n#{41}\n";

static Actor *boss_of(Trial *trial) {
    ThingState *things = &trial->world.things;
    return &things->actors[boss_in_fight(&trial->stage, &trial->world) - things->actors];
}

static BossShape shape_of(Trial *trial) {
    return boss_shape(&trial->stage, &trial->world, boss_of(trial)->thing);
}

static bool is_pinned(Trial *trial) {
    Box spot = shape_of(trial).weak_spots[ROW_BACK];
    return spot.left < spot.right;
}

static BossPart part_of(Trial *trial, const char *sprite) {
    BossFigure figure;
    boss_figure(&trial->stage, &trial->world, boss_of(trial)->thing, &figure);
    for (const BossPart *it = figure.parts; it < figure.parts + figure.count; it++) {
        if (strcmp(it->sprite, sprite) == 0) {
            return *it;
        }
    }
    fail_msg("its figure has no %s", sprite);
    return (BossPart){0};
}

// Wakes it in that phase, and leaves him holding the lantern as its first attack is told.
static Trial *fight_in(int phase) {
    Trial *trial = trial_of(BOOTH);
    trial->tuning.assist.invincible = true;
    play(trial, "44 right");
    boss_of(trial)->damage = 2 * phase;
    play_until(trial, "", EVENT_WARN);
    return trial;
}

static void carry_to(Trial *trial, double x) {
    for (int i = 0; i < TICKS_PER_SECOND; i++) {
        trial->hero->at.x = approach(trial->hero->at.x, MIDDLE + x, 0.15);
        play(trial, "1");
    }
}

static Trial *pinned_in(int phase) {
    Trial *trial = fight_in(phase);
    carry_to(trial, -MARK);
    play(trial, phase == WITH_SWAN ? "36 jump; 40 back" : "40 back");
    assert_true(is_pinned(trial));
    play(trial, "20; 60 back");
    return trial;
}

static void stand_on(Trial *trial, FloorSpan ledge) {
    place(trial, (ledge.from.x + ledge.to.x) / 2, ledge.from.y + 0.1);
}

TEST(it_sleeps_until_he_moves_and_then_pounces_on_him) {
    Trial *trial = trial_of(BOOTH);
    play(trial, "1200");
    assert_null(boss_in_fight(&trial->stage, &trial->world));
    play(trial, "30 right");
    int death = play_until(trial, "", EVENT_DIE);
    assert_int_equal(death, tick_of(trial, EVENT_SLAM));
}

TEST(its_shadows_move_against_the_lantern_and_the_animal_twice_as_far) {
    Trial *trial = fight_in(WITH_RABBIT);
    carry_to(trial, 0);
    double head = part_of(trial, "puppeteer.shadow").at.x;
    double animal = part_of(trial, "puppeteer.animal").at.x;
    carry_to(trial, 3);
    assert_between(part_of(trial, "puppeteer.shadow").at.x - head, -3.1, -2.9);
    assert_between(part_of(trial, "puppeteer.animal").at.x - animal, -6.1, -5.9);
}

TEST(its_shadow_is_pinned_only_by_a_lantern_that_is_left_on_the_mark) {
    for (int x = -10; x <= 10; x += 2) {
        Trial *trial = fight_in(WITH_RABBIT);
        carry_to(trial, x);
        assert_false(is_pinned(trial));
        play(trial, "30 back");
        assert_int_equal(is_pinned(trial), x <= -8);
        assert_int_equal(shape_of(trial).ledge_count, x <= -8 ? 2 : 0);
    }
}

TEST(in_the_last_phase_the_lantern_must_be_left_in_the_air) {
    Trial *trial = fight_in(WITH_SWAN);
    carry_to(trial, -MARK);
    play(trial, "30 back");
    assert_false(is_pinned(trial));
    pinned_in(WITH_SWAN);
}

TEST(its_body_takes_no_strike) {
    Trial *trial = pinned_in(WITH_RABBIT);
    for (Row row = ROW_BACK; row <= ROW_FRONT; row++) {
        trial->hero->depth = trial->hero->row = trial->hero->hop_to = row;
        place(trial, boss_of(trial)->at.x, FLOOR + 7);
        play(trial, "20 attack; 30");
    }
    assert_int_equal(boss_of(trial)->damage, 0);
}

TEST(its_nose_is_a_jump_above_the_animal_and_a_strike_sends_it_across) {
    for (int phase = WITH_RABBIT; phase <= WITH_SWAN; phase++) {
        Trial *trial = pinned_in(phase);
        double mark = MIDDLE - MARK;
        stand_on(trial, shape_of(trial).ledges[shape_of(trial).ledge_count - 1]);
        play(trial, "12; 10 right jump; 20 jump; 20 jump attack");
        assert_int_equal(boss_of(trial)->damage, 2 * phase + 1);
        assert_between(part_of(trial, "puppeteer.mark").at.x - mark, 2 * MARK, 2 * MARK);
    }
}

TEST(left_alone_it_works_itself_loose) {
    Trial *trial = pinned_in(WITH_RABBIT);
    play(trial, "%d", 8 * TICKS_PER_SECOND);
    assert_false(is_pinned(trial));
    assert_int_equal(boss_of(trial)->damage, 0);
}

TEST(the_wolf_bites_its_jaw_and_the_hand_guards_the_swans_head) {
    for (int phase = WITH_WOLF; phase <= WITH_SWAN; phase++) {
        for (int which = 0; which < 2; which++) {
            Trial *trial = pinned_in(phase);
            place(trial, MIDDLE + 12, FLOOR);
            play_until(trial, "", EVENT_WARN);
            stand_on(trial, shape_of(trial).ledges[which]);
            trial->tuning.assist.invincible = false;
            play(trial, "90");
            assert_int_equal(trial->world.deaths, which == (phase == WITH_SWAN));
        }
    }
}

RUN_TESTS(CASE(it_sleeps_until_he_moves_and_then_pounces_on_him),
          CASE(its_shadows_move_against_the_lantern_and_the_animal_twice_as_far),
          CASE(its_shadow_is_pinned_only_by_a_lantern_that_is_left_on_the_mark),
          CASE(in_the_last_phase_the_lantern_must_be_left_in_the_air),
          CASE(its_body_takes_no_strike),
          CASE(its_nose_is_a_jump_above_the_animal_and_a_strike_sends_it_across),
          CASE(left_alone_it_works_itself_loose),
          CASE(the_wolf_bites_its_jaw_and_the_hand_guards_the_swans_head))
