#include "sim/things/common/walking.h"

// The hull is a little under a tile, so that it drops into a hole of one and slides through a gap
// of one.
static const Vec HULL_SIZE = {0.94, 0.99};
static const double HULL_RADIUS = 0.05;
static const double FALL_CAP = 25, PLUNGE_SPEED = 12;
// Beyond this a crate is frozen: out of sight, but short of where the ground under it may sleep.
static const Vec LIVE_REACH = {32, 17};
// Nothing moves this far in one tick, so a crate wakes before it is hit.
static const double DISTURBANCE = 1;
static const double FREE_OVERLAP = 0.01; // less than would crush it
static const double TOUCHING = 0.02;
enum { RETURN_TICKS = 90, STRUGGLE_TICKS = 45 };

static Hull hull_at(Vec feet) {
    return hull_standing(feet, HULL_SIZE, HULL_RADIUS);
}

static bool is_live(const ThingContext *ctx) {
    return hero_is_within(ctx, LIVE_REACH.x, LIVE_REACH.y);
}

// A wall scrapes it off, and a ceiling crushes it.
static void ride_frozen(const ThingContext *ctx, const Actor *carrier) {
    Actor *actor = ctx->actor;
    const Thing *under = &ctx->stage->things[carrier->thing];
    bool conveys = kind_has(under->kind, TRAIT_CONVEYS);
    if (conveys && !under->is_attached) {
        return;
    }
    Vec velocity =
        conveys ? actor_now(ctx->stage, ctx->world, under->carrier).velocity : carrier->velocity;
    Vec next = vec_add(actor->at, vec_scale(velocity, TICK_SECONDS));
    Probe walls = {mask_of(ctx->thing->row, LAYER_GROUND), carrier->thing};
    if (physics_overlap(ctx->physics, hull_at(next), walls) < FREE_OVERLAP) {
        actor->at = next;
    } else {
        actor->support = ID_NOTHING;
        actor->still = false;
        actor->hidden = carrier->velocity.y > 0;
    }
}

// A platform lifts a crate out of itself, but the terrain only lets one slip aside.
static bool can_get_clear(const ThingContext *ctx, Hull hull, Probe solids) {
    enum { LIFTS = 16 };
    bool is_in_terrain = physics_terrain_overlap(ctx->physics, hull, solids.mask) > FREE_OVERLAP;
    for (int i = 0; i <= LIFTS && !is_in_terrain; i++) {
        Hull lifted = hull_moved(hull, vec(0, 1.0 * i / LIFTS));
        if (physics_overlap(ctx->physics, lifted, solids) <= FREE_OVERLAP) {
            return true;
        }
    }
    return physics_slip_sideways(ctx->physics, &hull, solids);
}

// One that wakes or appears in another crate, deep in a solid or in too small a gap waits for its
// place. So does one that wakes round the hero on a platform, which may take it into a wall before
// he is clear.
static bool is_place_taken(const ThingContext *ctx) {
    const double deep = 0.4;
    Probe solids = {mask_of(ctx->thing->row, LAYER_GROUND), ctx->actor->thing};
    Hull hull = hull_at(ctx->actor->at);
    return !self_clear_of_props(ctx) || (ctx->actor->support >= 0 && !self_clear_of_hero(ctx)) ||
           physics_overlap(ctx->physics, hull, solids) > deep || !can_get_clear(ctx, hull, solids);
}

// A frozen crate keeps its place on a platform, however many crates lie between them.
static void place(const ThingContext *ctx) {
    Actor *actor = ctx->actor;
    actor->hidden |= !actor->solid && !actor->hidden && is_place_taken(ctx);
    if (actor->hidden || is_live(ctx)) {
        return;
    }
    int support = actor->support;
    for (int height = 0; height < MAX_ACTORS && support >= 0; height++) {
        Actor under = actor_now(ctx->stage, ctx->world, support);
        if (!under.hidden && !kind_has(actor_kind(ctx->stage, &under), TRAIT_PUSHABLE)) {
            ride_frozen(ctx, &under);
            return;
        }
        support = under.hidden ? ID_NOTHING : under.support;
    }
}

static bool is_disturbed(const ThingContext *ctx) {
    const ThingState *things = &ctx->world->things;
    Box near = box_grown(actor_box(ctx->stage, ctx->actor), DISTURBANCE, DISTURBANCE);
    int support = ctx->actor->support;
    if (hero_meets(ctx, near) ||
        (support >= 0 && !actor_now(ctx->stage, ctx->world, support).solid)) {
        return true;
    }
    for (int i = 0; i < things->actor_count; i++) {
        const Actor *other = &things->actors[i];
        bool moves = !other->still || other->velocity.y != 0; // A cart that has stopped can fall.
        if (other->solid && moves && other->depth == ctx->actor->depth &&
            box_overlaps(actor_box(ctx->stage, other), near)) {
            return true;
        }
    }
    return false;
}

// Left alone at rest, it is a plain solid, which costs Chipmunk nothing.
static bool body(const ThingContext *ctx, Body *body) {
    Actor *actor = ctx->actor;
    body->hull = hull_at(actor->at);
    body->shift = vec(0, 0);
    if (!is_live(ctx) || (actor->still && !is_disturbed(ctx))) {
        return true;
    }
    body->kind = BODY_CRATE;
    body->mass = ctx->tuning->things.crate_mass;
    body->top_speed = ctx->tuning->things.crate_speed;
    body->velocity = vec(actor->velocity.x, greater(actor->velocity.y, -FALL_CAP));
    body->force = vec(0, -ctx->tuning->things.gravity * body->mass);
    body->support = actor->support;
    return true;
}

