// A seedling, its tree and its log.
#include "stage_fixture.h"
#include "thing_trial.h"

// The seedling is at x = 8.5, and its can at 6.5. Each row has a pit from 10 to 19.
#define PIT "#{10}.{9}#{20}"
#define ORCHARD(properties, front)                                                                 \
    trial_of("[things]\n1 = seedling; height = 12" properties "\n[all]\n" PIT                      \
             "\n[back]\n.@......1\n#\n[front]\n" front "\n#\n")

static bool is_solid(const Trial *trial, const char *name, int which) {
    for (int i = 0; i < trial->stage.thing_count; i++) {
        if (strcmp(trial->stage.things[i].kind->name, name) == 0 && which-- == 0) {
            return thing_look(&trial->stage, &trial->world, i).solid;
        }
    }
    fail_msg("there is no such %s", name);
    return false;
}

static void water_and_wait(Trial *trial) {
    play_until(trial, "right", EVENT_SIGNAL);
    play(trial, "220");
}

TEST(the_tree_and_then_the_log_follow_the_watering) {
    Trial *trial = ORCHARD("", ".");
    play_until(trial, "right", EVENT_SIGNAL);
    assert_false(is_solid(trial, "crown", 0) || is_solid(trial, "log", 0));
    play_until(trial, "", EVENT_RIPPLE);
    play(trial, "2");
    assert_true(is_solid(trial, "crown", 0) && !is_solid(trial, "log", 0));
    play_until(trial, "", EVENT_RIPPLE);
    play(trial, "60; 6 front; 30; 6 front; 30");
    run_to(trial, 24);
    assert_near(trial->hero->at.y, 1, 0.01);
    assert_int_equal(count_events(trial, EVENT_DIE), 0);
}

TEST(it_lifts_him_but_not_into_a_ceiling) {
    Trial *trial = ORCHARD("", ".");
    play_until(trial, "right", EVENT_SIGNAL);
    play(trial, "16 right; 10 right front; 200");
    assert_near(trial->hero->at.y, 13, 0.01);

    trial = trial_of("[things]\n1 = seedling; height = 12\n[all]\n#{20}\n.\n.\n.\n.\n.\n#{20}\n"
                     "[back]\n.@......1\n#\n");
    play_until(trial, "right", EVENT_SIGNAL);
    play(trial, "14 right; 10 right front; 300");
    assert_int_equal(count_events(trial, EVENT_DIE), 0);
    assert_true(highest_y(trial) > 4 && trial->hero->at.y < 7);
}

TEST(its_trunk_bars_his_way_and_can_be_climbed) {
    Trial *trial = ORCHARD("", ".");
    water_and_wait(trial);
    play(trial, "6 front; 30; 60 right");
    assert_true(trial->hero->at.x < 8);
    play(trial, "400 grab up; 60");
    assert_near(trial->hero->at.y, 13, 0.01);
}

TEST(its_log_leans_on_a_ledge_as_a_ramp) {
    Trial *trial = ORCHARD("", ".{17}#{9}\n.{17}#{9}\n.{17}#{9}\n.{17}#{9}\n.{17}#{9}");
    water_and_wait(trial);
    play(trial, "6 front; 30; 6 front; 30");
    run_to(trial, 23);
    play(trial, "60");
    assert_near(trial->hero->at.y, 6, 0.01);
}

TEST(the_axe_turns_its_fall_away_from_him_as_often_as_he_likes) {
    Trial *trial = ORCHARD("; axe = yes; facing = left", ".");
    water_and_wait(trial);
    assert_true(is_solid(trial, "log", 0) && !is_solid(trial, "log", 1));
    play(trial, "6 front; 30; 30 right; 6 attack; 130; 6 attack; 130");
    assert_true(!is_solid(trial, "log", 0) && is_solid(trial, "log", 1));
    assert_true(is_solid(trial, "trunk", 0));
    place(trial, 9.7, 1);
    play(trial, "6 left; 6 attack; 130");
    assert_true(is_solid(trial, "log", 0) && !is_solid(trial, "log", 1));
}

TEST(one_planted_today_is_watered_by_a_signal_and_stands_tomorrow) {
    Trial *trial = trial_of("[things]\n1 = switch; link = 2\n2 = seedling; can = 0\n[all]\n#{30}\n"
                            "[middle]\n.@.1.....2\n#\n");
    water_and_wait(trial);
    play(trial, "6 front; 30; 120 right");
    assert_true(trial->hero->row == ROW_FRONT && trial->hero->at.x < 9);
}

TEST(a_respawn_leaves_its_ages_in_agreement) {
    for (int is_kept = 0; is_kept < 2; is_kept++) {
        for (int wait = 20; wait < 200; wait += 30) {
            Bytes sketch = {0};
            bytes_printf(&sketch,
                         "[things]\n1 = seedling; can = -5\n[all]\n#{30}\n[back]\n.@...%c..1\n#\n",
                         is_kept ? 'C' : '.');
            Trial *trial = trial_of(sketch.data);
            free(sketch.data);
            play(trial, "45 right; %d", wait);
            die_and_respawn(trial);
            assert_int_equal(is_solid(trial, "crown", 0), is_kept);
            assert_int_equal(is_solid(trial, "log", 0), is_kept);
            assert_string_equal(pose_of(trial, "seedling", 0), is_kept ? "watered" : "idle");
        }
    }
}

#define PLANTED(properties, rows) findings(SKETCH "[things]\n1 = seedling" properties "\n" rows)

TEST(check_says_why_one_cannot_grow) {
    assert_contains(PLANTED("", "[front]\n@...1..E\n########"), "no later time");
    assert_contains(PLANTED("", "[back]\n@...1..E\n########"), "needs fixed ground");
    assert_contains(PLANTED("; can = 0", "[all]\n########\n[back]\n@...1..E\n#"),
                    "nothing waters it");
    assert_contains(PLANTED("", "[all]\n########\n[back]\n@...1..E\n#\n[front]\n.....#\n.....#\n#"),
                    "too steeply");
}

RUN_TESTS(CASE(the_tree_and_then_the_log_follow_the_watering),
          CASE(it_lifts_him_but_not_into_a_ceiling),
          CASE(its_trunk_bars_his_way_and_can_be_climbed), CASE(its_log_leans_on_a_ledge_as_a_ramp),
          CASE(the_axe_turns_its_fall_away_from_him_as_often_as_he_likes),
          CASE(one_planted_today_is_watered_by_a_signal_and_stands_tomorrow),
          CASE(a_respawn_leaves_its_ages_in_agreement), CASE(check_says_why_one_cannot_grow))
