#include "display.h"

#include "rowhopper/base/text.h"
#include "test.h"

#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

pid_t child_start(const char *const *command) {
    pid_t child = 0;
    return posix_spawnp(&child, command[0], NULL, NULL, (char *const *)command, environ) ? 0
                                                                                         : child;
}

int child_stop(pid_t *child) {
    int status = 0;
    if (*child > 0) {
        kill(*child, SIGTERM);
        waitpid(*child, &status, 0);
    }
    *child = 0;
    return status;
}

pid_t display_start(void) {
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    char end[16];
    snprintf(end, sizeof end, "%d", ends[1]);
    pid_t server = child_start(COMMAND("Xvfb", "-displayfd", end, "-screen", "0", "640x360x24",
                                       "-nolisten", "tcp", "-noreset"));
    close(ends[1]);
    char display[16] = ":";
    FILE *announcement = fdopen(ends[0], "r");
    bool is_up = fgets(display + 1, sizeof display - 1, announcement) != NULL;
    fclose(announcement);
    if (!is_up) {
        print_error("Xvfb did not start; install xvfb and xdotool\n");
        return 0;
    }
    // Else libdbus tries to start a session for this display, and leaks when it cannot.
    setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:", 1);
    setenv("DISPLAY", text_trim(display), 1);
    setenv("SDL_VIDEODRIVER", "x11", 1);
    return server;
}
