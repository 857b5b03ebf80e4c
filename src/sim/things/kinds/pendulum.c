// A seat, or a sandbag if it is thick, that stays level as it swings. It is placed at its lowest.
#include "rowhopper/sim/look.h"
#include "sim/things/common/machinery.h"

enum { LENGTH, SWING, WEIGHT };

typedef struct {
    double speed; // along its arc, to the right
} Bob;

static const Param PROPERTIES[] = {
    {"length", THING_VALUE(LENGTH), 6, 1, 24, "tiles", "The length of its rope"},
    {"swing", THING_VALUE(SWING), 0, -20, 20, "tiles",
     "How far to the right it starts, and then keeps swinging; at 0 only he moves it"},
    {"weight", THING_VALUE(WEIGHT), 1, 0.25, 20, "heroes", "A heavier one is harder to swing"},
};

// The furthest that it goes to either side, as a share of its rope.
static const double WIDEST = 0.9;
// The share of its speed that it can gain or lose in a second, to keep to its swing.
static const double DRIVE = 0.8, DRAG = 0.25;
static const double PUSH = 0.6; // how hard he pushes it, as a share of his weight

static double swing_of(const Thing *thing) {
    double widest = WIDEST * thing->values[LENGTH];
    return clamp(thing->values[SWING], -widest, widest);
}

// How much it has risen when it is that far to one side.
static double rise_at(const Thing *thing, double aside) {
    double length = thing->values[LENGTH];
    return length - sqrt(length * length - aside * aside);
}

// From the hook to the bob.
static Vec rope_of(const Thing *thing, Vec at) {
    return vec_sub(at, vec(thing->at.x, thing->at.y + thing->values[LENGTH]));
}

static Vec heading_of(const Thing *thing, Vec at) {
    Vec rope = rope_of(thing, at);
    return vec_scale(vec(-rope.y, rope.x), 1 / thing->values[LENGTH]);
}

static Vec next_place(const Thing *thing, Vec at, double speed) {
    double widest = WIDEST * thing->values[LENGTH];
    Vec rope = vec_add(rope_of(thing, at), vec_scale(heading_of(thing, at), speed * TICK_SECONDS));
    double aside = clamp(rope.x * thing->values[LENGTH] / vec_length(rope), -widest, widest);
    return speed == 0 ? at : vec_add(thing->at, vec(aside, rise_at(thing, aside)));
}

static void wake(const Thing *thing, const World *world, Actor *actor) {
    (void)world;
    actor->at = vec_add(thing->at, vec(swing_of(thing), rise_at(thing, swing_of(thing))));
}

static void place(const ThingContext *ctx) {
    self_move_to(ctx, next_place(ctx->thing, ctx->actor->at, OWN_STATE(Bob, ctx->actor)->speed));
}

static double push_of_hero(const ThingContext *ctx) {
    const double touching = 0.1;
    const Hero *hero = ctx->hero;
    Box box = actor_box(ctx->stage, ctx->actor);
    // He pushes at a crawl too, or it could pin him where he has no room to stand.
    bool leans = hero->pushing || (hero->low && sign_of(hero->held.tilt) == hero->facing);
    bool pushes = leans && hero->row == ctx->thing->row && hero->support != ctx->actor->thing &&
                  sign_of(ctx->actor->at.x - hero->at.x) == hero->facing &&
                  hero_meets(ctx, box_grown(box, touching, -touching));
    return pushes ? hero->facing * PUSH * ctx->tuning->hero.mass * machine_gravity(ctx) : 0;
}

// One that swings by itself is driven towards the energy that it started with, even from rest.
static double gain(const ThingContext *ctx, double speed) {
    double wanted = rise_at(ctx->thing, swing_of(ctx->thing));
    double height =
        ctx->actor->at.y - ctx->thing->at.y + speed * speed / (2 * machine_gravity(ctx));
    double way = speed < 0 ? lesser(speed, -1) : greater(speed, 1);
    return wanted > 0 ? way * DRIVE * clamp(1 - height / wanted, -1, 1) : -speed * DRAG;
}

static double next_speed(const ThingContext *ctx, double speed) {
    const Thing *thing = ctx->thing;
    Vec at = ctx->actor->at, heading = heading_of(thing, at);
    Rig rig = {0};
    int part = rig_add_part(&rig, (RigPart){thing->values[WEIGHT] * ctx->tuning->hero.mass,
                                            .at = at, .velocity = vec_scale(heading, speed),
                                            .force = {push_of_hero(ctx), 0}});
    rig_join(&rig, (RigJoint){JOINT_ROD, RIG_GROUND, part, vec_sub(at, rope_of(thing, at)), at});
    ctx->actor->busy = machine_add_riders(ctx, &rig, part, ctx->actor->thing);
    machine_step(ctx, &rig);
    speed = vec_dot(rig.parts[part].velocity, heading);
    return clamp(speed + gain(ctx, speed) * TICK_SECONDS, -MACHINE_TOP_SPEED, MACHINE_TOP_SPEED);
}

static bool is_blocked(const ThingContext *ctx, double speed) {
    const Thing *thing = ctx->thing;
    Vec at = ctx->actor->at;
    return (at.x - thing->at.x) * sign_of(speed) >= WIDEST * thing->values[LENGTH] - 1e-9 ||
           machine_box_is_blocked(ctx, ctx->actor, vec_sub(next_place(thing, at, speed), at));
}

static Effect tick(const ThingContext *ctx) {
    Bob *bob = OWN_STATE(Bob, ctx->actor);
    double speed = machine_take_stall(ctx) ? 0 : next_speed(ctx, bob->speed);
    speed = is_blocked(ctx, speed) ? 0 : speed;
    machine_announce(ctx, bob->speed, speed);
    bob->speed = speed;
    return NO_EFFECT;
}

static void look(const Stage *stage, const World *world, Look *look) {
    (void)world;
    const Thing *thing = &stage->things[look->thing];
    Vec hook = vec(thing->at.x, thing_box(thing).top + thing->values[LENGTH]);
    look->mount = (Mount){MOUNT_HOOK, hook, hook, look->depth};
}

static uint16_t hash(const Actor *actor) {
    return machine_hash_speed(OWN_STATE(const Bob, actor)->speed);
}

// One that hangs still can be swung about this far by landing on it.
static ThingHints hints(const Thing *thing) {
    double aside = greater(fabs(swing_of(thing)), lesser(thing->values[LENGTH] / 2, 2));
    return (ThingHints){.reach = {-aside, 0, aside, rise_at(thing, aside)}};
}

static const char *advice(const Thing *thing) {
    return swing_of(thing) != thing->values[SWING]
               ? "cannot swing so far on its rope; keep \"swing\" under nine tenths of \"length\""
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

const ThingKind THING_PENDULUM = {
    .name = "pendulum",
    .help = "A seat or a sandbag on a rope, which swings when he lands on it or pushes it",
    .size = {3, 0.5},
    .resizable = true,
    .properties = PARAM_LIST(PROPERTIES),
    .poses = ONLY_IDLE,
    .layer = LAYER_GROUND,
    .traits = TRAIT_MACHINE | TRAIT_FOOTING | TRAIT_CARRIES | TRAIT_MATTERS,
    .hints = hints,
    .advice = advice,
    .behaviour = &BEHAVIOUR,
};
