// The third boss. She mirrors him, back for front, so they meet only in the middle row. This file
// holds that rule, her flight and the cutlery that she throws. Each phase has a file of its own.
#include "mirror_magpie.h"

#include "rowhopper/base/translate.h"

static const double FIRST_STEP = 1.5, NOTICE_HEIGHT = 14, CUTLERY_HEIGHT = 1.5;
static const double EASING = 0.2; // the share of her way that she flies in a tick
static const Vec REEL_SPEED = {0, 4}, PERCH = {13, 3};
enum { TALLEST_WALL = 7, DEEPEST_FLOOR = 8 };

static const Param PROPERTIES[] = {
    {"path", 0, 0, 0, 0, "",
     "A line along the floor of the race, which ends at the middle of the duel and then the mirror",
     PARAM_PATH},
};

// With no stack to race to she duels instead, so no level can leave her unbeatable.
const MagpiePhase *magpie_phase(const Thing *thing, const Actor *actor) {
    int phase = boss_phase(thing, actor);
    if (phase == 0 && OWN_STATE(const Magpie, actor)->stack_row != ROW_COUNT) {
        return &MAGPIE_RACE;
    }
    return phase < BOSS_PHASES - 1 ? &MAGPIE_DUEL : &MAGPIE_REFLECTION;
}

// ---- Flight ----

void magpie_fly(const ThingContext *ctx, Vec to, Vec fastest) {
    Vec at = ctx->actor->at, most = vec_scale(fastest, TICK_SECONDS);
    self_move_to(ctx, vec(at.x + clamp(EASING * (to.x - at.x), -most.x, most.x),
                          at.y + clamp(EASING * (to.y - at.y), -most.y, most.y)));
}

// The top of the highest cell of a column between two heights, or else `bottom`.
static int top_of(const ThingContext *ctx, Row row, double x, int bottom, int top) {
    while (top > bottom &&
           terrain_cell(&ctx->stage->terrain, row, (int)floor(x), top - 1)->kind == CELL_EMPTY) {
        top--;
    }
    return top;
}

double magpie_clearance(const ThingContext *ctx, double lowest) {
    const int reach = 3;
    int bottom = (int)floor(lowest), top = bottom;
    for (Row row = actor_row(ctx->actor); row <= ROW_FRONT; row++) {
        for (int x = -reach; x <= reach; x += reach) {
            top = top_of(ctx, row, ctx->actor->at.x + x, top, bottom + TALLEST_WALL);
        }
    }
    return greater(top, lowest);
}

// Over a gap it stays level with the floor that she last crossed.
static void find_floor(const ThingContext *ctx) {
    const Actor *actor = ctx->actor;
    int top = (int)ceil(actor->at.y), bottom = top - DEEPEST_FLOOR;
    int found = top_of(ctx, actor_row(actor), actor->at.x, bottom, top);
    if (found > bottom) {
        OWN_STATE(Magpie, actor)->floor = (int16_t)found;
    }
}

static void mirror_his_row(const ThingContext *ctx) {
    Actor *actor = ctx->actor;
    double depth = ROW_FRONT - ctx->hero->depth;
    if (depth != actor->depth && actor->depth == actor_row(actor)) {
        self_call(ctx, EVENT_LEAP, "flutter");
    }
    actor->depth = depth;
}

void magpie_chatter(const ThingContext *ctx) {
    self_call(ctx, EVENT_GUST, "chatter");
}

// ---- Cutlery ----

void magpie_throw(const ThingContext *ctx, unsigned rows) {
    Magpie *own = OWN_STATE(Magpie, ctx->actor);
    own->volley_rows = (uint8_t)rows;
    own->volley_age = 0;
    self_call(ctx, EVENT_SHOOT, "cutlery");
}

int magpie_volley(const Thing *thing, const Actor *actor, Threat threats[MAX_VOLLEY_THREATS]) {
    const Magpie *own = OWN_STATE(const Magpie, actor);
    const MagpiePhase *phase = magpie_phase(thing, actor);
    int count = 0;
    for (Row row = ROW_BACK; row <= ROW_FRONT; row++) {
        FloorSpan floors[2];
        int spans =
            own->volley_rows >> row & 1 ? phase->volley_floors(thing, actor, row, floors) : 0;
        for (int i = 0; i < spans && count < MAX_VOLLEY_THREATS; i++) {
            threats[count++] =
                (Threat){floors[i], CUTLERY_HEIGHT, own->volley_age, phase->volley_tell};
        }
    }
    return count;
}

static void age_volley(const ThingContext *ctx, int tell) {
    Magpie *own = OWN_STATE(Magpie, ctx->actor);
    if (own->volley_rows == 0) {
        return;
    }
    if (++own->volley_age == tell) {
        self_call(ctx, EVENT_CLUNK, "twang");
    } else if (own->volley_age == tell + VOLLEY_TICKS) {
        own->volley_rows = own->volley_age = 0;
    }
}

double magpie_volley_cost(const Actor *actor, const Hero *hero) {
    const double cost = 12;
    return cost * (OWN_STATE(const Magpie, actor)->volley_rows >> hero->hop_to & 1);
}

// ---- The fight ----

