#include "rowhopper/sim/inspect.h"

#include "movers/mover.h"
#include "things/things.h"

#include <assert.h>
#include <stdlib.h>

static void add_probe(Inspection *inspection, ProbeLine probe) {
    assert(inspection->probe_count < MAX_PROBES);
    inspection->probes[inspection->probe_count++] = probe;
}

static void inspect_senses(const HeroContext *ctx, Inspection *inspection) {
    const Hero *hero = ctx->hero;
    Vec centre = ctx->body->hull.centre;
    Vec below = vec(hero->at.x, hero->at.y - ctx->tuning->hero.snap);
    add_probe(inspection, (ProbeLine){"ground", centre, below, hero->row, hero->grounded});

    double reach = ctx->tuning->hero.width / 2 + ctx->tuning->wall_jump.reach;
    for (int side = -1; side <= 1; side += 2) {
        bool found = hero_wall(ctx, side)->id != ID_NOTHING;
        add_probe(inspection,
                  (ProbeLine){side < 0 ? "left wall" : "right wall", centre,
                              vec(centre.x + side * reach, centre.y), hero->row, found});
    }
    for (int row = 0; row < ROW_COUNT; row++) {
        if (abs(row - (int)hero->row) == 1) {
            add_probe(inspection,
                      (ProbeLine){row < (int)hero->row ? "face behind" : "face in front",
                                  vec(centre.x - 0.25, centre.y), vec(centre.x + 0.25, centre.y),
                                  (Row)row, ctx->senses.faces[row]});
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
    HeroContext ctx = hero_context(&tick, 0);
    hero_add_body(&ctx);
    physics_carry(physics);
    hero_follow_carry(&ctx);
    hero_sense(&ctx);

    Inspection inspection = {.mover_count = MOVER_COUNT};
    inspect_senses(&ctx, &inspection);
    for (int i = 0; i < MOVER_COUNT; i++) {
        bool enabled = copy.heroes[0].state != STATE_DEAD && mover_is_enabled(&ctx, MOVERS[i]);
        inspection.movers[i] = (MoverStatus){MOVERS[i]->name, enabled, copy.heroes[0].mover == i};
    }
    return inspection;
}
