#include "../../src/platform/fit.h"
#include "rowhopper/base/file.h"
#include "rowhopper/base/memory.h"
#include "rowhopper/draw/image_draw.h"
#include "rowhopper/platform/window.h"
#include "support/scratch.h"
#include "support/test.h"

#include <SDL_image.h>

static const SDL_Point CANVAS = {640, 360};

static Uint32 *pixel_at(SDL_Surface *surface, int x, int y) {
    return (Uint32 *)((char *)surface->pixels + (ptrdiff_t)y * surface->pitch) + x;
}

// White columns one pixel wide, on black.
static SDL_Surface *striped_canvas(void) {
    SDL_Surface *canvas =
        SDL_CreateRGBSurfaceWithFormat(0, CANVAS.x, CANVAS.y, 32, SDL_PIXELFORMAT_RGB888);
    for (int x = 2; x < CANVAS.x; x += 5) {
        SDL_FillRect(canvas, &(SDL_Rect){x, 0, 1, CANVAS.y}, 0xffffff);
    }
    return canvas;
}

static Window *open_window(const Settings *settings, int width, int height) {
    Error error;
    SDL_SetHintWithPriority("SDL_VIDEODRIVER", "dummy", SDL_HINT_OVERRIDE);
    Window *window = window_open(&(WindowDef){{width, height}, CANVAS, settings}, &error);
    assert_non_null(window);
    return window;
}

// A window gives its id in the events that it sends as it opens.
static SDL_Window *the_sdl_window(void) {
    SDL_Event event;
    static Uint32 id;
    while (SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_WINDOWEVENT, SDL_WINDOWEVENT) > 0) {
        id = event.window.windowID;
    }
    assert_non_null(SDL_GetWindowFromID(id));
    return SDL_GetWindowFromID(id);
}

static void present(Window *window, SDL_Surface *picture) {
    Canvas canvas = canvas_on(window_renderer(window), CANVAS.x, CANVAS.y);
    Image *image = image_of_surface(SDL_DuplicateSurface(picture));
    image_draw(&canvas, image, canvas.clip, canvas.clip, (Ink){0});
    SDL_Rect place = window_picture(window);
    canvas_show(&canvas, (Rect){place.x, place.y, place.w, place.h});
    window_present(window);
    image_free(image);
    canvas_free(&canvas);
}

static void close_all(Window *window, SDL_Surface *canvas) {
    SDL_FreeSurface(canvas);
    window_close(window);
    SDL_Quit();
}

TEST(at_any_density_the_whole_picture_shows_and_clicks_land) {
    const SDL_Point windows[] = {{1280, 720}, {1001, 777}, {1920, 1080}, {500, 200}};
    for (int i = 0; i < COUNT_OF(windows) * 6; i++) {
        SDL_Point size = windows[i / 6];
        double density = 1 + 0.5 * (i % 3);
        Fit fit = {
            CANVAS, size, {(int)(size.x * density), (int)(size.y * density)}, (Scaling)(i % 2)};
        SDL_Rect picture = fit_picture(&fit);
        assert_true(picture.x >= 0 && picture.x + picture.w <= fit.drawable.x);
        assert_true(picture.y >= 0 && picture.y + picture.h <= fit.drawable.y);
        assert_near(picture.w * 9.0 / 16, picture.h, 1);
        bool fills = picture.w == fit.drawable.x || picture.h == fit.drawable.y;
        assert_true(fills || (fit.scaling == SCALING_WHOLE && picture.w % CANVAS.x == 0));
        SDL_Point mouse = {(int)((picture.x + picture.w * 0.9) / density),
                           (int)((picture.y + picture.h * 0.25) / density)};
        assert_near(fit_to_canvas(&fit, mouse).x, 576, 1);
        assert_near(fit_to_canvas(&fit, mouse).y, 90, 1);
    }
}

TEST(whole_scaling_gives_way_only_where_it_would_waste_much) {
    static const int CASES[][3] = {{1280, 699, 1243},
                                   {1366, 768, 1280},
                                   {1600, 900, 1280},
                                   {1920, 1017, 1808},
                                   {2560, 1440, 2560}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        SDL_Point size = {CASES[i][0], CASES[i][1]};
        assert_int_equal(fit_picture(&(Fit){CANVAS, size, size, SCALING_WHOLE}).w, CASES[i][2]);
    }
}

TEST(with_no_size_given_it_fits_a_small_desktop_and_shows) {
    Settings settings = settings_defaults();
    Window *window = open_window(&settings, 0, 0);
    SDL_Rect desktop;
    SDL_Point size;
    SDL_GetDisplayUsableBounds(0, &desktop);
    SDL_GetWindowSize(the_sdl_window(), &size.x, &size.y);
    assert_true(desktop.w < 1280);
    assert_int_equal(size.x, desktop.w);
    assert_int_equal(size.y, desktop.w * 9 / 16);
    assert_true(SDL_GetWindowFlags(the_sdl_window()) & SDL_WINDOW_SHOWN);
    close_all(window, NULL);
}

