#include "rowhopper/base/hash.h"
#include "rowhopper/base/memory.h"
#include "rowhopper/sim/world.h"
#include "things/things.h"

static uint64_t hash_all(uint64_t hash, const double *values, int count) {
    for (int i = 0; i < count; i++) {
        hash = hash_double(hash, values[i]);
    }
    return hash;
}

#define HASH_ALL(hash, ...)                                                                        \
    hash_all(hash, (const double[]){__VA_ARGS__}, COUNT_OF(((const double[]){__VA_ARGS__})))

static uint64_t hash_hero(uint64_t hash, const Hero *hero) {
    hash = HASH_ALL(hash, hero->at.x, hero->at.y, hero->velocity.x, hero->velocity.y,
                    hero->carried.x, hero->carried.y, hero->row, hero->depth, hero->state,
                    hero->state_ticks, hero->facing, hero->low, hero->grounded, hero->pushing,
                    hero->support, hero->dashes_used, hero->stamina_used);
    hash =
        HASH_ALL(hash, hero->held.buttons, hero->held.tilt, hero->mover, hero->hop_from,
                 hero->hop_to, hero->hop_wanted, hero->hop_refused, hero->forced_steer,
                 hero->launched, hero->arriving, hero->mantling, hero->ground_normal.x,
                 hero->ground_normal.y, hero->on_one_way, hero->lift.x, hero->lift.y, hero->drift);
    for (int i = 0; i < TIMER_COUNT; i++) {
        hash = hash_int(hash, hero->timers[i]);
    }
    for (int i = 0; i < MAX_USED_FACES; i++) {
        const UsedFace *face = &hero->used_faces[i];
        hash = HASH_ALL(hash, face->row, face->left, face->right, face->height);
    }
    return hash;
}

uint64_t world_hash(const World *world) {
    uint64_t hash = HASH_ALL(HASH_START, world->tick, world->respawn_at.x, world->respawn_at.y,
                             world->respawn_row, world->deaths, world->finished);
    return things_hash(hash_hero(hash, &world->hero), &world->things);
}
