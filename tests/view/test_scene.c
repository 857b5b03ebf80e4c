#include "studio.h"

#include "rowhopper/view/hud.h"
#include "rowhopper/view/overview.h"

#include <stdio.h>

enum { SCARF_READY = 0x3fe0d0, SCARF_SPENT = 0x6f7896 };

TEST(drawing_never_changes_the_world) {
    Studio *studio = studio_open(SKETCH FLAT "[middle]\n.@.o?UB.C..w..^..s..K..O.h.E\n" BELOW);
    for (int i = 0; i < 60; i++) {
        studio_play(studio, i % 8 ? "10 right" : "10 right jump");
        World worlds[2], untouched[2];
        memcpy(&worlds[0], &studio->before, sizeof(World));
        memcpy(&worlds[1], &studio->world, sizeof(World));
        memcpy(untouched, worlds, sizeof worlds);
        Scene scene = scene_of(&studio->stage, &studio->tuning, &worlds[0], &worlds[1]);
        view_tick(studio->view, &scene, &(Events){0});
        view_draw(studio->view, &studio->canvas, &scene, 0.5);
        Hud hud = hud_of(&studio->stage, &studio->tuning, &worlds[1]);
        hud_draw(&studio->canvas, studio->assets, &hud);
        assert_memory_equal(worlds, untouched, sizeof worlds);
    }
    studio_close(studio);
}

TEST(a_frame_does_not_depend_on_which_frames_were_drawn_before) {
    const char *level = SKETCH FLAT "[middle]\n.@.......=====...../##\\....%%\n" BELOW;
    Studio *watched = studio_open(level), *unwatched = studio_open(level);
    for (int i = 0; i < 40; i++) {
        studio_play(watched, "7 right");
        studio_draw(watched);
    }
    studio_play(unwatched, "280 right");
    assert_int_equal(
        count_different(&watched->canvas, studio_draw(unwatched), watched->canvas.clip), 0);
    studio_close(watched);
    studio_close(unwatched);
}

TEST(scrolling_moves_the_terrain_whole_with_no_seam_or_shimmer) {
    Studio *studio = studio_open(SKETCH FLAT "[back]\n.@\n" BELOW);
    studio_play(studio, "180 right");
    Canvas before = copy_of(studio_draw(studio));
    for (int frame = 0; frame < 60; frame++) {
        int was = view_project(studio->view, vec(0, 0), ROW_FRONT).x;
        studio_play(studio, "3 right");
        const Canvas *now = studio_draw(studio);
        int step = was - view_project(studio->view, vec(0, 0), ROW_FRONT).x, changed = 0;
        for (int y = CANVAS_HEIGHT - 4 * 16; y < CANVAS_HEIGHT; y++) {
            for (int x = 0; x < CANVAS_WIDTH - step; x++) {
                changed += colour_at(now, x, y) != colour_at(&before, x + step, y);
            }
        }
        assert_in_range(step, 1, 9);
        assert_in_range(changed, 0, 63); // a leaf or two, but no column of 64
        canvas_free(&before);
        before = copy_of(now);
    }
    canvas_free(&before);
    studio_close(studio);
}

TEST(every_event_shows) {
    Studio *studio = studio_open(SKETCH FLAT "[middle]\n..........@\n" BELOW);
    Scene scene = studio_scene(studio);
    Canvas calm = copy_of(studio_draw(studio));
    for (int kind = 0; kind < EVENT_COUNT; kind++) {
        view_cut(studio->view);
        view_tick(studio->view, &scene, &(Events){0});
        view_draw(studio->view, &calm, &scene, 1);
        view_cut(studio->view);
        view_tick(studio->view, &scene, &(Events){1, {{kind, ROW_MIDDLE, {14, 5}, 20}}});
        view_draw(studio->view, &studio->canvas, &scene, 0);
        // His attack is a state, whose own frames have the swipe.
        if (kind != EVENT_ATTACK && count_different(&calm, &studio->canvas, calm.clip) == 0) {
            fail_msg("nothing shows for \"%s\"", EVENT_NAMES[kind]);
        }
    }
    canvas_free(&calm);
    studio_close(studio);
}

TEST(the_scarf_turns_grey_while_the_dash_is_spent) {
    Studio *studio = studio_open(SKETCH FLAT "[middle]\n..........@\n" BELOW);
    const char *const scripts[] = {"30 jump", "20 jump dash; 26", "90"};
    for (int i = 0; i < 3; i++) {
        studio_play(studio, scripts[i]);
        studio_draw(studio);
        uint32_t worn = i == 1 ? SCARF_SPENT : SCARF_READY;
        assert_true(count_of_colour(&studio->canvas, round_hero(studio), worn) >= 10);
    }
    studio_close(studio);
}

TEST(ground_reaches_the_sides_and_the_bottom_in_every_row) {
    Studio *studio = studio_open(SKETCH "[middle]\n.@\n.\n[all]\n" GROUND);
    for (int end = 0; end < 2; end++) {
        const Canvas *canvas = studio_draw(studio);
        for (int row = 0; row < ROW_COUNT; row++) {
            int y = view_project(studio->view, vec(0, 1), row).y;
            Rect rim = {end ? CANVAS_WIDTH - 6 : 0, y + 1, 6, 6}, middle = {300, y + 1, 128, 6};
            assert_near(mean_brightness(canvas, rim), mean_brightness(canvas, middle), 14);
        }
        studio_play(studio, "700 right; 120");
    }
    studio_close(studio);
}

