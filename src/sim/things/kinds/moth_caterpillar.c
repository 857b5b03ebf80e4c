// A moth Today. It is spiny all over, and a swipe curls it up asleep.
#include "moth.h"
#include "rowhopper/sim/look.h"

enum { STIRRING_TICKS = 84 };
// It gets back to its beat at this speed.
static const double HURRY = 8;
static const Vec HURT_INSET = {0.15, 0.2};

static double patrol_offset(const Thing *thing, const World *world) {
    return thing->values[MOTH_PATROL] * haunt_swing(thing, world);
}

static void wake(const Thing *thing, const World *world, Actor *actor) {
    Box track = thing->script_reach;
    actor->at.x += clamp(patrol_offset(thing, world), track.left, track.right);
}

// The actor's clock is the ticks until it wakes.
static void doze(const ThingContext *ctx) {
    Actor *actor = ctx->actor;
    if (ctx->hero->row == ctx->thing->row && hero_swipes(ctx, actor_box(ctx->stage, actor))) {
        if (actor->pose != MOTH_ASLEEP) {
            self_announce(ctx, EVENT_DAMAGE);
        }
        actor->clock = ticks_in(ctx->thing->values[MOTH_TIME]);
    }
    actor->clock -= actor->clock > 0;
    if (actor->clock == STIRRING_TICKS) {
        self_call(ctx, EVENT_TELL, "skitter");
    }
    actor_keep_pose(actor, actor->clock == 0               ? MOTH_AWAKE
                           : actor->clock > STIRRING_TICKS ? MOTH_ASLEEP
                                                           : MOTH_STIRRING);
}

static Effect tick(const ThingContext *ctx) {
    const Thing *thing = ctx->thing;
    Actor *actor = ctx->actor;
    const Haunt *haunt = OWN_STATE(Haunt, actor);
    double moved = is_later_age(thing) ? haunt_follow(ctx, earlier_age(ctx).at.x - thing->at.x) : 0;
    doze(ctx);
    double x = actor->pose == MOTH_AWAKE
                   ? thing->at.x + haunt->offset + patrol_offset(thing, ctx->world)
                   : actor->at.x + moved;
    age_move(ctx, x, HURRY + fabs(moved) * TICKS_PER_SECOND);
    actor->facing = (int8_t)(actor->velocity.x != 0 ? sign_of(actor->velocity.x) : actor->facing);
    age_remember(ctx, haunt->offset != 0 || haunt->move_ticks > 0 || actor->clock > 0);
    return NO_EFFECT;
}

static bool danger(const Actor *actor, Box *box) {
    *box = box_grown(*box, -HURT_INSET.x, -HURT_INSET.y);
    return actor->pose == MOTH_AWAKE && !actor->hidden;
}

static void look(const Stage *stage, const World *world, Look *look) {
    look->time_left = 1.0 * actor_now(stage, world, look->thing).clock /
                      ticks_in(stage->things[look->thing].values[MOTH_TIME]);
}

static ThingHints hints(const Thing *thing) {
    ThingHints hints = roam_hints(thing, 0);
    hints.cycle_seconds = thing->values[MOTH_PERIOD];
    hints.presses = true;
    return hints;
}

static const Behaviour BEHAVIOUR = {
    .ages = MOTH_AGES,
    .wake = wake,
    .tick = tick,
    .danger = danger,
    .touch = touch_hazard,
    .piece = haunt_piece,
    .look = look,
};

const ThingKind MOTH_CATERPILLAR = {
    .name = "caterpillar",
    .size = {2.25, 1.25},
    .properties = PARAM_LIST(MOTH_PROPERTIES),
    .poses = MOTH_POSES,
    .layer = LAYER_OBSTACLE,
    .traits = TRAIT_MATTERS,
    .hints = hints,
    .spawns = AGE_SPAWNS,
    .behaviour = &BEHAVIOUR,
};
