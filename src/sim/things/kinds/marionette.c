// A wooden clown that follows him in the flies, and drops on the spot where he stood. Its head is
// a springboard, so he can call it down wherever he needs a step.
#include "rowhopper/sim/look.h"
#include "sim/things/common/roaming.h"

enum { HEIGHT = ROAM_VALUES, SPEED, TELL, DANCE, BOUNCE };
enum { HANGING, FOLLOWING, RATTLING, DROPPING, DANCING, HAULED, HEAPED, SQUASHED };
enum { BAR = 1, STRINGS, MARK };
enum { REST_TICKS = 36, MEND_TICKS = 480 };

static const Param PROPERTIES[] = {
    ROAM_PROPERTIES(10),
    {"height", THING_VALUE(HEIGHT), 6, 3, 14, "tiles", "How far above its place it hangs"},
    {"speed", THING_VALUE(SPEED), 9, 2, 17, "tiles/s", "How fast it follows him"},
    {"tell", THING_VALUE(TELL), 0.7, 0.6, 5, "s", "How long it rattles before it drops"},
    {"dance", THING_VALUE(DANCE), 1.8, 0.5, 10, "s", "How long it stays down"},
    {"bounce", THING_VALUE(BOUNCE), 8, 3, 20, "tiles", "How high its head throws him"},
};

static const double DROP_SPEED = 26, HAUL_SPEED = 9, ROWS_A_SECOND = 6, BOUNCE_SECONDS = 0.2;
static const double SIGHT = 12, SIGHT_BELOW = 3, OVERHEAD = 0.25, SHORTEST_STRINGS = 1.25;
enum { FLOOR_STEPS = 64 }; // to a tile

// Both lengths are measured down from where its feet hang.
typedef struct {
    float paid_out;
    int16_t to_floor;
    uint8_t row; // that it drops into
} Rigging;

static Vec hanging_feet(const Actor *actor) {
    return vec(actor->at.x, actor->at.y + OWN_STATE(const Rigging, actor)->paid_out);
}

static double floor_depth(const Actor *actor) {
    return (double)OWN_STATE(const Rigging, actor)->to_floor / FLOOR_STEPS;
}

static Box strings_box(const Thing *thing, const Actor *actor) {
    Box box = box_standing(actor->at, thing->size);
    return (Box){box.left, box.top, box.right,
                 hanging_feet(actor).y + thing->size.y + SHORTEST_STRINGS};
}

static void wake(const Thing *thing, const World *world, Actor *actor) {
    bool is_cut = signal_is_on(&world->things, thing->signal);
    actor->pose = is_cut ? HEAPED : HANGING;
    actor->at.y += is_cut ? 0 : thing->values[HEIGHT];
    *OWN_STATE(Rigging, actor) =
        (Rigging){is_cut ? (float)thing->values[HEIGHT] : 0, 0, (uint8_t)thing->row};
}

// ---- What it does ----

static void find_floor(const ThingContext *ctx, double most) {
    Rigging *rigging = OWN_STATE(Rigging, ctx->actor);
    // It looks from its own middle, so that it is not lifted by what passes overhead.
    double start = greater(rigging->paid_out - ctx->thing->size.y / 2, 0);
    Vec top = hanging_feet(ctx->actor);
    Hit hit = physics_raycast(ctx->physics, vec(top.x, top.y - start), vec(top.x, top.y - most),
                              (Probe){mask_of_hero_solids(rigging->row), ID_NOTHING});
    rigging->to_floor = (int16_t)lrint(lerp(start, most, hit.share) * FLOOR_STEPS);
}

// Returns whether it has got there.
static bool pay_out(Actor *actor, double length, double speed) {
    Rigging *rigging = OWN_STATE(Rigging, actor);
    double top = hanging_feet(actor).y;
    rigging->paid_out = (float)approach(rigging->paid_out, length, speed * TICK_SECONDS);
    actor->at.y = top - rigging->paid_out;
    return rigging->paid_out == (float)length;
}

