// It runs from him, and will not share a row with him. So he steers it by the row that he takes,
// and catches it only where it has no other row to step into.
#include "rowhopper/sim/look.h"
#include "sim/things/common/roaming.h"

enum { SPEED = ROAM_VALUES, DISTANCE };
enum { GLOATING, RUNNING, HOPPING, COWERING };
enum { HOP_TICKS = 2 * STRIDE_TICKS };

static const Param PROPERTIES[] = {
    ROAM_PROPERTIES(16),
    {"speed", THING_VALUE(SPEED), 12, 2, 17, "tiles/s", "How fast it runs"},
    {"distance", THING_VALUE(DISTANCE), 6, 3, 16, "tiles", "How near he must be for it to flee"},
};

// Once it is running it goes this much further, so that it does not stop and start.
static const double HEAD_START = 2;
static const double SIGHT_HEIGHT = 6, ARC_HEIGHT = 0.5, LEAST_SPEED = 1;

typedef struct {
    uint8_t to; // the row that it hops to
} Dodge;

static bool is_alarmed(const ThingContext *ctx) {
    double more = ctx->actor->pose == GLOATING ? 0 : HEAD_START;
    return hero_is_within(ctx, ctx->thing->values[DISTANCE] + more, SIGHT_HEIGHT);
}

static int away_from_hero(const ThingContext *ctx) {
    return ctx->hero->at.x < ctx->actor->at.x ? 1 : -1;
}

// Its speed away from him if it were in that row, or 0 if it could not go on there.
static double speed_in(const ThingContext *ctx, Row row) {
    Actor there = *ctx->actor;
    there.depth = row;
    ThingContext moved = *ctx;
    moved.actor = &there;
    int way = away_from_hero(ctx);
    double speed =
        roam_has_ground(&moved, way) ? roam_speed(&moved, way * ctx->thing->values[SPEED]) : 0;
    return fabs(speed) < LEAST_SPEED ? 0 : speed;
}

static bool is_free(const ThingContext *ctx, int row) {
    return row >= ROW_BACK && row <= ROW_FRONT && row != (int)ctx->hero->hop_to &&
           walk_can_land(ctx, row);
}

// It likes a row in which it can run on, and then the one that he has not just come from.
static bool sidestep(const ThingContext *ctx, bool must_lead_on) {
    Actor *actor = ctx->actor;
    int first = ctx->hero->hop_from > actor_row(actor) ? -1 : 1;
    for (int i = 0; i < (must_lead_on ? 2 : 4); i++) {
        int row = (int)actor_row(actor) + (i % 2 ? -first : first);
        if (is_free(ctx, row) && (i >= 2 || speed_in(ctx, row) != 0)) {
            OWN_STATE(Dodge, actor)->to = (uint8_t)row;
            actor_pose(actor, HOPPING);
            self_call(ctx, EVENT_LEAP, "snicker");
            return true;
        }
    }
    return false;
}

static void plan(const ThingContext *ctx) {
    Actor *actor = ctx->actor;
    bool flees = actor->support != ID_NOTHING && is_alarmed(ctx);
    double speed = flees ? speed_in(ctx, actor_row(actor)) : 0;
    if (actor->pose == HOPPING) {
        // It keeps its pace only if both rows let it.
        speed = speed_in(ctx, OWN_STATE(Dodge, actor)->to) == speed ? speed : 0;
    } else if (speed != 0) {
        actor_keep_pose(actor, RUNNING);
    } else if (!flees || !sidestep(ctx, true)) {
        actor_keep_pose(actor, flees && ctx->hero->row == actor_row(actor) ? COWERING : GLOATING);
    }
    actor->facing = (int8_t)(speed != 0 ? sign_of(speed) : -away_from_hero(ctx));
    walk_plan(ctx, speed, 0);
}

static void hop(Actor *actor) {
    Row to = OWN_STATE(Dodge, actor)->to;
    actor->depth = approach(actor->depth, to, 1.0 / HOP_TICKS);
    if (actor->pose_ticks >= HOP_TICKS) {
        actor->depth = to;
        actor_pose(actor, RUNNING);
    }
}

