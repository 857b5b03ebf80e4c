#include "rowhopper/base/memory.h"
#include "view/view_fixture.h"

TEST(an_animation_loops_or_holds_its_last_frame) {
    Sprite sprite = {.frames = 4, .fps = 10, .loops = true};
    assert_int_equal(sprite_frame(&sprite, 0.25), 2);
    assert_int_equal(sprite_frame(&sprite, 0.55), 1);
    sprite.loops = false;
    assert_int_equal(sprite_frame(&sprite, 0.55), 3);
    assert_int_equal(sprite_frame(&sprite, -1), 0);
}

TEST(a_flipped_sprite_is_its_mirror_image_about_the_anchor) {
    Assets *assets = shipped_assets();
    const Sprite *flag = assets_sprite(assets, "thing.start.idle");
    Canvas right = canvas_new(80, 60), left = canvas_new(80, 60);
    sprite_draw(&right, flag, 40, 50, (SpriteStyle){.frame = 2});
    sprite_draw(&left, flag, 40, 50, (SpriteStyle){.frame = 2, .flip = true});
    assert_true(count_different(&left, &right, left.clip) > 0);
    for (int i = 0; i < 80 * 60; i++) {
        assert_int_equal(colour_at(&left, i % 80, i / 80), colour_at(&right, 79 - i % 80, i / 80));
    }
    canvas_free(&right);
    canvas_free(&left);
    assets_free(assets);
}

TEST(a_resized_panel_keeps_its_corners_and_has_no_holes) {
    Assets *assets = shipped_assets();
    const Sprite *bubble = assets_sprite(assets, "ui.bubble");
    Canvas plain = canvas_new(16, 16);
    sprite_draw_corner(&plain, bubble, 0, 0, (SpriteStyle){0});
    for (int side = 8; side < 40; side++) {
        Canvas box = canvas_new(side, side + 3);
        sprite_draw_box(&box, bubble, box.clip, (SpriteStyle){0});
        for (int i = 0; i < 16; i++) {
            int x = i % 4, y = i / 4;
            assert_int_equal(colour_at(&box, x, y), colour_at(&plain, x, y));
            assert_int_equal(colour_at(&box, side - 1 - x, side + 2 - y),
                             colour_at(&plain, 15 - x, 15 - y));
        }
        assert_int_equal(count_of_colour(&box, (Rect){2, 2, side - 4, side - 1}, 0), 0);
        canvas_free(&box);
    }
    canvas_free(&plain);
    assets_free(assets);
}

TEST(nothing_is_drawn_outside_the_clip) {
    Assets *assets = shipped_assets();
    Canvas canvas = canvas_new(40, 40);
    Rect window = {10, 12, 15, 9};
    Canvas clipped = canvas_clipped(&canvas, window);
    canvas_fill(&clipped, (Rect){-99, -99, 999, 999}, 0x80ff0000);
    canvas_line(&clipped, (Point){-9000, -9000}, (Point){9000, 9000}, COLOUR_WHITE);
    sprite_draw(&clipped, assets_sprite(assets, "hero.run"), 20, 40, (SpriteStyle){.scale = 2});
    sprite_draw_box(&clipped, assets_sprite(assets, "ui.panel"), (Rect){-5, -5, 60, 60},
                    (SpriteStyle){.fade = 0.5});
    label_draw(&clipped, assets, "Rowhopper", 0, 8, (LabelStyle){.outline = COLOUR_INK});
    assert_int_equal(count_of_colour(&canvas, canvas.clip, 0), 40 * 40 - 15 * 9);
    canvas_free(&canvas);
    assets_free(assets);
}

TEST(a_translucent_fill_blends) {
    Canvas canvas = canvas_new(1, 1);
    canvas_clear(&canvas, 0xff0000ff);
    canvas_fill(&canvas, canvas.clip, 0x40ff0000);
    assert_int_equal(colour_at(&canvas, 0, 0), 0x4000bf);
    canvas_free(&canvas);
}

TEST(a_line_joins_its_ends_with_one_pixel_for_each_step_along_it) {
    static const Point WAYS[] = {{0, 0}, {90, 0}, {0, -9}, {90, 90}, {-90, 71}, {5, -80}, {-7, -6}};
    Canvas canvas = canvas_new(200, 200);
    for (int i = 0; i < COUNT_OF(WAYS); i++) {
        Point from = {100, 100}, to = point_add(from, WAYS[i]);
        canvas_clear(&canvas, 0);
        canvas_line(&canvas, from, to, COLOUR_WHITE);
        assert_int_equal(count_of_colour(&canvas, canvas.clip, 0xffffff),
                         most(abs(WAYS[i].x), abs(WAYS[i].y)) + 1);
        assert_int_equal(count_of_colour(&canvas, (Rect){from.x, from.y, 1, 1}, 0xffffff), 1);
        assert_int_equal(count_of_colour(&canvas, (Rect){to.x, to.y, 1, 1}, 0xffffff), 1);
    }
    canvas_free(&canvas);
}

RUN_TESTS(CASE(a_line_joins_its_ends_with_one_pixel_for_each_step_along_it),
          CASE(an_animation_loops_or_holds_its_last_frame),
          CASE(a_flipped_sprite_is_its_mirror_image_about_the_anchor),
          CASE(a_resized_panel_keeps_its_corners_and_has_no_holes),
          CASE(nothing_is_drawn_outside_the_clip), CASE(a_translucent_fill_blends))
