// Once watered it is a tree in the next row, and a fallen log in the one after. Its signal holds
// all that lasts: whether it is watered, and whether the axe has turned its fall.
#include "seedling.h"

#include "rowhopper/sim/look.h"

enum { DRY, WET };
enum { CAN_FULL, CAN_TIPPED };
enum { SPAWN_SPARK, SPAWN_CAN, SPAWN_DROP, SPAWN_AXE };
enum { DROPS = 8, DROP_TICKS_APART = 2 };
enum { CAN_PIECE = 1, AXE_PIECE, FIRST_DROP, FIRST_SPARK = FIRST_DROP + DROPS };
static const Vec CAN_SIZE = {1.5, 1.5};
static const double AXE_HEIGHT = 0.75;

static const Param PROPERTIES[] = {
    {"height", THING_VALUE(SEEDLING_HEIGHT), 8, 3, 20, "tiles",
     "Of its tree, and so the length of its log", PARAM_WHOLE},
    {"facing", THING_VALUE(SEEDLING_FACING), 1, 0, 1, "", "The way that it falls", PARAM_CHOICE,
     FACING_NAMES},
    {"can", THING_VALUE(SEEDLING_CAN), -2, -20, 20, "tiles",
     "How far to its right the watering can is; 0 for none"},
    {"can_height", THING_VALUE(SEEDLING_CAN_HEIGHT), 0, -12, 12, "tiles",
     "How far above it the can is"},
    {"branches", THING_VALUE(SEEDLING_BRANCHES), 1, 0, 1, "", "Its tree has boughs below the crown",
     PARAM_FLAG},
    {"axe", THING_VALUE(SEEDLING_AXE), 0, 0, 1, "",
     "A swipe at its tree makes it fall away from him", PARAM_FLAG},
};

typedef struct {
    bool is_turning; // its clock counts from a blow of the axe, not from the watering
} LastChange;

static bool is_turning(const Actor *actor) {
    return OWN_STATE(const LastChange, actor)->is_turning;
}

static int way_of(const Thing *seedling, const World *world) {
    bool is_turned =
        seedling->signal != NO_SIGNAL && world->things.signals[seedling->signal] >= SIGNAL_MEMORY;
    return facing_of(seedling->values[SEEDLING_FACING]) * (is_turned ? -1 : 1);
}

static int age_of(const Actor *actor) {
    return actor->pose == DRY ? 0 : actor->busy && !is_turning(actor) ? actor->clock : GROWN_AT;
}

Growth growth_of(const Stage *stage, const World *world, const Thing *part) {
    const Thing *seedling = &stage->things[part->parent];
    Growth growth = {thing_is_shown(&world->things, seedling), 0, way_of(seedling, world),
                     TURNED_AT};
    if (growth.is_there && signal_is_on(&world->things, seedling->signal)) {
        Actor actor = actor_now(stage, world, part->parent);
        growth.age = age_of(&actor);
        growth.since_turn = actor.busy && is_turning(&actor) ? actor.clock : TURNED_AT;
    }
    return growth;
}

bool seedling_has_soil(const Stage *stage, const Thing *seedling, Row row) {
    int x = (int)floor(seedling->at.x), y = (int)lrint(seedling->at.y);
    CellKind under = terrain_cell(&stage->terrain, row, x, y - 1)->kind;
    return under != CELL_EMPTY && under != CELL_SPIKES &&
           terrain_cell(&stage->terrain, row, x, y)->kind == CELL_EMPTY;
}

static bool has_can(const Thing *seedling) {
    return seedling->values[SEEDLING_CAN] != 0;
}

static Vec can_offset(const Thing *seedling) {
    return vec(seedling->values[SEEDLING_CAN], seedling->values[SEEDLING_CAN_HEIGHT]);
}

static Glimmer glimmer_of(const Thing *seedling, const Actor *actor) {
    Vec at = vec_add(actor->at, vec(0, 0.5));
    return (Glimmer){at, at, is_turning(actor) ? ROW_MIDDLE : seedling->row, ROW_FRONT};
}

static int glimmer_age(const Actor *actor) {
    return actor->busy ? actor->clock - (is_turning(actor) ? 0 : SPROUT_AT) : 0;
}

static void wake(const Thing *seedling, const World *world, Actor *actor) {
    actor->facing = (int8_t)way_of(seedling, world);
    if (signal_is_on(&world->things, seedling->signal)) {
        actor->pose = WET;
    }
}

