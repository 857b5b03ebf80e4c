#include "mover.h"

static const Param PARAMS[] = {
    {TUNABLE(slide, speed), 16, 0.5, 40, "tiles/s", "Never less than the run limit"},
    {TUNABLE(slide, time), 0.45, 0.05, 3, "s", "How long it lasts"},
    {TUNABLE(slide, crawl_speed), 4, 0.5, 20, "tiles/s", "Under a ceiling, once the slide is over"},
    {TUNABLE(slide, jump_cancels), 1, 0, 1, "", "He can jump out of it", PARAM_FLAG},
    {TUNABLE(slide, drop_depth), 0.2, 0.2, 0.5, "tiles", "How far a drop puts him below a one-way"},
};

static bool starts(Player *player) {
    if (!player->hero->grounded || !player_take_press(player, TIMER_SLIDE_PRESS)) {
        return false;
    }
    player_set_low(player, true);
    player_announce(player, EVENT_SLIDE, 0);
    return true;
}

// Off a ledge, steering back ends it, so that a slide is never a sentence to fall.
static bool holds(const Player *player) {
    const Hero *hero = player->hero;
    bool backs_out = !hero->grounded && player->steer * hero->facing < 0;
    return hero->state_ticks < ticks_in(player->tuning->slide.time) && !backs_out;
}

static Push push(Player *player) {
    double speed = greater(player->tuning->slide.speed, player->tuning->run.limit);
    return (Push){.x = pin(player->hero->facing * speed)};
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
