#include "sim/things/common/projectile.h"
#include "sim/things/common/walking.h"

enum { PERIOD, PHASE, TELL, DISTANCE, AIMS };
enum { WAITING, TELLING, SPITTING };
enum { SPIT_TICKS = 30, SERIALS = 255 };

static const Param PROPERTIES[] = {
    {"period", THING_VALUE(PERIOD), 2, 0.5, 20, "s", "The time from one shot to the next"},
    {"phase", THING_VALUE(PHASE), 0, 0, 1, "", "How far through its period it begins"},
    {"tell", THING_VALUE(TELL), 0.5, 0.1, 5, "s", "How long it swells before it spits"},
    {"distance", THING_VALUE(DISTANCE), 16, 1, 30, "tiles", "How near he must be for it to spit"},
    {"aims", THING_VALUE(AIMS), 0, 0, 1, "", "Spits at where he is, not straight across the rows",
     PARAM_FLAG},
};

static const double SIGHT_HEIGHT = 10, MOUTH_HEIGHT = 0.45, AIMED_SPEED = 10;

static int ticks_of_beat(const ThingContext *ctx) {
    const double *values = ctx->thing->values;
    return ctx->world->tick + ticks_in(values[PERIOD] * values[PHASE]);
}

// ---- Its shot ----

enum { SHOT_ROWS_PER_SECOND = 3 };

typedef struct {
    int16_t towards; // the way that it crosses the rows: -1, 0 or 1
} Flight;

// A shot goes towards the hero's row. If he is in the spitter's own, an aimed shot stays there, and
// any other goes where there is a row to cross.
static int16_t way_across(const ThingContext *ctx) {
    Row row = actor_row(ctx->actor);
    if (ctx->hero->row != row || ctx->thing->values[AIMS]) {
        return (int16_t)sign_of((int)ctx->hero->row - (int)row);
    }
    return row == ROW_FRONT ? -1 : 1;
}

static void shot_spawned(const ThingContext *spitter, Actor *shot) {
    const Actor *from = spitter->actor;
    shot->serial = 1 + ticks_of_beat(spitter) / ticks_in(spitter->thing->values[PERIOD]) % SERIALS;
    shot->at.y += MOUTH_HEIGHT;
    OWN_STATE(Flight, shot)->towards = way_across(spitter);
    if (spitter->thing->values[AIMS]) {
        double seconds = fabs(spitter->hero->row - from->depth) / SHOT_ROWS_PER_SECOND;
        double speed =
            seconds > 0 ? (spitter->hero->at.x - from->at.x) / seconds : from->facing * AIMED_SPEED;
        shot->velocity.x = clamp(speed, -AIMED_SPEED, AIMED_SPEED);
    }
}

static Effect shot_tick(const ThingContext *ctx) {
    int towards = OWN_STATE(Flight, ctx->actor)->towards;
    ctx->actor->depth += towards * SHOT_ROWS_PER_SECOND * TICK_SECONDS;
    return projectile_tick(ctx);
}

static const ThingKind SHOT = {
    .name = "shot",
    .size = {0.5, 0.5},
    PROJECTILE_KIND(shot_spawned, shot_tick),
};

// ---- The spitter ----

static Effect tick(const ThingContext *ctx) {
    Actor *actor = ctx->actor;
    const double *values = ctx->thing->values;
    walk_stand(ctx);
    actor->facing = ctx->hero->at.x < actor->at.x ? -1 : 1;
    if (actor->pose == TELLING) {
        if (actor->pose_ticks >= ticks_in(values[TELL])) {
            actor_pose(actor, SPITTING);
            return (Effect){EFFECT_SPAWN};
        }
    } else if (ticks_of_beat(ctx) % ticks_in(values[PERIOD]) == 0 && !actor->hidden &&
               hero_is_within(ctx, values[DISTANCE], SIGHT_HEIGHT)) {
        actor_pose(actor, TELLING);
        self_announce(ctx, EVENT_TELL);
    } else if (actor->pose == SPITTING && actor->pose_ticks >= SPIT_TICKS) {
        actor_pose(actor, WAITING);
    }
    return NO_EFFECT;
}

static const Behaviour BEHAVIOUR = {
    .tick = tick,
    .danger = danger_always,
    .touch = touch_enemy,
};

const ThingKind THING_SPITTER = {
    .name = "spitter",
    .help = "An enemy that shoots across the rows on a beat, after a tell",
    .size = {1, 1.25},
    .properties = PARAM_LIST(PROPERTIES),
    .hashed_by_place = "period phase tell distance aims",
    .poses = (const char *const[]){"idle", "tell", "spit", NULL},
    .layer = LAYER_OBSTACLE,
    .traits = TRAIT_VANISHES | TRAIT_RENEWS | TRAIT_MATTERS | TRAIT_RIDES,
    .health = 1,
    .weak_to = STRIKE_STOMP | STRIKE_SWIPE,
    .spawns = (const ThingKind *const[]){&SHOT, NULL},
    .behaviour = &BEHAVIOUR,
};
