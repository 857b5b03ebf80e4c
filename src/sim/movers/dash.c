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

static bool starts(Player *player) {
    Hero *hero = player->hero;
    bool ready = !player_within(player, TIMER_DASH_COOLDOWN) &&
                 (hero->grounded || hero_has_dash(hero, player->tuning));
    if (!ready || !player_take_press(player, TIMER_DASH_PRESS)) {
        return false;
    }
    hero->dashes_used += !hero->grounded;
    hero->facing = player->steer != 0 ? sign_of(player->steer) : hero->facing;
    hero->drift = 0;
    player_announce(player, EVENT_DASH, hero->facing);
    return true;
}

static bool holds(const Player *player) {
    return player->hero->state_ticks < ticks_in(player->tuning->dash.time);
}

static void ends(Player *player) {
    Hero *hero = player->hero;
    double most = player->tuning->dash.exit_speed;
    hero->velocity.x = clamp(hero->velocity.x, -most, most);
    hero->timers[TIMER_DASH_COOLDOWN] = ticks_in(player->tuning->dash.cooldown);
}

static void pop_onto_one_way(Player *player) {
    Vec up = vec(0, player->tuning->dash.pop_up);
    up = vec_scale(up, player_sweep(player, vec(0, 0), up).share);
    Hit hit = player_sweep(player, up, vec_scale(up, -1));
    double rise = hit.point.y - player->hero->at.y;
    if (hit.one_way && hit.normal.y == 1 && rise > 0 && rise <= up.y + 1e-9) {
        player_shift(player, vec(0, rise));
    }
}

static void round_corners(Player *player, Vec move) {
    Hit hit = player_sweep(player, vec(0, 0), move);
    if (hit.id == ID_NOTHING ||
        physics_surface(player->tick->physics, hit.normal) == SURFACE_GROUND) {
        return;
    }
    double corner = player->tuning->dash.corner;
    if (!player_round_corner(player, move, vec(0, corner))) {
        player_round_corner(player, move, vec(0, -corner));
    }
}

static Push push(Player *player) {
    double speed = player->hero->facing * player->tuning->dash.speed;
    if (!player->hero->grounded) {
        pop_onto_one_way(player);
    }
    round_corners(player, vec(speed * TICK_SECONDS, 0));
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
