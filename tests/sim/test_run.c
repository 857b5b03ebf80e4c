#include "support/trial.h"

TEST(he_reaches_the_limit_in_a_tenth_of_a_second_and_never_passes_it) {
    Trial *trial = trial_of(FLAT);
    play(trial, "120 right");
    assert_true(trial->frames[9].hero.velocity.x < 12);
    for (int tick = 10; tick <= 120; tick++) {
        assert_near(trial->frames[tick].hero.velocity.x, 12, 1e-9);
    }
}

TEST(a_press_moves_him_on_the_same_tick) {
    Trial *trial = trial_of(FLAT);
    play(trial, "1 right jump");
    assert_true(trial->hero->at.x > 10.5 && trial->hero->at.y > 1);
    assert_int_equal(count_events(trial, EVENT_LAND), 0);
}

TEST(half_a_tilt_gives_half_the_speed) {
    Trial *trial = trial_of(FLAT);
    play(trial, "60 x=0.5");
    assert_near(trial->hero->velocity.x, 6, 1e-9);
    play(trial, "30 right; 60 x=0.5");
    assert_near(trial->hero->velocity.x, 6, 1e-9);
}

TEST(he_turns_at_top_speed) {
    Trial *trial = trial_of(FLAT);
    play(trial, "60 right; 20 left");
    assert_near(trial->hero->velocity.x, -12, 1e-9);
    assert_int_equal(count_events(trial, EVENT_TURN), 1);
}

TEST(he_stops_in_three_tenths_of_a_tile_and_rests_exactly) {
    Trial *trial = trial_of(FLAT);
    play(trial, "60 right; 60");
    assert_near(trial->hero->at.x - trial->frames[60].hero.at.x, 0.30, 0.009);
    assert_true(trial->hero->velocity.x == 0);
    assert_int_equal(trial->hero->state, STATE_IDLE);
}

TEST(air_control_is_the_same_force_but_weaker) {
    Trial *trial = trial_of(FLAT);
    play(trial, "5 jump; 6 jump right");
    assert_near(trial->hero->velocity.x, 150 * 0.65 * 6 / 120, 1e-9);
}

TEST(mass_does_not_change_how_he_moves) {
    Trial *light = trial_of(FLAT), *heavy = trial_of(FLAT);
    tune(heavy, "[hero]\nmass = 7");
    play(light, "50 right jump");
    play(heavy, "50 right jump");
    assert_near(heavy->hero->at.x, light->hero->at.x, 1e-9);
    assert_near(heavy->hero->at.y, light->hero->at.y, 1e-9);
}

TEST(two_hundred_tiles_of_mixed_floor_give_no_bump) {
    for (int offset = 0; offset < 16; offset++) {
        Trial *trial = trial_of("[middle]\n@\n#{50}%{50}={50}#%=#%=#{60}\n");
        place(trial, 1 + offset / 32.0, 1);
        play(trial, "2020 right");
        for (int tick = 10; tick <= 2020; tick++) {
            const Hero *hero = &trial->frames[tick].hero;
            assert_true(hero->grounded);
            assert_near(hero->at.y, 1, 1e-6);
            assert_near(hero->velocity.x, 12, 1e-9);
        }
        assert_true(trial->hero->at.x > 201);
    }
}

static const char HILL[] = "[middle]\n"
                           "........../##\\\n"
                           "........./####\\\n"
                           "......../######\\......rR##Ff\n"
                           ".@...../########\\...rR######Ff\n"
                           "#{40}\n";

static void assert_steady(const Trial *trial, int from, double speed) {
    for (int tick = from; tick < trial->frame_count; tick++) {
        const Hero *hero = &trial->frames[tick].hero;
        assert_true(hero->grounded);
        assert_near(hero->at.x - trial->frames[tick - 1].hero.at.x, speed / 120, 1e-6);
    }
}

TEST(slopes_neither_slow_him_nor_throw_him) {
    for (int offset = 0; offset < 16; offset++) {
        Trial *trial = trial_of(HILL);
        place(trial, 1 + offset / 160.0, 1);
        play(trial, "340 right");
        assert_steady(trial, 11, 12);
        assert_near(highest_y(trial), 5, 1e-6);
        play(trial, "320 left");
        assert_steady(trial, 365, -12);
    }
}

