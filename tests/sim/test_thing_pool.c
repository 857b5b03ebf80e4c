// Waking, snapshots, and what the solver is given.
#include "thing_trial.h"

#include "rowhopper/base/random.h"
#include "rowhopper/sim/thing_search.h"

static const char EVERYTHING[] = "[things]\n"
                                 "S = switch; door = D\n"
                                 "D = door; time = 2\n"
                                 "P = platform; path = 0,0 3,-2; speed = 5\n"
                                 "O = saw; path = 0,0 -8,0; starts = near; distance = 6\n"
                                 "[all]\n"
                                 ".......o.o.....o.......*........o.......................\n"
                                 "...........................PPP.....................O....\n"
                                 "....................~~~.................................\n"
                                 ".......B................................................\n"
                                 "..@.M..B..U..C..J.X......S......w...D..C..h....^..s...K.\n"
                                 "########################################################\n";

static Input random_input(Random *random) {
    const unsigned buttons[] = {0,           BUTTON_JUMP,  BUTTON_JUMP,  BUTTON_DASH,
                                BUTTON_BACK, BUTTON_FRONT, BUTTON_SLIDE, BUTTON_ATTACK};
    return (Input){buttons[random_below(random, 8)],
                   random_below(random, 4) ? FULL_TILT : -FULL_TILT};
}

TEST(a_packed_world_continues_bit_for_bit_in_a_fresh_space) {
    Trial *trial = trial_of(EVERYTHING);
    Random random = {7};
    int deaths = 0, coins = 0;
    for (int round = 0; round < 300; round++) {
        if (round % 25 == 0) {
            deaths += trial->world.deaths;
            coins += trial->world.things.coins;
            world_init(&trial->world, &trial->stage);
        }
        Input input = random_input(&random);
        World copy = trial->world;
        void *packed = malloc(things_packed_size(&trial->stage, &copy.things));
        things_pack(&trial->stage, &copy.things, packed);
        copy.things = (ThingState){0};
        things_unpack(&trial->stage, packed, &copy.things);
        free(packed);

        Physics *fresh = world_physics_new(&trial->stage);
        for (int tick = 0; tick < 20; tick++) {
            world_step(&trial->stage, &trial->tuning, trial->physics, &trial->world, &input,
                       &(Events){0});
            world_step(&trial->stage, &trial->tuning, fresh, &copy, &input, &(Events){0});
        }
        physics_free(fresh);
        assert_int_equal(world_hash(&copy), world_hash(&trial->world));
    }
    assert_true(deaths > 0 && coins > 0);
}

TEST(under_random_play_he_is_never_inside_a_solid_thing) {
    Trial *trial = trial_of(EVERYTHING);
    Random random = {11};
    Input input = {0};
    for (int tick = 0; tick < 30000; tick++) {
        if (tick % 600 == 0) {
            world_init(&trial->world, &trial->stage);
        }
        input = tick % 15 ? input : random_input(&random);
        world_step(&trial->stage, &trial->tuning, trial->physics, &trial->world, &input,
                   &(Events){0});
        const Hero *hero = &trial->world.heroes[0];
        Hull hull = hero_hull(hero, &trial->tuning);
        Look looks[32];
        int count = things_looks(&trial->stage, &trial->world, hull_box(hull), looks, 32);
        for (int i = 0; i < count && hero->state != STATE_DEAD; i++) {
            if (looks[i].solid && looks[i].depth == hero->row) {
                Box box = looks[i].box;
                Hull solid = {box_centre(box),
                              vec((box.right - box.left) / 2, (box.top - box.bottom) / 2)};
                // A crate's hull is a little smaller than its box.
                assert_between(hull_nearest_hull(hull, solid).gap, -0.08, INFINITY);
            }
        }
    }
}

static Trial *corridor_of(const char *pattern, int repeats) {
    Bytes sketch = {0};
    bytes_printf(&sketch, "[all]\n");
    for (int i = 0; i < repeats; i++) {
        bytes_printf(&sketch, "%s", pattern);
    }
    bytes_printf(&sketch, "\n");
    for (size_t i = 0; i < repeats * strlen(pattern); i++) {
        bytes_printf(&sketch, "=");
    }
    bytes_printf(&sketch, "\n.\n.\n.@\n");
    for (size_t i = 0; i < repeats * strlen(pattern); i++) {
        bytes_printf(&sketch, "#");
    }
    Trial *trial = trial_of(sketch.data);
    free(sketch.data);
    return trial;
}

