// The first boss, a stone fox. A strike at the seal on its brow hurts it.
//
// 1. Its paws come down on two rows and stick there, so each arm is a ramp to its brow.
// 2. It sets fire to the arm that he climbs, so he must change arms on the way up.
// 3. Its paws no longer stick, and it bowls a ball down the third row. Struck back, that fells it.
#include "doorkeeper.h"

#include "rowhopper/base/memory.h"
#include "rowhopper/base/translate.h"

#include <stdlib.h>

enum { STUCK_TICKS = 400, LONGEST_STUCK_TICKS = 1000, FIRE_REST_TICKS = 90, SETTLE_TICKS = 400 };
static const double SHARD_HEIGHT = 1.9, FIRE_HEIGHT = 2.2, SEAL_REACH = 1.75, FIRST_STEP = 1.5;
static const double BALL_HOME = -1.5, BALL_SPEED = 10, RETURN_SPEED = 30, BALL_CORE = 0.7;
// The nearer his row, the lower he is drawn, so the higher he must leap to meet the seal.
static const Vec SEAL_SHIFT = {-0.5, 0.6};

static FloorSpan span_of(const Actor *actor, Row row, Vec from, Vec to) {
    return (FloorSpan){row, vec_add(actor->at, from), vec_add(actor->at, to)};
}

static FloorSpan whole_row(const Actor *actor, Row row) {
    return span_of(actor, row, vec(COURT_LEFT, 0), vec(COURT_RIGHT, 0));
}

double doorkeeper_ball(const Actor *actor) {
    int returned_at = OWN_STATE(const Doorkeeper, actor)->returned_at;
    int out = returned_at ? returned_at : actor->pose_ticks, back = actor->pose_ticks - out;
    return BALL_HOME +
           (RETURN_SPEED * back - BALL_SPEED * greater(out - BALL_TELL_TICKS, 0)) * TICK_SECONDS;
}

static void add_paws(const Actor *actor, int age, BossShape *shape) {
    for (int paw = 0; paw < 2 && age < AIM_TICKS + SHARD_TICKS; paw++) {
        FloorSpan row = whole_row(actor, doorkeeper_paw_row(actor, paw));
        shape_add_threat(shape, (Threat){row, SHARD_HEIGHT, age, AIM_TICKS});
    }
}

static void add_arms(const Actor *actor, BossShape *shape) {
    const Doorkeeper *own = OWN_STATE(const Doorkeeper, actor);
    for (int i = 0; i + 1 < COUNT_OF(ARM_LINE); i++) {
        for (int paw = 0; paw < 2; paw++) {
            FloorSpan arm =
                span_of(actor, doorkeeper_paw_row(actor, paw), ARM_LINE[i], ARM_LINE[i + 1]);
            shape_add_ledge(shape, arm);
            if (arm.row == own->fire_row && own->fire_ticks > 0 &&
                own->fire_ticks <= FIRE_TELL_TICKS + FIRE_TICKS) {
                shape_add_threat(shape,
                                 (Threat){arm, FIRE_HEIGHT, own->fire_ticks - 1, FIRE_TELL_TICKS});
            }
        }
    }
}

static void add_ball(const Actor *actor, BossShape *shape) {
    const Doorkeeper *own = OWN_STATE(const Doorkeeper, actor);
    double ball = doorkeeper_ball(actor);
    double left = actor->pose_ticks < BALL_TELL_TICKS ? COURT_LEFT : ball - BALL_CORE;
    if (!own->returned_at) {
        FloorSpan way = span_of(actor, own->spared, vec(left, 0), vec(ball + BALL_CORE, 0));
        shape_add_threat(
            shape, (Threat){way, BALL_RADIUS + BALL_CORE, actor->pose_ticks, BALL_TELL_TICKS});
    }
}

static Vec seal_from(Row row) {
    return vec_add(BOWED_SEAL, vec_scale(SEAL_SHIFT, row));
}

