#include "line.h"

static const double SIGHT = 24;

typedef struct {
    double gap, rise;
} Neighbour;

static bool is_train_of(const Thing *thing, Row row) {
    return thing->row == row && thing_hints(thing).is_on_track;
}

// It is asked on every tick, and most rows are level.
static bool row_climbs(const Stage *stage, Row row) {
    for (int i = 0; i < stage->moving_terrain_count; i++) {
        const Thing *thing = &stage->things[stage->moving_terrains[i]];
        if (thing->range.top - thing->range.bottom > thing->size.y && is_train_of(thing, row)) {
            return true;
        }
    }
    return false;
}

double line_rise(const Stage *stage, const World *world, Row row, double x) {
    if (!row_climbs(stage, row)) {
        return 0;
    }
    Neighbour left = {INFINITY}, right = {INFINITY};
    for (int i = 0; i < stage->moving_terrain_count; i++) {
        const Thing *train = &stage->things[stage->moving_terrains[i]];
        if (is_train_of(train, row)) {
            Vec at = actor_now(stage, world, stage->moving_terrains[i]).at;
            Neighbour found = {fabs(at.x - x) - train->size.x / 2, at.y - train->at.y};
            Neighbour *side = at.x < x ? &left : &right;
            *side = found.gap < side->gap ? found : *side;
        }
    }
    if (lesser(left.gap, right.gap) <= SIGHT || isinf(left.gap + right.gap)) {
        return left.gap < right.gap ? left.rise : right.rise;
    }
    return lerp(left.rise, right.rise, (left.gap - SIGHT) / (left.gap + right.gap - 2 * SIGHT));
}