static Effect water(const ThingContext *ctx) {
    if (ctx->actor->pose == WET) {
        return NO_EFFECT;
    }
    actor_activate(ctx->thing->kind, ctx->actor);
    self_call(ctx, EVENT_SIGNAL, "water");
    return send_signal(true, 0);
}

static Effect obey(const ThingContext *ctx, Message message) {
    return message == SIGNAL_ON ? water(ctx) : NO_EFFECT;
}

static bool hero_tips_can(const ThingContext *ctx) {
    Box can = box_standing(vec_add(ctx->actor->at, can_offset(ctx->thing)), CAN_SIZE);
    return has_can(ctx->thing) && ctx->hero->row == ctx->thing->row &&
           ctx->hero->state != STATE_DEAD && (hero_meets(ctx, can) || hero_swipes(ctx, can));
}

static bool has_axe(const Thing *seedling) {
    return seedling->values[SEEDLING_AXE] && seedling->row == ROW_BACK;
}

// Only a blow from the side that it was to fall on changes anything.
static bool hero_turns_fall(const ThingContext *ctx) {
    const Actor *actor = ctx->actor;
    Box trunk = box_standing(actor->at, vec(TRUNK_WIDTH, ctx->thing->values[SEEDLING_HEIGHT] - 1));
    return has_axe(ctx->thing) && ctx->hero->row == ROW_MIDDLE && hero_swipes(ctx, trunk) &&
           (ctx->hero->at.x - actor->at.x) * actor->facing > 0;
}

static Effect turn_fall(const ThingContext *ctx) {
    Actor *actor = ctx->actor;
    actor_activate(ctx->thing->kind, actor);
    OWN_STATE(LastChange, actor)->is_turning = true;
    actor->facing = (int8_t)-actor->facing;
    events_add(ctx->events, (Event){EVENT_DAMAGE, ROW_MIDDLE,
                                    vec_add(actor->at, vec(0, AXE_HEIGHT)), .sound = "crack"});
    return send_signal(true, !self_memory(ctx));
}

static Effect tick(const ThingContext *ctx) {
    Actor *actor = ctx->actor;
    if (actor->pose == DRY) {
        return hero_tips_can(ctx) ? water(ctx) : NO_EFFECT;
    }
    if (actor->busy) {
        actor->clock++;
        glimmer_chime(ctx, glimmer_of(ctx->thing, actor), glimmer_age(actor));
        actor->busy = actor->clock < (is_turning(actor) ? TURNED_AT : GROWN_AT);
        actor->clock = actor->busy ? actor->clock : 0;
    }
    bool has_fallen = !actor->busy || (!is_turning(actor) && actor->clock > LOG_AT + FALL_TICKS);
    return has_fallen && hero_turns_fall(ctx) ? turn_fall(ctx) : NO_EFFECT;
}

static void place_can(const Thing *seedling, const Actor *whole, Actor *can) {
    can->spawn = SPAWN_CAN;
    can->at = vec_add(whole->at, can_offset(seedling));
    can->facing = seedling->values[SEEDLING_CAN] < 0 ? 1 : -1;
    can->pose = whole->pose == WET ? CAN_TIPPED : CAN_FULL;
    can->pose_ticks = (uint16_t)age_of(whole);
    can->hidden |= !has_can(seedling);
}

// With no can, the water falls as rain.
static void place_drop(const Thing *seedling, const Actor *whole, int number, Actor *drop) {
    double share = (double)(age_of(whole) - number * DROP_TICKS_APART) / SPROUT_AT;
    Vec from = has_can(seedling) ? vec_add(can_offset(seedling), vec(0, 1)) : vec(0, 4);
    double arch = (2 + fabs(from.x) / 2) * share * (1 - share);
    drop->spawn = SPAWN_DROP;
    drop->at = vec_add(whole->at, vec(from.x * (1 - share), from.y * (1 - share) + arch));
    drop->hidden |= share <= 0 || share >= 1;
}

// It is stuck in the side that the tree will fall away from.
static void place_axe(const Thing *seedling, const Actor *whole, Actor *axe) {
    axe->spawn = SPAWN_AXE;
    axe->at = vec_add(whole->at, vec(-whole->facing * TRUNK_WIDTH, AXE_HEIGHT));
    axe->depth = ROW_MIDDLE;
    axe->hidden |= !has_axe(seedling) || age_of(whole) < LOG_AT;
}

