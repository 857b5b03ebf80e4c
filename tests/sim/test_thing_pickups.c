// Pickups, power-ups and the score.
#include "thing_trial.h"

TEST(coins_and_gems_are_taken_once_and_survive_death) {
    Trial *trial = trial_of("[middle]\n"
                            ".@..oo.*..........*.\n"
                            "####################\n");
    run_to(trial, 10);
    die_and_respawn(trial);
    run_to(trial, 10);
    assert_int_equal(trial->world.things.coins, 2);
    assert_int_equal(trial->world.things.tally.points, 20);
    assert_int_equal(trial->world.things.gems, 1);
    assert_int_equal(count_events(trial, EVENT_GEM), 1);
    assert_false(look_at(trial, "coin", 0).visible);
    assert_true(look_at(trial, "gem", 1).visible);
}

TEST(nothing_in_another_row_does_anything) {
    Trial *trial = trial_of("[things]\n"
                            "S = switch; door = D\n"
                            "[all]\n"
                            "##################################################\n"
                            "[middle]\n"
                            ".@................................................\n"
                            "..................................................\n"
                            "[back]\n"
                            "...o.*.+.M.U.X.C.E.S.D.J.H.T.O.^.B.PP.~~...w..K...\n"
                            "..................................................\n");
    play(trial, "600 right");
    assert_between(trial->hero->at.x, 49, 50);
    for (int event = EVENT_DIE; event < EVENT_COUNT; event++) {
        assert_int_equal(count_events(trial, event), event == EVENT_RUMBLE);
    }
}

TEST(a_refill_is_left_alone_until_needed_and_then_comes_back) {
    Trial *trial = trial_of("[middle]\n"
                            ".......+..............\n"
                            "......................\n"
                            "......................\n"
                            "......................\n"
                            ".@.+..................\n"
                            "######################\n");
    run_to(trial, 4);
    assert_int_equal(count_events(trial, EVENT_REFILL), 0);
    play(trial, "20; 40 jump");
    assert_true(comes_within(trial, 20, "jump dash", EVENT_REFILL));
    assert_true(hero_has_dash(&trial->world.heroes[0], &trial->tuning));
    play(trial, "295");
    assert_string_equal(pose_of(trial, "dash_refill", 1), "spent");
    play(trial, "10");
    assert_string_equal(pose_of(trial, "dash_refill", 1), "idle");
}

TEST(a_magnet_flies_coins_in_from_every_row_until_it_runs_out) {
    Trial *trial = trial_of("[things]\n"
                            "M = magnet; time = 1\n"
                            "[all]\n"
                            ".....o.............o......\n"
                            "..........................\n"
                            "..........................\n"
                            "##########################\n"
                            "[middle]\n"
                            ".@M.......................\n"
                            "..........................\n");
    assert_true(comes_within(trial, 20, "right", EVENT_MAGNET));
    play(trial, "10 right; 8");
    for (int i = 0; i < 3; i++) {
        Look coin = look_at(trial, "coin", i);
        assert_true(coin.visible);
        assert_between(coin.box.bottom, 1.5, 2.99);
        assert_between(coin.depth, 0.01, 1.99);
    }
    play(trial, "120; 200 right");
    assert_int_equal(trial->world.things.coins, 3);
}

TEST(a_shield_takes_one_hit_and_is_back_after_a_death) {
    Trial *trial = trial_of("[middle]\n"
                            ".@.U..H^^...................H....\n"
                            "#################################\n");
    assert_true(comes_within(trial, 400, "right", EVENT_DIE));
    assert_between(trial->hero->at.x, 27, 29);
    assert_int_equal(count_events(trial, EVENT_SHIELD_BREAK), 1);
    assert_int_equal(count_events(trial, EVENT_NEAR_MISS), 0);
    play(trial, "100");
    assert_true(look_at(trial, "shield", 0).visible);
}

TEST(the_invincible_assist_passes_every_hazard_and_keeps_the_shield) {
    Trial *trial = trial_of("[middle]\n"
                            ".@.U..H.^^.T.O..w..h..s...\n"
                            "##########################\n");
    trial->tuning.assist.invincible = 1;
    play(trial, "300 right");
    assert_int_equal(trial->world.deaths, 0);
    assert_true(trial->world.things.tally.powers[POWER_SHIELD].left > 0);
}

TEST(a_multiplier_multiplies_points_while_it_lasts) {
    Trial *trial = trial_of("[things]\n"
                            "X = multiplier; time = 0.5; factor = 3\n"
                            "[middle]\n"
                            ".@.o.X.o..........o...\n"
                            "######################\n");
    play(trial, "240 right");
    assert_int_equal(trial->world.things.tally.points, 10 + 30 + 10);
}

TEST(a_tally_copied_into_a_new_world_carries_on) {
    Trial *trial = trial_of("[middle]\n"
                            ".@.X.o....\n"
                            "##########\n");
    play(trial, "60 right");
    Tally carried = trial->world.things.tally;
    trial = trial_of("[middle]\n"
                     ".@.o......\n"
                     "##########\n");
    trial->world.things.tally = carried;
    play(trial, "60 right");
    assert_int_equal(trial->world.things.tally.coins, 2);
    assert_int_equal(trial->world.things.tally.points, 40);
}

RUN_TESTS(CASE(coins_and_gems_are_taken_once_and_survive_death),
          CASE(nothing_in_another_row_does_anything),
          CASE(a_refill_is_left_alone_until_needed_and_then_comes_back),
          CASE(a_magnet_flies_coins_in_from_every_row_until_it_runs_out),
          CASE(a_shield_takes_one_hit_and_is_back_after_a_death),
          CASE(the_invincible_assist_passes_every_hazard_and_keeps_the_shield),
          CASE(a_multiplier_multiplies_points_while_it_lasts),
          CASE(a_tally_copied_into_a_new_world_carries_on))
