// Yesterday's stream, which carries him, and Today's pond, which drowns him.
#include "water.h"

#include "rowhopper/sim/look.h"

enum { WADE_TICKS = 30 };
// In tiles under the top of the box: each surface, and his feet when he drowns.
static const double STREAM_LEVEL = 0.625, POND_LEVEL = 0.25, DROWNING = 0.7;
// A fountain that ends at his ankles would only rattle him on the floor.
static const double LEAST_LIFT = 0.25;

static void place(const ThingContext *ctx) {
    *OWN_STATE(Flow, ctx->actor) = flow_next(ctx->thing, flow_of(ctx->actor));
}

static Effect tick(const ThingContext *ctx) {
    water_age_listen(ctx, "water");
    return NO_EFFECT;
}

static bool is_wet(const Actor *actor, Box *box) {
    (void)box;
    return !flow_is_dry(flow_of(actor));
}

static void splash(const ThingContext *ctx) {
    events_add(ctx->events, (Event){EVENT_SKID, ctx->hero->row, ctx->hero->at, .sound = "splash"});
}

static Effect carry(const ThingContext *ctx, Box whole) {
    (void)whole;
    const Hero *hero = ctx->hero;
    Box box = flow_box(ctx->thing, flow_of(ctx->actor));
    Vec current = vec_scale(flow_direction(ctx->thing), ctx->thing->values[WATER_CURRENT]);
    if (!hero_meets(ctx, box) ||
        (current.y > 0 && hero->grounded && box.top - hero->at.y < LEAST_LIFT)) {
        return NO_EFFECT;
    }
    if (hero->grounded && ctx->world->tick % WADE_TICKS == 0) {
        splash(ctx);
    }
    return (Effect){EFFECT_BLOW, .velocity = current};
}

static Effect drown(const ThingContext *ctx, Box whole) {
    (void)whole;
    Box deep = flow_box(ctx->thing, flow_of(ctx->actor));
    deep.top -= DROWNING;
    if (deep.top <= deep.bottom || !box_overlaps(hero_hurt_box(ctx->hero, ctx->tuning), deep)) {
        return NO_EFFECT;
    }
    if (ctx->hero->timers[TIMER_SAFE] == 0 && !ctx->tuning->assist.invincible) {
        splash(ctx);
    }
    return (Effect){EFFECT_HURT};
}

static bool is_buried(const Stage *stage, const Thing *age, double y) {
    for (int side = -1; side <= 1; side++) {
        Vec at = {age->at.x + side * (age->size.x - 1) / 2, y};
        if (terrain_solid_at(&stage->terrain, age->row, at) == CELL_EMPTY) {
            return false;
        }
    }
    return true;
}

// One box serves for a shallow bed and a deep one, so what is under the ground is left out.
static void look(const Stage *stage, const World *world, Look *look) {
    const Thing *age = &stage->things[look->thing];
    Box box = flow_box(age, water_age_flow(stage, world, age));
    while (box.bottom < box.top && is_buried(stage, age, box.bottom + 0.01)) {
        box.bottom = floor(box.bottom + 1.01);
    }
    look->hazard = age->kind == &WATER_POND;
    if (flow_is_level(age)) {
        box.top = greater(box.top - (look->hazard ? POND_LEVEL : STREAM_LEVEL),
                          lesser(box.top, box.bottom + POND_LEVEL));
    }
    water_age_show(look, box);
    look->pose = flow_way(age);
    look->pose_ticks = world->tick;
}

static const char *const POSES[] = {"idle", "left", "up", "down", NULL};

// They are in the layer of what does him good, since passing a dry pond is no near miss.
#define LIQUID(own_touch)                                                                          \
    .size = {4, 1}, .resizable = true, .poses = POSES, .layer = LAYER_POWER_UP,                    \
    .traits = TRAIT_AREA | TRAIT_MACHINE, .spawns = WATER_SPAWNS,                                  \
    .behaviour = &(const Behaviour) {                                                              \
        .wake = water_age_wake, .place = place, .tick = tick, .danger = is_wet,                    \
        .touch = (own_touch), .piece = water_age_piece, .look = look                               \
    }

const ThingKind WATER_STREAM = {.name = "stream", LIQUID(carry)};
const ThingKind WATER_POND = {.name = "pond", LIQUID(drown)};