static bool sink(const ThingContext *ctx, double most) {
    find_floor(ctx, most);
    return pay_out(ctx->actor, floor_depth(ctx->actor), DROP_SPEED);
}

static bool sees_hero(const ThingContext *ctx) {
    Vec gap = vec_sub(ctx->hero->at, ctx->actor->at);
    return ctx->hero->state != STATE_DEAD && fabs(gap.x) < SIGHT && gap.y < 0 &&
           gap.y > -ctx->thing->values[HEIGHT] - SIGHT_BELOW;
}

static void follow(const ThingContext *ctx) {
    Actor *actor = ctx->actor;
    double gap = sees_hero(ctx) ? ctx->hero->at.x - actor->at.x : 0;
    double step = lesser(lesser(fabs(gap), roam_room(ctx, sign_of(gap))),
                         ctx->thing->values[SPEED] * TICK_SECONDS);
    if (actor->clock > 0) {
        actor->clock--;
    } else if (sees_hero(ctx) && fabs(gap) < OVERHEAD) {
        OWN_STATE(Rigging, actor)->row = (uint8_t)ctx->hero->hop_to;
        find_floor(ctx, ctx->thing->values[HEIGHT]);
        actor_pose(actor, RATTLING);
        self_call(ctx, EVENT_TELL, "rattle");
        return;
    }
    actor->at.x += sign_of(gap) * step;
    actor->facing = (int8_t)(fabs(gap) > OVERHEAD ? sign_of(gap) : actor->facing);
    actor_keep_pose(actor, step > TICK_SECONDS ? FOLLOWING : HANGING);
}

// Its clock counts down the ticks that are left of its rest, its dance or its time in a heap.
static void act(const ThingContext *ctx) {
    Actor *actor = ctx->actor;
    const double *values = ctx->thing->values;
    switch (actor->pose) {
    case RATTLING:
        actor->depth =
            approach(actor->depth, OWN_STATE(Rigging, actor)->row, ROWS_A_SECOND * TICK_SECONDS);
        find_floor(ctx, values[HEIGHT]);
        if (++actor->clock >= ticks_in(values[TELL])) {
            actor_pose(actor, DROPPING);
        }
        break;
    case DROPPING:
        if (sink(ctx, values[HEIGHT])) {
            actor_pose(actor, DANCING);
            actor->clock = ticks_in(values[DANCE]);
            self_call(ctx, EVENT_LEAP, "cackle");
        }
        break;
    case DANCING:
        sink(ctx, values[HEIGHT]);
        // A bounce starts the dance again, so that it is still there when he comes down.
        actor->clock = actor->stun_ticks > 0 ? ticks_in(values[DANCE]) : actor->clock - 1;
        actor_keep_pose(actor, actor->clock > 0 ? DANCING : HAULED);
        break;
    case HAULED:
        if (pay_out(actor, 0, HAUL_SPEED)) {
            actor_pose(actor, HANGING);
            actor->clock = REST_TICKS;
        }
        break;
    case HEAPED:
        sink(ctx, values[HEIGHT] + SIGHT);
        // A level may need it for a step, unless cutting it is the point.
        if (ctx->thing->signal == NO_SIGNAL && --actor->clock <= 0) {
            actor_pose(actor, HAULED);
        }
        break;
    default:
        follow(ctx);
    }
}

static bool is_snipped(const ThingContext *ctx) {
    const Actor *actor = ctx->actor;
    return actor->pose != HEAPED && ctx->hero->row == actor_row(actor) &&
           hero_swipes(ctx, strings_box(ctx->thing, actor));
}

static Effect tick(const ThingContext *ctx) {
    Actor *actor = ctx->actor;
    if (actor->hidden) {
        return NO_EFFECT;
    }
    if (!is_snipped(ctx)) {
        act(ctx);
        return NO_EFFECT;
    }
    OWN_STATE(Rigging, actor)->row = (uint8_t)actor_row(actor);
    actor->depth = actor_row(actor);
    actor->clock = MEND_TICKS;
    actor_pose(actor, HEAPED);
    self_call(ctx, EVENT_TOGGLE, "snip");
    return send_signal(true, 0);
}

