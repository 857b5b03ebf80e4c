// Wind that blows up or down. Wind along the row changes the speed that he runs relative to.
#include "mover.h"

// An updraft brings him to its speed at this rate, in tiles/s².
static const double LIFT = 120;
// A downdraft adds this many times its speed to gravity.
static const double PRESSURE = 4;
// He keeps one pose while he bobs in and out of the top of an updraft.
enum { FLOAT_TICKS = 12 };

static Push push(HeroContext *ctx) {
    double wind = ctx->hero->surroundings.wind.y, speed = ctx->hero->velocity.y;
    // Holding slide drops him through an updraft, so that none can pin him under a ceiling.
    if (wind == 0 || (wind > 0 && hero_holds(ctx, BUTTON_SLIDE))) {
        return (Push){0};
    }
    double falling = speed_after_gravity(ctx, speed);
    if (wind < 0) {
        double pressed = falling + wind * PRESSURE * TICK_SECONDS;
        return (Push){.y = pin(greater(pressed, wind - ctx->tuning->gravity.fall_cap))};
    }
    ctx->hero->timers[TIMER_FLOAT] = FLOAT_TICKS;
    // He can jump faster than it blows. Gravity then slows him to its speed.
    return (Push){.y = pin(greater(falling, lesser(speed + LIFT * TICK_SECONDS, wind)))};
}

const Mover WIND_MOVER = {"wind", .needs = GATE_FALL, .push = push};
