// Child processes, and an X server of the test's own.
#pragma once

#include <sys/types.h>

#define COMMAND(...) ((const char *[]){__VA_ARGS__, NULL})

// 0 if it cannot be started.
pid_t child_start(const char *const *command);
// Returns its wait status, and zeroes `child`.
int child_stop(pid_t *child);

// Starts Xvfb, and points SDL at it. 0, with the reason printed, on failure.
pid_t display_start(void);
