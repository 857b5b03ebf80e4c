// Running along the face of the row behind or in front.
#include "mover.h"

#include <string.h>

static const Param PARAMS[] = {
    {TUNABLE(wall_run, least_speed), 0.5, 0.05, 1, "", "The share of the run limit that it takes"},
    {TUNABLE(wall_run, level_time), 0.1, 0.01, 1, "s", "How soon he stops rising or falling"},
    {TUNABLE(wall_run, time_limit), 0, 0, 60, "s", "The longest that it lasts; 0 for no limit"},
};

static bool can_run(const HeroContext *ctx) {
    const Hero *hero = ctx->hero;
    double least = ctx->tuning->wall_run.least_speed * ctx->tuning->run.limit;
    return !hero->grounded && !hero->low && hero_holds(ctx, BUTTON_GRAB) &&
           fabs(hero->velocity.x) >= least - 1e-9;
}

// Until he lands, he can run on the same face again only below the height at which he left it.
// Having run out of it, he cannot at once, or he would weave in and out along a slanted edge.
static bool is_spent(const HeroContext *ctx, Row row) {
    const Hero *hero = ctx->hero;
    bool barred = ctx->tuning->wall_run.time_limit > 0 || hero_within(ctx, TIMER_LOST_FACE);
    for (int i = 0; i < MAX_USED_FACES; i++) {
        const UsedFace *face = &hero->used_faces[i];
        if (face->row == row && hero->at.x >= face->left && hero->at.x < face->right &&
            (barred || hero->at.y > face->height || hero->velocity.y > 0)) {
            return true;
        }
    }
    return false;
}

// Finds where the face beside him ends, to the left or the right. `moving` may be NULL.
static double face_end(const HeroContext *ctx, Row row, const Body *moving, int side) {
    const Terrain *terrain = moving ? moving->outline.tiles : &ctx->tick->stage->terrain;
    Vec origin = moving ? body_tiles_origin(moving) : vec(0, 0);
    Vec centre = vec_sub(ctx->body->hull.centre, origin);
    int x = (int)floor(centre.x);
    while (terrain_cell(terrain, row, x + side, (int)floor(centre.y))->kind == CELL_SOLID) {
        x += side;
    }
    return origin.x + x + (side > 0);
}

static UsedFace face_beside(const HeroContext *ctx, Row row) {
    const Body *moving = hero_moving_face(ctx, row);
    return (UsedFace){row,
                      face_end(ctx, row, moving, -1),
                      face_end(ctx, row, moving, 1),
                      ctx->hero->at.y,
                      moving != NULL,
                      (int16_t)(moving ? moving->id : 0)};
}

static bool starts(HeroContext *ctx) {
    Hero *hero = ctx->hero;
    for (int i = 0; i < ROW_COUNT && can_run(ctx) && !hero_within(ctx, TIMER_LOST_GRIP); i++) {
        Row row = (Row)i;
        if (ctx->senses.faces[row] && !is_spent(ctx, row)) {
            memmove(hero->used_faces + 1, hero->used_faces,
                    (MAX_USED_FACES - 1) * sizeof(UsedFace));
            hero->used_faces[0] = face_beside(ctx, row);
            hero_announce(ctx, EVENT_WALL_RUN, i - (int)hero->row);
            return true;
        }
    }
    return false;
}

static bool holds(const HeroContext *ctx) {
    int limit = ticks_in(ctx->tuning->wall_run.time_limit);
    return can_run(ctx) && ctx->senses.faces[ctx->hero->used_faces[0].row] &&
           (limit == 0 || ctx->hero->state_ticks < limit);
}

static void ends(HeroContext *ctx) {
    UsedFace *face = &ctx->hero->used_faces[0];
    face->height = ctx->hero->at.y;
    face->left = lesser(face->left, ctx->hero->at.x);
    face->right = greater(face->right, ctx->hero->at.x);
    // One that only set him down on a slope would do so again each time that a wind lifted him.
    if (ctx->hero->grounded && ctx->hero->state_ticks <= 2) {
        ctx->hero->timers[TIMER_LOST_GRIP] = ticks_in(LOST_HOLD_SECONDS);
    }
    if (!ctx->senses.faces[face->row]) {
        ctx->hero->timers[TIMER_LOST_FACE] = ticks_in(LOST_HOLD_SECONDS);
    }
}

static Push push(HeroContext *ctx) {
    Hero *hero = ctx->hero;
    hero->timers[TIMER_COYOTE] = window_of(ctx->tuning->jump.coyote) + 1; // he can jump off it
    const Body *moving = hero_moving_face(ctx, hero->used_faces[0].row);
    ctx->clinging_to = moving ? moving->id : ctx->clinging_to;
    int ticks_left = ticks_in(ctx->tuning->wall_run.level_time) - hero->state_ticks;
    return (Push){.y = pin(ticks_left > 1 ? hero->velocity.y * (ticks_left - 1) / ticks_left : 0)};
}

const Mover WALL_RUN_MOVER = {
    "wall_run",
    PARAM_LIST(PARAMS),
    NEEDS(WALL_RUN),
    .locks = GATE_FALL | GATE_TAIL,
    .state = STATE_WALL_RUN,
    .starts = starts,
    .holds = holds,
    .ends = ends,
    .push = push,
};
