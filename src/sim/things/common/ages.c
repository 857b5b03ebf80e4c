#include "ages.h"

static const double LEAST_PACE = 5, MEMORY_REACH = 120;

const ThingKind *const AGE_SPAWNS[] = {&THING_SPARK, NULL};

Glimmer age_glimmer(const Thing *age, const Actor *actor, double offset) {
    return (Glimmer){vec_add(age->at, vec(offset, age->values[AGE_RISE] + 1)),
                     vec_add(actor->at, vec(0, age->size.y / 2)), age->row - 1, age->row};
}

Actor earlier_age(const ThingContext *ctx) {
    return actor_now(ctx->stage, ctx->world, ctx->thing->parent);
}

double trailing_speed(const ThingContext *ctx, bool has_rested, double most) {
    double gap = fabs(earlier_age(ctx).at.x - ctx->actor->at.x);
    double speed = gap * TICKS_PER_SECOND / GLIMMER_ROW_TICKS;
    double kept = has_rested ? greater(fabs(ctx->actor->velocity.x), LEAST_PACE) : 0;
    return lesser(greater(speed, kept), most);
}

bool age_move(const ThingContext *ctx, double x, double speed) {
    const Thing *age = ctx->thing;
    x = clamp(x, age->at.x + age->script_reach.left, age->at.x + age->script_reach.right);
    self_move_to(ctx, vec(approach(ctx->actor->at.x, x, speed * TICK_SECONDS), age->at.y));
    return ctx->actor->at.x == x;
}

void age_remember(const ThingContext *ctx, bool is_changed) {
    Vec hero = world_nearest_hero(ctx->world, ctx->thing->at)->at;
    ctx->actor->busy = is_changed && fabs(hero.x - ctx->thing->at.x) < MEMORY_REACH;
}
