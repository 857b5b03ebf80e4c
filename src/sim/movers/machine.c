// The movement machine. It alone starts a mover, and it sets the body's velocity and force once.
#include "mover.h"

#include <assert.h>
#include <stdlib.h>

static Gates locked_gates(const HeroContext *ctx) {
    return ctx->hero->mover == NO_MOVER ? 0 : MOVERS[ctx->hero->mover]->locks;
}

bool mover_is_enabled(const HeroContext *ctx, const Mover *mover) {
    return (mover->abilities & ~ctx->abilities) == 0 && !(mover->needs & locked_gates(ctx));
}

static void release(HeroContext *ctx) {
    Hero *hero = ctx->hero;
    if (hero->mover != NO_MOVER && MOVERS[hero->mover]->ends) {
        MOVERS[hero->mover]->ends(ctx);
    }
    hero->mover = NO_MOVER;
}

// Returns the set of movers that started on this tick.
static unsigned choose_state(HeroContext *ctx) {
    Hero *hero = ctx->hero;
    unsigned started = 0;
    for (int row = 0; row < MOVER_COUNT; row++) {
        const Mover *mover = MOVERS[row];
        bool outranks = hero->mover == NO_MOVER || row < hero->mover;
        if (!mover->starts || (mover->holds && !outranks) || !mover_is_enabled(ctx, mover) ||
            !mover->starts(ctx)) {
            continue;
        }
        started |= 1U << row;
        if (outranks) {
            release(ctx);
        }
        if (mover->holds) {
            hero->mover = row;
            hero->state = mover->state;
            hero->state_ticks = 0;
        }
    }
    return started;
}

static Push sum_pushes(HeroContext *ctx, unsigned started) {
    Push sum = {0};
    for (int row = 0; row < MOVER_COUNT; row++) {
        const Mover *mover = MOVERS[row];
        bool acts = mover->starts ? row == ctx->hero->mover || started >> row & 1
                                  : mover_is_enabled(ctx, mover);
        if (!acts || !mover->push) {
            continue;
        }
        Push push = mover->push(ctx);
        sum.force = vec_add(sum.force, push.force);
        sum.x = sum.x.pinned ? sum.x : push.x;
        sum.y = sum.y.pinned ? sum.y : push.y;
    }
    return sum;
}

static void apply(HeroContext *ctx, Push push) {
    Hero *hero = ctx->hero;
    Body *body = ctx->body;
    body->velocity = vec(push.x.pinned ? push.x.speed : hero->velocity.x,
                         push.y.pinned ? push.y.speed : hero->velocity.y);
    body->force = vec(push.x.pinned ? 0 : push.force.x, push.y.pinned ? 0 : push.force.y);
    hero->grounded &= !(push.y.pinned && push.y.speed > 0);
    if (hero->grounded) {
        // He follows the ground, at the horizontal speed that the force is about to give him.
        double speed = body->velocity.x + body->force.x / body->mass * TICK_SECONDS;
        body->velocity.y = -hero->ground_normal.x / hero->ground_normal.y * speed;
        body->force.y = 0;
        if (speed != 0) {
            hero_step_up(ctx, vec_scale(vec(speed, body->velocity.y), TICK_SECONDS));
        }
    }
    body->walking = hero->grounded;
    ctx->rise = body->velocity.y;
    body->row = hero->row;
    body->other_row = hero->hop_to;
    body->dropping = hero_within(ctx, TIMER_DROP);
}

void hero_move(HeroContext *ctx) {
    Hero *hero = ctx->hero;
    assert(hero->state != STATE_DEAD && hero->mover >= NO_MOVER && hero->mover < MOVER_COUNT);
    assert((hero->facing == -1 || hero->facing == 1) &&
           abs((int)hero->hop_to - (int)hero->row) <= 1);
    if (hero->grounded) {
        hero->timers[TIMER_COYOTE] = window_of(ctx->tuning->jump.coyote);
    }
    if (hero->mover != NO_MOVER && !MOVERS[hero->mover]->holds(ctx)) {
        release(ctx);
    }
    if (ctx->steer != 0 && !(locked_gates(ctx) & GATE_TURN)) {
        hero->facing = sign_of(ctx->steer);
    }
    hero->pushing = false;
    unsigned started = choose_state(ctx);
    if (hero->low && !(locked_gates(ctx) & GATE_STAND) && hero_can_stand(ctx)) {
        hero_set_low(ctx, false);
    }
    apply(ctx, sum_pushes(ctx, started));
}
