#include "../../src/draw/renderer.h"
#include "view/view_fixture.h"

#include "rowhopper/base/memory.h"
#include "rowhopper/base/random.h"

static Image *noise(int width, int height) {
    Image *image = image_new(width, height);
    Random random = {(uint64_t)width};
    for (int i = 0; i < width * height; i++) {
        image_line(image, 0)[i] = colour_with_alpha((Colour)random_next(&random), 255);
    }
    return image;
}

static int page_count(const Canvas *canvas) {
    return canvas->target->renderer->atlas.page_count;
}

TEST(an_image_larger_than_a_page_is_exact_in_every_flip_and_only_its_seen_part_is_uploaded) {
    enum { WIDTH = 3001, HEIGHT = 1203, SIDE = 40 };
    Image *image = noise(WIDTH, HEIGHT);
    for (unsigned flips = 0; flips < 8; flips++) {
        Canvas canvas = canvas_new(SIDE, SIDE);
        Point size = flips & FLIP_DIAGONAL ? (Point){HEIGHT, WIDTH} : (Point){WIDTH, HEIGHT};
        Point from = {size.x / 2 - SIDE / 2, size.y / 2 - SIDE / 2};
        image_draw(&canvas, image, image_rect(image), (Rect){-from.x, -from.y, size.x, size.y},
                   (Ink){flips});
        for (int i = 0; i < SIDE * SIDE; i++) {
            int x = from.x + i % SIDE, y = from.y + i / SIDE;
            x = flips & FLIP_X ? size.x - 1 - x : x;
            y = flips & FLIP_Y ? size.y - 1 - y : y;
            Colour wanted =
                flips & FLIP_DIAGONAL ? image_pixel(image, y, x) : image_pixel(image, x, y);
            assert_int_equal(colour_at(&canvas, i % SIDE, i / SIDE), wanted & 0xffffff);
        }
        assert_in_range(page_count(&canvas), 1, 4);
        canvas_free(&canvas);
    }
    image_free(image);
}

TEST(a_picture_stretched_and_turned_far_past_the_canvas_still_covers_it) {
    Image *image = noise(1, 1);
    Canvas canvas = canvas_new(32, 32);
    image_draw_turned(&canvas, image, image_rect(image), (Rect){-100, -100, 4000000, 4000000},
                      (Point){0}, 10, (Ink){0});
    assert_int_equal(count_of_colour(&canvas, canvas.clip, image_pixel(image, 0, 0) & 0xffffff),
                     32 * 32);
    canvas_free(&canvas);
    image_free(image);
}

TEST(a_sprite_turns_clockwise_and_scales_about_its_anchor) {
    Sprite sprite = {"post", noise(4, 20), 4, 20, 1, .anchor = {2, 20}};
    for (int degrees = -45; degrees < 360; degrees += 45) {
        Canvas canvas = canvas_new(100, 100);
        sprite_draw(&canvas, &sprite, 50, 50, (SpriteStyle){.scale = 2, .degrees = degrees});
        int count = 0;
        Vec centre = centre_of_ink(&canvas, &count);
        double slack = degrees % 90 ? 1.5 : 1e-9;
        assert_near(centre.x, 50 + 20 * sin(degrees * M_PI / 180), slack);
        assert_near(centre.y, 50 - 20 * cos(degrees * M_PI / 180), slack);
        assert_near(count, 8 * 40, 20 * slack);
        canvas_free(&canvas);
    }
    image_free(sprite.image);
}

TEST(a_tiled_picture_repeats_exactly_from_its_corner_and_stops_at_its_edge) {
    Image *image = noise(600, 9);
    const Rect sources[] = {{1, 2, 7, 5}, {0, 8, 64, 1}, {3, 0, 590, 9}};
    Rect place = {-1003, -71, 1300, 200};
    Canvas canvas = canvas_new(300, 140);
    for (int i = 0; i < COUNT_OF(sources); i++) {
        Rect source = sources[i];
        image_draw_tiled(&canvas, image, source, place, (Ink){0});
        Image *drawn = canvas_read(&canvas);
        for (int y = 0; y < canvas.height; y++) {
            for (int x = 0; x < canvas.width; x++) {
                Colour repeated = image_pixel(image, source.x + (x - place.x) % source.width,
                                              source.y + (y - place.y) % source.height);
                assert_int_equal(image_pixel(drawn, x, y),
                                 rect_holds(place, x, y) ? repeated : 0xff000000);
            }
        }
        image_free(drawn);
    }
    canvas_free(&canvas);
    image_free(image);
}

TEST(the_atlas_does_not_grow_for_ever) {
    Canvas canvas = canvas_new(8, 8);
    for (int frame = 0; frame < 100; frame++) {
        Image *image = noise(300, 300);
        image_draw(&canvas, image, image_rect(image), image_rect(image), (Ink){0});
        assert_int_equal(colour_at(&canvas, 0, 0), image_pixel(image, 0, 0) & 0xffffff);
        canvas_show(&canvas, (Rect){0});
        assert_in_range(page_count(&canvas), 0, 8);
        image_free(image);
    }
    canvas_free(&canvas);
}

TEST(shrunk_by_the_windows_own_scale_a_picture_loses_no_pixel_and_text_keeps_its_size) {
    SDL_Surface *window = SDL_CreateRGBSurfaceWithFormat(0, 128, 72, 32, SDL_PIXELFORMAT_RGB888);
    SDL_Renderer *sdl = SDL_CreateSoftwareRenderer(window);
    Canvas canvas = canvas_on(sdl, 64, 36);
    Image *image = noise(128, 72);
    for (int frame = 0; frame < 2; frame++) {
        Canvas wide = canvas_offscreen(&canvas, 1, 128, 72);
        image_draw(&wide, image, wide.clip, wide.clip, (Ink){0});
        canvas_shrink(&canvas, &wide);
        canvas_fill(&canvas, (Rect){1, 2, 3, 4}, COLOUR_WHITE);
        canvas_show(&canvas, wide.clip);
    }
    SDL_RenderFlush(sdl);
    for (int i = 0; i < 128 * 72; i++) {
        Colour wanted = rect_holds((Rect){2, 4, 6, 8}, i % 128, i / 128) ? COLOUR_WHITE
                                                                         : image_line(image, 0)[i];
        assert_int_equal(colour_with_alpha(((const Colour *)window->pixels)[i], 255), wanted);
    }
    image_free(image);
    canvas_free(&canvas);
    SDL_DestroyRenderer(sdl);
    SDL_FreeSurface(window);
}

RUN_TESTS(
    CASE(an_image_larger_than_a_page_is_exact_in_every_flip_and_only_its_seen_part_is_uploaded),
    CASE(a_picture_stretched_and_turned_far_past_the_canvas_still_covers_it),
    CASE(a_sprite_turns_clockwise_and_scales_about_its_anchor),
    CASE(a_tiled_picture_repeats_exactly_from_its_corner_and_stops_at_its_edge),
    CASE(the_atlas_does_not_grow_for_ever),
    CASE(shrunk_by_the_windows_own_scale_a_picture_loses_no_pixel_and_text_keeps_its_size))
