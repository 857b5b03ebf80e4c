// A bird that swings across the rows from one side to the other, on a beat. It is low only at its
// mark, which is where it is placed, and it hangs there long enough to be bounced off.
#include "rowhopper/sim/look.h"
#include "sim/things/common/projectile.h"

enum { SPAN, HEIGHT, REST, TELL, TIME, PHASE, BOUNCE, AIMS };
enum { HOVERING, TELLING, DIVING, SNATCHING, CLIMBING, RUFFLED };

static const Param PROPERTIES[] = {
    {"span", THING_VALUE(SPAN), 5, 1, 12, "tiles", "How far to each side of its mark it hovers"},
    {"height", THING_VALUE(HEIGHT), 6, 2, 12, "tiles", "How far above its mark it hovers"},
    {"rest", THING_VALUE(REST), 0.2, 0, 20, "s", "How long it hovers after a swoop"},
    {"tell", THING_VALUE(TELL), 0.6, 0.5, 5, "s", "How long it screeches before it swoops"},
    {"time", THING_VALUE(TIME), 1.6, 1, 5, "s", "How long a swoop takes"},
    {"phase", THING_VALUE(PHASE), 0, 0, 1, "", "How far through its round trip it begins"},
    {"bounce", THING_VALUE(BOUNCE), 6, 2, 20, "tiles", "How high its back throws him"},
    {"aims", THING_VALUE(AIMS), 0, 0, 1, "", "Moves its mark to his row, and towards him",
     PARAM_FLAG},
};

// It is low for the first share of a swoop, and in its mark's row up to the second of its height.
static const double LOW_SHARE = 0.5, IN_ROW_SHARE = 0.15;
// Its speed along x at the mark, as a share of its mean.
static const double GLIDE = 0.3;
static const double RUFFLE_SECONDS = 0.3;
static const Vec SIGHT = {18, 14};
enum { AIM_STEPS = 8 }; // to a tile

// Where its mark is, from where it is placed.
typedef struct {
    int8_t steps, rows;
} Aim;

static int swoop_start(const Thing *thing) {
    return ticks_in(thing->values[REST]) + ticks_in(thing->values[TELL]);
}

static int beat_ticks(const Thing *thing) {
    return swoop_start(thing) + ticks_in(thing->values[TIME]);
}

// From -1 before a swoop, through 0 at the mark, to 1 after it.
static double progress(const Thing *thing, const Actor *actor) {
    double flown = actor->clock % beat_ticks(thing) - swoop_start(thing);
    return greater(2 * flown / ticks_in(thing->values[TIME]) - 1, -1);
}

static int way_of(const Thing *thing, const Actor *actor) {
    return actor->clock < beat_ticks(thing) ? -1 : 1;
}

static Vec mark_offset(const Actor *actor) {
    return vec((double)OWN_STATE(const Aim, actor)->steps / AIM_STEPS, 0);
}

static Vec flight_offset(const Thing *thing, const Actor *actor) {
    double side = way_of(thing, actor) * progress(thing, actor), square = side * side;
    return vec(thing->values[SPAN] * side * lerp(GLIDE, 1, square) +
                   mark_offset(actor).x * (1 - square),
               thing->values[HEIGHT] * square * square);
}

// It hovers in the rows that make a swoop cross all three.
static double flight_depth(const Thing *thing, const Actor *actor) {
    double side = way_of(thing, actor) * progress(thing, actor);
    bool crosses = thing->row == ROW_MIDDLE || thing->values[AIMS];
    int high = crosses ? ROW_MIDDLE + sign_of(side) : ROW_FRONT - (int)thing->row;
    int low = (int)thing->row + OWN_STATE(const Aim, actor)->rows;
    double risen = flight_offset(thing, actor).y / thing->values[HEIGHT];
    return lerp(low, high, greater(risen - IN_ROW_SHARE, 0) / (1 - IN_ROW_SHARE));
}

static int pose_now(const Thing *thing, const Actor *actor) {
    int tick = actor->clock % beat_ticks(thing);
    if (tick < swoop_start(thing)) {
        return tick < ticks_in(thing->values[REST]) ? HOVERING : TELLING;
    }
    double along = progress(thing, actor);
    return along < -LOW_SHARE ? DIVING : along < LOW_SHARE ? SNATCHING : CLIMBING;
}

static void fly(const Thing *thing, const World *world, Actor *actor) {
    int trip = 2 * beat_ticks(thing);
    actor->clock = (world->tick + (int)(thing->values[PHASE] * trip)) % trip;
    actor->at = vec_add(thing->at, flight_offset(thing, actor));
    actor->depth = flight_depth(thing, actor);
    actor->facing = (int8_t)way_of(thing, actor);
    actor_keep_pose(actor, pose_now(thing, actor));
}

