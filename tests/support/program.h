// Runs the built rowhopper as a user would.
#pragma once

typedef struct {
    int status;
    const char *out; // both stay valid until the next run
    const char *err;
} Outcome;

#define ROWHOPPER(...) program_run((const char *[]){ROWHOPPER_PROGRAM, __VA_ARGS__, NULL})

// Fails the test if the program is killed by a signal.
Outcome program_run(const char *const *arguments);
