#include "launch.h"

#include "rowhopper/screens/menus.h"
#include "rowhopper/screens/viewer.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static bool parse_seed(const char *text, uint64_t *seed) {
    errno = 0;
    *seed = strtoull(text, NULL, 10);
    return text[0] && text[strspn(text, "0123456789")] == '\0' && errno == 0;
}

static bool open_course(App *app, const Arguments *arguments) {
    PlayDef def = {
        .source = {.chunks = arguments->operands, .chunk_count = arguments->operand_count},
        .record = option_value(arguments, OPTION_RECORD)};
    const char *seed = option_value(arguments, OPTION_SEED);
    const char *replay = option_value(arguments, OPTION_REPLAY);
    def.has_seed = seed && parse_seed(seed, &def.seed);
    return replay ? viewer_open(app, def.source, replay) : play_open(app, &def) != NULL;
}

static Status run(const Arguments *arguments) {
    const char *seed = option_value(arguments, OPTION_SEED);
    if (seed && !parse_seed(seed, &(uint64_t){0})) {
        return fail_usage(arguments->command,
                          "--seed takes a whole number from 0 to %llu, not \"%s\"",
                          (unsigned long long)UINT64_MAX, seed);
    }
    if (seed && option_value(arguments, OPTION_REPLAY)) {
        return fail_usage(arguments->command, "a replay has its own seed; leave out --seed");
    }
    return launch(arguments, open_course);
}

const Command ENDLESS_COMMAND = {
    .name = "endless",
    .operands = "[CHUNK...]",
    .summary = "start an endless run, of the game's chunks or only of these",
    .max_operands = ANY_NUMBER,
    .options = TAKES(SEED) | TAKES(RECORD) | TAKES(REPLAY) | TAKES_WINDOW,
    .run = run,
};
