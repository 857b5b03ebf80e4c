// The last boss, which stands in all three times. Its weight is whole Yesterday. He cracks it
// there, and races the crack forward, to strike the spring through the gap that it is Tomorrow.
//
// 1. Its pendulum sweeps the floor, in one time after another.
// 2. It hauls the weight up. Its hands mow the floor and are the only way up, and its cuckoo pecks.
// 3. It strikes twelve, and climbs its tower. He follows on its numerals, and the magpie carries
// him
//    to the last blow.
#include "clock.h"

#include "rowhopper/base/translate.h"

enum { WAKE_TICKS = 132, REEL_TICKS = 120, TANTRUM_TICKS = 228, BURST_EVERY = 30 };
static const double FIRST_STEP = 1.5, WAKES_WITHIN = 17;
static const Vec SPRING_SIZE = {3, 3};

static void shape(const Thing *thing, const Actor *actor, BossShape *shape) {
    clock_add_attacks(thing, actor, shape);
    clock_add_hours(thing, actor, shape);
    if (clock_is_cracked(actor, ROW_FRONT)) {
        Vec spring = vec_add(thing->at, clock_target(thing, actor, ROW_FRONT));
        shape->weak_spots[ROW_FRONT] =
            box_grown(box_spanning(spring, spring), SPRING_SIZE.x / 2, SPRING_SIZE.y / 2);
    }
    double lift = clock_lift_height(actor);
    if (lift > 0) {
        shape->windy = box_standing(thing->at, vec(2 * TOWER, lift));
        shape->wind = vec(0, LIFT_SPEED);
    }
}

// After a respawn it waits for him to move.
static bool is_disturbed(const ThingContext *ctx) {
    Vec hero = vec_sub(ctx->hero->at, ctx->thing->at);
    return fabs(hero.x) < WAKES_WITHIN && fabs(hero.y) < HUB_HEIGHT &&
           vec_length(vec_sub(ctx->hero->at, ctx->world->things.reset_at)) > FIRST_STEP;
}

static int rest_ticks(const Thing *thing, const Actor *actor) {
    if (actor->pose == WAKING) {
        return WAKE_TICKS;
    }
    return boss_phase_is_new(thing, actor) ? TANTRUM_TICKS : REEL_TICKS;
}

// It flies apart, and then finds that it is going properly for the first time in years.
static void run_down(const ThingContext *ctx) {
    static const Vec BURSTS[] = {{-3, 2}, {4, -1}, {-1, -4}, {2, 4}, {-4, -2}};
    int ticks = ctx->actor->pose_ticks, burst = ticks / BURST_EVERY;
    Vec hub = vec_add(ctx->thing->at, clock_hub(ctx->thing, ctx->actor));
    if (ticks < PEACE_TICKS && ticks % BURST_EVERY == 0) {
        Vec at = vec_add(hub, BURSTS[burst % (int)(sizeof BURSTS / sizeof *BURSTS)]);
        events_add(ctx->events,
                   (Event){EVENT_BLAST, ROW_FRONT, at, .sound = burst % 2 ? "boing" : "crack"});
    } else if (ticks == PEACE_TICKS) {
        events_add(ctx->events, (Event){EVENT_BLAST, ROW_FRONT, hub, .sound = "chime"});
    }
}

static void start_round(const ThingContext *ctx) {
    actor_pose(ctx->actor, GOING);
    Clockwork *own = OWN_STATE(Clockwork, ctx->actor);
    if (own->hour == 0) {
        own->beat = 0;
    }
    self_call(ctx, EVENT_CREAK, "wind_up");
}

// While it rests, its pendulum and hands stop. A numeral goes on ageing.
static void fight(const ThingContext *ctx) {
    Actor *actor = ctx->actor;
    if (actor->pose == GOING || clockwork_of(actor).hour > 0) {
        clock_keep_time(actor);
    }
    if (clock_is_resting(actor) && actor->pose_ticks >= rest_ticks(ctx->thing, actor)) {
        start_round(ctx);
    }
    clock_tend_weights(ctx);
    clock_strike_hours(ctx);
    clock_attack(ctx);
    actor->clock = clock_is_resting(actor) ? actor->pose_ticks : clockwork_of(actor).beat;
}

static Effect tick(const ThingContext *ctx) {
    Actor *actor = ctx->actor;
    if (actor->pose == BEATEN) {
        run_down(ctx);
    } else if (actor->pose != ASLEEP) {
        fight(ctx);
    } else if (!actor->hidden && is_disturbed(ctx)) {
        actor->busy = true;
        self_call(ctx, EVENT_ROAR, "chime");
        actor_pose(actor, WAKING);
    }
    return NO_EFFECT;
}

static void struck(const Thing *thing, Actor *actor) {
    actor_pose(actor, boss_phase(thing, actor) == BOSS_PHASES ? BEATEN : REELING);
    Clockwork *own = OWN_STATE(Clockwork, actor);
    own->crack_age = 0;
    if (own->hour > 0) {
        own->beat = 0;
    }
}

// Once beaten it stays awake, so that the magpie can fetch him from anywhere in the tower.
static void wake(const Thing *thing, const World *world, Actor *actor) {
    (void)world;
    if (boss_phase(thing, actor) == BOSS_PHASES) {
        actor->pose = BEATEN;
        actor->pose_ticks = 2 * PEACE_TICKS;
        actor->at.y += BELFRY_HEIGHT;
        actor->busy = true;
    }
}

static uint16_t hash(const Actor *actor) {
    Clockwork own = clockwork_of(actor);
    return (uint16_t)(actor->pose | own.hour << 3 | own.cuckoo_row << 7 | (own.crack_age > 0) << 9 |
                      clock_is_cracked(actor, ROW_FRONT) << 10 | own.cuckoo_aims_high << 11);
}

static const Boss BOSS = {
    .title = TRANSLATABLE("The Clock"),
    .roar = "chime",
    .recoil = {0, 12},
    .shape = shape,
    .struck = struck,
    .figure = clock_figure,
    .way_to_strike = clock_way_to_strike,
};

static const Behaviour BEHAVIOUR = {
    .wake = wake, .tick = tick, .piece = clock_glimmer_piece, .hash = hash};

const ThingKind THING_CLOCK = {
    .name = "clock",
    .help = "A boss: what he cracks in its weight Yesterday is a gap to strike through Tomorrow",
    .size = {14, 18},
    .poses = ONLY_IDLE,
    .layer = LAYER_OBSTACLE,
    .traits = TRAIT_MATTERS,
    .health = ROUNDS,
    .weak_to = STRIKE_SWIPE | STRIKE_STOMP | STRIKE_DASH,
    .sends = SIGNAL_ON_OFF,
    .spawns = (const ThingKind *const[]){&THING_SPARK, NULL},
    .boss = &BOSS,
    .behaviour = &BEHAVIOUR,
};
