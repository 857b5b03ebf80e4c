#include "player.h"

#include <stdlib.h>

static const double ARM_LENGTH = 0.15;

Probe player_probe(const Player *player) {
    const Hero *hero = player->hero;
    return (Probe){mask_of_solids(hero->row) | mask_of_solids(hero->hop_to), ID_HERO,
                   player_within(player, TIMER_DROP)};
}

Hit player_sweep(const Player *player, Vec offset, Vec move) {
    return physics_sweep(player->tick->physics, hull_moved(player->body->hull, offset), move,
                         player_probe(player));
}

bool player_can_stand(const Player *player) {
    double growth = player->tuning->hero.height - player->tuning->hero.low_height;
    return !player->hero->low || player_sweep(player, vec(0, 0), vec(0, growth)).id == ID_NOTHING;
}

const WallSense *player_wall(const Player *player, int side) {
    return &player->senses.walls[side > 0];
}

bool player_has_stamina(const Player *player) {
    return player->tuning->assist.endless_stamina ||
           player->hero->stamina_used < player->tuning->climb.stamina;
}

static WallSense sense_wall(const Player *player, int side) {
    const Tuning *tuning = player->tuning;
    Physics *physics = player->tick->physics;
    double reach = greater(tuning->wall_jump.reach, greater(tuning->hero.wall_sweep, ARM_LENGTH));
    Hit hit = player_sweep(player, vec(0, 0), vec(side * reach, 0));
    if (hit.id == ID_NOTHING || physics_surface(physics, hit.normal) != SURFACE_WALL) {
        return (WallSense){.id = ID_NOTHING, .distance = INFINITY};
    }
    const Body *body = physics_body(physics, hit.id);
    return (WallSense){hit.id, reach * hit.share, .grips = !hit.slick && !hit.one_way,
                       .gives = body && body->kind == BODY_CRATE && player->hero->grounded};
}

void player_sense(Player *player) {
    const Hero *hero = player->hero;
    Senses *senses = &player->senses;
    senses->walls[0] = sense_wall(player, -1);
    senses->walls[1] = sense_wall(player, 1);
    for (int row = 0; row < ROW_COUNT; row++) {
        senses->faces[row] = abs(row - (int)hero->row) == 1 &&
                             terrain_solid_at(&player->tick->stage->terrain, (Row)row,
                                              player->body->hull.centre) == CELL_SOLID;
    }
    bool turns = player->steer != 0 && hero->state != STATE_CLIMB;
    int side = turns ? sign_of(player->steer) : hero->facing;
    const WallSense *wall = player_wall(player, side);
    bool grips = player_holds(player, BUTTON_GRAB) && !hero->low && wall->grips &&
                 wall->distance <= ARM_LENGTH && abilities_have(player->abilities, ABILITY_CLIMB);
    senses->grip = grips ? side : 0;
}
