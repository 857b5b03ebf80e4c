#include "kind.h"

#include "rowhopper/base/memory.h"
#include "sim/things/kinds/kind_table.h"

#include <assert.h>

#define DECLARE(kind) extern const ThingKind kind;
#define ADDRESS(kind) &(kind),
EACH_KIND(DECLARE)

static const ThingKind *const KINDS[] = {EACH_KIND(ADDRESS)};

const char *const ONLY_IDLE[] = {"idle", NULL};
const char *const FACING_NAMES[] = {"left", "right", NULL};

static const Param COMMON[] = {
    {"shown", THING_VALUE(THING_SHOWN), SHOWN_USUAL, 0, 2, "",
     "Whether a signal makes it appear or vanish", PARAM_CHOICE,
     (const char *const[]){"usual", "while_on", "while_off", NULL}},
    {"sprite", THING_TEXT(THING_SPRITE), 0, 0, 0, "",
     "The name of its own art, in place of its kind's", PARAM_TEXT},
};
const ParamList COMMON_PROPERTIES = PARAM_LIST(COMMON);

const char *thing_text(const Thing *thing, const char *key) {
    const Param *param = params_find(thing->kind->properties, key);
    return param && param->type == PARAM_TEXT ? thing->texts[param->offset] : NULL;
}

int thing_kind_count(void) {
    return COUNT_OF(KINDS);
}

const ThingKind *thing_kind(int index) {
    assert(index >= 0 && index < COUNT_OF(KINDS));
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
