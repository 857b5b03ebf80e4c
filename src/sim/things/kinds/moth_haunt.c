// How the caterpillar and the moth keep to the place of the egg.
#include "moth.h"
#include "sim/things/common/easing.h"

bool haunt_hears(const ThingContext *ctx, uint8_t *ticks, bool is_sent) {
    if (!is_sent) {
        *ticks = 0;
    } else if (*ticks < GLIMMER_ROW_TICKS) {
        double offset = OWN_STATE(Haunt, ctx->actor)->offset;
        glimmer_chime(ctx, age_glimmer(ctx->thing, ctx->actor, offset), ++*ticks);
    }
    return *ticks == GLIMMER_ROW_TICKS;
}

double haunt_follow(const ThingContext *ctx, double offset) {
    Haunt *haunt = OWN_STATE(Haunt, ctx->actor);
    double before = haunt->offset;
    if (haunt_hears(ctx, &haunt->move_ticks, haunt->offset != (float)offset)) {
        haunt->offset =
            (float)approach(before, offset, ctx->thing->values[MOTH_SPEED] * TICK_SECONDS);
    }
    return haunt->offset - before;
}

bool haunt_piece(const Thing *age, const Actor *whole, int number, Actor *piece) {
    const Haunt *haunt = OWN_STATE(const Haunt, whole);
    int moved = haunt->move_ticks % GLIMMER_ROW_TICKS;
    int ticks = moved > 0 ? moved : haunt->sleep_ticks % GLIMMER_ROW_TICKS;
    return ticks > 0 && glimmer_piece(age_glimmer(age, whole, haunt->offset), ticks, number, piece);
}

double haunt_swing(const Thing *age, const World *world) {
    int period = ticks_in(age->values[MOTH_PERIOD]);
    return -wave(world->tick % period + (int)(age->values[MOTH_PHASE] * period), period);
}
