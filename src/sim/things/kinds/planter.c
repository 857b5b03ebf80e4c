// One plant at three ages: a cutting in a pot, a bush and a topiary. Each goes where the one before
// it has been moved to. The pot stops nobody, and the others give way, so none can strand him.
#include "planter_topiary.h"
#include "rowhopper/sim/look.h"
#include "sim/things/common/ages.h"
#include "sim/things/common/machinery.h"
#include "sim/things/common/roaming.h"

enum { SHAPE = ROAM_VALUES, FACING, SPEED, PAUSE };
enum { STANDING, MOVING };
enum { GIVE_WAY_TICKS = 60 };

static const Param PROPERTIES[] = {
    ROAM_PROPERTIES(6),
    {"shape", THING_VALUE(SHAPE), 0, 0, TOPIARY_SHAPES - 1, "", "Of its topiary", PARAM_CHOICE,
     TOPIARY_NAMES},
    {"facing", THING_VALUE(FACING), 1, 0, 1, "", "The way that its topiary faces", PARAM_CHOICE,
     FACING_NAMES},
    {"speed", THING_VALUE(SPEED), 0, 0, 14, "tiles/s",
     "How fast a shove sends it to the end of its range; at 0 it stops when he does"},
    {"pause", THING_VALUE(PAUSE), 1, 0.4, 60, "s", "How long it rests there before it rolls back"},
};

static const double ARM = 0.9, KERB = 1.1, PUSH_SPEED = 24, TRAILING_SPEED = 14;

// The actor's clock counts the ticks of WAITING and of PAUSED.
typedef enum { RESTING, WAITING, FOLLOWING, ROLLING, PAUSED } Travel;

typedef struct {
    float heard; // how far from home the age before it was on the last tick
    uint8_t motion;
    int8_t way; // of a shove
    uint8_t stalled_ticks;
} Castors;

static Castors *castors_of(const ThingContext *ctx) {
    return OWN_STATE(Castors, ctx->actor);
}

static void begin(const ThingContext *ctx, Travel motion) {
    castors_of(ctx)->motion = motion;
    ctx->actor->clock = 0;
}

// Returns whether the age before it has just moved. That overrules a push in its own row.
static bool listen(const ThingContext *ctx) {
    Castors *castors = castors_of(ctx);
    float offset = is_later_age(ctx->thing) ? (float)(earlier_age(ctx).at.x - ctx->thing->at.x) : 0;
    bool is_news = offset != castors->heard;
    castors->heard = offset;
    if (is_news && castors->motion != WAITING && castors->motion != FOLLOWING) {
        begin(ctx, WAITING);
    }
    return is_news;
}

// The way that he is pushing it, or 0. Nobody could shift a topiary.
static int way_pushed(const ThingContext *ctx) {
    const Hero *hero = ctx->hero;
    Vec off = vec_sub(ctx->actor->at, hero->at);
    int way = sign_of(off.x);
    bool is_beside = hero->row == ctx->thing->row && hero->hop_to == hero->row && hero->grounded &&
                     fabs(off.y) < KERB && fabs(off.x) < ctx->thing->size.x / 2 + ARM;
    bool leans = hero->held.tilt * way > 0 || hero->velocity.x * way > 0;
    return is_beside && leans && ctx->thing->row != ROW_FRONT ? way : 0;
}

static void be_pushed(const ThingContext *ctx, int way) {
    double roll = ctx->thing->values[SPEED], x = ctx->actor->at.x;
    double shove = ctx->hero->at.x + way * (ctx->thing->size.x / 2 + ARM) - x;
    age_move(ctx, x + way * greater(fabs(shove), roll * TICK_SECONDS), PUSH_SPEED);
    if (ctx->actor->at.x != x) {
        castors_of(ctx)->way = (int8_t)way;
        begin(ctx, roll > 0 ? ROLLING : RESTING);
    }
}

// The first age has none to follow, and goes home.
static bool follow(const ThingContext *ctx, bool is_news) {
    if (!is_later_age(ctx->thing)) {
        return age_move(ctx, ctx->thing->at.x, ctx->thing->values[SPEED]);
    }
    double speed = trailing_speed(ctx, !is_news, TRAILING_SPEED);
    return age_move(ctx, earlier_age(ctx).at.x, speed) && !is_news;
}

static void go_on(const ThingContext *ctx, bool is_news) {
    const Castors *castors = castors_of(ctx);
    const double *values = ctx->thing->values;
    Actor *actor = ctx->actor;
    if (castors->motion == FOLLOWING) {
        begin(ctx, follow(ctx, is_news) ? RESTING : FOLLOWING);
    } else if (castors->motion == ROLLING) {
        if (age_move(ctx, actor->at.x + castors->way, values[SPEED])) {
            begin(ctx, PAUSED);
            self_announce(ctx, EVENT_CLUNK);
        }
    } else {
        actor->velocity = vec(0, 0);
        int wait = castors->motion == WAITING ? GLIMMER_ROW_TICKS : ticks_in(values[PAUSE]);
        actor->clock += castors->motion != RESTING;
        if (castors->motion == WAITING) {
            glimmer_chime(ctx, age_glimmer(ctx->thing, actor, castors->heard), actor->clock);
        }
        if (actor->clock >= wait) {
            begin(ctx, FOLLOWING);
        }
    }
}

