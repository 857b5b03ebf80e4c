// The source of one water at three ages. It answers the sluice, and spills into what it links to.
// All that is seen or touched is an offshoot: see water.h.
#include "water.h"

#include "rowhopper/base/memory.h"
#include "rowhopper/sim/look.h"
#include "sim/things/common/area.h"
#include "sim/things/pool.h"

#include <string.h>

enum { FILLS, DRAINS };
// Its signal keeps this number while it is on the move, so that a respawn can finish the change.
enum { UNDER_WAY = 1 };

static const Param PROPERTIES[] = {
    {"flow", THING_VALUE(WATER_FLOW), FLOWS_RIGHT, 0, 3, "", "The way that it runs in",
     PARAM_CHOICE, (const char *const[]){"right", "left", "up", "down", NULL}},
    {"speed", THING_VALUE(WATER_SPEED), 14, 1, 24, "tiles/s", "How fast it fills and drains"},
    {"current", THING_VALUE(WATER_CURRENT), 6, 0, 24, "tiles/s", "How fast its stream carries him"},
    {"when_on", THING_VALUE(WATER_WHEN_ON), FILLS, 0, 1, "",
     "What it does while a linked signal is on", PARAM_CHOICE,
     (const char *const[]){"fill", "drain", NULL}},
    {"lilies", THING_VALUE(WATER_LILIES), 0, 0, 12, "", "How many pads float on its pond",
     PARAM_WHOLE},
};

static bool has_sluice(const Thing *source) {
    return source->input_count > 0 && source->shown == SHOWN_USUAL;
}

static bool is_fed(const Thing *source, const ThingState *things, bool input_is_on) {
    return has_sluice(source) ? input_is_on == (source->values[WATER_WHEN_ON] == FILLS)
                              : thing_is_shown(things, source);
}

static Flow flow_asleep(const Thing *source, const ThingState *things) {
    return flow_settled(source, is_fed(source, things, thing_input_was_on(things, source)));
}

Flow water_source_flow(const Thing *source, int index, const ThingState *things) {
    int place = pool_find(things, index);
    return place >= 0 ? flow_of(&things->actors[place]) : flow_asleep(source, things);
}

static void wake(const Thing *source, const World *world, Actor *actor) {
    *OWN_STATE(Flow, actor) = flow_asleep(source, &world->things);
}

static Effect obey(const ThingContext *ctx, Message message) {
    (void)message;
    ctx->actor->busy = true;
    return send_signal(self_is_on(ctx), UNDER_WAY);
}

static Effect tick(const ThingContext *ctx) {
    Flow *flow = OWN_STATE(Flow, ctx->actor);
    flow->is_fed = is_fed(ctx->thing, &ctx->world->things, self_has_input(ctx));
    *flow = flow_next(ctx->thing, *flow);
    ctx->actor->busy = !flow_is_settled(ctx->thing, *flow);
    bool spills = flow->head == flow_length(ctx->thing) || (self_is_on(ctx) && !flow_is_dry(*flow));
    return send_signal(spills, ctx->actor->busy ? UNDER_WAY : 0);
}

static int first_signal(const ThingState *things, const Thing *source) {
    return flow_asleep(source, things).is_fed;
}

static bool resumes(const Thing *source, int byte) {
    (void)source;
    return byte >= SIGNAL_MEMORY;
}

static bool offshoot(const Stage *stage, const Thing *source, int number, Thing *offshoot) {
    static const ThingKind *const KINDS[] = {&WATER_STREAM, &WATER_POND, &WATER_ICE, &WATER_FROST};
    (void)stage;
    int part = (int)source->row + number - 1, lily = part - (int)COUNT_OF(KINDS);
    memcpy(offshoot->values, source->values, WATER_NUMBER * sizeof(double));
    offshoot->values[WATER_NUMBER] = number;
    if (lily < 0) {
        offshoot->kind = KINDS[part];
        offshoot->row = part < ROW_COUNT ? (Row)part : ROW_FRONT;
        return true;
    }
    return water_place_lily(source, lily, offshoot);
}

static void look(const Stage *stage, const World *world, Look *look) {
    (void)stage;
    (void)world;
    look->visible = false;
}

static ThingHints hints(const Thing *source) {
    (void)source;
    return (ThingHints){.waits = true};
}

static const char *advice(const Thing *source) {
    if (!has_sluice(source) && thing_sets(source, "when_on")) {
        return "has \"when_on\" set, but no sluice; link a switch to it";
    }
    if (source->row != ROW_BACK && thing_sets(source, "current")) {
        return "has a current, but is a stream only in the back row; move it there";
    }
    return thing_sets(source, "lilies") && !water_place_lily(source, 0, &(Thing){0})
               ? "has lilies, which float only in the middle row, and not on a waterfall"
               : NULL;
}

static const char *site_advice(const Stage *stage, const Thing *source) {
    for (Row row = source->row; row <= ROW_FRONT; row++) {
        if (cells_in_box(&stage->terrain, row, thing_box(source)).open == 0) {
            return "is wholly inside a wall in its own row or a later one; make room for it in "
                   "each";
        }
    }
    return NULL;
}

static const Behaviour BEHAVIOUR = {
    .wake = wake,
    .tick = tick,
    .obey = obey,
    .first_signal = first_signal,
    .resumes = resumes,
    .look = look,
    .hash = flow_hash,
};

const ThingKind THING_WATER = {
    .name = "water",
    .help = "A stream, a pond and a sheet of ice, a row each, that a signal fills or drains",
    .size = {4, 1},
    .resizable = true,
    .properties = PARAM_LIST(PROPERTIES),
    .poses = ONLY_IDLE,
    .layer = LAYER_COLLECTIBLE,
    .traits = TRAIT_AREA | TRAIT_PROPELS | TRAIT_MATTERS | TRAIT_MACHINE,
    .hints = hints,
    .advice = advice,
    .site_advice = site_advice,
    .offshoot = offshoot,
    .sends = SIGNAL_ON_OFF,
    .obeys = SIGNAL_ON_OFF,
    .spawns = (const ThingKind *const[]){&WATER_STREAM, &WATER_POND, &WATER_ICE, &WATER_FROST,
                                         &WATER_LILY, NULL},
    .behaviour = &BEHAVIOUR,
};
