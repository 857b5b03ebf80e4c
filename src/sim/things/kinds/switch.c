#include "rowhopper/sim/look.h"
#include "sim/things/kind.h"

static const Param PROPERTIES[] = {
    {"door", 0, 0, 0, 0, "", "The door that it opens, in any row", PARAM_LINK},
};

static Effect touch(const ThingContext *ctx, Box box) {
    int link = ctx->thing->link;
    if (link == NO_THING || things_used(&ctx->world->things, link)) {
        return NO_EFFECT;
    }
    return (Effect){hero_swipes(ctx, box) || hero_meets(ctx, box) ? EFFECT_SIGNAL : EFFECT_NONE};
}

// A switch shows the state of what it links to, so all that share a link agree.
static void look(const Stage *stage, const World *world, Look *look) {
    int link = stage->things[look->thing].link;
    if (link != NO_THING) {
        Look linked = thing_look(stage, world, link);
        look->pose = linked.pose == POSE_ACTIVE;
        look->pose_ticks = linked.pose_ticks;
        look->time_left = linked.time_left;
    }
}

static const Behaviour BEHAVIOUR = {.sensor = sensor_of_box, .touch = touch, .look = look};

const ThingKind THING_SWITCH = {
    .name = "switch",
    .help = "Opens its door when touched or swiped",
    .size = {1, 1},
    .scalable = true,
    .turns = true,
    .properties = PARAM_LIST(PROPERTIES),
    .poses = (const char *const[]){"idle", "on", NULL},
    .layer = LAYER_COLLECTIBLE,
    .sends = SIGNAL_OPEN,
    .behaviour = &BEHAVIOUR,
};
