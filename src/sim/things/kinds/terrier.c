// It keeps level with him from its own row, and so shuts that row until he shakes it off. Its back
// is a springboard, which goes wherever he leads it.
#include "rowhopper/sim/look.h"
#include "sim/things/common/roaming.h"

enum { FACING = ROAM_VALUES, SPEED, DISTANCE, TELL, BOUNCE };
enum { SITTING, RUNNING, YAPPING, CROUCHING, POUNCING, PANTING, SQUASHED };
enum { POUNCE_TICKS = 48, PANT_TICKS = 72, YAP_TICKS = 96, CAPER_TICKS = 48 };

static const Param PROPERTIES[] = {
    ROAM_PROPERTIES(16),
    FACING_PROPERTY(FACING, "The way that it faces at first"),
    {"speed", THING_VALUE(SPEED), 12.5, 2, 17, "tiles/s", "How fast it runs over its own ground"},
    {"distance", THING_VALUE(DISTANCE), 10, 2, 20, "tiles", "How near he must be for it to follow"},
    {"tell", THING_VALUE(TELL), 0.5, 0.5, 5, "s", "How long it crouches before it pounces"},
    {"bounce", THING_VALUE(BOUNCE), 7, 2, 20, "tiles", "How high its back throws him"},
};

static const double POUNCE_SPEED = 15, LEAST_SPEED = 1, BOUNCE_SECONDS = 0.2;
// In its own row it crouches when he is this near, unless he is overhead or well above it.
static const double POUNCE_REACH = 4.5, POUNCE_HEIGHT = 1.5, OVERHEAD = 1.5;
static const double SIGHT_HEIGHT = 6, CAPER_HEIGHT = 1.5;

// Either of them may be riding something, so his pace is measured against its home.
typedef struct {
    float hero_x; // on the last tick
    bool is_known;
} Scent;

static void wake(const Thing *thing, const World *world, Actor *actor) {
    (void)world;
    actor->facing = facing_of(thing->values[FACING]);
}

static double track_pace(const ThingContext *ctx) {
    Scent *scent = OWN_STATE(Scent, ctx->actor);
    double x = ctx->hero->at.x - roam_home(ctx).x;
    double pace = scent->is_known ? (x - scent->hero_x) * TICKS_PER_SECOND : 0;
    *scent = (Scent){(float)x, true};
    return pace;
}

static bool notices_hero(const ThingContext *ctx) {
    const double *values = ctx->thing->values;
    return ctx->hero->state != STATE_DEAD &&
           hero_is_within(ctx, values[DISTANCE], greater(SIGHT_HEIGHT, values[BOUNCE]));
}

static bool could_bite(const ThingContext *ctx) {
    const Actor *actor = ctx->actor;
    Vec gap = vec_sub(ctx->hero->at, actor->at);
    bool is_overhead = fabs(gap.x) < OVERHEAD && gap.y > ctx->thing->size.y / 2;
    return ctx->hero->row == actor_row(actor) && !is_overhead &&
           hero_is_within(ctx, POUNCE_REACH, POUNCE_HEIGHT);
}

// These give its speed for the next stride.

static double follow(const ThingContext *ctx, double pace) {
    Actor *actor = ctx->actor;
    if (!notices_hero(ctx)) {
        actor_keep_pose(actor, SITTING);
        return 0;
    }
    double gap = ctx->hero->at.x - actor->at.x;
    bool bites = could_bite(ctx);
    double x = ctx->hero->at.x + (bites ? 0 : pace * STRIDE_TICKS * TICK_SECONDS);
    double speed = roam_speed_to(ctx, x, ctx->thing->values[SPEED]);
    if (fabs(speed) < LEAST_SPEED) {
        actor->facing = (int8_t)(fabs(gap) > OVERHEAD ? sign_of(gap) : actor->facing);
        actor_keep_pose(actor, YAPPING);
        return 0;
    }
    actor->facing = (int8_t)sign_of(speed);
    actor_keep_pose(actor, bites ? CROUCHING : RUNNING);
    if (bites) {
        self_call(ctx, EVENT_TELL, "yap");
    }
    return bites ? 0 : speed;
}

