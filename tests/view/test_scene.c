#include "studio.h"

#include "rowhopper/view/hud.h"
#include "rowhopper/view/poster.h"

#include <stdio.h>

#define GROUND "################################################################################\n"
#define FLAT "[all]\n" GROUND GROUND GROUND
#define BELOW ".\n.\n.\n"
#define FRONT_WALL "[front]\n" GROUND GROUND GROUND GROUND GROUND GROUND BELOW

enum { SCARF_READY = 0x3fe0d0, SCARF_SPENT = 0x6f7896, OUTLINE = 0xfff4d6 };

static Rect round_hero(const Studio *studio) {
    Point feet = studio_feet(studio);
    return (Rect){feet.x - 30, feet.y - 40, 60, 44};
}

static Rect patch_at(const Studio *studio, Vec at, double depth) {
    Point centre = view_project(studio->view, at, depth);
    return (Rect){centre.x - 2, centre.y - 2, 4, 4};
}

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

TEST(the_rows_differ_in_greyscale_in_every_theme) {
    static const char *const THEMES[] = {"ruins", "mine", "rooftops"};
    for (int i = 0; i < 6; i++) {
        char sketch[1024];
        snprintf(sketch, sizeof sketch, SKETCH "[level]\ntheme = %s\n" FLAT "[middle]\n.@\n" BELOW,
                 THEMES[i / 2]);
        Studio *studio = studio_open(sketch);
        view_set_options(studio->view, (ViewOptions){.high_contrast = i % 2});
        studio_draw(studio);
        double tops[ROW_COUNT];
        for (int row = 0; row < ROW_COUNT; row++) {
            Point at = view_project(studio->view, vec(10, 3), row);
            tops[row] = mean_brightness(&studio->canvas, (Rect){at.x, at.y - 5, 256, 10});
        }
        assert_between(fabs(tops[ROW_BACK] - tops[ROW_MIDDLE]), 15, 255);
        assert_between(fabs(tops[ROW_FRONT] - tops[ROW_MIDDLE]), 15, 255);
        studio_close(studio);
    }
}

TEST(a_shadow_falls_on_its_own_row_only) {
    Studio *bare = studio_open(SKETCH FLAT "[middle]\n.@\n" BELOW);
    Studio *lit =
        studio_open(SKETCH FLAT "[middle]\n.@\n" BELOW "[back]\n.........o\n.\n.\n" BELOW);
    studio_draw(bare);
    studio_draw(lit);
    for (int row = 0; row < ROW_COUNT; row++) {
        Rect under = patch_at(lit, vec(9.5, 3), row);
        assert_int_equal(count_different(&bare->canvas, &lit->canvas, under), row ? 0 : 16);
    }
    studio_close(bare);
    studio_close(lit);
}

TEST(things_are_dimmed_except_in_his_row) {
    Studio *studio = studio_open(SKETCH FLAT "[middle]\n.@\n" BELOW "[front]\n..........B\n" BELOW);
    studio_draw(studio);
    Rect crate = patch_at(studio, vec(10.5, 4), ROW_FRONT);
    double from_middle = mean_brightness(&studio->canvas, crate);
    studio_play(studio, "30 front");
    assert_between(mean_brightness(studio_draw(studio), crate) - from_middle, 15, 255);
    studio_close(studio);
}

