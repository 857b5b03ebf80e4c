#include "sim/things/kind.h"

enum { RULE, TIME, COUNT };
enum { ALL, ANY, NOT, DELAY, COUNTER };

static const Param PROPERTIES[] = {
    {"rule", THING_VALUE(RULE), ALL, 0, 4, "", "How its inputs set its signal", PARAM_CHOICE,
     (const char *const[]){"all", "any", "not", "delay", "count", NULL}},
    {"time", THING_VALUE(TIME), 1, 0.01, 120, "s", "How long a delay waits"},
    {"count", THING_VALUE(COUNT), 3, 1, SIGNAL_MAX_MEMORY, "",
     "How many times an input must come on", PARAM_WHOLE},
};

// A delay keeps this number with its signal while it waits.
enum { WAITING = 1 };

static int first_signal(const ThingState *things, const Thing *thing) {
    int on = thing_inputs_on(things, thing), rule = (int)thing->values[RULE];
    return (rule == ALL && on > 0 && on == thing->input_count) || (rule == ANY && on > 0) ||
           (rule == NOT && on == 0);
}

static Effect obey(const ThingContext *ctx, Message message) {
    const Thing *thing = ctx->thing;
    if (thing->values[RULE] == COUNTER) {
        int count = (int)lesser(self_memory(ctx) + (message == SIGNAL_ON), thing->values[COUNT]);
        return send_signal(count == thing->values[COUNT], count);
    }
    if (thing->values[RULE] != DELAY) {
        return send_signal(first_signal(&ctx->world->things, thing), 0);
    }
    if (ctx->actor->busy || self_has_input(ctx) == self_is_on(ctx)) {
        return NO_EFFECT;
    }
    actor_activate(thing->kind, ctx->actor);
    return send_signal(self_is_on(ctx), WAITING);
}

// A delay passes on even a short pulse: it changes, and then waits again if its input has gone
// back.
static Effect tick(const ThingContext *ctx) {
    Actor *actor = ctx->actor;
    if (++actor->clock < ticks_in(ctx->thing->values[TIME])) {
        return NO_EFFECT;
    }
    bool on = !self_is_on(ctx);
    actor->clock = 0;
    actor->busy = on != self_has_input(ctx);
    return send_signal(on, actor->busy ? WAITING : 0);
}

static bool resumes(const Thing *thing, int byte) {
    return thing->values[RULE] == DELAY && byte >= SIGNAL_MEMORY;
}

static ThingHints hints(const Thing *thing) {
    return (ThingHints){.waits = thing->values[RULE] == DELAY};
}

static const char *advice(const Thing *thing) {
    bool is_idle = (thing->values[RULE] != DELAY && thing_sets(thing, "time")) ||
                   (thing->values[RULE] != COUNTER && thing_sets(thing, "count"));
    return is_idle
               ? "has a time or a count that its rule does not use; set its rule to delay or count"
               : NULL;
}

static const Behaviour BEHAVIOUR = {
    .sensor = sensor_of_box,
    .tick = tick,
    .obey = obey,
    .first_signal = first_signal,
    .resumes = resumes,
};

const ThingKind THING_LOGIC = {
    .name = "logic",
    .help = "Unseen; it combines, turns round, delays or counts the signals that link to it",
    .size = {1, 1},
    .floats = true,
    .properties = PARAM_LIST(PROPERTIES),
    .poses = ONLY_IDLE,
    .layer = LAYER_COLLECTIBLE,
    .traits = TRAIT_UNSEEN | TRAIT_AUTOMATIC | TRAIT_MATTERS,
    .hints = hints,
    .advice = advice,
    .sends = SIGNAL_ON_OFF,
    .obeys = SIGNAL_ON_OFF,
    .behaviour = &BEHAVIOUR,
};
