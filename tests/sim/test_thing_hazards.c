// Obstacles, chases, enemies and near misses.
#include "trial.h"

#include <stdio.h>

static Trial *facing_one(void **state, char letter) {
    char sketch[128];
    (void)snprintf(sketch, sizeof sketch, "[all]\n####################\n[middle]\n.@......%c\n.\n",
                   letter);
    return TRIAL(sketch);
}

TEST(running_into_any_hazard_kills) {
    for (const char *letter = "^HTOKwhs"; *letter; letter++) {
        assert_true(play_until(facing_one(state, *letter), "80 right", EVENT_DIE));
    }
}

TEST(a_beam_is_passed_by_sliding_and_a_hurdle_is_not) {
    const char *slide = "45 right\n60 right slide";
    Trial *t = facing_one(state, 'T');
    assert_false(play_until(t, slide, EVENT_DIE));
    assert_between(t->world.hero.at.x, 10, 20);
    assert_true(play_until(facing_one(state, 'H'), slide, EVENT_DIE));
}

TEST(a_close_pass_is_one_near_miss_and_a_wide_one_is_none) {
    Trial *t = facing_one(state, 'T');
    play(t, "45 right\n60 right slide\n30\n20 left\n60 left slide");
    assert_between(t->world.hero.at.x, 0, 7);
    assert_int_equal(t->seen[EVENT_NEAR_MISS], 1);
    assert_int_equal(t->world.things.tally.near_misses, 1);
    assert_int_equal(t->world.things.tally.points, 25);

    t = facing_one(state, 'H');
    play(t, "30 right\n90 right jump");
    assert_between(t->world.hero.at.x, 10, 20);
    assert_int_equal(t->seen[EVENT_NEAR_MISS], 0);
}

TEST(a_last_moment_hop_or_jump_is_a_near_miss) {
    Trial *t = facing_one(state, 'H');
    play_to(t, "1 right", 6.8);
    play(t, "60 right back");
    assert_int_equal(t->world.deaths, 0);
    assert_int_equal(t->seen[EVENT_NEAR_MISS], 1);

    t = facing_one(state, '^');
    play_to(t, "1 right", 7.4);
    play(t, "60 right jump");
    assert_int_equal(t->world.deaths, 0);
    assert_int_equal(t->seen[EVENT_NEAR_MISS], 1);
}

TEST(a_saw_loops_its_polygon_and_cuts_where_it_is_now) {
    Trial *t = TRIAL("[things]\n"
                     "O = saw; path = 0,0 0,4 -4,4 -4,0 loop; speed = 4\n"
                     "[middle]\n"
                     "..@...O...\n"
                     "##########\n");
    play(t, "240");
    assert_near(x_of(t, "saw", 0), 2.5, 1e-6);
    assert_false(play_until(t, "40", EVENT_DIE));
    assert_true(play_until(t, "40", EVENT_DIE));
}

TEST(a_loose_cart_waits_then_rolls_over_hills_and_stops_harmless_at_a_wall) {
    Trial *t = TRIAL("[all]\n"
                     "########################################\n"
                     "[middle]\n"
                     ".@......................................\n"
                     "........................................\n"
                     "[back]\n"
                     "....#...................................\n"
                     "....#.........../###\\.........K.........\n"
                     "........................................\n");
    play(t, "120");
    assert_near(x_of(t, "cart", 0), 30.5, 1e-9);
    assert_true(play_until(t, "200 right", EVENT_RUMBLE));
    play(t, "180");
    assert_near(look_at(t, "cart", 0).box.bottom, 2, 0.02);
    play(t, "300");
    assert_between(look_at(t, "cart", 0).box.left, 4.99, 5.5);
    assert_near(look_at(t, "cart", 0).box.bottom, 1, 0.02);
    assert_false(look_at(t, "cart", 0).hazard);
}

TEST(a_carts_roof_can_be_ridden) {
    Trial *t = TRIAL("[things]\n"
                     "K = cart; path = 0,0 20,0; speed = 6\n"
                     "[middle]\n"
                     "...@..........................\n"
                     "..............................\n"
                     "..K...........................\n"
                     "##############################\n");
    play(t, "30");
    double seat = t->world.hero.at.x - x_of(t, "cart", 0);
    play(t, "1000");
    assert_int_equal(t->world.deaths, 0);
    assert_near(t->world.hero.at.x - x_of(t, "cart", 0), seat, 0.02);
}

