// A lamp whose shadows are solid. It stands, rides, follows a path, or is carried.
#include "rowhopper/sim/look.h"
#include "sim/things/common/mounted.h"
#include "sim/things/route.h"
#include "sim/things/shadow.h"

enum { SCALE = ROUTE_VALUES, REACH, WHEN_ON, GROWN, PERIOD, SHARE, RANGE, SLICK };
enum { SHINE, GO_OUT, GROW, MOVE };
enum { DARK, LIT, GUTTERING };

static const Param PROPERTIES[] = {
    {"scale", THING_VALUE(SCALE), 2, 1, 6, "", "How many times larger its shadows are"},
    {"reach", THING_VALUE(REACH), 10, 2, 24, "tiles", "How far off a thing can be, to throw one"},
    {"slick", THING_VALUE(SLICK), 0, 0, 1, "", "Its shadows give no grip", PARAM_FLAG},
    {"range", THING_VALUE(RANGE), 0, 0, 60, "tiles",
     "How far to each side he can carry it; at 0 he cannot"},
    {"when_on", THING_VALUE(WHEN_ON), SHINE, 0, 3, "", "What it does while its input is on",
     PARAM_CHOICE, (const char *const[]){"shine", "go_out", "grow", "move", NULL}},
    {"grown", THING_VALUE(GROWN), 3, 0.5, 6, "", "The scale that it grows to"},
    {"period", THING_VALUE(PERIOD), 0, 0, 60, "s",
     "With no link, its input comes on this often; at 0 it stays on"},
    {"share", THING_VALUE(SHARE), 0.5, 0.05, 0.95, "", "How much of each period it is on for"},
    ROUTE_PROPERTIES(4),
};

// He holds it this far above his feet. Let go, it floats back to the height at which it hung.
static const double HELD_AT = 2, GRASP = 0.6, LOST_AT = 3.5, PULL_SPEED = 30, SINK_SPEED = 1.5;
static const double GROWTH = 0.8; // of its scale, in a second

typedef struct {
    float scale;
    uint8_t dark_ticks; // since it last shone
    bool is_held;
} Flame;

static bool is_linked(const Thing *lamp) {
    return lamp->input_count > 0 && !lamp->shown;
}

static bool is_driven(const Thing *lamp) {
    return is_linked(lamp) && lamp->values[WHEN_ON] == MOVE && route_is_travelled(lamp);
}

static bool has_input(const Thing *lamp, const World *world) {
    if (is_linked(lamp)) {
        return thing_inputs_on(&world->things, lamp) > 0;
    }
    int period = ticks_in(lamp->values[PERIOD]);
    return period == 0 || (world->tick + (int)(lamp->values[ROUTE_PHASE] * period)) % period <
                              lamp->values[SHARE] * period;
}

static bool should_shine(const Thing *lamp, const World *world) {
    int when_on = (int)lamp->values[WHEN_ON];
    return when_on > GO_OUT || has_input(lamp, world) == (when_on == SHINE);
}

static double scale_wanted(const Thing *lamp, const World *world) {
    return lamp->values[lamp->values[WHEN_ON] == GROW && has_input(lamp, world) ? GROWN : SCALE];
}

static void wake(const Thing *lamp, const World *world, Actor *actor) {
    mounted_wake(lamp, world, actor, is_driven(lamp));
    actor->pose = should_shine(lamp, world) ? LIT : DARK;
    *OWN_STATE(Flame, actor) =
        (Flame){(float)scale_wanted(lamp, world), actor->pose == LIT ? 0 : GUTTER_TICKS};
}

// A hop leaves it where it is.
static void be_carried(const ThingContext *ctx) {
    const Thing *lamp = ctx->thing;
    const Hero *hero = ctx->hero;
    Actor *actor = ctx->actor;
    Flame *flame = OWN_STATE(Flame, actor);
    Vec hand = vec(hero->at.x, hero->at.y + HELD_AT);
    bool was_held = flame->is_held;
    bool can_hold = hero->row == lamp->row && hero->hop_to == lamp->row &&
                    hero->state != STATE_DEAD && !actor->hidden;
    // He takes hold from much nearer than he lets go, or he would do both at the end of its range.
    double apart = vec_length(vec_sub(hand, actor->at));
    flame->is_held =
        can_hold &&
        (was_held ? apart < LOST_AT
                  : apart < LOST_AT - 1 &&
                        hero_meets(ctx, box_grown(actor_box(ctx->stage, actor), 0, GRASP)));
    if (flame->is_held && !was_held) {
        self_call(ctx, EVENT_KEY, "lamp_lift");
    }
    double range = lamp->values[RANGE],
           step = (flame->is_held ? PULL_SPEED : SINK_SPEED) * TICK_SECONDS;
    Vec goal = flame->is_held ? vec(clamp(hand.x, lamp->at.x - range, lamp->at.x + range),
                                    clamp(hand.y, lamp->at.y - range, lamp->at.y + range))
                              : vec(actor->at.x, lamp->at.y);
    self_move_to(ctx,
                 vec(approach(actor->at.x, goal.x, step), approach(actor->at.y, goal.y, step)));
}

