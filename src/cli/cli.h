// What the commands share. A command is one file that defines a Command, and a row in main.c.
#pragma once

#include "rowhopper/base/error.h"

#include <stdint.h>

typedef enum { STATUS_OK, STATUS_BAD_INPUT, STATUS_BAD_USAGE } Status;

// Each is a row of the table in arguments.c, which both parses and prints the help.
typedef enum {
    OPTION_OUTPUT,
    OPTION_AT,
    OPTION_SOLID,
    OPTION_RECORD,
    OPTION_REPLAY,
    OPTION_TICK,
    OPTION_CUTSCENE,
    OPTION_REACH,
    OPTION_SEED,
    OPTION_FROM,
    OPTION_JSON,
    OPTION_GEMS,
    OPTION_FASTEST,
    OPTION_WITHOUT,
    OPTION_SECONDS,
    OPTION_TICKS,
    OPTION_HINT,
    OPTION_ERROR,
    OPTION_THREADS,
    OPTION_REPLAYS,
    OPTION_TUNING,
    OPTION_SIZE,
    OPTION_USER_DIR,
    OPTION_COUNT
} Option;

#define TAKES(option) (UINT32_C(1) << OPTION_##option)
#define TAKES_WINDOW (TAKES(TUNING) | TAKES(SIZE) | TAKES(USER_DIR))

enum { MAX_GIVEN_OPTIONS = 64, ANY_NUMBER = 1 << 20 };

typedef struct Command Command;

typedef struct {
    const Command *command;
    char **operands;
    int operand_count;
    struct {
        Option option;
        const char *value; // "" for a flag
    } given[MAX_GIVEN_OPTIONS];
    int given_count;
} Arguments;

struct Command {
    const char *name;     // "" for the bare program
    const char *operands; // as the help shows them
    const char *summary;
    int min_operands, max_operands;
    uint32_t options;
    Status (*run)(const Arguments *arguments);
};

// The last value given, or NULL.
const char *option_value(const Arguments *arguments, Option option);
// Leaves `number` alone if the option is absent. On failure it has printed the usage error.
bool option_number(const Arguments *arguments, Option option, double min, double max,
                   double *number);
// Parses the command's own arguments, and runs it unless they are bad or ask for help.
Status command_run(const Command *command, int argc, char **argv);
void command_print_options(const Command *command);

// Each prints to standard error, and returns the status to exit with.
Status fail_with(const Error *error);
Status fail_usage(const Command *command, const char *format, ...) PRINTF_LIKE(2, 3);
Status fail_unknown(const Command *command, const char *what, const Guess *guess);
Status print_report(const Report *report);

// Since some fixed moment.
double seconds_now(void);
// Whether to print a line of progress: each second at first, and then every five.
bool progress_is_due(double elapsed, double *next_line);
