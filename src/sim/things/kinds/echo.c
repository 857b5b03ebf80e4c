// An area in which his own run of a moment ago follows him, one row further back. The area notes
// where he goes. Its spawn is the figure that goes there after him, and its pieces are the dots
// that mark the figure's way.
#include "rowhopper/sim/history.h"
#include "rowhopper/sim/look.h"
#include "sim/things/kind.h"

enum { TIME, BOUNCE };
enum { IDLE, RUN, JUMP, FALL, SLIDE, DASH, WALL_RUN, CLIMB, ATTACK, DUCK };
enum { FAR_DOT, NEAR_DOT };
// The first piece would have the figure's id, so it is left out.
enum { FIRST_DOT = 2, NEAR_DOT_TICKS = 64 };

static const double DUCK_SECONDS = 0.2;
// Meeting himself is hard enough, so the figure catches him well outside its box.
static const Vec CATCH_MARGIN = {0.75, 0.25};
static const double LOWEST_CATCH = 0.5; // above its feet

static const Param PROPERTIES[] = {
    {"time", THING_VALUE(TIME), 1.5, 1, HISTORY_SECONDS, "s", "How long after him it comes"},
    {"bounce", THING_VALUE(BOUNCE), 7, 3, 20, "tiles", "How high it throws him above its own feet"},
};

static int delay_ticks(const Thing *area) {
    return ticks_in(area->values[TIME]);
}

// The echo of what he did at that tick. False if he was outside the area, or too far back.
static bool echo_of(const Thing *area, const World *world, int tick, Pose *pose) {
    if (!history_recall(&world->things.history, tick, world->heroes[0].at, pose)) {
        return false;
    }
    bool has_row = pose->depth - 1 > area->row - 0.5;
    pose->depth = greater(pose->depth - 1, area->row);
    return has_row && box_overlaps(thing_box(area), box_standing(pose->at, vec(1, 1)));
}

// ---- The figure ----

static void figure_spawned(const ThingContext *parent, Actor *actor) {
    (void)parent;
    actor->hidden = true;
}

static int pose_for(State state) {
    static const int POSES[STATE_COUNT] = {
        [STATE_RUN] = RUN,     [STATE_JUMP] = JUMP,     [STATE_FALL] = FALL,
        [STATE_SLIDE] = SLIDE, [STATE_DASH] = DASH,     [STATE_WALL_RUN] = WALL_RUN,
        [STATE_CLIMB] = CLIMB, [STATE_ATTACK] = ATTACK,
    };
    return POSES[state];
}

static void figure_place(const ThingContext *ctx) {
    Actor *actor = ctx->actor;
    bool was_hidden = actor->hidden;
    Pose pose;
    actor->hidden =
        !echo_of(ctx->thing, ctx->world, ctx->world->tick - delay_ticks(ctx->thing), &pose);
    if (actor->hidden) {
        return;
    }
    actor->at = pose.at;
    actor->depth = pose.depth;
    actor->facing = (int8_t)pose.facing;
    actor_keep_pose(actor, actor->stun_ticks > 0 ? DUCK : pose_for(pose.state));
    if (was_hidden) {
        self_call(ctx, EVENT_KEY, "echo");
    }
}

// It lasts until it has run all that he ran in the area.
static Effect figure_tick(const ThingContext *ctx) {
    Actor *actor = ctx->actor;
    actor->clock = hero_meets(ctx, thing_box(ctx->thing)) ? 0 : actor->clock + 1;
    actor->busy =
        actor->clock <= delay_ticks(ctx->thing) && thing_is_shown(&ctx->world->things, ctx->thing);
    return actor->hidden ? NO_EFFECT : (Effect){EFFECT_BRUSH, .box = actor_box(ctx->stage, actor)};
}

static bool figure_reach(const Actor *actor, Box *box) {
    *box = box_grown(*box, CATCH_MARGIN.x, CATCH_MARGIN.y);
    return !actor->hidden;
}

