// Outlines are hashed rather than cells, so that the same ground painted with other tiles is the
// same level.
#include "builder.h"

#include "rowhopper/base/hash.h"

static uint64_t hash_vec(uint64_t hash, Vec v) {
    return hash_double(hash_double(hash, v.x), v.y);
}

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
    }
    return hash;
}

static uint64_t hash_thing(uint64_t hash, const Thing *thing) {
    hash = hash_byte(hash_text(hash, thing->kind->name), thing->row);
    hash = hash_int(hash_vec(hash_vec(hash, thing->at), thing->size), thing->link);
    for (int i = 0; i < MAX_THING_VALUES; i++) {
        hash = hash_double(hash, thing->values[i]);
    }
    hash = hash_byte(hash_int(hash, thing->route.count), thing->route.loops);
    for (int i = 0; i < thing->route.count; i++) {
        hash = hash_vec(hash, thing->route.points[i]);
    }
    return hash;
}

uint64_t hash_stage(const Stage *stage) {
    uint64_t hash = hash_terrain(hash_int(HASH_START, stage->abilities), &stage->terrain);
    hash = hash_byte(hash_vec(hash, stage->start), stage->start_row);
    for (int i = 0; i < stage->thing_count; i++) {
        hash = hash_thing(hash, &stage->things[i]);
    }
    return hash;
}