static const char CHASE[] = "[things]\n"
                            "O = saw; path = 0,0 50,0; speed = 10; starts = passed; distance = 6\n"
                            "[middle]\n"
                            "O..@..........................C...........................C..\n"
                            "#############################################################\n";

TEST(a_pursuer_waits_to_be_passed_runs_once_and_goes_home_on_respawn) {
    Trial *t = TRIAL(CHASE);
    assert_false(play_until(t, "240", EVENT_RUMBLE));
    assert_true(play_until(t, "60 right", EVENT_RUMBLE));
    assert_near(t->world.hero.at.x, 6.5, 0.11);
    assert_true(play_until(t, "120", EVENT_DIE));
    play(t, "400");
    assert_near(x_of(t, "saw", 0), 0.5, 1e-9);
    play(t, "700 right\n200");
    assert_near(x_of(t, "saw", 0), 50.5, 1e-9);
    die_and_respawn(t);
    play(t, "20 left\n360");
    assert_near(x_of(t, "saw", 0), 50.5, 1e-9);
    assert_int_equal(t->world.deaths, 2);
}

TEST(a_chase_resumes_behind_a_checkpoint_once_he_moves) {
    Trial *t = TRIAL(CHASE);
    play_to(t, "1 right", 32);
    assert_true(play_until(t, "240", EVENT_RESPAWN));
    assert_false(play_until(t, "360", EVENT_DIE));
    assert_near(x_of(t, "saw", 0), 30.5 - 6, 0.1);
    assert_true(play_until(t, "30 right", EVENT_RUMBLE));
    assert_false(play_until(t, "400 right", EVENT_DIE));
}

TEST(a_walker_turns_at_walls_ledges_and_spikes_and_keeps_to_slopes) {
    const char *const sketches[] = {"[middle]\n"
                                    ".@..#...w..#...\n"
                                    "###############\n",
                                    "[middle]\n"
                                    ".@......w......\n"
                                    "###..######..##\n",
                                    "[middle]\n"
                                    ".@..^...w..^...\n"
                                    "###############\n",
                                    "[middle]\n"
                                    "....#......#...\n"
                                    ".@..#./\\w..#...\n"
                                    "###############\n"};
    for (int i = 0; i < 4; i++) {
        Trial *t = TRIAL(sketches[i]);
        Box roamed = look_at(t, "walker", 0).box;
        for (int tick = 0; tick < 1200; tick++) {
            step(t, (Input){0});
            roamed = box_union(roamed, look_at(t, "walker", 0).box);
        }
        assert_near(roamed.left, 5, 0.15);
        assert_near(roamed.right, 11, 0.15);
        assert_near(roamed.bottom, 1, 0.02);
        assert_near(roamed.top, i == 3 ? 3 : 2, 0.1);
    }
}

TEST(an_enemy_is_stomped_or_swiped_and_is_back_after_a_death) {
    for (const char *letter = "whs"; *letter; letter++) {
        char sketch[128];
        (void)snprintf(sketch, sizeof sketch,
                       "[things]\nw = walker; speed = 0\n[middle]\n..@\n.\n.\n.\n..%c\n########\n",
                       *letter);
        Trial *t = TRIAL(sketch);
        assert_true(play_until(t, "60", EVENT_STOMP));
        assert_true(t->world.hero.velocity.y > 20);
        assert_false(play_until(t, "200", EVENT_DIE));
        die_and_respawn(t);
        assert_true(play_until(t, "60", EVENT_STOMP));

        t = facing_one(state, *letter);
        play_to(t, "1 right", *letter == 'w' ? 5.5 : 6.6);
        assert_true(play_until(t, "24 right attack", EVENT_DEFEAT));
        assert_false(play_until(t, "60 right", EVENT_DIE));
        assert_int_equal(t->seen[EVENT_NEAR_MISS], 0);
    }
}

