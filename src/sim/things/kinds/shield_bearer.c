// Its shield and helmet turn every blow from its own row, so it must be hit from the next one.
#include "rowhopper/sim/look.h"
#include "sim/things/common/projectile.h"
#include "sim/things/common/walking.h"

enum { PERIOD, TELL, DISTANCE };
// Once it has been hit, it is drawn in the twins of its first three poses, which start at CRACKED.
enum { GUARDING, TELLING, THROWING, STUNNED, CRACKED };
enum { THROW_TICKS = 30 };

static const Param PROPERTIES[] = {
    {"period", THING_VALUE(PERIOD), 2, 0.5, 20, "s", "How long it rests between throws"},
    {"tell", THING_VALUE(TELL), 0.6, 0.1, 5, "s", "How long it takes aim before it throws"},
    {"distance", THING_VALUE(DISTANCE), 14, 0, 20, "tiles", "How near he must be for it to throw"},
};

// A spear flies at this height, which a slide passes under.
static const double SPEAR_HEIGHT = 1.1, SPEAR_SPEED = 9, SIGHT_HEIGHT = 3;

typedef struct {
    uint16_t rest_ticks; // until it may take aim again
} Guard;

static void spear_spawned(const ThingContext *thrower, Actor *spear) {
    spear->at = vec_add(spear->at, vec(spear->facing * thrower->thing->size.x / 2, SPEAR_HEIGHT));
    spear->velocity.x = spear->facing * SPEAR_SPEED;
}

static const ThingKind SPEAR = {
    .name = "spear",
    .size = {1, 0.25},
    PROJECTILE_KIND(spear_spawned, projectile_tick),
};

static void guard(const ThingContext *ctx) {
    Actor *actor = ctx->actor;
    Guard *own = OWN_STATE(Guard, actor);
    actor->facing = ctx->hero->at.x < actor->at.x ? -1 : 1;
    own->rest_ticks -= own->rest_ticks > 0;
    if (own->rest_ticks == 0 && !actor->hidden && ctx->hero->row == actor_row(actor) &&
        hero_is_within(ctx, ctx->thing->values[DISTANCE], SIGHT_HEIGHT)) {
        own->rest_ticks = ticks_in(ctx->thing->values[PERIOD]);
        actor_pose(actor, TELLING);
        self_announce(ctx, EVENT_TELL);
    }
}

static Effect tick(const ThingContext *ctx) {
    Actor *actor = ctx->actor;
    walk_stand(ctx);
    time_stun_after_hop(ctx);
    if (actor->stun_ticks > 0) {
        if (actor->pose != STUNNED) {
            actor_pose(actor, STUNNED);
        }
    } else if (actor->pose == GUARDING) {
        guard(ctx);
    } else if (actor->pose == TELLING) {
        if (actor->pose_ticks >= ticks_in(ctx->thing->values[TELL])) {
            actor_pose(actor, THROWING);
            return (Effect){EFFECT_SPAWN};
        }
    } else if (actor->pose_ticks >= THROW_TICKS) {
        actor_pose(actor, GUARDING);
    }
    return NO_EFFECT;
}

static void look(const Stage *stage, const World *world, Look *look) {
    if (look->pose != STUNNED && actor_now(stage, world, look->thing).damage > 0) {
        look->pose += CRACKED;
    }
}

static uint16_t hash(const Actor *actor) {
    return OWN_STATE(const Guard, actor)->rest_ticks / THROW_TICKS;
}

static const Behaviour BEHAVIOUR = {
    .tick = tick,
    .danger = danger_always,
    .touch = touch_enemy,
    .look = look,
    .hash = hash,
};

const ThingKind THING_SHIELD_BEARER = {
    .name = "shield_bearer",
    .help = "An enemy that throws spears along its row; only two hops into it from beside beat it",
    .size = {1, 1.75},
    .properties = PARAM_LIST(PROPERTIES),
    .poses = (const char *const[]){"idle", "tell", "throw", "stunned", "idle_cracked",
                                   "tell_cracked", "throw_cracked", NULL},
    .layer = LAYER_OBSTACLE,
    .traits = TRAIT_VANISHES | TRAIT_RENEWS | TRAIT_MATTERS | TRAIT_RIDES,
    .health = 2,
    .weak_to = STRIKE_HOP,
    .spawns = (const ThingKind *const[]){&SPEAR, NULL},
    .behaviour = &BEHAVIOUR,
};
