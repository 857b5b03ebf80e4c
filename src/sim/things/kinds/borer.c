// The second boss, a runaway drill. It takes his row and eats the blocks there, and only a seam,
// which is a block that needs a crash, hurts it. It tunnels through fixed ground and leaves no
// hole, so it can always come back for him.
//
// 1. It runs him down from behind, and charges along his row.
// 2. It leaps, and dives through the floor at the spot that he is heading for.
// 3. It comes head on, and shakes the roof down on the other rows. A seam shelters him.
#include "borer.h"

#include "rowhopper/base/memory.h"
#include "rowhopper/base/translate.h"

// It attacks once it has caught up with him, or else this long after it last began to. Its
// clock starts part of the way there, since it has no attack to finish.
enum { PATIENCE_TICKS = 400, FIRST_CLOCK = 170, SHORTEST_CHASE_TICKS = 36 };
enum { LONGEST_BURIED_TICKS = 40, CHUG_TICKS = 22 };

// From its point to him, for each attack.
static const double GAPS[] = {[FROM_BEHIND] = 6, [FROM_ABOVE] = 6, [HEAD_ON] = 11};
static const double SURFACING_GAP = 3.5, CAUGHT_UP = 0.5, LEFT_BEHIND = 4, FIRST_STEP = 1.5;
static const double CHASE_SPEED = 13, REVERSE_SPEED = 22, STIFFNESS = 10, ROWS_A_SECOND = 6;
static const double CHARGE_SPEED = 27, CHARGE_LENGTH = 27, RECOIL_SPEED = 15;

static Borer *own_of(const ThingContext *ctx) {
    return OWN_STATE(Borer, ctx->actor);
}

// How much further it is from him than it would like.
static double lag(const ThingContext *ctx) {
    return (ctx->hero->at.x - borer_point_x(ctx->actor)) * ctx->actor->facing -
           GAPS[own_of(ctx)->attack];
}

static void call(const ThingContext *ctx, EventKind kind, const char *sound, Vec offset) {
    Vec at = vec_add(ctx->actor->at, vec(offset.x * ctx->actor->facing, offset.y));
    events_add(ctx->events, (Event){kind, own_of(ctx)->row, at, .sound = sound});
}

// ---- Getting to him ----

static Effect bite(Box box, Strike strike) {
    return (Effect){EFFECT_RAM, strike, .velocity = {CHASE_SPEED, CHASE_SPEED}, .box = box};
}

static void drive(const ThingContext *ctx, double speed) {
    ctx->actor->at.x += ctx->actor->facing * speed * TICK_SECONDS;
}

// It is only a little faster than he runs, unless he has left it far behind.
static void keep_up(const ThingContext *ctx) {
    double fastest = CHASE_SPEED + STIFFNESS * greater(lag(ctx) - LEFT_BEHIND, 0);
    drive(ctx, clamp(STIFFNESS * lag(ctx), -REVERSE_SPEED, fastest));
}

// After a respawn it waits for him to move.
static bool hero_has_moved(const ThingContext *ctx) {
    return vec_length(vec_sub(ctx->hero->at, ctx->world->things.reset_at)) > FIRST_STEP;
}

static void surface(const ThingContext *ctx) {
    Actor *actor = ctx->actor;
    Borer *own = own_of(ctx);
    actor->clock = own->is_waiting ? FIRST_CLOCK : actor->clock;
    *own = (Borer){(uint8_t)boss_phase(ctx->thing, actor), (uint8_t)ctx->hero->row};
    actor->facing = own->attack == HEAD_ON ? -1 : 1;
    double away = HALF_LENGTH + GAPS[own->attack] + SURFACING_GAP;
    actor->at = vec(ctx->hero->at.x - actor->facing * away, borer_floor_under_hero(ctx));
    actor->depth = own->row;
    call(ctx, EVENT_SLAM, "burst", vec(HALF_LENGTH, 0));
    actor_pose(actor, SURFACING);
}

