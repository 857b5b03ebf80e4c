#include "cli.h"

#include "rowhopper/base/text.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>

// Each is defined in its own file. TITLE_COMMAND is the bare program.
extern const Command TITLE_COMMAND, PLAY_COMMAND, ENDLESS_COMMAND, NEW_COMMAND, EDIT_COMMAND,
    CHECK_COMMAND, INFO_COMMAND, PACK_COMMAND, RENDER_COMMAND, SOLVE_COMMAND, VERIFY_COMMAND,
    SIM_COMMAND, ASSESS_COMMAND;

// The help lists them in this order.
static const Command *const COMMANDS[] = {&PLAY_COMMAND,
                                          &ENDLESS_COMMAND,
                                          &NEW_COMMAND,
                                          &EDIT_COMMAND,
                                          &CHECK_COMMAND,
                                          &INFO_COMMAND,
                                          &PACK_COMMAND,
                                          &RENDER_COMMAND,
                                          &SOLVE_COMMAND,
                                          &ASSESS_COMMAND,
                                          &VERIFY_COMMAND,
                                          &SIM_COMMAND,
                                          NULL};

static Status print_help(void) {
    printf("Usage: rowhopper [COMMAND] [OPTIONS]\n\n"
           "A platformer that is three rows deep. With no command it opens the title screen.\n\n"
           "Commands (each takes --help):\n");
    for (const Command *const *command = COMMANDS; *command; command++) {
        printf("  %-8s %-13s %s\n", (*command)->name, (*command)->operands, (*command)->summary);
    }
    command_print_options(&TITLE_COMMAND);
    printf("  %-20s %s\n", "--version", "print the version");
    return STATUS_OK;
}

static Status run_named(int argc, char **argv) {
    Guess guess = {.typed = argv[0]};
    for (const Command *const *command = COMMANDS; *command; command++) {
        if (strcmp(argv[0], (*command)->name) == 0) {
            return command_run(*command, argc, argv);
        }
        guess_offer(&guess, (*command)->name);
    }
    return fail_unknown(&TITLE_COMMAND, "command", &guess);
}

static Status dispatch(int argc, char **argv) {
    if (argc > 1 && argv[1][0] != '-') {
        return run_named(argc - 1, argv + 1);
    }
    for (int i = 1; i < argc; i++) {
        if (strcmp(argv[i], "--help") == 0 || strcmp(argv[i], "-h") == 0) {
            return print_help();
        }
        if (strcmp(argv[i], "--version") == 0) {
            printf("rowhopper %s\n", ROWHOPPER_VERSION);
            return STATUS_OK;
        }
    }
    return command_run(&TITLE_COMMAND, argc, argv);
}

int main(int argc, char **argv) {
    signal(SIGXFSZ, SIG_IGN); // a write past a file-size limit then fails like any other
    Status status = dispatch(argc, argv);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        Error error;
        error_set(&error, "", 0, "cannot write the result: %s; check where the output goes",
                  strerror(errno));
        return (int)fail_with(&error);
    }
    return (int)status;
}
