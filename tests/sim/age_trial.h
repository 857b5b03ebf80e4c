// For a Trial that has one thing with ages.
#pragma once

#include "thing_trial.h"

static inline Look age_in(const Trial *trial, Row row) {
    for (int i = 0; i < trial->stage.thing_count; i++) {
        const Thing *thing = &trial->stage.things[i];
        if (thing->row == row && thing_hints(thing).presses) {
            return thing_look(&trial->stage, &trial->world, i);
        }
    }
    return (Look){0};
}

static inline double x_in(const Trial *trial, Row row) {
    return box_centre(age_in(trial, row).box).x;
}
