// A wolf of smoke that hunts him for as long as he is in the back row. Nothing stops it but the
// dark, so it puts a clock on the time that he spends on the shadows.
#include "rowhopper/sim/look.h"
#include "sim/things/common/roaming.h"
#include "sim/things/index.h"
#include "sim/things/route.h"
#include "sim/things/shadow.h"

enum { HEIGHT = ROAM_VALUES, SPEED, DISTANCE, TELL, NEEDS_LIGHT };
enum { LURKING, HOWLING, HUNTING, CROUCHING, LUNGING, SPENT, SLINKING, FADING, FORMING, GONE };
enum { HOWL_TICKS = 60, LUNGE_TICKS = 42, SPENT_TICKS = 72, FADE_TICKS = 48, SEARCH_TICKS = 12 };

static const Param PROPERTIES[] = {
    ROAM_PROPERTIES(20),
    {"height", THING_VALUE(HEIGHT), 12, 0, 40, "tiles", "How far it goes up and down"},
    {"speed", THING_VALUE(SPEED), 10, 2, 17, "tiles/s", "How fast it glides after him"},
    {"distance", THING_VALUE(DISTANCE), 14, 2, 30, "tiles",
     "How near he must be for it to give chase"},
    {"tell", THING_VALUE(TELL), 0.5, 0.5, 5, "s", "How long it crouches before it lunges"},
    {"needs_light", THING_VALUE(NEEDS_LIGHT), 1, 0, 1, "",
     "Lives only where the pool of a limelight falls", PARAM_FLAG},
};

static const double LUNGE_FROM = 3.5, LUNGE_SPEED = 18, SLINK_SPEED = 5;
static const double FURTHEST_LAMP = 48, EYE_LIGHT = 2.5;
static const Vec WISPS = {0.35, 0.25}; // the edge of its box, which does not hurt
enum { AIM_STEPS = 100 };

typedef struct {
    int lamp;            // the last that lit it, which is asked first
    int8_t aim_x, aim_y; // of its lunge
} Hunter;

// ---- Light ----

static bool pool_covers(const ThingContext *ctx, int lamp, Vec feet) {
    if (!ctx->stage->things[lamp].kind->behaviour->light) {
        return false;
    }
    Light light = light_of(ctx->stage, ctx->world, lamp);
    light.reach *= light.scale;
    return light_falls_on(light, feet);
}

typedef struct {
    const ThingContext *ctx;
    Vec feet;
    bool found;
} PoolSearch;

static void try_lamp(void *context, int lamp) {
    PoolSearch *search = context;
    if (!search->found && pool_covers(search->ctx, lamp, search->feet)) {
        search->found = true;
        OWN_STATE(Hunter, search->ctx->actor)->lamp = lamp;
    }
}

static bool can_live_at(const ThingContext *ctx, Vec feet) {
    PoolSearch search = {ctx, feet, !ctx->thing->values[NEEDS_LIGHT]};
    try_lamp(&search, OWN_STATE(Hunter, ctx->actor)->lamp);
    if (!search.found) {
        index_visit(ctx->stage->things, ctx->stage->thing_count,
                    box_grown(box_spanning(feet, feet), FURTHEST_LAMP, FURTHEST_LAMP), try_lamp,
                    &search);
    }
    return search.found;
}

// ---- Moving ----

static Vec within_range(const ThingContext *ctx, Vec point) {
    Box bounds = box_moved(box_grown(roam_bounds(ctx->thing), 0, ctx->thing->values[HEIGHT]),
                           roam_home(ctx));
    return vec(clamp(point.x, bounds.left, bounds.right),
               clamp(point.y, bounds.bottom, bounds.top));
}

// Returns whether it moved. It stops at the edge of its range, and of the light.
static bool glide_to(const ThingContext *ctx, Vec goal, double speed) {
    Actor *actor = ctx->actor;
    Vec way = vec_sub(within_range(ctx, goal), actor->at);
    double length = vec_length(way), step = speed * TICK_SECONDS;
    if (length < step / 2) {
        return false;
    }
    Vec next = vec_add(actor->at, vec_scale(way, lesser(step / length, 1)));
    if (!can_live_at(ctx, next)) {
        return false;
    }
    actor->at = next;
    return true;
}

static void face(Actor *actor, Vec point) {
    if (fabs(point.x - actor->at.x) > 0.5) {
        actor->facing = (int8_t)sign_of(point.x - actor->at.x);
    }
}

// ---- The hunt ----

static bool hero_is_on_wall(const ThingContext *ctx) {
    return ctx->hero->row == ROW_BACK && ctx->hero->state != STATE_DEAD;
}

// It aims as it crouches, so he escapes by being somewhere else.
static void crouch(const ThingContext *ctx) {
    Actor *actor = ctx->actor;
    Vec gap = vec_sub(ctx->hero->at, actor->at);
    Vec aim = vec_length(gap) > 0.5 ? vec_scale(gap, 1 / vec_length(gap)) : vec(actor->facing, 0);
    OWN_STATE(Hunter, actor)->aim_x = (int8_t)lrint(aim.x * AIM_STEPS);
    OWN_STATE(Hunter, actor)->aim_y = (int8_t)lrint(aim.y * AIM_STEPS);
    actor_pose(actor, CROUCHING);
    self_call(ctx, EVENT_TELL, "whisper");
}

static void lunge(const ThingContext *ctx) {
    const Hunter *hunter = OWN_STATE(Hunter, ctx->actor);
    Vec aim = vec_scale(vec(hunter->aim_x, hunter->aim_y), 1.0 / AIM_STEPS);
    glide_to(ctx, vec_add(ctx->actor->at, aim), LUNGE_SPEED);
}

