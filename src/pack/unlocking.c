#include "rowhopper/pack/unlocking.h"

bool pack_is_on_main_road(const Pack *pack, int index) {
    return !pack->levels[index].is_secret && pack->levels[index].gems == 0;
}

int pack_level_before(const Pack *pack, int index) {
    for (int before = index - 1; before >= 0; before--) {
        if (pack_is_on_main_road(pack, before)) {
            return before;
        }
    }
    return NO_LEVEL;
}

static int gems_in_world(const Pack *pack, int world, LevelStates states) {
    int gems = 0;
    for (int i = 0; i < pack->level_count; i++) {
        gems += pack->levels[i].world == world ? states.of(states.context, i).gems : 0;
    }
    return gems;
}

static bool meets_conditions(const Pack *pack, const PackLevel *level, LevelStates states) {
    for (int i = 0; i < level->after_count; i++) {
        if (!states.of(states.context, level->after[i]).passed) {
            return false;
        }
    }
    return level->gems == 0 || gems_in_world(pack, level->world, states) >= level->gems;
}

bool pack_is_unlocked(const Pack *pack, int index, LevelStates states) {
    const PackLevel *level = &pack->levels[index];
    LevelState own = states.of(states.context, index);
    bool is_loose_collection = !pack->ini.text[0] && pack->world_count == 0;
    if (own.passed || own.opened || is_loose_collection) {
        return true;
    }
    if (level->is_secret) {
        return false;
    }
    if (level->has_after || level->gems > 0) {
        return meets_conditions(pack, level, states);
    }
    int before = pack_level_before(pack, index);
    return before == NO_LEVEL || states.of(states.context, before).passed;
}
