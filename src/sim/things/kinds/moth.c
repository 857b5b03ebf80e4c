// One creature at three ages. The caterpillar and the moth keep to wherever the egg is rolled, and
// the moth sleeps while the caterpillar does. This is the last age: awake it bounces him and sheds
// dust, and asleep it carries him.
#include "moth.h"

#include "rowhopper/sim/look.h"

const Param MOTH_PROPERTIES[] = {
    ROAM_PROPERTIES(8),
    {"speed", THING_VALUE(MOTH_SPEED), 12, 2, 16, "tiles/s",
     "How fast a knock rolls its egg, and its later ages follow"},
    {"pause", THING_VALUE(MOTH_PAUSE), 0, 0, 60, "s",
     "How long its egg lies before it rolls home; at 0 it stays"},
    {"patrol", THING_VALUE(MOTH_PATROL), 2, 0, 10, "tiles",
     "How far its caterpillar goes to each side of the egg"},
    {"time", THING_VALUE(MOTH_TIME), 4, 1.5, 60, "s", "How long a swipe puts it to sleep for"},
    {"height", THING_VALUE(MOTH_HEIGHT), 4, -12, 16, "tiles",
     "How far above its egg or caterpillar the moth is at its lowest"},
    {"rise", THING_VALUE(MOTH_RISE), 2, 0, 16, "tiles", "How far the moth flies up from there"},
    {"period", THING_VALUE(MOTH_PERIOD), 2.4, 1, 20, "s",
     "The time of one flight up and down, and of one patrol"},
    {"phase", THING_VALUE(MOTH_PHASE), 0, 0, 1, "", "How far through its period it begins"},
    {"bounce", THING_VALUE(MOTH_BOUNCE), 7, 3, 20, "tiles", "How high its wings throw him"},
};

const char *const MOTH_POSES[] = {"idle", "asleep", "stir", NULL};
const ThingKind *const MOTH_AGES[] = {&MOTH_EGG, &MOTH_CATERPILLAR, &THING_MOTH};

// Its dust is this much narrower than its wings, on each side, and hangs this far under them.
static const double DUST_INSET = 0.6, DUST_DEPTH = 1.5;
static const double BOUNCE_SECONDS = 0.15, LOWEST_FOOTHOLD = 0.5;

// Its height counts from where the first age was placed, whatever the floor Today.
static void grow(Thing *moth) {
    if (is_later_age(moth)) {
        moth->at.y = round(moth->at.y + moth->values[AGE_RISE]) + moth->values[MOTH_HEIGHT];
    }
}

static Vec flight_point(const Thing *moth, const World *world, const Actor *actor) {
    double risen = moth->values[MOTH_RISE] * (1 + haunt_swing(moth, world)) / 2;
    return vec_add(moth->at, vec(OWN_STATE(const Haunt, actor)->offset, risen));
}

static void wake(const Thing *moth, const World *world, Actor *actor) {
    actor->at = flight_point(moth, world, actor);
}

static void heed_caterpillar(const ThingContext *ctx) {
    Actor caterpillar = earlier_age(ctx);
    Haunt *haunt = OWN_STATE(Haunt, ctx->actor);
    haunt_follow(ctx, OWN_STATE(Haunt, &caterpillar)->offset);
    bool sleeps = haunt_hears(ctx, &haunt->sleep_ticks, caterpillar.pose != MOTH_AWAKE);
    actor_keep_pose(ctx->actor, sleeps ? caterpillar.pose : MOTH_AWAKE);
    age_remember(ctx, caterpillar.busy || haunt->offset != 0);
}

static void place(const ThingContext *ctx) {
    if (is_later_age(ctx->thing)) {
        heed_caterpillar(ctx);
    }
    ctx->actor->clock = ctx->world->tick % ticks_in(ctx->thing->values[MOTH_PERIOD]);
    self_move_to(ctx, flight_point(ctx->thing, ctx->world, ctx->actor));
}

static bool body(const ThingContext *ctx, Body *body) {
    body->one_way = true;
    return ctx->actor->pose != MOTH_AWAKE;
}

