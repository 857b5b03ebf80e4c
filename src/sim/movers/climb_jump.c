// Straight up a wall that he is gripping.
#include "mover.h"

static bool starts(Player *player) {
    Hero *hero = player->hero;
    bool kicks_off = player->steer * player->senses.grip < 0 &&
                     abilities_have(player->abilities, ABILITY_WALL_JUMP);
    if (!player->senses.grip || kicks_off || !player_has_stamina(player) ||
        !player_take_press(player, TIMER_JUMP_PRESS)) {
        return false;
    }
    hero->velocity.x = 0;
    player_take_off(player);
    hero->stamina_used += player->tuning->climb.jump_cost;
    hero->forced_steer = -player->senses.grip;
    hero->timers[TIMER_CLIMB_JUMP] = window_of(player->tuning->climb.turn_time);
    return true;
}

const Mover CLIMB_JUMP_MOVER = {"climb_jump", .abilities = NEEDS(CLIMB), .needs = GATE_JUMP,
                                .starts = starts, .push = push_take_off};
