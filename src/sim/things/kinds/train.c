// A level on trains is drawn as seen from them, so one that keeps pace stands still. Its actor's
// clock is the ticks into its trip.
#include "sim/things/route.h"

enum { GAIN, RISE, SPEED, EASE_TIME, PAUSE, PHASE, PASSES };

static const Param PROPERTIES[] = {
    {"gain", THING_VALUE(GAIN), 12, -400, 400, "tiles",
     "How far it draws ahead; less than 0 to fall back"},
    {"rise", THING_VALUE(RISE), 0, -40, 40, "tiles", "How far it climbs meanwhile, with its track"},
    {"speed", THING_VALUE(SPEED), 4, 0.5, 30, "tiles/s", "The fastest that it does so"},
    {"ease_time", THING_VALUE(EASE_TIME), 1, 0.1, 10, "s",
     "How long it takes to reach that speed, and to lose it"},
    {"pause", THING_VALUE(PAUSE), 1, 0, 60, "s", "How long it keeps pace at each end"},
    {"phase", THING_VALUE(PHASE), 0, 0, 1, "", "How far through its round trip it begins"},
    {"passes", THING_VALUE(PASSES), 0, 0, 1, "",
     "Never goes back, but passes him again whenever it has left him behind", PARAM_FLAG},
};

// One that passes appears this far behind him, and is gone this far ahead. Both are out of sight.
static const double APPEARS = 30, DISAPPEARS = 34;

typedef struct {
    bool is_moving;
} Running;

static Vec trip_of(const Thing *train) {
    return vec(train->values[GAIN], train->values[RISE]);
}

// It speeds up and slows down evenly, and a short trip never reaches the full speed.
typedef struct {
    double length, speed, ease_seconds, seconds;
} Trip;

static Trip plan_of(const Thing *train) {
    double length = greater(vec_length(trip_of(train)), 0.01);
    double acceleration = train->values[SPEED] / train->values[EASE_TIME];
    double speed = lesser(train->values[SPEED], sqrt(length * acceleration));
    return (Trip){length, speed, speed / acceleration, length / speed + speed / acceleration};
}

static double distance_after(Trip trip, double seconds) {
    seconds = clamp(seconds, 0, trip.seconds);
    double from_end = lesser(seconds, trip.seconds - seconds);
    if (from_end >= trip.ease_seconds) {
        return trip.speed * (seconds - trip.ease_seconds / 2);
    }
    double eased = trip.speed * from_end * from_end / (2 * trip.ease_seconds);
    return seconds < trip.seconds / 2 ? eased : trip.length - eased;
}

static int ticks_to_end(const Thing *train) {
    return (int)(plan_of(train).seconds * TICKS_PER_SECOND) + 1;
}

static int round_trip_ticks(const Thing *train) {
    return 2 * ticks_in(plan_of(train).seconds + train->values[PAUSE]) + 2;
}

static bool is_driven(const Thing *train) {
    return train->input_count > 0 && !train->shown;
}

static bool passes(const Thing *train) {
    return train->values[PASSES] && train->values[GAIN] != 0 && !is_driven(train);
}

static bool goes_to_and_fro(const Thing *train) {
    return !is_driven(train) && !passes(train);
}

static Vec place_at(const Thing *train, int clock) {
    Trip trip = plan_of(train);
    int returning = goes_to_and_fro(train) ? clock - round_trip_ticks(train) / 2 : -1;
    double along = returning >= 0 ? trip.length - distance_after(trip, returning * TICK_SECONDS)
                                  : distance_after(trip, clock * TICK_SECONDS);
    return vec_add(train->at, vec_scale(trip_of(train), along / trip.length));
}

static int clock_at(const Thing *train, int tick) {
    int whole = round_trip_ticks(train);
    return (int)((tick + (int64_t)(train->values[PHASE] * whole)) % whole);
}

// How far he is beyond its leading end, in the way that it passes.
static double hero_lead(const Thing *train, Vec at, const Hero *hero) {
    return (hero->at.x - at.x) * sign_of(train->values[GAIN]) - train->size.x / 2;
}

// The moment of its trip at which it is just out of sight, and about to pass him.
static int clock_behind(const Thing *train, const Hero *hero) {
    Trip trip = plan_of(train);
    double along =
        (hero_lead(train, train->at, hero) - APPEARS) * trip.length / fabs(train->values[GAIN]);
    double seconds = along < trip.length ? along / trip.speed + trip.ease_seconds / 2 : INFINITY;
    return along > 0 ? (int)lesser(seconds * TICKS_PER_SECOND, ticks_to_end(train)) : 0;
}