static Effect figure_touch(const ThingContext *ctx, Box box) {
    const Hero *hero = ctx->hero;
    bool comes_down = !hero->grounded && hero_velocity(hero).y <= 0 &&
                      hero->at.y >= ctx->actor->at.y + LOWEST_CATCH;
    return comes_down && hero_meets(ctx, box) ? bounce_off(ctx, actor_box(ctx->stage, ctx->actor),
                                                           ctx->thing->values[BOUNCE], DUCK_SECONDS)
                                              : NO_EFFECT;
}

// A search tells runs apart by where the figure is, and not by the history that is still to come.
static const ThingKind FIGURE = {
    .name = "echo_figure",
    .size = {0.75, 1.75},
    .poses = (const char *const[]){"idle", "run", "jump", "fall", "slide", "dash", "wall_run",
                                   "climb", "attack", "duck", NULL},
    .layer = LAYER_POWER_UP,
    .traits = TRAIT_MATTERS,
    .behaviour = &(const Behaviour){.spawned = figure_spawned,
                                    .place = figure_place,
                                    .tick = figure_tick,
                                    .danger = figure_reach,
                                    .touch = figure_touch},
};

// ---- The dots ----

static int dot_count(const Thing *area) {
    return delay_ticks(area) / MOMENT_TICKS + 2;
}

// Each dot keeps to one moment, so it lies still from when he drops it until the figure's head
// takes it up.
static void dot_look(const Stage *stage, const World *world, Look *look) {
    const Thing *area = &stage->things[look->thing];
    int count = dot_count(area), newest = world->tick / MOMENT_TICKS;
    int tick = (newest - (newest + look->id / MAX_THINGS) % count) * MOMENT_TICKS;
    int wait = tick + delay_ticks(area) - world->tick;
    Pose pose;
    look->visible &= wait > 0 && echo_of(area, world, tick, &pose);
    if (look->visible) {
        look->box = box_standing(vec(pose.at.x, pose.at.y + FIGURE.size.y), look->kind->size);
        look->depth = pose.depth;
        look->pose = wait < NEAR_DOT_TICKS ? NEAR_DOT : FAR_DOT;
    }
}

static const ThingKind DOT = {
    .name = "echo_dot",
    .size = {0.25, 0.25},
    .poses = (const char *const[]){"idle", "near", NULL},
    .layer = LAYER_COLLECTIBLE,
    .traits = TRAIT_AREA,
    .behaviour = &(const Behaviour){.look = dot_look},
};

// ---- The area ----

static Effect touch(const ThingContext *ctx, Box box) {
    return (Effect){hero_meets(ctx, box) ? EFFECT_REMEMBER : EFFECT_NONE};
}

static bool piece(const Thing *thing, const Actor *whole, int number, Actor *piece) {
    piece->spawn = 1;
    piece->hidden = whole->hidden || number < FIRST_DOT;
    return number < FIRST_DOT + dot_count(thing);
}

static ThingHints hints(const Thing *thing) {
    (void)thing;
    return (ThingHints){.presses = true};
}

static const char *advice(const Thing *thing) {
    return thing->row == ROW_FRONT
               ? "is in the front row, where no echo can run; put it in the back row"
               : NULL;
}

static const Behaviour BEHAVIOUR = {.sensor = sensor_in_all_rows, .touch = touch, .piece = piece};

const ThingKind THING_ECHO = {
    .name = "echo",
    .help = "An area where his own run follows him, a row further back; its head bounces him",
    .size = {1, 1},
    .resizable = true,
    .properties = PARAM_LIST(PROPERTIES),
    .poses = ONLY_IDLE,
    .layer = LAYER_COLLECTIBLE,
    .traits = TRAIT_UNSEEN | TRAIT_AREA,
    .hints = hints,
    .advice = advice,
    .spawns = (const ThingKind *const[]){&FIGURE, &DOT, NULL},
    .behaviour = &BEHAVIOUR,
};