TEST(a_hopper_tells_before_each_hop_and_keeps_out_of_walls_and_pits) {
    Trial *t = TRIAL("[all]\n"
                     "############\n"
                     "[middle]\n"
                     ".@......#...\n"
                     "........#...\n"
                     "............\n"
                     "[back]\n"
                     ".....h..h...\n"
                     "............\n");
    assert_true(play_until(t, "60", EVENT_TELL));
    assert_false(play_until(t, "46", EVENT_LEAP));
    assert_true(play_until(t, "4", EVENT_LEAP));
    play(t, "200");
    assert_near(look_at(t, "hopper", 0).depth, ROW_MIDDLE, 0);
    assert_near(look_at(t, "hopper", 1).depth, ROW_BACK, 0);
    t = TRIAL("[middle]\n"
              ".@......\n"
              "###.....\n"
              "[back]\n"
              ".....h..\n"
              "########\n");
    assert_false(play_until(t, "240", EVENT_TELL));
}

TEST(a_shot_crosses_the_rows_after_a_tell_unless_a_wall_is_between) {
    Trial *t = TRIAL("[all]\n"
                     "########\n"
                     "[front]\n"
                     "...@....\n"
                     "........\n"
                     "[back]\n"
                     "...s....\n"
                     "........\n");
    assert_true(play_until(t, "1", EVENT_TELL));
    assert_false(play_until(t, "58", EVENT_SPIT));
    assert_true(play_until(t, "4", EVENT_SPIT));
    play(t, "39");
    World before = t->world;
    play(t, "1");
    Look looks[4];
    assert_int_equal(things_looks(&t->stage, &t->world, (Box){0, 0, 8, 8}, looks, 4), 3);
    assert_ptr_equal(looks[2].kind, &THING_SHOT);
    assert_near(look_between(&t->stage, &before, looks[2], 0.5).depth, 39.5 / 40, 1e-9);
    assert_true(play_until(t, "40", EVENT_DIE));

    t = TRIAL("[all]\n"
              "########\n"
              "[front]\n"
              "...@....\n"
              "........\n"
              "[middle]\n"
              "...#....\n"
              "........\n"
              "[back]\n"
              "...s....\n"
              "........\n");
    assert_false(play_until(t, "600", EVENT_DIE));
    assert_int_equal(t->seen[EVENT_SPIT], 3);
}

TEST(an_aimed_shot_finds_him_where_he_stands) {
    Trial *t = TRIAL("[things]\n"
                     "s = spitter; aims = yes\n"
                     "[all]\n"
                     "##########\n"
                     "[front]\n"
                     "..@.......\n"
                     "..........\n"
                     "[back]\n"
                     ".......s..\n"
                     "..........\n");
    assert_true(play_until(t, "200", EVENT_DIE));
}

RUN_TESTS(TRIAL_CASE(running_into_any_hazard_kills),
          TRIAL_CASE(a_beam_is_passed_by_sliding_and_a_hurdle_is_not),
          TRIAL_CASE(a_close_pass_is_one_near_miss_and_a_wide_one_is_none),
          TRIAL_CASE(a_last_moment_hop_or_jump_is_a_near_miss),
          TRIAL_CASE(a_saw_loops_its_polygon_and_cuts_where_it_is_now),
          TRIAL_CASE(a_loose_cart_waits_then_rolls_over_hills_and_stops_harmless_at_a_wall),
          TRIAL_CASE(a_carts_roof_can_be_ridden),
          TRIAL_CASE(a_pursuer_waits_to_be_passed_runs_once_and_goes_home_on_respawn),
          TRIAL_CASE(a_chase_resumes_behind_a_checkpoint_once_he_moves),
          TRIAL_CASE(a_walker_turns_at_walls_ledges_and_spikes_and_keeps_to_slopes),
          TRIAL_CASE(an_enemy_is_stomped_or_swiped_and_is_back_after_a_death),
          TRIAL_CASE(a_hopper_tells_before_each_hop_and_keeps_out_of_walls_and_pits),
          TRIAL_CASE(a_shot_crosses_the_rows_after_a_tell_unless_a_wall_is_between),
          TRIAL_CASE(an_aimed_shot_finds_him_where_he_stands))
