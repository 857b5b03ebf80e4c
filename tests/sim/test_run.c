#include "support/scene.h"

TEST(he_reaches_the_limit_in_a_tenth_of_a_second_and_never_passes_it) {
    Scene *scene = scene_of(FLAT);
    play(scene, "120 right");
    assert_true(scene->frames[9].hero.velocity.x < 12);
    for (int tick = 10; tick <= 120; tick++) {
        assert_near(scene->frames[tick].hero.velocity.x, 12, 1e-9);
    }
}

TEST(a_press_moves_him_on_the_same_tick) {
    Scene *scene = scene_of(FLAT);
    play(scene, "1 right jump");
    assert_true(scene->hero->at.x > 10.5 && scene->hero->at.y > 1);
    assert_int_equal(count_events(scene, EVENT_LAND), 0);
}

TEST(half_a_tilt_gives_half_the_speed) {
    Scene *scene = scene_of(FLAT);
    play(scene, "60 x=0.5");
    assert_near(scene->hero->velocity.x, 6, 1e-9);
    play(scene, "30 right; 60 x=0.5");
    assert_near(scene->hero->velocity.x, 6, 1e-9);
}

TEST(he_turns_at_top_speed) {
    Scene *scene = scene_of(FLAT);
    play(scene, "60 right; 20 left");
    assert_near(scene->hero->velocity.x, -12, 1e-9);
    assert_int_equal(count_events(scene, EVENT_TURN), 1);
}

TEST(he_stops_in_three_tenths_of_a_tile_and_rests_exactly) {
    Scene *scene = scene_of(FLAT);
    play(scene, "60 right; 60");
    assert_near(scene->hero->at.x - scene->frames[60].hero.at.x, 0.30, 0.009);
    assert_true(scene->hero->velocity.x == 0);
    assert_int_equal(scene->hero->state, STATE_IDLE);
}

TEST(air_control_is_the_same_force_but_weaker) {
    Scene *scene = scene_of(FLAT);
    play(scene, "5 jump; 6 jump right");
    assert_near(scene->hero->velocity.x, 150 * 0.65 * 6 / 120, 1e-9);
}

TEST(mass_does_not_change_how_he_moves) {
    Scene *light = scene_of(FLAT), *heavy = scene_of(FLAT);
    tune(heavy, "[hero]\nmass = 7");
    play(light, "50 right jump");
    play(heavy, "50 right jump");
    assert_near(heavy->hero->at.x, light->hero->at.x, 1e-9);
    assert_near(heavy->hero->at.y, light->hero->at.y, 1e-9);
}

TEST(two_hundred_tiles_of_mixed_floor_give_no_bump) {
    for (int offset = 0; offset < 16; offset++) {
        Scene *scene = scene_of("[middle]\n@\n#{50}%{50}={50}#%=#%=#{60}\n");
        place(scene, 1 + offset / 32.0, 1);
        play(scene, "2020 right");
        for (int tick = 10; tick <= 2020; tick++) {
            const Hero *hero = &scene->frames[tick].hero;
            assert_true(hero->grounded);
            assert_near(hero->at.y, 1, 1e-6);
            assert_near(hero->velocity.x, 12, 1e-9);
        }
        assert_true(scene->hero->at.x > 201);
    }
}

static const char HILL[] = "[middle]\n"
                           "........../##\\\n"
                           "........./####\\\n"
                           "......../######\\......rR##Ff\n"
                           ".@...../########\\...rR######Ff\n"
                           "#{40}\n";

static void assert_steady(const Scene *scene, int from, double speed) {
    for (int tick = from; tick < scene->frame_count; tick++) {
        const Hero *hero = &scene->frames[tick].hero;
        assert_true(hero->grounded);
        assert_near(hero->at.x - scene->frames[tick - 1].hero.at.x, speed / 120, 1e-6);
    }
}

TEST(slopes_neither_slow_him_nor_throw_him) {
    for (int offset = 0; offset < 16; offset++) {
        Scene *scene = scene_of(HILL);
        place(scene, 1 + offset / 160.0, 1);
        play(scene, "340 right");
        assert_steady(scene, 11, 12);
        assert_near(highest_y(scene), 5, 1e-6);
        play(scene, "320 left");
        assert_steady(scene, 365, -12);
    }
}

TEST(he_does_not_creep_on_a_slope) {
    const double PLACES[] = {8.5, 9.9, 13.2, 15.5, 21.5, 27.5};
    for (int i = 0; i < 6; i++) {
        Scene *scene = scene_of(HILL);
        place(scene, PLACES[i], 7);
        play(scene, "60");
        Vec landed = scene->hero->at;
        play(scene, "600");
        assert_steady(scene, 60, 0);
        assert_near(landed.x, PLACES[i], 1e-9);
        assert_near(scene->hero->at.y, landed.y, 1e-6);
    }
}

