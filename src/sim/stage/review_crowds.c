// Warnings about places that hold more things than a World's fixed pools do.
#include "builder.h"

#include "sim/things/index.h"
#include "sim/things/pool.h"
#include "sim/things/route.h"

// The hero's reach, with a swipe, is well inside this many tiles each way.
static const Vec TOUCH_REACH = {3, 3};

typedef struct {
    const Stage *stage;
    Row row;
    Box box;
    int waking, in_row;
} Crowd;

static void count_thing(void *context, int index) {
    Crowd *crowd = context;
    const Thing *thing = &crowd->stage->things[index];
    // The things on moving terrain keep their distances, however far it goes.
    if (stage_moving_terrain_at(crowd->stage, thing->row, thing->at) != NO_THING &&
        !box_overlaps(route_cover(&thing->route, thing_box(thing)), crowd->box)) {
        return;
    }
    crowd->waking += thing_wakes(thing);
    crowd->in_row += thing->row == crowd->row;
}

static Crowd crowd_round(const Stage *stage, const Thing *thing, Vec reach) {
    Crowd crowd = {stage, thing->row,
                   box_grown(box_spanning(thing->at, thing->at), reach.x, reach.y)};
    index_visit(stage->things, stage->thing_count, crowd.box, count_thing, &crowd);
    return crowd;
}

// Each limit is reported once, since a crowd would repeat the warning for every thing in it.
void review_crowds(const Builder *builder) {
    const Stage *stage = builder->stage;
    bool too_many_awake = false, too_many_touched = false;
    for (int i = 0; i < builder->source_count; i++) {
        const Source *source = &builder->sources[i];
        if (source->thing == NO_THING) {
            continue;
        }
        const Thing *thing = &stage->things[source->thing];
        if (kind_has(thing->kind, TRAIT_RESPAWN) && thing->ordinal == MAX_SPLITS) {
            source_warning(
                builder, source,
                "over %d checkpoints: from here on a time trial shows no split; remove some",
                MAX_SPLITS);
        }
        int awake = too_many_awake || !thing_wakes(thing)
                        ? 0
                        : crowd_round(stage, thing, WAKE_REACH).waking;
        if (awake > MOST_WOKEN) {
            too_many_awake = true;
            source_warning(
                builder, source,
                "%d things that move or bear weight are within %g tiles of this %s, over the limit "
                "of %d; the furthest from the hero will freeze, and crates may break; remove some",
                awake, WAKE_REACH.x, thing->kind->name, MOST_WOKEN);
        }
        int touched = too_many_touched ? 0 : crowd_round(stage, thing, TOUCH_REACH).in_row;
        if (touched > MOST_HEAPED) {
            too_many_touched = true;
            source_warning(builder, source,
                           "%d things are heaped within %g tiles of this %s, over the limit of %d; "
                           "he may not touch them all; spread them out",
                           touched, TOUCH_REACH.x, thing->kind->name, MOST_HEAPED);
        }
    }
}