// After a respawn she waits for him to move.
static bool is_disturbed(const ThingContext *ctx, double notice) {
    Vec gone = vec_sub(ctx->hero->at, ctx->world->things.reset_at);
    return vec_length(gone) > FIRST_STEP && hero_is_within(ctx, notice, NOTICE_HEIGHT);
}

// She hangs in the air as her feathers settle, and then makes off along the level.
static void retire(const ThingContext *ctx) {
    const Vec rising = {0, 2}, leaving = {14, 2};
    const int sulk_ticks = 90;
    Actor *actor = ctx->actor;
    if (actor->pose_ticks < FALL_TICKS) {
        self_move_to(ctx, vec_add(actor->at, vec_scale(rising, TICK_SECONDS)));
    } else if (actor->pose_ticks == FALL_TICKS) {
        self_call(ctx, EVENT_DEFEAT, "flutter");
    } else if (actor->pose_ticks > FALL_TICKS + sulk_ticks && actor->busy) {
        actor->facing = 1;
        self_move_to(ctx, vec_add(actor->at, vec_scale(leaving, TICK_SECONDS)));
    }
    actor->busy = actor->pose_ticks < LEAVE_TICKS;
}

static Effect tick(const ThingContext *ctx) {
    Actor *actor = ctx->actor;
    const MagpiePhase *phase = magpie_phase(ctx->thing, actor);
    if (actor->hidden) {
        return NO_EFFECT;
    }
    if (actor->pose == BEATEN) {
        retire(ctx);
        return NO_EFFECT;
    }
    mirror_his_row(ctx);
    find_floor(ctx);
    if (actor->pose == WAITING) {
        if (is_disturbed(ctx, phase->notice)) {
            actor->busy = true;
            actor_pose(actor, phase->first_pose);
            magpie_chatter(ctx);
        }
        return NO_EFFECT;
    }
    age_volley(ctx, phase->volley_tell);
    if (actor->pose == REELING) {
        self_move_to(ctx, vec_add(actor->at, vec_scale(REEL_SPEED, TICK_SECONDS)));
        if (actor->pose_ticks == 1) {
            self_call(ctx, EVENT_GUST, "squawk");
        } else if (actor->pose_ticks >= REEL_TICKS) {
            actor_pose(actor, phase->first_pose);
        }
    }
    Effect effect = phase->play(ctx);
    actor->clock = actor->pose_ticks;
    return effect;
}

static void shape(const Thing *thing, const Actor *actor, BossShape *shape) {
    const MagpiePhase *phase = magpie_phase(thing, actor);
    shape->threat_count = magpie_volley(thing, actor, shape->threats);
    shape->hurts_itself = actor->pose == STUNG;
    if (phase->shape) {
        phase->shape(thing, actor, shape);
    }
}

static void struck(const Thing *thing, Actor *actor) {
    Magpie *own = OWN_STATE(Magpie, actor);
    own->volley_rows = own->volley_age = 0;
    actor_pose(actor, boss_phase(thing, actor) == BOSS_PHASES ? BEATEN : REELING);
}

static void wake(const Thing *thing, const World *world, Actor *actor) {
    (void)world;
    int phase = boss_phase(thing, actor);
    Vec court = phase == 0   ? thing->at
                : phase == 1 ? magpie_duel_court(thing)
                             : magpie_mirror(thing);
    OWN_STATE(Magpie, actor)->floor = (int16_t)floor(court.y);
    actor->at = vec_add(court, vec(phase == 0 ? 0 : PERCH.x, phase == 0 ? 1 : PERCH.y));
    actor->facing = -1;
    if (phase == BOSS_PHASES) {
        actor->pose = BEATEN;
        actor->pose_ticks = LEAVE_TICKS;
    }
}

static uint16_t hash(const Actor *actor) {
    enum { GRAIN = 16 };
    const Magpie *own = OWN_STATE(const Magpie, actor);
    return (uint16_t)(actor->pose | own->volley_rows << 4 | own->volley_age / GRAIN << 7 |
                      own->has_feinted << 11);
}

static double way_to_strike(const Thing *thing, const Actor *actor, const Hero *hero) {
    return magpie_phase(thing, actor)->way_to_strike(thing, actor, hero);
}

static const char *advice(const Thing *thing) {
    return thing->route.count < 3
               ? "has nowhere to race to; give her a \"path\" of three points or more"
               : NULL;
}

static const Boss BOSS = {
    .title = TRANSLATABLE("The Magpie"),
    .roar = "chatter",
    .recoil = {0, 16},
    .shape = shape,
    .struck = struck,
    .figure = magpie_figure,
    .way_to_strike = way_to_strike,
};

static const Behaviour BEHAVIOUR = {.wake = wake, .tick = tick, .hash = hash};

const ThingKind THING_MIRROR_MAGPIE = {
    .name = "mirror_magpie",
    .help = "A boss: a bird who mirrors his row, through a race and two duels along her path",
    .size = {4, 3},
    .properties = PARAM_LIST(PROPERTIES),
    .poses = ONLY_IDLE,
    .layer = LAYER_OBSTACLE,
    .traits = TRAIT_MATTERS,
    .advice = advice,
    .health = BOSS_PHASES * STRIKES_IN_PHASE,
    .weak_to = STRIKE_HOP | STRIKE_BEHIND,
    .sends = SIGNAL_ON_OFF,
    .boss = &BOSS,
    .behaviour = &BEHAVIOUR,
};
