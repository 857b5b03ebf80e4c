// The fifth boss, which cannot be touched, though its shadow can. One of its hands makes a shadow
// animal. He carries the lantern until that treads on its own shadow, then climbs it and strikes.
//
// 1. A rabbit. Its free hand pounces like a spider.
// 2. A wolf, whose jaw is the step, and bites. Its free hand runs along his row as scissors.
// 3. A swan, whose head it guards. It hangs so high that he must leave the lantern in mid-air.
#include "puppeteer.h"

#include "rowhopper/base/translate.h"

enum { WAKE_TICKS = 120, REEL_TICKS = 132, TANTRUM_TICKS = 216, WRIGGLE_TICKS = 72 };
static const double FLYING_SPEED = 9, FIRST_STEP = 1.5, WAKES_WITHIN = 15;
static const Vec NOSE = {2.5, 2.5};

static void shape(const Thing *thing, const Actor *actor, BossShape *shape) {
    puppeteer_add_threats(thing, actor, shape);
    if (actor->pose != PINNED) {
        return;
    }
    if (!puppeteer_is_biting(actor)) {
        shape_add_ledge(shape, puppeteer_ledge(thing, actor, LEDGE_LOW));
    }
    shape_add_ledge(shape, puppeteer_ledge(thing, actor, LEDGE_HIGH));
    Vec nose = vec_add(thing->at, puppeteer_shadow(thing, actor));
    shape->weak_spots[ROW_BACK] = box_grown(box_spanning(nose, nose), NOSE.x / 2, NOSE.y / 2);
}

// After a respawn it waits for him to move.
static bool is_disturbed(const ThingContext *ctx) {
    Vec hero = vec_sub(ctx->hero->at, ctx->thing->at);
    return fabs(hero.x) < WAKES_WITHIN && fabs(hero.y) < HEAD_HEIGHT &&
           vec_length(vec_sub(ctx->hero->at, ctx->world->things.reset_at)) > FIRST_STEP;
}

// It crosses over, so the lantern is never in the right place already.
static void break_free(Actor *actor, int pose) {
    actor_pose(actor, pose);
    actor->facing = (int8_t)-actor->facing;
    OWN_STATE(Puppeteer, actor)->attack = (Attack){GESTURE_NONE};
}

// Until it performs again.
static int rest_ticks(const Thing *thing, const Actor *actor) {
    if (actor->pose == REELING) {
        return boss_phase_is_new(thing, actor) ? TANTRUM_TICKS : REEL_TICKS;
    }
    return actor->pose == WAKING ? WAKE_TICKS : WRIGGLE_TICKS;
}

static void collapse(const ThingContext *ctx) {
    int ticks = ctx->actor->pose_ticks;
    if (ticks == FALL_TICKS / 2) {
        events_add(ctx->events, (Event){EVENT_SLAM, ROW_BACK, ctx->thing->at, .sound = "boing"});
    } else if (ticks == FALL_TICKS * 2 / 3) {
        self_call(ctx, EVENT_CLUNK, "applause");
    }
    ctx->actor->busy = ticks < FALL_TICKS;
}

static void act(const ThingContext *ctx) {
    Actor *actor = ctx->actor;
    switch (actor->pose) {
    case ASLEEP:
        if (!actor->hidden && is_disturbed(ctx)) {
            actor->busy = true;
            self_call(ctx, EVENT_ROAR, "cackle");
            actor_pose(actor, WAKING);
        }
        break;
    case LOOSE:
        if (ctx->hero->hop_to != ROW_FRONT && puppeteer_is_lined_up(ctx->thing, actor)) {
            self_call(ctx, EVENT_CLUNK, "gasp");
            actor_pose(actor, PINNED);
        }
        break;
    case PINNED:
        if (actor->pose_ticks >= puppeteer_pin_ticks(ctx->thing, actor)) {
            self_call(ctx, EVENT_CREAK, "cackle");
            break_free(actor, WRIGGLING);
        }
        break;
    case BEATEN:
        collapse(ctx);
        break;
    default:
        if (actor->pose_ticks >= rest_ticks(ctx->thing, actor)) {
            self_call(ctx, EVENT_CREAK, "rattle");
            actor_pose(actor, LOOSE);
        }
    }
}