static void shape(const Thing *thing, const Actor *actor, BossShape *shape) {
    (void)thing;
    bool is_bowed = actor->pose == STUCK || actor->pose == DAZED;
    if (actor->pose == AIMING) {
        add_paws(actor, actor->pose_ticks, shape);
    } else if (actor->pose == STUCK || actor->pose == BOWLING) {
        add_paws(actor, AIM_TICKS + actor->pose_ticks, shape);
    }
    if (actor->pose == BOWLING) {
        add_ball(actor, shape);
    } else if (is_bowed || actor->pose == BEATEN) {
        add_arms(actor, shape);
    }
    for (Row row = ROW_BACK; is_bowed && row <= ROW_FRONT; row++) {
        Vec seal = vec_add(actor->at, seal_from(row));
        shape->weak_spots[row] = box_grown(box_spanning(seal, seal), SEAL_REACH, SEAL_REACH);
    }
}

static void begin(Actor *actor, int pose) {
    Doorkeeper *own = OWN_STATE(Doorkeeper, actor);
    own->fire_ticks = 0;
    own->returned_at = 0;
    actor_pose(actor, pose);
}

static void announce(const ThingContext *ctx, EventKind kind, Row row, Vec offset) {
    events_add(ctx->events, (Event){kind, row, vec_add(ctx->actor->at, offset)});
}

// One paw is always for him. With fire they lie side by side, so that he can hop between them.
static void take_aim(const ThingContext *ctx) {
    Doorkeeper *own = OWN_STATE(Doorkeeper, ctx->actor);
    Row row = ctx->hero->row;
    own->blows++;
    if (row == ROW_MIDDLE) {
        own->spared = (own->blows + own->blows / 3) % 2 ? ROW_FRONT : ROW_BACK;
    } else if (boss_phase(ctx->thing, ctx->actor) == WITH_FIRE) {
        own->spared = ROW_FRONT - row;
    } else {
        own->spared = ROW_MIDDLE;
    }
    begin(ctx->actor, AIMING);
}

static void drop_paws(const ThingContext *ctx, int pose) {
    for (int paw = 0; paw < 2; paw++) {
        announce(ctx, EVENT_SLAM, doorkeeper_paw_row(ctx->actor, paw), vec(ARM_LINE[0].x + 2, 0));
    }
    begin(ctx->actor, pose);
}

// After a respawn it waits for him to move.
static bool is_disturbed(const ThingContext *ctx) {
    Vec hero = vec_sub(ctx->hero->at, ctx->actor->at);
    Vec gone = vec_sub(ctx->hero->at, ctx->world->things.reset_at);
    return hero.x > COURT_LEFT && hero.x < COURT_RIGHT && fabs(hero.y) < 1 &&
           vec_length(gone) > FIRST_STEP;
}

static void feed_fire(const ThingContext *ctx, bool is_climbed) {
    Doorkeeper *own = OWN_STATE(Doorkeeper, ctx->actor);
    if (own->fire_ticks > 0) {
        own->fire_ticks = (own->fire_ticks + 1) % (FIRE_TELL_TICKS + FIRE_TICKS + FIRE_REST_TICKS);
    } else if (is_climbed && ctx->hero->row != own->spared) {
        own->fire_ticks = 1;
        own->fire_row = ctx->hero->row;
    }
    if (own->fire_ticks == FIRE_TELL_TICKS + 1) {
        announce(ctx, EVENT_BLAST, own->fire_row, vec_lerp(ARM_LINE[0], ARM_LINE[1], 0.5));
    }
}

// It does not pull its arms from under one who is well on his way up.
static void stay_down(const ThingContext *ctx) {
    Actor *actor = ctx->actor;
    bool is_climbed = ctx->hero->grounded && ctx->hero->support == actor->thing;
    if (boss_phase(ctx->thing, actor) == WITH_FIRE) {
        feed_fire(ctx, is_climbed);
    }
    bool is_up = is_climbed || ctx->hero->at.y > actor->at.y + 1;
    if (actor->pose_ticks >= (is_up ? LONGEST_STUCK_TICKS : STUCK_TICKS)) {
        announce(ctx, EVENT_RUMBLE, doorkeeper_paw_row(actor, 1), ARM_LINE[0]);
        begin(actor, LIFTING);
    }
}

