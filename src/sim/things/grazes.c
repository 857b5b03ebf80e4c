#include "grazes.h"

#include "rowhopper/base/hash.h"
#include "rowhopper/sim/tick.h"

// How long after coming close he may take to get past.
enum { GRAZE_TICKS = TICKS_PER_SECOND / 2 };

// Runs of spikes share an id, so they go by their place.
static uint32_t name_of(Sensor obstacle) {
    if (obstacle.id != ID_SPIKES) {
        return (uint32_t)obstacle.id + 1;
    }
    uint64_t hash = hash_double(hash_double(HASH_START, obstacle.box.left), obstacle.box.bottom);
    return (uint32_t)(hash >> 32) | UINT32_C(1) << 31;
}

static Graze *graze_of(ThingState *things, uint32_t name, int heading) {
    for (int i = 0; i < MAX_GRAZES; i++) {
        if (things->grazes[i].obstacle == name) {
            return &things->grazes[i];
        }
    }
    memmove(things->grazes + 1, things->grazes, (MAX_GRAZES - 1) * sizeof(Graze));
    things->grazes[0] = (Graze){name, 0, (int16_t)heading, GRAZE_TICKS};
    return things->grazes;
}

void grazes_note(const Tick *tick, Sensor obstacle, bool met) {
    const Hero *hero = &tick->world->hero;
    double margin = tick->tuning->things.near_miss;
    Box close = box_grown(hero_hurt_box(hero, tick->tuning), margin, margin);
    if (!met && !box_overlaps(close, obstacle.box)) {
        return;
    }
    int heading = hero->at.x < box_centre(obstacle.box).x ? 1 : -1;
    Graze *graze = graze_of(&tick->world->things, name_of(obstacle), heading);
    graze->far_edge = (float)(graze->heading > 0 ? obstacle.box.right : obstacle.box.left);
    graze->ticks_left = met || graze->ticks_left == 0 ? 0 : GRAZE_TICKS;
}

int grazes_settle(const Tick *tick) {
    double x = tick->world->hero.at.x;
    int misses = 0;
    for (int i = 0; i < MAX_GRAZES; i++) {
        Graze *graze = &tick->world->things.grazes[i];
        if (graze->ticks_left == 0) {
            continue;
        }
        if ((x - graze->far_edge) * graze->heading > tick->tuning->hero.width / 2) {
            graze->ticks_left = 0;
            misses++;
        } else if (--graze->ticks_left == 0) {
            graze->obstacle = 0; // he thought better of it, and may try again
        }
    }
    return misses;
}

void grazes_cancel(ThingState *things) {
    for (int i = 0; i < MAX_GRAZES; i++) {
        things->grazes[i].ticks_left = 0;
    }
}
