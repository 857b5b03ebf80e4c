// Where the water is in its box, at any one age.
#include "water.h"

enum { LONGEST = 60000 };

Vec flow_direction(const Thing *thing) {
    static const Vec WAYS[] = {[FLOWS_RIGHT] = {1, 0},
                               [FLOWS_LEFT] = {-1, 0},
                               [FLOWS_UP] = {0, 1},
                               [FLOWS_DOWN] = {0, -1}};
    return WAYS[flow_way(thing)];
}

int flow_length(const Thing *thing) {
    double tiles = flow_is_level(thing) ? thing->size.x : thing->size.y;
    return (int)clamp(ceil(tiles / thing->values[WATER_SPEED] * TICKS_PER_SECOND), 1, LONGEST);
}

Flow flow_settled(const Thing *thing, bool is_fed) {
    return (Flow){.head = (uint16_t)(is_fed ? flow_length(thing) : 0), .is_fed = is_fed};
}

bool flow_is_settled(const Thing *thing, Flow flow) {
    return flow.wait == 0 && flow.tail == 0 && flow.head == flow_settled(thing, flow.is_fed).head;
}

// What has risen sinks back. Other water runs on and out at the far end, unless it is fed again
// first: then it fills back to where it comes in.
Flow flow_next(const Thing *thing, Flow flow) {
    if (!flow.is_fed && flow_is_dry(flow)) {
        return flow;
    }
    if (!flow.is_fed && flow_way(thing) == FLOWS_UP) {
        flow.head--;
        return flow;
    }
    flow.head += flow.head < flow_length(thing);
    flow.tail += flow.is_fed ? -(flow.tail > 0) : 1;
    if (flow_is_dry(flow)) {
        flow.head = flow.tail = 0;
    }
    return flow;
}

Box flow_box(const Thing *thing, Flow flow) {
    double length = flow_length(thing), tail = flow.tail / length, head = flow.head / length;
    Box box = thing_box(thing);
    Vec way = flow_direction(thing);
    double from = way.x + way.y > 0 ? tail : 1 - head, to = way.x + way.y > 0 ? head : 1 - tail;
    return flow_is_level(thing) ? (Box){lerp(box.left, box.right, from), box.bottom,
                                        lerp(box.left, box.right, to), box.top}
                                : (Box){box.left, lerp(box.bottom, box.top, from), box.right,
                                        lerp(box.bottom, box.top, to)};
}

uint16_t flow_hash(const Actor *actor) {
    const int grain = 16;
    Flow flow = flow_of(actor);
    return (uint16_t)(flow.is_fed + 2 * (flow.head / grain) + 512 * (flow.tail / grain));
}
