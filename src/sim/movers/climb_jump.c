// A jump straight up a wall that he is gripping.
#include "mover.h"

static bool starts(HeroContext *ctx) {
    Hero *hero = ctx->hero;
    bool kicks_off =
        ctx->steer * ctx->senses.grip < 0 && abilities_have(ctx->abilities, ABILITY_WALL_JUMP);
    if (!ctx->senses.grip || kicks_off || !hero_has_stamina(ctx) ||
        !hero_take_press(ctx, TIMER_JUMP_PRESS)) {
        return false;
    }
    hero->velocity.x = 0;
    hero_take_off(ctx);
    hero->stamina_used += ctx->tuning->climb.jump_cost;
    hero->forced_steer = -ctx->senses.grip;
    hero->timers[TIMER_CLIMB_JUMP] = window_of(ctx->tuning->climb.turn_time);
    return true;
}

const Mover CLIMB_JUMP_MOVER = {"climb_jump", .abilities = NEEDS(CLIMB), .needs = GATE_JUMP,
                                .starts = starts, .push = push_take_off};