TEST(nothing_jumps_in_view_as_things_wake_and_retire) {
    Trial *trial = corridor_of("...w....B...", 20);
    for (int tick = 0; tick < 3000; tick++) {
        World before = trial->world;
        play(trial, "1 %s", tick < 1500 ? "right" : "left");
        Box view = box_grown(box_spanning(trial->hero->at, trial->hero->at), 30, 12);
        Look looks[64];
        int count = things_looks(&trial->stage, &trial->world, view, looks, 64);
        assert_between(count, 12, 63);
        for (int i = 0; i < count; i++) {
            Look earlier = thing_look(&trial->stage, &before, looks[i].thing);
            assert_near(looks[i].box.left, earlier.box.left, 0.03);
        }
        assert_between(trial->world.things.actor_count, 12, 60);
    }
}

TEST(the_nearest_are_awake_when_the_pool_is_full) {
    Trial *trial = corridor_of("h", 200);
    run_to(trial, 100);
    play(trial, "20");
    int near = 0;
    for (int i = 0; i < trial->world.things.actor_count; i++) {
        near += fabs(trial->world.things.actors[i].at.x - 100) < 10;
    }
    assert_int_equal(near, 3 * 20);
}

TEST(the_key_tells_apart_gems_doors_and_phases_but_not_coins) {
    Trial *trial = trial_of("[things]\n"
                            "S = switch; door = D\n"
                            "P = platform; path = 0,0 1,0; pause = 5\n"
                            "[middle]\n"
                            ".@.o.*.S..D...................PP\n"
                            "################################\n");
    play(trial, "1");
    uint64_t key = things_key(&trial->stage, &trial->world, 15, 12);
    assert_true(comes_within(trial, 60, "right", EVENT_COIN));
    assert_int_equal(things_key(&trial->stage, &trial->world, 15, 12), key);
    assert_true(comes_within(trial, 60, "right", EVENT_GEM));
    assert_int_not_equal(things_key(&trial->stage, &trial->world, 15, 12), key);
    key = things_key(&trial->stage, &trial->world, 0, 12);
    assert_true(comes_within(trial, 60, "right", EVENT_TOGGLE));
    play(trial, "200");
    assert_int_not_equal(things_key(&trial->stage, &trial->world, 0, 12), key);

    // The platform is resting, and only its clock moves.
    uint64_t narrow = things_key(&trial->stage, &trial->world, 15, 12);
    uint64_t wide = things_key(&trial->stage, &trial->world, 30, 12);
    play(trial, "12");
    assert_int_equal(things_key(&trial->stage, &trial->world, 15, 12), narrow);
    assert_int_not_equal(things_key(&trial->stage, &trial->world, 30, 12), wide);
}

TEST(a_crate_in_his_way_wakes_though_the_pool_is_full_of_busy_things) {
    Trial *trial = trial_of("[things]\n"
                            "O = saw; path = 0,0 0,1; speed = 0.1; starts = near; distance = 30\n"
                            "[all]\n"
                            "OOOOOOOOOOOOOOOOOOOOOOOOOOOOOO....\n"
                            ".\n.\n.\n.\n.\n"
                            "##################################\n"
                            "[middle]\n"
                            ".@..............................B#\n"
                            ".\n");
    play(trial, "500 right");
    assert_between(trial->world.things.actor_count, 80, 96);
    assert_near(trial->hero->at.x, 33 - 0.94 - 0.375, 0.05);
}

TEST(a_crowded_tick_counts_every_event) {
    Events events = {0};
    for (int i = 0; i < 1000; i++) {
        events_add(&events, (Event){i < 900 ? EVENT_COIN : i % EVENT_COUNT});
    }
    int total = 0;
    for (int i = 0; i < events.count; i++) {
        total += 1 + events.items[i].repeats;
    }
    assert_int_equal(total, 1000);
    for (EventKind kind = 0; kind < EVENT_COUNT; kind++) {
        assert_true(events_have(&events, kind));
    }
}

RUN_TESTS(CASE(a_crowded_tick_counts_every_event),
          CASE(a_packed_world_continues_bit_for_bit_in_a_fresh_space),
          CASE(under_random_play_he_is_never_inside_a_solid_thing),
          CASE(nothing_jumps_in_view_as_things_wake_and_retire),
          CASE(the_nearest_are_awake_when_the_pool_is_full),
          CASE(the_key_tells_apart_gems_doors_and_phases_but_not_coins),
          CASE(a_crate_in_his_way_wakes_though_the_pool_is_full_of_busy_things))
