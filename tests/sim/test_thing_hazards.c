// Obstacles, enemies and near misses.
#include "thing_trial.h"

#include <stdio.h>

static Trial *facing_one(char letter) {
    char sketch[128];
    (void)snprintf(sketch, sizeof sketch, "[all]\n####################\n[middle]\n.@......%c\n.\n",
                   letter);
    return trial_of(sketch);
}

TEST(running_into_any_hazard_kills) {
    for (const char *letter = "^HTOKwhs"; *letter; letter++) {
        assert_true(comes_within(facing_one(*letter), 80, "right", EVENT_DIE));
    }
}

TEST(a_beam_is_passed_by_sliding_and_a_hurdle_is_not) {
    Trial *trial = facing_one('T');
    play(trial, "45 right; 60 right slide");
    assert_between(trial->hero->at.x, 10, 20);
    assert_int_equal(trial->world.deaths, 0);
    trial = facing_one('H');
    play(trial, "45 right; 60 right slide");
    assert_int_equal(trial->world.deaths, 1);
}

TEST(a_close_pass_is_one_near_miss_and_a_wide_one_is_none) {
    Trial *trial = facing_one('T');
    play(trial, "45 right; 60 right slide; 30; 20 left; 60 left slide");
    assert_between(trial->hero->at.x, 0, 7);
    assert_int_equal(count_events(trial, EVENT_NEAR_MISS), 1);
    assert_int_equal(trial->world.things.tally.near_misses, 1);
    assert_int_equal(trial->world.things.tally.points, 25);

    trial = facing_one('H');
    play(trial, "30 right; 90 right jump");
    assert_between(trial->hero->at.x, 10, 20);
    assert_int_equal(count_events(trial, EVENT_NEAR_MISS), 0);
}

TEST(a_last_moment_hop_or_jump_is_a_near_miss) {
    Trial *trial = facing_one('H');
    run_to(trial, 6.8);
    play(trial, "60 right back");
    assert_int_equal(trial->world.deaths, 0);
    assert_int_equal(count_events(trial, EVENT_NEAR_MISS), 1);

    trial = facing_one('^');
    run_to(trial, 7.4);
    play(trial, "60 right jump");
    assert_int_equal(trial->world.deaths, 0);
    assert_int_equal(count_events(trial, EVENT_NEAR_MISS), 1);
}

TEST(a_saw_loops_its_polygon_and_cuts_where_it_is_now) {
    Trial *trial = trial_of("[things]\n"
                            "O = saw; path = 0,0 0,4 -4,4 -4,0 loop; speed = 4\n"
                            "[middle]\n"
                            "..@...O...\n"
                            "##########\n");
    play(trial, "240");
    assert_near(x_of(trial, "saw", 0), 2.5, 1e-6);
    assert_false(comes_within(trial, 40, "", EVENT_DIE));
    assert_true(comes_within(trial, 40, "", EVENT_DIE));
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
        Trial *trial = trial_of(sketches[i]);
        Box roamed = look_at(trial, "walker", 0).box;
        for (int tick = 0; tick < 1200; tick++) {
            play(trial, "1");
            roamed = box_union(roamed, look_at(trial, "walker", 0).box);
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
        Trial *trial = trial_of(sketch);
        assert_true(comes_within(trial, 60, "", EVENT_STOMP));
        assert_true(trial->hero->velocity.y > 20);
        assert_false(comes_within(trial, 200, "", EVENT_DIE));
        die_and_respawn(trial);
        assert_true(comes_within(trial, 60, "", EVENT_STOMP));

        trial = facing_one(*letter);
        run_to(trial, *letter == 'w' ? 5.5 : 6.6);
        assert_true(comes_within(trial, 24, "right attack", EVENT_DEFEAT));
        assert_false(comes_within(trial, 60, "right", EVENT_DIE));
        assert_int_equal(count_events(trial, EVENT_NEAR_MISS), 0);
    }
}

