// The Clock strikes twelve. Its wheels come up through the floor and bear it up the tower. Its
// numerals are the only footing: each stroke raises the next, and ages the last one to dust.
#include "clock.h"

static const Numeral NUMERALS[TWELVE + 1] = {
    {{-15, 0}, ROW_FRONT},   {{-9, 3}, ROW_MIDDLE},      {{-15.5, 6}, ROW_BACK},
    {{-2.5, 8}, ROW_MIDDLE}, {{12.5, 10}, ROW_FRONT},    {{-1.5, 12.5}, ROW_MIDDLE},
    {{-16, 15}, ROW_BACK},   {{-0.5, 17.5}, ROW_MIDDLE}, {{15.5, 20}, ROW_FRONT},
    {{0, 22.5}, ROW_MIDDLE}, {{-16, 25}, ROW_FRONT},     {{0, 27.5}, ROW_MIDDLE},
    {{16, 30}, ROW_BACK},
};

// The floor lasts this long if he stays on it.
enum { FLOOR_TICKS = 330 };
static const double KEEPS_BELOW = 6, CLIMB_SPEED = 5, FLEEING_SPEED = 8, STANDS_WITHIN = 0.2;
static const double HELD_BELOW_HUB = 0.5, SINK_SPEED = 4;

Numeral clock_numeral(int hour) {
    return NUMERALS[hour];
}

bool clock_numeral_stands(const Actor *actor, int hour) {
    Clockwork own = clockwork_of(actor);
    if (hour < 1 || hour > clock_last_hour(actor) || actor->pose == ASLEEP) {
        return false;
    }
    if (hour == own.hour) {
        return own.beat < NUMERAL_TICKS && !clock_is_at_bay(actor);
    }
    return hour == own.hour + 1 && (own.hour > 0 || actor->pose == GOING);
}

int clock_wheels_age(const Actor *actor, Row row) {
    return clockwork_of(actor).wheels_age - 1 - (int)row * GLIMMER_ROW_TICKS;
}

// It leaves them behind when it flees to the belfry.
double clock_wheels_level(const Thing *thing, const Actor *actor) {
    return lesser(clock_height(thing, actor), NUMERALS[TWELVE].at.y - KEEPS_BELOW);
}

double clock_lift_height(const Actor *actor) {
    const double at_its_face = BELFRY_HEIGHT + HUB_HEIGHT - HELD_BELOW_HUB;
    if (actor->pose == BEATEN) {
        return greater(at_its_face - SINK_SPEED * actor->pose_ticks * TICK_SECONDS, BELFRY_HEIGHT);
    }
    if (clock_is_at_bay(actor)) {
        return at_its_face;
    }
    return actor->pose == RESCUING ? NUMERALS[clockwork_of(actor).hour].at.y : 0;
}

static bool stands_on(const ThingContext *ctx, int hour) {
    const Hero *hero = ctx->hero;
    return clock_numeral_stands(ctx->actor, hour) && hero->grounded &&
           hero->support == ctx->actor->thing &&
           fabs(hero->at.y - ctx->thing->at.y - NUMERALS[hour].at.y) < STANDS_WITHIN;
}

static void sound_numeral(const ThingContext *ctx, int hour, EventKind kind, const char *sound) {
    Vec at = vec_add(ctx->thing->at, NUMERALS[hour].at);
    events_add(ctx->events, (Event){kind, NUMERALS[hour].row, at, .sound = sound});
}

static void count_strokes(const ThingContext *ctx) {
    Clockwork *own = OWN_STATE(Clockwork, ctx->actor);
    if (stands_on(ctx, own->hour + 1)) {
        if (clock_numeral_stands(ctx->actor, own->hour)) {
            sound_numeral(ctx, own->hour, EVENT_CRUMBLE, NULL);
        }
        own->hour++;
        own->beat = 0;
        sound_numeral(ctx, own->hour, EVENT_BLAST, "chime");
    } else if (own->hour > 0 && own->beat == NUMERAL_TICKS && !clock_is_at_bay(ctx->actor)) {
        sound_numeral(ctx, own->hour, EVENT_CRUMBLE, NULL);
    }
}