static void fly(const ThingContext *ctx) {
    Vec way =
        vec_sub(puppeteer_station(ctx->thing, ctx->actor), puppeteer_head(ctx->thing, ctx->actor));
    double step = FLYING_SPEED * TICK_SECONDS;
    self_move_to(ctx,
                 vec_add(ctx->actor->at, vec_scale(way, step / greater(vec_length(way), step))));
}

static Effect tick(const ThingContext *ctx) {
    puppeteer_watch_lantern(ctx);
    act(ctx);
    fly(ctx);
    if (puppeteer_is_performing(ctx->actor)) {
        puppeteer_attack(ctx);
    }
    Attack attack = OWN_STATE(Puppeteer, ctx->actor)->attack;
    int resting = ctx->actor->busy ? ctx->actor->pose_ticks : 0;
    ctx->actor->clock = attack.gesture == GESTURE_NONE ? resting : attack.ticks;
    return NO_EFFECT;
}

static void struck(const Thing *thing, Actor *actor) {
    break_free(actor, boss_phase(thing, actor) == BOSS_PHASES ? BEATEN : REELING);
}

static void wake(const Thing *thing, const World *world, Actor *actor) {
    (void)world;
    OWN_STATE(Puppeteer, actor)->flame_y = (uint8_t)(FLAME_HEIGHT * FLAME_UNIT);
    if (boss_phase(thing, actor) == BOSS_PHASES) {
        actor->pose = BEATEN;
        actor->pose_ticks = FALL_TICKS;
    }
}

static uint16_t hash(const Actor *actor) {
    Attack attack = OWN_STATE(const Puppeteer, actor)->attack;
    return (uint16_t)(actor->pose | attack.gesture << 3 | attack.row << 6 | attack.has_bite << 8 |
                      (actor->facing > 0) << 9);
}

static double way_up_animal(const Thing *thing, const Actor *actor, const Hero *hero) {
    const double per_ledge = 8, per_row = 2;
    double rows = per_row * hero->depth;
    for (AnimalLedge which = LEDGE_LOW; which <= LEDGE_HIGH; which++) {
        FloorSpan ledge = puppeteer_ledge(thing, actor, which);
        if (hero->at.y < ledge.from.y - 0.1) {
            Vec nearest = vec(clamp(hero->at.x, ledge.from.x, ledge.to.x), ledge.from.y);
            return rows + vec_length(vec_sub(nearest, hero->at)) + per_ledge * (2 - which);
        }
    }
    return rows + vec_length(vec_sub(vec_add(thing->at, puppeteer_shadow(thing, actor)), hero->at));
}

static double way_to_strike(const Thing *thing, const Actor *actor, const Hero *hero) {
    const double climb = 42, per_row = 2, per_tick = 0.04, to_fetch = 0.7, to_carry = 1.5;
    if (actor->pose == PINNED) {
        return way_up_animal(thing, actor, hero);
    }
    Vec flame = puppeteer_flame(actor), off = vec_sub(puppeteer_mark(thing, actor), flame);
    int wait = actor->pose == LOOSE ? 0 : rest_ticks(thing, actor) - actor->pose_ticks;
    return climb + per_tick * wait + per_row * (ROW_FRONT - hero->depth) +
           to_fetch * fabs(thing->at.x + flame.x - hero->at.x) + to_carry * vec_length(off);
}

static const Boss BOSS = {
    .title = TRANSLATABLE("The Puppeteer"),
    .roar = "gasp",
    .recoil = {0, 12},
    .shape = shape,
    .struck = struck,
    .figure = puppeteer_figure,
    .way_to_strike = way_to_strike,
};

static const Behaviour BEHAVIOUR = {.wake = wake, .tick = tick, .hash = hash};

const ThingKind THING_PUPPETEER = {
    .name = "puppeteer",
    .help = "A boss: only its shadow can be struck, once a lantern has thrown that within reach",
    .size = {8, 11},
    .poses = ONLY_IDLE,
    .layer = LAYER_OBSTACLE,
    .traits = TRAIT_MATTERS,
    .health = 6,
    .weak_to = STRIKE_SWIPE | STRIKE_STOMP | STRIKE_DASH,
    .sends = SIGNAL_ON_OFF,
    .boss = &BOSS,
    .behaviour = &BEHAVIOUR,
};
