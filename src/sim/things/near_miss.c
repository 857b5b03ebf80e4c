#include "near_miss.h"

#include "rowhopper/base/hash.h"
#include "rowhopper/sim/tick.h"

// How long after coming close he may take to get past.
enum { PASSING_TICKS = TICKS_PER_SECOND / 2 };

// Runs of spikes share an id, so they go by their place.
static uint32_t name_of(Sensor obstacle) {
    if (obstacle.id != ID_SPIKES) {
        return (uint32_t)obstacle.id + 1;
    }
    uint64_t hash = hash_double(hash_double(HASH_START, obstacle.box.left), obstacle.box.bottom);
    return (uint32_t)(hash >> 32) | UINT32_C(1) << 31;
}

static NearMiss *near_miss_of(ThingState *things, uint32_t name, int heading) {
    for (int i = 0; i < MAX_NEAR_MISSES; i++) {
        if (things->passing[i].obstacle == name) {
            return &things->passing[i];
        }
    }
    memmove(things->passing + 1, things->passing, (MAX_NEAR_MISSES - 1) * sizeof(NearMiss));
    things->passing[0] = (NearMiss){name, 0, (int16_t)heading, PASSING_TICKS};
    return things->passing;
}

void near_miss_note(const Tick *tick, Sensor obstacle, bool met) {
    const Hero *hero = tick->hero;
    double margin = tick->tuning->things.near_miss;
    Box close = box_grown(hero_hurt_box(hero, tick->tuning), margin, margin);
    if (!met && !box_overlaps(close, obstacle.box)) {
        return;
    }
    int heading = hero->at.x < box_centre(obstacle.box).x ? 1 : -1;
    NearMiss *miss = near_miss_of(&tick->world->things, name_of(obstacle), heading);
    miss->far_edge = (float)(miss->heading > 0 ? obstacle.box.right : obstacle.box.left);
    miss->ticks_left = met || miss->ticks_left == 0 ? 0 : PASSING_TICKS;
}

int near_miss_settle(const Tick *tick) {
    double x = tick->hero->at.x;
    int misses = 0;
    for (int i = 0; i < MAX_NEAR_MISSES; i++) {
        NearMiss *miss = &tick->world->things.passing[i];
        if (miss->ticks_left == 0) {
            continue;
        }
        if ((x - miss->far_edge) * miss->heading > tick->tuning->hero.width / 2) {
            miss->ticks_left = 0;
            misses++;
        } else if (--miss->ticks_left == 0) {
            miss->obstacle = 0; // he turned back, and may try again
        }
    }
    return misses;
}

void near_miss_cancel(ThingState *things) {
    for (int i = 0; i < MAX_NEAR_MISSES; i++) {
        things->passing[i].ticks_left = 0;
    }
}
