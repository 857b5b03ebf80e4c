#include "sim/things/kind.h"

static const Param PROPERTIES[] = {
    {"door", 0, 0, 0, 0, "", "The door that it opens, in any row", PARAM_LINK},
};

static Effect touch(const ThingContext *ctx, Box box) {
    int door = ctx->thing->link;
    if (door == NO_THING || things_used(&ctx->world->things, door)) {
        return NO_EFFECT;
    }
    bool swiped = ctx->hero->state == STATE_ATTACK &&
                  box_overlaps(hero_attack_box(ctx->hero, ctx->tuning), box);
    return (Effect){swiped || hero_meets(ctx, box) ? EFFECT_OPEN : EFFECT_NONE};
}

// It has no state of its own, so all the switches of a door agree.
static void look(const Stage *stage, const World *world, Look *look) {
    int link = stage->things[look->thing].link;
    if (link != NO_THING && stage->things[link].kind == &THING_DOOR) {
        Look door = thing_look(stage, world, link);
        look->pose = door.pose;
        look->pose_ticks = door.pose_ticks;
        look->time_left = door.time_left;
    }
}

static const Behaviour BEHAVIOUR = {.sensor = sensor_of_box, .touch = touch, .look = look};

const ThingKind THING_SWITCH = {
    .name = "switch",
    .help = "Opens its door when touched or swiped",
    .size = {1, 1},
    .properties = PARAM_LIST(PROPERTIES),
    .poses = (const char *const[]){"idle", "on", NULL},
    .layer = LAYER_COLLECTIBLE,
    .links_to = &THING_DOOR,
    .behaviour = &BEHAVIOUR,
};
