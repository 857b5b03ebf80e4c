#include "mover.h"

static const Param PARAMS[] = {
    {TUNABLE(wall_jump, reach), 0.35, 0, 1, "tiles", "How near the wall must be"},
    {TUNABLE(wall_jump, speed), 17, 0, 60, "tiles/s", "Away from the wall"},
    {TUNABLE(wall_jump, steer_time), 0.15, 0, 1, "s", "How long he is steered away from it"},
};

static bool kick_off(HeroContext *ctx, int away) {
    Hero *hero = ctx->hero;
    ctx->steer = hero->facing = hero->forced_steer = away;
    hero->drift = 0;
    hero->timers[TIMER_FORCED_STEER] = ticks_in(ctx->tuning->wall_jump.steer_time);
    hero->timers[TIMER_CLIMB_JUMP] = 0;
    hero_announce(ctx, EVENT_WALL_JUMP, away);
    return true;
}

// Returns -1 or 1 for the nearer wall that he can jump off, or 0.
static int wall_side(const HeroContext *ctx) {
    int nearer = 0;
    double least = ctx->tuning->wall_jump.reach;
    for (int side = -1; side <= 1; side += 2) {
        const WallSense *wall = hero_wall(ctx, side);
        if (wall->grips && wall->distance <= least) {
            nearer = side;
            least = wall->distance;
        }
    }
    return nearer;
}

static bool starts(HeroContext *ctx) {
    Hero *hero = ctx->hero;
    if (hero->grounded || hero->low) {
        return false;
    }
    // Steering away just after a climb jump makes it a wall jump, which costs no stamina.
    if (hero_within(ctx, TIMER_CLIMB_JUMP) && ctx->steer * hero->forced_steer > 0) {
        hero->stamina_used = greater(hero->stamina_used - ctx->tuning->climb.jump_cost, 0);
        return kick_off(ctx, hero->forced_steer);
    }
    int side = wall_side(ctx);
    if (side == 0 || !hero_take_press(ctx, TIMER_JUMP_PRESS)) {
        return false;
    }
    hero_take_off(ctx);
    return kick_off(ctx, -side);
}

static Push push(HeroContext *ctx) {
    const Hero *hero = ctx->hero;
    return (Push){.x = pin(hero->facing * ctx->tuning->wall_jump.speed),
                  .y = pin(hero->velocity.y)};
}

const Mover WALL_JUMP_MOVER = {"wall_jump",        PARAM_LIST(PARAMS), NEEDS(WALL_JUMP),
                               .needs = GATE_JUMP, .starts = starts,   .push = push};