static bool is_time_to_surface(const ThingContext *ctx) {
    if (own_of(ctx)->is_waiting) {
        return hero_has_moved(ctx);
    }
    return ctx->hero->grounded || ctx->actor->pose_ticks >= LONGEST_BURIED_TICKS;
}

// ---- Attacking ----

static void loosen_roof(const ThingContext *ctx) {
    Borer *own = own_of(ctx);
    own->roof_x = (int16_t)lesser(ctx->hero->at.x, INT16_MAX);
    for (int i = 0; i < ROOF_FALLS; i++) {
        FloorSpan fall;
        borer_roof_fall(ctx->actor, i, &fall);
        own->roof_falls |= (borer_is_floor(ctx, fall.row, fall.from.x, fall.from.y) ||
                            borer_is_floor(ctx, fall.row, fall.to.x, fall.to.y))
                           << i;
    }
}

static void land_roof(const ThingContext *ctx) {
    for (int i = 0; i < ROOF_FALLS && ctx->actor->clock == ROOF_TELL_TICKS; i++) {
        FloorSpan fall;
        if (borer_roof_fall(ctx->actor, i, &fall)) {
            events_add(ctx->events,
                       (Event){EVENT_SMASH, fall.row, vec_lerp(fall.from, fall.to, 0.5)});
        }
    }
}

static void take_aim(const ThingContext *ctx) {
    Actor *actor = ctx->actor;
    Borer *own = own_of(ctx);
    actor->clock = 0;
    call(ctx, EVENT_RUMBLE, "whistle", vec(HALF_LENGTH / 2, 0));
    actor_pose(actor, own->attack == FROM_ABOVE ? LEAPING : AIMING);
    if (own->attack == FROM_ABOVE) {
        double spot = borer_hero_heading(ctx);
        own->leap = (int8_t)clamp((spot - actor->at.x) / LENGTH_STEP, INT8_MIN, INT8_MAX);
        actor->at.x = spot;
    } else if (own->attack == HEAD_ON) {
        loosen_roof(ctx);
    }
}

static void burrow(const ThingContext *ctx) {
    call(ctx, EVENT_SLAM, "dig", vec(HALF_LENGTH + 2, 0));
    actor_pose(ctx->actor, BURROWING);
}

static Effect chase(const ThingContext *ctx) {
    Actor *actor = ctx->actor;
    own_of(ctx)->row = (uint8_t)ctx->hero->row;
    keep_up(ctx);
    if (ctx->hero->grounded && fabs(borer_floor_under_hero(ctx) - actor->at.y) > CLEARANCE) {
        burrow(ctx);
    } else if (actor->pose_ticks >= SHORTEST_CHASE_TICKS &&
               (lag(ctx) < CAUGHT_UP ||
                (actor->clock >= PATIENCE_TICKS && lag(ctx) < 2 * LEFT_BEHIND))) {
        take_aim(ctx);
    }
    return own_of(ctx)->attack == HEAD_ON ? NO_EFFECT : bite(borer_way_ahead(actor, 0), 0);
}

static void aim(const ThingContext *ctx) {
    keep_up(ctx);
    if (ctx->actor->clock >= AIM_TICKS) {
        call(ctx, EVENT_BLAST, NULL, vec(-HALF_LENGTH / 2, 1));
        actor_pose(ctx->actor, CHARGING);
    }
}

static void jam(const ThingContext *ctx, Vec offset) {
    call(ctx, EVENT_BLAST, "grind", offset);
    actor_pose(ctx->actor, JAMMED);
}

static Effect charge(const ThingContext *ctx) {
    const double step = CHARGE_SPEED * TICK_SECONDS;
    double run = borer_clear_run(ctx, step);
    drive(ctx, run * TICKS_PER_SECOND);
    if (run < step) {
        jam(ctx, vec(HALF_LENGTH, BIT_RADIUS));
    } else if (ctx->actor->pose_ticks * step >= CHARGE_LENGTH) {
        burrow(ctx);
    }
    return bite(borer_way_ahead(ctx->actor, 0), 0);
}

