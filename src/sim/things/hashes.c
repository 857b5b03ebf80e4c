// Summaries of the things' state: a hash for replays, and a coarse key and a packed copy for a
// search.
#include "rowhopper/sim/thing_search.h"

#include "pool.h"
#include "things.h"

#include "rowhopper/base/hash.h"
#include "rowhopper/base/memory.h"
#include "rowhopper/base/random.h"

static uint64_t hash_actor(const Actor *actor) {
    uint64_t hash = hash_vec(hash_int(HASH_START, actor->thing), actor->at);
    hash = hash_byte(hash_byte(hash_double(hash, actor->depth), actor->facing), actor->hidden);
    return hash + hash_term("damage", actor->damage, 0) + actor->state_hash;
}

uint64_t things_hash(uint64_t hash, const ThingState *things) {
    const Tally *tally = &things->tally;
    uint64_t sum = hash_term("coins", tally->coins, 0) + hash_term("points", tally->points, 0) +
                   hash_term("gems", things->gems, 0);
    for (int i = 0; i < POWER_COUNT; i++) {
        sum += hash_term(POWER_NAMES[i], tally->powers[i].left, 0);
    }
    for (int i = 0; i < things->actor_count; i++) {
        sum += hash_actor(&things->actors[i]);
    }
    for (int i = 0; i < COUNT_OF(things->used); i++) {
        if (things->used[i]) {
            hash = hash_int(hash_int(hash, i), (int64_t)things->used[i]);
        }
    }
    for (int i = 0; i < MAX_SIGNALS; i++) {
        hash = things->signals[i] ? hash_byte(hash_int(hash, i), things->signals[i]) : hash;
    }
    return hash_int(hash, (int64_t)sum);
}

static uint64_t mixed(uint64_t key, int64_t value) {
    return random_next(&(Random){key + (uint64_t)value});
}

static uint64_t actor_key(const Actor *actor, int grain) {
    int flags = actor->pose | actor_row(actor) << 4 | (actor->facing > 0) << 6 |
                actor->hidden << 7 | actor->busy << 8 | actor->damage << 9;
    uint64_t key = mixed(actor->thing + actor->state_hash, (int64_t)flags << 32);
    key = mixed(mixed(key, (int64_t)floor(actor->at.x)), lrint(actor->at.y));
    key = mixed(key, actor->clock / grain);
    bool winding_up = actor->pose != POSE_RESTING && actor->pose_ticks < TICKS_PER_SECOND;
    return mixed(key, winding_up ? actor->pose_ticks / grain : -1);
}

uint64_t things_key(const Stage *stage, const World *world, double reach, int grain) {
    const ThingState *things = &world->things;
    uint64_t key = things->progress + (things->tally.powers[POWER_SHIELD].left > 0);
    for (int i = 0; i < things->actor_count; i++) {
        const Actor *actor = &things->actors[i];
        Vec hero = world_nearest_hero(world, actor->at)->at;
        Box near = box_grown(box_spanning(hero, hero), reach, reach);
        if (kind_has(actor_kind(stage, actor), TRAIT_MATTERS) &&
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
    return head_size(things->actor_count) + used_size(stage) + 2 * (size_t)stage->signal_count +
           history_size(&things->history);
}

void things_pack(const Stage *stage, const ThingState *things, void *packed) {
    size_t head = head_size(things->actor_count);
    memcpy(packed, things, head);
    char *signals = (char *)packed + head + used_size(stage);
    memcpy((char *)packed + head, things->used, used_size(stage));
    memcpy(signals, things->signals, stage->signal_count);
    memcpy(signals + stage->signal_count, things->saved_signals, stage->signal_count);
    memcpy(signals + 2 * (size_t)stage->signal_count, &things->history,
           history_size(&things->history));
}

void things_unpack(const Stage *stage, const void *packed, ThingState *things) {
    memcpy(things, packed, head_size(0));
    size_t head = head_size(things->actor_count);
    memcpy(things, packed, head);
    const char *signals = (const char *)packed + head + used_size(stage);
    memcpy(things->used, (const char *)packed + head, used_size(stage));
    memcpy(things->signals, signals, stage->signal_count);
    memcpy(things->saved_signals, signals + stage->signal_count, stage->signal_count);
    const char *history = signals + 2 * (size_t)stage->signal_count;
    memcpy(&things->history, history, offsetof(PoseHistory, moments));
    memcpy(&things->history, history, history_size(&things->history));
}
