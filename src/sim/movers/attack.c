// A tail swipe. He runs and jumps on through it; things test hero_attack_box.
#include "mover.h"

static const Param PARAMS[] = {
    {TUNABLE(attack, time), 0.2, 0.02, 2, "s", "How long it lasts"},
    {TUNABLE(attack, reach), 1.25, 0, 4, "tiles", "How far ahead of him it strikes"},
};

static bool starts(HeroContext *ctx) {
    if (!hero_take_press(ctx, TIMER_ATTACK_PRESS)) {
        return false;
    }
    ctx->hero->parried = false;
    hero_announce(ctx, EVENT_ATTACK, ctx->hero->facing);
    return true;
}

static bool holds(const HeroContext *ctx) {
    return ctx->hero->state_ticks < ticks_in(ctx->tuning->attack.time);
}

const Mover ATTACK_MOVER = {
    "attack",
    PARAM_LIST(PARAMS),
    NEEDS(ATTACK),
    .needs = GATE_TAIL,
    .locks = GATE_DASH | GATE_TURN,
    .state = STATE_ATTACK,
    .starts = starts,
    .holds = holds,
};
