// Keeps the Hero and his physics Body in step, and follows him on and off the ground.
#include "context.h"

#include <assert.h>
#include <string.h>

static const double LANDING_REACH = 0.01;
// Lifted no further than this and stopped, as under a crate, he has not left the ground.
static const double SETTLING_REACH = 0.03;
static const double ROUNDING = 1e-9;

static void read_position(HeroContext *ctx) {
    Box box = hull_box(ctx->body->hull);
    ctx->hero->at = vec(ctx->body->hull.centre.x, box.bottom);
}

void hero_shift(HeroContext *ctx, Vec by) {
    ctx->hero->at = vec_add(ctx->hero->at, by);
    ctx->body->hull = hero_hull(ctx->hero, ctx->tuning);
}

void hero_set_low(HeroContext *ctx, bool low) {
    ctx->hero->low = low;
    ctx->body->hull = hero_hull(ctx->hero, ctx->tuning);
}

bool hero_round_corner(HeroContext *ctx, Vec move, Vec aside) {
    Vec room = vec_scale(aside, 1 + 1e-6);
    room = vec_scale(room, hero_sweep(ctx, vec(0, 0), room).share);
    // This move takes the capsule's round end wholly past the corner.
    Vec past = vec_scale(move, 1 + ctx->body->hull.radius / vec_length(move));
    if (hero_sweep(ctx, room, past).id != ID_NOTHING) {
        return false;
    }
    Hit back = hero_sweep(ctx, vec_add(room, past), vec_scale(room, -1));
    hero_shift(ctx, vec_scale(room, 1 - back.share));
    return true;
}

void hero_take_off(HeroContext *ctx) {
    Hero *hero = ctx->hero;
    bool has_lift = hero_take_press(ctx, TIMER_LIFT);
    Vec lift = has_lift ? hero->lift : vec(0, 0);
    hero->velocity.y = ctx->tuning->jump.speed + greater(lift.y, 0);
    if (hero->aboard) {
        hero->carried = vec(has_lift ? lift.x : hero->carried.x, 0);
    } else {
        hero->velocity.x += lift.x;
        hero->drift += lift.x;
        hero->carried = vec(0, 0);
    }
    hero->grounded = hero->launched = false;
    hero->timers[TIMER_COYOTE] = 0;
    hero_announce(ctx, EVENT_JUMP, 0);
}

static void stand_on(HeroContext *ctx, Ground ground) {
    Hero *hero = ctx->hero;
    assert(ground.id != ID_NOTHING && ground.normal.y > 0 && "he stands only on what faces up");
    Vec rise = vec(0, ground.rise);
    if (ground.rise > 0) {
        rise.y *= hero_sweep(ctx, vec(0, 0), rise).share;
    }
    hero_shift(ctx, rise);
    hero->grounded = true;
    hero->launched = false;
    hero->support = ground.id;
    hero->ground_normal = ground.normal;
    hero->on_one_way = ground.one_way;
    hero->velocity.y = -ground.normal.x / ground.normal.y * hero->velocity.x;
    hero_refill(hero);
    memset(hero->used_faces, 0, sizeof hero->used_faces);
}

// A start or checkpoint may be on a slope, in a tunnel, or under a crate.
static void find_room(HeroContext *ctx) {
    enum { STEPS_PER_TILE = 16, MOST_TILES = 3 };
    Vec placed = ctx->hero->at;
    for (int i = 0; i <= 2 * STEPS_PER_TILE * MOST_TILES; i++) {
        bool low_first_tile = i % 2 && i < 2 * STEPS_PER_TILE;
        int steps = i / 2;
        ctx->hero->at = vec(placed.x, placed.y + (double)steps / STEPS_PER_TILE);
        hero_set_low(ctx, low_first_tile);
        if (physics_overlap(ctx->tick->physics, ctx->body->hull, hero_probe(ctx)) < ROUNDING) {
            return;
        }
    }
    ctx->hero->at = placed;
    hero_set_low(ctx, false);
}

static void arrive(HeroContext *ctx) {
    const double settling = 0.07;
    ctx->hero->arriving = false;
    if (ctx->hero->aboard) {
        hero_shift(ctx, vec_scale(ctx->hero->carried, TICK_SECONDS)); // The terrain has moved on.
    }
    find_room(ctx);
    Ground ground = hero_find_ground(ctx, settling);
    if (ground.id != ID_NOTHING) {
        stand_on(ctx, ground);
    }
}

void hero_add_body(HeroContext *ctx) {
    Hero *hero = ctx->hero;
    Physics *physics = ctx->tick->physics;
    bool coasts = hero->aboard && hero->support == ID_NOTHING && !hero->arriving;
    ctx->body = physics_add_body(physics, &(Body){
                                              .kind = BODY_HERO,
                                              .id = ctx->id,
                                              .row = hero->row,
                                              .other_row = hero->hop_to,
                                              .hull = hero_hull(hero, ctx->tuning),
                                              .mass = ctx->tuning->hero.mass,
                                              .coast = coasts ? hero->carried.x * TICK_SECONDS : 0,
                                              .support = hero->support,
                                              .dropping = hero_within(ctx, TIMER_DROP),
                                          });
    if (hero->arriving) {
        arrive(ctx);
    }
}

