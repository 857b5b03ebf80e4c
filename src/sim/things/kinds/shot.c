#include "sim/things/effects.h"

enum { LIFE_TICKS = 2 * TICKS_PER_SECOND };

static bool is_stopped(const ThingContext *ctx) {
    const Actor *shot = ctx->actor;
    Row row = actor_row(shot);
    Hull hull = hull_standing(shot->at, THING_SHOT.size, THING_SHOT.size.x / 2);
    Probe solids = {mask_of_solids(row), ID_NOTHING};
    return terrain_solid_at(&ctx->stage->terrain, row, hull.centre) != CELL_EMPTY ||
           (shot->clock % 4 == 0 && physics_overlap(ctx->physics, hull, solids) > 0.1);
}

static Effect tick(const ThingContext *ctx) {
    Actor *shot = ctx->actor;
    shot->at.x += shot->velocity.x * TICK_SECONDS;
    shot->depth += shot->towards * SHOT_ROWS_PER_SECOND * TICK_SECONDS;
    bool in_rows = shot->depth > ROW_BACK - 0.5 && shot->depth < ROW_FRONT + 0.5;
    shot->busy = ++shot->clock < LIFE_TICKS && in_rows && !is_stopped(ctx);
    return NO_EFFECT;
}

// Between two rows it is in neither.
static bool danger(const Actor *actor, Box *box) {
    (void)box;
    return fabs(actor->depth - actor_row(actor)) < 0.35;
}

static void look(const Stage *stage, const World *world, Look *look) {
    (void)stage;
    (void)world;
    look->hazard = true;
}

static const Behaviour BEHAVIOUR = {
    .tick = tick,
    .danger = danger,
    .touch = touch_hazard,
    .look = look,
    .matters = true,
};

const ThingKind THING_SHOT = {
    .name = "shot",
    .help = "What a spitter spits",
    .size = {0.5, 0.5},
    .floats = true,
    .poses = ONLY_IDLE,
    .layer = LAYER_OBSTACLE,
    .behaviour = &BEHAVIOUR,
};
