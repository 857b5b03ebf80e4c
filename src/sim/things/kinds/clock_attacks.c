// The Clock's pendulum, hands and cuckoo. Each row's pendulum and hands do what the row before did.
#include "clock.h"

#include "sim/things/common/easing.h"

// A pendulum's swing is told while it turns round, high at one end.
enum { SWING_TICKS = 160 };
// By round: its three ages come in a ripple, then cross each other, and then come abreast.
static const int SWING_LAGS[ROUNDS_EACH] = {GLIMMER_ROW_TICKS, 107, 0};
static const double SWING = 14, SWEEP = 12, SWING_RISE = 4, BOB_INSET = 0.25;

// Times on the dial count from when a hand points straight down.
enum { HALF_TURN = HANDS_TICKS - HELD_TICKS, HAND_LAG = 56, HELD_AT = 120 };
enum { LEVEL_ENOUGH = 112, MOWS_WITHIN = 88 };
static const double MOWN = 7, BLADE_WIDTH = 1, BLADE_STEP = 2.75, HAND_THICKNESS = 0.2;

enum { AIM_UNIT = 4 };
static const Vec BEAK = {4, 3.5};
static const double FORESIGHT = 0.5; // seconds

// The side on which Yesterday's weight hangs.
static int side_of(int round) {
    return sign_of(clock_weight(round, ROW_BACK).x);
}

static Threat threat_over(const Thing *thing, Row row, Vec foot, Vec size, int age) {
    Vec at = vec_add(thing->at, foot), half = vec(size.x / 2, 0);
    return (Threat){{row, vec_sub(at, half), vec_add(at, half)}, size.y, age, TELL_TICKS};
}

// ---- The pendulum ----

static int swing_ticks(int round, int beat, Row row) {
    return beat - (int)row * SWING_LAGS[round % ROUNDS_EACH];
}

// It starts on the far side from the weight that he must crack.
Vec clock_bob(int round, int beat, Row row) {
    int ticks = (int)greater(swing_ticks(round, beat, row) - TELL_TICKS / 2.0, 0);
    double share = -side_of(round) * wave(ticks, 2 * SWING_TICKS);
    return vec(SWING * share, BOB_RADIUS + SWING_RISE * share * share);
}

static void add_pendulum(const Thing *thing, const Actor *actor, Row row, BossShape *shape) {
    int beat = clockwork_of(actor).beat, age = swing_ticks(actor->damage, beat, row) % SWING_TICKS;
    double across = 2 * (BOB_RADIUS - BOB_INSET);
    Vec foot = vec_sub(clock_bob(actor->damage, beat, row), vec(0, across / 2));
    if (age >= TELL_TICKS) {
        shape_add_threat(shape, threat_over(thing, row, foot, vec(across, across), age));
    } else if (age >= 0) {
        shape_add_threat(shape, threat_over(thing, row, vec(0, 0), vec(2 * SWEEP, 0), age));
    }
}

// ---- The hands ----

// The magpie holds them back as a stair, from Tomorrow's tip on the floor up to Yesterday.
static int dial_ticks(int beat, Row row) {
    int turned = (int)greater(beat % HANDS_TICKS - HELD_TICKS, 0);
    return HELD_AT + turned + (ROW_FRONT - (int)row) * HAND_LAG;
}

// They rise on the side where the weight is.
Vec clock_hand(int round, int beat, Row row) {
    Vec way = spinning(dial_ticks(beat, row), 2 * HALF_TURN);
    return vec_scale(vec(-side_of(round) * way.y, -way.x), 1 / vec_length(way));
}

static bool is_level_enough(int beat, Row row) {
    int ticks = dial_ticks(beat, row) % HALF_TURN;
    return ticks >= LEVEL_ENOUGH && ticks <= HALF_TURN - LEVEL_ENOUGH;
}

// A row's two hands are in one line.
static FloorSpan hands_as_ledge(const Thing *thing, int round, int beat, Row row) {
    Vec hand = clock_hand(round, beat, row);
    Vec right = vec_scale(hand, hand.x < 0 ? -HAND_LENGTH : HAND_LENGTH);
    Vec hub = vec_add(thing->at, vec(0, HUB_HEIGHT + HAND_THICKNESS));
    return (FloorSpan){row, vec_sub(hub, right), vec_add(hub, right)};
}

static int mowing_age(int beat, Row row) {
    return (dial_ticks(beat, row) + MOWS_WITHIN + TELL_TICKS) % HALF_TURN;
}

// The blade slants, so it hurts as two boxes, one above the other.
static void add_hands(const Thing *thing, const Actor *actor, Row row, BossShape *shape) {
    int beat = clockwork_of(actor).beat, age = mowing_age(beat, row);
    if (is_level_enough(beat, row)) {
        shape_add_turning_ledge(shape, hands_as_ledge(thing, actor->damage, beat, row),
                                hands_as_ledge(thing, actor->damage, beat - 1, row));
    }
    if (age < TELL_TICKS) {
        shape_add_threat(shape, threat_over(thing, row, vec(0, 0), vec(2 * MOWN, 0), age));
    } else if (age < TELL_TICKS + 2 * MOWS_WITHIN) {
        Vec hand = clock_hand(actor->damage, beat, row);
        for (int step = 0; step < 2; step++) {
            double x = ((step + 0.5) * BLADE_STEP - HUB_HEIGHT) * hand.x / hand.y;
            shape_add_threat(shape, threat_over(thing, row, vec(x, step * BLADE_STEP),
                                                vec(BLADE_WIDTH, BLADE_STEP), age));
        }
    }
}

