// A clockwork figure at three ages, each trailing after the one before. A stomp on its key stops it
// and its later selves at that spot. The last is only an outline until then, and then rusts solid.
#include "rowhopper/sim/look.h"
#include "sim/things/common/ages.h"
#include "sim/things/common/roaming.h"

enum { FACING = ROAM_VALUES, SPEED, TIME, BOUNCE };
enum { WALKING, STOPPED, WINDING };
enum { WINDING_TICKS = 72 };

static const Param PROPERTIES[] = {
    ROAM_PROPERTIES(5),
    FACING_PROPERTY(FACING, "The way that it sets off"),
    {"speed", THING_VALUE(SPEED), 6, 1, 12, "tiles/s", "How fast it patrols"},
    {"time", THING_VALUE(TIME), 2.5, 1, 120, "s",
     "How long it stays stopped, not counting while he is in a later row"},
    {"bounce", THING_VALUE(BOUNCE), 5, 3, 20, "tiles", "How high its key throws him"},
};

static const double HURRY = 14, BOUNCE_SECONDS = 0.1;

// Its shears reach this far past its box, Yesterday and Today.
static const double SHEARS[ROW_COUNT] = {0.3, 0.7};

// That the age before it has stopped.
typedef struct {
    float offset; // from home
    uint8_t ticks;
} Tidings;

static void listen(const ThingContext *ctx, const Actor *earlier) {
    Tidings *tidings = OWN_STATE(Tidings, ctx->actor);
    if (earlier->pose == WALKING) {
        *tidings = (Tidings){0};
    } else if (tidings->ticks < GLIMMER_ROW_TICKS) {
        *tidings = (Tidings){(float)(earlier->at.x - ctx->thing->at.x), tidings->ticks + 1};
        glimmer_chime(ctx, age_glimmer(ctx->thing, ctx->actor, tidings->offset), tidings->ticks);
    }
}

static bool piece(const Thing *age, const Actor *whole, int number, Actor *piece) {
    const Tidings *tidings = OWN_STATE(const Tidings, whole);
    return tidings->ticks % GLIMMER_ROW_TICKS > 0 &&
           glimmer_piece(age_glimmer(age, whole, tidings->offset), tidings->ticks, number, piece);
}

// The clock of one that he has stopped is the ticks until it walks again. Any other's is 0.
static void run_down(const ThingContext *ctx) {
    Actor *actor = ctx->actor;
    actor->velocity = vec(0, 0);
    actor->clock -= ctx->hero->row <= ctx->thing->row || actor->clock <= WINDING_TICKS;
    if (actor->clock == WINDING_TICKS) {
        self_call(ctx, EVENT_TELL, "wind_up");
    }
    actor_keep_pose(actor, actor->clock > WINDING_TICKS ? STOPPED : WINDING);
}

static void patrol(const ThingContext *ctx) {
    Actor *actor = ctx->actor;
    Box track = ctx->thing->script_reach;
    if (age_move(ctx, actor->at.x + actor->facing, ctx->thing->values[SPEED]) &&
        track.right - track.left >= 1) {
        actor->facing = (int8_t)-actor->facing;
    }
    actor_keep_pose(actor, WALKING);
}

static void trail(const ThingContext *ctx, const Actor *earlier) {
    Actor *actor = ctx->actor;
    listen(ctx, earlier);
    bool is_stopping = earlier->pose != WALKING;
    bool is_there = age_move(ctx, earlier->at.x, trailing_speed(ctx, is_stopping, HURRY));
    actor->facing = (int8_t)(actor->velocity.x != 0 ? sign_of(actor->velocity.x) : actor->facing);
    if (is_stopping && is_there && actor->pose == WALKING) {
        self_call(ctx, EVENT_CLUNK, ctx->thing->row == ROW_FRONT ? "rust" : NULL);
    }
    actor_keep_pose(actor, is_stopping && is_there ? earlier->pose : WALKING);
}

// A later stop in an earlier time overrules its own.
static bool is_overruled(const ThingContext *ctx, const Actor *earlier) {
    return earlier->pose == STOPPED && earlier->at.x != ctx->actor->at.x;
}

