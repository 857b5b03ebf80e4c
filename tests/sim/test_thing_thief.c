// The thief, and with it pickups that are handed over.
#include "enemy_trial.h"

TEST(it_leaves_the_row_that_he_is_in_and_keeps_its_lead) {
    EACH_ROW(row) {
        Trial *trial = trial_in(row, "1 = thief; range = 40", ".@.{10}1");
        run_to(trial, 35);
        assert_true(look_at(trial, "thief", 0).depth != row);
        assert_between(x_of(trial, "thief", 0) - trial->hero->at.x, 4, 8);
    }
}

TEST(it_cannot_be_caught_in_the_open) {
    Trial *trial = trial_in(ROW_MIDDLE, "1 = thief; range = 2", ".{10}@.{9}1");
    for (int i = 0; i < 60; i++) {
        Look thief = look_at(trial, "thief", 0);
        const char *along = box_centre(thief.box).x < trial->hero->at.x ? "left" : "right";
        play(trial, "%d %s %s %s; 1", 6 + i % 11, along,
             thief.depth < trial->hero->depth ? "back" : "front", i % 2 ? "dash" : "attack");
    }
    assert_true(count_events(trial, EVENT_LEAP) > 10);
    assert_true(look_at(trial, "thief", 0).visible);
    assert_int_equal(trial->world.deaths, 0);
}

// A blind alley in that row, with the thief at its mouth.
static Trial *at_an_alley(Row row, const char *loot) {
    Bytes sketch = {0};
    bytes_printf(&sketch, "[things]\n1 = thief; link = 2\n%s\n", loot);
    EACH_ROW(each) {
        bytes_printf(&sketch, "[%s]\n%s\n#{24}\n", ROW_NAMES[each],
                     each == row ? "2.{19}#\n.{20}#\n3.{3}@.{9}1.{5}#" : ".{12}#{9}\n.{12}#{9}");
    }
    Trial *trial = trial_of(sketch.data);
    free(sketch.data);
    return trial;
}

TEST(cornered_it_hands_over_the_gem_that_it_shows) {
    EACH_ROW(row) {
        Trial *trial = at_an_alley(row, "2 = gem\n3 = coin");
        Look loot[64];
        assert_int_equal(looks_named(trial, "loot", loot), 1);
        assert_string_equal(loot[0].sprite, "gem");
        play_until(trial, "right", EVENT_DEFEAT);
        assert_int_equal(trial->world.things.gems, 1);
        assert_int_equal(looks_named(trial, "loot", loot), 0);
        die_and_respawn(trial);
        play(trial, "10");
        assert_int_equal(count_events(trial, EVENT_GEM), 1);
    }
}

TEST(its_key_follows_him_to_the_lock_and_a_death_gives_it_back) {
    Trial *trial = at_an_alley(ROW_BACK, "2 = key; link = 3\n3 = lock");
    play_until(trial, "right", EVENT_KEY);
    die_and_respawn(trial);
    assert_true(look_at(trial, "thief", 0).visible);
    assert_false(comes_within(trial, 60, "left", EVENT_UNLOCK));
    play_until(trial, "right", EVENT_KEY);
    play(trial, "10");
    assert_near(x_of(trial, "key", 0), trial->hero->at.x, 2);
    play_until(trial, "left", EVENT_UNLOCK);
}

// Only the back lane is blind, and the thief runs down whichever lane he leaves it.
TEST(the_solver_heads_it_off) {
    Trial *trial = trial_of("[level]\nabilities = hop jump\n"
                            "[things]\n1 = thief; range = 24; link = 2\n2 = exit\n"
                            "[all]\n%{40}\n.\n.\n.\n%{40}\n"
                            "[back]\n.{28}%\n.{28}%\n.{28}%\n.\n"
                            "[middle]\n.{20}%{9}\n.{20}%{9}\n2.@.{17}%{9}\n.\n"
                            "[front]\n.{12}1\n.\n");
    play_solution(trial, 1500000);
    assert_int_equal(count_events(trial, EVENT_DEFEAT), 1);
}

TEST(check_warns_of_one_that_has_nothing) {
    assert_true(check_says("thief", ON_A_FLOOR, "links to nothing"));
}

RUN_TESTS(CASE(it_leaves_the_row_that_he_is_in_and_keeps_its_lead),
          CASE(it_cannot_be_caught_in_the_open), CASE(cornered_it_hands_over_the_gem_that_it_shows),
          CASE(its_key_follows_him_to_the_lock_and_a_death_gives_it_back),
          CASE(the_solver_heads_it_off), CASE(check_warns_of_one_that_has_nothing))
