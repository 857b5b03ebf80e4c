#include "sim/things/common/chase.h"

static const Param PROPERTIES[] = {ROUTE_PROPERTIES(5), CHASE_PROPERTIES(8)};

// The tips of its teeth are harmless.
static const double BLADE_SHARE = 0.85;

static Effect touch(const ThingContext *ctx, Box box) {
    Box hero = hero_hurt_box(ctx->hero, ctx->tuning);
    Vec hub = box_centre(box);
    Vec nearest = vec(clamp(hub.x, hero.left, hero.right), clamp(hub.y, hero.bottom, hero.top));
    Vec off = vec_sub(nearest, hub);
    off.y *= ctx->thing->size.x / ctx->thing->size.y; // A blade that is not round is an ellipse.
    bool cut = vec_length(off) < ctx->thing->size.x / 2 * BLADE_SHARE;
    return (Effect){cut ? EFFECT_HURT : EFFECT_NONE};
}

static const Behaviour BEHAVIOUR = {
    .sensor = sensor_of_box,
    .moves_if_routed = true,
    .wake = chase_wake,
    .place = chase_place,
    .tick = chase_tick,
    .obey = route_obey,
    .danger = danger_always,
    .touch = touch,
};

const ThingKind THING_SAW = {
    .name = "saw",
    .help = "A deadly disc, fixed or on a path",
    .size = {1.5, 1.5},
    .scalable = true,
    .floats = true,
    .properties = PARAM_LIST(PROPERTIES),
    .hashed_by_place = "speed phase pause starts distance",
    .poses = ONLY_IDLE,
    .layer = LAYER_OBSTACLE,
    .traits = TRAIT_DEADLY | TRAIT_RENEWS | TRAIT_MATTERS | TRAIT_MOVABLE,
    .advice = route_advice,
    .obeys = SIGNAL_ON_OFF,
    .behaviour = &BEHAVIOUR,
};
