// The Clock's weight at its three ages, and the crack that passes forward through them.
#include "clock.h"

static const struct {
    Vec weights[ROW_COUNT];
    int gap_ticks;
} PLAN[] = {
    {{{-13, 2.5}, {0, 1}, {13, 0}}, 540},     {{{-15, 4.5}, {-4, 1}, {7, 0}}, 400},
    {{{-7, 4.5}, {4, 1}, {16, 0}}, 320},      {{{16, 12}, {-11, 6}, {-14, 0}}, 540},
    {{{-15.5, 12.5}, {11, 6}, {15, 0}}, 440}, {{{16, 12.5}, {-11, 11.5}, {-15, 7}}, 600},
};
enum { PLANNED_ROUNDS = sizeof PLAN / sizeof *PLAN };

// In the later rounds, Yesterday's weight and Tomorrow's hang over these numerals.
static const struct {
    int cracked, struck;
} HOURS[ROUNDS - PLANNED_ROUNDS] = {{2, 4}, {6, 8}, {TWELVE, TWELVE}};
static const double OVER_NUMERAL = 1.25, DASH_REACH = 0.25;

Vec clock_weight(int round, Row row) {
    if (round < PLANNED_ROUNDS) {
        return PLAN[round].weights[row];
    }
    // Today's keeps clear of the face, and of his leaps.
    const double along[] = {0, 0.8, 1}, above[] = {OVER_NUMERAL, 7.5, OVER_NUMERAL};
    Vec at = vec_lerp(clock_numeral(HOURS[round - PLANNED_ROUNDS].cracked).at,
                      clock_numeral(HOURS[round - PLANNED_ROUNDS].struck).at, along[row]);
    return vec(at.x, at.y + above[row]);
}

int clock_gap_ticks(int round) {
    return round < PLANNED_ROUNDS ? PLAN[round].gap_ticks : 0;
}

int clock_last_hour(const Actor *actor) {
    if (actor->damage < PLANNED_ROUNDS || actor->damage > LAST_ROUND) {
        return 0;
    }
    int round = actor->damage - PLANNED_ROUNDS;
    return clockwork_of(actor).crack_age > 0 ? HOURS[round].struck : HOURS[round].cracked;
}

bool clock_is_cracked(const Actor *actor, Row row) {
    int age = clockwork_of(actor).crack_age, gap = clock_gap_ticks(actor->damage);
    return age > (int)row * GLIMMER_ROW_TICKS && (gap == 0 || age < GAP_OPENS + gap);
}

Vec clock_target(const Thing *thing, const Actor *actor, Row row) {
    Vec weight = vec_add(clock_weight(actor->damage, row), vec(0, WEIGHT_SIZE.y / 2));
    if (actor->damage == LAST_ROUND) {
        return vec_lerp(weight, clock_hub(thing, actor), 1.0 * row / ROW_FRONT);
    }
    return weight;
}

// The crack's flight into that row from the one before.
static Glimmer flight_to(const Thing *thing, const Actor *actor, Row row) {
    return (Glimmer){vec_add(thing->at, clock_target(thing, actor, row - 1)),
                     vec_add(thing->at, clock_target(thing, actor, row)), row - 1, row};
}

static int flight_ticks(const Actor *actor, Row row) {
    return clockwork_of(actor).crack_age - 1 - ((int)row - 1) * GLIMMER_ROW_TICKS;
}

bool clock_glimmer_piece(const Thing *thing, const Actor *whole, int number, Actor *piece) {
    int age = clockwork_of(whole).crack_age;
    if (age == 0 || age > GAP_OPENS + GLIMMER_ROW_TICKS) {
        return false;
    }
    Row row = number > GLIMMER_PIECES ? ROW_FRONT : ROW_MIDDLE;
    return glimmer_piece(flight_to(thing, whole, row), flight_ticks(whole, row),
                         row == ROW_FRONT ? number - GLIMMER_PIECES : number, piece);
}

static void sound_at(const ThingContext *ctx, Row row, EventKind kind, const char *sound) {
    Vec at = vec_add(ctx->thing->at, clock_target(ctx->thing, ctx->actor, row));
    events_add(ctx->events, (Event){kind, row, at, 1 + row, .sound = sound});
}

static bool is_hit(const ThingContext *ctx) {
    Vec foot = vec_add(ctx->thing->at, clock_weight(ctx->actor->damage, ctx->hero->row));
    Box box = box_standing(foot, WEIGHT_SIZE);
    return hero_swipes(ctx, box) ||
           (ctx->hero->state == STATE_DASH && hero_meets(ctx, box_grown(box, DASH_REACH, 0)));
}

static void answer_blows(const ThingContext *ctx) {
    Clockwork *own = OWN_STATE(Clockwork, ctx->actor);
    if ((ctx->actor->pose != GOING && own->hour == 0) || !is_hit(ctx)) {
        return;
    }
    if (ctx->hero->row == ROW_BACK && own->hour == clock_last_hour(ctx->actor)) {
        own->crack_age = 1;
        own->beat = own->hour > 0 ? 0 : own->beat;
        sound_at(ctx, ROW_BACK, EVENT_BREAK, "crack");
    } else if (ctx->hero->state_ticks == 1 && ctx->actor->damage < LAST_ROUND) {
        sound_at(ctx, ctx->hero->row, EVENT_DEFLECT, NULL);
    }
}

static void pass_crack_on(const ThingContext *ctx) {
    Clockwork *own = OWN_STATE(Clockwork, ctx->actor);
    int gap = clock_gap_ticks(ctx->actor->damage);
    own->crack_age += own->crack_age < UINT16_MAX;
    for (Row row = ROW_MIDDLE; row <= ROW_FRONT; row++) {
        glimmer_chime(ctx, flight_to(ctx->thing, ctx->actor, row), flight_ticks(ctx->actor, row));
    }
    if (own->crack_age == GAP_OPENS + 1) {
        sound_at(ctx, ROW_FRONT, EVENT_BREAK, "rust");
    } else if (gap > 0 && own->crack_age == GAP_OPENS + gap) {
        sound_at(ctx, ROW_FRONT, EVENT_CLUNK, "wind_up");
    } else if (gap > 0 && own->crack_age == GAP_OPENS + gap + MEND_TICKS) {
        own->crack_age = 0;
    }
}

void clock_tend_weights(const ThingContext *ctx) {
    if (clockwork_of(ctx->actor).crack_age > 0) {
        pass_crack_on(ctx);
    } else {
        answer_blows(ctx);
    }
}