// He goes back the way that he came, in as long as he has taken.
static void undo_hop(HeroContext *ctx) {
    Hero *hero = ctx->hero;
    int ticks_taken = ticks_in(ctx->tuning->hop.time) - hero->timers[TIMER_HOP];
    hero_announce(ctx, EVENT_BLOCKED, (int)hero->hop_to - (int)hero->row);
    hero->hop_from = hero->hop_to;
    hero->hop_to = hero->row;
    hero->hopping_into_spikes = false;
    hero->timers[TIMER_HOP] = ticks_taken > 1 ? ticks_taken : 1;
}

bool hero_follow_carry(HeroContext *ctx) {
    double from = ctx->hero->at.x;
    read_position(ctx);
    if (ctx->tick->stage->moving_terrain_count > 0) {
        hero_follow_moving_terrain(ctx, ctx->hero->at.x - from);
    }
    if (ctx->body->other_row != ctx->hero->hop_to) {
        undo_hop(ctx);
    }
    return !ctx->body->squeezed;
}

// A one-way that a ceiling has pressed him into would catch him again on every other tick.
static void drop_if_pressed_through(HeroContext *ctx) {
    const Vec headroom = {0, 0.05};
    const double seconds_to_fall_clear = 0.1;
    if (ctx->hero->on_one_way && hero_sweep(ctx, vec(0, 0), headroom).id != ID_NOTHING) {
        ctx->hero->timers[TIMER_DROP] = ticks_in(seconds_to_fall_clear);
    }
}

static void follow_ground(HeroContext *ctx, double fall_speed) {
    Hero *hero = ctx->hero;
    bool was_grounded = hero->grounded;
    double reach = ctx->began_grounded ? SETTLING_REACH : LANDING_REACH;
    Ground ground = hero_find_ground(ctx, was_grounded ? ctx->tuning->hero.snap : reach);
    bool leaving =
        !was_grounded && hero->velocity.y > 0 && vec_dot(hero->velocity, ground.normal) > 0;
    if (ground.id != ID_NOTHING && !leaving) {
        stand_on(ctx, ground);
        if (!was_grounded && !ctx->began_grounded) {
            hero_announce(ctx, EVENT_LAND, fall_speed);
        }
        return;
    }
    if (was_grounded) {
        hero->velocity.y = lesser(hero->velocity.y, 0); // a ramp does not throw him
        drop_if_pressed_through(ctx);
    }
    hero->grounded = false;
    hero->support = ctx->clinging_to;
}

static State free_state(const HeroContext *ctx) {
    const Hero *hero = ctx->hero;
    if (hero->grounded) {
        // He does not move his legs to glide on ice, or to be blown along.
        bool glides = hero->surroundings.slip > 0 || hero->surroundings.wind.x != 0;
        // Nor does he start to run when a crate only nudges him.
        const double nudge = hero->state == STATE_IDLE ? 1 : 0;
        return (fabs(hero->velocity.x) > nudge && !glides) || ctx->steer != 0 ? STATE_RUN
                                                                              : STATE_IDLE;
    }
    return hero->velocity.y > 0 && !hero->timers[TIMER_FLOAT] ? STATE_JUMP : STATE_FALL;
}

static double tidied(double speed) {
    return fabs(speed) < ROUNDING ? 0 : speed;
}

// A ceiling that he keeps pressing against, even one that gives way, bonks him only once.
static void follow_ceiling(HeroContext *ctx) {
    Hero *hero = ctx->hero;
    bool rising = !hero->grounded && ctx->rise > 0;
    bool bumped = rising && ctx->body->bumps.ceiling;
    if (bumped && !hero->head_blocked) {
        hero_announce(ctx, EVENT_BONK, ctx->rise);
    }
    bool presses_on = rising && (hero->velocity.y <= 0 || hero_within(ctx, TIMER_FLOAT));
    hero->head_blocked = bumped || (hero->head_blocked && presses_on);
}

void hero_follow_step(HeroContext *ctx) {
    Hero *hero = ctx->hero;
    Body *body = ctx->body;
    read_position(ctx);
    hero->velocity = vec(tidied(body->velocity.x), tidied(body->velocity.y));
    follow_ceiling(ctx);
    if (body->bumps.wall) {
        hero->drift = 0;
    }
    follow_ground(ctx, greater(-ctx->rise, 0));
    hero_follow_support(ctx);
    hero->launched &= hero->velocity.y > 0;

    if (hero->mover == NO_MOVER && hero->state != free_state(ctx)) {
        hero->state = free_state(ctx);
        hero->state_ticks = 0;
    }
    hero->state_ticks++;
}
