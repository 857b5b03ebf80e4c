// Gathers the sections of a Tuning from the code that uses them.
#include "rowhopper/sim/tuning.h"

#include "movers/mover.h"
#include "rowhopper/base/memory.h"
#include "things/things.h"

#include <string.h>

// Movers with tunables come first, each as a section of its own name.
static const struct {
    const char *name;
    const ParamList *params;
} OTHER_SECTIONS[] = {
    {"hero", &HERO_TUNING},   {"input", &INPUT_TUNING},   {"things", &THINGS_TUNING},
    {"allow", &ALLOW_TUNING}, {"assist", &ASSIST_TUNING},
};

int tuning_section_count(void) {
    int count = COUNT_OF(OTHER_SECTIONS);
    for (int i = 0; i < MOVER_COUNT; i++) {
        count += MOVERS[i]->params.count > 0;
    }
    return count;
}

TuningSection tuning_section(int index) {
    // Sections are listed from the table's end, which puts running and jumping first.
    for (int i = MOVER_COUNT - 1; i >= 0; i--) {
        if (MOVERS[i]->params.count > 0 && index-- == 0) {
            return (TuningSection){MOVERS[i]->name, MOVERS[i]->params};
        }
    }
    return (TuningSection){OTHER_SECTIONS[index].name, *OTHER_SECTIONS[index].params};
}

const Param *tuning_find(const char *section, const char *key) {
    for (int i = 0; i < tuning_section_count(); i++) {
        if (strcmp(tuning_section(i).name, section) == 0) {
            return params_find(tuning_section(i).params, key);
        }
    }
    return NULL;
}

Tuning tuning_defaults(void) {
    Tuning tuning = {0};
    for (int i = 0; i < tuning_section_count(); i++) {
        params_reset(tuning_section(i).params, &tuning);
    }
    return tuning;
}

bool tuning_same(const Tuning *a, const Tuning *b) {
    for (int i = 0; i < tuning_section_count(); i++) {
        ParamList params = tuning_section(i).params;
        for (int j = 0; j < params.count; j++) {
            if (param_get(&params.items[j], a) != param_get(&params.items[j], b)) {
                return false;
            }
        }
    }
    return true;
}

Abilities tuning_abilities(const Tuning *tuning) {
    Abilities abilities = 0;
    for (int i = 0; i < ABILITY_COUNT; i++) {
        abilities |= tuning->allow[i] ? 1U << i : 0;
    }
    return abilities;
}
