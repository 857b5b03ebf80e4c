#include "sim/things/effects.h"
#include "sim/things/footing.h"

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

// Towards his row. In its own, it spits at him if it aims, and else where there is a row to cross.
static int8_t way_across(const ThingContext *ctx) {
    Row row = actor_row(ctx->actor);
    if (ctx->hero->row != row || ctx->thing->values[AIMS]) {
        return (int8_t)sign_of((int)ctx->hero->row - (int)row);
    }
    return row == ROW_FRONT ? -1 : 1;
}

Actor shot_from(const ThingContext *spitter) {
    const Actor *from = spitter->actor;
    int beat = ticks_of_beat(spitter) / ticks_in(spitter->thing->values[PERIOD]);
    Actor shot = {
        .at = vec(from->at.x, from->at.y + MOUTH_HEIGHT),
        .depth = from->depth,
        .thing = from->thing,
        .support = ID_NOTHING,
        .serial = (uint8_t)(1 + beat % SERIALS),
        .facing = from->facing,
        .towards = way_across(spitter),
        .busy = true,
    };
    if (spitter->thing->values[AIMS]) {
        double seconds = fabs(spitter->hero->row - from->depth) / SHOT_ROWS_PER_SECOND;
        double speed =
            seconds > 0 ? (spitter->hero->at.x - from->at.x) / seconds : from->facing * AIMED_SPEED;
        shot.velocity.x = clamp(speed, -AIMED_SPEED, AIMED_SPEED);
    }
    return shot;
}

static Effect tick(const ThingContext *ctx) {
    Actor *actor = ctx->actor;
    const double *values = ctx->thing->values;
    footing_stand(ctx);
    actor->facing = ctx->hero->at.x < actor->at.x ? -1 : 1;
    if (actor->pose == TELLING) {
        if (actor->pose_ticks >= ticks_in(values[TELL])) {
            actor_pose(actor, SPITTING);
            return (Effect){EFFECT_SPIT};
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
    .vanishes = true,
    .renews = true,
    .matters = true,
    .rides = true,
};

const ThingKind THING_SPITTER = {
    .name = "spitter",
    .help = "An enemy that shoots across the rows on a beat, after a tell",
    .size = {1, 1.25},
    .properties = PARAM_LIST(PROPERTIES),
    .hashed_by_place = "period phase tell distance aims",
    .poses = (const char *const[]){"idle", "tell", "spit", NULL},
    .layer = LAYER_OBSTACLE,
    .behaviour = &BEHAVIOUR,
};
