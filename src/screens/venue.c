#include "venue.h"

#include "rowhopper/base/memory.h"

#include <stdlib.h>

Venue *venue_load(Assets *assets, const char *path, StageOptions options, Watch *watch,
                  Report *report) {
    Venue *venue = memory_new(1, sizeof *venue);
    if (stage_load(&venue->stage, &venue->level, path, options, report)) {
        Error error;
        venue->view = view_new(assets, &venue->level, &venue->stage, &error);
        if (!venue->view) {
            report_add(report, &error);
        }
    }
    if (watch) {
        watch_level(watch, &venue->level);
    }
    if (!venue->view) {
        venue_free(venue);
        return NULL;
    }
    return venue;
}

void venue_free(Venue *venue) {
    if (venue->view) {
        view_free(venue->view);
    }
    stage_free(&venue->stage);
    level_free(&venue->level);
    free(venue);
}