static void turn_wheels(const ThingContext *ctx) {
    Clockwork *own = OWN_STATE(Clockwork, ctx->actor);
    bool is_due = own->hour > 0 || (ctx->actor->pose == GOING && own->beat >= FLOOR_TICKS);
    own->wheels_age += is_due && own->wheels_age < UINT8_MAX;
    for (Row row = ROW_BACK; row <= ROW_FRONT; row++) {
        if (clock_wheels_age(ctx->actor, row) == TELL_TICKS) {
            events_add(ctx->events, (Event){EVENT_SLAM, row, ctx->actor->at, .sound = "grind"});
        }
    }
}

static void climb(const ThingContext *ctx) {
    bool flees = clock_is_at_bay(ctx->actor);
    double follows = greater(NUMERALS[clockwork_of(ctx->actor).hour].at.y - KEEPS_BELOW, 0);
    double y = approach(ctx->actor->at.y, ctx->thing->at.y + (flees ? BELFRY_HEIGHT : follows),
                        (flees ? FLEEING_SPEED : CLIMB_SPEED) * TICK_SECONDS);
    self_move_to(ctx, vec(ctx->actor->at.x, y));
}

// A shield or an assist can bring him through the wheels alive. The magpie then fetches him back.
static void watch_for_fall(const ThingContext *ctx) {
    Actor *actor = ctx->actor;
    Clockwork *own = OWN_STATE(Clockwork, actor);
    if (actor->pose == RESCUING) {
        own->beat = 0;
        if (stands_on(ctx, own->hour) || clock_is_at_bay(actor)) {
            actor_pose(actor, GOING);
        }
    } else if (own->hour > 0 && !clock_is_at_bay(actor) && ctx->hero->state != STATE_DEAD &&
               clock_wheels_age(actor, ROW_FRONT) > TELL_TICKS &&
               ctx->hero->at.y < actor->at.y + WHEELS_HEIGHT / 2) {
        actor_pose(actor, RESCUING);
        self_call(ctx, EVENT_CREAK, "flutter");
    }
}

void clock_strike_hours(const ThingContext *ctx) {
    if (boss_phase(ctx->thing, ctx->actor) == WITH_HOURS) {
        count_strokes(ctx);
        turn_wheels(ctx);
        climb(ctx);
        watch_for_fall(ctx);
    }
}

static FloorSpan top_of(const Thing *thing, int hour) {
    Vec at = vec_add(thing->at, NUMERALS[hour].at), half = vec(NUMERAL_WIDTH / 2, 0);
    return (FloorSpan){NUMERALS[hour].row, vec_sub(at, half), vec_add(at, half)};
}

void clock_add_hours(const Thing *thing, const Actor *actor, BossShape *shape) {
    if (boss_phase(thing, actor) != WITH_HOURS) {
        return;
    }
    Clockwork own = clockwork_of(actor);
    for (int hour = own.hour; hour <= own.hour + 1; hour++) {
        if (clock_numeral_stands(actor, hour)) {
            shape_add_ledge(shape, top_of(thing, hour));
        }
    }
    // A numeral is marked before it crumbles, though only the fall hurts.
    int age = own.beat - (NUMERAL_TICKS - TELL_TICKS);
    if (age >= 0 && clock_numeral_stands(actor, own.hour)) {
        shape_add_threat(shape, (Threat){top_of(thing, own.hour), 0, age, TELL_TICKS});
    }
    for (Row row = ROW_BACK; row <= ROW_FRONT && clock_wheels_age(actor, row) >= 0; row++) {
        double y = thing->at.y + clock_wheels_level(thing, actor);
        FloorSpan floor = {row, vec(thing->at.x - TOWER, y), vec(thing->at.x + TOWER, y)};
        shape_add_threat(shape,
                         (Threat){floor, WHEELS_HEIGHT, clock_wheels_age(actor, row), TELL_TICKS});
    }
}
