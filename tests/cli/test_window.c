// In a real window, on an X server of the test's own.
#include "screens/app_driver.h"

#include "support/display.h"
#include "support/program.h"

#include <signal.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

// Only a hop gets him past the wall, and only a jump past the step.
static const char COURSE[] = SKETCH "[all]\n.......#....E\n#############\n"
                                    "[middle]\n...%\n...%\n...%\n...%\n...%\n...%\n@..%\n.\n";

typedef struct {
    pid_t server, game;
} Children;

static int open_display(void **state) {
    static Children children;
    *state = &children;
    setenv("SDL_RENDER_DRIVER", "software", 1); // Xvfb has no GPU, and emulating one is slow
    children.server = display_start();
    return children.server ? 0 : -1;
}

static int close_display(void **state) {
    Children *children = *state;
    child_stop(&children->game);
    child_stop(&children->server);
    return 0;
}

static void real_keys_take_him_to_the_exit_and_the_recording_verifies(void **state) {
    Children *children = *state;
    Path level = scratch_write("course.txt", COURSE);
    Path record = scratch_path("keys.replay");
    children->game =
        child_start(COMMAND(ROWHOPPER_PROGRAM, "play", level.text, "--size", "640x360", "--record",
                            record.text, "--user-dir", scratch_path("keys").text));
    for (int tries = 0; tries < 200 && !file_exists(record.text); tries++) {
        Outcome typed = program_run(COMMAND("xdotool", "key", "Up", "keydown", "Right", "keydown",
                                            "space", "sleep", "0.15", "keyup", "space", "sleep",
                                            "0.15", "keyup", "Right"));
        assert_int_equal(typed.status, 0);
    }
    assert_int_equal(child_stop(&children->game), 0);
    assert_int_equal(ROWHOPPER("verify", level.text, record.text).status, 0);
}

TEST(a_gamepad_does_too_and_unplugging_it_pauses) {
    App *app = open_app("pad");
    assert_string_equal(SDL_GetCurrentVideoDriver(), "x11");
    VirtualPad pad;
    pad_plug(&pad);
    Path level = scratch_write("course.txt", COURSE);
    const Hero *hero = run_world(&start_playing(app, (PlayDef){{level.text}})->play.run)->heroes;

    pad_button(&pad, SDL_CONTROLLER_BUTTON_LEFTSHOULDER, true);
    pad_stick(&pad, 1, 0);
    wait_for(app, 0.7);
    assert_int_equal(hero->row, ROW_BACK);
    assert_between(hero->at.x, 6, 7);
    pad_button(&pad, SDL_CONTROLLER_BUTTON_A, true);
    wait_for(app, 0.3);
    assert_true(hero->at.x > 7 && hero->at.y > 3);

    pad_unplug(&pad);
    wait_for(app, 0.1);
    assert_on_screen(app, "pause");
    app_close(app);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(real_keys_take_him_to_the_exit_and_the_recording_verifies),
        CASE(a_gamepad_does_too_and_unplugging_it_pauses),
    };
    return cmocka_run_group_tests(tests, open_display, close_display);
}