static void go_home_when_free(const ThingContext *ctx) {
    Actor *actor = ctx->actor;
    if (actor->clock < RETURN_TICKS) {
        actor->clock++;
        return;
    }
    Actor home = actor_at_home(ctx->stage, ctx->world, actor->thing);
    actor->at = home.at;
    Probe solids = {mask_of_solids(ctx->thing->row), actor->thing};
    if (self_has_room(ctx) &&
        physics_overlap(ctx->physics, hull_at(home.at), solids) < FREE_OVERLAP) {
        *actor = home;
    }
}

// At pushing speed it would skim a hole of its own width before gravity could catch it.
static bool is_over_snug_hole(const ThingContext *ctx, const Body *body) {
    if (body->support != ID_NOTHING || ctx->actor->support == ID_NOTHING) {
        return false;
    }
    Probe solids = {mask_of_solids(body->row), body->id};
    Hull sunk = hull_moved(body->hull, vec(0, -0.3));
    Hull onward = hull_moved(sunk, vec(sign_of(body->velocity.x) * 0.2, 0));
    return physics_overlap(ctx->physics, sunk, solids) < 0.01 &&
           physics_overlap(ctx->physics, onward, solids) > 0.01;
}

// A barrel's side overhangs him at a crawl, and he can neither push it nor stand until he backs
// off. Beside a crate, it is what is behind him that may overhang.
static bool corners_hero(const ThingContext *ctx, const Body *body) {
    Vec away = vec(sign_of(ctx->hero->at.x - ctx->actor->at.x) * TOUCHING, 0);
    Probe solids = {mask_of_solids(body->row), body->id};
    Hit behind = physics_sweep(ctx->physics, hero_hull(ctx->hero, ctx->tuning), away, solids);
    return behind.id != ID_NOTHING && (body->rolls || behind.normal.y < -TOUCHING) &&
           physics_surface(ctx->physics, behind.normal) != SURFACE_GROUND;
}

// He can neither stand up nor crawl out from under it, though he may be trying to.
static bool pins_hero(const ThingContext *ctx, const Body *body) {
    const Hero *hero = ctx->hero;
    return hero->low && hero->row == actor_row(ctx->actor) &&
           vec_length(hero->velocity) < TOUCHING &&
           hero_meets(ctx, box_grown(actor_box(ctx->stage, ctx->actor), TOUCHING, TOUCHING)) &&
           (ctx->actor->at.y > hero->at.y + HULL_SIZE.y / 2 || corners_hero(ctx, body));
}

// One that pins him breaks once he has struggled for a moment.
static bool is_shaken_off(const ThingContext *ctx, const Body *body) {
    Input held = ctx->hero->held;
    bool struggles = held.tilt != 0 || held.buttons & BUTTON_JUMP;
    ctx->actor->clock = pins_hero(ctx, body) ? ctx->actor->clock + struggles : 0;
    return ctx->actor->clock >= STRUGGLE_TICKS;
}

static void read_back(const ThingContext *ctx, const Body *body) {
    Actor *actor = ctx->actor;
    Vec at = vec(body->hull.centre.x, body->hull.centre.y - HULL_SIZE.y / 2);
    bool moved = vec_length(vec_sub(at, actor->at)) > 1e-4;
    actor->still = !moved && body->support != ID_NOTHING;
    actor->at = at;
    actor->velocity = is_over_snug_hole(ctx, body) ? vec(0, -PLUNGE_SPEED) : body->velocity;
    actor->support = (int16_t)body->support;
    // One that he has moved stays awake, and so stays where he left it.
    actor->busy |= moved && body->support != ID_NOTHING && fabs(body->velocity.x) > 0.1;
    bool breaks = body->squeezed || is_shaken_off(ctx, body);
    if (breaks) {
        actor->clock = 0;
        self_announce(ctx, EVENT_SMASH);
    }
    actor->hidden = breaks || at.y < LEVEL_DEPTHS;
}

static Effect tick(const ThingContext *ctx) {
    if (ctx->actor->hidden) {
        go_home_when_free(ctx);
    } else if (ctx->actor->solid) {
        const Body *body = physics_body(ctx->physics, ctx->actor->thing);
        if (body && body->kind == BODY_CRATE) {
            read_back(ctx, body);
        }
    }
    return NO_EFFECT;
}

static Effect rammed(const ThingContext *ctx, Vec velocity) {
    Actor *actor = ctx->actor;
    actor->velocity = vec(velocity.x, velocity.y > 0 ? velocity.y : actor->velocity.y);
    actor->support = velocity.y > 0 ? ID_NOTHING : actor->support;
    actor->still = false;
    actor->busy = true;
    return NO_EFFECT;
}

static const Behaviour BEHAVIOUR = {
    .place = place,
    .body = body,
    .tick = tick,
    .rammed = rammed,
};

const ThingKind THING_CRATE = {
    .name = "crate",
    .help = "Can be pushed, stacked and stood on; crushed or lost, it comes back",
    .size = {1, 1},
    .poses = ONLY_IDLE,
    .layer = LAYER_PROP,
    .traits = TRAIT_PUSHABLE | TRAIT_MATTERS | TRAIT_RIDES,
    .behaviour = &BEHAVIOUR,
};
