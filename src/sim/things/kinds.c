#include "kind.h"

#include "rowhopper/base/memory.h"

static const ThingKind *const KINDS[] = {
    &THING_START,  &THING_CHECKPOINT, &THING_EXIT,     &THING_SIGN,        &THING_SWITCH,
    &THING_DOOR,   &THING_COIN,       &THING_GEM,      &THING_DASH_REFILL, &THING_MAGNET,
    &THING_SHIELD, &THING_MULTIPLIER, &THING_PLATFORM, &THING_CRUMBLER,    &THING_SPRING,
    &THING_CRATE,  &THING_HURDLE,     &THING_BEAM,     &THING_SAW,         &THING_CART,
    &THING_WALKER, &THING_HOPPER,     &THING_SPITTER,
};

const char *const ONLY_IDLE[] = {"idle", NULL};
const char *const FACING_NAMES[] = {"left", "right", NULL};

int thing_kind_count(void) {
    return COUNT_OF(KINDS);
}

const ThingKind *thing_kind(int index) {
    return KINDS[index];
}

const ThingKind *thing_kind_named(const char *name) {
    for (int i = 0; i < COUNT_OF(KINDS); i++) {
        if (text_same_ignoring_case(KINDS[i]->name, name)) {
            return KINDS[i];
        }
    }
    return NULL;
}
