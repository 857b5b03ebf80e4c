#include "cli.h"

#include "rowhopper/base/file.h"
#include "rowhopper/base/text.h"

#include <assert.h>
#include <ctype.h>
#include <getopt.h>
#include <stdio.h>
#include <string.h>

static const struct {
    const char *name;
    const char *value; // NULL for a flag
    const char *help;
} OPTIONS[OPTION_COUNT] = {
    [OPTION_OUTPUT] = {"output", "FILE", "where to write the result"},
    [OPTION_AT] = {"at", "COL,LINE,ROW", "start and respawn in this Tiled cell: 12,7,middle"},
    [OPTION_SOLID] = {"solid", "LAYER", "for a map without rows: the tile layer to run on"},
    [OPTION_RECORD] = {"record", "FILE", "write the run to a replay"},
    [OPTION_REPLAY] = {"replay", "FILE", "show this replay"},
    [OPTION_TICK] = {"tick", "N", "the tick of the replay or cutscene to draw"},
    [OPTION_CUTSCENE] = {"cutscene", "WHEN", "show the level's cutscene: before or after"},
    [OPTION_REACH] = {"reach", NULL, "shade where the solver got to"},
    [OPTION_SEED] = {"seed", "N", "the course; the same seed gives the same course"},
    [OPTION_FROM] = {"from", "SKETCH", "convert this sketch instead of the starter level"},
    [OPTION_JSON] = {"json", NULL, "print the findings as JSON on standard output"},
    [OPTION_GEMS] = {"gems", NULL, "collect every gem on the way"},
    [OPTION_FASTEST] = {"fastest", NULL, "go on after the first run, and keep the quickest"},
    [OPTION_WITHOUT] = {"without", "ABILITY", "do not use this ability; may be repeated"},
    [OPTION_SECONDS] = {"seconds", "N", "give up after this long (default 60; assess has none)"},
    [OPTION_TICKS] = {"ticks", "N", "give up after simulating this many, with no time limit"},
    [OPTION_HINT] = {"hint", "FILE", "try this .replay or input script first, and go on from it"},
    [OPTION_ERROR] = {"error", "MS", "how far simulated players' presses stray (default 50)"},
    [OPTION_THREADS] = {"threads", "N", "use this many, rather than one for each core"},
    [OPTION_REPLAYS] = {"replays", "FOLDER", "write the way into each trap there"},
    [OPTION_TUNING] = {"tuning", "NAME|FILE", "a preset (classic, runner) or a tuning file"},
    [OPTION_SIZE] = {"size", "WxH", "the window's size (default 1280x720)"},
    [OPTION_USER_DIR] = {"user-dir", "DIR", "the folder for settings, saves and replays"},
};

static_assert(OPTION_COUNT <= 32, "each Option is one bit of Command.options");

enum { FIRST_LONG_CODE = 256 };
// A longer path would be cut, and would name another file.
enum { MAX_ARGUMENT_BYTES = sizeof(Path) - 1 };

static bool takes(const Command *command, int option) {
    return command->options >> option & 1;
}

const char *option_value(const Arguments *arguments, Option option) {
    for (int i = arguments->given_count - 1; i >= 0; i--) {
        if (arguments->given[i].option == option) {
            return arguments->given[i].value;
        }
    }
    return NULL;
}

bool option_number(const Arguments *arguments, Option option, double min, double max,
                   double *number) {
    assert(OPTIONS[option].value && "a flag has no number");
    const char *text = option_value(arguments, option);
    if (text && !(text_to_number(text, number) && *number >= min && *number <= max)) {
        fail_usage(arguments->command, "--%s takes a number from %.16g to %.16g, not \"%s\"",
                   OPTIONS[option].name, min, max, text);
        return false;
    }
    return true;
}

void command_print_options(const Command *command) {
    printf("\nOptions:\n");
    for (int i = 0; i < OPTION_COUNT; i++) {
        if (takes(command, i)) {
            char form[40];
            snprintf(form, sizeof form, "%s--%s %s", i == OPTION_OUTPUT ? "-o, " : "",
                     OPTIONS[i].name, OPTIONS[i].value ? OPTIONS[i].value : "");
            printf("  %-20s %s\n", form, OPTIONS[i].help);
        }
    }
    printf("  %-20s %s\n", "-h, --help", "show this help");
}

