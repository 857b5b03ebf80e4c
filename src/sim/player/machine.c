// The movement machine. It alone starts a mover, and it sets the body's velocity and force once.
#include "sim/movers/mover.h"

static Gates locked_gates(const Player *player) {
    return player->hero->mover == NO_MOVER ? 0 : MOVERS[player->hero->mover]->locks;
}

bool mover_is_enabled(const Player *player, const Mover *mover) {
    return (mover->abilities & ~player->abilities) == 0 && !(mover->needs & locked_gates(player));
}

static void release(Player *player) {
    Hero *hero = player->hero;
    if (hero->mover != NO_MOVER && MOVERS[hero->mover]->ends) {
        MOVERS[hero->mover]->ends(player);
    }
    hero->mover = NO_MOVER;
}

// Returns the set of movers that started on this tick.
static unsigned choose_state(Player *player) {
    Hero *hero = player->hero;
    unsigned started = 0;
    for (int row = 0; row < MOVER_COUNT; row++) {
        const Mover *mover = MOVERS[row];
        bool outranks = hero->mover == NO_MOVER || row < hero->mover;
        if (!mover->starts || (mover->holds && !outranks) || !mover_is_enabled(player, mover) ||
            !mover->starts(player)) {
            continue;
        }
        started |= 1U << row;
        if (outranks) {
            release(player);
        }
        if (mover->holds) {
            hero->mover = row;
            hero->state = mover->state;
            hero->state_ticks = 0;
        }
    }
    return started;
}

static Push sum_pushes(Player *player, unsigned started) {
    Push sum = {0};
    for (int row = 0; row < MOVER_COUNT; row++) {
        const Mover *mover = MOVERS[row];
        bool acts = mover->starts ? row == player->hero->mover || started >> row & 1
                                  : mover_is_enabled(player, mover);
        if (!acts || !mover->push) {
            continue;
        }
        Push push = mover->push(player);
        sum.force = vec_add(sum.force, push.force);
        sum.x = sum.x.pinned ? sum.x : push.x;
        sum.y = sum.y.pinned ? sum.y : push.y;
    }
    return sum;
}

static void apply(Player *player, Push push) {
    Hero *hero = player->hero;
    Body *body = player->body;
    body->velocity = vec(push.x.pinned ? push.x.speed : hero->velocity.x,
                         push.y.pinned ? push.y.speed : hero->velocity.y);
    body->force = vec(push.x.pinned ? 0 : push.force.x, push.y.pinned ? 0 : push.force.y);
    hero->grounded &= !(push.y.pinned && push.y.speed > 0);
    if (hero->grounded) {
        // Along the ground, at the horizontal speed that the force is about to give him.
        double speed = body->velocity.x + body->force.x / body->mass * TICK_SECONDS;
        body->velocity.y = -hero->ground_normal.x / hero->ground_normal.y * speed;
        body->force.y = 0;
    }
    body->row = hero->row;
    body->other_row = hero->hop_to;
    body->dropping = player_within(player, TIMER_DROP);
}

void player_move(Player *player) {
    Hero *hero = player->hero;
    if (hero->grounded) {
        hero->timers[TIMER_COYOTE] = window_of(player->tuning->jump.coyote);
    }
    if (hero->mover != NO_MOVER && !MOVERS[hero->mover]->holds(player)) {
        release(player);
    }
    if (player->steer != 0 && !(locked_gates(player) & GATE_TURN)) {
        hero->facing = sign_of(player->steer);
    }
    hero->pushing = false;
    unsigned started = choose_state(player);
    if (hero->low && !(locked_gates(player) & GATE_STAND) && player_can_stand(player)) {
        player_set_low(player, false);
    }
    apply(player, sum_pushes(player, started));
}
