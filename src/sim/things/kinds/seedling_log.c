// A seedling's third age: a dead tree, which topples until it lies level or leans on the ground.
// Its top runs from the seedling's foot, so he walks straight onto it. It is one-way, and is solid
// only at rest, so it crushes nothing.
#include "seedling.h"

#include "rowhopper/sim/look.h"

enum { OUTLINE, FALLEN };
// Its values. A lean is the tangent of half its angle above the level, so 1 is upright.
enum { WAY, LENGTH, LEAN, FOOT_X, FOOT_Y };
enum { LEAN_STEPS = 256, FALL_PICTURES = 11 };
static const double THICKNESS = 1, STEEPEST_LEAN = 0.85, WALKABLE_LEAN = 0.42, PROBE_STEP = 0.125;

static Vec foot_of(const Thing *log) {
    return vec(log->values[FOOT_X], log->values[FOOT_Y]);
}

static Vec along_at(double lean, double way) {
    return vec_scale(vec(way * (1 - lean * lean), 2 * lean), 1 / (1 + lean * lean));
}

static Rotation rotation_at(const Thing *log, double lean) {
    double way = log->values[WAY];
    Vec along = along_at(lean, way);
    // This is within a third of a degree, and only its picture goes by it.
    double degrees = 2 * lean * (45 + 15.66 * (1 - lean));
    return (Rotation){-way * degrees, vec(-way * along.y, way * along.x),
                      vec(log->values[LENGTH], THICKNESS)};
}

static Box box_at(const Thing *log, double lean) {
    Rotation rotation = rotation_at(log, lean);
    Vec middle =
        vec_add(foot_of(log), vec_scale(along_at(lean, log->values[WAY]), log->values[LENGTH] / 2));
    Body body = {.hull.centre = vec_sub(middle, vec_scale(rotation.up, THICKNESS / 2))};
    body_turn(&body, rotation.size, rotation.up, rotation.up);
    return hull_box(body.hull);
}

static bool is_clear(const Stage *stage, const Thing *log, double lean) {
    Vec along = along_at(lean, log->values[WAY]);
    for (int i = 1; i * PROBE_STEP < log->values[LENGTH]; i++) {
        Vec at = vec_add(foot_of(log), vec_scale(along, i * PROBE_STEP));
        CellKind kind =
            terrain_cell(&stage->terrain, ROW_FRONT, (int)floor(at.x), (int)floor(at.y + 0.01))
                ->kind;
        if (kind == CELL_SOLID || kind == CELL_SLICK) {
            return false;
        }
    }
    return true;
}

void log_lay(const Stage *stage, const Thing *seedling, int way, Thing *log) {
    double lean = 0;
    log->kind = &THING_LOG;
    log->row = ROW_FRONT;
    log->values[WAY] = way;
    log->values[FOOT_X] = seedling->at.x;
    log->values[FOOT_Y] = seedling->at.y;
    log->values[LENGTH] = seedling->values[SEEDLING_HEIGHT];
    while (lean < STEEPEST_LEAN && !is_clear(stage, log, lean)) {
        lean += 1.0 / LEAN_STEPS;
    }
    Box box = box_at(log, lean);
    log->values[LEAN] = lean;
    log->rotation = lean > 0 ? rotation_at(log, lean) : (Rotation){0};
    log->at = vec(box_centre(box).x, box.bottom);
    log->size = vec(box.right - box.left, box.top - box.bottom);
}

bool log_is_walkable(const Thing *log) {
    return log->values[LEAN] <= WALKABLE_LEAN;
}

// For how many ticks it has been falling: from 0 while upright to FALL_TICKS. It is negative while
// it is not there. Before it falls the other way, it rises as if time ran back.
static int fall_of(const Thing *log, Growth growth) {
    if (growth.way == log->values[WAY]) {
        return (int)lesser(lesser(growth.age - LOG_AT, growth.since_turn - RISE_AT - RISE_TICKS),
                           FALL_TICKS);
    }
    int rise_left = (int)lesser(RISE_AT + RISE_TICKS - growth.since_turn, RISE_TICKS);
    return rise_left > 0 ? rise_left * FALL_TICKS / RISE_TICKS : -1;
}

