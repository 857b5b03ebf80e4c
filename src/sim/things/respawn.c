#include "respawn.h"

#include "pool.h"

#include <string.h>

static bool are_one_point(const Thing *a, const Thing *b) {
    return a->kind == b->kind && fabs(a->at.x - b->at.x) < 0.75 &&
           fabs(a->at.y - b->at.y) <= RESPAWN_COLUMN_HEIGHT;
}

// A receiver that is active but not used is on a timer, which a respawn must start again.
static void hold_timed_signals(const Stage *stage, ThingState *things) {
    things->held_count = 0;
    for (int i = 0; i < things->actor_count; i++) {
        const Actor *actor = &things->actors[i];
        if (actor_kind(stage, actor)->obeys && actor->pose == POSE_ACTIVE &&
            !things_used(things, actor->thing)) {
            things->held[things->held_count++] = (int16_t)actor->thing;
        }
    }
}

static void light_column(const Stage *stage, ThingState *things, int thing) {
    const Thing *touched = &stage->things[thing];
    for (int way = -1; way <= 1; way += 2) {
        for (int i = thing;
             i >= 0 && i < stage->thing_count && fabs(stage->things[i].at.x - touched->at.x) < 1;
             i += way) {
            if (are_one_point(touched, &stage->things[i])) {
                things_set_used(stage, things, i, true);
            }
        }
    }
}

bool respawn_point_reach(const Stage *stage, World *world, int thing) {
    ThingState *things = &world->things;
    const Thing *touched = &stage->things[thing];
    bool is_new = !things_used(things, thing);
    if (is_new) {
        light_column(stage, things, thing);
    }
    if (things->checkpoint == NO_THING ||
        !are_one_point(touched, &stage->things[things->checkpoint])) {
        hold_timed_signals(stage, things);
    }
    things->checkpoint = thing;
    world->respawn_at = touched->at;
    world->respawn_row = touched->row;
    return is_new;
}

void respawn_things(const Stage *stage, World *world) {
    ThingState *things = &world->things;
    memset(things->tally.powers, 0, sizeof things->tally.powers);
    for (int i = 0; i < stage->thing_count; i++) {
        if (things->used[i / 64] == 0) {
            i |= 63;
        } else if (kind_has(stage->things[i].kind, TRAIT_RENEWS)) {
            things_set_used(stage, things, i, false);
        }
    }
    for (int i = 0; i < things->held_count; i++) {
        pool_activate(stage, world, things->held[i]);
    }
}
