// Pickups, power-ups and the score.
#include "thing_scene.h"

TEST(coins_and_gems_are_taken_once_and_survive_death) {
    Scene *scene = scene_of("[middle]\n"
                            ".@..oo.*..........*.\n"
                            "####################\n");
    run_to(scene, 10);
    die_and_respawn(scene);
    run_to(scene, 10);
    assert_int_equal(scene->world.things.coins, 2);
    assert_int_equal(scene->world.things.tally.points, 20);
    assert_int_equal(scene->world.things.gems, 1);
    assert_int_equal(count_events(scene, EVENT_GEM), 1);
    assert_false(look_at(scene, "coin", 0).visible);
    assert_true(look_at(scene, "gem", 1).visible);
}

TEST(nothing_in_another_row_does_anything) {
    Scene *scene = scene_of("[things]\n"
                            "S = switch; door = D\n"
                            "[all]\n"
                            "##################################################\n"
                            "[middle]\n"
                            ".@................................................\n"
                            "..................................................\n"
                            "[back]\n"
                            "...o.*.+.M.U.X.C.E.S.D.J.H.T.O.^.B.PP.~~...w..K...\n"
                            "..................................................\n");
    play(scene, "600 right");
    assert_between(scene->hero->at.x, 49, 50);
    for (int event = EVENT_DIE; event < EVENT_COUNT; event++) {
        assert_int_equal(count_events(scene, event), event == EVENT_RUMBLE);
    }
}

TEST(a_refill_is_left_alone_until_needed_and_then_comes_back) {
    Scene *scene = scene_of("[middle]\n"
                            ".......+..............\n"
                            "......................\n"
                            "......................\n"
                            "......................\n"
                            ".@.+..................\n"
                            "######################\n");
    run_to(scene, 4);
    assert_int_equal(count_events(scene, EVENT_REFILL), 0);
    play(scene, "20; 40 jump");
    assert_true(comes_within(scene, 20, "jump dash", EVENT_REFILL));
    assert_true(hero_has_dash(&scene->world.hero, &scene->tuning));
    play(scene, "295");
    assert_string_equal(pose_of(scene, "dash_refill", 1), "spent");
    play(scene, "10");
    assert_string_equal(pose_of(scene, "dash_refill", 1), "idle");
}

TEST(a_magnet_flies_coins_in_from_every_row_until_it_runs_out) {
    Scene *scene = scene_of("[things]\n"
                            "M = magnet; time = 1\n"
                            "[all]\n"
                            ".....o.............o......\n"
                            "..........................\n"
                            "..........................\n"
                            "##########################\n"
                            "[middle]\n"
                            ".@M.......................\n"
                            "..........................\n");
    assert_true(comes_within(scene, 20, "right", EVENT_MAGNET));
    play(scene, "10 right; 8");
    for (int i = 0; i < 3; i++) {
        Look coin = look_at(scene, "coin", i);
        assert_true(coin.visible);
        assert_between(coin.box.bottom, 1.5, 2.99);
        assert_between(coin.depth, 0.01, 1.99);
    }
    play(scene, "120; 200 right");
    assert_int_equal(scene->world.things.coins, 3);
}

TEST(a_shield_takes_one_hit_and_is_back_after_a_death) {
    Scene *scene = scene_of("[middle]\n"
                            ".@.U..H^^...................H....\n"
                            "#################################\n");
    assert_true(comes_within(scene, 400, "right", EVENT_DIE));
    assert_between(scene->hero->at.x, 27, 29);
    assert_int_equal(count_events(scene, EVENT_SHIELD_BREAK), 1);
    assert_int_equal(count_events(scene, EVENT_NEAR_MISS), 0);
    play(scene, "100");
    assert_true(look_at(scene, "shield", 0).visible);
}

TEST(the_invincible_assist_passes_every_hazard_and_keeps_the_shield) {
    Scene *scene = scene_of("[middle]\n"
                            ".@.U..H.^^.T.O..w..h..s...\n"
                            "##########################\n");
    scene->tuning.assist.invincible = 1;
    play(scene, "300 right");
    assert_int_equal(scene->world.deaths, 0);
    assert_true(scene->world.things.tally.powers[POWER_SHIELD].left > 0);
}

TEST(a_multiplier_multiplies_points_while_it_lasts) {
    Scene *scene = scene_of("[things]\n"
                            "X = multiplier; time = 0.5; factor = 3\n"
                            "[middle]\n"
                            ".@.o.X.o..........o...\n"
                            "######################\n");
    play(scene, "240 right");
    assert_int_equal(scene->world.things.tally.points, 10 + 30 + 10);
}

TEST(a_tally_copied_into_a_new_world_carries_on) {
    Scene *scene = scene_of("[middle]\n"
                            ".@.X.o....\n"
                            "##########\n");
    play(scene, "60 right");
    Tally carried = scene->world.things.tally;
    scene = scene_of("[middle]\n"
                     ".@.o......\n"
                     "##########\n");
    scene->world.things.tally = carried;
    play(scene, "60 right");
    assert_int_equal(scene->world.things.tally.coins, 2);
    assert_int_equal(scene->world.things.tally.points, 40);
}

RUN_TESTS(CASE(coins_and_gems_are_taken_once_and_survive_death),
          CASE(nothing_in_another_row_does_anything),
          CASE(a_refill_is_left_alone_until_needed_and_then_comes_back),
          CASE(a_magnet_flies_coins_in_from_every_row_until_it_runs_out),
          CASE(a_shield_takes_one_hit_and_is_back_after_a_death),
          CASE(the_invincible_assist_passes_every_hazard_and_keeps_the_shield),
          CASE(a_multiplier_multiplies_points_while_it_lasts),
          CASE(a_tally_copied_into_a_new_world_carries_on))
