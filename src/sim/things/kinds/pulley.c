// One pan of a pulley. Its partner is the other; with none, a counterweight balances it.
#include "rowhopper/sim/look.h"
#include "sim/things/common/machinery.h"
#include "sim/things/pool.h"

enum { DROP, WEIGHT, RETURNS };

typedef struct {
    double speed; // upwards
} Pan;

static const Param PROPERTIES[] = {
    {"partner", 0, 0, 0, 0, "", "The pan, in any row, that rises as this one sinks", PARAM_LINK},
    {"drop", THING_VALUE(DROP), 4, 0, 16, "tiles", "How far it can sink"},
    {"weight", THING_VALUE(WEIGHT), 1, 0.25, 20, "heroes", "The weight of the empty pan"},
    {"returns", THING_VALUE(RETURNS), 1, 0, 1, "", "Goes back to its place when it is balanced",
     PARAM_FLAG},
};

static const double DRAG = 1.2; // the share of its speed that it loses, a second
// It is drawn back to its place by up to this share of the hero's weight, which a crate outweighs.
static const double RETURN_PULL = 0.25;
static const double HEADROOM = 3; // from the pan at its highest to its wheel
// Beyond this, one pan may be asleep while he is at the other.
static const Vec FURTHEST_APART = {24, 12};

static double most_rise(const Thing *pan) {
    return pan->partner ? pan->partner->values[DROP] : 0;
}

static Vec wheel_of(const Thing *pan) {
    return vec(pan->at.x, thing_box(pan).top + most_rise(pan) + HEADROOM);
}

// NULL if it has no partner that is awake.
static const Actor *partner_actor(const Thing *pan, const World *world, int index) {
    int place = pan->partner ? pool_find(&world->things, index + (int)(pan->partner - pan)) : -1;
    return place >= 0 ? &world->things.actors[place] : NULL;
}

static void wake(const Thing *thing, const World *world, Actor *actor) {
    const Actor *other = partner_actor(thing, world, actor->thing);
    if (other) {
        actor->at.y -= other->at.y - thing->partner->at.y;
        OWN_STATE(Pan, actor)->speed = -OWN_STATE(const Pan, other)->speed;
    }
}

static void place(const ThingContext *ctx) {
    const Thing *pan = ctx->thing;
    double y = ctx->actor->at.y + OWN_STATE(Pan, ctx->actor)->speed * TICK_SECONDS;
    self_move_to(
        ctx, vec(pan->at.x, clamp(y, pan->at.y - pan->values[DROP], pan->at.y + most_rise(pan))));
}

// The pan slides up and down under one side of the wheel, and its rope is a rod from the rim.
static int hang_pan(const ThingContext *ctx, Rig *rig, const Thing *pan, int side, double speed) {
    Vec at = vec(side, -1);
    double mass = pan->values[WEIGHT] * ctx->tuning->hero.mass;
    int part = rig_add_part(rig, (RigPart){mass, .at = at, .velocity = {0, speed}});
    rig_join(rig, (RigJoint){JOINT_GROOVE, RIG_GROUND, part, at});
    rig_join(rig, (RigJoint){JOINT_ROD, 0, part, vec(side, 0), at});
    return part;
}

// The rig has one wheel of radius 1, wherever the pans really are.
static double next_speed(const ThingContext *ctx, double speed) {
    const Thing *pan = ctx->thing, *other = pan->partner ? pan->partner : pan;
    double mass = ctx->tuning->hero.mass, risen = ctx->actor->at.y - pan->at.y;
    bool returns = pan->values[RETURNS] && other->values[RETURNS];
    double pull = returns ? clamp(-risen / 2, -RETURN_PULL, RETURN_PULL) : 0;
    Rig rig = {0};
    int wheel = rig_add_part(
        &rig, (RigPart){mass, mass, .spin = speed, .torque = pull * mass * machine_gravity(ctx)});
    rig_join(&rig, (RigJoint){JOINT_PIVOT, RIG_GROUND, wheel});
    int near = hang_pan(ctx, &rig, pan, 1, speed), far = hang_pan(ctx, &rig, other, -1, -speed);
    int bare_parts = rig.part_count;
    ctx->actor->busy = machine_add_riders(ctx, &rig, near, ctx->actor->thing);
    if (pan->partner) {
        ctx->actor->busy |= machine_add_riders(ctx, &rig, far, (int)(other - ctx->stage->things));
    }
    ctx->actor->busy |= !returns && risen != 0; // Asleep, it would go back to its place.
    if (rig.part_count > bare_parts) {
        machine_step(ctx, &rig);
        speed = rig.parts[wheel].spin;
    } else {
        // Most pans are empty most of the time, and a sum costs far less than solving the joints.
        double own = pan->values[WEIGHT], against = other->values[WEIGHT];
        speed += (pull + against - own) / (1 + own + against) * machine_gravity(ctx) * TICK_SECONDS;
    }
    return clamp(speed * (1 - DRAG * TICK_SECONDS), -MACHINE_TOP_SPEED, MACHINE_TOP_SPEED);
}