static void bowl(const ThingContext *ctx) {
    Actor *actor = ctx->actor;
    Doorkeeper *own = OWN_STATE(Doorkeeper, actor);
    Vec ball = vec(doorkeeper_ball(actor), 0);
    Box box = box_standing(vec_add(actor->at, ball), vec(2 * BALL_RADIUS, 2 * BALL_RADIUS));
    if (own->returned_at) {
        if (ball.x >= BALL_HOME) {
            announce(ctx, EVENT_SMASH, own->spared, vec(ball.x, BALL_RADIUS));
            drop_paws(ctx, DAZED);
        }
    } else if (actor->pose_ticks == BALL_TELL_TICKS) {
        announce(ctx, EVENT_SLAM, own->spared, ball);
    } else if (actor->pose_ticks > BALL_TELL_TICKS && ctx->hero->row == own->spared &&
               hero_swipes(ctx, box)) {
        own->returned_at = actor->pose_ticks;
        announce(ctx, EVENT_STOMP, own->spared, vec(ball.x, BALL_RADIUS));
    } else if (ball.x < COURT_LEFT + BALL_RADIUS) {
        announce(ctx, EVENT_CRUMBLE, own->spared, vec(ball.x, BALL_RADIUS));
        take_aim(ctx);
    }
}

static void aim_after(const ThingContext *ctx, int ticks) {
    if (ctx->actor->pose_ticks >= ticks) {
        take_aim(ctx);
    }
}

// Pieces break from all over it as it settles.
static void settle(const ThingContext *ctx) {
    static const Vec PIECES[] = {{-3, 14}, {4, 9}, {-9, 5}, {2, 16}, {-1, 4}, {6, 13}, {-14, 2}};
    enum { EVERY = 32 };
    int ticks = ctx->actor->pose_ticks;
    if (ticks % EVERY == 0 && ticks / EVERY <= COUNT_OF(PIECES)) {
        announce(ctx, EVENT_BREAK, ROW_MIDDLE, PIECES[ticks / EVERY - 1]);
    } else if (ticks == (COUNT_OF(PIECES) + 1) * EVERY) {
        announce(ctx, EVENT_SLAM, ROW_BACK, vec(0, 0));
    }
    ctx->actor->busy = ticks < SETTLE_TICKS;
}

static Effect tick(const ThingContext *ctx) {
    Actor *actor = ctx->actor;
    switch (actor->pose) {
    case ASLEEP:
        if (!actor->hidden && is_disturbed(ctx)) {
            actor->busy = true;
            announce(ctx, EVENT_ROAR, ctx->hero->row, BOWED_SEAL);
            begin(actor, WAKING);
        }
        break;
    case WAKING:
        aim_after(ctx, WAKE_TICKS);
        break;
    case AIMING:
        if (actor->pose_ticks >= AIM_TICKS) {
            drop_paws(ctx, boss_phase(ctx->thing, actor) == WITH_BALL ? BOWLING : STUCK);
        }
        break;
    case STUCK:
    case DAZED:
        stay_down(ctx);
        break;
    case LIFTING:
        aim_after(ctx, LIFT_TICKS);
        break;
    case BOWLING:
        bowl(ctx);
        break;
    case REELING:
        aim_after(ctx, boss_phase_is_new(ctx->thing, actor) ? ROAR_TICKS : REEL_TICKS);
        break;
    default:
        settle(ctx);
    }
    actor->clock = actor->busy ? actor->pose_ticks : 0;
    return NO_EFFECT;
}

static void struck(const Thing *thing, Actor *actor) {
    begin(actor, boss_phase(thing, actor) == BOSS_PHASES ? BEATEN : REELING);
}