static Effect dive(const ThingContext *ctx) {
    Actor *actor = ctx->actor;
    double height = borer_dive_height(actor);
    Box seam, way = borer_way_down(actor, height);
    if (height > -CLEARANCE && borer_find_seam(ctx, way, &seam)) {
        own_of(ctx)->reach = (uint8_t)(clamp(seam.top - actor->at.y, 0, DIVE_HEIGHT) / LENGTH_STEP);
        jam(ctx, vec(0, 1));
    } else if (height <= 0 && height + DIVE_SPEED * TICK_SECONDS > 0) {
        call(ctx, EVENT_SLAM, NULL, vec(0, 0));
    } else if (actor->pose_ticks >= DIVE_TICKS) {
        actor_pose(actor, BURIED);
    }
    return bite(way, 0);
}

// The seam breaks on the tick of the strike, or neither happens. So no seam is left to bar his way
// once it is beaten.
static Effect grind(const ThingContext *ctx) {
    Actor *actor = ctx->actor;
    bool is_dive = own_of(ctx)->attack == FROM_ABOVE;
    Box seam, way = is_dive ? borer_way_down(actor, -CLEARANCE) : borer_way_ahead(actor, 1);
    if (!borer_find_seam(ctx, way, &seam)) {
        actor_pose(actor, BURIED);
    } else if (actor->pose_ticks == JAM_TICKS) {
        events_add(ctx->events, (Event){EVENT_SLAM, own_of(ctx)->row, box_centre(seam)});
        return bite(way, STRIKE_CRASH);
    }
    return NO_EFFECT;
}

static void recoil(const ThingContext *ctx) {
    if (own_of(ctx)->attack != FROM_ABOVE) {
        drive(ctx, -RECOIL_SPEED * greater(1 - 1.0 * ctx->actor->pose_ticks / REEL_TICKS, 0));
    }
}

// It blows up from end to end.
static void break_down(const ThingContext *ctx) {
    static const Vec BANGS[] = {{1, 4}, {-4, 3}, {3, 2}, {-2, 6}, {-5, 1}, {0, 3}};
    enum { EVERY = 30 };
    int ticks = ctx->actor->pose_ticks, bang = ticks / EVERY - 1;
    if (ticks % EVERY == 0 && bang >= 0 && bang < COUNT_OF(BANGS)) {
        call(ctx, bang + 1 < COUNT_OF(BANGS) ? EVENT_BLAST : EVENT_SLAM, NULL, BANGS[bang]);
    }
}

static void then(const ThingContext *ctx, int ticks, int pose) {
    if (ctx->actor->pose_ticks >= ticks) {
        actor_pose(ctx->actor, pose);
    }
}

static Effect act(const ThingContext *ctx) {
    Actor *actor = ctx->actor;
    switch (actor->pose) {
    case PARKED:
        if (hero_has_moved(ctx) && lag(ctx) > 0) {
            actor->busy = true;
            actor->clock = FIRST_CLOCK;
            call(ctx, EVENT_ROAR, "whistle", vec(HALF_LENGTH, 0));
            actor_pose(actor, STARTING);
        }
        break;
    case STARTING:
        then(ctx, START_TICKS, CHASING);
        break;
    case BURIED:
        if (is_time_to_surface(ctx)) {
            surface(ctx);
        }
        break;
    case SURFACING:
        keep_up(ctx);
        then(ctx, SURFACE_TICKS, CHASING);
        break;
    case CHASING:
        return chase(ctx);
    case AIMING:
        aim(ctx);
        break;
    case CHARGING:
        return charge(ctx);
    case LEAPING:
        then(ctx, LEAP_TICKS, DIVING);
        break;
    case DIVING:
        return dive(ctx);
    case BURROWING:
        drive(ctx, CHASE_SPEED);
        then(ctx, BURROW_TICKS, BURIED);
        break;
    case JAMMED:
        return grind(ctx);
    case REELING:
        recoil(ctx);
        then(ctx, REEL_TICKS, own_of(ctx)->attack == FROM_ABOVE ? BURIED : BURROWING);
        break;
    default:
        recoil(ctx);
        break_down(ctx);
    }
    return NO_EFFECT;
}