static bool is_blocked(const ThingContext *ctx, const Actor *other, double speed) {
    const Thing *pan = ctx->thing;
    double y = ctx->actor->at.y;
    Vec move = vec(0, speed * TICK_SECONDS);
    return (speed < 0 ? y <= pan->at.y - pan->values[DROP] : y >= pan->at.y + most_rise(pan)) ||
           machine_box_is_blocked(ctx, ctx->actor, move) ||
           (other && machine_box_is_blocked(ctx, other, vec_scale(move, -1)));
}

// Whichever pan ticks first works out the speed of both.
static Effect tick(const ThingContext *ctx) {
    Pan *pan = OWN_STATE(Pan, ctx->actor);
    const Actor *other = partner_actor(ctx->thing, ctx->world, ctx->actor->thing);
    bool has_stalled = machine_take_stall(ctx);
    if (other && other < ctx->actor) {
        pan->speed = -OWN_STATE(const Pan, other)->speed;
        ctx->actor->busy = other->busy;
        return NO_EFFECT;
    }
    double speed = has_stalled ? 0 : next_speed(ctx, pan->speed);
    speed = is_blocked(ctx, other, speed) ? 0 : speed;
    machine_announce(ctx, pan->speed, speed);
    pan->speed = speed;
    return NO_EFFECT;
}

static void look(const Stage *stage, const World *world, Look *look) {
    (void)world;
    const Thing *pan = &stage->things[look->thing], *other = pan->partner ? pan->partner : pan;
    look->mount = (Mount){MOUNT_WHEEL, wheel_of(pan), wheel_of(other), other->row};
}

static uint16_t hash(const Actor *actor) {
    return machine_hash_speed(OWN_STATE(const Pan, actor)->speed);
}

static ThingHints hints(const Thing *thing) {
    return (ThingHints){.reach = {0, -thing->values[DROP], 0, most_rise(thing)}};
}

static const char *advice(const Thing *thing) {
    if (thing->values[DROP] + most_rise(thing) == 0) {
        return "can neither sink nor rise; raise its \"drop\"";
    }
    Vec apart = thing->partner ? vec_sub(thing->partner->at, thing->at) : vec(0, 0);
    return fabs(apart.x) > FURTHEST_APART.x || fabs(apart.y) > FURTHEST_APART.y
               ? "is so far from its partner that a weight on one may not move the other; keep "
                 "them within 24 tiles along and 12 up"
               : NULL;
}

static const Behaviour BEHAVIOUR = {
    .wake = wake,
    .place = place,
    .body = machine_body,
    .tick = tick,
    .look = look,
    .hash = hash,
};

const ThingKind THING_PULLEY = {
    .name = "pulley",
    .help = "A hanging pan that sinks under weight, and so lifts its partner",
    .size = {3, 0.5},
    .resizable = true,
    .properties = PARAM_LIST(PROPERTIES),
    .poses = ONLY_IDLE,
    .layer = LAYER_GROUND,
    .traits = TRAIT_MACHINE | TRAIT_PAIRED | TRAIT_FOOTING | TRAIT_CARRIES | TRAIT_MATTERS,
    .hints = hints,
    .advice = advice,
    .behaviour = &BEHAVIOUR,
};
