// The sorted array is read as a binary tree, with the middle of each span as its root.
#include "index.h"

#include "kind.h"
#include "route.h"

static const double RESTING_SLACK = 0.1;

static Box cover_span(Thing *things, int count) {
    int middle = count / 2;
    int after = count - middle - 1;
    Box cover = things[middle].range;
    if (middle > 0) {
        cover = box_union(cover, cover_span(things, middle));
    }
    if (after > 0) {
        cover = box_union(cover, cover_span(things + middle + 1, after));
    }
    things[middle].subrange = cover;
    return cover;
}

static void visit_span(const Thing *things, int from, int to, Box box, ThingVisitor *visit,
                       void *context) {
    while (from < to) {
        int middle = from + (to - from) / 2;
        if (!box_overlaps(things[middle].subrange, box)) {
            return;
        }
        visit_span(things, from, middle, box, visit, context);
        if (box_overlaps(things[middle].range, box)) {
            visit(context, middle);
        }
        from = middle + 1;
    }
}

void index_visit(const Thing *things, int count, Box box, ThingVisitor *visit, void *context) {
    visit_span(things, 0, count, box, visit, context);
}

typedef struct {
    const Thing *things;
    const Thing *rider;
    int found;
} SupportSearch;

static void offer_support(void *context, int index) {
    SupportSearch *search = context;
    const Thing *under = &search->things[index];
    bool bears = kind_has(under->kind, TRAIT_CARRIES | TRAIT_PUSHABLE);
    if (bears && under->row == search->rider->row &&
        fabs(thing_box(under).top - search->rider->at.y) < RESTING_SLACK) {
        search->found = index;
    }
}

// Finds the carrier under a rider, or under the stack that it stands on.
static int find_carrier(const Thing *things, int count, int rider) {
    for (int height = 0; height < MAX_ACTORS && rider != NO_THING; height++) {
        SupportSearch search = {things, &things[rider], NO_THING};
        Box feet = box_spanning(things[rider].at, things[rider].at);
        index_visit(things, count, box_grown(feet, RESTING_SLACK, RESTING_SLACK), offer_support,
                    &search);
        rider = search.found;
        if (rider != NO_THING && kind_has(things[rider].kind, TRAIT_CARRIES)) {
            return rider;
        }
    }
    return NO_THING;
}

bool thing_stays_behind(const Thing *thing) {
    return kind_has(thing->kind, TRAIT_TERRAIN | TRAIT_MACHINE) || thing_hints(thing).rolls ||
           thing_hints(thing).relays || thing->kind->behaviour->camera ||
           thing->kind->behaviour->ages;
}

// A rider starts on moving terrain and is then free. Any other thing is fixed to it.
static void find_moving_terrain(const Stage *stage, Thing *thing) {
    if (thing->carrier == NO_THING && !thing_stays_behind(thing) &&
        !kind_has(thing->kind, TRAIT_LINESIDE | TRAIT_SHADOW)) {
        thing->carrier = stage_moving_terrain_at(stage, thing->row, thing->at);
        thing->is_attached = thing->carrier != NO_THING && !kind_has(thing->kind, TRAIT_RIDES);
    }
}

// All that the box covers if it goes wherever the thing can.
static Box cover_moves(const Thing *thing, Box box) {
    Box moved = box_union(thing->script_reach, thing_hints(thing).reach);
    box = route_cover(&thing->route, box);
    return (Box){box.left + moved.left, box.bottom + moved.bottom, box.right + moved.right,
                 box.top + moved.top};
}

void things_prepare(Stage *stage) {
    Thing *things = stage->things;
    int count = stage->thing_count;
    if (count == 0) {
        return;
    }
    for (int i = 0; i < count; i++) {
        // Only tops bear anything, so they are all that the search for carriers looks at.
        things[i].range = thing_box(&things[i]);
        things[i].range.bottom = things[i].range.top - RESTING_SLACK;
    }
    cover_span(things, count);
    for (int i = 0; i < count; i++) {
        bool rides = kind_has(things[i].kind, TRAIT_RIDES);
        things[i].carrier = rides ? find_carrier(things, count, i) : NO_THING;
        find_moving_terrain(stage, &things[i]);
    }
    for (int i = 0; i < count; i++) {
        things[i].range = thing_box(&things[i]);
        for (int mover = i; mover != NO_THING; mover = things[mover].carrier) {
            things[i].range = cover_moves(&things[mover], things[i].range);
        }
    }
    cover_span(things, count);
}
