// The example pack, from its folder to its ending: bundled, dropped on a new player's game, and
// played with the X server's own keys. The test supplies the time, a few ticks to a frame.
#include "screens/app_driver.h"

#include "rowhopper/base/memory.h"
#include "rowhopper/sim/tick.h"
#include "support/display.h"
#include "support/program.h"

#define PACK SOURCE_DIR "/levels/examples/lighthouse"

enum { TICKS_PER_FRAME = 8 };

static const char *const LEVELS[] = {"1-the-keepers-key", "2-going-up", "3-the-lamp-room"};

static int open_display(void **state) {
    static pid_t server;
    *state = &server;
    setenv("SDL_RENDER_DRIVER", "software", 1); // Xvfb has no GPU, and emulating one is slow
    server = display_start();
    return server ? 0 : -1;
}

static int close_display(void **state) {
    child_stop(*state);
    return 0;
}

// Returns once SDL has heard of it, however long that takes.
static void set_key(const char *name, bool down) {
    SDL_Scancode key = SDL_GetScancodeFromName(name);
    if (SDL_GetKeyboardState(NULL)[key] != down) {
        const char *verb = down ? "keydown" : "keyup";
        assert_int_equal(program_run(COMMAND("xdotool", verb, "--delay", "0", name)).status, 0);
    }
    while (SDL_GetKeyboardState(NULL)[key] != down) {
        SDL_Delay(1);
        SDL_PumpEvents();
    }
}

static void type_key(App *app, const char *name) {
    set_key(name, true);
    set_key(name, false);
    app_frame(app, 0);
}

static void hold(Input input) {
    set_key("Left", input.tilt < 0);
    set_key("Right", input.tilt > 0);
    set_key("Up", input.buttons & BUTTON_BACK);
    set_key("Down", input.buttons & BUTTON_FRONT);
    set_key("space", input.buttons & BUTTON_JUMP);
    set_key("v", input.buttons & BUTTON_ATTACK);
}

// Returns how many talks there were.
static int play_by_keys(App *app, const Replay *proof) {
    assert_on_screen(app, "playing");
    const Run *run = &((const Playing *)app_top(app))->play.run;
    int talks = 0;
    for (int tick; (tick = run_tick(run)) < proof->tick_count;) {
        const ReplayTick *next = &proof->ticks[tick];
        int length = 1;
        while (length < TICKS_PER_FRAME && tick + length < proof->tick_count &&
               input_same(next[length].input, next->input)) {
            length++;
        }
        hold(next->input);
        app_frame(app, length * TICK_SECONDS);
        if (strcmp(screen_name(app), "talk") == 0) {
            talks++;
            type_key(app, "Escape");
        }
        assert_on_screen(app, "playing");
    }
    hold((Input){0});
    assert_true(run_world(run)->finished);
    assert_int_equal(run_world(run)->deaths, 0);
    return talks;
}

TEST(it_has_no_warning_and_the_solver_finishes_each_level) {
    Outcome checked = ROWHOPPER("check", PACK);
    assert_int_equal(checked.status, 0);
    assert_string_equal(checked.err, "");
    for (int i = 0; i < COUNT_OF(LEVELS); i++) {
        Path level = path_printf(PACK "/%s.tmx", LEVELS[i]);
        Path proof = scratch_path(LEVELS[i]);
        assert_int_equal(
            ROWHOPPER("solve", level.text, "--gems", "--ticks", "3000000", "-o", proof.text).status,
            0);
    }
}

TEST(its_zip_is_dropped_on_a_new_game_and_played_to_its_end_with_real_keys) {
    Path zip = scratch_path("lighthouse.zip");
    assert_int_equal(ROWHOPPER("pack", path_of(PACK).text, "-o", zip.text).status, 0);
    App *app = open_app("friend");
    Error error;
    assert_true(title_open(app, &error));
    wait_for(app, 0.5);
    SDL_PushEvent(&(SDL_Event){.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(zip.text)}});
    // NOLINTNEXTLINE(clang-analyzer-unix.Malloc): whoever takes the event frees its text
    wait_for(app, 0.5);
    assert_on_screen(app, "levels");
    int talks = 0;
    for (int i = 0; i < COUNT_OF(LEVELS); i++) {
        type_key(app, "Return");
        Replay proof;
        assert_true(replay_read(&proof, scratch_path(LEVELS[i]).text, &error));
        talks += play_by_keys(app, &proof);
        replay_free(&proof);
        wait_for(app, 3);
        assert_on_screen(app, "results");
    }
    type_key(app, "Return");
    assert_on_screen(app, "ending");
    assert_int_equal(talks, 2);
    app_close(app);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(it_has_no_warning_and_the_solver_finishes_each_level),
        CASE(its_zip_is_dropped_on_a_new_game_and_played_to_its_end_with_real_keys),
    };
    return cmocka_run_group_tests(tests, open_display, close_display);
}
