#include "rowhopper/game/start.h"

#include <stdio.h>
#include <stdlib.h>

void replay_note_options(ReplaySetup *setup, StageOptions options) {
    if (options.has_at) {
        snprintf(setup->at, sizeof setup->at, "%d,%d,%s", options.at_column, options.at_line,
                 ROW_NAMES[options.at_row]);
    }
    snprintf(setup->solid, sizeof setup->solid, "%s", options.solid ? options.solid : "");
}

StageOptions replay_stage_options(const ReplaySetup *setup, StageOptions given) {
    if (!given.solid && setup->solid[0]) {
        given.solid = setup->solid;
    }
    if (!given.has_at) {
        char *end = NULL;
        given.at_column = (int)strtol(setup->at, &end, 10);
        given.at_line = *end == ',' ? (int)strtol(end + 1, &end, 10) : 0;
        given.has_at = *end == ',' && row_parse(end + 1, &given.at_row);
    }
    given.exit_optional = true; // as it is for `sim`, which also records
    return given;
}
