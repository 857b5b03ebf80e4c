// A ram that owns its row. It charges whoever it sees there, through all that will give way, and
// then trots home, so a charge can be borrowed as often as he likes.
#include "rowhopper/sim/look.h"
#include "sim/things/common/roaming.h"

enum { FACING = ROAM_VALUES, SPEED, DISTANCE, TELL, BOUNCE, RETURNS };
enum { GRAZING, TELLING, CHARGING, SKIDDING, DAZED, TROTTING };
enum { SKID_TICKS = 48, DAZE_TICKS = 180, WAIT_TICKS = 120, HOOF_TICKS = 24 };

static const Param PROPERTIES[] = {
    ROAM_PROPERTIES(12),
    FACING_PROPERTY(FACING, "The way that it faces at home; it sees both ways"),
    {"speed", THING_VALUE(SPEED), 16, 6, 17, "tiles/s", "How fast it charges"},
    {"distance", THING_VALUE(DISTANCE), 12, 1, 20, "tiles", "How far along its row it sees"},
    {"tell", THING_VALUE(TELL), 0.7, 0.5, 5, "s", "How long it paws before it charges"},
    {"bounce", THING_VALUE(BOUNCE), 8, 2, 20, "tiles", "How high its back throws him"},
    {"returns", THING_VALUE(RETURNS), 1, 0, 1, "", "Trots home after a charge", PARAM_FLAG},
};

static const double SIGHT_HEIGHT = 2, EYE_HEIGHT = 0.9, TROT_SPEED = 6, BOUNCE_SECONDS = 0.2;
// Its horns reach this far ahead of its box, and this far short of the floor that it runs on.
static const double HORN_REACH = 0.3, HORN_LIFT = 0.2;
// It has crashed if it can go no faster than this, and is lost if it is this far below its home.
static const double LEAST_SPEED = 0.5, LOST_DEPTH = 1.5;

static void wake(const Thing *thing, const World *world, Actor *actor) {
    (void)world;
    actor->facing = facing_of(thing->values[FACING]);
}

// It sees over crates, but not through walls, doors or blocks.
static bool sees_hero(const ThingContext *ctx) {
    const Actor *actor = ctx->actor;
    if (ctx->hero->row != actor_row(actor) || ctx->hero->state == STATE_DEAD ||
        !hero_is_within(ctx, ctx->thing->values[DISTANCE], SIGHT_HEIGHT)) {
        return false;
    }
    Probe walls = {mask_of(actor_row(actor), LAYER_GROUND), actor->thing, .past_one_way = true};
    Vec eye = vec(actor->at.x, actor->at.y + EYE_HEIGHT);
    return physics_raycast(ctx->physics, eye, hero_hull(ctx->hero, ctx->tuning).centre, walls).id ==
           ID_NOTHING;
}

static bool takes_offence(const ThingContext *ctx) {
    int8_t way = ctx->hero->at.x < ctx->actor->at.x ? -1 : 1;
    if (!sees_hero(ctx) || !roam_has_ground(ctx, way)) {
        return false;
    }
    ctx->actor->facing = way;
    actor_pose(ctx->actor, TELLING);
    self_call(ctx, EVENT_TELL, "snort");
    return true;
}

// These give its speed for the next stride.

static double charge(const ThingContext *ctx) {
    Actor *actor = ctx->actor;
    if (!roam_has_ground(ctx, actor->facing)) {
        actor_pose(actor, SKIDDING);
        self_call(ctx, EVENT_RUMBLE, "slide");
        return 0;
    }
    double speed = roam_speed(ctx, actor->facing * ctx->thing->values[SPEED]);
    // What is at its horns has one stride in which to give way.
    if (fabs(speed) < LEAST_SPEED && fabs(actor->velocity.x) < LEAST_SPEED &&
        actor->pose_ticks > 0) {
        actor_pose(actor, DAZED);
        events_add(ctx->events,
                   (Event){EVENT_QUAKE, actor_row(actor), actor->at, 0.15, .sound = "crash"});
        return 0;
    }
    if (actor->pose_ticks % HOOF_TICKS == 0) {
        self_call(ctx, EVENT_LEAP, "gallop");
    }
    return speed;
}

