#include "rowhopper/sim/look.h"
#include "sim/things/kind.h"

enum { MODE, TIME };
enum { ONCE, TOGGLE, TIMED };
// Touches less than this far apart are one, so that standing on it does not flip it to and fro.
enum { DEBOUNCE_TICKS = 24 };

static const Param PROPERTIES[] = {
    {"door", 0, 0, 0, 0, "", "A door that it opens, for that door's own time", PARAM_LINK},
    {"mode", THING_VALUE(MODE), ONCE, 0, 2, "", "How its links go off again", PARAM_CHOICE,
     (const char *const[]){"once", "toggle", "timed", NULL}},
    {"time", THING_VALUE(TIME), 3, 0.2, 120, "s", "How long a timed one stays on"},
};

static Effect press(const ThingContext *ctx) {
    const Thing *thing = ctx->thing;
    if (thing->signal != NO_SIGNAL) {
        bool flips = thing->values[MODE] == TOGGLE && !ctx->actor->busy;
        bool on = thing->values[MODE] != TOGGLE || self_is_on(ctx) != flips;
        return (Effect){EFFECT_PRESS, on, .event = EVENT_SIGNAL};
    }
    bool opens = thing->link != NO_THING && !things_used(&ctx->world->things, thing->link);
    return (Effect){opens ? EFFECT_SIGNAL : EFFECT_NONE};
}

static Effect touch(const ThingContext *ctx, Box box) {
    return hero_swipes(ctx, box) || hero_meets(ctx, box) ? press(ctx) : NO_EFFECT;
}

static Effect tick(const ThingContext *ctx) {
    bool is_timed = ctx->thing->values[MODE] == TIMED;
    ctx->actor->busy =
        ++ctx->actor->clock < (is_timed ? ticks_in(ctx->thing->values[TIME]) : DEBOUNCE_TICKS);
    if (is_timed && !ctx->actor->busy) {
        self_announce(ctx, EVENT_SIGNAL);
        return send_signal(false, 0);
    }
    return NO_EFFECT;
}

static bool resumes(const Thing *thing, int byte) {
    return thing->values[MODE] == TIMED && byte & SIGNAL_IS_ON;
}

static const char *advice(const Thing *thing) {
    if (thing->signal == NO_SIGNAL && thing_sets(thing, "mode time")) {
        return "has a mode or a time, which only its links follow; point \"link\" at the door";
    }
    return thing->values[MODE] != TIMED && thing_sets(thing, "time")
               ? "has a time but is not timed; set its mode"
               : NULL;
}

// With no links it shows the state of its door, so all the switches of that door agree.
static void look(const Stage *stage, const World *world, Look *look) {
    const Thing *thing = &stage->things[look->thing];
    int link = thing->link;
    if (thing->signal != NO_SIGNAL) {
        Actor actor = actor_now(stage, world, look->thing);
        look->pose = signal_is_on(&world->things, thing->signal);
        if (look->pose && thing->values[MODE] == TIMED) {
            look->time_left = 1.0 - (double)actor.clock / ticks_in(thing->values[TIME]);
        }
    } else if (link != NO_THING) {
        Look linked = thing_look(stage, world, link);
        look->pose = linked.pose == POSE_ACTIVE ||
                     (thing->relay && actor_now(stage, world, thing->relay).busy);
        look->pose_ticks = linked.pose_ticks;
        look->time_left = linked.time_left;
    }
}

static const Behaviour BEHAVIOUR = {
    .sensor = sensor_of_box,
    .tick = tick,
    .touch = touch,
    .brushed = press,
    .look = look,
    .resumes = resumes,
};

const ThingKind THING_SWITCH = {
    .name = "switch",
    .help = "Opens its door, and turns its links on, when touched or swiped",
    .size = {1, 1},
    .scalable = true,
    .turns = true,
    .properties = PARAM_LIST(PROPERTIES),
    .poses = (const char *const[]){"idle", "on", NULL},
    .layer = LAYER_COLLECTIBLE,
    .advice = advice,
    .sends = SIGNAL_OPEN | SIGNAL_ON_OFF,
    .behaviour = &BEHAVIOUR,
};
