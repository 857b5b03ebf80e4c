// Slide plus jump drops through a one-way platform.
#include "mover.h"

static bool has_solid_footing(const Player *player) {
    Probe probe = player_probe(player);
    probe.past_one_way = true;
    return physics_sweep(player->tick->physics, player->body->hull, vec(0, -0.02), probe).id !=
           ID_NOTHING;
}

static bool starts(Player *player) {
    Hero *hero = player->hero;
    bool wanted = player_holds(player, BUTTON_SLIDE) && player_within(player, TIMER_JUMP_PRESS);
    if (!wanted || !hero->grounded || !hero->on_one_way || has_solid_footing(player)) {
        return false;
    }
    hero->timers[TIMER_JUMP_PRESS] = hero->timers[TIMER_SLIDE_PRESS] = 0;
    hero->timers[TIMER_COYOTE] = 0;
    hero->timers[TIMER_DROP] = 1;
    hero->grounded = false;
    if (hero->state == STATE_SLIDE) {
        // The slide was only half of this move: it must not throw him sideways.
        hero->velocity.x = player->steer * player->tuning->run.limit;
    }
    Vec down = vec(0, -player->tuning->slide.drop_depth);
    player_shift(player, vec_scale(down, player_sweep(player, vec(0, 0), down).share));
    return true;
}

const Mover DROP_MOVER = {"drop", .abilities = NEEDS(SLIDE), .needs = GATE_JUMP, .starts = starts};