static void hunt(const ThingContext *ctx) {
    Actor *actor = ctx->actor;
    face(actor, ctx->hero->at);
    if (!hero_is_on_wall(ctx)) {
        actor_pose(actor, SLINKING);
    } else if (vec_length(vec_sub(ctx->hero->at, actor->at)) <= LUNGE_FROM) {
        crouch(ctx);
    } else {
        glide_to(ctx, ctx->hero->at, ctx->thing->values[SPEED]);
    }
}

static void lurk(const ThingContext *ctx) {
    Actor *actor = ctx->actor;
    double distance = ctx->thing->values[DISTANCE];
    if (hero_is_on_wall(ctx) && hero_is_within(ctx, distance, distance)) {
        actor_pose(actor, HOWLING);
    } else if (actor->pose == SLINKING && !glide_to(ctx, roam_home(ctx), SLINK_SPEED)) {
        // Where the dark cuts it off from its home, it melts away to get there.
        actor_pose(actor, vec_length(vec_sub(actor->at, roam_home(ctx))) < 1 ? LURKING : FADING);
    }
    face(actor, actor->pose == SLINKING ? roam_home(ctx) : ctx->hero->at);
}

static void pose_after(Actor *actor, int ticks, int next) {
    if (actor->pose_ticks >= ticks) {
        actor_pose(actor, next);
    }
}

static void act(const ThingContext *ctx) {
    Actor *actor = ctx->actor;
    switch (actor->pose) {
    case HOWLING:
        pose_after(actor, HOWL_TICKS, HUNTING);
        break;
    case HUNTING:
        hunt(ctx);
        break;
    case CROUCHING:
        pose_after(actor, ticks_in(ctx->thing->values[TELL]), LUNGING);
        break;
    case LUNGING:
        lunge(ctx);
        pose_after(actor, LUNGE_TICKS, SPENT);
        break;
    case SPENT:
        pose_after(actor, SPENT_TICKS, HUNTING);
        break;
    case FADING:
        pose_after(actor, FADE_TICKS, GONE);
        break;
    case GONE:
        actor->at = roam_home(ctx);
        if (ctx->world->tick % SEARCH_TICKS == 0 && can_live_at(ctx, actor->at)) {
            actor_pose(actor, FORMING);
        }
        break;
    case FORMING:
        pose_after(actor, FADE_TICKS, LURKING);
        break;
    default:
        lurk(ctx);
    }
}

static void wake(const Thing *thing, const World *world, Actor *actor) {
    (void)thing;
    (void)world;
    actor->depth = ROW_BACK;
}

static Effect tick(const ThingContext *ctx) {
    Actor *actor = ctx->actor;
    if (actor->hidden) {
        return NO_EFFECT;
    }
    if (actor->pose != FADING && actor->pose != GONE && !can_live_at(ctx, actor->at)) {
        bool has_just_woken = actor->pose == LURKING && actor->pose_ticks <= 1;
        actor_pose(actor, has_just_woken ? GONE : FADING);
    }
    act(ctx);
    return NO_EFFECT;
}

static bool danger(const Actor *actor, Box *box) {
    *box = box_grown(*box, -WISPS.x, -WISPS.y);
    return !actor->hidden && actor->pose == LUNGING;
}

static void look(const Stage *stage, const World *world, Look *look) {
    (void)stage;
    (void)world;
    look->visible &= look->pose != GONE;
    look->pose = look->pose == GONE ? LURKING : look->pose;
    look->light = look->visible ? EYE_LIGHT : 0;
}

static uint16_t hash(const Actor *actor) {
    bool is_timed = actor->pose == CROUCHING || actor->pose == HOWLING || actor->pose == SPENT;
    return (uint16_t)(is_timed ? actor->pose_ticks / SEARCH_TICKS : 0);
}

static ThingHints hints(const Thing *thing) {
    return roam_hints(thing, thing->values[HEIGHT]);
}

static const char *advice(const Thing *thing) {
    return thing->row == ROW_BACK ? roam_advice(thing)
                                  : "lives only on the back wall; put it in the back row";
}

static const char *site_advice(const Stage *stage, const Thing *thing) {
    bool can_appear = !thing->values[NEEDS_LIGHT];
    for (const Thing *it = stage->things; it < stage->things + stage->thing_count; it++) {
        Shadows cast = thing_hints(it).shadows;
        double pool = cast.reach * greater(cast.scale, cast.other_scale);
        Box lamps = route_cover(&it->route, thing_box(it));
        pool += thing_hints(it).reach.right;
        can_appear |=
            cast.reach > 0 && box_overlaps(box_grown(lamps, pool, pool), thing_box(thing));
    }
    return can_appear ? NULL
                      : "is in no limelight's pool, so it never appears; move it, or turn off "
                        "\"needs_light\"";
}

static const Behaviour BEHAVIOUR = {
    .wake = wake,
    .tick = tick,
    .danger = danger,
    .touch = touch_hazard,
    .look = look,
    .hash = hash,
};

const ThingKind THING_SHADE = {
    .name = "shade",
    .help = "A wolf of smoke that hunts him through anything while he is in the back row",
    .size = {2, 1.5},
    .properties = PARAM_LIST(PROPERTIES),
    .poses = (const char *const[]){"idle", "howl", "hunt", "tell", "lunge", "spent", "slink",
                                   "fade", "form", NULL},
    .layer = LAYER_OBSTACLE,
    .traits = TRAIT_MATTERS | TRAIT_AREA,
    .hints = hints,
    .advice = advice,
    .site_advice = site_advice,
    .behaviour = &BEHAVIOUR,
};
