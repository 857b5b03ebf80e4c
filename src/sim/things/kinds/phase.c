#include "rowhopper/sim/boss.h"
#include "sim/things/kind.h"

enum { AFTER };

static const Param PROPERTIES[] = {
    {"after", THING_VALUE(AFTER), 1, 1, BOSS_PHASES, "", "How many phases the boss must have lost",
     PARAM_WHOLE},
};

static Effect obey(const ThingContext *ctx, Message message) {
    bool is_due = false;
    for (int i = 0; message == SIGNAL_PHASE && i < ctx->thing->input_count; i++) {
        int lost = ctx->world->things.signals[ctx->thing->inputs[i]] / SIGNAL_MEMORY;
        is_due |= lost >= ctx->thing->values[AFTER];
    }
    return is_due ? send_signal(true, 0) : NO_EFFECT;
}

static const Behaviour BEHAVIOUR = {.sensor = sensor_of_box, .obey = obey};

const ThingKind THING_PHASE = {
    .name = "phase",
    .help = "Unseen; it is on once the boss that links to it has lost some phases",
    .size = {1, 1},
    .floats = true,
    .properties = PARAM_LIST(PROPERTIES),
    .poses = ONLY_IDLE,
    .layer = LAYER_COLLECTIBLE,
    .traits = TRAIT_UNSEEN | TRAIT_AUTOMATIC,
    .sends = SIGNAL_ON_OFF,
    .obeys = SIGNAL_ON_OFF | SIGNAL_PHASE,
    .behaviour = &BEHAVIOUR,
};
