#include "walking.h"

static const double STRIDE_SECONDS = STRIDE_TICKS * TICK_SECONDS;
static const double STEP_HEIGHT = 0.3;
static const double FALL_CAP = 25;
// Ground is too steep to walk on if the y of its normal is below this.
static const double LEAST_GROUND_Y = 0.6;

// An actor with a body shoves props aside. To any other, props are walls and floors.
static Probe probe_in(const ThingContext *ctx, Row row) {
    Mask mask = ctx->actor->solid ? mask_of(row, LAYER_GROUND) : mask_of_solids(row);
    return (Probe){mask, ctx->actor->thing};
}

// The hit's point is where the feet would be.
static Hit ground_near(const ThingContext *ctx, Row row, Vec feet, double above, double below) {
    Vec from = vec(feet.x, feet.y + above);
    Vec to = vec(feet.x, feet.y - below);
    Hit hit = physics_raycast(ctx->physics, from, to, probe_in(ctx, row));
    hit.point = vec_lerp(from, to, hit.share);
    return hit;
}

bool walk_is_due(const ThingContext *ctx) {
    Actor *actor = ctx->actor;
    bool due = actor->clock == 0;
    actor->clock = (actor->clock + 1) % STRIDE_TICKS;
    return due && !actor->hidden;
}

void walk_plan(const ThingContext *ctx, double speed, double bridge) {
    Actor *actor = ctx->actor;
    Row row = actor_row(actor);
    double falling = actor->support == ID_NOTHING ? -actor->velocity.y : 0;
    falling = lesser(falling + ctx->tuning->things.gravity * STRIDE_SECONDS, FALL_CAP);
    double slope = fabs(speed) * STRIDE_SECONDS + STEP_HEIGHT;
    Vec next = vec(actor->at.x + speed * STRIDE_SECONDS, actor->at.y);

    Hit ground = ground_near(ctx, row, next, slope, greater(slope, falling * STRIDE_SECONDS));
    for (int side = -1; side <= 1 && bridge > 0 && ground.id == ID_NOTHING; side += 2) {
        Vec end = vec(next.x + side * bridge, next.y);
        ground = ground_near(ctx, row, end, STEP_HEIGHT, falling * STRIDE_SECONDS);
    }
    actor->support = (int16_t)ground.id;
    double rise = (ground.point.y - actor->at.y) / STRIDE_SECONDS;
    actor->velocity = vec(speed, ground.id == ID_NOTHING ? -falling : rise);
}

void walk_move(const ThingContext *ctx) {
    Actor *actor = ctx->actor;
    if (actor->hidden) {
        return;
    }
    Vec velocity = actor->velocity;
    if (actor->support >= 0) {
        velocity = vec_add(velocity, actor_now(ctx->stage, ctx->world, actor->support).velocity);
        bool is_conveyed = kind_has(ctx->stage->things[actor->support].kind, TRAIT_CONVEYS);
        if (is_conveyed && walk_wall_ahead(ctx, velocity.x / STRIDE_TICKS)) {
            velocity.x = 0;
        }
    }
    actor->at = vec_add(actor->at, vec_scale(velocity, TICK_SECONDS));
    actor->hidden = actor->at.y < LEVEL_DEPTHS;
}

void walk_stand(const ThingContext *ctx) {
    Actor *actor = ctx->actor;
    if (actor->support == ID_TERRAIN && fabs(actor->velocity.y) < 1e-6) {
        return;
    }
    walk_move(ctx);
    if (walk_is_due(ctx)) {
        walk_plan(ctx, 0, 0);
    }
}

void walk_land(const ThingContext *ctx) {
    const double deepest = 2;
    Actor *actor = ctx->actor;
    Hit ground = ground_near(ctx, actor_row(actor), actor->at, deepest, 0);
    if (ground.id >= 0 && ground.point.y > actor->at.y + STEP_HEIGHT &&
        actor_now(ctx->stage, ctx->world, ground.id).velocity.y > 0) {
        actor->at.y = ground.point.y;
    }
    actor->support = ID_NOTHING;
    actor->velocity = vec(0, 0);
    actor->clock = 0;
}

bool walk_wall_ahead(const ThingContext *ctx, double speed) {
    const Actor *actor = ctx->actor;
    Vec size = ctx->thing->size;
    double reach = speed * STRIDE_SECONDS + sign_of(speed) * size.x / 2;
    Probe probe = probe_in(ctx, actor_row(actor));
    probe.past_one_way = true;
    for (int level = 0; level < size.y; level++) {
        Vec from = vec(actor->at.x, actor->at.y + lesser(level + STEP_HEIGHT + 0.1, size.y - 0.05));
        Hit hit = physics_raycast(ctx->physics, from, vec(from.x + reach, from.y), probe);
        if (hit.id != ID_NOTHING && hit.normal.y < LEAST_GROUND_Y) {
            return true;
        }
    }
    return false;
}

bool walk_is_safe(const ThingContext *ctx, Row row, Vec feet) {
    const double reach = 0.95; // enough for a slope, and not for a step down of one tile
    Hit ground = ground_near(ctx, row, feet, reach, reach);
    const CellForm *above = terrain_cell(&ctx->stage->terrain, row, (int)floor(feet.x),
                                         (int)floor(ground.point.y + STEP_HEIGHT));
    Box shins = box_standing(ground.point, vec(2 * STEP_HEIGHT, STEP_HEIGHT));
    return ground.id != ID_NOTHING && above->kind != CELL_SPIKES &&
           !physics_moving_spikes_meet(ctx->physics, row, shins);
}

bool walk_can_land(const ThingContext *ctx, Row row) {
    Vec feet = ctx->actor->at;
    Hull hull = hull_standing(vec(feet.x, feet.y + 0.5), vec(0.6, 0.4), 0.1);
    return terrain_solid_at(&ctx->stage->terrain, row, hull.centre) == CELL_EMPTY &&
           physics_overlap(ctx->physics, hull, (Probe){mask_of_solids(row), ID_NOTHING}) <= 0 &&
           walk_is_safe(ctx, row, feet);
}
