// Running, steering in the air, and stopping.
#include "mover.h"

static const Param PARAMS[] = {
    {TUNABLE(run, force), 150, 1, 2000, "tiles/s²", "How hard he pushes, for each unit of mass"},
    {TUNABLE(run, limit), 12, 0.5, 40, "tiles/s", "The speed at which he stops pushing"},
    {TUNABLE(run, air_control), 0.65, 0, 1, "",
     "The share of pushing and stopping left in the air"},
    {TUNABLE(run, stop_share), 0.5, 0, 1, "", "The share of his speed lost in each stop_time"},
    {TUNABLE(run, stop_time), 0.02, 0.001, 1, "s", "The time in which he loses stop_share"},
    {TUNABLE(run, rest_speed), 0.02, 0.001, 2, "tiles/s", "Stopping below this, he rests exactly"},
    {TUNABLE(run, ground_bleed), 55, 0, 1000, "tiles/s²",
     "Loss of speed over the limit, on ground"},
    {TUNABLE(run, air_bleed), 10, 0, 1000, "tiles/s²",
     "The same in the air, with its direction held"},
    {TUNABLE(run, clamp), 0, 0, 1, "", "Speed over the limit is lost at once", PARAM_FLAG},
    {TUNABLE(run, automatic), 0, 0, 1, "", "He runs right by himself", PARAM_FLAG},
};

// Ice weakens his pushing by this share, and the friction that slows him by its square. Braking so
// stops him much sooner than letting go.
static double grip(const HeroContext *ctx) {
    return ctx->hero->grounded ? 1 - ctx->hero->surroundings.slip : 1;
}

static double control(const HeroContext *ctx) {
    return ctx->hero->grounded ? grip(ctx) : ctx->tuning->run.air_control;
}

static double coasting_speed(const HeroContext *ctx) {
    const Tuning *tuning = ctx->tuning;
    const Hero *hero = ctx->hero;
    double rest = hero->drift + hero->surroundings.wind.x, excess = hero->velocity.x - rest;
    if (fabs(excess) < tuning->run.rest_speed) {
        return rest;
    }
    double kept = pow(1 - tuning->run.stop_share,
                      control(ctx) * grip(ctx) * TICK_SECONDS / tuning->run.stop_time);
    // The result is rounded, since the last bit of pow differs between systems and replays must
    // not.
    return rest + excess * round(kept * 0x1p24) / 0x1p24;
}

static double steered_speed(HeroContext *ctx) {
    const Tuning *tuning = ctx->tuning;
    Hero *hero = ctx->hero;
    int side = sign_of(ctx->steer);
    double speed = hero->velocity.x * side, tailwind = hero->surroundings.wind.x * side;
    double limit = tuning->run.limit * fabs(ctx->steer) + tailwind;
    const WallSense *wall = hero_wall(ctx, side);
    hero->pushing = wall->distance <= tuning->hero.wall_sweep;
    hero->drift = hero->drift * side < 0 ? 0 : hero->drift;
    if (speed > limit) {
        bool is_braked = hero->grounded || tailwind < 0;
        double bleed = is_braked ? tuning->run.ground_bleed : tuning->run.air_bleed;
        return side * approach(speed, limit, bleed * grip(ctx) * grip(ctx) * TICK_SECONDS);
    }
    if (hero->pushing && !wall->gives) {
        return hero->velocity.x;
    }
    double next = approach(speed, limit, tuning->run.force * control(ctx) * TICK_SECONDS);
    if (hero->grounded && speed < -limit / 2 && next >= -limit / 2) {
        hero_announce(ctx, EVENT_TURN, side);
    }
    return side * next;
}

static Push push(HeroContext *ctx) {
    const Tuning *tuning = ctx->tuning;
    double wanted = ctx->steer == 0 ? coasting_speed(ctx) : steered_speed(ctx);
    if (tuning->run.clamp) {
        wanted = clamp(wanted, -tuning->run.limit, tuning->run.limit);
    }
    return (Push){.force.x = force_for(ctx, wanted - ctx->hero->velocity.x)};
}

const Mover RUN_MOVER = {"run", PARAM_LIST(PARAMS), .needs = GATE_RUN, .push = push};
