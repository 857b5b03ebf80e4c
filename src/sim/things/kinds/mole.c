// It comes up where he last stood, in that row, so he chooses where it digs. It bursts blocks,
// throws crates, and leaves a hill that launches him.
#include "rowhopper/sim/look.h"
#include "sim/things/common/roaming.h"

enum { DEPTH = ROAM_VALUES, TELL, REST, BOUNCE, TIME };
enum { PEEKING, DIVING, TELLING, BURSTING, BURIED }; // the last is never drawn
enum { DIVE_TICKS = 48, BURST_TICKS = 42, SINK_TICKS = 90 };

static const Param PROPERTIES[] = {
    ROAM_PROPERTIES(12),
    {"depth", THING_VALUE(DEPTH), 4, 1, 30, "tiles",
     "How far above and below those bounds it goes"},
    {"tell", THING_VALUE(TELL), 0.8, 0.5, 5, "s",
     "How long the ground trembles before it comes up"},
    {"rest", THING_VALUE(REST), 1, 0.2, 20, "s", "How long it looks about before it digs again"},
    {"bounce", THING_VALUE(BOUNCE), 8, 0, 20, "tiles",
     "How high its hills throw him; at 0 it leaves none"},
    {"time", THING_VALUE(TIME), 4, 1, 12, "s", "How long a hill lasts"},
};

// The earth that it throws up hits what is this far to each side, below and above.
static const Box SPRAY = {-1.25, -0.5, 1.25, 4};
static const Vec THROW = {3, 28};
static const double UNDERFOOT = 0.25, BOUNCE_SECONDS = 0.3;
enum { SPOT_STEPS = 16 }; // to a tile

// Where he last stood, from where it is placed.
typedef struct {
    int16_t x, y;
    uint8_t row;
    bool is_known;
} Spot;

// ---- Its hill ----

enum { HEAPED, SPRUNG, SINKING };

static Effect hill_tick(const ThingContext *ctx) {
    Actor *hill = ctx->actor;
    int left = ticks_in(ctx->thing->values[TIME]) - ++hill->clock;
    actor_keep_pose(hill, hill->stun_ticks > 0 ? SPRUNG : left < SINK_TICKS ? SINKING : HEAPED);
    hill->busy = left > 0;
    return NO_EFFECT;
}

static Effect hill_touch(const ThingContext *ctx, Box box) {
    return hero_meets(ctx, box) && ctx->hero->at.y > box.bottom - 2 * UNDERFOOT
               ? bounce_off(ctx, box, ctx->thing->values[BOUNCE], BOUNCE_SECONDS)
               : NO_EFFECT;
}

static const ThingKind HILL = {
    .name = "molehill",
    .size = {1, 0.5},
    .poses = (const char *const[]){"idle", "bounce", "sink", NULL},
    .layer = LAYER_POWER_UP,
    .traits = TRAIT_MATTERS,
    .behaviour =
        &(const Behaviour){.tick = hill_tick, .danger = danger_always, .touch = hill_touch},
};

// ---- The mole ----

static bool is_earth(const Terrain *terrain, Row row, Vec feet) {
    return terrain_solid_at(terrain, row, vec(feet.x, feet.y - UNDERFOOT)) == CELL_SOLID;
}

// It digs through plain tiles and through blocks. Slick tiles, planks and crates are safe.
static bool can_dig_to_hero(const ThingContext *ctx) {
    const Hero *hero = ctx->hero;
    if (!hero->grounded || hero->state == STATE_DEAD) {
        return false;
    }
    if (hero->support >= 0) {
        const Thing *under = &ctx->stage->things[hero->support];
        return kind_has(under->kind, TRAIT_BARRIER) && thing_hints(under).weak_to;
    }
    return is_earth(&ctx->stage->terrain, hero->row, hero->at);
}

static void note_footsteps(const ThingContext *ctx) {
    Vec offset = vec_sub(ctx->hero->at, ctx->thing->at);
    Box bounds = box_grown(roam_bounds(ctx->thing), 0, ctx->thing->values[DEPTH] + UNDERFOOT);
    if (box_overlaps(bounds, box_spanning(offset, offset)) &&
        vec_length(offset) * SPOT_STEPS < INT16_MAX && can_dig_to_hero(ctx)) {
        *OWN_STATE(Spot, ctx->actor) =
            (Spot){(int16_t)lrint(offset.x * SPOT_STEPS), (int16_t)lrint(offset.y * SPOT_STEPS),
                   (uint8_t)ctx->hero->row, true};
    }
}

