// A jump from the ground, or from wherever else keeps coyote time running.
#include "mover.h"

static const Param PARAMS[] = {
    {TUNABLE(jump, speed), 26, 1, 80, "tiles/s", "Upward speed at take-off"},
    {TUNABLE(jump, coyote), 0.1, 0, 1, "s", "How long after leaving the ground he can still jump"},
    {TUNABLE(jump, corner), 0.4, 0, 0.75, "tiles", "How far his head is steered round a corner"},
    {TUNABLE(jump, lift_time), 0.16, 0, 1, "s",
     "How long a stopped platform still lends its speed"},
};

static bool starts(HeroContext *ctx) {
    bool committed = ctx->hero->state == STATE_SLIDE && ctx->hero->low &&
                     !ctx->tuning->slide.jump_cancels && ctx->hero->mover != NO_MOVER;
    if (committed || !hero_within(ctx, TIMER_COYOTE) || !hero_take_press(ctx, TIMER_JUMP_PRESS)) {
        return false;
    }
    hero_take_off(ctx);
    return true;
}

const Mover JUMP_MOVER = {"jump",           PARAM_LIST(PARAMS),   NEEDS(JUMP), .needs = GATE_JUMP,
                          .starts = starts, .push = push_take_off};
