#include "mover.h"

static const Param PARAMS[] = {
    {TUNABLE(dash, speed), 32, 1, 100, "tiles/s", "While it lasts"},
    {TUNABLE(dash, time), 0.15, 0.02, 1, "s", "How long it lasts"},
    {TUNABLE(dash, exit_speed), 20, 0, 100, "tiles/s", "What he is left with"},
    {TUNABLE(dash, cooldown), 0.2, 0, 5, "s", "From the end of one to the start of the next"},
    {TUNABLE(dash, air_count), 1, 0, 9, "", "How many he has between landings", PARAM_WHOLE},
    {TUNABLE(dash, corner), 0.5, 0, 0.8, "tiles", "How far he is steered round a corner"},
    {TUNABLE(dash, pop_up), 0.75, 0, 1.5, "tiles", "How far he is lifted onto a one-way"},
};

static bool starts(HeroContext *ctx) {
    Hero *hero = ctx->hero;
    bool ready = !hero_within(ctx, TIMER_DASH_COOLDOWN) &&
                 (hero->grounded || hero_has_dash(hero, ctx->tuning));
    if (!ready || !hero_take_press(ctx, TIMER_DASH_PRESS)) {
        return false;
    }
    hero->dashes_used += !hero->grounded;
    hero->facing = ctx->steer != 0 ? sign_of(ctx->steer) : hero->facing;
    hero->drift = 0;
    hero_announce(ctx, EVENT_DASH, hero->facing);
    return true;
}

static bool holds(const HeroContext *ctx) {
    return ctx->hero->state_ticks < ticks_in(ctx->tuning->dash.time);
}

static void ends(HeroContext *ctx) {
    Hero *hero = ctx->hero;
    double most = ctx->tuning->dash.exit_speed;
    hero->velocity.x = clamp(hero->velocity.x, -most, most);
    hero->timers[TIMER_DASH_COOLDOWN] = ticks_in(ctx->tuning->dash.cooldown);
}

static void pop_onto_one_way(HeroContext *ctx) {
    Vec up = vec(0, ctx->tuning->dash.pop_up);
    up = vec_scale(up, hero_sweep(ctx, vec(0, 0), up).share);
    Hit hit = hero_sweep(ctx, up, vec_scale(up, -1));
    double rise = hit.point.y - ctx->hero->at.y;
    if (hit.one_way && hit.normal.y == 1 && rise > 0 && rise <= up.y + 1e-9) {
        hero_shift(ctx, vec(0, rise));
    }
}

static void round_corners(HeroContext *ctx, Vec move) {
    Hit hit = hero_sweep(ctx, vec(0, 0), move);
    if (hit.id == ID_NOTHING || physics_surface(ctx->tick->physics, hit.normal) == SURFACE_GROUND) {
        return;
    }
    double corner = ctx->tuning->dash.corner;
    if (!hero_round_corner(ctx, move, vec(0, corner))) {
        hero_round_corner(ctx, move, vec(0, -corner));
    }
}

static Push push(HeroContext *ctx) {
    double speed = ctx->hero->facing * ctx->tuning->dash.speed;
    if (!ctx->hero->grounded) {
        pop_onto_one_way(ctx);
    }
    round_corners(ctx, vec(speed * TICK_SECONDS, 0));
    return (Push){.x = pin(speed), .y = pin(0)};
}

const Mover DASH_MOVER = {
    "dash",
    PARAM_LIST(PARAMS),
    NEEDS(DASH),
    .needs = GATE_DASH,
    .locks = GATE_RUN | GATE_FALL | GATE_JUMP | GATE_DASH | GATE_TAIL | GATE_TURN | GATE_STAND,
    .state = STATE_DASH,
    .starts = starts,
    .holds = holds,
    .ends = ends,
    .push = push,
};
