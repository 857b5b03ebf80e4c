#include "mover.h"

static const Param PARAMS[] = {
    {TUNABLE(wall_jump, reach), 0.35, 0, 1, "tiles", "How near the wall must be"},
    {TUNABLE(wall_jump, speed), 17, 0, 60, "tiles/s", "Away from the wall"},
    {TUNABLE(wall_jump, steer_time), 0.15, 0, 1, "s", "How long he is steered away from it"},
};

static bool kick_off(Player *player, int away) {
    Hero *hero = player->hero;
    player->steer = hero->facing = hero->forced_steer = away;
    hero->drift = 0;
    hero->timers[TIMER_FORCED_STEER] = ticks_in(player->tuning->wall_jump.steer_time);
    hero->timers[TIMER_CLIMB_JUMP] = 0;
    player_announce(player, EVENT_WALL_JUMP, away);
    return true;
}

// -1 or 1 for the nearer wall that he can jump off, or 0.
static int wall_side(const Player *player) {
    int nearer = 0;
    double least = player->tuning->wall_jump.reach;
    for (int side = -1; side <= 1; side += 2) {
        const WallSense *wall = player_wall(player, side);
        if (wall->grips && wall->distance <= least) {
            nearer = side;
            least = wall->distance;
        }
    }
    return nearer;
}

static bool starts(Player *player) {
    Hero *hero = player->hero;
    if (hero->grounded || hero->low) {
        return false;
    }
    // "Away" came a moment after a climb jump: this is what he meant, so the stamina goes back.
    if (player_within(player, TIMER_CLIMB_JUMP) && player->steer * hero->forced_steer > 0) {
        hero->stamina_used = greater(hero->stamina_used - player->tuning->climb.jump_cost, 0);
        return kick_off(player, hero->forced_steer);
    }
    int side = wall_side(player);
    if (side == 0 || !player_take_press(player, TIMER_JUMP_PRESS)) {
        return false;
    }
    player_take_off(player);
    return kick_off(player, -side);
}

static Push push(Player *player) {
    const Hero *hero = player->hero;
    return (Push){.x = pin(hero->facing * player->tuning->wall_jump.speed),
                  .y = pin(hero->velocity.y)};
}

const Mover WALL_JUMP_MOVER = {"wall_jump",        PARAM_LIST(PARAMS), NEEDS(WALL_JUMP),
                               .needs = GATE_JUMP, .starts = starts,   .push = push};
