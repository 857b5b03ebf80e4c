// Tomorrow's ice, and the frost that shows where it will be. It lifts what stands on it, and waits
// for whatever else is in its way, so it never crushes or encloses anything.
#include "water.h"

#include "rowhopper/sim/look.h"
#include "sim/things/common/machinery.h"

enum { SKID_TICKS = 18 };
static const double GRIP = 0.25, SKID_SPEED = 3;
// Its art repeats at this length, so a tail that breaks off in such slabs leaves the rest in place.
static const double SLAB = 2;
// Bodies rest a little inside one another.
static const double SLOP = 0.02;
// A prop's box reaches this far into a wall that it rests against.
static const double PROP_INSET = 0.03;

static Box ice_box(const Thing *ice, Flow flow) {
    Box box = flow_box(ice, flow);
    double left = thing_box(ice).left;
    if (flow_way(ice) == FLOWS_RIGHT) {
        box.left = left + floor((box.left - left) / SLAB) * SLAB;
    }
    return box;
}

static bool is_in_way(const Thing *ice, Box now, Box next, Box other) {
    bool rides = flow_way(ice) == FLOWS_UP && other.bottom >= now.top - SLOP;
    other = box_grown(other, 0, -SLOP);
    bool is_beside = other.right <= now.left + SLOP || other.left >= now.right - SLOP;
    bool is_ahead = flow_is_level(ice) == is_beside;
    return !rides && is_ahead && box_overlaps(box_grown(next, is_beside ? 0 : -SLOP, 0), other);
}

static bool can_grow(const ThingContext *ctx, Box now, Box next) {
    FOR_HEROES(const Hero *, hero, ctx->world) {
        bool is_in_row = hero->row == ROW_FRONT || hero->hop_to == ROW_FRONT;
        if (is_in_row && is_in_way(ctx->thing, now, next, hull_box(hero_hull(hero, ctx->tuning)))) {
            return false;
        }
    }
    const ThingState *things = &ctx->world->things;
    for (const Actor *it = things->actors; it < things->actors + things->actor_count; it++) {
        if (actor_kind(ctx->stage, it)->layer == LAYER_PROP && !it->hidden &&
            actor_row(it) == ROW_FRONT &&
            is_in_way(ctx->thing, now, next,
                      box_grown(actor_box(ctx->stage, it), -PROP_INSET, 0))) {
            return false;
        }
    }
    return true;
}

// Its actor stays put, and has the velocity of its top.
static void place(const ThingContext *ctx) {
    Flow *flow = OWN_STATE(Flow, ctx->actor), next = flow_next(ctx->thing, *flow);
    Box from = ice_box(ctx->thing, *flow), to = ice_box(ctx->thing, next);
    bool grows = next.head > flow->head || (next.tail < flow->tail && next.is_fed);
    if (grows && !can_grow(ctx, from, to)) {
        // What is no longer fed still drains away behind.
        next = next.is_fed || flow->tail + 1 < flow->head ? *flow : flow_settled(ctx->thing, false);
        next.tail += !next.is_fed && !flow_is_dry(next);
        next.wait = flow->wait;
        to = ice_box(ctx->thing, next);
    }
    *flow = next;
    bool lifts = flow_way(ctx->thing) == FLOWS_UP;
    ctx->actor->velocity = vec(0, lifts ? (to.top - from.top) * TICKS_PER_SECOND : 0);
}

// Only an icefall is rough enough to climb.
static bool body(const ThingContext *ctx, Body *body) {
    Box box = ice_box(ctx->thing, flow_of(ctx->actor));
    body->hull = hull_standing(vec(box_centre(box).x, box.bottom),
                               vec(box.right - box.left, box.top - box.bottom), 0);
    body->slick = flow_way(ctx->thing) != FLOWS_DOWN;
    return machine_body(ctx, body) && !flow_is_dry(flow_of(ctx->actor));
}

static Effect tick(const ThingContext *ctx) {
    const Body *own = physics_body(ctx->physics, ctx->actor->thing);
    if (own && own->stalled) {
        OWN_STATE(Flow, ctx->actor)->head -= sign_of(ctx->actor->velocity.y);
    }
    // It has made sure of its own room, so a crate elsewhere in its box need not keep it soft.
    ctx->actor->pose_ticks = 0;
    water_age_listen(ctx, "freeze");
    return NO_EFFECT;
}

static void look(const Stage *stage, const World *world, Look *look) {
    const Thing *ice = &stage->things[look->thing];
    Flow flow = water_age_flow(stage, world, ice);
    water_age_show(look, ice_box(ice, flow));
    look->visible &= !flow_is_dry(flow);
    look->pose = flow_way(ice) == FLOWS_DOWN;
}

const ThingKind WATER_ICE = {
    .name = "ice_sheet",
    .size = {4, 1},
    .resizable = true,
    .poses = (const char *const[]){"idle", "fall", NULL},
    .layer = LAYER_GROUND,
    .traits = TRAIT_FOOTING | TRAIT_MATTERS | TRAIT_MACHINE,
    .spawns = WATER_SPAWNS,
    .behaviour = &(const Behaviour){.wake = water_age_wake,
                                    .place = place,
                                    .body = body,
                                    .tick = tick,
                                    .piece = water_age_piece,
                                    .look = look,
                                    .hash = flow_hash},
};

static Sensor sensor_of_frost(const Stage *stage, const Thing *frost) {
    Sensor sensor = sensor_of_box(stage, frost);
    sensor.box = glazed_box(frost);
    return sensor;
}

static Effect slip(const ThingContext *ctx, Box box) {
    (void)box;
    const Hero *hero = ctx->hero;
    const Thing *ice = water_age_in(ctx->stage, ctx->thing, ROW_FRONT);
    if (!hero->grounded || hero->support != ice - ctx->stage->things) {
        return NO_EFFECT;
    }
    bool skids = fabs(hero->velocity.x) > SKID_SPEED && ctx->world->tick % SKID_TICKS == 0;
    return (Effect){EFFECT_SLIP, .amount = 1 - GRIP, .event = skids ? EVENT_SKID : 0};
}

// It marks what the ice has yet to reach.
static void look_of_frost(const Stage *stage, const World *world, Look *look) {
    const Thing *ice = water_age_in(stage, &stage->things[look->thing], ROW_FRONT);
    Flow flow = water_age_flow(stage, world, ice);
    water_age_show(look, flow_box(ice, (Flow){(uint16_t)flow_length(ice), flow.head}));
}

const ThingKind WATER_FROST = {
    .name = "frost",
    .size = {4, 1},
    .resizable = true,
    .poses = ONLY_IDLE,
    .layer = LAYER_COLLECTIBLE,
    .traits = TRAIT_AREA | TRAIT_MACHINE,
    .behaviour =
        &(const Behaviour){.sensor = sensor_of_frost, .touch = slip, .look = look_of_frost},
};