static bool danger(const Actor *actor, Box *box) {
    (void)box;
    return !actor->hidden && (actor->pose == DROPPING || actor->pose == DANCING);
}

// Caught on its way down, it throws him no higher than it would from the floor.
static Effect touch(const ThingContext *ctx, Box box) {
    double aloft = floor_depth(ctx->actor) - OWN_STATE(Rigging, ctx->actor)->paid_out;
    return touch_springy(ctx, box, ctx->thing->values[BOUNCE] - aloft, BOUNCE_SECONDS);
}

// ---- How it looks ----

static void strings_look(const Stage *stage, const World *world, Look *look) {
    Actor clown = actor_now(stage, world, look->thing);
    look->box = strings_box(&stage->things[look->thing], &clown);
}

// clang-format off
#define RIGGING_KIND(...) {__VA_ARGS__, .layer = LAYER_COLLECTIBLE, .traits = TRAIT_AREA}
// clang-format on

static const ThingKind CROSS_BAR =
    RIGGING_KIND("cross_bar", .size = {2, 0.5}, .behaviour = &(const Behaviour){0},
                 .poses = (const char *const[]){"idle", "jiggle", "cut", NULL});
static const ThingKind PUPPET_STRINGS =
    RIGGING_KIND("puppet_strings", .size = {1, 1}, .poses = ONLY_IDLE,
                 .behaviour = &(const Behaviour){.look = strings_look});
static const ThingKind DROP_MARK = RIGGING_KIND("drop_mark", .size = {1.5, 1}, .poses = ONLY_IDLE,
                                                .behaviour = &(const Behaviour){0});

static bool piece(const Thing *thing, const Actor *clown, int number, Actor *part) {
    part->spawn = (uint8_t)(number - 1);
    part->facing = 1;
    switch (number) {
    case BAR:
        part->at.y = strings_box(thing, clown).top;
        part->pose = clown->pose == HEAPED ? 2 : clown->pose == RATTLING || clown->pose == DANCING;
        return true;
    case STRINGS:
        part->hidden |= clown->pose == HEAPED;
        return true;
    case MARK:
        part->at.y = hanging_feet(clown).y - floor_depth(clown);
        part->depth = OWN_STATE(const Rigging, clown)->row;
        return clown->pose == RATTLING || clown->pose == DROPPING;
    default:
        return false;
    }
}

static void look(const Stage *stage, const World *world, Look *look) {
    Actor actor = actor_now(stage, world, look->thing);
    if (actor.stun_ticks > 0 && actor.pose == DANCING) {
        look->pose = SQUASHED;
        look->pose_ticks = ticks_in(BOUNCE_SECONDS) - actor.stun_ticks;
    }
}

static ThingHints hints(const Thing *thing) {
    ThingHints hints = roam_hints(thing, 0);
    hints.reach.top = thing->values[HEIGHT] + SHORTEST_STRINGS;
    hints.launch_height = thing->values[BOUNCE];
    hints.all_rows = true;
    return hints;
}

static const Behaviour BEHAVIOUR = {
    .wake = wake, .tick = tick, .danger = danger, .touch = touch, .piece = piece, .look = look};

const ThingKind THING_MARIONETTE = {
    .name = "marionette",
    .help = "A puppet that drops on him in any row; its head bounces him, and it is on once cut",
    .size = {1, 2},
    .properties = PARAM_LIST(PROPERTIES),
    .poses = (const char *const[]){"idle", "follow", "tell", "drop", "dance", "haul", "heap",
                                   "bounce", NULL},
    .layer = LAYER_OBSTACLE,
    .traits = TRAIT_MATTERS,
    .hints = hints,
    .advice = roam_advice,
    .sends = SIGNAL_ON,
    .spawns = (const ThingKind *const[]){&CROSS_BAR, &PUPPET_STRINGS, &DROP_MARK, NULL},
    .behaviour = &BEHAVIOUR,
};