static void place(const ThingContext *ctx) {
    fly(ctx->thing, ctx->world, ctx->actor);
}

static void take_aim(const ThingContext *ctx) {
    const Thing *thing = ctx->thing;
    double home = ctx->actor->at.x - flight_offset(thing, ctx->actor).x;
    double reach = thing->values[SPAN] / 2;
    *OWN_STATE(Aim, ctx->actor) =
        (Aim){(int8_t)lrint(clamp(ctx->hero->at.x - home, -reach, reach) * AIM_STEPS),
              (int8_t)((int)ctx->hero->row - (int)thing->row)};
}

static Effect tick(const ThingContext *ctx) {
    const Thing *thing = ctx->thing;
    int tick = ctx->actor->clock % beat_ticks(thing);
    if (ctx->actor->hidden || !hero_is_within(ctx, SIGHT.x, SIGHT.y)) {
        return NO_EFFECT;
    }
    if (tick == ticks_in(thing->values[REST])) {
        if (thing->values[AIMS]) {
            take_aim(ctx);
        }
        self_call(ctx, EVENT_TELL, "screech");
    } else if (tick == swoop_start(thing)) {
        self_call(ctx, EVENT_LEAP, "swoop");
    }
    return NO_EFFECT;
}

static const ThingKind MARK = {
    .name = "swoop_mark",
    .size = {1.5, 1},
    .poses = (const char *const[]){"idle", "tell", NULL},
    .layer = LAYER_COLLECTIBLE,
    .behaviour = &(const Behaviour){0},
};

// A mark that stays put is always shown, so that he can plan a jump by it.
static bool piece(const Thing *thing, const Actor *bird, int number, Actor *mark) {
    bool is_due = bird->pose != HOVERING && bird->pose != CLIMBING;
    mark->at = vec_add(vec_sub(bird->at, flight_offset(thing, bird)), mark_offset(bird));
    mark->depth = (int)thing->row + OWN_STATE(const Aim, bird)->rows;
    mark->pose = is_due;
    mark->pose_ticks = (uint16_t)bird->clock;
    mark->hidden |= bird->pose == SNATCHING || (!is_due && thing->values[AIMS]);
    return number == 1;
}

static bool danger(const Actor *actor, Box *box) {
    return !actor->hidden && projectile_danger(actor, box);
}

static Effect touch(const ThingContext *ctx, Box box) {
    return touch_springy(ctx, box, ctx->thing->values[BOUNCE], RUFFLE_SECONDS);
}

static void look(const Stage *stage, const World *world, Look *look) {
    if (actor_now(stage, world, look->thing).stun_ticks > 0) {
        look->pose = RUFFLED;
    }
}

static uint16_t hash(const Actor *actor) {
    const Aim *aim = OWN_STATE(const Aim, actor);
    return (uint16_t)(aim->steps / AIM_STEPS * 8 + aim->rows);
}

static ThingHints hints(const Thing *thing) {
    return (ThingHints){
        .launch_height = thing->values[BOUNCE],
        .all_rows = thing->values[AIMS] != 0,
        .reach = {-thing->values[SPAN], 0, thing->values[SPAN], thing->values[HEIGHT]},
    };
}

static const char *site_advice(const Stage *stage, const Thing *thing) {
    enum { SAMPLE_TICKS = 4 };
    for (Actor bird = {0}; bird.clock < 2 * beat_ticks(thing); bird.clock += SAMPLE_TICKS) {
        bird.depth = flight_depth(thing, &bird);
        Vec middle = vec_add(box_centre(thing_box(thing)), flight_offset(thing, &bird));
        if (terrain_solid_at(&stage->terrain, actor_row(&bird), middle) != CELL_EMPTY) {
            return "flies through a wall; move it, or lessen its span or its height";
        }
    }
    return NULL;
}

static const Behaviour BEHAVIOUR = {
    .wake = fly,
    .place = place,
    .tick = tick,
    .danger = danger,
    .touch = touch,
    .piece = piece,
    .look = look,
    .hash = hash,
};

const ThingKind THING_SWOOPER = {
    .name = "swooper",
    .help =
        "A bird that swoops across the rows, and is low only where it is placed; it bounces him",
    .size = {1.5, 1},
    .properties = PARAM_LIST(PROPERTIES),
    .poses = (const char *const[]){"idle", "tell", "dive", "snatch", "climb", "ruffled", NULL},
    .layer = LAYER_OBSTACLE,
    .traits = TRAIT_MATTERS,
    .hints = hints,
    .site_advice = site_advice,
    .spawns = (const ThingKind *const[]){&MARK, NULL},
    .behaviour = &BEHAVIOUR,
};
