#include "sim/things/timeline.h"

static const Param PROPERTIES[] = {
    {"steps", THING_TEXT(0), 0, 0, 0, "",
     "A step to a line: seconds, then signal, move, spawn, shake, speak, music or repeat",
     PARAM_TEXT},
};

// With no input, it runs from the start of the level.
static int first_signal(const ThingState *things, const Thing *thing) {
    (void)things;
    return thing->input_count == 0 ? TIMELINE_RUNNING * SIGNAL_MEMORY : 0;
}

// One that repeats stops with its input. Any other runs to its end, and can then be started again.
static Effect obey(const ThingContext *ctx, Message message) {
    if (message == SIGNAL_ON && !ctx->actor->busy) {
        actor_activate(ctx->thing->kind, ctx->actor);
        return send_signal(false, TIMELINE_RUNNING);
    }
    if (ctx->thing->timeline.repeats && !self_has_input(ctx)) {
        ctx->actor->busy = false;
        return (Effect){EFFECT_STEPS, -1};
    }
    return NO_EFFECT;
}

static Effect tick(const ThingContext *ctx) {
    const Timeline *timeline = &ctx->thing->timeline;
    Actor *actor = ctx->actor;
    if (!actor->busy) {
        return NO_EFFECT;
    }
    int cursor = timeline->repeats ? actor->clock % timeline->ticks : actor->clock;
    actor->clock = cursor + 1;
    actor->busy = cursor < timeline->ticks;
    return (Effect){EFFECT_STEPS, cursor};
}

static bool resumes(const Thing *thing, int byte) {
    (void)thing;
    return byte >= SIGNAL_MEMORY;
}

static ThingHints hints(const Thing *thing) {
    (void)thing;
    return (ThingHints){.waits = true};
}

static const Behaviour BEHAVIOUR = {
    .sensor = sensor_of_box,
    .tick = tick,
    .obey = obey,
    .first_signal = first_signal,
    .resumes = resumes,
};

const ThingKind THING_TIMELINE = {
    .name = "timeline",
    .help = "Unseen; a signal starts its timed steps, and it is on once they have ended",
    .size = {1, 1},
    .floats = true,
    .properties = PARAM_LIST(PROPERTIES),
    .poses = ONLY_IDLE,
    .layer = LAYER_COLLECTIBLE,
    .traits = TRAIT_UNSEEN | TRAIT_AUTOMATIC | TRAIT_TIMELINE | TRAIT_MATTERS,
    .hints = hints,
    .sends = SIGNAL_ON_OFF,
    .obeys = SIGNAL_ON_OFF,
    .behaviour = &BEHAVIOUR,
};
