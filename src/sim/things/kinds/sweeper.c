// A gantry, a hook or a tunnel's mouth, which the trains rush past. It comes from a set distance
// ahead of the hero, so that its signal gives the same warning anywhere along its stretch.
#include "rowhopper/sim/look.h"
#include "sim/things/common/line.h"
#include "sim/things/common/roaming.h"

enum { PERIOD = ROAM_VALUES, PHASE, TELL, SPEED, CLEARS };
enum { WAITING, COMING, PASSING };

static const Param PROPERTIES[] = {
    {"range", THING_VALUE(ROAM_RANGE), 20, 1, 100, "tiles",
     "How far to each side he must be for it to come"},
    {"path", 0, 0, 0, 0, "", "A line whose left and right ends take the place of its range",
     PARAM_PATH},
    {"period", THING_VALUE(PERIOD), 4, 2, 60, "s", "The time from one signal to the next"},
    {"phase", THING_VALUE(PHASE), 0, 0, 1, "", "How far through its period it begins"},
    {"tell", THING_VALUE(TELL), 1.6, 1.2, 5, "s",
     "From its signal until it reaches where he stood"},
    {"speed", THING_VALUE(SPEED), 30, 10, 40, "tiles/s", "How fast it goes by"},
    {"clears", THING_VALUE(CLEARS), 0, 0, 1, "",
     "Knocks away the enemies, crates and blocks in its way", PARAM_FLAG},
};

// In tiles from the hero. It comes from out of sight, and is gone once it is out of sight again.
static const double LEAST_AHEAD = 34, GONE_BEHIND = 32, HEARD_AHEAD = 9, HIGHEST_TRACK = 40;
static const Vec KNOCK = {14, 14};

static Box stretch_of(const Thing *sweeper) {
    return box_moved(roam_bounds(sweeper), sweeper->at);
}

static double start_ahead(const Thing *sweeper) {
    return greater(sweeper->values[SPEED] * sweeper->values[TELL], LEAST_AHEAD);
}

static bool is_driven(const Thing *sweeper) {
    return sweeper->input_count > 0 && !sweeper->shown;
}

// While it waits it keeps near him, so as to stay awake all along its stretch.
static void wait_near(const Thing *sweeper, const Hero *hero, Actor *actor) {
    Box stretch = stretch_of(sweeper);
    actor->at =
        vec(clamp(hero->at.x, stretch.left, stretch.right),
            clamp(hero->at.y, sweeper->at.y - HIGHEST_TRACK, sweeper->at.y + HIGHEST_TRACK));
    actor->velocity = vec(0, 0);
}

static void wake(const Thing *sweeper, const World *world, Actor *actor) {
    wait_near(sweeper, world_nearest_hero(world, sweeper->at), actor);
}

// The clock is the ticks since its last signal. A driven one's starts when its input comes on.
static void keep_time(const ThingContext *ctx) {
    const Thing *sweeper = ctx->thing;
    int period = ticks_in(sweeper->values[PERIOD]), *clock = &ctx->actor->clock;
    if (is_driven(sweeper)) {
        *clock = self_has_input(ctx) ? *clock % period + 1 : 0;
    } else {
        *clock = (ctx->world->tick + (int)(sweeper->values[PHASE] * period)) % period + 1;
    }
}

static bool is_due(const ThingContext *ctx) {
    Box stretch = stretch_of(ctx->thing);
    const Hero *hero = ctx->hero;
    return ctx->actor->clock == 1 && hero->state != STATE_DEAD && hero->at.x >= stretch.left &&
           hero->at.x <= stretch.right && !ctx->actor->hidden;
}

static void sound_beside_hero(const ThingContext *ctx, EventKind kind, const char *sound) {
    Vec at = vec(ctx->hero->at.x + HEARD_AHEAD, box_centre(actor_box(ctx->stage, ctx->actor)).y);
    events_add(ctx->events, (Event){kind, ctx->thing->row, at, .sound = sound});
}

static Effect tick(const ThingContext *ctx) {
    const Thing *sweeper = ctx->thing;
    Actor *actor = ctx->actor;
    double hero_x = ctx->hero->at.x, half = sweeper->size.x / 2;
    keep_time(ctx);
    bool sets_off = actor->pose == WAITING && is_due(ctx);
    actor->busy = sets_off || (actor->pose != WAITING && actor->at.x + half > hero_x - GONE_BEHIND);
    if (!actor->busy) {
        actor_keep_pose(actor, WAITING);
        wait_near(sweeper, ctx->hero, actor);
        return NO_EFFECT;
    }
    actor->velocity = vec(-sweeper->values[SPEED], 0);
    actor->at = vec(sets_off ? hero_x + start_ahead(sweeper) + half
                             : actor->at.x + actor->velocity.x * TICK_SECONDS,
                    sweeper->at.y + line_rise(ctx->stage, ctx->world, sweeper->row, hero_x));
    if (sets_off) {
        actor_pose(actor, COMING);
        sound_beside_hero(ctx, EVENT_WARN, "signal_bell");
    } else if (actor->pose == COMING && actor->at.x - half < hero_x + HEARD_AHEAD) {
        actor_pose(actor, PASSING);
        sound_beside_hero(ctx, EVENT_GUST, "whoosh");
    }
    return sweeper->values[CLEARS] ? (Effect){EFFECT_RAM, STRIKE_RAM, .velocity = KNOCK,
                                              .box = actor_box(ctx->stage, actor)}
                                   : NO_EFFECT;
}

static bool danger(const Actor *actor, Box *box) {
    (void)box;
    return actor->pose != WAITING;
}

static void look(const Stage *stage, const World *world, Look *look) {
    (void)world;
    look->is_plan = look->pose == WAITING;
    look->sweeps = look->pose != WAITING;
    look->box = look->is_plan ? thing_box(&stage->things[look->thing]) : look->box;
    look->pose = WAITING;
}

static ThingHints hints(const Thing *sweeper) {
    ThingHints hints = roam_hints(sweeper, HIGHEST_TRACK);
    hints.roams = false;
    return hints;
}

static const char *advice(const Thing *sweeper) {
    double pass = (start_ahead(sweeper) + sweeper->size.x + GONE_BEHIND) / sweeper->values[SPEED];
    if (is_driven(sweeper) && thing_sets(sweeper, "phase")) {
        return "obeys a signal, so its phase does nothing; remove it";
    }
    if (pass > sweeper->values[PERIOD]) {
        return "is still going by when its next turn comes, and so misses it; lengthen its period";
    }
    return sweeper->route.count > 0 && thing_sets(sweeper, "range")
               ? "has a path, so its range does nothing; remove one of them"
               : NULL;
}

// The trains move, so what it overlaps where it is drawn means nothing.
static const char *site_advice(const Stage *stage, const Thing *sweeper) {
    (void)stage;
    (void)sweeper;
    return NULL;
}

static const Behaviour BEHAVIOUR = {
    .wake = wake,
    .tick = tick,
    .danger = danger,
    .touch = touch_hazard,
    .look = look,
};

const ThingKind THING_SWEEPER = {
    .name = "sweeper",
    .help = "A deadly gantry, hook or tunnel that sweeps down its row after a signal",
    .size = {1, 2},
    .resizable = true,
    .properties = PARAM_LIST(PROPERTIES),
    .poses = ONLY_IDLE,
    .layer = LAYER_OBSTACLE,
    .traits = TRAIT_LINESIDE | TRAIT_MATTERS,
    .hints = hints,
    .advice = advice,
    .site_advice = site_advice,
    .obeys = SIGNAL_ON_OFF,
    .behaviour = &BEHAVIOUR,
};
