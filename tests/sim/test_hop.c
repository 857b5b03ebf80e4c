#include "support/scene.h"

TEST(a_hop_takes_its_time_and_keeps_his_velocity) {
    Scene *hopping = scene_of(FLAT), *plain = scene_of(FLAT);
    play(hopping, "20 right jump; 30 right jump back");
    play(plain, "50 right jump");
    assert_true(hopping->hero->at.x == plain->hero->at.x &&
                hopping->hero->at.y == plain->hero->at.y);
    assert_int_equal(tick_of(hopping, EVENT_HOP), 21);
    assert_int_equal(hopping->frames[28].hero.row, ROW_MIDDLE);
    assert_int_equal(hopping->frames[29].hero.row, ROW_BACK);
    assert_true(hopping->frames[36].hero.depth > 0 && hopping->frames[37].hero.depth == 0);
}

TEST(the_eased_curve_starts_gently_passes_halfway_early_and_ends_on_time) {
    Scene *scene = scene_of(FLAT);
    tune(scene, "[hop]\ncurve = eased");
    play(scene, "17 front");
    assert_between(scene->frames[1].hero.depth, 1.001, 1 + 1 / 17.0);
    assert_int_equal(scene->frames[6].hero.row, ROW_FRONT);
    for (int tick = 2; tick <= 17; tick++) {
        assert_true(scene->frames[tick].hero.depth > scene->frames[tick - 1].hero.depth);
    }
    assert_true(scene->hero->depth == 2);
}

TEST(two_quick_presses_cross_two_rows_and_there_is_no_fourth) {
    Scene *scene = scene_of(FLAT);
    play(scene, "30 back; 1 front; 1; 1 front; 40; 1 front; 30");
    assert_int_equal(scene->hero->row, ROW_FRONT);
    assert_int_equal(count_events(scene, EVENT_HOP), 3);
    assert_int_equal(count_events(scene, EVENT_BLOCKED), 0);
}

TEST(what_is_in_another_row_does_nothing) {
    Scene *scene = scene_of("[all]\n#{20}\n[back]\n...#\n...#.o.^.E\n.\n"
                            "[front]\n...#\n...#.o.^.E\n.\n[middle]\n.@\n.\n");
    play(scene, "150 right");
    assert_true(scene->hero->at.x > 15);
    for (int tick = 1; tick <= 150; tick++) {
        assert_int_equal(scene->frames[tick].events, 0);
    }
}

static const char WALL_BEHIND[] =
    "[all]\n#{30}\n[back]\n#{10}\n#{10}\n#{10}\n#{10}\n.\n[middle]\n.@\n.\n";

static Scene *hop_back_from(double x) {
    Scene *scene = scene_of(WALL_BEHIND);
    place(scene, x, 1);
    play(scene, "1 back; 40");
    return scene;
}

TEST(a_hop_into_a_solid_is_refused_once) {
    Scene *scene = hop_back_from(5);
    assert_int_equal(scene->hero->row, ROW_MIDDLE);
    assert_int_equal(tick_of(scene, EVENT_BLOCKED), 1);
    assert_int_equal(count_events(scene, EVENT_BLOCKED), 1);
    assert_int_equal(count_events(scene, EVENT_HOP), 0);
}

TEST(a_nudge_frees_a_hop_that_is_nearly_clear) {
    Scene *scene = hop_back_from(10.375 - 0.39);
    assert_int_equal(scene->hero->row, ROW_BACK);
    assert_between(scene->hero->at.x, 10.375, 10.43);
    assert_int_equal(hop_back_from(10.375 - 0.41)->hero->row, ROW_MIDDLE);
}

static Scene *hop_before_the_gap(int ticks) {
    Scene *scene = scene_of(WALL_BEHIND);
    play(scene, "20 right");
    while (scene->hero->at.x + ticks * 0.1 < 10.375 - 0.4) {
        play(scene, "1 right");
    }
    play(scene, "40 right back");
    return scene;
}

