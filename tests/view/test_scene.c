#include "view_fixture.h"

#include "rowhopper/view/hud.h"
#include "rowhopper/view/overview.h"

#include <stdio.h>

enum { SCARF_READY = 0x3fe0d0, SCARF_SPENT = 0x6f7896 };

TEST(drawing_never_changes_the_world) {
    ViewFixture *fixture =
        fixture_open(SKETCH FLAT "[middle]\n.@.o?UB.C..w..^..s..K..O.h.E\n" BELOW);
    for (int i = 0; i < 60; i++) {
        fixture_play(fixture, i % 8 ? "10 right" : "10 right jump");
        World worlds[2], untouched[2];
        memcpy(&worlds[0], &fixture->before, sizeof(World));
        memcpy(&worlds[1], &fixture->world, sizeof(World));
        memcpy(untouched, worlds, sizeof worlds);
        Scene scene = scene_of(&fixture->stage, &fixture->tuning, &worlds[0], &worlds[1]);
        view_tick(fixture->view, &scene, &(Events){0});
        view_draw(fixture->view, &fixture->canvas, &scene, 0.5);
        Hud hud = hud_of(&fixture->stage, &fixture->tuning, &worlds[1]);
        hud_draw(&fixture->canvas, fixture->assets, &hud);
        assert_memory_equal(worlds, untouched, sizeof worlds);
    }
    fixture_close(fixture);
}

TEST(a_frame_does_not_depend_on_which_frames_were_drawn_before) {
    const char *level = SKETCH FLAT "[middle]\n.@.......=====...../##\\....%%\n" BELOW;
    ViewFixture *watched = fixture_open(level), *unwatched = fixture_open(level);
    for (int i = 0; i < 40; i++) {
        fixture_play(watched, "7 right");
        fixture_draw(watched);
    }
    fixture_play(unwatched, "280 right");
    assert_int_equal(
        count_different(&watched->canvas, fixture_draw(unwatched), watched->canvas.clip), 0);
    fixture_close(watched);
    fixture_close(unwatched);
}

TEST(scrolling_moves_the_terrain_whole_with_no_seam_or_shimmer) {
    ViewFixture *fixture = fixture_open(SKETCH FLAT "[back]\n.@\n" BELOW);
    fixture_play(fixture, "180 right");
    Canvas before = copy_of(fixture_draw(fixture));
    for (int frame = 0; frame < 60; frame++) {
        int was = view_project(fixture->view, vec(0, 0), ROW_FRONT).x;
        fixture_play(fixture, "3 right");
        const Canvas *now = fixture_draw(fixture);
        int step = was - view_project(fixture->view, vec(0, 0), ROW_FRONT).x;
        Rect ground = {0, CANVAS_HEIGHT - 4 * 16, CANVAS_WIDTH - step, 4 * 16};
        int changed = count_apart(now, ground, &before, (Point){step, ground.y}, 0);
        assert_in_range(step, 1, 9);
        assert_in_range(changed, 0, 63); // a leaf or two, but no column of 64
        canvas_free(&before);
        before = copy_of(now);
    }
    canvas_free(&before);
    fixture_close(fixture);
}

// Coins crowd the left of the picture in all three rows, and `last` stands clear of them.
static ViewFixture *open_crowd(char last) {
    Bytes sketch = {0};
    bytes_printf(&sketch,
                 SKETCH "[middle]\n..............................@....%c\n" BELOW "[all]\n", last);
    for (int line = 0; line < 18; line++) {
        bytes_printf(&sketch, "oooooooooooooooooooooooooooo\n");
    }
    bytes_printf(&sketch, GROUND GROUND GROUND);
    ViewFixture *fixture = fixture_open(sketch.data);
    free(sketch.data);
    return fixture;
}

TEST(a_saw_is_drawn_among_any_number_of_things) {
    ViewFixture *bare = open_crowd('.'), *fixture = open_crowd('O');
    assert_true(fixture->stage.thing_count > 1500);
    Scene scene = fixture_scene(fixture);
    Pose at_left = {{1, 3}, ROW_MIDDLE, STATE_IDLE, 1};
    view_tick_pose(bare->view, (Scene[]){fixture_scene(bare)}, at_left);
    view_tick_pose(fixture->view, &scene, at_left);
    fixture_draw(bare);
    fixture_draw(fixture);
    assert_int_equal(count_different(&bare->canvas, &fixture->canvas,
                                     patch_at(fixture, vec(35.5, 3.7), ROW_MIDDLE)),
                     16);
    fixture_close(bare);
    fixture_close(fixture);
}

