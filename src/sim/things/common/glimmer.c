#include "glimmer.h"

#include "rowhopper/sim/look.h"

enum { HEAD, TRAIL, SPECK };
enum { TICKS_APART = 3 };
static const double BOUND_HEIGHT = 2, HEAD_LIGHT = 3, TRAIL_LIGHT = 1;

// It makes one bound for each row, as he does.
static Vec glimmer_point(Glimmer glimmer, int ticks) {
    double bound = (double)(ticks % GLIMMER_ROW_TICKS) / GLIMMER_ROW_TICKS;
    Vec along = vec_lerp(glimmer.from, glimmer.to, (double)ticks / glimmer_ticks(glimmer));
    return vec(along.x, along.y + 4 * BOUND_HEIGHT * bound * (1 - bound));
}

bool glimmer_piece(Glimmer glimmer, int ticks, int number, Actor *piece) {
    int own = ticks - (number - 1) * TICKS_APART;
    piece->hidden = own <= 0 || own >= glimmer_ticks(glimmer);
    if (!piece->hidden) {
        piece->at = vec_sub(glimmer_point(glimmer, own), vec(0, THING_SPARK.size.y / 2));
        piece->depth = glimmer.from_row + (double)own / GLIMMER_ROW_TICKS;
        piece->pose = number == 1 ? HEAD : number <= GLIMMER_PIECES / 2 + 1 ? TRAIL : SPECK;
        piece->pose_ticks = (uint16_t)own;
    }
    piece->solid = false;
    return number <= GLIMMER_PIECES;
}

void glimmer_chime(const ThingContext *ctx, Glimmer glimmer, int ticks) {
    if (ticks > 0 && ticks <= glimmer_ticks(glimmer) && ticks % GLIMMER_ROW_TICKS == 0) {
        Row row = (Row)(glimmer.from_row + ticks / GLIMMER_ROW_TICKS);
        events_add(ctx->events, (Event){EVENT_RIPPLE, row, glimmer_point(glimmer, ticks)});
    }
}

static void look(const Stage *stage, const World *world, Look *look) {
    (void)stage;
    (void)world;
    look->light = look->pose == HEAD ? HEAD_LIGHT : TRAIL_LIGHT;
}

const ThingKind THING_SPARK = {
    .name = "spark",
    .size = {1, 1},
    .poses = (const char *const[]){"idle", "trail", "speck", NULL},
    .layer = LAYER_COLLECTIBLE,
    .traits = TRAIT_AREA,
    .behaviour = &(const Behaviour){.look = look},
};
