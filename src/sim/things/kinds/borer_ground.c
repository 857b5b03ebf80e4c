// What the Borer finds out about the ground and the seams.
#include "borer.h"

enum { FLOOR_DEPTH = 8 };
static const double DEEPEST_BITE = 5, LONGEST_LEAD = 13;

static bool is_bedrock(const ThingContext *ctx, Row row, double x, double y) {
    return terrain_solid_at(&ctx->stage->terrain, row, vec(x, y)) != CELL_EMPTY;
}

bool borer_is_floor(const ThingContext *ctx, Row row, double x, double y) {
    const CellForm *above =
        terrain_cell(&ctx->stage->terrain, row, (int)floor(x), (int)floor(y + 0.5));
    return is_bedrock(ctx, row, x, y - 0.5) && above->kind == CELL_EMPTY;
}

double borer_floor_under_hero(const ThingContext *ctx) {
    Vec feet = ctx->hero->at;
    for (int drop = 0; drop < FLOOR_DEPTH; drop++) {
        for (Row row = ROW_BACK; row <= ROW_FRONT; row++) {
            if (borer_is_floor(ctx, row, feet.x, round(feet.y) - drop)) {
                return round(feet.y) - drop;
            }
        }
    }
    return ctx->actor->at.y;
}

bool borer_meets_bedrock(const ThingContext *ctx) {
    const Actor *actor = ctx->actor;
    bool meets = false;
    for (int along = -(int)HALF_LENGTH; along <= HALF_LENGTH && !meets; along += 2) {
        meets = is_bedrock(ctx, actor_row(actor), actor->at.x + along, actor->at.y + 2);
    }
    return meets;
}

bool borer_find_seam(const ThingContext *ctx, Box within, Box *seam) {
    const ThingState *things = &ctx->world->things;
    for (const Actor *it = things->actors; it < things->actors + things->actor_count; it++) {
        if (it->solid && actor_row(it) == borer_of(ctx->actor)->row &&
            box_overlaps(*seam = actor_box(ctx->stage, it), within) &&
            thing_hints(&ctx->stage->things[it->thing]).weak_to & STRIKE_CRASH) {
            return true;
        }
    }
    return false;
}

Box borer_way_ahead(const Actor *actor, double length) {
    double point = borer_point_x(actor);
    return box_spanning(vec(point - actor->facing, actor->at.y + CLEARANCE),
                        vec(point + actor->facing * length, actor->at.y + 2 * BIT_RADIUS));
}

Box borer_way_down(const Actor *actor, double height) {
    return box_spanning(vec_add(actor->at, vec(-BIT_RADIUS, DIVE_HEIGHT + 1)),
                        vec_add(actor->at, vec(BIT_RADIUS, greater(height, -DEEPEST_BITE))));
}

double borer_clear_run(const ThingContext *ctx, double length) {
    const Actor *actor = ctx->actor;
    Box seam;
    if (!borer_find_seam(ctx, borer_way_ahead(actor, length), &seam)) {
        return length;
    }
    return greater(
        ((actor->facing > 0 ? seam.left : seam.right) - borer_point_x(actor)) * actor->facing, 0);
}

double borer_hero_heading(const ThingContext *ctx) {
    const Hero *hero = ctx->hero;
    double lead = lesser(fabs(hero->velocity.x) * LEAP_TICKS * TICK_SECONDS, LONGEST_LEAD);
    int way = sign_of(hero->velocity.x), clear = 0;
    while (clear < lead &&
           !is_bedrock(ctx, hero->row, hero->at.x + way * (clear + 2), hero->at.y + 1.5)) {
        clear++;
    }
    return hero->at.x + way * lesser(lead, clear);
}