TEST(a_warning_outlasts_any_number_of_other_particles) {
    Canvas frames[2];
    for (int crowded = 0; crowded < 2; crowded++) {
        ViewFixture *fixture = fixture_open(SKETCH FLAT "[middle]\n.@\n" BELOW);
        Scene scene = fixture_scene(fixture);
        view_tick(fixture->view, &scene, &(Events){1, {{EVENT_TELL, ROW_MIDDLE, {14, 5}}}});
        Events far_off = {0};
        for (; far_off.count < 16 * crowded; far_off.count++) {
            far_off.items[far_off.count] = (Event){EVENT_FINISH, ROW_MIDDLE, {70, 5}};
        }
        view_tick(fixture->view, &scene, &far_off);
        frames[crowded] = copy_of(fixture_draw(fixture));
        fixture_close(fixture);
    }
    assert_int_equal(count_different(&frames[0], &frames[1], frames[0].clip), 0);
    canvas_free(&frames[0]);
    canvas_free(&frames[1]);
}

TEST(every_event_shows) {
    ViewFixture *fixture = fixture_open(SKETCH FLAT "[middle]\n..........@\n" BELOW);
    Scene scene = fixture_scene(fixture);
    Canvas calm = copy_of(fixture_draw(fixture));
    for (int kind = 0; kind < EVENT_COUNT; kind++) {
        view_cut(fixture->view);
        view_tick(fixture->view, &scene, &(Events){0});
        view_draw(fixture->view, &calm, &scene, 1);
        view_cut(fixture->view);
        view_tick(fixture->view, &scene, &(Events){1, {{kind, ROW_MIDDLE, {14, 5}, 20}}});
        view_draw(fixture->view, &fixture->canvas, &scene, 0);
        // His attack is a state, whose own frames have the swipe. Speech is a screen's.
        if (kind != EVENT_ATTACK && kind != EVENT_SPEAK &&
            count_different(&calm, &fixture->canvas, calm.clip) == 0) {
            fail_msg("nothing shows for \"%s\"", EVENT_NAMES[kind]);
        }
    }
    canvas_free(&calm);
    fixture_close(fixture);
}

TEST(the_scarf_turns_grey_while_the_dash_is_spent) {
    ViewFixture *fixture = fixture_open(SKETCH FLAT "[middle]\n..........@\n" BELOW);
    const char *const scripts[] = {"30 jump", "20 jump dash; 26", "90"};
    for (int i = 0; i < 3; i++) {
        fixture_play(fixture, scripts[i]);
        fixture_draw(fixture);
        uint32_t worn = i == 1 ? SCARF_SPENT : SCARF_READY;
        assert_true(count_of_colour(&fixture->canvas, round_hero(fixture), worn) >= 10);
    }
    fixture_close(fixture);
}

TEST(ground_reaches_the_sides_and_the_bottom_in_every_row) {
    ViewFixture *fixture = fixture_open(SKETCH "[middle]\n.@\n.\n[all]\n" GROUND);
    for (int end = 0; end < 2; end++) {
        const Canvas *canvas = fixture_draw(fixture);
        for (int row = 0; row < ROW_COUNT; row++) {
            int y = view_project(fixture->view, vec(0, 1), row).y;
            Rect rim = {end ? CANVAS_WIDTH - 6 : 0, y + 1, 6, 6}, middle = {300, y + 1, 128, 6};
            assert_near(mean_brightness(canvas, rim), mean_brightness(canvas, middle), 14);
        }
        fixture_play(fixture, "700 right; 120");
    }
    fixture_close(fixture);
}

TEST(the_iris_closes_on_a_death_and_opens_at_the_checkpoint) {
    ViewFixture *fixture = fixture_open(SKETCH FLAT "[middle]\n.@..^\n" BELOW);
    while (fixture->world.heroes[0].state != STATE_DEAD) {
        fixture_play(fixture, "1 right");
    }
    while (fixture->world.heroes[0].state == STATE_DEAD) {
        fixture_play(fixture, "1");
    }
    Rect all = fixture->canvas.clip;
    assert_true(count_of_colour(fixture_draw(fixture), all, COLOUR_INK & 0xffffff) > 220000);
    fixture_play(fixture, "30");
    assert_true(count_of_colour(fixture_draw(fixture), all, COLOUR_INK & 0xffffff) < 5000);
    fixture_close(fixture);
}

