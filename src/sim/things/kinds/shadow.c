// The shadow of one thing by one lamp. No level places it: see stage/shadows.c.
// It chases the place that geometry gives it, and stalls as a machine does, so it never crushes.
// One that stays stalled goes out, or several could shut him in.
#include "sim/things/shadow.h"

#include "rowhopper/sim/look.h"
#include "sim/things/common/machinery.h"

// Its clock is the ticks since it was last both lit and free to move.
enum { DARK, SOLID, FADING };

// In tiles a second: the fastest that it moves, and that its outermost point grows.
static const double TOP_SPEED = 24, GROWTH_SPEED = 5;
enum { SCALE_UNIT = 4096, TILT_UNIT = 32000 };

// Whole numbers, so that its last move fits in as well.
typedef struct {
    uint16_t scale, last_scale; // beside its Thing's polygon
    int16_t tilt, last_tilt;    // the x of the way that its top faces
} Throw;

typedef struct {
    Vec centre;
    Throw size;
    bool is_lit;
} Projection;

static Projection aim_of(const Stage *stage, const World *world, const Thing *shadow) {
    Light light = light_of(stage, world, shadow->lamp);
    Look caster = thing_look(stage, world, shadow->caster);
    Vec middle = box_centre(caster.box);
    double usual = thing_hints(&stage->things[shadow->lamp]).shadows.scale;
    uint16_t scale = (uint16_t)lrint(light.scale / usual * SCALE_UNIT);
    // A machine turns, but what is drawn turned has its turn in the polygon already.
    bool turns = kind_has(caster.kind, TRAIT_MACHINE) && caster.kind->turns;
    int16_t tilt = (int16_t)(turns ? lrint(caster.rotation.up.x * TILT_UNIT) : 0);
    bool is_there = caster.visible && (caster.solid || caster.polygon.count > 0) &&
                    lrint(caster.depth) == ROW_FRONT;
    return (Projection){light_throw(light, middle),
                        {scale, scale, tilt, tilt},
                        is_there && light_falls_on(light, middle)};
}

static Vec feet_under(const Thing *shadow, Vec centre) {
    return vec(centre.x, centre.y - shadow->size.y / 2);
}

static Vec up_of(int tilt) {
    double x = 1.0 * tilt / TILT_UNIT;
    return vec(x, sqrt(1 - x * x));
}

void shadow_wake(const Stage *stage, const World *world, Actor *actor) {
    const Thing *shadow = &stage->things[actor->thing];
    Projection aim = aim_of(stage, world, shadow);
    actor->at = feet_under(shadow, aim.centre);
    actor->pose = aim.is_lit ? SOLID : DARK;
    actor->clock = aim.is_lit ? 0 : GUTTER_TICKS;
    *OWN_STATE(Throw, actor) = aim.size;
}

static void place(const ThingContext *ctx) {
    Actor *actor = ctx->actor;
    Projection aim = aim_of(ctx->stage, ctx->world, ctx->thing);
    Throw *own = OWN_STATE(Throw, actor);
    bool has_stalled = actor->stun_ticks > 0;
    actor->clock = aim.is_lit && !has_stalled ? 0 : actor->clock + (actor->clock < GUTTER_TICKS);
    Vec way = vec_sub(feet_under(ctx->thing, aim.centre), actor->at);
    // Where nobody can be standing on it, it is exactly in its place.
    if (actor->pose == DARK) {
        actor->at = vec_add(actor->at, way);
        actor->velocity = vec(0, 0);
        *own = aim.size;
    } else {
        double step = TOP_SPEED * TICK_SECONDS, radius = vec_length(ctx->thing->size) / 2;
        double change = GROWTH_SPEED * TICK_SECONDS / radius;
        self_move_to(ctx,
                     vec_add(actor->at, vec_scale(way, step / greater(vec_length(way), step))));
        *own = (Throw){(uint16_t)approach(own->scale, aim.size.scale, ceil(change * SCALE_UNIT)),
                       own->scale,
                       (int16_t)approach(own->tilt, aim.size.tilt, ceil(step / radius * TILT_UNIT)),
                       own->tilt};
    }
    actor_keep_pose(actor, actor->clock == 0 ? SOLID : actor->clock < GUTTER_TICKS ? FADING : DARK);
}

static bool body(const ThingContext *ctx, Body *body) {
    const Throw *own = OWN_STATE(const Throw, ctx->actor);
    body->outline.scale = 1.0 * own->scale / SCALE_UNIT;
    body->outline.was_scale = 1.0 * own->last_scale / SCALE_UNIT;
    body->outline.up = up_of(own->tilt);
    body->outline.was_up = up_of(own->last_tilt);
    body->is_shadow = true;
    body->slick = thing_hints(&ctx->stage->things[ctx->thing->lamp]).shadows.are_slick;
    return machine_body(ctx, body) && ctx->actor->pose != DARK;
}

static Effect tick(const ThingContext *ctx) {
    if (machine_take_stall(ctx)) {
        Throw *own = OWN_STATE(Throw, ctx->actor);
        own->scale = own->last_scale;
        own->tilt = own->last_tilt;
        ctx->actor->stun_ticks = 1;
    }
    return NO_EFFECT;
}

// One that is out still shows faintly while its caster is within its lamp's reach.
static void look(const Stage *stage, const World *world, Look *look) {
    const Thing *shadow = &stage->things[look->thing];
    Actor actor = actor_now(stage, world, look->thing);
    const Throw *own = OWN_STATE(const Throw, &actor);
    Light light = light_of(stage, world, shadow->lamp);
    Look caster = thing_look(stage, world, shadow->caster);
    light.shines = true;
    look->visible =
        actor.pose != DARK || (caster.visible && light_falls_on(light, box_centre(caster.box)));
    look->solid &= actor.pose != DARK;
    look->scale = 1.0 * own->scale / SCALE_UNIT;
    look->rotation.up = up_of(own->tilt);
    look->fade = 1.0 * actor.clock / GUTTER_TICKS;
    look->ray = (Ray){true, light.at, box_centre(caster.box)};
}

static uint16_t hash(const Actor *actor) {
    return OWN_STATE(const Throw, actor)->scale / (SCALE_UNIT / 8);
}

static const Behaviour BEHAVIOUR = {
    .place = place,
    .body = body,
    .tick = tick,
    .look = look,
    .hash = hash,
};

const ThingKind THING_SHADOW = {
    .name = "shadow",
    .has_polygon = true,
    .poses = (const char *const[]){"idle", "solid", "fading", NULL},
    .layer = LAYER_GROUND,
    .traits = TRAIT_SHADOW | TRAIT_FOOTING | TRAIT_MATTERS,
    .behaviour = &BEHAVIOUR,
};