static void place(const ThingContext *ctx) {
    bool is_news = listen(ctx);
    Travel motion = castors_of(ctx)->motion;
    bool is_led = is_later_age(ctx->thing) && (motion == WAITING || motion == FOLLOWING);
    int way = is_led ? 0 : way_pushed(ctx);
    double x = ctx->actor->at.x;
    if (way != 0) {
        be_pushed(ctx, way);
    }
    if (ctx->actor->at.x == x) {
        go_on(ctx, is_news);
    }
}

// One that he has held up for a while lets him through, and is solid again once he is clear.
static bool body(const ThingContext *ctx, Body *body) {
    body->slick = ctx->thing->row == ROW_FRONT;
    return machine_body(ctx, body) && castors_of(ctx)->stalled_ticks < GIVE_WAY_TICKS &&
           (ctx->actor->solid || self_has_room(ctx));
}

static Effect tick(const ThingContext *ctx) {
    Actor *actor = ctx->actor;
    Castors *castors = castors_of(ctx);
    bool has_stalled = machine_take_stall(ctx);
    castors->stalled_ticks = has_stalled ? castors->stalled_ticks + 1 : 0;
    if (has_stalled) {
        begin(ctx, castors->motion == RESTING ? RESTING : FOLLOWING);
    }
    bool moves = actor->velocity.x != 0;
    if (moves && actor->pose == STANDING && actor->pose_ticks > TICKS_PER_SECOND / 4) {
        self_call(ctx, EVENT_CREAK, "castors");
    }
    actor_keep_pose(actor, moves ? MOVING : STANDING);
    actor->facing = (int8_t)(moves ? sign_of(actor->velocity.x) : actor->facing);
    age_remember(ctx, actor->at.x != ctx->thing->at.x || castors->motion != RESTING);
    return NO_EFFECT;
}

static bool piece(const Thing *age, const Actor *whole, int number, Actor *piece) {
    const Castors *castors = OWN_STATE(const Castors, whole);
    return castors->motion == WAITING &&
           glimmer_piece(age_glimmer(age, whole, castors->heard), whole->clock, number, piece);
}

static uint16_t hash(const Actor *actor) {
    return OWN_STATE(const Castors, actor)->motion;
}

static ThingHints hints(const Thing *thing) {
    return (ThingHints){.reach = roam_hints(thing, 0).reach, .presses = true};
}

static void clip(Thing *topiary) {
    topiary_clip(topiary, (int)topiary->values[SHAPE], facing_of(topiary->values[FACING]));
}

static void look_of_topiary(const Stage *stage, const World *world, Look *look) {
    (void)world;
    const double *values = stage->things[look->thing].values;
    look->pose = (int)(2 * values[SHAPE] + values[FACING]);
}

extern const ThingKind THING_PLANTER;
static const ThingKind BUSH, TOPIARY;
static const ThingKind *const AGES[ROW_COUNT] = {&THING_PLANTER, &BUSH, &TOPIARY};
static const char *const POSES[] = {"idle", "roll", NULL};

#define OF_EVERY_AGE .ages = AGES, .place = place, .tick = tick, .piece = piece, .hash = hash
#define HEDGE                                                                                      \
    .properties = PARAM_LIST(PROPERTIES), .layer = LAYER_GROUND,                                   \
    .traits = TRAIT_FOOTING | TRAIT_MATTERS, .hints = hints, .spawns = AGE_SPAWNS

static const ThingKind BUSH = {
    .name = "bush",
    .size = {2, 3},
    .poses = POSES,
    HEDGE,
    .behaviour = &(const Behaviour){OF_EVERY_AGE, .body = body},
};

static const ThingKind TOPIARY = {
    .name = "topiary",
    .poses = TOPIARY_POSES,
    HEDGE,
    .behaviour =
        &(const Behaviour){OF_EVERY_AGE, .grow = clip, .body = body, .look = look_of_topiary},
};

const ThingKind THING_PLANTER = {
    .name = "planter",
    .help = "A pot that he wheels; a solid bush and a topiary follow it in the later rows",
    .size = {1, 1.5},
    .properties = PARAM_LIST(PROPERTIES),
    .poses = POSES,
    .layer = LAYER_COLLECTIBLE,
    .traits = TRAIT_MATTERS,
    .hints = hints,
    .advice = roam_advice,
    .spawns = AGE_SPAWNS,
    .behaviour = &(const Behaviour){OF_EVERY_AGE},
};