TEST(rebasing_placed_stages_changes_no_pixel) {
    ViewFixture *fixture = fixture_open(SKETCH FLAT "[middle]\n.@...o...##\n" BELOW);
    Scene scene = fixture_scene(fixture);
    scene.stages[1] = scene.stages[0];
    scene.stages[1].origin.x = 80;
    scene.count = 2;
    scene.live = 1;
    view_tick(fixture->view, &scene, &(Events){1, {{EVENT_GEM, ROW_MIDDLE, {4, 5}}}});
    view_draw(fixture->view, &fixture->canvas, &scene, 1);
    Canvas first = copy_of(&fixture->canvas);
    assert_in_range(view_project(fixture->view, vec(80, 0), ROW_MIDDLE).x, 100, 300);

    scene.stages[0].origin.x -= 80;
    scene.stages[1].origin.x -= 80;
    view_rebase(fixture->view, vec(-80, 0));
    view_draw(fixture->view, &fixture->canvas, &scene, 1);
    assert_int_equal(count_different(&first, &fixture->canvas, first.clip), 0);
    canvas_free(&first);
    fixture_close(fixture);
}

TEST(a_film_and_a_ghost_are_drawn_from_poses_alone) {
    ViewFixture *fixture = fixture_open(SKETCH FLAT "[middle]\n.@\n" BELOW);
    Pose pose = {{50, 3}, ROW_FRONT, STATE_RUN, 1}, ghost = {{55, 3}, ROW_BACK, STATE_RUN, 1};
    Scene scene = fixture_scene(fixture);
    view_tick_pose(fixture->view, &scene, pose);
    fixture_draw(fixture);
    Point feet = view_project(fixture->view, pose.at, pose.depth);
    assert_true(count_of_colour(&fixture->canvas, (Rect){feet.x - 30, feet.y - 40, 60, 40},
                                SCARF_READY) >= 10);
    Canvas alone = copy_of(&fixture->canvas);
    view_tick_ghost(fixture->view, &ghost);
    fixture_draw(fixture);
    assert_int_equal(
        count_different(&alone, &fixture->canvas, patch_at(fixture, vec(55, 4), ROW_BACK)), 16);
    view_tick_ghost(fixture->view, NULL);
    fixture_draw(fixture);
    assert_int_equal(count_different(&alone, &fixture->canvas, alone.clip), 0);
    canvas_free(&alone);
    fixture_close(fixture);
}

TEST(an_overview_holds_the_whole_level_with_its_depth) {
    ViewFixture *fixture = fixture_open(SKETCH FLAT "[middle]\n.@\n" BELOW);
    Canvas overview = canvas_showing(overview_draw(fixture->view, NULL), 0);
    assert_int_equal(overview.width, 80 * 16 + 3 * 8);
    assert_true(overview.height >= 4 * 16 + 3 * 16);
    assert_true(count_of_colour(&overview, overview.clip, SCARF_READY) >= 10);
    canvas_free(&overview);
    fixture_close(fixture);
}

TEST(a_tall_overview_has_no_stripes_in_its_sky) {
    enum { SKY_LINES = 70 }; // so that the top line is above the tallest backdrop
    for (int i = 0; shipped_theme(i); i++) {
        Bytes sketch = {0};
        bytes_printf(&sketch, SKETCH "[level]\ntheme = %s\n" FLAT "[middle]\n", shipped_theme(i));
        for (int line = 0; line < SKY_LINES; line++) {
            bytes_printf(&sketch, ".\n");
        }
        bytes_printf(&sketch, ".@\n" BELOW);
        ViewFixture *fixture = fixture_open(sketch.data);
        free(sketch.data);
        Canvas overview = canvas_showing(overview_draw(fixture->view, NULL), 0);
        Rect line = {0, 0, overview.width, 1};
        assert_int_equal(count_of_colour(&overview, line, colour_at(&overview, 0, 0)),
                         overview.width);
        canvas_free(&overview);
        fixture_close(fixture);
    }
}

RUN_TESTS(CASE(drawing_never_changes_the_world),
          CASE(a_frame_does_not_depend_on_which_frames_were_drawn_before),
          CASE(scrolling_moves_the_terrain_whole_with_no_seam_or_shimmer), CASE(every_event_shows),
          CASE(a_saw_is_drawn_among_any_number_of_things),
          CASE(a_warning_outlasts_any_number_of_other_particles),
          CASE(the_scarf_turns_grey_while_the_dash_is_spent),
          CASE(ground_reaches_the_sides_and_the_bottom_in_every_row),
          CASE(the_iris_closes_on_a_death_and_opens_at_the_checkpoint),
          CASE(rebasing_placed_stages_changes_no_pixel),
          CASE(a_film_and_a_ghost_are_drawn_from_poses_alone),
          CASE(an_overview_holds_the_whole_level_with_its_depth),
          CASE(a_tall_overview_has_no_stripes_in_its_sky))
