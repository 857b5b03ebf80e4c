#include "rowhopper/level/role.h"

#include "rowhopper/level/advice.h"

const char *const ROLE_NAMES[] = {"level", "boss", "secret", "night", NULL};

// NULL if it is absent or left empty.
static const Property *role_property(const Level *level) {
    const Property *role = level->borrowed ? NULL : properties_find(level->properties, "role");
    return role && role->value[0] ? role : NULL;
}

LevelRole level_role(const Level *level) {
    const Property *role = role_property(level);
    int index = role ? text_list_index(ROLE_NAMES, role->value) : -1;
    return index < 0 ? ROLE_LEVEL : (LevelRole)index;
}

void level_check_role(const Level *level, Report *report) {
    const Property *role = role_property(level);
    if (role && text_list_index(ROLE_NAMES, role->value) < 0) {
        Guess guess = guess_among(role->value, ROLE_NAMES);
        report_error(report, AT(role->origin), "map properties: role cannot be \"%.60s\"; %s",
                     role->value, advice(&guess, "choose from ").text);
    }
}