static void wake(const Thing *train, const World *world, Actor *actor) {
    if (is_driven(train)) {
        actor->clock = thing_input_was_on(&world->things, train) ? ticks_to_end(train) : 0;
    } else if (passes(train)) {
        actor->clock = clock_behind(train, world_nearest_hero(world, train->at));
    } else {
        actor->clock = clock_at(train, world->tick);
    }
    actor->at = place_at(train, actor->clock);
    if (goes_to_and_fro(train)) {
        Vec next = place_at(train, clock_at(train, world->tick + 1));
        actor->velocity = vec_scale(vec_sub(next, actor->at), TICKS_PER_SECOND);
        OWN_STATE(Running, actor)->is_moving = vec_length(actor->velocity) > 0;
    }
}

static void place(const ThingContext *ctx) {
    const Thing *train = ctx->thing;
    Actor *actor = ctx->actor;
    if (goes_to_and_fro(train)) {
        actor->clock = clock_at(train, ctx->world->tick + 1);
    } else if (passes(train)) {
        bool is_due = ctx->hero->support == actor->thing ||
                      hero_lead(train, actor->at, ctx->hero) > APPEARS - 1;
        actor->clock += (actor->clock > 0 || is_due) && actor->clock < ticks_to_end(train);
    } else {
        int end = ticks_to_end(train);
        actor->clock = (int)clamp(actor->clock + (self_has_input(ctx) ? 1 : -1), 0, end);
        actor->busy = actor->clock > 0 && actor->clock < end;
    }
    self_move_to(ctx, place_at(train, actor->clock));
}

// It may come round only to a place that he cannot see.
static bool has_left_him(const ThingContext *ctx) {
    const Thing *train = ctx->thing;
    return passes(train) && ctx->hero->state != STATE_DEAD &&
           hero_lead(train, ctx->actor->at, ctx->hero) < -train->size.x - DISAPPEARS &&
           hero_lead(train, train->at, ctx->hero) > APPEARS;
}

// Only what he has set off is heard, or a level of trains would never be quiet.
static Effect tick(const ThingContext *ctx) {
    Running *motion = OWN_STATE(Running, ctx->actor);
    bool is_moving = vec_length(ctx->actor->velocity) > 0;
    if (is_moving != motion->is_moving && !goes_to_and_fro(ctx->thing)) {
        const char *sound = passes(ctx->thing)           ? "steam_whistle"
                            : ctx->actor->velocity.x < 0 ? "uncouple"
                                                         : "hiss";
        events_add(ctx->events, (Event){is_moving ? EVENT_CREAK : EVENT_CLUNK, ctx->thing->row,
                                        ctx->hero->at, .sound = is_moving ? sound : NULL});
    }
    motion->is_moving = is_moving;
    return (Effect){has_left_him(ctx) ? EFFECT_RENEW : EFFECT_NONE};
}

static ThingHints hints(const Thing *train) {
    return (ThingHints){.reach = box_spanning(vec(0, 0), trip_of(train)),
                        .is_on_track = true,
                        .cycle_seconds =
                            goes_to_and_fro(train) ? round_trip_ticks(train) * TICK_SECONDS : 0};
}

static const char *advice(const Thing *train) {
    if (is_driven(train) && thing_sets(train, "pause phase passes")) {
        return "obeys a signal, so its pause, phase and \"passes\" do nothing; remove them";
    }
    if (train->values[PASSES] && fabs(train->values[GAIN]) < APPEARS) {
        return "cannot pass him from out of sight; give it a gain of 30 or more either way";
    }
    return passes(train) && thing_sets(train, "pause phase")
               ? "passes, so its pause and phase do nothing; remove them"
               : NULL;
}

static const Behaviour BEHAVIOUR = {
    .wake = wake,
    .place = place,
    .body = body_of_tiles,
    .tick = tick,
    .obey = route_obey,
};

const ThingKind THING_TRAIN = {
    .name = "train",
    .help = "Moving terrain that draws ahead and falls back, climbs, or overtakes him",
    .size = {4, 4},
    .resizable = true,
    .properties = PARAM_LIST(PROPERTIES),
    .poses = ONLY_IDLE,
    .layer = LAYER_GROUND,
    .traits = TRAIT_TERRAIN | TRAIT_UNSEEN | TRAIT_MATTERS,
    .hints = hints,
    .advice = advice,
    .obeys = SIGNAL_ON_OFF,
    .behaviour = &BEHAVIOUR,
};