static bool piece(const Thing *seedling, const Actor *whole, int number, Actor *piece) {
    if (number == CAN_PIECE) {
        place_can(seedling, whole, piece);
    } else if (number == AXE_PIECE) {
        place_axe(seedling, whole, piece);
    } else if (!whole->busy) {
        return false;
    } else if (number < FIRST_SPARK) {
        place_drop(seedling, whole, number - FIRST_DROP, piece);
    } else {
        return glimmer_piece(glimmer_of(seedling, whole), glimmer_age(whole),
                             number - FIRST_SPARK + 1, piece);
    }
    return true;
}

static void look(const Stage *stage, const World *world, Look *look) {
    Actor actor = actor_now(stage, world, look->thing);
    look->pose = age_of(&actor) < SPROUT_AT ? DRY : WET;
    look->pose_ticks = age_of(&actor) - (look->pose == WET ? SPROUT_AT : 0);
}

// The logs come first, and then the tree.
static bool offshoot(const Stage *stage, const Thing *seedling, int number, Thing *part) {
    if (seedling->row == ROW_FRONT) {
        return false;
    }
    bool falls = seedling->row == ROW_BACK && seedling_has_soil(stage, seedling, ROW_FRONT);
    int logs = falls ? 1 + has_axe(seedling) : 0;
    if (number > logs) {
        return tree_part(seedling, number - logs, part);
    }
    int way = seedling->values[SEEDLING_FACING] ? 1 : -1;
    log_lay(stage, seedling, number == 1 ? way : -way, part);
    return true;
}

static ThingHints hints(const Thing *seedling) {
    return (ThingHints){.reach = box_spanning(vec(0, 0), can_offset(seedling))};
}

static const char *advice(const Thing *seedling) {
    if (!has_can(seedling) && seedling->input_count == 0) {
        return "has no can and no input, so nothing waters it; set its \"can\", or link a thing to "
               "it";
    }
    return seedling->values[SEEDLING_AXE] && !has_axe(seedling)
               ? "has an axe, but no time left to fall in; move it to the back row"
               : NULL;
}

static const char *site_advice(const Stage *stage, const Thing *seedling) {
    if (seedling->row == ROW_FRONT) {
        return "has no later time to grow in; move it to the back or the middle row";
    }
    if (!seedling_has_soil(stage, seedling, seedling->row) ||
        !seedling_has_soil(stage, seedling, (Row)(seedling->row + 1))) {
        return "needs fixed ground under it, both in its own row and in the next; paint some, or "
               "move it";
    }
    Thing first = *seedling;
    offshoot(stage, seedling, 1, &first);
    return first.kind == &THING_LOG && !log_is_walkable(&first)
               ? "will lean too steeply to be walked on; move it further from the front row's "
                 "wall, or turn it round"
               : NULL;
}

static const Behaviour INERT = {0};

static const ThingKind CAN = {
    .name = "watering_can",
    .size = {1, 1},
    .poses = (const char *const[]){"idle", "tipped", NULL},
    .layer = LAYER_COLLECTIBLE,
    .behaviour = &INERT,
};

static const ThingKind DROP = {
    .name = "water_drop",
    .size = {0.5, 0.5},
    .poses = ONLY_IDLE,
    .layer = LAYER_COLLECTIBLE,
    .traits = TRAIT_AREA,
    .behaviour = &INERT,
};

static const ThingKind AXE = {
    .name = "axe",
    .size = {1, 1},
    .poses = ONLY_IDLE,
    .layer = LAYER_COLLECTIBLE,
    .traits = TRAIT_AREA,
    .behaviour = &INERT,
};

static const Behaviour BEHAVIOUR = {
    .wake = wake, .tick = tick, .obey = obey, .piece = piece, .look = look};

const ThingKind THING_SEEDLING = {
    .name = "seedling",
    .help =
        "Once watered it is on, and is a tree in the next row and a fallen log in the one after",
    .size = {1, 1},
    .properties = PARAM_LIST(PROPERTIES),
    .poses = (const char *const[]){"idle", "watered", NULL},
    .layer = LAYER_COLLECTIBLE,
    .traits = TRAIT_MATTERS,
    .hints = hints,
    .advice = advice,
    .site_advice = site_advice,
    .offshoot = offshoot,
    .sends = SIGNAL_ON_OFF,
    .obeys = SIGNAL_ON_OFF,
    .spawns = (const ThingKind *const[]){&THING_SPARK, &CAN, &DROP, &AXE, &THING_TRUNK,
                                         &THING_CROWN, &THING_BOUGH, &THING_LOG, NULL},
    .behaviour = &BEHAVIOUR,
};
