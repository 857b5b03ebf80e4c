// With no room to stand he stays low, whatever the level allows.
#include "mover.h"

static bool holds(const HeroContext *ctx) {
    return !hero_can_stand(ctx);
}

static bool starts(HeroContext *ctx) {
    return holds(ctx);
}

static Push push(HeroContext *ctx) {
    return (Push){.x = pin(ctx->steer * ctx->tuning->slide.crawl_speed)};
}

const Mover CRAWL_MOVER = {
    "crawl",
    .locks = GATE_RUN | GATE_TAIL | GATE_STAND,
    .state = STATE_SLIDE,
    .starts = starts,
    .holds = holds,
    .push = push,
};