static bool body(const ThingContext *ctx, Body *body) {
    body->one_way = true;
    return fall_of(ctx->thing, growth_of(ctx->stage, ctx->world, ctx->thing)) == FALL_TICKS;
}

static void throw_up_snow(const ThingContext *ctx) {
    const Thing *log = ctx->thing;
    const int puffs = 3;
    Vec way = vec_scale(along_at(log->values[LEAN], log->values[WAY]), log->values[LENGTH] / puffs);
    for (int i = 1; i <= puffs; i++) {
        Vec at = vec_add(foot_of(log), vec_scale(way, i));
        events_add(ctx->events, (Event){EVENT_CLUNK, log->row, at});
    }
}

static void place(const ThingContext *ctx) {
    Growth growth = growth_of(ctx->stage, ctx->world, ctx->thing);
    int fall = fall_of(ctx->thing, growth);
    ctx->actor->pose = growth.is_there && fall >= 0 ? FALLEN : OUTLINE;
    ctx->actor->clock = (int)greater(fall, 0);
    if (growth.way != ctx->thing->values[WAY]) {
        return;
    }
    if (fall == 0) {
        self_call(ctx, EVENT_CREAK, "timber");
    } else if (fall == FALL_TICKS - 1) {
        throw_up_snow(ctx);
    }
}

// Each angle is a picture of its own, so it falls through only a few.
static double lean_at(const Thing *log, int fall) {
    double share = floor((double)fall * FALL_PICTURES / FALL_TICKS + 1) / (FALL_PICTURES + 1);
    return lerp(1, log->values[LEAN], share * (1 + 2 * share) / 3);
}

// Its roots, and what is left of its crown.
static bool piece(const Thing *log, const Actor *whole, int number, Actor *end) {
    Vec along = along_at(lean_at(log, whole->clock), log->values[WAY]);
    Vec foot = vec_sub(foot_of(log), vec(0, THICKNESS));
    end->pose = (uint8_t)(number - 1);
    end->at = vec_add(foot, vec_scale(along, end->pose * log->values[LENGTH]));
    end->facing = (int8_t)log->values[WAY];
    end->solid = false;
    return whole->pose == FALLEN && number <= 2;
}

static void look(const Stage *stage, const World *world, Look *look) {
    const Thing *log = &stage->things[look->thing];
    Growth growth = growth_of(stage, world, log);
    int fall = fall_of(log, growth);
    look->visible &= growth.is_there;
    look->pose = fall < 0 ? OUTLINE : FALLEN;
    look->solid = fall >= 0;
    look->light = fall < 0 ? OUTLINE_LIGHT : 0;
    if (fall >= 0 && fall < FALL_TICKS) {
        double lean = lean_at(log, actor_now(stage, world, look->thing).clock);
        look->rotation = rotation_at(log, lean);
        look->box = box_at(log, lean);
    }
}

static const ThingKind END = {
    .name = "log_end",
    .size = {1, 1},
    .poses = (const char *const[]){"idle", "twigs", NULL},
    .layer = LAYER_COLLECTIBLE,
    .traits = TRAIT_AREA,
    .behaviour = &(const Behaviour){0},
};

const ThingKind THING_LOG = {
    .name = "log",
    .size = {3, 1},
    .resizable = true,
    .turns = true,
    .poses = (const char *const[]){"idle", "fallen", NULL},
    .layer = LAYER_GROUND,
    .traits = TRAIT_AREA | TRAIT_FOOTING,
    .spawns = (const ThingKind *const[]){&END, NULL},
    .behaviour = &(const Behaviour){.place = place, .body = body, .piece = piece, .look = look},
};