TEST(the_iris_closes_on_a_death_and_opens_at_the_checkpoint) {
    Studio *studio = studio_open(SKETCH FLAT "[middle]\n.@..^\n" BELOW);
    while (studio->world.heroes[0].state != STATE_DEAD) {
        studio_play(studio, "1 right");
    }
    while (studio->world.heroes[0].state == STATE_DEAD) {
        studio_play(studio, "1");
    }
    Rect all = studio->canvas.clip;
    assert_true(count_of_colour(studio_draw(studio), all, COLOUR_INK & 0xffffff) > 220000);
    studio_play(studio, "30");
    assert_true(count_of_colour(studio_draw(studio), all, COLOUR_INK & 0xffffff) < 5000);
    studio_close(studio);
}

TEST(rebasing_placed_stages_changes_no_pixel) {
    Studio *studio = studio_open(SKETCH FLAT "[middle]\n.@...o...##\n" BELOW);
    Scene scene = studio_scene(studio);
    scene.stages[1] = scene.stages[0];
    scene.stages[1].origin.x = 80;
    scene.count = 2;
    scene.live = 1;
    view_tick(studio->view, &scene, &(Events){1, {{EVENT_GEM, ROW_MIDDLE, {4, 5}}}});
    view_draw(studio->view, &studio->canvas, &scene, 1);
    Canvas first = copy_of(&studio->canvas);
    assert_in_range(view_project(studio->view, vec(80, 0), ROW_MIDDLE).x, 100, 300);

    scene.stages[0].origin.x -= 80;
    scene.stages[1].origin.x -= 80;
    view_rebase(studio->view, vec(-80, 0));
    view_draw(studio->view, &studio->canvas, &scene, 1);
    assert_int_equal(count_different(&first, &studio->canvas, first.clip), 0);
    canvas_free(&first);
    studio_close(studio);
}

TEST(a_film_and_a_ghost_are_drawn_from_poses_alone) {
    Studio *studio = studio_open(SKETCH FLAT "[middle]\n.@\n" BELOW);
    Pose pose = {{50, 3}, ROW_FRONT, STATE_RUN, 1}, ghost = {{55, 3}, ROW_BACK, STATE_RUN, 1};
    Scene scene = studio_scene(studio);
    view_tick_pose(studio->view, &scene, pose);
    studio_draw(studio);
    Point feet = view_project(studio->view, pose.at, pose.depth);
    assert_true(count_of_colour(&studio->canvas, (Rect){feet.x - 30, feet.y - 40, 60, 40},
                                SCARF_READY) >= 10);
    Canvas alone = copy_of(&studio->canvas);
    view_tick_ghost(studio->view, &ghost);
    studio_draw(studio);
    assert_int_equal(
        count_different(&alone, &studio->canvas, patch_at(studio, vec(55, 4), ROW_BACK)), 16);
    view_tick_ghost(studio->view, NULL);
    studio_draw(studio);
    assert_int_equal(count_different(&alone, &studio->canvas, alone.clip), 0);
    canvas_free(&alone);
    studio_close(studio);
}

TEST(a_poster_holds_the_whole_level_with_its_depth) {
    Studio *studio = studio_open(SKETCH FLAT "[middle]\n.@\n" BELOW);
    Canvas poster = overview_draw(studio->view, NULL);
    assert_int_equal(poster.width, 80 * 16 + 3 * 8);
    assert_true(poster.height >= 4 * 16 + 3 * 16);
    assert_true(count_of_colour(&poster, poster.clip, SCARF_READY) >= 10);
    canvas_free(&poster);
    studio_close(studio);
}

TEST(a_tall_poster_has_no_stripes_in_its_sky) {
    static const char *const THEMES[] = {"ruins", "mine", "rooftops"};
    for (int i = 0; i < 3; i++) {
        char sketch[1024];
        snprintf(sketch, sizeof sketch,
                 SKETCH "[level]\ntheme = %s\n" FLAT
                        "[middle]\n" BELOW BELOW BELOW BELOW BELOW BELOW BELOW BELOW BELOW
                        ".@\n" BELOW,
                 THEMES[i]);
        Studio *studio = studio_open(sketch);
        Canvas poster = overview_draw(studio->view, NULL);
        Rect line = {0, 0, poster.width, 1};
        assert_int_equal(count_of_colour(&poster, line, colour_at(&poster, 0, 0)), poster.width);
        canvas_free(&poster);
        studio_close(studio);
    }
}

RUN_TESTS(CASE(drawing_never_changes_the_world),
          CASE(a_frame_does_not_depend_on_which_frames_were_drawn_before),
          CASE(scrolling_moves_the_terrain_whole_with_no_seam_or_shimmer), CASE(every_event_shows),
          CASE(the_scarf_turns_grey_while_the_dash_is_spent),
          CASE(ground_reaches_the_sides_and_the_bottom_in_every_row),
          CASE(the_iris_closes_on_a_death_and_opens_at_the_checkpoint),
          CASE(rebasing_placed_stages_changes_no_pixel),
          CASE(a_film_and_a_ghost_are_drawn_from_poses_alone),
          CASE(a_poster_holds_the_whole_level_with_its_depth),
          CASE(a_tall_poster_has_no_stripes_in_its_sky))