TEST(a_hopper_tells_before_each_hop_and_keeps_out_of_walls_and_pits) {
    Trial *trial = trial_of("[all]\n"
                            "############\n"
                            "[middle]\n"
                            ".@......#...\n"
                            "........#...\n"
                            "............\n"
                            "[back]\n"
                            ".....h..h...\n"
                            "............\n");
    assert_true(comes_within(trial, 60, "", EVENT_TELL));
    assert_false(comes_within(trial, 46, "", EVENT_LEAP));
    assert_true(comes_within(trial, 4, "", EVENT_LEAP));
    play(trial, "200");
    assert_near(look_at(trial, "hopper", 0).depth, ROW_MIDDLE, 0);
    assert_near(look_at(trial, "hopper", 1).depth, ROW_BACK, 0);
    trial = trial_of("[middle]\n"
                     ".@......\n"
                     "###.....\n"
                     "[back]\n"
                     ".....h..\n"
                     "########\n");
    assert_false(comes_within(trial, 240, "", EVENT_TELL));
}

TEST(a_shot_crosses_the_rows_after_a_tell_unless_a_wall_is_between) {
    Trial *trial = trial_of("[all]\n"
                            "########\n"
                            "[front]\n"
                            "...@....\n"
                            "........\n"
                            "[back]\n"
                            "...s....\n"
                            "........\n");
    assert_true(comes_within(trial, 1, "", EVENT_TELL));
    assert_false(comes_within(trial, 58, "", EVENT_SHOOT));
    assert_true(comes_within(trial, 4, "", EVENT_SHOOT));
    play(trial, "39");
    World before = trial->world;
    play(trial, "1");
    Look looks[4];
    assert_int_equal(things_looks(&trial->stage, &trial->world, (Box){0, 0, 8, 8}, looks, 4), 3);
    assert_string_equal(looks[2].kind->name, "shot");
    assert_near(look_between(&trial->stage, &before, looks[2], 0.5).depth, 39.5 / 40, 1e-9);
    assert_true(comes_within(trial, 40, "", EVENT_DIE));

    trial = trial_of("[all]\n"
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
    assert_false(comes_within(trial, 600, "", EVENT_DIE));
    assert_int_equal(count_events(trial, EVENT_SHOOT), 3);
}

TEST(an_aimed_shot_finds_him_where_he_stands) {
    Trial *trial = trial_of("[things]\n"
                            "s = spitter; aims = yes\n"
                            "[all]\n"
                            "##########\n"
                            "[front]\n"
                            "..@.......\n"
                            "..........\n"
                            "[back]\n"
                            ".......s..\n"
                            "..........\n");
    assert_true(comes_within(trial, 200, "", EVENT_DIE));
}

TEST(a_walker_with_a_path_turns_at_its_ends) {
    Trial *trial = trial_of("[things]\n"
                            "w = walker; path = 0,0 4,0\n"
                            "[middle]\n"
                            ".@....w.........\n"
                            "################\n");
    double least = INFINITY, most = 0;
    for (int tick = 0; tick < 900; tick++) {
        play(trial, "1");
        least = lesser(least, x_of(trial, "walker", 0));
        most = greater(most, x_of(trial, "walker", 0));
    }
    assert_near(least, 6.5, 0.2);
    assert_near(most, 10.5, 0.2);
}

RUN_TESTS(CASE(running_into_any_hazard_kills),
          CASE(a_beam_is_passed_by_sliding_and_a_hurdle_is_not),
          CASE(a_close_pass_is_one_near_miss_and_a_wide_one_is_none),
          CASE(a_last_moment_hop_or_jump_is_a_near_miss),
          CASE(a_saw_loops_its_polygon_and_cuts_where_it_is_now),
          CASE(a_walker_turns_at_walls_ledges_and_spikes_and_keeps_to_slopes),
          CASE(an_enemy_is_stomped_or_swiped_and_is_back_after_a_death),
          CASE(a_hopper_tells_before_each_hop_and_keeps_out_of_walls_and_pits),
          CASE(a_shot_crosses_the_rows_after_a_tell_unless_a_wall_is_between),
          CASE(an_aimed_shot_finds_him_where_he_stands),
          CASE(a_walker_with_a_path_turns_at_its_ends))
