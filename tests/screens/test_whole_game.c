// The shipped campaign, from a new profile through the credits and back to the title, by the menus
// and the devices. Each level is played by the presses of its proof. The keyboard and the pad take
// turns, unless ROWHOPPER_SOAK is set: then each plays the whole game alone.
#include "menu_driver.h"

#include "rowhopper/base/file.h"
#include "rowhopper/base/memory.h"
#include "rowhopper/screens/menus.h"
#include "rowhopper/sim/tick.h"

enum { TICKS_PER_FRAME = 11, MOST_FRAMES = 1000 };

static const struct {
    Button button;
    SDL_Scancode key;
    SDL_GameControllerButton pad;
} CONTROLS[] = {
    {BUTTON_BACK, SDL_SCANCODE_UP, SDL_CONTROLLER_BUTTON_LEFTSHOULDER},
    {BUTTON_FRONT, SDL_SCANCODE_DOWN, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER},
    {BUTTON_UP, SDL_SCANCODE_W, SDL_CONTROLLER_BUTTON_DPAD_UP},
    {BUTTON_DOWN, SDL_SCANCODE_S, SDL_CONTROLLER_BUTTON_DPAD_DOWN},
    {BUTTON_JUMP, SDL_SCANCODE_SPACE, SDL_CONTROLLER_BUTTON_A},
    {BUTTON_DASH, SDL_SCANCODE_X, SDL_CONTROLLER_BUTTON_X},
    {BUTTON_SLIDE, SDL_SCANCODE_C, SDL_CONTROLLER_BUTTON_B},
    {BUTTON_ATTACK, SDL_SCANCODE_V, SDL_CONTROLLER_BUTTON_Y},
};

// A proof hops and climbs by different buttons, so no control may do both.
static void part_hopping_from_climbing(Bindings *bindings) {
    bindings_remove(bindings, ACTION_HOP_BACK, (Control){DEVICE_KEYBOARD, SDL_SCANCODE_W});
    bindings_remove(bindings, ACTION_HOP_FRONT, (Control){DEVICE_KEYBOARD, SDL_SCANCODE_S});
    bindings_remove(bindings, ACTION_CLIMB_UP, (Control){DEVICE_KEYBOARD, SDL_SCANCODE_UP});
    bindings_remove(bindings, ACTION_CLIMB_DOWN, (Control){DEVICE_KEYBOARD, SDL_SCANCODE_DOWN});
    bindings_remove(bindings, ACTION_HOP_BACK,
                    (Control){DEVICE_PAD, SDL_CONTROLLER_BUTTON_DPAD_UP});
    bindings_remove(bindings, ACTION_HOP_FRONT,
                    (Control){DEVICE_PAD, SDL_CONTROLLER_BUTTON_DPAD_DOWN});
}

static void change_key(SDL_Scancode key, bool was_down, bool is_down) {
    if (was_down != is_down) {
        hand_key(key, is_down);
    }
}

static void change_input(MenuDriver *driver, Input from, Input to) {
    if (driver->device == DEVICE_PAD) {
        for (int i = 0; i < COUNT_OF(CONTROLS); i++) {
            pad_button(&driver->pad, CONTROLS[i].pad, to.buttons & CONTROLS[i].button);
        }
        pad_button(&driver->pad, SDL_CONTROLLER_BUTTON_DPAD_LEFT, to.tilt < 0);
        pad_button(&driver->pad, SDL_CONTROLLER_BUTTON_DPAD_RIGHT, to.tilt > 0);
        pad_axis(&driver->pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, !!(to.buttons & BUTTON_GRAB));
        return;
    }
    for (int i = 0; i < COUNT_OF(CONTROLS); i++) {
        Button button = CONTROLS[i].button;
        change_key(CONTROLS[i].key, from.buttons & button, to.buttons & button);
    }
    change_key(SDL_SCANCODE_LEFT, from.tilt < 0, to.tilt < 0);
    change_key(SDL_SCANCODE_RIGHT, from.tilt > 0, to.tilt > 0);
    change_key(SDL_SCANCODE_LSHIFT, from.buttons & BUTTON_GRAB, to.buttons & BUTTON_GRAB);
}

static bool is_on(const MenuDriver *driver, const char *screen) {
    return strcmp(screen_name(driver->app), screen) == 0;
}

// No time passes, so that a level which this opens has its first tick still to come.
static void press_accept(MenuDriver *driver) {
    for (int down = 1; down >= 0; down--) {
        if (driver->device == DEVICE_PAD) {
            pad_button(&driver->pad, SDL_CONTROLLER_BUTTON_A, down);
        } else {
            hand_key(SDL_SCANCODE_RETURN, down);
        }
        app_frame(driver->app, 0);
    }
}

