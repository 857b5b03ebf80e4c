#include "context.h"

#include <stdlib.h>

static const double ARM_LENGTH = 0.15;

Probe hero_probe(const HeroContext *ctx) {
    const Hero *hero = ctx->hero;
    return (Probe){mask_of_hero_solids(hero->row) | mask_of_hero_solids(hero->hop_to), ctx->id,
                   hero_within(ctx, TIMER_DROP)};
}

Hit hero_sweep(const HeroContext *ctx, Vec offset, Vec move) {
    return physics_sweep(ctx->tick->physics, hull_moved(ctx->body->hull, offset), move,
                         hero_probe(ctx));
}

bool hero_can_stand(const HeroContext *ctx) {
    double growth = ctx->tuning->hero.height - ctx->tuning->hero.low_height;
    return !ctx->hero->low || hero_sweep(ctx, vec(0, 0), vec(0, growth)).id == ID_NOTHING;
}

const WallSense *hero_wall(const HeroContext *ctx, int side) {
    return &ctx->senses.walls[side > 0];
}

bool hero_has_stamina(const HeroContext *ctx) {
    return ctx->tuning->assist.endless_stamina ||
           ctx->hero->stamina_used < ctx->tuning->climb.stamina;
}

static WallSense sense_wall(const HeroContext *ctx, Vec offset, int side) {
    const Tuning *tuning = ctx->tuning;
    Physics *physics = ctx->tick->physics;
    double reach = greater(tuning->wall_jump.reach, greater(tuning->hero.wall_sweep, ARM_LENGTH));
    Vec move = vec(side * reach, 0);
    Hit hit = hero_sweep(ctx, offset, move);
    if (hit.id == ID_NOTHING || physics_surface(physics, hit.normal) != SURFACE_WALL ||
        hero_meets_step(ctx, vec_add(offset, vec_scale(move, hit.share)), hit)) {
        return (WallSense){.id = ID_NOTHING, .distance = INFINITY};
    }
    const Body *body = physics_body(physics, hit.id);
    return (WallSense){hit.id, reach * hit.share, .grips = !hit.slick && !hit.one_way,
                       .gives = body && body->kind == BODY_CRATE && ctx->hero->grounded};
}

static bool is_grip(WallSense wall) {
    return wall.grips && wall.distance <= ARM_LENGTH;
}

bool hero_reaches_grip(const HeroContext *ctx, Vec offset, int side) {
    return is_grip(sense_wall(ctx, offset, side));
}

const Body *hero_moving_face(const HeroContext *ctx, Row row) {
    return ctx->tick->stage->moving_terrain_count > 0
               ? physics_moving_face_at(ctx->tick->physics, row, ctx->body->hull.centre)
               : NULL;
}

void hero_sense(HeroContext *ctx) {
    const Hero *hero = ctx->hero;
    Senses *senses = &ctx->senses;
    senses->walls[0] = sense_wall(ctx, vec(0, 0), -1);
    senses->walls[1] = sense_wall(ctx, vec(0, 0), 1);
    for (int row = 0; row < ROW_COUNT; row++) {
        senses->faces[row] = abs(row - (int)hero->row) == 1 &&
                             (terrain_solid_at(&ctx->tick->stage->terrain, (Row)row,
                                               ctx->body->hull.centre) == CELL_SOLID ||
                              hero_moving_face(ctx, (Row)row));
    }
    bool turns = ctx->steer != 0 && hero->state != STATE_CLIMB;
    int side = turns ? sign_of(ctx->steer) : hero->facing;
    bool grips = hero_holds(ctx, BUTTON_GRAB) && !hero->low && is_grip(*hero_wall(ctx, side)) &&
                 abilities_have(ctx->abilities, ABILITY_CLIMB);
    senses->grip = grips ? side : 0;
}
