// Keeps the Hero and his physics Body in step, and follows him on and off the ground.
#include "player.h"

#include <string.h>

static const double LANDING_REACH = 0.01;
static const double ROUNDING = 1e-9;

static void read_position(Player *player) {
    Box box = hull_box(player->body->hull);
    player->hero->at = vec(player->body->hull.centre.x, box.bottom);
}

void player_shift(Player *player, Vec by) {
    player->hero->at = vec_add(player->hero->at, by);
    player->body->hull = hero_hull(player->hero, player->tuning);
}

void player_set_low(Player *player, bool low) {
    player->hero->low = low;
    player->body->hull = hero_hull(player->hero, player->tuning);
}

bool player_round_corner(Player *player, Vec move, Vec aside) {
    Vec room = vec_scale(aside, 1 + 1e-6);
    room = vec_scale(room, player_sweep(player, vec(0, 0), room).share);
    // Far enough for the capsule's round end to be wholly past the corner.
    Vec past = vec_scale(move, 1 + player->body->hull.radius / vec_length(move));
    if (player_sweep(player, room, past).id != ID_NOTHING) {
        return false;
    }
    Hit back = player_sweep(player, vec_add(room, past), vec_scale(room, -1));
    player_shift(player, vec_scale(room, 1 - back.share));
    return true;
}

void player_take_off(Player *player) {
    Hero *hero = player->hero;
    Vec lift = player_take_press(player, TIMER_LIFT) ? hero->lift : vec(0, 0);
    hero->velocity =
        vec(hero->velocity.x + lift.x, player->tuning->jump.speed + greater(lift.y, 0));
    hero->drift += lift.x;
    hero->carried = vec(0, 0);
    hero->grounded = hero->launched = false;
    hero->timers[TIMER_COYOTE] = 0;
    player_announce(player, EVENT_JUMP, 0);
}

static void stand_on(Player *player, Ground ground) {
    Hero *hero = player->hero;
    Vec rise = vec(0, ground.rise);
    if (ground.rise > 0) {
        rise.y *= player_sweep(player, vec(0, 0), rise).share;
    }
    player_shift(player, rise);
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
static void find_room(Player *player) {
    enum { STEPS_PER_TILE = 16, MOST_TILES = 3 };
    Vec placed = player->hero->at;
    for (int i = 0; i <= 2 * STEPS_PER_TILE * MOST_TILES; i++) {
        bool low_first_tile = i % 2 && i < 2 * STEPS_PER_TILE;
        int steps = i / 2;
        player->hero->at = vec(placed.x, placed.y + (double)steps / STEPS_PER_TILE);
        player_set_low(player, low_first_tile);
        if (physics_overlap(player->tick->physics, player->body->hull, player_probe(player)) <
            ROUNDING) {
            return;
        }
    }
    player->hero->at = placed;
    player_set_low(player, false);
}

static void arrive(Player *player) {
    const double settling = 0.07;
    player->hero->arriving = false;
    find_room(player);
    Ground ground = player_find_ground(player, settling);
    if (ground.id != ID_NOTHING) {
        stand_on(player, ground);
    }
}

bool player_load(Player *player) {
    Hero *hero = player->hero;
    Physics *physics = player->tick->physics;
    player->body = physics_add_body(physics, &(Body){
                                                 .kind = BODY_HERO,
                                                 .id = ID_HERO,
                                                 .row = hero->row,
                                                 .other_row = hero->hop_to,
                                                 .hull = hero_hull(hero, player->tuning),
                                                 .mass = player->tuning->hero.mass,
                                                 .support = hero->support,
                                                 .dropping = player_within(player, TIMER_DROP),
                                             });
    if (hero->arriving) {
        arrive(player);
    }
    physics_carry(physics);
    read_position(player);
    return !player->body->squeezed;
}

// What he stands on or clings to lends him its speed, and a jump can still have it a little later.
static void follow_support(Player *player) {
    Hero *hero = player->hero;
    const Body *support = physics_body(player->tick->physics, hero->support);
    if (hero->support == ID_NOTHING) {
        hero->velocity.x += hero->carried.x;
        hero->drift += hero->carried.x;
        hero->lift.x -= hero->carried.x;
        hero->carried = vec(0, 0);
        return;
    }
    hero->carried = support ? vec_scale(support->shift, TICKS_PER_SECOND) : vec(0, 0);
    if (hero->carried.x != 0 || hero->carried.y != 0) {
        hero->velocity.x -= hero->drift;
        hero->lift = hero->carried;
        hero->timers[TIMER_LIFT] = window_of(player->tuning->jump.lift_time);
    }
    hero->drift = 0;
}

static void follow_ground(Player *player, double fall_speed) {
    Hero *hero = player->hero;
    bool was_grounded = hero->grounded;
    Ground ground =
        player_find_ground(player, was_grounded ? player->tuning->hero.snap : LANDING_REACH);
    bool leaving =
        !was_grounded && hero->velocity.y > 0 && vec_dot(hero->velocity, ground.normal) > 0;
    if (ground.id != ID_NOTHING && !leaving) {
        stand_on(player, ground);
        if (!was_grounded) {
            player_announce(player, EVENT_LAND, fall_speed);
        }
        return;
    }
    if (was_grounded) {
        hero->velocity.y = lesser(hero->velocity.y, 0); // a ramp does not throw him
    }
    hero->grounded = false;
    hero->support = player->clinging_to;
}

static State free_state(const Player *player) {
    const Hero *hero = player->hero;
    if (hero->grounded) {
        return hero->velocity.x != 0 || player->steer != 0 ? STATE_RUN : STATE_IDLE;
    }
    return hero->velocity.y > 0 ? STATE_JUMP : STATE_FALL;
}

static double tidied(double speed) {
    return fabs(speed) < ROUNDING ? 0 : speed;
}

void player_step(Player *player) {
    Hero *hero = player->hero;
    Body *body = player->body;
    Vec before = body->velocity;
    Bumps bumps = physics_step(player->tick->physics, TICK_SECONDS);
    read_position(player);
    hero->velocity = vec(tidied(body->velocity.x), tidied(body->velocity.y));
    if (bumps.ceiling && !hero->grounded && before.y > 0) {
        player_announce(player, EVENT_BONK, before.y);
    }
    if (bumps.wall) {
        hero->drift = 0;
    }
    follow_ground(player, greater(-before.y, 0));
    follow_support(player);
    hero->launched &= hero->velocity.y > 0;

    if (hero->mover == NO_MOVER && hero->state != free_state(player)) {
        hero->state = free_state(player);
        hero->state_ticks = 0;
    }
    hero->state_ticks++;
}
