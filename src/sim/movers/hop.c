// The hop between rows. It moves him in depth alone, so it goes on through any state.
#include "mover.h"

static const char *const CURVES[] = {[HOP_LINEAR] = "linear", [HOP_EASED] = "eased", NULL};

static const Param PARAMS[] = {
    {TUNABLE(hop, time), 0.14, 0.02, 1, "s", "From one row to the next"},
    {TUNABLE(hop, curve), HOP_LINEAR, 0, 1, "", "Constant speed, or a critically damped ease",
     PARAM_CHOICE, CURVES},
    {TUNABLE(hop, nudge), 0.4, 0, 0.75, "tiles", "How far he is moved to fit into the next row"},
};

static bool fits(const HeroContext *ctx, Row row, Vec offset) {
    return physics_overlap(ctx->tick->physics, hull_moved(ctx->body->hull, offset),
                           (Probe){mask_of_hero_solids(row), ctx->id}) < 1e-6;
}

// Finds the shortest move, clear in his own row, after which he fits into the other.
static bool find_nudge(const HeroContext *ctx, Row row, Vec *nudge) {
    enum { STEPS = 8, WAYS = 8 };
    static const Vec DIRECTIONS[WAYS] = {{0, 1},     {1, 0},      {-1, 0},     {0, -1},
                                         {0.7, 0.7}, {-0.7, 0.7}, {0.7, -0.7}, {-0.7, -0.7}};
    *nudge = vec(0, 0);
    if (fits(ctx, row, *nudge)) {
        return true;
    }
    for (int step = 1; step <= STEPS; step++) {
        for (int way = 0; way < WAYS; way++) {
            *nudge = vec_scale(DIRECTIONS[way], ctx->tuning->hop.nudge * step / STEPS);
            if (fits(ctx, row, *nudge) && hero_sweep(ctx, vec(0, 0), *nudge).id == ID_NOTHING) {
                return true;
            }
        }
    }
    return false;
}

// Whether his speed would bring him to a gap before the press expires.
static bool gap_is_coming(const HeroContext *ctx, Row row) {
    double time = (ctx->hero->timers[TIMER_HOP_PRESS] - 1) * TICK_SECONDS;
    Vec travel = vec_scale(ctx->hero->velocity, time);
    if (time == 0 || vec_length(travel) == 0) {
        return false;
    }
    Vec nudged = vec_scale(travel, 1 + ctx->tuning->hop.nudge / vec_length(travel));
    return fits(ctx, row, nudged) || fits(ctx, row, travel);
}

static bool faces_climbable_wall(const HeroContext *ctx, Vec offset) {
    Hit ahead = hero_sweep(ctx, offset, vec(ctx->hero->facing * ctx->tuning->climb.foresight, 0));
    return ahead.id != ID_NOTHING && !ahead.slick && !ahead.one_way &&
           physics_surface(ctx->tick->physics, ahead.normal) == SURFACE_WALL;
}

// Follows his flight, with the controls held as they are, until he meets something.
static bool flies_to_climbable_wall(const HeroContext *ctx) {
    enum { TICKS_AHEAD = TICKS_PER_SECOND / 2 };
    const Tuning *tuning = ctx->tuning;
    double steering = tuning->run.force * tuning->run.air_control * TICK_SECONDS;
    double wanted = ctx->steer * greater(tuning->run.limit, fabs(ctx->hero->velocity.x));
    Vec offset = {0}, velocity = ctx->hero->velocity;
    for (int i = 0; i < TICKS_AHEAD; i++) {
        velocity =
            vec(approach(velocity.x, wanted, steering), speed_after_gravity(ctx, velocity.y));
        Vec move = vec_scale(velocity, TICK_SECONDS);
        if (hero_sweep(ctx, offset, move).id != ID_NOTHING) {
            return false;
        }
        offset = vec_add(offset, move);
        if (faces_climbable_wall(ctx, offset)) {
            return true;
        }
    }
    return false;
}

// One key both climbs and hops. Pressed with grab on the way to a wall, it is meant to climb.
static bool means_to_climb(const HeroContext *ctx) {
    const Hero *hero = ctx->hero;
    if (ctx->senses.grip || (hero->state == STATE_CLIMB && hero->mover != NO_MOVER)) {
        return true;
    }
    if (!hero_holds(ctx, BUTTON_GRAB) || !hero_holds(ctx, BUTTON_UP | BUTTON_DOWN) ||
        !abilities_have(ctx->abilities, ABILITY_CLIMB) || hero->state == STATE_WALL_RUN) {
        return false;
    }
    return faces_climbable_wall(ctx, vec(0, 0)) ||
           (!hero->grounded && hero->pressed_with_hop && ctx->tuning->climb.foresight > 0 &&
            flies_to_climbable_wall(ctx));
}

static void try_to_hop(HeroContext *ctx) {
    Hero *hero = ctx->hero;
    int row = (int)hero->row + hero->hop_wanted;
    Vec nudge;
    if (row < 0 || row >= ROW_COUNT || means_to_climb(ctx)) {
        hero->timers[TIMER_HOP_PRESS] = 0;
    } else if (find_nudge(ctx, (Row)row, &nudge)) {
        hero_shift(ctx, nudge);
        hero->spent_on_hop |= hero->pressed_with_hop;
        hero->hop_from = hero->row;
        hero->hop_to = (Row)row;
        hero->timers[TIMER_HOP_PRESS] = 0;
        hero->timers[TIMER_HOP] = ticks_in(ctx->tuning->hop.time);
        hero_announce(ctx, EVENT_HOP, hero->hop_wanted);
    } else if (!hero->hop_refused && !gap_is_coming(ctx, (Row)row)) {
        hero->hop_refused = true;
        hero_announce(ctx, EVENT_BLOCKED, hero->hop_wanted);
    }
}

// This is 1 - (1 + x) e^-x. The exponential is computed as a power, so that every system agrees.
static double damped(double share) {
    const double stiffness = 6;
    double x = stiffness * share, decay = 1 + x / 64;
    for (int i = 0; i < 6; i++) {
        decay *= decay;
    }
    return 1 - (1 + x) / decay;
}

static void cross(Hero *hero, const Tuning *tuning) {
    double share = clamp(1 - (hero->timers[TIMER_HOP] - 1.0) / ticks_in(tuning->hop.time), 0, 1);
    if (tuning->hop.curve == HOP_EASED) {
        share = damped(share) / damped(1);
    }
    hero->depth = lerp(hero->hop_from, hero->hop_to, share);
    hero->row = share >= 0.5 ? hero->hop_to : hero->row;
}

static Push push(HeroContext *ctx) {
    bool allowed = abilities_have(ctx->abilities, ABILITY_HOP);
    if (allowed && hero_within(ctx, TIMER_HOP_PRESS) && !hero_within(ctx, TIMER_HOP)) {
        try_to_hop(ctx);
    }
    // A hop that has begun is finished even if a tuning change forbids hops meanwhile.
    if (hero_within(ctx, TIMER_HOP)) {
        cross(ctx->hero, ctx->tuning);
    }
    return (Push){0};
}

const Mover HOP_MOVER = {"hop", PARAM_LIST(PARAMS), .push = push};
