// Pickups, power-ups and the score.
#include "trial.h"

TEST(coins_and_gems_are_taken_once_and_survive_death) {
    Trial *t = TRIAL("[middle]\n"
                     ".@..oo.*..........*.\n"
                     "####################\n");
    play_to(t, "1 right", 10);
    die_and_respawn(t);
    play_to(t, "1 right", 10);
    assert_int_equal(t->world.things.coins, 2);
    assert_int_equal(t->world.things.tally.points, 20);
    assert_int_equal(t->world.things.gems, 1);
    assert_int_equal(t->seen[EVENT_GEM], 1);
    assert_false(look_at(t, "coin", 0).visible);
    assert_true(look_at(t, "gem", 1).visible);
}

TEST(nothing_in_another_row_does_anything) {
    Trial *t = TRIAL("[things]\n"
                     "S = switch; door = D\n"
                     "[all]\n"
                     "##################################################\n"
                     "[middle]\n"
                     ".@................................................\n"
                     "..................................................\n"
                     "[back]\n"
                     "...o.*.+.M.U.X.C.E.S.D.J.H.T.O.^.B.PP.~~...w..K...\n"
                     "..................................................\n");
    play(t, "600 right");
    assert_between(t->world.hero.at.x, 49, 50);
    for (int event = EVENT_DIE; event < EVENT_COUNT; event++) {
        assert_int_equal(t->seen[event], event == EVENT_RUMBLE);
    }
}

TEST(a_refill_is_left_alone_until_needed_and_then_comes_back) {
    Trial *t = TRIAL("[middle]\n"
                     ".......+..............\n"
                     "......................\n"
                     "......................\n"
                     "......................\n"
                     ".@.+..................\n"
                     "######################\n");
    play_to(t, "1 right", 4);
    assert_int_equal(t->seen[EVENT_REFILL], 0);
    assert_true(play_until(t, "20\n40 jump\n20 jump dash", EVENT_REFILL));
    assert_true(hero_has_dash(&t->world.hero, &t->tuning));
    play(t, "295");
    assert_string_equal(pose_of(t, "dash_refill", 1), "spent");
    play(t, "10");
    assert_string_equal(pose_of(t, "dash_refill", 1), "idle");
}

TEST(a_magnet_flies_coins_in_from_every_row_until_it_runs_out) {
    Trial *t = TRIAL("[things]\n"
                     "M = magnet; time = 1\n"
                     "[all]\n"
                     ".....o.............o......\n"
                     "..........................\n"
                     "..........................\n"
                     "##########################\n"
                     "[middle]\n"
                     ".@M.......................\n"
                     "..........................\n");
    assert_true(play_until(t, "20 right", EVENT_MAGNET));
    play(t, "10 right\n8");
    for (int i = 0; i < 3; i++) {
        Look coin = look_at(t, "coin", i);
        assert_true(coin.visible);
        assert_between(coin.box.bottom, 1.5, 2.99);
        assert_between(coin.depth, 0.01, 1.99);
    }
    play(t, "120\n200 right");
    assert_int_equal(t->world.things.coins, 3);
    assert_int_equal(t->seen[EVENT_COIN], 3);
}

TEST(a_shield_takes_one_hit_and_is_back_after_a_death) {
    Trial *t = TRIAL("[middle]\n"
                     ".@.U..H^^...................H....\n"
                     "#################################\n");
    assert_true(play_until(t, "400 right", EVENT_DIE));
    assert_between(t->world.hero.at.x, 27, 29);
    assert_int_equal(t->seen[EVENT_SHIELD_BREAK], 1);
    assert_int_equal(t->seen[EVENT_NEAR_MISS], 0);
    play(t, "100");
    assert_true(look_at(t, "shield", 0).visible);
}

TEST(the_invincible_assist_passes_every_hazard_and_keeps_the_shield) {
    Trial *t = TRIAL("[middle]\n"
                     ".@.U..H.^^.T.O..w..h..s...\n"
                     "##########################\n");
    t->tuning.assist.invincible = 1;
    play(t, "300 right");
    assert_int_equal(t->world.deaths, 0);
    assert_true(t->world.things.tally.powers[POWER_SHIELD].left > 0);
}

TEST(a_multiplier_multiplies_points_while_it_lasts) {
    Trial *t = TRIAL("[things]\n"
                     "X = multiplier; time = 0.5; factor = 3\n"
                     "[middle]\n"
                     ".@.o.X.o..........o...\n"
                     "######################\n");
    play(t, "240 right");
    assert_int_equal(t->world.things.tally.points, 10 + 30 + 10);
}

TEST(a_tally_copied_into_a_new_world_carries_on) {
    Trial *t = TRIAL("[middle]\n"
                     ".@.X.o....\n"
                     "##########\n");
    play(t, "60 right");
    Tally carried = t->world.things.tally;
    t = TRIAL("[middle]\n"
              ".@.o......\n"
              "##########\n");
    t->world.things.tally = carried;
    play(t, "60 right");
    assert_int_equal(t->world.things.tally.coins, 2);
    assert_int_equal(t->world.things.tally.points, 40);
}

RUN_TESTS(TRIAL_CASE(coins_and_gems_are_taken_once_and_survive_death),
          TRIAL_CASE(nothing_in_another_row_does_anything),
          TRIAL_CASE(a_refill_is_left_alone_until_needed_and_then_comes_back),
          TRIAL_CASE(a_magnet_flies_coins_in_from_every_row_until_it_runs_out),
          TRIAL_CASE(a_shield_takes_one_hit_and_is_back_after_a_death),
          TRIAL_CASE(the_invincible_assist_passes_every_hazard_and_keeps_the_shield),
          TRIAL_CASE(a_multiplier_multiplies_points_while_it_lasts),
          TRIAL_CASE(a_tally_copied_into_a_new_world_carries_on))