static double pounce(const ThingContext *ctx) {
    Actor *actor = ctx->actor;
    if (actor->pose_ticks >= POUNCE_TICKS) {
        actor_pose(actor, PANTING);
        return 0;
    }
    return roam_speed_to(ctx, actor->at.x + actor->facing, POUNCE_SPEED);
}

static double next_speed(const ThingContext *ctx, double pace) {
    Actor *actor = ctx->actor;
    switch (actor->pose) {
    case CROUCHING:
        if (actor->pose_ticks < ticks_in(ctx->thing->values[TELL])) {
            return 0;
        }
        actor_pose(actor, POUNCING);
        self_announce(ctx, EVENT_LEAP);
        return pounce(ctx);
    case POUNCING:
        return pounce(ctx);
    case PANTING:
        return actor->pose_ticks < PANT_TICKS ? 0 : follow(ctx, pace);
    default:
        return follow(ctx, pace);
    }
}

static Effect tick(const ThingContext *ctx) {
    Actor *actor = ctx->actor;
    if (actor->hidden) {
        // A level may need one that has fallen out of it.
        Actor home = actor_at_home(ctx->stage, ctx->world, actor->thing);
        if (!hero_meets(ctx, box_grown(actor_box(ctx->stage, &home), 1, 1))) {
            *actor = home;
        }
        return NO_EFFECT;
    }
    walk_move(ctx);
    double pace = track_pace(ctx);
    if (actor->stun_ticks > 0) {
        // A bounce puts it off its pounce, so that it is under him again when he comes down.
        actor_keep_pose(actor, RUNNING);
    }
    if (walk_is_due(ctx)) {
        walk_plan(ctx, actor->support == ID_NOTHING ? 0 : next_speed(ctx, pace), 0);
    }
    if (actor->pose == YAPPING && actor->pose_ticks % YAP_TICKS == YAP_TICKS / 4) {
        self_call(ctx, EVENT_LEAP, "yap");
    }
    // It stays where he leaves it, which may be on a plate. But it must not stay awake on a wagon
    // that has gone to sleep.
    actor->busy = ctx->thing->carrier == NO_THING && fabs(actor->at.x - roam_home(ctx).x) > 1 &&
                  hero_is_within(ctx, 60, 30);
    return NO_EFFECT;
}

static Effect touch(const ThingContext *ctx, Box box) {
    return touch_springy(ctx, box, ctx->thing->values[BOUNCE], BOUNCE_SECONDS);
}

// Level with him in the row behind, it would be hidden by him. So there it is drawn leaping.
static double caper_height(const World *world, const Actor *actor) {
    const Hero *hero = world_nearest_hero(world, actor->at);
    double hidden = greater(1 - fabs(hero->depth - actor->depth - 1), 0) *
                    clamp(2 - vec_length(vec_sub(hero->at, actor->at)), 0, 1);
    double share = (double)(world->tick % CAPER_TICKS) / CAPER_TICKS;
    return hidden * CAPER_HEIGHT * 4 * share * (1 - share);
}

static void look(const Stage *stage, const World *world, Look *look) {
    Actor actor = actor_now(stage, world, look->thing);
    if (actor.pose == RUNNING || actor.pose == YAPPING) {
        look->box = box_moved(look->box, vec(0, caper_height(world, &actor)));
    }
    if (actor.stun_ticks > 0) {
        look->pose = SQUASHED;
        look->pose_ticks = ticks_in(BOUNCE_SECONDS) - actor.stun_ticks;
    }
}

static ThingHints hints(const Thing *thing) {
    ThingHints hints = roam_hints(thing, 0);
    hints.launch_height = thing->values[BOUNCE];
    hints.presses = true;
    return hints;
}

static const Behaviour BEHAVIOUR = {
    .wake = wake, .tick = tick, .danger = danger_always, .touch = touch, .look = look};

const ThingKind THING_TERRIER = {
    .name = "terrier",
    .help = "A dog that keeps level with him from its own row; its back bounces him",
    .size = {1.25, 1},
    .properties = PARAM_LIST(PROPERTIES),
    .poses = (const char *const[]){"idle", "run", "yap", "tell", "pounce", "pant", "bounce", NULL},
    .layer = LAYER_OBSTACLE,
    .traits = TRAIT_MATTERS | TRAIT_RIDES,
    .hints = hints,
    .advice = roam_advice,
    .site_advice = roam_site_advice,
    .behaviour = &BEHAVIOUR,
};
