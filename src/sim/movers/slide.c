#include "mover.h"

static const Param PARAMS[] = {
    {TUNABLE(slide, speed), 16, 0.5, 40, "tiles/s", "Never less than the run limit"},
    {TUNABLE(slide, time), 0.45, 0.05, 3, "s", "How long it lasts"},
    {TUNABLE(slide, crawl_speed), 4, 0.5, 20, "tiles/s", "Under a ceiling, once the slide is over"},
    {TUNABLE(slide, jump_cancels), 1, 0, 1, "", "He can jump out of it", PARAM_FLAG},
    {TUNABLE(slide, drop_depth), 0.2, 0.2, 0.5, "tiles", "How far a drop puts him below a one-way"},
};

static bool starts(HeroContext *ctx) {
    if (!ctx->hero->grounded || !hero_take_press(ctx, TIMER_SLIDE_PRESS)) {
        return false;
    }
    hero_set_low(ctx, true);
    hero_announce(ctx, EVENT_SLIDE, 0);
    return true;
}

// Steering back ends a slide that has left a ledge, so that he can still save himself.
static bool holds(const HeroContext *ctx) {
    const Hero *hero = ctx->hero;
    bool backs_out = !hero->grounded && ctx->steer * hero->facing < 0;
    return hero->state_ticks < ticks_in(ctx->tuning->slide.time) && !backs_out;
}

static Push push(HeroContext *ctx) {
    double speed = greater(ctx->tuning->slide.speed, ctx->tuning->run.limit);
    // Off the front of a faster platform he keeps its speed, or it would catch him again and again.
    speed = ctx->hero->grounded ? speed : greater(speed, ctx->hero->drift * ctx->hero->facing);
    return (Push){.x = pin(ctx->hero->facing * speed)};
}

const Mover SLIDE_MOVER = {
    "slide",
    PARAM_LIST(PARAMS),
    NEEDS(SLIDE),
    .locks = GATE_RUN | GATE_TURN | GATE_TAIL | GATE_STAND,
    .state = STATE_SLIDE,
    .starts = starts,
    .holds = holds,
    .push = push,
};
