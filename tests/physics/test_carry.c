#include "support/trial.h"

static Trial *riding_into_a_wall(const char *path, const char *lines) {
    Bytes sketch = {0};
    bytes_printf(&sketch,
                 "[things]\n1 = platform; path = 0,0 %s; speed = 4\n[middle]\n%s.\n.\n#{24}\n",
                 path, lines);
    Trial *trial = trial_of(sketch.data);
    free(sketch.data);
    play(trial, "300");
    assert_int_equal(count_events(trial, EVENT_SMASH), 0);
    assert_int_equal(count_events(trial, EVENT_DIE), 0);
    return trial;
}

TEST(riders_that_a_wall_stops_are_scraped_off_in_any_order) {
    static const char *const RIDERS[] = {"..@B.", "..B@.", "BB@BB", "@.B.B"};
    for (int i = 0; i < 4; i++) {
        Bytes rightward = {0}, leftward = {0};
        bytes_printf(&rightward, ".{11}#\n.{5}%s.#\n.{5}11111\n", RIDERS[i]);
        bytes_printf(&leftward, ".{11}#\n.{11}#.%s\n.{13}11111\n", RIDERS[i]);
        assert_between(riding_into_a_wall("12,0", rightward.data)->hero->at.y, 1, 2);
        assert_between(riding_into_a_wall("-12,0", leftward.data)->hero->at.y, 1, 2);
        free(rightward.data);
        free(leftward.data);
    }
}

TEST(he_stays_on_a_crate_that_a_wall_has_stopped) {
    Trial *trial = riding_into_a_wall("2,0", "..@\n..B#\n111\n");
    for (int i = 0; i <= 60; i++) {
        assert_near(trial->frames[i].hero.at.x, 2.5, 0.04);
    }
}

TEST(a_corner_that_clips_the_top_of_a_pile_smashes_nothing) {
    Trial *trial = trial_of("[middle]\n@\n#{9}\n");
    Physics *physics = trial->physics;
    Body crate = {BODY_CRATE, .row = ROW_MIDDLE, .mass = 1, .support = ID_NOTHING};
    physics_clear(physics);
    for (crate.id = 0; crate.id < 2; crate.id++) {
        crate.hull = hull_standing(vec(5.5, 1 + crate.id), vec(1, 1), 0.05);
        physics_add_body(physics, &crate);
    }
    physics_add_body(physics, &(Body){BODY_PLATFORM, 2, ROW_MIDDLE, .shift = {0.11, 0},
                                      .hull = hull_standing(vec(4.61, 2.9), vec(1, 1), 0)});
    physics_carry(physics);
    assert_false(physics_body(physics, 0)->squeezed || physics_body(physics, 1)->squeezed);
    assert_near(physics_body(physics, 0)->hull.centre.x, 5.5, 0);
    assert_between(physics_body(physics, 1)->hull.centre.x, 5.6, 5.7);
}

RUN_TESTS(CASE(riders_that_a_wall_stops_are_scraped_off_in_any_order),
          CASE(he_stays_on_a_crate_that_a_wall_has_stopped),
          CASE(a_corner_that_clips_the_top_of_a_pile_smashes_nothing))