TEST(behind_a_wall_he_shows_through_with_his_outline) {
    const char *wall = SKETCH FLAT FRONT_WALL "[middle]\n..........@\n" BELOW;
    Studio *studio = studio_open(wall),
           *open = studio_open(SKETCH FLAT "[middle]\n..........@\n" BELOW);
    studio_draw(studio);
    studio_draw(open);
    int outline_in_the_open = count_of_colour(&open->canvas, round_hero(open), OUTLINE);
    assert_true(count_of_colour(&studio->canvas, round_hero(studio), OUTLINE) >
                outline_in_the_open + 60);
    double wall_far_off =
        mean_brightness(&studio->canvas, patch_at(studio, vec(30, 3), ROW_MIDDLE));
    double path_ahead = mean_brightness(&studio->canvas, patch_at(studio, vec(13, 3), ROW_MIDDLE));
    assert_between(path_ahead - wall_far_off, 40, 255);
    studio_close(studio);
    studio_close(open);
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

TEST(a_hazard_or_a_coin_shows_through_a_nearer_wall_but_a_gem_stays_secret) {
    const char *letters = ".^o*";
    Canvas bare = {0};
    for (int i = 0; i < 4; i++) {
        char sketch[2048];
        snprintf(sketch, sizeof sketch,
                 SKETCH FLAT FRONT_WALL "[middle]\n.@......................%c\n" BELOW, letters[i]);
        Studio *studio = studio_open(sketch);
        const Canvas *canvas = studio_draw(studio);
        bare = i == 0 ? copy_of(canvas) : bare;
        assert_int_equal(count_different(&bare, canvas, bare.clip) > 30, i == 1 || i == 2);
        studio_close(studio);
    }
    canvas_free(&bare);
}

TEST(over_a_pit_a_ring_marks_the_row) {
    const char *pit = SKETCH "[all]\n.@......................................\n"
                             "##########.......#######################\n";
    char sketch[256];
    Studio *bare = studio_open(pit);
    studio_draw(bare);
    for (int row = 0; row < ROW_COUNT; row++) {
        snprintf(sketch, sizeof sketch, "%s[%s]\n.............o\n.\n.\n.\n.\n.\n", pit,
                 ROW_NAMES[row]);
        Studio *studio = studio_open(sketch);
        studio_draw(studio);
        Rect lane = patch_at(studio, vec(13.2, 1), row),
             nearer = patch_at(studio, vec(13.2, 1), row + 1);
        assert_true(count_different(&bare->canvas, &studio->canvas, lane) > 8);
        assert_int_equal(count_different(&bare->canvas, &studio->canvas, nearer), 0);
        studio_close(studio);
    }
    studio_close(bare);
}

TEST(the_iris_closes_on_a_death_and_opens_at_the_checkpoint) {
    Studio *studio = studio_open(SKETCH FLAT "[middle]\n.@..^\n" BELOW);
    while (studio->world.hero.state != STATE_DEAD) {
        studio_play(studio, "1 right");
    }
    while (studio->world.hero.state == STATE_DEAD) {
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
    view_tick_film(studio->view, pose);
    view_draw_film(studio->view, &studio->canvas, 1);
    Point feet = view_project(studio->view, pose.at, pose.depth);
    assert_true(count_of_colour(&studio->canvas, (Rect){feet.x - 30, feet.y - 40, 60, 40},
                                SCARF_READY) >= 10);
    Canvas alone = copy_of(&studio->canvas);
    view_tick_ghost(studio->view, &ghost);
    view_draw_film(studio->view, &studio->canvas, 1);
    assert_int_equal(
        count_different(&alone, &studio->canvas, patch_at(studio, vec(55, 4), ROW_BACK)), 16);
    view_tick_ghost(studio->view, NULL);
    view_draw_film(studio->view, &studio->canvas, 1);
    assert_int_equal(count_different(&alone, &studio->canvas, alone.clip), 0);
    canvas_free(&alone);
    studio_close(studio);
}

TEST(a_poster_holds_the_whole_level_with_its_depth) {
    Studio *studio = studio_open(SKETCH FLAT "[middle]\n.@\n" BELOW);
    Canvas poster = poster_draw(studio->view, NULL);
    assert_int_equal(poster.width, 80 * 16 + 3 * 8);
    assert_true(poster.height >= 4 * 16 + 3 * 16);
    assert_true(count_of_colour(&poster, poster.clip, SCARF_READY) >= 10);
    canvas_free(&poster);
    studio_close(studio);
}

RUN_TESTS(CASE(drawing_never_changes_the_world),
          CASE(a_frame_does_not_depend_on_which_frames_were_drawn_before), CASE(every_event_shows),
          CASE(the_rows_differ_in_greyscale_in_every_theme),
          CASE(a_shadow_falls_on_its_own_row_only), CASE(things_are_dimmed_except_in_his_row),
          CASE(behind_a_wall_he_shows_through_with_his_outline),
          CASE(the_scarf_turns_grey_while_the_dash_is_spent),
          CASE(ground_reaches_the_sides_and_the_bottom_in_every_row),
          CASE(a_hazard_or_a_coin_shows_through_a_nearer_wall_but_a_gem_stays_secret),
          CASE(over_a_pit_a_ring_marks_the_row),
          CASE(the_iris_closes_on_a_death_and_opens_at_the_checkpoint),
          CASE(rebasing_placed_stages_changes_no_pixel),
          CASE(a_film_and_a_ghost_are_drawn_from_poses_alone),
          CASE(a_poster_holds_the_whole_level_with_its_depth))