TEST(he_stands_level_on_a_lip) {
    Scene *scene = scene_of("[middle]\n.@......\n####....\n");
    place(scene, 4.25, 3);
    play(scene, "240");
    assert_true(scene->hero->grounded);
    assert_near(scene->hero->at.x, 4.25, 1e-9);
    assert_near(scene->hero->at.y, 1, 1e-9);
    play(scene, "30 jump");
    assert_true(scene->hero->at.y > 4);
}

TEST(he_runs_across_a_one_tile_gap) {
    for (int offset = 0; offset < 10; offset++) {
        Scene *scene = scene_of("[middle]\n.@\n#####.#{20}\n");
        place(scene, 1 + offset / 100.0, 1);
        play(scene, "100 right");
        assert_near(scene->hero->at.y, 1, 1e-9);
        assert_true(scene->hero->at.x > 10);
    }
}

TEST(a_coin_is_not_ground) {
    Scene *scene = scene_of("[middle]\n.@.\n.o.\n...\n");
    play(scene, "40 ; 1 jump");
    assert_int_equal(count_events(scene, EVENT_COIN), 1);
    assert_int_equal(count_events(scene, EVENT_LAND) + count_events(scene, EVENT_JUMP), 0);
}

TEST(he_stops_at_a_wall_without_sinking_or_shaking) {
    Scene *scene = scene_with_wall("", "........#", 4, ".@......#\n#########\n");
    play(scene, "240 right");
    for (int tick = 80; tick <= 240; tick++) {
        assert_true(scene->frames[tick].hero.at.x == scene->hero->at.x);
        assert_true(scene->frames[tick].hero.velocity.x == 0);
    }
    assert_between(scene->hero->at.x, 7.62, 7.625 + 1e-9);
    play(scene, "1 left");
    assert_true(scene->hero->velocity.x < 0);
}

TEST(pushing_into_a_wall_changes_neither_a_rise_nor_a_fall) {
    for (int offset = 0; offset < 32; offset++) {
        Scene *scenes[2];
        for (int pushes = 0; pushes < 2; pushes++) {
            scenes[pushes] = scene_with_wall("", "...#\n...%", 17, ".@.#\n####\n");
            place(scenes[pushes], 2.625 - (offset % 4) / 16.0, 30 + offset / 32.0);
            const char *words = pushes ? "right" : "";
            play(scenes[pushes], "200 %s; 100 jump %s", words, words);
        }
        for (int tick = 1; tick <= 300; tick++) {
            assert_near(scenes[1]->frames[tick].hero.at.y, scenes[0]->frames[tick].hero.at.y, 1e-9);
        }
        assert_int_equal(count_events(scenes[1], EVENT_LAND), 2);
    }
}

TEST(the_edges_are_walls_and_below_is_death) {
    Scene *scene = scene_of("[middle]\n.@......\n###.....\n");
    play(scene, "60 left");
    assert_near(scene->hero->at.x, 0.375, 0.006);
    int died = play_until(scene, "right", EVENT_DIE);
    assert_in_range(play_until(scene, "", EVENT_RESPAWN) - died, 1, 72);
    assert_near(scene->hero->at.x, 1.5, 1e-9);
    assert_true(scene->hero->grounded);
}

TEST(a_start_on_a_slope_or_in_a_tunnel_is_made_safe) {
    Scene *scene = scene_of(HILL);
    place(scene, 7.5, 1);
    play(scene, "20");
    assert_true(scene->hero->grounded);
    assert_near(scene->hero->at.y, 1.655, 0.01);

    scene = scene_of("[middle]\n.....####\n.@.......\n#########\n");
    place(scene, 7.5, 1);
    play(scene, "20");
    assert_int_equal(scene->hero->state, STATE_SLIDE);
    assert_near(scene->hero->at.y, 1, 1e-9);
}

RUN_TESTS(CASE(he_reaches_the_limit_in_a_tenth_of_a_second_and_never_passes_it),
          CASE(a_press_moves_him_on_the_same_tick), CASE(half_a_tilt_gives_half_the_speed),
          CASE(he_turns_at_top_speed), CASE(he_stops_in_three_tenths_of_a_tile_and_rests_exactly),
          CASE(air_control_is_the_same_force_but_weaker), CASE(mass_does_not_change_how_he_moves),
          CASE(two_hundred_tiles_of_mixed_floor_give_no_bump),
          CASE(slopes_neither_slow_him_nor_throw_him), CASE(he_does_not_creep_on_a_slope),
          CASE(he_stands_level_on_a_lip), CASE(he_runs_across_a_one_tile_gap),
          CASE(a_coin_is_not_ground), CASE(he_stops_at_a_wall_without_sinking_or_shaking),
          CASE(pushing_into_a_wall_changes_neither_a_rise_nor_a_fall),
          CASE(the_edges_are_walls_and_below_is_death),
          CASE(a_start_on_a_slope_or_in_a_tunnel_is_made_safe))
