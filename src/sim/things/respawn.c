#include "respawn.h"

#include "pool.h"
#include "signals.h"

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
        if (actor_kind(stage, actor)->obeys & SIGNAL_OPEN &&
            stage->things[actor->thing].input_count == 0 && actor->pose == POSE_ACTIVE &&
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
    things->wants_save = true;
    world->respawns_left = thing_hints(touched).faces_left;
    world->respawn_at = touched->at;
    world->respawn_row = touched->row;
    return is_new;
}

// Every signal goes back to what it was at the checkpoint, and its sender with it.
static void restore_signals(const Stage *stage, World *world) {
    ThingState *things = &world->things;
    things->music = things->saved_music;
    for (int i = 0; i < stage->signal_count; i++) {
        int index = stage->signals[i].sender, saved = things->saved_signals[i];
        const Thing *sender = &stage->things[index];
        // A timeline that was running starts again, with what it had switched on off.
        bool is_step = sender->signal != i;
        saved = is_step && things->saved_signals[sender->signal] >= SIGNAL_MEMORY ? 0 : saved;
        signal_set(things, i, saved);
        things->signals[i] = saved;
        if (kind_has(sender->kind, TRAIT_VANISHES)) {
            if (things_used(things, index)) {
                signal_set(things, i, SIGNAL_IS_ON); // It is kept through death, as a gem is.
            }
            things_set_used(stage, things, index, signal_is_on(things, i));
        }
    }
    things->signals_changed = stage->signal_count > 0;
    for (int i = 0; i < stage->signal_count; i++) {
        int index = stage->signals[i].sender;
        const Thing *sender = &stage->things[index];
        bool (*resumes)(const Thing *, int) = sender->kind->behaviour->resumes;
        if (sender->signal == i && things->signals[i] && resumes &&
            resumes(sender, things->signals[i])) {
            pool_activate(stage, world, index);
        }
    }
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
    restore_signals(stage, world);
    for (int i = 0; i < things->held_count; i++) {
        pool_activate(stage, world, things->held[i]);
    }
}
