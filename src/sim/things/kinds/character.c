#include "sim/things/kind.h"

enum { REACH };
enum { TALK_TICKS = TICKS_PER_SECOND / 2 };

static const Param PROPERTIES[] = {
    {"text", THING_TEXT(0), 0, 0, 0, "", "What they say, a page to a line", PARAM_TEXT},
    {"title", THING_TEXT(1), 0, 0, 0, "", "Their name, as the player reads it", PARAM_TEXT},
    {"reach", THING_VALUE(REACH), 2, 0, 20, "tiles",
     "How near he must come, in any row; 0 for never"},
};

// They greet him once, and say it again when he waves his tail at them.
static Effect tick(const ThingContext *ctx) {
    Actor *actor = ctx->actor;
    const Hero *hero = ctx->hero;
    actor->facing = hero->at.x < actor->at.x ? -1 : 1;
    if (actor->pose == POSE_ACTIVE) {
        if (actor->pose_ticks >= TALK_TICKS) {
            actor_pose(actor, POSE_RESTING);
            actor->busy = ctx->thing->is_scripted;
        }
        return NO_EFFECT;
    }
    double reach = ctx->thing->values[REACH];
    bool greets = !self_is_used(ctx) && (ctx->thing->input_count == 0 || ctx->thing->shown);
    bool is_near = reach > 0 && hero->grounded && hero_is_within(ctx, reach, 1);
    if (is_near && ctx->thing->text && (greets || hero->state == STATE_ATTACK)) {
        return (Effect){EFFECT_SPEAK};
    }
    // A death undoes signals, but does not make them say it all again.
    return self_is_used(ctx) ? send_signal(true, 0) : NO_EFFECT;
}

static Effect obey(const ThingContext *ctx, Message message) {
    return (Effect){message == SIGNAL_ON && ctx->thing->text ? EFFECT_SPEAK : EFFECT_NONE};
}

static const Behaviour BEHAVIOUR = {.tick = tick, .obey = obey};

const ThingKind THING_CHARACTER = {
    .name = "character",
    .help = "Someone who talks when he comes near or on a signal, and is on once they have",
    .size = {1, 2},
    .properties = PARAM_LIST(PROPERTIES),
    .poses = (const char *const[]){"idle", "talk", NULL},
    .layer = LAYER_COLLECTIBLE,
    .traits = TRAIT_MOVABLE,
    .sends = SIGNAL_ON_OFF,
    .obeys = SIGNAL_ON_OFF,
    .behaviour = &BEHAVIOUR,
};
