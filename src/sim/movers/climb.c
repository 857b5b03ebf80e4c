// Holding, climbing and mantling a wall of his own row.
#include "mover.h"

static const Param PARAMS[] = {
    {TUNABLE(climb, speed), 7, 0.5, 30, "tiles/s", "Up or down"},
    {TUNABLE(climb, stamina), 2.5, 0, 60, "s", "How long he can hold on between landings"},
    {TUNABLE(climb, jump_cost), 0.6, 0, 60, "s", "The stamina that a climb jump takes"},
    {TUNABLE(climb, turn_time), 0.2, 0, 1, "s", "How late a climb jump can become a wall jump"},
    {TUNABLE(climb, slip_speed), 6, 0.5, 30, "tiles/s", "How fast he slips when stamina is spent"},
    {TUNABLE(climb, mantle_speed), 7, 1, 30, "tiles/s", "Over the top"},
    {TUNABLE(climb, foresight), 1.5, 0, 4, "tiles",
     "With grab held this near a wall, or flying there, up does not hop"},
};

// He can pull himself over a top that is no higher than this above his feet.
static const double MANTLE_HEIGHT = 0.7, MANTLE_STEP = 0.3;

// A press that has hopped does not go on to climb.
static int climb_direction(const HeroContext *ctx) {
    unsigned unspent = ~ctx->hero->spent_on_hop;
    return hero_holds(ctx, BUTTON_UP & unspent) - hero_holds(ctx, BUTTON_DOWN & unspent);
}

static bool can_hold(const HeroContext *ctx) {
    const Hero *hero = ctx->hero;
    bool walks_away = hero->grounded && ctx->steer * ctx->senses.grip < 0;
    return ctx->senses.grip && hero_has_stamina(ctx) && !walks_away;
}

// He takes hold only once he rises no faster than he climbs, so a jump keeps its height.
static bool starts(HeroContext *ctx) {
    Hero *hero = ctx->hero;
    bool flying = !hero->grounded && hero->velocity.y > ctx->tuning->climb.speed;
    if (flying || hero_within(ctx, TIMER_FORCED_STEER) || hero_within(ctx, TIMER_LOST_GRIP) ||
        !can_hold(ctx)) {
        return false;
    }
    hero->facing = ctx->senses.grip;
    hero->mantling = false;
    hero->drift = 0;
    hero_announce(ctx, EVENT_GRAB, hero->facing);
    return true;
}

static bool is_stalled(const Hero *hero) {
    return hero->velocity.x == 0 && hero->velocity.y == 0;
}

static bool holds(const HeroContext *ctx) {
    const Hero *hero = ctx->hero;
    if (!hero->mantling) {
        return can_hold(ctx);
    }
    return !hero->grounded && !is_stalled(hero) && hero_within(ctx, TIMER_MANTLE);
}

// A floor that rises under him can catch him up while the wall is still before him.
static bool has_mantle_failed(const Hero *hero) {
    return hero->grounded ? vec_dot(hero->carried, hero->ground_normal) > 0 : is_stalled(hero);
}

// A hold that has failed him once would fail again on the next tick, so he falls clear of it.
static void ends(HeroContext *ctx) {
    const Hero *hero = ctx->hero;
    bool has_failed = hero->mantling ? has_mantle_failed(hero) : !ctx->senses.grip;
    if (hero_holds(ctx, BUTTON_GRAB) && has_failed) {
        ctx->hero->timers[TIMER_LOST_GRIP] = ticks_in(LOST_HOLD_SECONDS);
    }
}

// He does not climb up out of his own hold: onto slick wall, say, or in under a slanted ceiling.
static bool can_climb_higher(const HeroContext *ctx) {
    const WallSense *wall = hero_wall(ctx, ctx->hero->facing);
    Vec move = vec(ctx->hero->facing * wall->distance, ctx->tuning->climb.speed * TICK_SECONDS);
    Hit hit = hero_sweep(ctx, vec(0, 0), move);
    bool slides_on =
        hit.id != ID_NOTHING && physics_surface(ctx->tick->physics, hit.normal) == SURFACE_WALL;
    Vec reached = vec_scale(move, hit.share);
    if (slides_on) {
        Vec rest = vec_scale(vec(-hit.normal.y / hit.normal.x, 1), move.y - reached.y);
        Hit next = hero_sweep(ctx, reached, rest);
        if (next.id != ID_NOTHING &&
            physics_surface(ctx->tick->physics, next.normal) == SURFACE_CEILING) {
            return false; // The two together would only turn him away from the wall.
        }
        reached = vec_add(reached, vec_scale(rest, next.share));
    }
    return hero_reaches_grip(ctx, reached, ctx->hero->facing);
}

static bool is_at_top(const HeroContext *ctx) {
    Vec up = vec(0, MANTLE_HEIGHT), over = vec(ctx->hero->facing * 2 * MANTLE_STEP, 0);
    up = vec_scale(up, hero_sweep(ctx, vec(0, 0), up).share);
    Hit ahead = hero_sweep(ctx, up, over);
    return ahead.id == ID_NOTHING ||
           physics_surface(ctx->tick->physics, ahead.normal) == SURFACE_GROUND;
}

// A mantle goes up while the wall is in the way, then forward and down onto its top.
static Push mantle(HeroContext *ctx) {
    double speed = ctx->tuning->climb.mantle_speed;
    int side = ctx->hero->facing;
    bool blocked = hero_wall(ctx, side)->distance < MANTLE_STEP;
    return (Push){.x = pin(side * speed / 2), .y = pin(blocked ? speed : -speed / 2)};
}

static Push push(HeroContext *ctx) {
    Hero *hero = ctx->hero;
    const WallSense *wall = hero_wall(ctx, hero->facing);
    int direction = climb_direction(ctx);
    if (!hero->mantling && direction > 0 && is_at_top(ctx)) {
        double most_travel = MANTLE_HEIGHT + 4 * ctx->tuning->hero.width;
        hero->mantling = true;
        hero->timers[TIMER_MANTLE] = window_of(most_travel / ctx->tuning->climb.mantle_speed);
        hero_announce(ctx, EVENT_MANTLE, hero->facing);
    }
    ctx->clinging_to = wall->id;
    if (hero->mantling) {
        return mantle(ctx);
    }
    hero->stamina_used += TICK_SECONDS;
    direction = direction > 0 && !can_climb_higher(ctx) ? 0 : direction;
    return (Push){.x = pin(hero->facing * wall->distance * TICKS_PER_SECOND),
                  .y = pin(direction * ctx->tuning->climb.speed)};
}

const Mover CLIMB_MOVER = {
    "climb",
    PARAM_LIST(PARAMS),
    NEEDS(CLIMB),
    .locks = GATE_RUN | GATE_FALL | GATE_TAIL | GATE_TURN,
    .state = STATE_CLIMB,
    .starts = starts,
    .holds = holds,
    .ends = ends,
    .push = push,
};
