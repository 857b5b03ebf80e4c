#include "rowhopper/sim/look.h"
#include "sim/things/common/area.h"

enum { FADE_TICKS = 24 };
// He must be this far in, so that standing on it or brushing past does not give it away.
static const double GRAZE = 0.1;

typedef struct {
    uint8_t faded; // in ticks
} Fade;

static bool is_exposed(const Thing *wall, const World *world) {
    return wall->shown == SHOWN_USUAL && thing_inputs_on(&world->things, wall) > 0;
}

static void wake(const Thing *thing, const World *world, Actor *actor) {
    bool was_exposed = thing->shown == SHOWN_USUAL && thing_input_was_on(&world->things, thing);
    OWN_STATE(Fade, actor)->faded = was_exposed ? FADE_TICKS : 0;
}

static Effect touch(const ThingContext *ctx, Box box) {
    return hero_meets(ctx, box_grown(box, -GRAZE, -GRAZE)) ? (Effect){EFFECT_PRESS, SIGNAL_IS_ON}
                                                           : NO_EFFECT;
}

// It is active from his touch or a change of its input, until it has nothing left to do.
static Effect tick(const ThingContext *ctx) {
    Actor *actor = ctx->actor;
    Fade *fade = OWN_STATE(Fade, actor);
    bool holds_him = ctx->hero->row == ctx->thing->row &&
                     hero_meets(ctx, box_grown(actor_box(ctx->stage, actor), -GRAZE, -GRAZE));
    int wanted = holds_him || is_exposed(ctx->thing, ctx->world) ? FADE_TICKS : 0;
    fade->faded += sign_of(wanted - fade->faded);
    actor->busy = holds_him || fade->faded != wanted;
    if (!holds_him || self_is_used(ctx)) {
        return NO_EFFECT;
    }
    events_add(ctx->events, (Event){EVENT_SECRET, ctx->hero->row, ctx->hero->at});
    return (Effect){EFFECT_SPEND};
}

static Effect obey(const ThingContext *ctx, Message message) {
    (void)message;
    ctx->actor->busy = true;
    return NO_EFFECT;
}

static void look(const Stage *stage, const World *world, Look *look) {
    Actor actor = actor_now(stage, world, look->thing);
    look->fade = (double)OWN_STATE(Fade, &actor)->faded / FADE_TICKS;
}

static const char *site_advice(const Stage *stage, const Thing *thing) {
    if (thing->values[THING_SHOWN] != SHOWN_USUAL) {
        return "lets him through whatever \"shown\" says; remove that, or use a door";
    }
    Site site = stage_site(stage, thing->row, thing->at);
    return cells_in_box(site.painted, thing->row, site_box(site, thing_box(thing))).solid > 0
               ? NULL
               : "covers no solid tile; paint the wall in its row, then draw it over that";
}

static const Behaviour BEHAVIOUR = {
    .sensor = sensor_of_box,
    .wake = wake,
    .tick = tick,
    .touch = touch,
    .obey = obey,
    .look = look,
};

const ThingKind THING_FALSE_WALL = {
    .name = "false_wall",
    .help = "An area whose solid tiles let him through, and fade while he is in it",
    .size = {1, 1},
    .resizable = true,
    .poses = ONLY_IDLE,
    .layer = LAYER_COLLECTIBLE,
    .traits = TRAIT_AREA | TRAIT_HOLLOWS,
    .site_advice = site_advice,
    .sends = SIGNAL_ON,
    .obeys = SIGNAL_ON_OFF,
    .behaviour = &BEHAVIOUR,
};
