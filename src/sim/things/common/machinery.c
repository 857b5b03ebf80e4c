#include "machinery.h"

static const double GRAVITY_SHARE = 0.3, LANDING_SHARE = 0.4;
static const double BOX_ROUNDING = 0.1, TOUCHING = 1e-4;
// No machine moves this many tiles in a tick.
static const double NEAR = 0.25;
static const double CREAK_SPEED = 0.6, CLUNK_SPEED = 1.2;

double machine_gravity(const ThingContext *ctx) {
    return ctx->tuning->things.gravity * GRAVITY_SHARE;
}

static const Actor *find_prop(const ThingContext *ctx, int id) {
    const ThingState *things = &ctx->world->things;
    for (int i = 0; id >= 0 && i < things->actor_count; i++) {
        const Actor *actor = &things->actors[i];
        if (actor->thing == id && actor_kind(ctx->stage, actor)->layer == LAYER_PROP) {
            return actor;
        }
    }
    return NULL;
}

static bool rests_on(const ThingContext *ctx, int support, int thing) {
    for (int height = 0; height < MAX_ACTORS && support >= 0 && support != thing; height++) {
        const Actor *prop = find_prop(ctx, support);
        support = prop ? prop->support : ID_NOTHING;
    }
    return support == thing;
}

// A rider bears on the part at its own x. When the rig is full, it adds to the last rider's mass.
static void add_rider(Rig *rig, int part, double mass, double x, Vec blow) {
    enum { KEPT_FOR_OTHERS = 6 };
    if (rig->part_count >= RIG_MAX_PARTS - KEPT_FOR_OTHERS &&
        rig->joints[rig->joint_count - 1].first == part) {
        rig->parts[rig->part_count - 1].mass += mass;
        return;
    }
    Vec at = vec(x, rig->parts[part].at.y);
    Vec velocity = vec_add(rig_velocity_at(&rig->parts[part], at), blow);
    int rider = rig_add_part(rig, (RigPart){mass, .at = at, .velocity = velocity});
    rig_join(rig, (RigJoint){JOINT_PIVOT, part, rider, at});
}

static Vec landing_blow(const ThingContext *ctx, const Hero *hero) {
    for (int i = 0; i < ctx->events->count; i++) {
        if (ctx->events->items[i].kind == EVENT_LAND) {
            return vec(hero->velocity.x, -ctx->events->items[i].strength * LANDING_SHARE);
        }
    }
    return vec(0, 0);
}

bool machine_add_riders(const ThingContext *ctx, Rig *rig, int part, int thing) {
    FOR_HEROES(const Hero *, hero, ctx->world) {
        if (rests_on(ctx, hero->support, thing)) {
            add_rider(rig, part, ctx->tuning->hero.mass, hero->at.x, landing_blow(ctx, hero));
        }
    }
    const ThingState *things = &ctx->world->things;
    bool has_prop = false;
    for (const Actor *it = things->actors; it < things->actors + things->actor_count; it++) {
        const ThingKind *kind = actor_kind(ctx->stage, it);
        bool has_weight = kind->layer == LAYER_PROP || kind->health > 0;
        if (has_weight && !it->hidden && rests_on(ctx, it->support, thing)) {
            add_rider(rig, part, ctx->tuning->things.crate_mass, it->at.x, vec(0, 0));
            has_prop |= kind->layer == LAYER_PROP;
        }
    }
    return has_prop;
}

void machine_step(const ThingContext *ctx, Rig *rig) {
    physics_step_rig(ctx->physics, rig, machine_gravity(ctx), TICK_SECONDS);
}

bool machine_is_blocked(const ThingContext *ctx, Row row, Hull hull, Vec move) {
    Mask ground = mask_of(row, LAYER_GROUND);
    double depth = physics_terrain_overlap(ctx->physics, hull_moved(hull, move), ground);
    return depth > TOUCHING && depth > physics_terrain_overlap(ctx->physics, hull, ground);
}

bool machine_meets_frozen_prop(const ThingContext *ctx, const Actor *actor) {
    const ThingState *things = &ctx->world->things;
    const Body *own = physics_body(ctx->physics, actor->thing);
    for (const Actor *it = things->actors; own && it < things->actors + things->actor_count; it++) {
        bool is_near =
            it->solid && it->depth == actor->depth &&
            actor_kind(ctx->stage, it)->layer == LAYER_PROP &&
            box_overlaps(actor_box(ctx->stage, it), box_grown(hull_box(own->hull), NEAR, NEAR));
        const Body *prop = is_near ? physics_body(ctx->physics, it->thing) : NULL;
        if (prop && prop->kind == BODY_PLATFORM) {
            return true;
        }
    }
    return false;
}

bool machine_box_is_blocked(const ThingContext *ctx, const Actor *actor, Vec move) {
    Hull hull = hull_standing(actor->at, actor_size(ctx->stage, actor), BOX_ROUNDING);
    return machine_is_blocked(ctx, actor_row(actor), hull, move) ||
           machine_meets_frozen_prop(ctx, actor);
}

bool machine_body(const ThingContext *ctx, Body *body) {
    const Thing *partner = ctx->thing->partner;
    body->yields = true;
    body->tied_to = partner ? (int)(partner - ctx->stage->things) : body->id;
    return true;
}

bool machine_take_stall(const ThingContext *ctx) {
    const Body *body = physics_body(ctx->physics, ctx->actor->thing);
    if (!body || !body->stalled) {
        return false;
    }
    ctx->actor->at = vec_sub(ctx->actor->at, vec_scale(ctx->actor->velocity, TICK_SECONDS));
    ctx->actor->velocity = vec(0, 0);
    return true;
}

void machine_announce(const ThingContext *ctx, double speed, double next) {
    if (fabs(speed) < CREAK_SPEED && fabs(next) >= CREAK_SPEED) {
        self_announce(ctx, EVENT_CREAK);
    } else if (fabs(speed) > CLUNK_SPEED && next == 0) {
        self_announce(ctx, EVENT_CLUNK);
    }
}

uint16_t machine_hash_speed(double speed) {
    return (uint16_t)(lrint(speed / 2) & 0xff);
}
