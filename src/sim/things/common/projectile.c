#include "projectile.h"

enum { LIFE_TICKS = 2 * TICKS_PER_SECOND };

static bool is_stopped(const ThingContext *ctx) {
    const Actor *actor = ctx->actor;
    Row row = actor_row(actor);
    Vec size = actor_size(ctx->stage, actor);
    Hull hull = hull_standing(actor->at, size, lesser(size.x, size.y) / 2);
    Probe solids = {mask_of_solids(row), ID_NOTHING};
    return terrain_solid_at(&ctx->stage->terrain, row, hull.centre) != CELL_EMPTY ||
           (actor->clock % 4 == 0 && physics_overlap(ctx->physics, hull, solids) > 0.1);
}

Effect projectile_tick(const ThingContext *ctx) {
    Actor *actor = ctx->actor;
    actor->at = vec_add(actor->at, vec_scale(actor->velocity, TICK_SECONDS));
    bool in_rows = actor->depth > ROW_BACK - 0.5 && actor->depth < ROW_FRONT + 0.5;
    actor->busy = ++actor->clock < LIFE_TICKS && in_rows && !is_stopped(ctx);
    return NO_EFFECT;
}

// Between two rows, a projectile hurts in neither.
bool projectile_danger(const Actor *actor, Box *box) {
    (void)box;
    return fabs(actor->depth - actor_row(actor)) < 0.35;
}