TEST(he_does_not_creep_on_a_slope) {
    const double PLACES[] = {8.5, 9.9, 13.2, 15.5, 21.5, 27.5};
    for (int i = 0; i < 6; i++) {
        Trial *trial = trial_of(HILL);
        place(trial, PLACES[i], 7);
        play(trial, "60");
        Vec landed = trial->hero->at;
        play(trial, "600");
        assert_steady(trial, 60, 0);
        assert_near(landed.x, PLACES[i], 1e-9);
        assert_near(trial->hero->at.y, landed.y, 1e-6);
    }
}

TEST(he_stands_level_on_a_lip) {
    Trial *trial = trial_of("[middle]\n.@......\n####....\n");
    place(trial, 4.25, 3);
    play(trial, "240");
    assert_true(trial->hero->grounded);
    assert_near(trial->hero->at.x, 4.25, 1e-9);
    assert_near(trial->hero->at.y, 1, 1e-9);
    play(trial, "30 jump");
    assert_true(trial->hero->at.y > 4);
}

TEST(he_runs_across_a_one_tile_gap) {
    for (int offset = 0; offset < 10; offset++) {
        Trial *trial = trial_of("[middle]\n.@\n#####.#{20}\n");
        place(trial, 1 + offset / 100.0, 1);
        play(trial, "100 right");
        assert_near(trial->hero->at.y, 1, 1e-9);
        assert_true(trial->hero->at.x > 10);
    }
}

TEST(a_coin_is_not_ground) {
    Trial *trial = trial_of("[middle]\n.@.\n.o.\n...\n");
    play(trial, "40 ; 1 jump");
    assert_int_equal(count_events(trial, EVENT_COIN), 1);
    assert_int_equal(count_events(trial, EVENT_LAND) + count_events(trial, EVENT_JUMP), 0);
}

TEST(he_stops_at_a_wall_without_sinking_or_shaking) {
    Trial *trial = trial_with_wall("", "........#", 4, ".@......#\n#########\n");
    play(trial, "240 right");
    for (int tick = 80; tick <= 240; tick++) {
        assert_true(trial->frames[tick].hero.at.x == trial->hero->at.x);
        assert_true(trial->frames[tick].hero.velocity.x == 0);
    }
    assert_between(trial->hero->at.x, 7.62, 7.625 + 1e-9);
    play(trial, "1 left");
    assert_true(trial->hero->velocity.x < 0);
}

TEST(pushing_into_a_wall_changes_neither_a_rise_nor_a_fall) {
    for (int offset = 0; offset < 32; offset++) {
        Trial *trials[2];
        for (int pushes = 0; pushes < 2; pushes++) {
            trials[pushes] = trial_with_wall("", "...#\n...%", 17, ".@.#\n####\n");
            place(trials[pushes], 2.625 - (offset % 4) / 16.0, 30 + offset / 32.0);
            const char *words = pushes ? "right" : "";
            play(trials[pushes], "200 %s; 100 jump %s", words, words);
        }
        for (int tick = 1; tick <= 300; tick++) {
            assert_near(trials[1]->frames[tick].hero.at.y, trials[0]->frames[tick].hero.at.y, 1e-9);
        }
        assert_int_equal(count_events(trials[1], EVENT_LAND), 2);
    }
}

TEST(the_edges_are_walls_and_below_is_death) {
    Trial *trial = trial_of("[middle]\n.@......\n###.....\n");
    play(trial, "60 left");
    assert_near(trial->hero->at.x, 0.375, 0.006);
    int died = play_until(trial, "right", EVENT_DIE);
    assert_in_range(play_until(trial, "", EVENT_RESPAWN) - died, 1, 72);
    assert_near(trial->hero->at.x, 1.5, 1e-9);
    assert_true(trial->hero->grounded);
}

TEST(a_start_on_a_slope_or_in_a_tunnel_is_made_safe) {
    Trial *trial = trial_of(HILL);
    place(trial, 7.5, 1);
    play(trial, "20");
    assert_true(trial->hero->grounded);
    assert_near(trial->hero->at.y, 1.655, 0.01);

    trial = trial_of("[middle]\n.....####\n.@.......\n#########\n");
    place(trial, 7.5, 1);
    play(trial, "20");
    assert_int_equal(trial->hero->state, STATE_SLIDE);
    assert_near(trial->hero->at.y, 1, 1e-9);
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