static double go_home(const ThingContext *ctx) {
    Actor *actor = ctx->actor;
    double gap = roam_home(ctx).x - actor->at.x;
    bool has_waited = actor->pose == TROTTING || actor->pose_ticks >= WAIT_TICKS;
    double speed = 0;
    if (ctx->thing->values[RETURNS] && has_waited && roam_has_ground(ctx, sign_of(gap))) {
        double arriving = gap * TICKS_PER_SECOND / STRIDE_TICKS;
        speed = roam_speed(ctx, clamp(arriving, -TROT_SPEED, TROT_SPEED));
    }
    if (fabs(speed) < LEAST_SPEED) {
        actor_keep_pose(actor, GRAZING);
        return 0;
    }
    actor_keep_pose(actor, TROTTING);
    actor->facing = (int8_t)sign_of(speed);
    return speed;
}

static double next_speed(const ThingContext *ctx) {
    Actor *actor = ctx->actor;
    switch (actor->pose) {
    case TELLING:
        if (actor->pose_ticks < ticks_in(ctx->thing->values[TELL])) {
            return 0;
        }
        actor_pose(actor, CHARGING);
        return charge(ctx);
    case CHARGING:
        return charge(ctx);
    case SKIDDING:
    case DAZED:
        if (actor->pose_ticks >= (actor->pose == DAZED ? DAZE_TICKS : SKID_TICKS)) {
            actor_pose(actor, GRAZING);
        }
        return 0;
    default:
        return takes_offence(ctx) ? 0 : go_home(ctx);
    }
}

// One whose floor has gone from under it could never trot back, so it reappears.
static void recover_if_lost(const ThingContext *ctx) {
    Actor *actor = ctx->actor;
    bool is_stranded = ctx->thing->values[RETURNS] && actor->pose == GRAZING &&
                       actor->pose_ticks > 2 * WAIT_TICKS &&
                       actor->at.y < roam_home(ctx).y - LOST_DEPTH;
    if (!actor->hidden && !is_stranded) {
        return;
    }
    Actor home = actor_at_home(ctx->stage, ctx->world, actor->thing);
    if (!home.hidden && walk_is_safe(ctx, ctx->thing->row, home.at) &&
        !hero_meets(ctx, box_grown(actor_box(ctx->stage, &home), 1, 1))) {
        *actor = home;
        self_announce(ctx, EVENT_LEAP);
    }
}

static Effect tick(const ThingContext *ctx) {
    Actor *actor = ctx->actor;
    walk_move(ctx);
    if (walk_is_due(ctx)) {
        double speed = actor->support == ID_NOTHING ? 0 : next_speed(ctx);
        walk_plan(ctx, speed, ctx->thing->size.x / 2);
    }
    recover_if_lost(ctx);
    // One that stays where it stops may be holding a plate down.
    actor->busy = !ctx->thing->values[RETURNS] && fabs(actor->at.x - roam_home(ctx).x) > 1 &&
                  hero_is_within(ctx, 60, 30);
    if (actor->pose != CHARGING || actor->hidden) {
        return NO_EFFECT;
    }
    Box horns = box_moved(actor_box(ctx->stage, actor), vec(actor->facing * HORN_REACH, 0));
    horns.bottom += HORN_LIFT;
    return (Effect){EFFECT_RAM, .velocity = {ctx->thing->values[SPEED], 0}, .box = horns};
}

// A dazed one is only a springboard.
static Effect touch(const ThingContext *ctx, Box box) {
    Effect effect = touch_springy(ctx, box, ctx->thing->values[BOUNCE], BOUNCE_SECONDS);
    return effect.kind == EFFECT_HURT && ctx->actor->pose == DAZED ? NO_EFFECT : effect;
}

static void look(const Stage *stage, const World *world, Look *look) {
    (void)stage;
    (void)world;
    look->hazard &= look->pose != DAZED;
}

static ThingHints hints(const Thing *thing) {
    ThingHints hints = roam_hints(thing, 0);
    hints.launch_height = thing->values[BOUNCE];
    hints.presses = true;
    return hints;
}

static const Behaviour BEHAVIOUR = {
    .wake = wake, .tick = tick, .danger = danger_always, .touch = touch, .look = look};

const ThingKind THING_CHARGER = {
    .name = "charger",
    .help = "A ram that charges him in its row, through blocks and enemies; its back bounces him",
    .size = {1.75, 1.25},
    .properties = PARAM_LIST(PROPERTIES),
    .poses = (const char *const[]){"idle", "tell", "charge", "skid", "dazed", "trot", NULL},
    .layer = LAYER_OBSTACLE,
    .traits = TRAIT_MATTERS | TRAIT_RIDES,
    .hints = hints,
    .advice = roam_advice,
    .site_advice = roam_site_advice,
    .behaviour = &BEHAVIOUR,
};
