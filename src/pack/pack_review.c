#include "rowhopper/pack/pack_review.h"

#include "rowhopper/base/memory.h"
#include "rowhopper/level/advice.h"
#include "rowhopper/level/role.h"
#include "rowhopper/pack/level_names.h"
#include "rowhopper/pack/unlocking.h"

#include <stdlib.h>

static void review_exit(PackReview *review, int index, const LevelObject *object, Report *report) {
    const Property *name = properties_find(object->properties, "level");
    if (!text_same_ignoring_case(object->type, "exit") || !name || !name->value[0]) {
        return;
    }
    Error error;
    int target = pack_find_exit_level(review->pack, index, name->value, &error);
    if (target == NO_LEVEL) {
        report_error(report, AT(name->origin), "exit: %s (object %d)", error.message, object->id);
    } else {
        *APPEND(review->links, review->link_count) = (ExitLink){index, target};
    }
}

// A pack is listed without loading its levels, so what opens one is said in pack.ini.
static void review_role(const PackLevel *entry, const Level *level, Report *report) {
    LevelRole role = level_role(level);
    const char *lacking = role == ROLE_SECRET && !entry->is_secret ? "secret = yes"
                          : role == ROLE_NIGHT && entry->gems == 0 ? "gems = NUMBER"
                                                                   : NULL;
    if (lacking) {
        report_warning(report, AT(properties_find(level->properties, "role")->origin),
                       "map properties: its role is %s, but it opens as any level does; add "
                       "\"%s\" to " PACK_INI ", under [level %s]",
                       ROLE_NAMES[role], lacking, path_stem(entry->name.text).text);
    }
}

void pack_review_level(PackReview *review, int index, const Level *level, int gem_count,
                       Report *report) {
    review->gems[index] = gem_count;
    review_role(&review->pack->levels[index], level, report);
    for (int i = 0; i < level->layer_count; i++) {
        const LevelLayer *layer = &level->layers[i];
        for (int j = 0; j < layer->object_count && report->count < REPORT_MAX_ITEMS; j++) {
            review_exit(review, index, &layer->objects[j], report);
        }
    }
}

static LevelState state_in_array(const void *states, int index) {
    return ((const LevelState *)states)[index];
}

// Plays whatever is open, with every gem and by every exit. False if nothing more was.
static bool play_open_levels(const PackReview *review, LevelState *states) {
    bool played = false;
    for (int i = 0; i < review->pack->level_count; i++) {
        if (!states[i].passed &&
            pack_is_unlocked(review->pack, i, (LevelStates){state_in_array, states})) {
            states[i] = (LevelState){.passed = true, .gems = review->gems[i]};
            played = true;
        }
    }
    for (int i = 0; i < review->link_count; i++) {
        states[review->links[i].to].opened |= states[review->links[i].from].passed;
    }
    return played;
}

static const char *cause_and_cure(const PackLevel *level) {
    if (level->is_secret) {
        return "it is secret, and no exit that can be reached names it; give an exit its name as "
               "\"level\"";
    }
    return level->gems > 0
               ? "its world has too few gems that can be found first, or it waits for "
                 "a level that never opens; ask for less"
               : "it waits for a level that never opens, or for itself; change \"after\"";
}

void pack_review_finish(PackReview *review, Report *report) {
    const Pack *pack = review->pack;
    LevelState states[PACK_MAX_LEVELS] = {0};
    while (play_open_levels(review, states)) {
    }
    for (int i = 0; i < pack->level_count; i++) {
        const PackLevel *level = &pack->levels[i];
        // A level without rules of its own is locked only by one that is reported.
        if (!states[i].passed && level->line > 0) {
            report_error(report, pack->ini.text, level->line, "\"%s\" never opens: %s",
                         level->name.text, cause_and_cure(level));
        }
    }
    if (pack->ini.text[0] && !pack->id[0]) {
        report_warning(report, pack->ini.text, 0,
                       "the pack has no id, so a new version will not be known as this pack; add "
                       "a line such as \"id = yourname-title\"");
    }
    free(review->links);
    *review = (PackReview){0};
}