static Status print_help(const Command *command) {
    printf("Usage: rowhopper %s %s%s[OPTIONS]\n\n%c%s.\n", command->name, command->operands,
           command->operands[0] ? " " : "", toupper((unsigned char)command->summary[0]),
           command->summary + 1);
    command_print_options(command);
    return STATUS_OK;
}

static Status refuse_option(const Command *command, const char *word) {
    if (strncmp(word, "--", 2) != 0) {
        return fail_usage(command, "unknown option \"-%c\"", optopt);
    }
    Guess guess = {.typed = word + 2};
    for (int i = 0; i < OPTION_COUNT; i++) {
        if (takes(command, i)) {
            guess_offer(&guess, OPTIONS[i].name);
        }
    }
    return guess_is_close(&guess)
               ? fail_usage(command, "unknown option \"%s\" (did you mean --%s?)", word, guess.best)
               : fail_usage(command, "unknown option \"%s\"", word);
}

static void list_long_options(const Command *command, struct option *list) {
    *list++ = (struct option){"help", no_argument, NULL, 'h'};
    for (int i = 0; i < OPTION_COUNT; i++) {
        if (takes(command, i)) {
            *list++ = (struct option){OPTIONS[i].name, OPTIONS[i].value != NULL, NULL,
                                      FIRST_LONG_CODE + i};
        }
    }
}

static bool is_same_file(const char *one, const char *other) {
    return one && other && file_exists(one) &&
           strcmp(file_real_path(one).text, file_real_path(other).text) == 0;
}

// The input that the result would be written over, or NULL. A hint may be: it is being improved.
static const char *find_endangered_input(const Arguments *arguments) {
    const char *output = option_value(arguments, OPTION_OUTPUT);
    output = output ? output : option_value(arguments, OPTION_RECORD);
    bool is_input = is_same_file(output, option_value(arguments, OPTION_TUNING)) ||
                    is_same_file(output, option_value(arguments, OPTION_REPLAY));
    for (int i = 0; i < arguments->operand_count; i++) {
        is_input |= is_same_file(output, arguments->operands[i]);
    }
    return is_input ? output : NULL;
}

Status command_run(const Command *command, int argc, char **argv) {
    struct option long_options[OPTION_COUNT + 2] = {{0}};
    list_long_options(command, long_options);
    const char *short_options = takes(command, OPTION_OUTPUT) ? ":ho:" : ":h";

    for (int i = 1; i < argc; i++) {
        if (strlen(argv[i]) > MAX_ARGUMENT_BYTES) {
            return fail_usage(command,
                              "\"%.40s...\" is over the limit of %d bytes; use a shorter path",
                              argv[i], MAX_ARGUMENT_BYTES);
        }
    }
    Arguments arguments = {.command = command};
    for (int code; (code = getopt_long(argc, argv, short_options, long_options, NULL)) != -1;) {
        if (code == 'h') {
            return print_help(command);
        }
        if (code == '?') {
            return refuse_option(command, argv[optind - 1]);
        }
        if (code == ':') {
            return fail_usage(command, "%s needs a value", argv[optind - 1]);
        }
        if (arguments.given_count == MAX_GIVEN_OPTIONS) {
            return fail_usage(command, "more than %d options", MAX_GIVEN_OPTIONS);
        }
        int slot = arguments.given_count++;
        arguments.given[slot].option = code == 'o' ? OPTION_OUTPUT : code - FIRST_LONG_CODE;
        arguments.given[slot].value = optarg ? optarg : "";
    }
    arguments.operands = argv + optind;
    arguments.operand_count = argc - optind;
    if (arguments.operand_count < command->min_operands) {
        return fail_usage(command, "%s needs %s", command->name, command->operands);
    }
    if (arguments.operand_count > command->max_operands) {
        return fail_usage(command, "unexpected \"%s\"", arguments.operands[command->max_operands]);
    }
    const char *endangered = find_endangered_input(&arguments);
    if (endangered) {
        return fail_usage(command, "writing \"%s\" would destroy an input; name another file",
                          endangered);
    }
    return command->run(&arguments);
}
