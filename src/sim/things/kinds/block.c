#include "sim/things/kind.h"

enum { BROKEN_BY };
enum { EITHER, DASH, SWIPE, SIGNAL, RAM, CRASH }; // all but the last have a pose of their own
// A strike that it withstands lasts for many ticks, and is deflected once.
enum { DEFLECT_TICKS = 30 };
// A strike must reach this far into its height, so that what he stands on or under is spared.
static const double GRAZE = 0.1;
// It breaks this many ticks ahead of a dash, which so loses no speed.
static const double DASH_LEAD = 2;

static const Param PROPERTIES[] = {
    {"broken_by", THING_VALUE(BROKEN_BY), EITHER, 0, 5, "",
     "Usually a dash or a swipe; a signal breaks any, and a ram any but a signal's or a crash's",
     PARAM_CHOICE, (const char *const[]){"usual", "dash", "swipe", "signal", "ram", "crash", NULL}},
};

static ThingHints hints(const Thing *thing) {
    static const unsigned STRIKES[] = {[EITHER] = STRIKE_DASH | STRIKE_SWIPE,
                                       [DASH] = STRIKE_DASH,
                                       [SWIPE] = STRIKE_SWIPE,
                                       [RAM] = STRIKE_RAM,
                                       [CRASH] = STRIKE_CRASH};
    return (ThingHints){.weak_to = STRIKES[(int)thing->values[BROKEN_BY]]};
}

static bool is_hard(const Thing *thing) {
    return thing->values[BROKEN_BY] == SIGNAL || thing->values[BROKEN_BY] == CRASH;
}

static void wake(const Thing *thing, const World *world, Actor *actor) {
    (void)world;
    actor->pose = is_hard(thing) ? SIGNAL : (uint8_t)thing->values[BROKEN_BY];
}

// It is slick, or he would climb over it.
static bool body(const ThingContext *ctx, Body *body) {
    body->slick = true;
    return !self_is_used(ctx);
}

// Returns 0 if he does not hit it.
static Strike strike_on(const ThingContext *ctx) {
    const Hero *hero = ctx->hero;
    Box box = box_grown(actor_box(ctx->stage, ctx->actor), 0, -GRAZE);
    double lead = hero->facing * ctx->tuning->dash.speed * TICK_SECONDS * DASH_LEAD;
    bool is_ahead = (ctx->actor->at.x - hero->at.x) * hero->facing > 0;
    if (hero->row != ctx->thing->row || !is_ahead) {
        return 0;
    }
    if (hero->state == STATE_DASH && hero_meets(ctx, box_grown(box, fabs(lead), 0))) {
        return STRIKE_DASH;
    }
    return hero_swipes(ctx, box) ? STRIKE_SWIPE : 0;
}

static Effect shatter(const ThingContext *ctx) {
    if (self_is_used(ctx)) {
        return NO_EFFECT;
    }
    Box box = actor_box(ctx->stage, ctx->actor);
    events_add(ctx->events, (Event){EVENT_BREAK, ctx->thing->row, box_centre(box),
                                    .strength = ctx->thing->size.x * ctx->thing->size.y});
    return (Effect){EFFECT_SPEND};
}

static Effect tick(const ThingContext *ctx) {
    Strike strike = ctx->actor->solid ? strike_on(ctx) : 0;
    if (strike & hints(ctx->thing).weak_to) {
        return shatter(ctx);
    }
    if (strike && ctx->actor->stun_ticks == 0) {
        ctx->actor->stun_ticks = DEFLECT_TICKS;
        self_announce(ctx, EVENT_DEFLECT);
    }
    return NO_EFFECT;
}

static Effect obey(const ThingContext *ctx, Message message) {
    return message == SIGNAL_ON ? shatter(ctx) : NO_EFFECT;
}

static Effect rammed(const ThingContext *ctx, Vec velocity) {
    (void)velocity;
    return is_hard(ctx->thing) ? NO_EFFECT : shatter(ctx);
}

static const Behaviour BEHAVIOUR = {
    .wake = wake, .body = body, .tick = tick, .obey = obey, .rammed = rammed};

const ThingKind THING_BLOCK = {
    .name = "block",
    .help = "A slick wall that a dash, a swipe or a signal breaks; it is on once broken",
    .size = {1, 1},
    .resizable = true,
    .properties = PARAM_LIST(PROPERTIES),
    .poses = (const char *const[]){"idle", "dash", "swipe", "signal", "ram", NULL},
    .layer = LAYER_GROUND,
    .traits = TRAIT_VANISHES | TRAIT_RENEWS | TRAIT_MATTERS | TRAIT_FOOTING | TRAIT_BARRIER,
    .hints = hints,
    .sends = SIGNAL_ON_OFF,
    .obeys = SIGNAL_ON_OFF,
    .behaviour = &BEHAVIOUR,
};
