// The software renderer and OpenGL draw the same picture. OpenGL is Mesa's, on an X server of the
// test's own.
#include "proof_run.h"

#include "rowhopper/view/hud.h"
#include "support/display.h"

#include <SDL.h>

// docs/picture.md states these.
enum { CHANNEL_SLACK = 8, MOST_APART = CANVAS_WIDTH * CANVAS_HEIGHT / 1000 };

// Mesa leaves memory behind when it is unloaded. The other tests look for leaks of ours.
const char *__asan_default_options(void);  // NOLINT(bugprone-reserved-identifier)
const char *__asan_default_options(void) { // NOLINT(bugprone-reserved-identifier)
    return "detect_leaks=0";
}

typedef struct {
    pid_t server;
    SDL_Window *window;
    SDL_Renderer *renderer;
    Canvas canvas;
} OpenGl;

static int open_gl(void **state) {
    static OpenGl gl;
    *state = &gl;
    gl.server = display_start();
    SDL_SetHintWithPriority(SDL_HINT_RENDER_DRIVER, "opengl", SDL_HINT_OVERRIDE);
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    SDL_RendererInfo info;
    if (!gl.server || SDL_Init(SDL_INIT_VIDEO) != 0 ||
        SDL_CreateWindowAndRenderer(CANVAS_WIDTH, CANVAS_HEIGHT, 0, &gl.window, &gl.renderer) !=
            0 ||
        SDL_GetRendererInfo(gl.renderer, &info) != 0 || strcmp(info.name, "opengl") != 0) {
        print_error("there is no OpenGL (%s); install libgl1-mesa-dri\n", SDL_GetError());
        child_stop(&gl.server);
        return -1;
    }
    gl.canvas = canvas_on(gl.renderer, CANVAS_WIDTH, CANVAS_HEIGHT);
    return 0;
}

static int close_gl(void **state) {
    OpenGl *gl = *state;
    canvas_free(&gl->canvas);
    SDL_Quit();
    child_stop(&gl->server);
    return 0;
}

static void expect_alike(Canvas *software, Canvas *gl, const char *what) {
    int apart = count_apart(software, software->clip, gl, (Point){0}, CHANNEL_SLACK);
    if (apart > MOST_APART) {
        fail_msg("%s: %d pixels differ", what, apart);
    }
    assert_true(count_of_colour(gl, gl->clip, 0) < CANVAS_WIDTH * CANVAS_HEIGHT / 2);
    canvas_show(gl, (Rect){0});
}

static void expect_frames_alike(ProofRun *run, Canvas *gl) {
    ViewFixture *fixture = run->fixture;
    Scene scene = fixture_scene(fixture);
    Hud hud = hud_of(&fixture->stage, &fixture->tuning, &fixture->world);
    Canvas *canvases[] = {&fixture->canvas, gl};
    for (int i = 0; i < 2; i++) {
        view_draw(fixture->view, canvases[i], &scene, 1);
        hud_draw(canvases[i], fixture->assets, &hud);
    }
    expect_alike(&fixture->canvas, gl, run->level_file.text);
}

static void every_level_looks_the_same(void **state) {
    OpenGl *gl = *state;
    for (int i = 0; i < proof_count(TODAYS_LEVELS); i++) {
        ProofRun *run = proof_open(TODAYS_LEVELS, i);
        while (proof_step(run)) {
            if (run->playback.tick % 701 == 100) {
                expect_frames_alike(run, &gl->canvas);
            }
        }
        proof_close(run);
    }
}

static void so_do_darkness_and_a_camera_that_pulls_back(void **state) {
    OpenGl *gl = *state;
    ProofRun *run = proof_open(RELEASE_1_LEVELS, 0);
    view_set_lighting(run->fixture->view,
                      (Lighting){0xff404070, {0xffc0c0ff, COLOUR_WHITE, 0xffffc0c0}, 6});
    proof_step(run);
    view_set_zoom(run->fixture->view, MAX_ZOOM);
    while (proof_step(run) && run->playback.tick < 240) {
        if (run->playback.tick % 40 == 10) {
            expect_frames_alike(run, &gl->canvas);
        }
    }
    proof_close(run);
}

static void so_does_one_backdrop_fading_into_another(void **state) {
    OpenGl *gl = *state;
    ViewFixture *fixture =
        fixture_open(SKETCH "[level]\nback_backdrop = mine\n" FLAT "[middle]\n.@\n" BELOW);
    fixture_play(fixture, "1 back; 30");
    fixture_draw(fixture);
    Scene scene = fixture_scene(fixture);
    view_draw(fixture->view, &gl->canvas, &scene, 1);
    expect_alike(&fixture->canvas, &gl->canvas, "backdrops");
    fixture_close(fixture);
}

// Each renderer rounds a slanted sprite in its own way, so there only its place and size must
// agree.
static void so_do_turned_and_scaled_sprites(void **state) {
    OpenGl *gl = *state;
    Assets *assets = shipped_assets();
    const Sprite *saw = assets_sprite(assets, "thing.saw.idle");
    Canvas software = canvas_new(CANVAS_WIDTH, CANVAS_HEIGHT),
           *canvases[] = {&software, &gl->canvas};
    Vec centres[2];
    int counts[2];
    for (int i = 0; i < 2; i++) {
        Canvas corner = canvas_clipped(canvases[i], (Rect){0, 0, 100, 100});
        canvas_clear(&corner, 0);
        sprite_draw(&corner, saw, 40, 60, (SpriteStyle){.degrees = 30});
        centres[i] = centre_of_ink(&corner, &counts[i]);
        canvas_clear(canvases[i], 0xff406080);
        sprite_draw(canvases[i], saw, 100, 200, (SpriteStyle){.degrees = 90});
        sprite_draw(canvases[i], saw, 200, 200, (SpriteStyle){.scale = 3});
        sprite_draw(canvases[i], saw, 300, 200, (SpriteStyle){.scale = 1.3});
    }
    expect_alike(&software, &gl->canvas, "saws");
    assert_near(vec_length(vec_sub(centres[0], centres[1])), 0, 1.5);
    assert_near(counts[0], counts[1], 0.05 * counts[1]);
    canvas_free(&software);
    assets_free(assets);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_level_looks_the_same),
        cmocka_unit_test(so_do_darkness_and_a_camera_that_pulls_back),
        cmocka_unit_test(so_does_one_backdrop_fading_into_another),
        cmocka_unit_test(so_do_turned_and_scaled_sprites)};
    return cmocka_run_group_tests(tests, open_gl, close_gl);
}
