// A lily pad floats wherever there is pond under it, and sinks while he stands on it.
#include "water.h"

#include "rowhopper/sim/look.h"
#include "sim/things/common/machinery.h"

enum { AFLOAT, SINKING, DRY };
enum { SPLASH_TICKS = 8 };
// In tiles a second. It goes under deep enough to drown him in about 0.7 s.
static const double SINKING_SPEED = 1.2, BOBBING_SPEED = 2, FASTEST = 24;
static const double DEEPEST = 1.25;

typedef struct {
    double sunk;
} Lily;

bool water_place_lily(const Thing *source, int number, Thing *lily) {
    double count = source->values[WATER_LILIES];
    if (number >= count || source->row == ROW_FRONT || flow_way(source) == FLOWS_DOWN) {
        return false;
    }
    Box box = thing_box(source);
    lily->kind = &WATER_LILY;
    lily->row = ROW_MIDDLE;
    lily->size = WATER_LILY.size;
    lily->at = vec(lerp(box.left, box.right, (number + 1) / (count + 1)), box.top - lily->size.y);
    lily->script_reach.bottom = -DEEPEST - (flow_is_level(source) ? 0 : source->size.y);
    return true;
}

// Returns whether the pond reaches it, and gives its height if it floats unladen.
static bool floats_at(const Stage *stage, const World *world, const Thing *lily, double *height) {
    const Thing *pond = water_age_in(stage, lily, ROW_MIDDLE);
    Flow flow = water_age_flow(stage, world, pond);
    Box water = flow_box(pond, flow);
    *height = water.top - lily->size.y;
    return !flow_is_dry(flow) && water.left <= lily->at.x && lily->at.x <= water.right;
}

static void place(const ThingContext *ctx) {
    Actor *actor = ctx->actor;
    Lily *lily = OWN_STATE(Lily, actor);
    double height = 0;
    bool floats = floats_at(ctx->stage, ctx->world, ctx->thing, &height);
    bool is_laden = floats && ctx->hero->support == actor->thing;
    lily->sunk = is_laden ? approach(lily->sunk, DEEPEST, SINKING_SPEED * TICK_SECONDS)
                          : approach(lily->sunk, 0, BOBBING_SPEED * TICK_SECONDS);
    actor->at.y = actor->solid ? actor->at.y : height - lily->sunk;
    double y = approach(actor->at.y, height - lily->sunk, FASTEST * TICK_SECONDS);
    self_move_to(ctx, vec(actor->at.x, y));
    actor_keep_pose(actor, !floats ? DRY : is_laden ? SINKING : AFLOAT);
}

static bool body(const ThingContext *ctx, Body *body) {
    body->one_way = true;
    return machine_body(ctx, body) && ctx->actor->pose != DRY;
}

static Effect tick(const ThingContext *ctx) {
    if (ctx->actor->pose == SINKING && ctx->actor->pose_ticks == SPLASH_TICKS) {
        self_call(ctx, EVENT_CREAK, "splash");
    }
    machine_take_stall(ctx);
    return NO_EFFECT;
}

// It is drawn over the pond, and so not among the solids. Asleep, it knows nothing of the water.
static void look(const Stage *stage, const World *world, Look *look) {
    double height = 0;
    bool floats = floats_at(stage, world, &stage->things[look->thing], &height);
    look->box = box_moved(look->box, vec(0, lesser(height - look->box.bottom, 0)));
    look->pose = floats ? look->pose : DRY;
    look->solid = false;
}

const ThingKind WATER_LILY = {
    .name = "lily",
    .size = {2, 0.25},
    .poses = (const char *const[]){"idle", "sink", "dry", NULL},
    .layer = LAYER_GROUND,
    .traits = TRAIT_FOOTING | TRAIT_MACHINE | TRAIT_AREA,
    .behaviour = &(const Behaviour){.place = place, .body = body, .tick = tick, .look = look},
};
