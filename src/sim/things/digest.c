// The things' state boiled down: exactly for replays, coarsely or compactly for a search.
#include "rowhopper/sim/thing_search.h"

#include "pool.h"
#include "things.h"

#include "rowhopper/base/hash.h"
#include "rowhopper/base/memory.h"
#include "rowhopper/base/random.h"

static uint64_t hash_ints(uint64_t hash, const int64_t *values, int count) {
    for (int i = 0; i < count; i++) {
        hash = hash_int(hash, values[i]);
    }
    return hash;
}

static uint64_t hash_vec(uint64_t hash, Vec v) {
    return hash_double(hash_double(hash, v.x), v.y);
}

static uint64_t hash_actor(uint64_t hash, const Actor *actor) {
    const int64_t whole[] = {actor_id(actor), actor->clock,  actor->support, actor->pose_ticks,
                             actor->pose,     actor->facing, actor->towards, actor->busy,
                             actor->hidden,   actor->solid,  actor->still};
    hash = hash_double(hash_vec(hash_vec(hash, actor->at), actor->velocity), actor->depth);
    return hash_ints(hash, whole, COUNT_OF(whole));
}

uint64_t things_hash(uint64_t hash, const ThingState *things) {
    const Tally *tally = &things->tally;
    const int64_t whole[] = {things->coins,      things->gems,          tally->coins,
                             tally->near_misses, tally->points,         tally->factor,
                             things->checkpoint, things->ticks_to_scan, things->actor_count};
    hash = hash_vec(hash_ints(hash, whole, COUNT_OF(whole)), things->reset_at);
    for (int i = 0; i < POWER_COUNT; i++) {
        hash = hash_int(hash, tally->powers[i].left);
    }
    for (int i = 0; i < things->held_door_count; i++) {
        hash = hash_int(hash, things->held_doors[i]);
    }
    for (int i = 0; i < MAX_GRAZES; i++) {
        const Graze *graze = &things->grazes[i];
        const int64_t parts[] = {graze->obstacle, graze->heading, graze->ticks_left};
        hash = hash_double(hash_ints(hash, parts, COUNT_OF(parts)), graze->far_edge);
    }
    for (int i = 0; i < things->actor_count; i++) {
        hash = hash_actor(hash, &things->actors[i]);
    }
    for (int i = 0; i < COUNT_OF(things->used); i++) {
        if (things->used[i]) {
            hash = hash_int(hash_int(hash, i), (int64_t)things->used[i]);
        }
    }
    return hash;
}

static uint64_t mixed(uint64_t key, int64_t value) {
    return random_next(&(Random){key + (uint64_t)value});
}

static uint64_t actor_key(const Actor *actor, int grain) {
    int manner = actor->pose | actor_row(actor) << 4 | (actor->facing > 0) << 6 |
                 actor->hidden << 7 | actor->busy << 8;
    uint64_t key = mixed(actor->thing, (int64_t)manner << 32);
    key = mixed(mixed(key, (int64_t)floor(actor->at.x)), lrint(actor->at.y));
    key = mixed(key, actor->clock / grain);
    bool winding_up = actor->pose != POSE_RESTING && actor->pose_ticks < TICKS_PER_SECOND;
    return mixed(key, winding_up ? actor->pose_ticks / grain : -1);
}

uint64_t things_key(const Stage *stage, const World *world, double reach, int grain) {
    const ThingState *things = &world->things;
    Box near = box_grown(box_spanning(world->hero.at, world->hero.at), reach, reach);
    uint64_t key = things->progress + (things->tally.powers[POWER_SHIELD].left > 0);
    for (int i = 0; i < things->actor_count; i++) {
        const Actor *actor = &things->actors[i];
        if (actor_kind(stage, actor)->behaviour->matters &&
            (actor->busy || box_overlaps(actor_box(stage, actor), near))) {
            key += actor_key(actor, grain); // a sum, since the pool's order is an accident
        }
    }
    return key;
}

static size_t head_size(int actor_count) {
    return offsetof(ThingState, actors) + actor_count * sizeof(Actor);
}

static size_t used_size(const Stage *stage) {
    return (stage->thing_count + 63) / 64 * sizeof(uint64_t);
}

size_t things_packed_size(const Stage *stage, const ThingState *things) {
    return head_size(things->actor_count) + used_size(stage);
}

void things_pack(const Stage *stage, const ThingState *things, void *packed) {
    size_t head = head_size(things->actor_count);
    memcpy(packed, things, head);
    memcpy((char *)packed + head, things->used, used_size(stage));
}

void things_unpack(const Stage *stage, const void *packed, ThingState *things) {
    memcpy(things, packed, head_size(0));
    size_t head = head_size(things->actor_count);
    memcpy(things, packed, head);
    memcpy(things->used, (const char *)packed + head, used_size(stage));
}