static void tremble(const ThingContext *ctx) {
    Actor *actor = ctx->actor;
    Spot *spot = OWN_STATE(Spot, actor);
    actor->at = vec_add(ctx->thing->at, vec_scale(vec(spot->x, spot->y), 1.0 / SPOT_STEPS));
    actor->depth = spot->row;
    *spot = (Spot){0};
    actor_pose(actor, TELLING);
    self_call(ctx, EVENT_TELL, "tremor");
}

static Effect burst(const ThingContext *ctx) {
    actor_pose(ctx->actor, BURSTING);
    self_call(ctx, EVENT_SMASH, "burst");
    return (Effect){EFFECT_RAM, .velocity = THROW, .box = box_moved(SPRAY, ctx->actor->at)};
}

// If it came up through a block, there is nothing left to sit on.
static Effect settle(const ThingContext *ctx) {
    Actor *actor = ctx->actor;
    bool has_floor = is_earth(&ctx->stage->terrain, actor_row(actor), actor->at);
    actor_pose(actor, has_floor ? PEEKING : BURIED);
    return has_floor && ctx->thing->values[BOUNCE] > 0 ? (Effect){EFFECT_SPAWN, .event = EVENT_ROLL}
                                                       : NO_EFFECT;
}

static Effect tick(const ThingContext *ctx) {
    Actor *actor = ctx->actor;
    if (actor->hidden) {
        return NO_EFFECT;
    }
    if (actor->pose == TELLING) {
        return actor->pose_ticks >= ticks_in(ctx->thing->values[TELL]) ? burst(ctx) : NO_EFFECT;
    }
    if (actor->pose == BURSTING) {
        return actor->pose_ticks >= BURST_TICKS ? settle(ctx) : NO_EFFECT;
    }
    note_footsteps(ctx);
    bool has_rested = actor->pose_ticks >= ticks_in(ctx->thing->values[REST]);
    if (actor->pose == DIVING) {
        if (actor->pose_ticks >= DIVE_TICKS) {
            tremble(ctx);
        }
    } else if (has_rested && OWN_STATE(Spot, actor)->is_known) {
        if (actor->pose == BURIED) {
            tremble(ctx);
        } else {
            actor_pose(actor, DIVING);
            self_call(ctx, EVENT_LEAP, "dig");
        }
    } else {
        actor->facing = ctx->hero->at.x < actor->at.x ? -1 : 1;
    }
    return NO_EFFECT;
}

static bool danger(const Actor *actor, Box *box) {
    (void)box;
    return actor->pose == BURSTING;
}

static void look(const Stage *stage, const World *world, Look *look) {
    (void)stage;
    (void)world;
    if (look->pose == BURIED) {
        look->pose = PEEKING;
        look->visible = false;
    }
}

static uint16_t hash(const Actor *actor) {
    const Spot *spot = OWN_STATE(const Spot, actor);
    return spot->is_known ? (uint16_t)((spot->x / (2 * SPOT_STEPS) * 4 + spot->row + 1)) : 0;
}

static ThingHints hints(const Thing *thing) {
    ThingHints hints = roam_hints(thing, thing->values[DEPTH]);
    hints.launch_height = thing->values[BOUNCE];
    hints.all_rows = true;
    return hints;
}

static const char *site_advice(const Stage *stage, const Thing *thing) {
    const char *advice = roam_site_advice(stage, thing);
    return advice || is_earth(&stage->terrain, thing->row, thing->at)
               ? advice
               : "can dig only in plain tiles that stay put; stand it on one";
}

static const Behaviour BEHAVIOUR = {
    .tick = tick, .danger = danger, .touch = touch_hazard, .look = look, .hash = hash};

const ThingKind THING_MOLE = {
    .name = "mole",
    .help = "An enemy that comes up where he last stood, bursts blocks, and leaves a springy hill",
    .size = {1, 1.5},
    .properties = PARAM_LIST(PROPERTIES),
    .poses = (const char *const[]){"idle", "dive", "tell", "burst", NULL},
    .layer = LAYER_OBSTACLE,
    .traits = TRAIT_MATTERS | TRAIT_RIDES,
    .hints = hints,
    .advice = roam_advice,
    .site_advice = site_advice,
    .spawns = (const ThingKind *const[]){&HILL, NULL},
    .behaviour = &BEHAVIOUR,
};