static void look_for_seam(const ThingContext *ctx) {
    const Actor *actor = ctx->actor;
    Borer *own = own_of(ctx);
    Box seam;
    if (actor->pose == AIMING) {
        double run = borer_clear_run(ctx, CHARGE_LENGTH);
        own->reach = (uint8_t)(run / LENGTH_STEP);
        own->is_lured = run < CHARGE_LENGTH;
    } else if (actor->pose == LEAPING) {
        own->is_lured = borer_find_seam(ctx, borer_way_down(actor, -CLEARANCE), &seam);
    } else if (actor->pose != CHARGING && actor->pose != DIVING) {
        own->is_lured = actor->pose == JAMMED;
    }
}

static Effect tick(const ThingContext *ctx) {
    Actor *actor = ctx->actor;
    Borer *own = own_of(ctx);
    if (actor->hidden) {
        return NO_EFFECT;
    }
    actor->clock += actor->pose != PARKED && !own->is_waiting && actor->clock < PATIENCE_TICKS;
    Effect effect = act(ctx);
    actor->depth = approach(actor->depth, own->row, ROWS_A_SECOND * TICK_SECONDS);
    own->is_in_bedrock = borer_meets_bedrock(ctx);
    look_for_seam(ctx);
    if (actor->pose >= SURFACING && actor->pose <= CHARGING &&
        actor->pose_ticks % CHUG_TICKS == 1) {
        call(ctx, EVENT_ROLL, "chug", vec(0, 0.5));
    }
    land_roof(ctx);
    return effect;
}

static void struck(const Thing *thing, Actor *actor) {
    Borer *own = OWN_STATE(Borer, actor);
    own->roof_falls = 0;
    own->is_lured = false;
    actor_pose(actor, boss_phase(thing, actor) == BOSS_PHASES ? WRECKED : REELING);
}

// Once it has lost a phase it is far from home, so it resumes where he does.
static void wake(const Thing *thing, const World *world, Actor *actor) {
    Borer *own = OWN_STATE(Borer, actor);
    own->row = (uint8_t)thing->row;
    if (actor->damage == 0) {
        return;
    }
    actor->at = world->respawn_at;
    own->is_waiting = true;
    actor->pose = BURIED;
    if (boss_phase(thing, actor) == BOSS_PHASES) {
        actor->pose = WRECKED;
        actor->pose_ticks = WRECK_TICKS;
        actor->facing = -1;
    }
}

// The ground leads him to each seam. From the tell on he has only to stay out of harm's way.
static double way_to_strike(const Thing *thing, const Actor *actor, const Hero *hero) {
    (void)thing;
    const double tiles_a_tick = 0.1, in_the_way = 6;
    const Borer *own = borer_of(actor);
    if (!own->is_lured) {
        return BOSS_LONGEST_WAY;
    }
    bool is_in_the_way = hero->row == own->row && actor->pose != JAMMED && own->attack != HEAD_ON;
    return (PATIENCE_TICKS - actor->clock) * tiles_a_tick + is_in_the_way * in_the_way;
}

static uint16_t hash(const Actor *actor) {
    const Borer *own = borer_of(actor);
    return (uint16_t)(actor->pose | own->row << 4 | own->roof_falls << 6 |
                      (own->roof_x & 15) << 12);
}

static const Boss BOSS = {
    .title = TRANSLATABLE("The Borer"),
    .is_on_the_way = true,
    .shape = borer_shape,
    .struck = struck,
    .figure = borer_figure,
    .way_to_strike = way_to_strike,
};

static const Behaviour BEHAVIOUR = {
    .wake = wake, .tick = tick, .resumes = resumes_always, .hash = hash};

const ThingKind THING_BORER = {
    .name = "borer",
    .help = "A boss: a drill that chases him to the right and eats blocks; a crash block hurts it",
    .size = {13, 7},
    .poses = ONLY_IDLE,
    .layer = LAYER_OBSTACLE,
    .traits = TRAIT_MATTERS,
    .health = 6,
    .sends = SIGNAL_ON_OFF,
    .boss = &BOSS,
    .behaviour = &BEHAVIOUR,
};