static void wake(const Thing *thing, const World *world, Actor *actor) {
    (void)world;
    OWN_STATE(Doorkeeper, actor)->spared = ROW_MIDDLE;
    if (boss_phase(thing, actor) == BOSS_PHASES) {
        actor->pose = BEATEN;
        actor->pose_ticks = SETTLE_TICKS;
    }
}

static uint16_t hash(const Actor *actor) {
    enum { GRAIN = 16 };
    const Doorkeeper *own = OWN_STATE(const Doorkeeper, actor);
    int fire = own->fire_ticks ? 1 + own->fire_ticks / GRAIN * ROW_COUNT + own->fire_row : 0;
    return (uint16_t)(actor->pose | own->spared << 4 | (own->returned_at > 0) << 6 | fire << 7);
}

// ---- For the solver ----

static double way_up(const Actor *actor, const Hero *hero) {
    const Doorkeeper *own = OWN_STATE(const Doorkeeper, actor);
    Vec at = vec_sub(hero->at, actor->at), seal = seal_from(hero->hop_to);
    Vec slope = vec_sub(ARM_LINE[1], ARM_LINE[0]);
    double arm = lesser(ARM_LINE[0].y + (at.x - ARM_LINE[0].x) * slope.y / slope.x, ARM_LINE[1].y);
    bool is_off = hero->hop_to == own->spared;
    bool will_burn = own->fire_ticks > 0 && own->fire_ticks <= FIRE_TELL_TICKS + FIRE_TICKS &&
                     hero->hop_to == own->fire_row;
    // From under an arm, he has to go back to its toe.
    double to_toe = at.y < arm - 0.5 || is_off ? 2 * greater(at.x - ARM_LINE[0].x, 0) : 0;
    return fabs(seal.x - at.x) + to_toe + 3 * (is_off + will_burn) +
           (at.x > ARM_LINE[1].x - 2 ? fabs(seal.y - 1 - at.y) : 4);
}

static double way_to_strike(const Thing *thing, const Actor *actor, const Hero *hero) {
    const Doorkeeper *own = OWN_STATE(const Doorkeeper, actor);
    const double climb = 26, per_tick = 0.1;
    const int ball_ticks = 300;
    if (actor->pose == STUCK || actor->pose == DAZED) {
        return way_up(actor, hero);
    }
    // Until then, he should wait by its toes in the row that it spares.
    double aside = fabs(hero->at.x - actor->at.x - ARM_LINE[0].x + 1) / 2;
    int wait = boss_phase(thing, actor) == WITH_BALL ? ball_ticks : 0;
    if (actor->pose == AIMING || actor->pose == BOWLING) {
        aside += 4 * fabs((double)hero->hop_to - own->spared) * !own->returned_at;
        wait += (actor->pose == AIMING ? AIM_TICKS : 0) - actor->pose_ticks;
        wait = own->returned_at ? (int)(BALL_HOME - doorkeeper_ball(actor)) : wait;
    } else {
        wait += AIM_TICKS + (ROAR_TICKS - actor->pose_ticks) / 2;
    }
    return climb + aside + per_tick * abs(wait);
}

static const Boss BOSS = {
    .title = TRANSLATABLE("The Doorkeeper"),
    .recoil = {-20, 14},
    .footing = ARM_LINE,
    .footing_count = COUNT_OF(ARM_LINE),
    .shape = shape,
    .struck = struck,
    .figure = doorkeeper_figure,
    .way_to_strike = way_to_strike,
};

static const Behaviour BEHAVIOUR = {.wake = wake, .tick = tick, .hash = hash};

const ThingKind THING_DOORKEEPER = {
    .name = "doorkeeper",
    .help = "A boss: a stone fox whose court is the floor from 28 tiles before it to 8 behind",
    .size = {12, 18},
    .poses = ONLY_IDLE,
    .layer = LAYER_OBSTACLE,
    .traits = TRAIT_MATTERS,
    .health = 9,
    .weak_to = STRIKE_STOMP | STRIKE_SWIPE,
    .sends = SIGNAL_ON_OFF,
    .boss = &BOSS,
    .behaviour = &BEHAVIOUR,
};
