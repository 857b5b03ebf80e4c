#include "rowhopper/sim/look.h"
#include "sim/things/common/machinery.h"

enum { DROP, WEIGHT };

typedef struct {
    float tilt; // the sine of its angle, clockwise
    float spin; // radians a second, clockwise
} Plank;

static const Param PROPERTIES[] = {
    {"drop", THING_VALUE(DROP), 1.5, 0.1, 16, "tiles", "How far below the pivot an end can sink"},
    {"weight", THING_VALUE(WEIGHT), 2, 0.5, 20, "heroes", "A heavier plank is slower to tip"},
};

// At 40 degrees it is still ground that he can walk on.
static const double STEEPEST = 0.64;
static const double DRAG = 4; // the share of its spin that it loses, a second
// Its spring levels it as hard as this share of the hero would, standing on its end.
static const double SPRING = 0.15;

static Vec plank_size(const Thing *thing) {
    return thing->rotation.degrees != 0 ? thing->rotation.size : thing->size;
}

static double most_tilt(const Thing *thing) {
    return lesser(thing->values[DROP] / (plank_size(thing).x / 2), STEEPEST);
}

static double resting_tilt(const Thing *thing) {
    Vec up = thing->rotation.up;
    return clamp(up.y < 0 ? -up.x : up.x, -most_tilt(thing), most_tilt(thing));
}

static Vec up_of(double tilt) {
    return vec(tilt, sqrt(1 - tilt * tilt));
}

// This series is within a tenth of a degree as far as it tips.
static double degrees_of_sine(double sine) {
    double square = sine * sine;
    return sine * (1 + square * (1.0 / 6 + square * (3.0 / 40 + square * 15.0 / 336))) * 57.29578;
}

static float next_tilt(const Thing *thing, Plank plank) {
    float most = (float)most_tilt(thing);
    return (float)clamp(plank.tilt + plank.spin * up_of(plank.tilt).y * TICK_SECONDS, -most, most);
}

static void wake(const Thing *thing, const World *world, Actor *actor) {
    (void)world;
    OWN_STATE(Plank, actor)->tilt = (float)resting_tilt(thing);
}

// The body turns first, and the tick then follows it, so that both tilts are known here.
static bool body(const ThingContext *ctx, Body *body) {
    Plank plank = *OWN_STATE(Plank, ctx->actor);
    body_turn(body, plank_size(ctx->thing), up_of(next_tilt(ctx->thing, plank)), up_of(plank.tilt));
    body->slick = true;
    return machine_body(ctx, body);
}

// Only its ends meet the ground, so that it can rest on a post of tiles.
static bool is_blocked(const ThingContext *ctx, Plank plank) {
    Vec size = plank_size(ctx->thing), pivot = box_centre(thing_box(ctx->thing));
    Vec up = up_of(plank.tilt), next = up_of(next_tilt(ctx->thing, plank));
    double radius = lesser(size.x, size.y) / 2;
    bool blocked = next.x == up.x && fabs(up.x) >= (float)most_tilt(ctx->thing);
    for (int side = -1; side <= 1; side += 2) {
        double arm = side * (size.x / 2 - radius);
        Hull end = {vec_add(pivot, vec(up.y * arm, -up.x * arm)), .radius = radius};
        Vec move = vec((next.y - up.y) * arm, (up.x - next.x) * arm);
        blocked |= machine_is_blocked(ctx, ctx->thing->row, end, move);
    }
    return blocked || machine_meets_frozen_prop(ctx, ctx->actor);
}

static double next_spin(const ThingContext *ctx, Plank plank) {
    const Thing *thing = ctx->thing;
    double arm = plank_size(thing).x / 2, mass = thing->values[WEIGHT] * ctx->tuning->hero.mass;
    double strain = (plank.tilt - resting_tilt(thing)) / most_tilt(thing);
    Vec pivot = box_centre(thing_box(thing));
    Rig rig = {0};
    int part = rig_add_part(&rig, (RigPart){mass, mass * arm * arm / 3, pivot, .spin = -plank.spin,
                                            .torque = strain * SPRING * ctx->tuning->hero.mass *
                                                      machine_gravity(ctx) * arm});
    rig_join(&rig, (RigJoint){JOINT_PIVOT, RIG_GROUND, part, pivot});
    ctx->actor->busy = machine_add_riders(ctx, &rig, part, ctx->actor->thing);
    machine_step(ctx, &rig);
    double most = MACHINE_TOP_SPEED / greater(arm, 3);
    return clamp(-rig.parts[part].spin * (1 - DRAG * TICK_SECONDS), -most, most);
}

static Effect tick(const ThingContext *ctx) {
    Plank *plank = OWN_STATE(Plank, ctx->actor);
    double spin = plank->spin, arm = plank_size(ctx->thing).x / 2;
    if (machine_take_stall(ctx)) {
        plank->spin = 0;
    } else {
        plank->tilt = next_tilt(ctx->thing, *plank);
        plank->spin = (float)next_spin(ctx, *plank);
        plank->spin = is_blocked(ctx, *plank) ? 0 : plank->spin;
    }
    machine_announce(ctx, spin * arm, plank->spin * arm);
    return NO_EFFECT;
}

static void look(const Stage *stage, const World *world, Look *look) {
    Actor actor = actor_now(stage, world, look->thing);
    double tilt = OWN_STATE(Plank, &actor)->tilt;
    Body turned = {.hull.centre = box_centre(look->box)};
    look->rotation =
        (Rotation){degrees_of_sine(tilt), up_of(tilt), plank_size(&stage->things[look->thing])};
    body_turn(&turned, look->rotation.size, look->rotation.up, look->rotation.up);
    look->box = hull_box(turned.hull);
    look->mount = (Mount){MOUNT_PIVOT, turned.hull.centre, turned.hull.centre, look->depth};
}

static uint16_t hash(const Actor *actor) {
    const Plank *plank = OWN_STATE(const Plank, actor);
    return (uint16_t)((lrint(plank->tilt * 8.0) & 0xff) << 8 |
                      machine_hash_speed(plank->spin * 3.0));
}

static ThingHints hints(const Thing *thing) {
    double drop = most_tilt(thing) * plank_size(thing).x / 2;
    return (ThingHints){.reach = {0, -drop, 0, drop}};
}

static const char *advice(const Thing *thing) {
    if (fabs(thing->rotation.up.x) > most_tilt(thing) + 0.01) {
        return "is turned further than it can tip; turn it less, or raise its \"drop\"";
    }
    return plank_size(thing).x < 2 * plank_size(thing).y ? "is too short to tip; make it longer"
                                                         : NULL;
}

static const Behaviour BEHAVIOUR = {
    .wake = wake,
    .body = body,
    .tick = tick,
    .look = look,
    .hash = hash,
};

const ThingKind THING_SEESAW = {
    .name = "seesaw",
    .help = "A plank that tips under weight, and goes back to how it was drawn",
    .size = {6, 0.5},
    .resizable = true,
    .turns = true,
    .properties = PARAM_LIST(PROPERTIES),
    .poses = ONLY_IDLE,
    .layer = LAYER_GROUND,
    .traits = TRAIT_MACHINE | TRAIT_FOOTING | TRAIT_MATTERS,
    .hints = hints,
    .advice = advice,
    .behaviour = &BEHAVIOUR,
};
