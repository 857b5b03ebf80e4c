// The questions and small acts that several kinds share.
#include "kind.h"

// Bodies rest this far inside one another.
static const double CONTACT_SLOP = 0.02;
// How far up an enemy the hero's feet must have been for a touch to be a stomp.
static const double STOMP_SHARE = 0.4;

static Box self_box(const ThingContext *ctx) {
    return box_standing(ctx->actor->at, ctx->thing->size);
}

Sensor sensor_of_box(const Stage *stage, const Thing *thing) {
    return (Sensor){thing_box(thing), mask_of(thing->row, thing->kind->layer),
                    (int)(thing - stage->things)};
}

void self_announce(const ThingContext *ctx, EventKind kind) {
    events_add(ctx->events, (Event){kind, actor_row(ctx->actor), box_centre(self_box(ctx))});
}

void self_move_to(const ThingContext *ctx, Vec at) {
    ctx->actor->velocity = vec_scale(vec_sub(at, ctx->actor->at), TICKS_PER_SECOND);
    ctx->actor->at = at;
}

bool self_is_used(const ThingContext *ctx) {
    return things_used(&ctx->world->things, ctx->actor->thing);
}

bool hero_meets(const ThingContext *ctx, Box box) {
    return box_overlaps(hull_box(hero_hull(ctx->hero, ctx->tuning)), box);
}

bool hero_is_within(const ThingContext *ctx, double x, double y) {
    return box_overlaps(box_grown(self_box(ctx), x, y), box_spanning(ctx->hero->at, ctx->hero->at));
}

bool self_clear_of_hero(const ThingContext *ctx) {
    const Hero *hero = ctx->hero;
    Row row = actor_row(ctx->actor);
    if (hero->row != row && !(hero->timers[TIMER_HOP] > 0 && hero->hop_to == row)) {
        return true;
    }
    Hull hull = hull_standing(ctx->actor->at, ctx->thing->size, 0);
    return hull_nearest_hull(hero_hull(hero, ctx->tuning), hull).gap > -CONTACT_SLOP;
}

bool self_has_room(const ThingContext *ctx) {
    Hull hull = hull_standing(ctx->actor->at, ctx->thing->size, 0);
    Probe crates = {mask_of(ctx->thing->row, LAYER_PROP), ID_NOTHING};
    return self_clear_of_hero(ctx) && physics_overlap(ctx->physics, hull, crates) < CONTACT_SLOP;
}

bool danger_always(const Actor *actor, Box *box) {
    (void)box;
    return !actor->hidden;
}

Effect touch_hazard(const ThingContext *ctx, Box box) {
    bool hit = box_overlaps(hero_hurt_box(ctx->hero, ctx->tuning), box);
    return (Effect){hit ? EFFECT_HURT : EFFECT_NONE};
}

// Stomps and swipes are judged on the whole of both boxes, and hurt on less: ties go to the hero.
Effect touch_enemy(const ThingContext *ctx, Box box) {
    const Hero *hero = ctx->hero;
    if (hero->state == STATE_ATTACK && box_overlaps(hero_attack_box(hero, ctx->tuning), box)) {
        return (Effect){EFFECT_DEFEAT};
    }
    double fall = -hero_velocity(hero).y * TICK_SECONDS;
    bool from_above = hero->at.y + fall >= lerp(box.bottom, box.top, STOMP_SHARE);
    if (!hero->grounded && fall > 0 && from_above && hero_meets(ctx, box)) {
        return (Effect){EFFECT_STOMP};
    }
    return touch_hazard(ctx, box_grown(box, -0.1, -0.15));
}
