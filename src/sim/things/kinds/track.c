// It runs the whole length of its row, so its actor simply keeps level with the hero.
#include "rowhopper/sim/direction.h"
#include "rowhopper/sim/look.h"
#include "sim/things/common/line.h"

enum { SPEED, EASE_TIME };

static const Param PROPERTIES[] = {
    {"speed", THING_VALUE(SPEED), 30, 1, 40, "tiles/s", "How fast it and the country go by"},
    {"ease_time", THING_VALUE(EASE_TIME), 4, 0.1, 10, "s",
     "How long it takes to reach that speed, after a signal"},
};

// In tiles: further than any level is long.
static const double LENGTH = 1 << 15;

static double rail_height(const Stage *stage, const World *world, const Thing *track, Vec near) {
    return track->at.y + line_rise(stage, world, track->row, near.x);
}

static void wake(const Thing *track, const World *world, Actor *actor) {
    actor->at = world_nearest_hero(world, track->at)->at;
}

static Effect tick(const ThingContext *ctx) {
    const Hero *hero = ctx->hero;
    ctx->actor->at = hero->at;
    bool has_fallen = hero->row == ctx->thing->row && hero->state != STATE_DEAD &&
                      !hero->grounded && hero->velocity.y < 0 &&
                      hero->at.y < rail_height(ctx->stage, ctx->world, ctx->thing, hero->at);
    return (Effect){has_fallen ? EFFECT_KILL : EFFECT_NONE};
}

static void country(const Thing *track, const World *world, Country *country) {
    bool runs = track->input_count == 0 || track->shown || thing_inputs_on(&world->things, track);
    country->speed = greater(country->speed, runs ? track->values[SPEED] : 0);
    country->acceleration =
        greater(country->acceleration, track->values[SPEED] / track->values[EASE_TIME]);
}

// Its box is all the ground under the rails.
static void look(const Stage *stage, const World *world, Look *look) {
    const Thing *track = &stage->things[look->thing];
    double rails = rail_height(stage, world, track, world_nearest_hero(world, track->at)->at);
    look->box = (Box){-LENGTH, rails - LENGTH, LENGTH, rails};
    look->is_track = true;
}

static ThingHints hints(const Thing *track) {
    (void)track;
    return (ThingHints){.reach = {-LENGTH, -LENGTH, LENGTH, LENGTH}};
}

static const char *advice(const Thing *track) {
    return (track->input_count == 0 || track->shown) && thing_sets(track, "ease_time")
               ? "always runs, so its \"ease_time\" does nothing; link a signal to it"
               : NULL;
}

static const char *site_advice(const Stage *stage, const Thing *track) {
    for (const Thing *other = stage->things; other < track; other++) {
        if (other->kind == track->kind && other->row == track->row && !track->shown) {
            return "is the second in its row; one runs the whole length, so remove the other";
        }
    }
    return NULL;
}

static const Behaviour BEHAVIOUR = {.wake = wake, .tick = tick, .country = country, .look = look};

const ThingKind THING_TRACK = {
    .name = "track",
    .help = "A row's rails, which rush by with the country; he dies if he falls to them",
    .size = {1, 1},
    .properties = PARAM_LIST(PROPERTIES),
    .poses = ONLY_IDLE,
    .layer = LAYER_COLLECTIBLE,
    .traits = TRAIT_LINESIDE,
    .hints = hints,
    .advice = advice,
    .site_advice = site_advice,
    .obeys = SIGNAL_ON_OFF,
    .behaviour = &BEHAVIOUR,
};
