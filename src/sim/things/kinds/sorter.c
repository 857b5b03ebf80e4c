// The fourth boss, which takes him for a parcel and stamps two rows at a time. Post that goes down
// the wrong chute jams it.
//
// 1. Each crate rides to the chute with its label. A swipe knocks it on to another belt.
// 2. It shuffles its chutes to match, so a crate takes two swipes. Its stamps walk down the rows.
// 3. It labels him, and he is the post. It blows him away, and bowls sacks down the third row.
#include "sorter.h"

#include "rowhopper/base/translate.h"

static const double STAMP_HEIGHT = 6, SACK_MARK = 5, FIRST_STEP = 1.5, GALE = -18;
// It aims at where he will be after this many seconds.
static const double FORESIGHT = 0.55;

static FloorSpan span_of(const Actor *actor, Row row, double left, double right) {
    return (FloorSpan){row, vec_add(actor->at, vec(left, 0)), vec_add(actor->at, vec(right, 0))};
}

static void add_blow(const Actor *actor, int phase, int blow, BossShape *shape) {
    Round round = OWN_STATE(const Sorter, actor)->round;
    for (int stamp = 0; stamp < 2 && actor->pose_ticks < blow_tick(phase, blow) + BLOW_TICKS;
         stamp++) {
        double x = round_x(round, stamp, blow), half = STAMP_WIDTH / 2;
        FloorSpan floor = span_of(actor, round_row(round, stamp), x - half, x + half);
        shape_add_threat(shape,
                         (Threat){floor, STAMP_HEIGHT, actor->pose_ticks, blow_tick(phase, blow)});
    }
}

// Only the start of their way is marked, so that the spared row still looks the safest.
static void add_sacks(const Actor *actor, BossShape *shape) {
    const double core = SACK_RADIUS / 2;
    Row row = OWN_STATE(const Sorter, actor)->round.spared;
    double sack = sorter_sack(actor, 0), last = sorter_sack(actor, sorter_sacks(actor) - 1);
    double left = actor->pose_ticks < blow_tick(WITH_FOX, 0) ? sack - SACK_MARK : sack - core;
    shape_add_threat(shape, (Threat){span_of(actor, row, left, last + core), SACK_RADIUS + core,
                                     actor->pose_ticks, blow_tick(WITH_FOX, 0)});
}

static void shape(const Thing *thing, const Actor *actor, BossShape *shape) {
    int phase = boss_phase(thing, actor);
    if (sorter_blows(phase, actor)) {
        shape->windy = box_moved((Box){FAR_END, 0, 0, thing->size.y}, actor->at);
        shape->wind = vec(GALE, 0);
    }
    if (actor->pose != STAMPING) {
        return;
    }
    for (int blow = 0; blow < round_blows(phase); blow++) {
        add_blow(actor, phase, blow, shape);
    }
    // A round ends with a tick of peace, so that the next sacks are told afresh.
    if (phase == WITH_FOX && actor->pose_ticks < round_ticks(phase) - 1) {
        add_sacks(actor, shape);
    }
    shape->hurts_itself = OWN_STATE(const Sorter, actor)->post.stage == POST_STUCK;
}

// One stamp is always for him, and the row that it spares is always next to his. It guards a
// crate's row if it can.
static Row row_to_spare(const Sorter *own, Row his) {
    if (his != ROW_MIDDLE) {
        return ROW_MIDDLE;
    }
    if (own->post.row != ROW_MIDDLE) {
        return ROW_FRONT - own->post.row;
    }
    return (own->post.count + own->round.aim) % 2 ? ROW_FRONT : ROW_BACK;
}

static void take_aim(const ThingContext *ctx) {
    Sorter *own = OWN_STATE(Sorter, ctx->actor);
    const Hero *hero = ctx->hero;
    double length = round_blows(boss_phase(ctx->thing, ctx->actor)) * STAMP_WIDTH;
    double x = hero->at.x - ctx->actor->at.x + FORESIGHT * hero_velocity(hero).x;
    double mouth = sorter_mouth(hero->hop_to);
    double aim = clamp(mouth - x - length / 2, 0, mouth - COURT_LEFT - length);
    own->last_round = own->round;
    own->round = (Round){lrint(2 * aim), row_to_spare(own, hero->hop_to)};
    actor_pose(ctx->actor, STAMPING);
}

static void announce(const ThingContext *ctx, EventKind kind, Row row, Vec at, const char *sound) {
    events_add(ctx->events, (Event){kind, row, vec_add(ctx->actor->at, at), .sound = sound});
}

