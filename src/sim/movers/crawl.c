// With no room to stand he stays low, whatever the level allows.
#include "mover.h"

static bool holds(const Player *player) {
    return !player_can_stand(player);
}

static bool starts(Player *player) {
    return holds(player);
}

static Push push(Player *player) {
    return (Push){.x = pin(player->steer * player->tuning->slide.crawl_speed)};
}

const Mover CRAWL_MOVER = {
    "crawl",
    .locks = GATE_RUN | GATE_TAIL | GATE_STAND,
    .state = STATE_SLIDE,
    .starts = starts,
    .holds = holds,
    .push = push,
};