// ---- The cuckoo ----

// It aims at where the magpie or a hand will have lifted him to by the time of this peck.
static double peck_height(const Actor *actor, double x) {
    Clockwork own = clockwork_of(actor);
    int pecks_at = own.beat / CUCKOO_TICKS * CUCKOO_TICKS + TELL_TICKS;
    if (clock_is_at_bay(actor)) {
        return lesser(clock_numeral(TWELVE).at.y + LIFT_SPEED * TICK_SECONDS * pecks_at,
                      clock_lift_height(actor) - 1);
    }
    if (!own.cuckoo_aims_high || !is_level_enough(pecks_at, own.cuckoo_row)) {
        return 0;
    }
    Vec hand = clock_hand(actor->damage, pecks_at, own.cuckoo_row);
    return fabs(x) < HAND_LENGTH * fabs(hand.x) ? HUB_HEIGHT + x * hand.y / hand.x : 0;
}

Cuckoo clock_cuckoo(const Thing *thing, const Actor *actor) {
    Clockwork own = clockwork_of(actor);
    bool is_at_bay = clock_is_at_bay(actor);
    double x = 1.0 * own.cuckoo_aim / AIM_UNIT;
    return (Cuckoo){
        .at = {x, peck_height(actor, x)},
        .row = own.cuckoo_row,
        .age = own.beat % CUCKOO_TICKS,
        .is_out = actor->pose == GOING && own.beat >= (is_at_bay ? CUCKOO_TICKS : 0) &&
                  (is_at_bay || boss_phase(thing, actor) == WITH_HANDS),
    };
}

static void work_cuckoo(const ThingContext *ctx) {
    Clockwork *own = OWN_STATE(Clockwork, ctx->actor);
    Cuckoo cuckoo = clock_cuckoo(ctx->thing, ctx->actor);
    if (cuckoo.is_out && cuckoo.age == 0) {
        double x = ctx->hero->at.x - ctx->thing->at.x + FORESIGHT * hero_velocity(ctx->hero).x;
        own->cuckoo_aim = (int8_t)lrint(clamp(x, 1 - TOWER, TOWER - 1) * AIM_UNIT);
        own->cuckoo_row = ctx->hero->hop_to;
        own->cuckoo_aims_high = ctx->hero->support == ctx->actor->thing;
        self_call(ctx, EVENT_CREAK, "cuckoo");
    } else if (cuckoo.is_out && cuckoo.age == TELL_TICKS) {
        events_add(ctx->events,
                   (Event){EVENT_SLAM, cuckoo.row, vec_add(ctx->thing->at, cuckoo.at)});
    }
}

// ---- All three ----

static void sound_sweeps(const ThingContext *ctx) {
    int phase = boss_phase(ctx->thing, ctx->actor), beat = clockwork_of(ctx->actor).beat;
    for (Row row = ROW_BACK; row <= ROW_FRONT && phase != WITH_HOURS; row++) {
        int age = phase == WITH_HANDS ? mowing_age(beat, row)
                                      : swing_ticks(ctx->actor->damage, beat, row) % SWING_TICKS;
        if (age == TELL_TICKS) {
            events_add(ctx->events, (Event){EVENT_CREAK, row, ctx->thing->at, .sound = "whoosh"});
        }
    }
}

void clock_attack(const ThingContext *ctx) {
    if (ctx->actor->pose == GOING) {
        work_cuckoo(ctx);
        sound_sweeps(ctx);
    }
}

// Every cycle fits into that of the hands, so the beat can go back by one of those unnoticed.
void clock_keep_time(Actor *actor) {
    Clockwork *own = OWN_STATE(Clockwork, actor);
    own->beat = own->beat + 1 == 2 * HANDS_TICKS ? HANDS_TICKS : own->beat + 1;
}

void clock_add_attacks(const Thing *thing, const Actor *actor, BossShape *shape) {
    int phase = boss_phase(thing, actor);
    for (Row row = ROW_BACK; row <= ROW_FRONT && actor->pose == GOING; row++) {
        if (phase == WITH_PENDULUMS) {
            add_pendulum(thing, actor, row, shape);
        } else if (phase == WITH_HANDS) {
            add_hands(thing, actor, row, shape);
        }
    }
    Cuckoo cuckoo = clock_cuckoo(thing, actor);
    if (cuckoo.is_out && cuckoo.age < TELL_TICKS + PECK_TICKS) {
        shape_add_threat(shape, threat_over(thing, cuckoo.row, cuckoo.at, BEAK, cuckoo.age));
    }
}
