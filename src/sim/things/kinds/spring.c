#include "sim/things/kind.h"

enum { HEIGHT };
enum { BOUNCE_TICKS = 36, RELOAD_TICKS = 12 };

// A spring on a wall also lifts him a little, so that the ground does not brake him.
static const double SIDEWAYS_SHARE = 0.7, SIDEWAYS_LIFT = 14;

static const Param PROPERTIES[] = {
    {"height", THING_VALUE(HEIGHT), 8, 1, 20, "tiles",
     "How high it throws his feet above its base"},
};

static Effect tick(const ThingContext *ctx) {
    ctx->actor->busy = ++ctx->actor->clock < BOUNCE_TICKS;
    return NO_EFFECT;
}

static Effect touch(const ThingContext *ctx, Box box) {
    const Thing *thing = ctx->thing;
    bool is_turned = thing->rotation.degrees != 0;
    bool reloading = ctx->actor->busy && ctx->actor->clock < RELOAD_TICKS;
    bool beneath = !is_turned && ctx->hero->at.y < box.bottom - 0.3;
    if (reloading || beneath || !hero_meets(ctx, box)) {
        return NO_EFFECT;
    }
    // An upright spring throws him to the same height wherever he meets it.
    double rise =
        is_turned ? thing->values[HEIGHT] : box.bottom + thing->values[HEIGHT] - ctx->hero->at.y;
    double speed = sqrt(2 * (ctx->tuning->gravity.strength * ctx->tuning->gravity.rising) *
                        greater(rise, 0.25));
    Vec up = is_turned ? thing->rotation.up : vec(0, 1);
    Vec velocity = vec(up.x * speed * SIDEWAYS_SHARE, up.y * speed);
    velocity.y = up.y >= 0 ? greater(velocity.y, fabs(up.x) * SIDEWAYS_LIFT) : velocity.y;
    return (Effect){EFFECT_LAUNCH, .velocity = velocity};
}

static ThingHints hints(const Thing *thing) {
    double up = thing->rotation.degrees != 0 ? greater(thing->rotation.up.y, 0) : 1;
    return (ThingHints){.launch_height = thing->values[HEIGHT] * up * up};
}

static const Behaviour BEHAVIOUR = {.sensor = sensor_of_box, .tick = tick, .touch = touch};

const ThingKind THING_SPRING = {
    .name = "spring",
    .help = "Throws him the way that it faces, even out of a dash, and gives back his dash",
    .size = {1, 0.5},
    .scalable = true,
    .turns = true,
    .properties = PARAM_LIST(PROPERTIES),
    .hashed_by_place = "height",
    .poses = (const char *const[]){"idle", "bounce", NULL},
    .layer = LAYER_POWER_UP,
    .hints = hints,
    .behaviour = &BEHAVIOUR,
};