// Turns every page of a scene or a talk, as a reader would. Returns whether there was one.
static bool sit_through(MenuDriver *driver, const char *screen) {
    int frames = 0;
    for (; is_on(driver, screen); frames++) {
        assert_in_range(frames, 0, MOST_FRAMES);
        if (frames % 5 == 4) {
            press_accept(driver);
        } else {
            app_frame(driver->app, 0.1);
        }
    }
    return frames > 0;
}

static void play_proof(MenuDriver *driver, const char *name) {
    Replay proof;
    Error error;
    assert_true(
        replay_read(&proof, path_printf(SOURCE_DIR "/levels/proofs/%s.replay", name).text, &error));
    assert_screen(driver, "playing");
    const Playing *playing = (const Playing *)app_top(driver->app);
    assert_string_equal(path_stem(playing->level.path.text).text, name);
    const Run *run = &playing->play.run;
    Input held = {0};
    for (int tick; (tick = run_tick(run)) < proof.tick_count;) {
        const ReplayTick *next = &proof.ticks[tick];
        Input input = next->input;
        int length = 1;
        if (tick == 0 && input_same(input, (Input){0})) {
            input.buttons = BUTTON_GRAB; // Otherwise the level would wait for a first press.
        }
        while (length < TICKS_PER_FRAME && tick + length < proof.tick_count &&
               input_same(next[length].input, input)) {
            length++;
        }
        change_input(driver, held, input);
        held = input;
        app_frame(driver->app, length * TICK_SECONDS);
        if (is_on(driver, "talk")) {
            // The buttons must be free to turn pages. Letting go of the direction would slow him.
            held.buttons = 0;
            change_input(driver, input, held);
            sit_through(driver, "talk");
        }
        assert_screen(driver, "playing");
        if (run_tick(run) > tick + length ||
            (run_tick(run) > tick && !input_same(run_world(run)->heroes[0].held, input))) {
            fail_msg("%s, tick %d: the hero was not given what was pressed", name, tick);
        }
    }
    change_input(driver, held, (Input){0});
    if (!run_world(run)->finished || run_world(run)->deaths > 0) {
        fail_msg("%s is not finished by the presses of its proof", name);
    }
    replay_free(&proof);
}

static void play_the_credits(MenuDriver *driver, int levels) {
    assert_true(sit_through(driver, "cutscene"));
    play_proof(driver, "credits");
    wait_for(driver->app, 3);
    assert_true(sit_through(driver, "cutscene"));
    wait_for(driver->app, 1);
    assert_screen(driver, "ending");
    assert_int_equal(driver->app->campaign.count, levels);
    assert_int_equal(driver->app->profile.progress.level_count, levels);
    driver_choose(driver, "Done");
    assert_screen(driver, "title");
}

static void play_campaign(const char *player, Device first, bool takes_turns) {
    MenuDriver driver = {.app = open_app(player), .device = first};
    Error error;
    assert_true(title_open(driver.app, &error));
    pad_plug(&driver.pad);
    part_hopping_from_climbing(&driver.app->profile.settings.bindings);
    wait_for(driver.app, 0.5);

    PathList levels = folder_list(SOURCE_DIR "/levels/campaign", ".tmx");
    int scenes = 0, bosses = 0;
    for (int i = 0; i < levels.count; i++) {
        Path name = path_stem(levels.paths[i].text);
        assert_screen(&driver, i == 0 ? "title" : "levels");
        press_accept(&driver);
        scenes += sit_through(&driver, "cutscene");
        play_proof(&driver, name.text);
        wait_for(driver.app, 3);
        scenes += sit_through(&driver, "cutscene");
        wait_for(driver.app, 1);
        assert_screen(&driver, "results");
        const LevelProgress *record =
            progress_level(&driver.app->profile.progress, level_id_campaign(name.text));
        assert_true(record->finished && __builtin_popcount(record->gems) == 3);
        bosses += strstr(name.text, "-7-") != NULL;
        driver.device = takes_turns ? DEVICE_KEYBOARD + DEVICE_PAD - driver.device : first;
        driver_choose(&driver, i + 1 < levels.count ? "Next level" : "Walk on");
    }
    assert_int_equal(scenes, 1 + 2 * bosses);
    play_the_credits(&driver, levels.count);
    assert_string_equal(driver_notices(&driver), "");
    free(levels.paths);
    driver_stop(&driver);
}

TEST(a_new_player_gets_every_gem_and_every_scene_on_the_way_to_the_credits) {
    bool is_long = getenv("ROWHOPPER_SOAK");
    play_campaign("first", DEVICE_KEYBOARD, !is_long);
    if (is_long) {
        play_campaign("second", DEVICE_PAD, false);
    }
}

RUN_TESTS(CASE(a_new_player_gets_every_gem_and_every_scene_on_the_way_to_the_credits))