static Effect tick(const ThingContext *ctx) {
    Actor *actor = ctx->actor;
    Actor earlier = is_later_age(ctx->thing) ? earlier_age(ctx) : (Actor){0};
    if (actor->stun_ticks > 0 && actor->clock == 0) {
        actor->clock = ticks_in(ctx->thing->values[TIME]);
    }
    actor->clock = is_overruled(ctx, &earlier) ? 0 : actor->clock;
    if (actor->clock > 0) {
        run_down(ctx);
    } else if (is_later_age(ctx->thing)) {
        trail(ctx, &earlier);
    } else {
        patrol(ctx);
    }
    age_remember(ctx, actor->pose != WALKING);
    return NO_EFFECT;
}

static void wake(const Thing *thing, const World *world, Actor *actor) {
    (void)world;
    actor->facing = facing_of(thing->values[FACING]);
}

static bool danger(const Actor *actor, Box *box) {
    double shears = actor->facing * SHEARS[actor_row(actor)];
    *box = box_union(*box, box_moved(*box, vec(shears, 0)));
    return actor->pose == WALKING;
}

static Effect touch(const ThingContext *ctx, Box box) {
    return touch_springy(ctx, box, ctx->thing->values[BOUNCE], BOUNCE_SECONDS);
}

static void look(const Stage *stage, const World *world, Look *look) {
    look->time_left = 1.0 * actor_now(stage, world, look->thing).clock /
                      ticks_in(stage->things[look->thing].values[TIME]);
}

static ThingHints hints(const Thing *thing) {
    ThingHints hints = roam_hints(thing, 0);
    hints.launch_height = thing->row == ROW_FRONT ? 0 : thing->values[BOUNCE];
    hints.presses = true;
    return hints;
}

// ---- Rusted ----

// An outline is hidden from all but the picture, so it has no body and presses no plate.
static Effect tick_rusted(const ThingContext *ctx) {
    Actor *actor = ctx->actor;
    if (is_later_age(ctx->thing)) {
        Actor earlier = earlier_age(ctx);
        trail(ctx, &earlier);
    } else {
        actor_keep_pose(actor, STOPPED);
    }
    actor->hidden = actor->pose == WALKING;
    age_remember(ctx, !actor->hidden && is_later_age(ctx->thing));
    return NO_EFFECT;
}

static bool body_rusted(const ThingContext *ctx, Body *body) {
    body->shift = vec(0, 0);
    return ctx->actor->pose != WALKING && (ctx->actor->solid || self_has_room(ctx));
}

static void look_rusted(const Stage *stage, const World *world, Look *look) {
    look->visible = thing_is_shown(&world->things, &stage->things[look->thing]);
    look->solid &= look->pose != WALKING;
}

extern const ThingKind THING_TIN_GARDENER;
static const ThingKind OLD_GARDENER, RUSTED_GARDENER;
static const ThingKind *const AGES[ROW_COUNT] = {&THING_TIN_GARDENER, &OLD_GARDENER,
                                                 &RUSTED_GARDENER};
static const char *const POSES[] = {"idle", "stopped", "wind", NULL};

static const Behaviour BEHAVIOUR = {.ages = AGES,
                                    .wake = wake,
                                    .tick = tick,
                                    .danger = danger,
                                    .touch = touch,
                                    .piece = piece,
                                    .look = look};

#define OF_EVERY_AGE                                                                               \
    .properties = PARAM_LIST(PROPERTIES), .poses = POSES, .hints = hints, .spawns = AGE_SPAWNS

static const ThingKind OLD_GARDENER = {
    .name = "old_gardener",
    .size = {1.25, 2},
    OF_EVERY_AGE,
    .layer = LAYER_OBSTACLE,
    .traits = TRAIT_MATTERS,
    .behaviour = &BEHAVIOUR,
};

static const ThingKind RUSTED_GARDENER = {
    .name = "rusted_gardener",
    .size = {1, 2},
    OF_EVERY_AGE,
    .layer = LAYER_GROUND,
    .traits = TRAIT_FOOTING | TRAIT_MATTERS,
    .behaviour = &(const Behaviour){.ages = AGES,
                                    .body = body_rusted,
                                    .tick = tick_rusted,
                                    .piece = piece,
                                    .look = look_rusted},
};

const ThingKind THING_TIN_GARDENER = {
    .name = "tin_gardener",
    .help = "A clockwork enemy; a stomp stops it and its later ages, and the last rusts solid",
    .size = {1.25, 2},
    OF_EVERY_AGE,
    .layer = LAYER_OBSTACLE,
    .traits = TRAIT_MATTERS,
    .advice = roam_advice,
    .behaviour = &BEHAVIOUR,
};