static void stamp(const ThingContext *ctx) {
    Round round = OWN_STATE(Sorter, ctx->actor)->round;
    int phase = boss_phase(ctx->thing, ctx->actor), ticks = ctx->actor->pose_ticks;
    for (int blow = 0; blow < round_blows(phase); blow++) {
        // Only the last raises dust, which would hide the marks of the rest.
        EventKind kind = blow + 1 == round_blows(phase) ? EVENT_SLAM : EVENT_BREAK;
        for (int each = 0; each < 2 && ticks == blow_tick(phase, blow); each++) {
            announce(ctx, kind, round_row(round, each), vec(round_x(round, each, blow), 0),
                     "stamp");
        }
    }
    if (phase == WITH_FOX && ticks == blow_tick(WITH_FOX, 0)) {
        announce(ctx, EVENT_SHOOT, round.spared, vec(sorter_sack(ctx->actor, 0), 1), "chute");
    }
    if (ticks >= round_ticks(phase)) {
        take_aim(ctx);
    }
}

static void start_work_after(const ThingContext *ctx, int ticks) {
    if (ctx->actor->pose_ticks >= ticks) {
        post_send(ctx);
        take_aim(ctx);
        // Its stamps set off from where they rest.
        OWN_STATE(Sorter, ctx->actor)->last_round.spared = NO_ROUND;
    }
}

// After a respawn it waits for him to move.
static bool is_disturbed(const ThingContext *ctx) {
    Vec hero = vec_sub(ctx->hero->at, ctx->actor->at);
    return hero.x > SPOUTS[0] - 1 && hero.x < 0 && fabs(hero.y) < 1 &&
           vec_length(vec_sub(ctx->hero->at, ctx->world->things.reset_at)) > FIRST_STEP;
}

static void collapse(const ThingContext *ctx) {
    static const Vec BURSTS[] = {{-8, 3}, {4, 13}, {-5, 5}, {0, 9}, {-3, 2}, {6, 6}};
    enum { EVERY = 36, LAST = sizeof BURSTS / sizeof *BURSTS };
    int ticks = ctx->actor->pose_ticks;
    if (ticks % EVERY == 0 && ticks / EVERY <= LAST) {
        announce(ctx, EVENT_BREAK, ROW_MIDDLE, BURSTS[ticks / EVERY - 1], NULL);
    } else if (ticks == COLLAPSE_TICKS - EVERY) {
        announce(ctx, EVENT_CLUNK, ROW_BACK, vec(0, 0), "ding");
    }
    ctx->actor->busy = ticks < COLLAPSE_TICKS;
}

static Effect tick(const ThingContext *ctx) {
    Actor *actor = ctx->actor;
    switch (actor->pose) {
    case ASLEEP:
        if (!actor->hidden && is_disturbed(ctx)) {
            actor->busy = true;
            announce(ctx, EVENT_ROAR, ctx->hero->row, vec(0, 0), "steam_whistle");
            actor_pose(actor, WAKING);
        }
        break;
    case WAKING:
        start_work_after(ctx, WAKE_TICKS);
        break;
    case STAMPING:
        post_tick(ctx);
        stamp(ctx);
        break;
    case JAMMED:
        start_work_after(ctx, boss_phase_is_new(ctx->thing, actor) ? TANTRUM_TICKS : JAM_TICKS);
        break;
    default:
        collapse(ctx);
    }
    actor->clock = actor->busy ? actor->pose_ticks : 0;
    return NO_EFFECT;
}

static void struck(const Thing *thing, Actor *actor) {
    actor_pose(actor, boss_phase(thing, actor) == BOSS_PHASES ? BEATEN : JAMMED);
}

static void wake(const Thing *thing, const World *world, Actor *actor) {
    (void)world;
    if (boss_phase(thing, actor) == BOSS_PHASES) {
        actor->pose = BEATEN;
        actor->pose_ticks = COLLAPSE_TICKS;
    }
}

static uint16_t hash(const Actor *actor) {
    const Sorter *own = OWN_STATE(const Sorter, actor);
    int place = (int)fabs(post_x(&own->post)) / 2;
    return (uint16_t)(actor->pose | own->round.spared << 3 | own->post.stage << 5 |
                      own->post.row << 8 | own->post.swipes << 10 | place << 12);
}

static double way_to_strike(const Thing *thing, const Actor *actor, const Hero *hero) {
    const double at_rest = 76, per_tick = 0.1;
    if (actor->pose == STAMPING) {
        return post_way_to_jam(thing, actor, hero);
    }
    return at_rest + per_tick * (TANTRUM_TICKS - actor->pose_ticks);
}

static const Boss BOSS = {
    .title = TRANSLATABLE("The Sorting Machine"),
    .roar = "steam_whistle",
    .shape = shape,
    .struck = struck,
    .figure = sorter_figure,
    .way_to_strike = way_to_strike,
};

static const Behaviour BEHAVIOUR = {.wake = wake, .tick = tick, .hash = hash};

const ThingKind THING_SORTER = {
    .name = "sorter",
    .help = "A boss: a machine that stamps the 31 tiles before it; post in a wrong chute jams it",
    .size = {16, 17},
    .poses = ONLY_IDLE,
    .layer = LAYER_OBSTACLE,
    .traits = TRAIT_MATTERS,
    .health = 9,
    .weak_to = STRIKE_CRASH,
    .sends = SIGNAL_ON_OFF,
    .boss = &BOSS,
    .behaviour = &BEHAVIOUR,
};
