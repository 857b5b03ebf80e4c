#include "sim/things/kind.h"

#include "rowhopper/sim/look.h"

enum { REACH };
enum { TALK_TICKS = TICKS_PER_SECOND / 2 };

static const Param PROPERTIES[] = {
    {"text", THING_TEXT(0), 0, 0, 0, "", "What they say, a page to a line", PARAM_TEXT},
    {"title", THING_TEXT(1), 0, 0, 0, "", "Their name, as the player reads it", PARAM_TEXT},
    {"reach", THING_VALUE(REACH), 2, 0, 20, "tiles",
     "How near he must come, in any row; 0 for never"},
};

// A talk stops play, so they wait to be asked, by the attack button even where he cannot attack.
// Only one whose signal the level needs greets him unasked.
static Effect tick(const ThingContext *ctx) {
    Actor *actor = ctx->actor;
    const Hero *hero = ctx->hero;
    if (!ctx->thing->is_scripted) { // A timeline turns what it moves.
        actor->facing = hero->at.x < actor->at.x ? -1 : 1;
    }
    if (actor->pose == POSE_ACTIVE) {
        if (actor->pose_ticks >= TALK_TICKS) {
            actor_pose(actor, POSE_RESTING);
            actor->busy = ctx->thing->is_scripted;
        }
        return NO_EFFECT;
    }
    double reach = ctx->thing->values[REACH];
    bool greets = ctx->thing->signal != NO_SIGNAL && !self_is_used(ctx) &&
                  (ctx->thing->input_count == 0 || ctx->thing->shown);
    bool is_asked = hero->state == STATE_ATTACK || hero->timers[TIMER_ATTACK_PRESS] > 0;
    bool is_near = reach > 0 && hero->grounded && hero_is_within(ctx, reach, 1);
    if (is_near && ctx->thing->text && (greets || is_asked)) {
        return (Effect){EFFECT_SPEAK};
    }
    // A death undoes signals, but does not make them say it all again.
    return self_is_used(ctx) ? send_signal(true, 0) : NO_EFFECT;
}

static Effect obey(const ThingContext *ctx, Message message) {
    return (Effect){message == SIGNAL_ON && ctx->thing->text ? EFFECT_SPEAK : EFFECT_NONE};
}

static void look(const Stage *stage, const World *world, Look *look) {
    const Thing *thing = &stage->things[look->thing];
    const Hero *hero = world_nearest_hero(world, box_centre(look->box));
    double reach = thing->values[REACH];
    look->listens = thing->text && reach > 0 && look->pose == POSE_RESTING && hero->grounded &&
                    box_overlaps(box_grown(look->box, reach, 1), box_spanning(hero->at, hero->at));
}

static const Behaviour BEHAVIOUR = {.tick = tick, .obey = obey, .look = look};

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
