#include "rowhopper/sim/look.h"
#include "sim/things/common/walking.h"

enum { DISTANCE, TELL };
enum { WATCHING, TELLING, HOPPING };
enum { HOP_TICKS = 30, REST_TICKS = 24 };

static const Param PROPERTIES[] = {
    {"distance", THING_VALUE(DISTANCE), 12, 1, 20, "tiles", "How near he must be for it to notice"},
    {"tell", THING_VALUE(TELL), 0.4, 0.1, 5, "s", "How long it crouches before it hops"},
};

static const double SIGHT_HEIGHT = 6, ARC_HEIGHT = 0.6;

typedef struct {
    int8_t towards; // the way that it will cross the rows: -1, 0 or 1
} Leap;

static Row row_ahead(Actor *actor) {
    return actor_row(actor) + OWN_STATE(Leap, actor)->towards;
}

static void watch(const ThingContext *ctx) {
    Actor *actor = ctx->actor;
    if (actor->pose_ticks < REST_TICKS || actor->support == ID_NOTHING ||
        !hero_is_within(ctx, ctx->thing->values[DISTANCE], SIGHT_HEIGHT)) {
        return;
    }
    actor->facing = ctx->hero->at.x < actor->at.x ? -1 : 1;
    Leap *leap = OWN_STATE(Leap, actor);
    leap->towards = (int8_t)sign_of((int)ctx->hero->row - (int)actor_row(actor));
    bool looks_now = ctx->world->tick % STRIDE_TICKS == 0;
    if (leap->towards && looks_now && walk_can_land(ctx, row_ahead(actor))) {
        actor_pose(actor, TELLING);
        self_announce(ctx, EVENT_TELL);
    }
}

// What it leapt from still carries it along.
static void hop(const ThingContext *ctx) {
    Actor *actor = ctx->actor;
    actor->velocity = vec(0, 0);
    walk_move(ctx);
    actor->depth += (double)OWN_STATE(Leap, actor)->towards / HOP_TICKS;
    if (actor->pose_ticks == HOP_TICKS) {
        actor->depth = actor_row(actor);
        walk_land(ctx);
        actor_pose(actor, WATCHING);
    }
}

static Effect tick(const ThingContext *ctx) {
    Actor *actor = ctx->actor;
    if (actor->pose == HOPPING) {
        hop(ctx);
        return NO_EFFECT;
    }
    walk_stand(ctx);
    if (actor->pose == WATCHING) {
        watch(ctx);
    } else if (actor->pose_ticks >= ticks_in(ctx->thing->values[TELL])) {
        bool leaps = walk_can_land(ctx, row_ahead(actor));
        actor_pose(actor, leaps ? HOPPING : WATCHING);
        if (leaps) {
            self_announce(ctx, EVENT_LEAP);
        }
    }
    return NO_EFFECT;
}

static void look(const Stage *stage, const World *world, Look *look) {
    (void)stage;
    (void)world;
    if (look->pose == HOPPING) {
        double share = (double)look->pose_ticks / HOP_TICKS;
        look->box = box_moved(look->box, vec(0, ARC_HEIGHT * 4 * share * (1 - share)));
    }
}

static const Behaviour BEHAVIOUR = {
    .tick = tick,
    .look = look,
    .danger = danger_always,
    .touch = touch_enemy,
};

const ThingKind THING_HOPPER = {
    .name = "hopper",
    .help = "An enemy that changes row to meet him, after a tell",
    .size = {1, 1},
    .properties = PARAM_LIST(PROPERTIES),
    .hashed_by_place = "distance tell",
    .poses = (const char *const[]){"idle", "tell", "hop", NULL},
    .layer = LAYER_OBSTACLE,
    .traits = TRAIT_VANISHES | TRAIT_RENEWS | TRAIT_MATTERS | TRAIT_RIDES,
    .health = 1,
    .weak_to = STRIKE_STOMP | STRIKE_SWIPE,
    .behaviour = &BEHAVIOUR,
};
