// What the power-ups share.
#pragma once

#include "sim/things/kind.h"

// The first value of every power-up.
enum { POWER_UP_TIME, POWER_UP_VALUES };

// clang-format off
#define POWER_UP_PROPERTY(seconds)                                                                 \
    {"time", THING_VALUE(POWER_UP_TIME), seconds, 0.1, 600, "s", "How long it lasts"}

// The fields of its ThingKind that are the same for all.
#define POWER_UP_KIND .size = {1, 1}, .floats = true, .poses = ONLY_IDLE, .layer = LAYER_POWER_UP, \
    .traits = TRAIT_VANISHES | TRAIT_RENEWS
// clang-format on

static inline Effect touch_power_up(const ThingContext *ctx, Box box, Power power, double amount) {
    Effect effect = {EFFECT_POWER, power, amount, ctx->thing->values[POWER_UP_TIME]};
    return hero_meets(ctx, box) ? effect : NO_EFFECT;
}
