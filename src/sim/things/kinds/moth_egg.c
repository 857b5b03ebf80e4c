// A moth Yesterday. It keeps to one stretch of floor and stops nobody, so it cannot be lost, and he
// can always get behind it.
#include "moth.h"
#include "rowhopper/sim/look.h"

enum { LYING, ROLLING };

// He rolls it from this far off, and it slows by this many tiles a second, each second.
static const double ARM = 1.1, KERB = 1.1, BRAKING = 50;
static const double TILES_PER_TURN = 4;

// The actor's clock counts the ticks that it has lain away from home, if it is to roll back.
typedef struct {
    enum { SLOWING, KNOCKED, HOMING } motion;
} EggRoll;

static bool is_in_his_row(const ThingContext *ctx) {
    return ctx->hero->row == ctx->thing->row && ctx->hero->hop_to == ctx->hero->row;
}

static bool is_knocked(const ThingContext *ctx) {
    Box box = actor_box(ctx->stage, ctx->actor);
    return is_in_his_row(ctx) &&
           (hero_swipes(ctx, box) || (ctx->hero->state == STATE_DASH && hero_meets(ctx, box)));
}

static bool is_walked_into(const ThingContext *ctx) {
    Vec off = vec_sub(ctx->actor->at, ctx->hero->at);
    return is_in_his_row(ctx) && ctx->hero->grounded && fabs(off.y) < KERB && fabs(off.x) < ARM &&
           ctx->hero->velocity.x * off.x > 0;
}

static double room_to_roll(const ThingContext *ctx, int way) {
    Box track = ctx->thing->script_reach;
    return fabs(ctx->thing->at.x + (way < 0 ? track.left : track.right) - ctx->actor->at.x);
}

// Returns its new speed along x.
static double be_moved(const ThingContext *ctx, EggRoll *roll) {
    const Hero *hero = ctx->hero;
    double speed = ctx->actor->velocity.x, most = ctx->thing->values[MOTH_SPEED];
    if (is_knocked(ctx) && room_to_roll(ctx, hero->facing) > 0) {
        if (roll->motion != KNOCKED || speed * hero->facing <= 0) {
            self_announce(ctx, EVENT_DEFLECT);
        }
        roll->motion = KNOCKED;
        return hero->facing * most;
    }
    if (roll->motion != SLOWING) {
        return speed;
    }
    return is_walked_into(ctx) ? hero->velocity.x : approach(speed, 0, BRAKING * TICK_SECONDS);
}

static bool has_lain_long_enough(const ThingContext *ctx) {
    Actor *actor = ctx->actor;
    int pause = ticks_in(ctx->thing->values[MOTH_PAUSE]);
    bool waits = pause > 0 && actor->velocity.x == 0 && actor->at.x != ctx->thing->at.x;
    actor->clock = waits ? actor->clock + 1 : 0;
    return waits && actor->clock >= pause;
}

static Effect tick(const ThingContext *ctx) {
    Actor *actor = ctx->actor;
    EggRoll *roll = OWN_STATE(EggRoll, actor);
    double speed = be_moved(ctx, roll), x = actor->at.x;
    if (roll->motion == HOMING) {
        age_move(ctx, ctx->thing->at.x, ctx->thing->values[MOTH_SPEED]);
    } else {
        age_move(ctx, x + speed * TICK_SECONDS, fabs(speed));
    }
    if (actor->at.x == x && roll->motion != SLOWING) {
        roll->motion = SLOWING;
        self_announce(ctx, EVENT_CLUNK);
    } else if (floor(2 * x / TILES_PER_TURN) != floor(2 * actor->at.x / TILES_PER_TURN) &&
               actor->pose_ticks > TICKS_PER_SECOND / 10) {
        self_announce(ctx, EVENT_ROLL);
    }
    roll->motion = has_lain_long_enough(ctx) ? HOMING : roll->motion;
    actor_keep_pose(actor, actor->at.x == x ? LYING : ROLLING);
    age_remember(ctx, actor->at.x != ctx->thing->at.x);
    return NO_EFFECT;
}

// Its "roll" art is one turn in a second, and shows the frame for how far it has gone.
static void look(const Stage *stage, const World *world, Look *look) {
    (void)stage;
    (void)world;
    if (look->pose == ROLLING) {
        look->pose_ticks = (int)(box_centre(look->box).x / TILES_PER_TURN * TICKS_PER_SECOND);
    }
}

static uint16_t hash(const Actor *actor) {
    return (uint16_t)OWN_STATE(const EggRoll, actor)->motion;
}

static ThingHints hints(const Thing *thing) {
    return (ThingHints){.reach = roam_hints(thing, 0).reach, .presses = true, .is_round = true};
}

const ThingKind MOTH_EGG = {
    .name = "moth_egg",
    .size = {1.5, 1.5},
    .properties = PARAM_LIST(MOTH_PROPERTIES),
    .poses = (const char *const[]){"idle", "roll", NULL},
    .layer = LAYER_COLLECTIBLE,
    .traits = TRAIT_MATTERS,
    .hints = hints,
    .behaviour = &(const Behaviour){.ages = MOTH_AGES, .tick = tick, .look = look, .hash = hash},
};
