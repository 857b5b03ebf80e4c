// A figure of card, which is there for its shadow. It stops nobody, so it can never strand him.
#include "rowhopper/sim/look.h"
#include "sim/things/common/mounted.h"
#include "sim/things/route.h"

enum { RANGE = ROUTE_VALUES, COLOUR };

static const Param PROPERTIES[] = {
    {"range", THING_VALUE(RANGE), 0, 0, 60, "tiles",
     "How far to each side he can wheel it; at 0 he cannot"},
    {"colour", THING_VALUE(COLOUR), 0, 0, 4, "", "Of its card", PARAM_CHOICE,
     (const char *const[]){"cream", "red", "gold", "teal", "violet", NULL}},
    ROUTE_PROPERTIES(3),
};

// He pushes its trolley from this far off, and from this far under the card.
static const double ARM = 1, LONGEST_STICK = 5, PUSH_SPEED = 24;

typedef struct {
    int8_t hero_side; // -1 or 1; 0 while he is in it, or in another row
    bool is_rolling;
} Trolley;

static bool is_wheeled(const Thing *cutout) {
    return cutout->values[RANGE] > 0 && cutout->route.count == 0 && cutout->carrier == NO_THING;
}

static void wake(const Thing *cutout, const World *world, Actor *actor) {
    mounted_wake(cutout, world, actor, route_is_driven(cutout));
}

// At the end of its range he walks through it, and so can always get behind it.
static void be_pushed(const ThingContext *ctx) {
    const Thing *cutout = ctx->thing;
    const Hero *hero = ctx->hero;
    Actor *actor = ctx->actor;
    Trolley *trolley = OWN_STATE(Trolley, actor);
    double off = hero->at.x - actor->at.x, x = actor->at.x;
    bool is_level = hero->row == cutout->row && hero->hop_to == cutout->row && hero->grounded &&
                    hero->at.y <= actor->at.y + 0.5 && hero->at.y >= actor->at.y - LONGEST_STICK;
    if (fabs(off) >= ARM) {
        trolley->hero_side = (int8_t)(is_level ? sign_of(off) : 0);
    } else if (is_level && off * trolley->hero_side > 0) {
        x = clamp(hero->at.x - trolley->hero_side * ARM, cutout->at.x - cutout->values[RANGE],
                  cutout->at.x + cutout->values[RANGE]);
    } else {
        trolley->hero_side = 0;
    }
    self_move_to(ctx, vec(approach(actor->at.x, x, PUSH_SPEED * TICK_SECONDS), actor->at.y));
    bool is_rolling = actor->velocity.x != 0;
    if (is_rolling && !trolley->is_rolling && actor->pose_ticks > TICKS_PER_SECOND / 2) {
        actor_pose(actor, POSE_RESTING);
        self_call(ctx, EVENT_CREAK, "castors");
    }
    trolley->is_rolling = is_rolling;
}

static void place(const ThingContext *ctx) {
    if (is_wheeled(ctx->thing)) {
        be_pushed(ctx);
        stay_where_left(ctx);
    } else {
        mounted_place(ctx, route_is_driven(ctx->thing));
    }
}

static void look(const Stage *stage, const World *world, Look *look) {
    (void)world;
    const Thing *cutout = &stage->things[look->thing];
    look->card = (Card){(int)cutout->values[COLOUR], is_wheeled(cutout)};
}

static ThingHints hints(const Thing *cutout) {
    double range = cutout->route.count > 0 ? 0 : cutout->values[RANGE];
    return (ThingHints){.reach = {-range, 0, range, 0}};
}

static const char *advice(const Thing *cutout) {
    if (cutout->row != ROW_FRONT) {
        return "throws no shadow, as it is not in the front row; move it there";
    }
    return cutout->values[RANGE] > 0 && cutout->route.count > 0
               ? "has a path, so he cannot wheel it; remove its range"
               : route_advice(cutout);
}

static const Behaviour BEHAVIOUR = {
    .wake = wake,
    .place = place,
    .tick = route_tick_driven,
    .obey = route_obey,
    .look = look,
};

const ThingKind THING_CUTOUT = {
    .name = "cutout",
    .help = "A figure of card in any shape, which stands, walks or is wheeled to throw a shadow",
    .size = {2, 2},
    .resizable = true,
    .has_polygon = true,
    .properties = PARAM_LIST(PROPERTIES),
    .poses = ONLY_IDLE,
    .layer = LAYER_COLLECTIBLE,
    .traits = TRAIT_MATTERS | TRAIT_RIDES | TRAIT_RENEWS | TRAIT_MOVABLE,
    .hints = hints,
    .advice = advice,
    .obeys = SIGNAL_ON_OFF,
    .behaviour = &BEHAVIOUR,
};