static bool can_be_carried(const Thing *lamp) {
    return lamp->values[RANGE] > 0 && lamp->route.count == 0 && lamp->carrier == NO_THING;
}

static void place(const ThingContext *ctx) {
    if (can_be_carried(ctx->thing)) {
        be_carried(ctx);
        stay_where_left(ctx);
    } else {
        mounted_place(ctx, is_driven(ctx->thing));
    }
}

static Effect tick(const ThingContext *ctx) {
    Actor *actor = ctx->actor;
    Flame *flame = OWN_STATE(Flame, actor);
    flame->scale =
        (float)approach(flame->scale, scale_wanted(ctx->thing, ctx->world), GROWTH * TICK_SECONDS);
    flame->dark_ticks = should_shine(ctx->thing, ctx->world)
                            ? 0
                            : flame->dark_ticks + (flame->dark_ticks < GUTTER_TICKS);
    int pose = flame->dark_ticks == 0 ? LIT : flame->dark_ticks < GUTTER_TICKS ? GUTTERING : DARK;
    if (pose != actor->pose && pose != DARK && actor->pose_ticks > GUTTER_TICKS / 4) {
        self_call(ctx, EVENT_TOGGLE, pose == LIT ? "lamp_on" : "gutter");
    }
    actor_keep_pose(actor, pose);
    return NO_EFFECT;
}

static Effect obey(const ThingContext *ctx, Message message) {
    return is_driven(ctx->thing) ? route_obey(ctx, message) : NO_EFFECT;
}

static Light light(const Thing *lamp, const Actor *actor) {
    return (Light){box_centre(box_standing(actor->at, lamp->size)),
                   OWN_STATE(const Flame, actor)->scale, lamp->values[REACH],
                   actor->pose == LIT && !actor->hidden};
}

static void look(const Stage *stage, const World *world, Look *look) {
    Actor actor = actor_now(stage, world, look->thing);
    Light own = light(&stage->things[look->thing], &actor);
    look->light = actor.pose == DARK ? 0 : lesser(own.reach, MAX_THING_LIGHT);
    look->pool = actor.pose == DARK ? 0 : own.reach * own.scale;
    look->fade = 1.0 * OWN_STATE(Flame, &actor)->dark_ticks / GUTTER_TICKS;
}

static uint16_t hash(const Actor *actor) {
    const Flame *flame = OWN_STATE(const Flame, actor);
    return (uint16_t)(lrintf(flame->scale * 4) << 1 | flame->is_held);
}

static ThingHints hints(const Thing *lamp) {
    double range = lamp->route.count > 0 ? 0 : lamp->values[RANGE], scale = lamp->values[SCALE];
    double other = lamp->values[WHEN_ON] == GROW ? lamp->values[GROWN] : scale;
    return (ThingHints){.reach = {-range, 0, range, lesser(range, 4)},
                        .cycle_seconds = lamp->values[PERIOD],
                        .shadows = {lamp->values[REACH], scale, other, lamp->values[SLICK]}};
}

static const char *advice(const Thing *lamp) {
    if (lamp->values[RANGE] > 0 && lamp->route.count > 0) {
        return "has a path, so he cannot carry it; remove its range";
    }
    if (is_linked(lamp) ? thing_sets(lamp, "period share")
                        : lamp->values[PERIOD] == 0 && thing_sets(lamp, "share when_on")) {
        return is_linked(lamp) ? "obeys a signal, so its period and share do nothing; remove them"
                               : "has no input that changes; link a thing to it, or set its period";
    }
    if (lamp->values[WHEN_ON] != GROW && thing_sets(lamp, "grown")) {
        return "never grows; set its \"when_on\" to grow";
    }
    return lamp->values[WHEN_ON] == MOVE && !is_driven(lamp)
               ? "is to move on a signal; give it a path, and link a thing to it"
               : NULL;
}

static const Behaviour BEHAVIOUR = {
    .wake = wake,
    .place = place,
    .tick = tick,
    .obey = obey,
    .light = light,
    .look = look,
    .hash = hash,
};

const ThingKind THING_LIMELIGHT = {
    .name = "limelight",
    .help = "A lamp by which things in the front row throw solid shadows in the back row",
    .size = {1, 1},
    .properties = PARAM_LIST(PROPERTIES),
    .poses = (const char *const[]){"idle", "lit", "gutter", NULL},
    .layer = LAYER_COLLECTIBLE,
    .traits = TRAIT_MATTERS | TRAIT_RIDES,
    .hints = hints,
    .advice = advice,
    .obeys = SIGNAL_ON_OFF,
    .behaviour = &BEHAVIOUR,
};
