#include "rowhopper/sim/inspect.h"

#include "movers/mover.h"
#include "things/things.h"

#include <stdlib.h>

static void add_probe(Inspection *inspection, ProbeLine probe) {
    inspection->probes[inspection->probe_count++] = probe;
}

static void inspect_senses(const Player *player, Inspection *inspection) {
    const Hero *hero = player->hero;
    Vec centre = player->body->hull.centre;
    Vec below = vec(hero->at.x, hero->at.y - player->tuning->hero.snap);
    add_probe(inspection, (ProbeLine){"ground", centre, below, hero->row, hero->grounded});

    double reach = player->tuning->hero.width / 2 + player->tuning->wall_jump.reach;
    for (int side = -1; side <= 1; side += 2) {
        bool found = player_wall(player, side)->id != ID_NOTHING;
        add_probe(inspection,
                  (ProbeLine){side < 0 ? "left wall" : "right wall", centre,
                              vec(centre.x + side * reach, centre.y), hero->row, found});
    }
    for (int row = 0; row < ROW_COUNT; row++) {
        if (abs(row - (int)hero->row) == 1) {
            add_probe(inspection,
                      (ProbeLine){row < (int)hero->row ? "face behind" : "face in front",
                                  vec(centre.x - 0.25, centre.y), vec(centre.x + 0.25, centre.y),
                                  (Row)row, player->senses.faces[row]});
        }
    }
}

Inspection world_inspect(const Stage *stage, const Tuning *tuning, Physics *physics,
                         const World *world) {
    World copy = *world;
    Events unheard = {0};
    Tick tick = {stage, tuning, physics, &copy, &unheard};
    physics_clear(physics);
    things_place(&tick);
    Player player = player_of(&tick);
    player_load(&player);
    player_sense(&player);

    Inspection inspection = {.mover_count = MOVER_COUNT};
    inspect_senses(&player, &inspection);
    for (int i = 0; i < MOVER_COUNT; i++) {
        bool enabled = copy.hero.state != STATE_DEAD && mover_is_enabled(&player, MOVERS[i]);
        inspection.movers[i] = (MoverStatus){MOVERS[i]->name, enabled, copy.hero.mover == i};
    }
    return inspection;
}
