// A level's hash is stored with best times and replays, so it must change only when the level does.
#include "builder.h"

#include "rowhopper/base/hash.h"

#include <assert.h>

// Stored hashes have this many places for a thing's values, and this number for "every ability".
enum { VALUE_PLACES = 8, EVERY_ABILITY = 0xff };

// Outlines are hashed rather than cells, so that the same ground painted with other tiles is the
// same level.
static uint64_t hash_terrain(uint64_t hash, const Terrain *terrain) {
    hash = hash_int(hash_vec(hash, vec(terrain->width, terrain->height)), terrain->open_ends);
    hash = hash_int(hash, terrain->edge_count);
    for (int i = 0; i < terrain->edge_count; i++) {
        const Edge *edge = &terrain->edges[i];
        hash = hash_byte(hash_byte(hash, edge->row), edge->kind);
        hash = hash_vec(hash_vec(hash, edge->a), edge->b);
    }
    hash = hash_int(hash, terrain->spike_count);
    for (int i = 0; i < terrain->spike_count; i++) {
        Box box = terrain->spikes[i].box;
        hash = hash_byte(hash, terrain->spikes[i].row);
        hash = hash_vec(hash_vec(hash, vec(box.left, box.bottom)), vec(box.right, box.top));
        const CellForm *shaped = &terrain->forms[terrain->spikes[i].form];
        for (int j = 0; j < shaped->side_count; j++) {
            hash = hash_vec(hash, shaped->sides[j].from);
        }
    }
    return hash;
}

// Properties that the kind hashes by place come first. Any other counts only if it is set.
static uint64_t hash_values(uint64_t hash, const Thing *thing) {
    double places[VALUE_PLACES] = {0};
    uint64_t named = hash_term("rotation", thing->rotation.degrees, 0) +
                     hash_term("shown", thing->shown, SHOWN_USUAL);
    for (int i = 0; i < thing->kind->properties.count; i++) {
        const Param *param = &thing->kind->properties.items[i];
        if (!param_has_number(param)) {
            continue;
        }
        double value = param_get(param, thing->values);
        int place = text_word_index(thing->kind->hashed_by_place, param->key);
        assert(place < VALUE_PLACES && "never add to hashed_by_place");
        if (place >= 0) {
            places[place] = value;
        } else {
            named += hash_term(param->key, value, param->fallback);
        }
    }
    for (int i = 0; i < VALUE_PLACES; i++) {
        hash = hash_double(hash, places[i]);
    }
    return named ? hash_int(hash, (int64_t)named) : hash;
}

// What is said, the music and the shaking do not change a run.
static uint64_t hash_timeline(uint64_t hash, const Timeline *timeline) {
    static const char *const NAMES[] = {[STEP_ON] = "on", "off", "spawn", "move"};
    for (const Step *step = timeline->steps; step < timeline->steps + timeline->count; step++) {
        if (step->kind <= STEP_MOVE) {
            hash = hash_int(hash_int(hash_text(hash, NAMES[step->kind]), step->tick), step->thing);
            hash = hash_int(hash_int(hash_vec(hash, step->offset), step->ticks), step->row);
        }
    }
    return timeline->ticks ? hash_byte(hash_int(hash, timeline->ticks), timeline->repeats) : hash;
}

static uint64_t hash_thing(uint64_t hash, const Thing *thing) {
    hash = hash_byte(hash_text(hash, thing->kind->name), thing->row);
    hash = hash_int(hash_vec(hash_vec(hash, thing->at), thing->size), thing->link);
    hash = hash_timeline(hash_values(hash, thing), &thing->timeline);
    hash = thing->tiles ? hash_terrain(hash, thing->tiles) : hash;
    hash = thing->partner ? hash_int(hash, thing->partner - thing) : hash;
    for (int i = 0; i < thing->polygon.count; i++) {
        hash = hash_vec(hash, thing->polygon.points[i]);
    }
    hash = hash_byte(hash_int(hash, thing->route.count), thing->route.loops);
    for (int i = 0; i < thing->route.count; i++) {
        hash = hash_vec(hash, thing->route.points[i]);
    }
    return hash;
}

uint64_t stage_hash(const Stage *stage) {
    Abilities abilities = stage->abilities == ALL_ABILITIES ? EVERY_ABILITY : stage->abilities;
    uint64_t hash = hash_terrain(hash_int(HASH_START, abilities), &stage->terrain);
    hash = hash_byte(hash_vec(hash, stage->start), stage->start_row);
    for (int i = 0; i < stage->thing_count; i++) {
        hash = hash_thing(hash, &stage->things[i]);
    }
    for (const Signal *signal = stage->signals; signal < stage->signals + stage->signal_count;
         signal++) {
        for (int i = 0; i < signal->receiver_count; i++) {
            hash = hash_int(hash_int(hash, signal->sender), signal->receivers[i]);
        }
    }
    for (int i = 0; i < stage->tuning_change_count; i++) {
        TuningChange change = stage->tuning_changes[i];
        hash += hash_double(hash_text(hash_text(HASH_START, change.section), change.param->key),
                            change.value);
    }
    return hash;
}