TEST(a_hop_pressed_just_before_a_gap_waits_for_it_without_a_bump) {
    Scene *scene = hop_before_the_gap(12);
    assert_int_equal(scene->hero->row, ROW_BACK);
    assert_int_equal(count_events(scene, EVENT_BLOCKED), 0);
    scene = hop_before_the_gap(13);
    assert_int_equal(scene->hero->row, ROW_MIDDLE);
    assert_int_equal(count_events(scene, EVENT_BLOCKED), 1);
}

TEST(the_new_row_blocks_at_once_and_the_old_until_halfway) {
    Scene *scene = scene_of("[all]\n#{20}\n[back]\n.....#\n.....#\n.\n[middle]\n.@\n.\n");
    play(scene, "33 right; 8 right back");
    assert_int_equal(scene->hero->row, ROW_MIDDLE);
    assert_near(scene->hero->at.x, 4.625, 0.006);

    scene = scene_of("[middle]\n.@.\n###\n");
    play(scene, "20 back");
    assert_true(scene->frames[8].hero.grounded);
    assert_false(scene->frames[9].hero.grounded);
}

TEST(hazards_count_in_the_nearer_row) {
    Scene *scene = scene_of("[all]\n###\n[back]\n.^.\n.\n[middle]\n.@.\n.\n");
    play(scene, "20 back");
    assert_int_equal(tick_of(scene, EVENT_DIE), 9);
}

TEST(a_one_way_never_refuses_a_hop) {
    Scene *scene = scene_of("[all]\n###\n[back]\n===\n===\n.\n[middle]\n.@.\n.\n");
    play(scene, "30 back");
    assert_int_equal(scene->hero->row, ROW_BACK);
    assert_near(scene->hero->at.y, 1, 1e-9);
}

TEST(a_hop_ends_neither_a_slide_nor_a_dash) {
    Scene *scene = scene_of(FLAT);
    play(scene, "2 slide; 70 back; 2 dash; 30 front");
    assert_int_equal(count_events(scene, EVENT_HOP), 2);
    assert_int_equal(ticks_in_state(scene, STATE_SLIDE), 54);
    assert_int_equal(ticks_in_state(scene, STATE_DASH), 18);
}

TEST(he_hops_from_one_ride_to_the_next) {
    Scene *scene = scene_of("[things]\nP = platform; path = 0,0 20,0; speed = 5\n"
                            "[all]\n.PPP.{26}\n.\n[middle]\n..@\n.\n.\n");
    play(scene, "60; 60 front; 60 back");
    for (int tick = 2; tick <= 180; tick++) {
        assert_true(scene->frames[tick].hero.grounded);
    }
    assert_int_equal(count_events(scene, EVENT_HOP), 2);
    assert_near(scene->hero->at.x, 2.5 + 7.5, 0.1);
}

TEST(a_level_can_forbid_hopping) {
    Scene *scene = scene_of("[level]\nabilities = jump\n" FLAT);
    play(scene, "30 back");
    assert_int_equal(scene->hero->row, ROW_MIDDLE);
}

RUN_TESTS(CASE(a_hop_takes_its_time_and_keeps_his_velocity),
          CASE(the_eased_curve_starts_gently_passes_halfway_early_and_ends_on_time),
          CASE(two_quick_presses_cross_two_rows_and_there_is_no_fourth),
          CASE(what_is_in_another_row_does_nothing), CASE(a_hop_into_a_solid_is_refused_once),
          CASE(a_nudge_frees_a_hop_that_is_nearly_clear),
          CASE(a_hop_pressed_just_before_a_gap_waits_for_it_without_a_bump),
          CASE(the_new_row_blocks_at_once_and_the_old_until_halfway),
          CASE(hazards_count_in_the_nearer_row), CASE(a_one_way_never_refuses_a_hop),
          CASE(a_hop_ends_neither_a_slide_nor_a_dash), CASE(he_hops_from_one_ride_to_the_next),
          CASE(a_level_can_forbid_hopping))