static bool danger(const Actor *actor, Box *box) {
    box->bottom -= DUST_DEPTH;
    return actor->pose == MOTH_AWAKE && !actor->hidden;
}

// Any touch with his feet above its belly is a bounce, so one that wakes under him is too.
static Effect touch(const ThingContext *ctx, Box box) {
    const Hero *hero = ctx->hero;
    Box wings = actor_box(ctx->stage, ctx->actor);
    if (hero->at.y < wings.bottom - LOWEST_FOOTHOLD) {
        box.top = wings.bottom;
        return touch_hazard(ctx, box_grown(box, -DUST_INSET, 0));
    }
    bool comes_down = hero->velocity.y <= greater(ctx->actor->velocity.y, 0);
    return comes_down && hero_meets(ctx, box_grown(wings, 0, TICK_SECONDS))
               ? bounce_off(ctx, wings, ctx->thing->values[MOTH_BOUNCE], BOUNCE_SECONDS)
               : NO_EFFECT;
}

static Effect tick(const ThingContext *ctx) {
    if (ctx->actor->stun_ticks == ticks_in(BOUNCE_SECONDS) - 1) {
        self_call(ctx, EVENT_CREAK, "flutter");
    }
    return NO_EFFECT;
}

// Its wings are its deck, so it wears no strip of floor.
static void look(const Stage *stage, const World *world, Look *look) {
    const Thing *moth = &stage->things[look->thing];
    look->solid = false;
    if (is_later_age(moth) && look->pose != MOTH_AWAKE) {
        look->time_left = thing_look(stage, world, moth->parent).time_left;
    }
}

static ThingHints hints(const Thing *moth) {
    bool is_alone = moth->row == ROW_FRONT && !is_later_age(moth);
    Box reach = is_alone ? (Box){0} : roam_hints(moth, 0).reach;
    reach.top = moth->values[MOTH_RISE];
    return (ThingHints){.launch_height = moth->values[MOTH_BOUNCE],
                        .reach = reach,
                        .cycle_seconds = moth->values[MOTH_PERIOD]};
}

static const char *advice(const Thing *moth) {
    bool is_led = thing_sets(moth, "range speed pause") || moth->route.count > 0;
    if (moth->row != ROW_BACK && thing_sets(moth, "speed pause")) {
        return "has no egg to roll; remove its speed and pause, or place it in the back row";
    }
    if (moth->row == ROW_FRONT && (is_led || thing_sets(moth, "patrol time height"))) {
        return "has no caterpillar; keep only its rise, period, phase and bounce, or place it in "
               "an earlier row";
    }
    return roam_advice(moth);
}

// It is asked of the object as it was placed, in any row.
static const char *site_advice(const Stage *stage, const Thing *placed) {
    double lowest = placed->row == ROW_FRONT ? 0 : placed->values[MOTH_HEIGHT];
    for (int risen = 0; risen <= placed->values[MOTH_RISE]; risen++) {
        Vec middle = vec_add(box_centre(thing_box(placed)), vec(0, lowest + risen));
        if (terrain_solid_at(&stage->terrain, ROW_FRONT, middle) != CELL_EMPTY) {
            return "flies through a wall in the front row; move it, or change its height or rise";
        }
    }
    return NULL;
}

static const Behaviour BEHAVIOUR = {
    .ages = MOTH_AGES,
    .grow = grow,
    .wake = wake,
    .place = place,
    .body = body,
    .tick = tick,
    .danger = danger,
    .touch = touch,
    .piece = haunt_piece,
    .look = look,
};

const ThingKind THING_MOTH = {
    .name = "moth",
    .help = "An egg that he rolls; a caterpillar and a moth, which bounces him, keep to its place",
    .size = {3, 0.75},
    .floats = true,
    .properties = PARAM_LIST(MOTH_PROPERTIES),
    .poses = MOTH_POSES,
    .layer = LAYER_OBSTACLE,
    .traits = TRAIT_MATTERS | TRAIT_FOOTING,
    .hints = hints,
    .advice = advice,
    .site_advice = site_advice,
    .spawns = AGE_SPAWNS,
    .behaviour = &BEHAVIOUR,
};
