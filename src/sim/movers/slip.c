// Out of stamina, he still drags on the wall that he is gripping.
#include "mover.h"

static Push push(Player *player) {
    double limit = -player->tuning->climb.slip_speed;
    bool slips =
        player->senses.grip && !player_has_stamina(player) && player->hero->velocity.y <= limit;
    return (Push){.y = {slips, limit}};
}

const Mover SLIP_MOVER = {"slip", .abilities = NEEDS(CLIMB), .needs = GATE_FALL, .push = push};
