#include "cli.h"

#include "rowhopper/level/advice.h"

#include <SDL_timer.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>

Status fail_with(const Error *error) {
    fprintf(stderr, "%s\n", error_text(error).text);
    return STATUS_BAD_INPUT;
}

Status fail_usage(const Command *command, const char *format, ...) {
    char message[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    text_make_printable(message);
    fprintf(stderr, "rowhopper: error: %s; see \"rowhopper %s%s--help\"\n", message, command->name,
            command->name[0] ? " " : "");
    return STATUS_BAD_USAGE;
}

Status fail_unknown(const Command *command, const char *what, const Guess *guess) {
    return fail_usage(command, "unknown %s \"%s\" (%s)", what, guess->typed,
                      advice(guess, "choose from ").text);
}

Status print_report(const Report *report) {
    for (int i = 0; i < report->count; i++) {
        fprintf(stderr, "%s\n", error_text(&report->items[i]).text);
    }
    int unlisted = report->errors + report->warnings - report->count;
    if (unlisted > 0) {
        fprintf(stderr, "rowhopper: and %d more; mend these first\n", unlisted);
    }
    return report->errors > 0 ? STATUS_BAD_INPUT : STATUS_OK;
}

double seconds_now(void) {
    return SDL_GetTicks64() / 1000.0;
}

bool progress_is_due(double elapsed, double *next_line) {
    bool is_due = elapsed >= *next_line;
    if (is_due) {
        *next_line = floor(elapsed) + (elapsed < 10 ? 1 : 5);
    }
    return is_due;
}
