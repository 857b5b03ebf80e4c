#include "mover.h"

static const Param PARAMS[] = {
    {TUNABLE(gravity, strength), 80, 1, 400, "tiles/s²", "Before the multipliers below"},
    {TUNABLE(gravity, falling), 2, 0.1, 10, "times", "While he falls"},
    {TUNABLE(gravity, rising), 1, 0.1, 10, "times", "While he rises with jump held"},
    {TUNABLE(gravity, released), 4, 0.1, 20, "times", "While he rises with jump released"},
    {TUNABLE(gravity, apex), 0.5, 0.1, 10, "times", "Near the top, with jump held"},
    {TUNABLE(gravity, apex_speed), 4, 0, 20, "tiles/s", "Slower than this is near the top"},
    {TUNABLE(gravity, fall_cap), 25, 1, 1000, "tiles/s", "The fastest that he falls"},
};

static double multiplier(const HeroContext *ctx, double speed) {
    const Tuning *tuning = ctx->tuning;
    bool held = hero_holds(ctx, BUTTON_JUMP);
    if (held && fabs(speed) < tuning->gravity.apex_speed) {
        return tuning->gravity.apex;
    }
    if (speed <= 0) {
        return tuning->gravity.falling;
    }
    return held || ctx->hero->launched ? tuning->gravity.rising : tuning->gravity.released;
}

double speed_after_gravity(const HeroContext *ctx, double speed) {
    const Tuning *tuning = ctx->tuning;
    double pull = tuning->gravity.strength * multiplier(ctx, speed) * TICK_SECONDS;
    return approach(speed, -tuning->gravity.fall_cap, pull);
}

static Push push(HeroContext *ctx) {
    double speed = ctx->hero->velocity.y;
    return (Push){.force.y = force_for(ctx, speed_after_gravity(ctx, speed) - speed)};
}

const Mover GRAVITY_MOVER = {"gravity", PARAM_LIST(PARAMS), .needs = GATE_FALL, .push = push};