static Effect tick(const ThingContext *ctx) {
    Actor *actor = ctx->actor;
    if (actor->hidden) {
        // One that has fallen out of the level must not take its loot with it.
        *actor = actor_at_home(ctx->stage, ctx->world, actor->thing);
        return NO_EFFECT;
    }
    walk_move(ctx);
    if (actor->pose == HOPPING) {
        hop(actor);
    }
    if (actor->pose != HOPPING && ctx->hero->hop_to == actor_row(actor) && is_alarmed(ctx) &&
        sidestep(ctx, false)) {
        actor->clock = 0;
    }
    if (walk_is_due(ctx)) {
        plan(ctx);
    }
    return NO_EFFECT;
}

static bool can_be_caught(const Actor *actor, Box *box) {
    (void)box;
    return !actor->hidden && actor->pose != HOPPING;
}

static Effect touch(const ThingContext *ctx, Box box) {
    bool catches = hero_meets(ctx, box) || hero_swipes(ctx, box);
    return catches ? (Effect){EFFECT_STRUCK, STRIKE_FRONT} : NO_EFFECT;
}

// A charger or a mole would otherwise do his work for him.
static Effect rammed(const ThingContext *ctx, Vec velocity) {
    (void)ctx;
    (void)velocity;
    return NO_EFFECT;
}

static double hop_height(const Actor *actor) {
    double share = actor->pose == HOPPING ? (double)actor->pose_ticks / HOP_TICKS : 0;
    return ARC_HEIGHT * 4 * share * (1 - share);
}

static void look(const Stage *stage, const World *world, Look *look) {
    Actor actor = actor_now(stage, world, look->thing);
    look->box = box_moved(look->box, vec(0, hop_height(&actor)));
}

// It is drawn as the first pickup that the thief links to, or else as a sack.
static void loot_look(const Stage *stage, const World *world, Look *look) {
    int number = stage->things[look->thing].signal;
    for (int i = 0; number != NO_SIGNAL && i < stage->signals[number].receiver_count; i++) {
        int index = stage->signals[number].receivers[i];
        const ThingKind *kind = stage->things[index].kind;
        if (!look->sprite && kind_is_pickup(kind) && !things_used(&world->things, index)) {
            look->sprite = kind->name;
        }
    }
}

static const ThingKind LOOT = {
    .name = "loot",
    .size = {1, 1},
    .poses = ONLY_IDLE,
    .layer = LAYER_COLLECTIBLE,
    .traits = TRAIT_AREA,
    .behaviour = &(const Behaviour){.look = loot_look},
};

static bool piece(const Thing *thing, const Actor *thief, int number, Actor *loot) {
    loot->at.y += thing->size.y + (thief->pose == COWERING ? -0.2 : 0.2) + hop_height(thief);
    return number == 1;
}

static ThingHints hints(const Thing *thing) {
    ThingHints hints = roam_hints(thing, 0);
    hints.hands_over = true;
    return hints;
}

static const Behaviour BEHAVIOUR = {
    .tick = tick,
    .danger = can_be_caught,
    .touch = touch,
    .rammed = rammed,
    .piece = piece,
    .look = look,
};

const ThingKind THING_THIEF = {
    .name = "thief",
    .help = "Flees, and leaves any row that he enters; cornered, it gives up what it links to",
    .size = {1, 1.25},
    .properties = PARAM_LIST(PROPERTIES),
    .poses = (const char *const[]){"idle", "run", "hop", "cower", NULL},
    .layer = LAYER_POWER_UP,
    .traits = TRAIT_VANISHES | TRAIT_RENEWS | TRAIT_MATTERS | TRAIT_RIDES,
    .hints = hints,
    .advice = roam_advice,
    .site_advice = roam_site_advice,
    .health = 1,
    .weak_to = STRIKE_SWIPE,
    .sends = SIGNAL_ON_OFF,
    .spawns = (const ThingKind *const[]){&LOOT, NULL},
    .behaviour = &BEHAVIOUR,
};