TEST(whole_scaling_repeats_each_pixel_exactly_inside_a_black_border) {
    const SDL_Point sizes[] = {{640, 360}, {1280, 720}, {1367, 769}, {1920, 1200}};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        Settings settings = settings_defaults();
        Window *window = open_window(&settings, sizes[i].x, sizes[i].y);
        SDL_Surface *canvas = striped_canvas();
        SDL_FillRect(canvas, &(SDL_Rect){0, CANVAS.y - 1, CANVAS.x, 1}, 0x123456);
        SDL_FillRect(SDL_GetWindowSurface(the_sdl_window()), NULL, 0x777777);
        present(window, canvas);
        SDL_Surface *shown = SDL_GetWindowSurface(the_sdl_window());
        int scale = sizes[i].x / CANVAS.x;
        SDL_Rect picture = {(shown->w - CANVAS.x * scale) / 2, (shown->h - CANVAS.y * scale) / 2,
                            CANVAS.x * scale, CANVAS.y * scale};
        int wrong = 0;
        for (int at = 0; at < shown->w * shown->h; at++) {
            SDL_Point p = {at % shown->w, at / shown->w};
            Uint32 expected =
                SDL_PointInRect(&p, &picture)
                    ? *pixel_at(canvas, (p.x - picture.x) / scale, (p.y - picture.y) / scale)
                    : 0;
            wrong += (*pixel_at(shown, p.x, p.y) & 0xffffff) != expected;
        }
        assert_int_equal(wrong, 0);
        close_all(window, canvas);
    }
}

// Shimmer is a thin line that is heavier in some places than in others. At this size, scaling to
// the nearest pixel makes it 1 or 2 wide.
TEST(fitted_scaling_gives_a_thin_line_the_same_weight_everywhere) {
    Settings settings = settings_defaults();
    settings.video.scaling = SCALING_FITTED;
    Window *window = open_window(&settings, 1056, 594);
    SDL_Surface *canvas = striped_canvas();
    present(window, canvas);
    SDL_Surface *shown = SDL_GetWindowSurface(the_sdl_window());
    const double scale = 1056.0 / CANVAS.x;
    for (int x = 0; x < CANVAS.x; x += 5) {
        double weight = 0;
        for (int column = (int)(x * scale); column < (int)((x + 5) * scale); column++) {
            weight += (*pixel_at(shown, column, 300) & 0xff) / 255.0;
        }
        assert_near(weight, scale, 0.2);
    }
    close_all(window, canvas);
}

TEST(it_follows_a_resize_and_the_fullscreen_setting) {
    Settings settings = settings_defaults();
    Window *window = open_window(&settings, 640, 360);
    SDL_Surface *canvas = striped_canvas();
    present(window, canvas);
    SDL_SetWindowSize(the_sdl_window(), 1300, 740);
    present(window, canvas);
    assert_int_equal(*pixel_at(SDL_GetWindowSurface(the_sdl_window()), 1284, 729) & 0xff, 0xff);
    SDL_Event click = {.button = {.type = SDL_MOUSEBUTTONDOWN, .x = 210, .y = 110}};
    window_handle(window, &click);
    assert_true(click.button.x == 100 && click.button.y == 50);
    settings.video.fullscreen = 1;
    present(window, canvas);
    assert_true(SDL_GetWindowFlags(the_sdl_window()) & SDL_WINDOW_FULLSCREEN);
    close_all(window, canvas);
}

// Only a least time is asked for, which a slow machine cannot fail.
TEST(it_waits_between_frames_without_vsync_and_while_hidden) {
    for (int hidden = 0; hidden <= 1; hidden++) {
        Settings settings = settings_defaults();
        settings.video.vsync = 0;
        Window *window = open_window(&settings, 640, 360);
        SDL_Surface *canvas = striped_canvas();
        if (hidden) {
            SDL_HideWindow(the_sdl_window());
        }
        Uint64 began = SDL_GetTicks64();
        for (int frame = 0; frame < 12; frame++) {
            present(window, canvas);
            window_wait(window);
        }
        assert_true(SDL_GetTicks64() - began > 9 * 1000 / window_refresh_rate(window));
        close_all(window, canvas);
    }
}

TEST(screenshots_taken_together_do_not_replace_each_other) {
    SDL_Surface *canvas = striped_canvas();
    Path folder = scratch_path("shots"), first, second;
    Error error;
    assert_true(screenshot_save(canvas, folder.text, &first, &error));
    assert_true(screenshot_save(canvas, folder.text, &second, &error));
    assert_string_not_equal(first.text, second.text);
    SDL_Surface *read = IMG_Load(first.text);
    assert_true(read && read->w == CANVAS.x && read->h == CANVAS.y);
    SDL_FreeSurface(read);
    SDL_FreeSurface(canvas);
}

RUN_TESTS(CASE(at_any_density_the_whole_picture_shows_and_clicks_land),
          CASE(whole_scaling_gives_way_only_where_it_would_waste_much),
          CASE(with_no_size_given_it_fits_a_small_desktop_and_shows),
          CASE(whole_scaling_repeats_each_pixel_exactly_inside_a_black_border),
          CASE(fitted_scaling_gives_a_thin_line_the_same_weight_everywhere),
          CASE(it_follows_a_resize_and_the_fullscreen_setting),
          CASE(it_waits_between_frames_without_vsync_and_while_hidden),
          CASE(screenshots_taken_together_do_not_replace_each_other))
