#include "sim/things/kind.h"

static const Param PROPERTIES[] = {
    {"facing", THING_VALUE(0), 1, 0, 1, "", "The way that he faces when he appears", PARAM_CHOICE,
     FACING_NAMES},
};

static ThingHints hints(const Thing *thing) {
    return (ThingHints){.faces_left = !thing->values[0]};
}

// It reaches up to the ceiling, so that jumping over it still counts.
static Sensor sensor(const Stage *stage, const Thing *thing) {
    Sensor sensor = sensor_of_box(stage, thing);
    Site site = stage_site(stage, thing->row, thing->at);
    int x = (int)floor(thing->at.x - site.origin.x);
    int y = (int)ceil(sensor.box.top);
    while (y < thing->at.y + RESPAWN_COLUMN_HEIGHT &&
           terrain_cell(site.terrain, thing->row, x, y - (int)site.origin.y)->kind == CELL_EMPTY) {
        sensor.box.top = ++y - 0.1;
    }
    return sensor;
}

static void wake(const Thing *thing, const World *world, Actor *actor) {
    (void)thing;
    actor->pose = things_used(&world->things, actor->thing) ? POSE_ACTIVE : POSE_RESTING;
}

static Effect touch(const ThingContext *ctx, Box box) {
    bool is_linked = ctx->thing->input_count > 0 && !ctx->thing->shown;
    return (Effect){!is_linked && hero_meets(ctx, box) ? EFFECT_RESPAWN_HERE : EFFECT_NONE};
}

static Effect obey(const ThingContext *ctx, Message message) {
    (void)ctx;
    return (Effect){message == SIGNAL_ON ? EFFECT_RESPAWN_HERE : EFFECT_NONE};
}

static const Behaviour BEHAVIOUR = {.sensor = sensor, .wake = wake, .touch = touch, .obey = obey};

const ThingKind THING_CHECKPOINT = {
    .name = "checkpoint",
    .help = "Where he respawns; those in one column light together",
    .size = {1, 2},
    .scalable = true,
    .properties = PARAM_LIST(PROPERTIES),
    .poses = (const char *const[]){"idle", "lit", NULL},
    .layer = LAYER_COLLECTIBLE,
    .traits = TRAIT_RESPAWN,
    .obeys = SIGNAL_ON_OFF,
    .hints = hints,
    .behaviour = &BEHAVIOUR,
};
