// The best order of the waypoints. A switch is worth going to only if its door is on a path that is
// needed.
#include "heuristic.h"

#include "rowhopper/base/memory.h"

#include <assert.h>

enum { COST_SHUT_DOOR = 1000, COST_WAYPOINT = 2 };
// This many of the nearest waypoints are tried as the next; once the cache is full, only one is.
enum { CHOICES = 4, MAX_CACHED_ORDERS = 100000 };

DoorSet heuristic_open_doors(const Heuristic *heuristic, WaypointSet done) {
    DoorSet open = 0, waiting = 0;
    for (int i = 1; i < heuristic->waypoint_count; i++) {
        *(done >> i & 1 ? &open : &waiting) |= heuristic->waypoints[i].opens;
    }
    return open & ~(waiting & heuristic->need_all);
}

static WaypointSet waypoints_needed(const Heuristic *heuristic, WaypointSet done,
                                    const NavPath *paths, DoorSet open) {
    WaypointSet needed = 1 | (heuristic->gems & ~done);
    DoorSet in_the_way = 0;
    for (WaypointSet before = 0; needed != before;) {
        before = needed;
        for (int i = 0; i < heuristic->waypoint_count; i++) {
            in_the_way |=
                needed >> i & 1 ? (paths[i].doors | heuristic->waypoints[i].needs) & ~open : 0;
        }
        for (int i = 0; i < heuristic->waypoint_count; i++) {
            needed |= (WaypointSet)((heuristic->waypoints[i].opens & in_the_way) != 0) << i & ~done;
        }
    }
    return heuristic->gems & ~done ? needed & ~1U : needed;
}

static float cost_of_rest(Heuristic *heuristic, WaypointSet done, int last) {
    uint64_t key = (uint64_t)done * MAX_WAYPOINTS + last;
    int id = id_table_get(&heuristic->order_ids, key);
    if (id == NO_ID) {
        // Each waypoint costs a little, so that finishing one always lowers the estimate.
        float cost = COST_WAYPOINT +
                     heuristic_best_order(heuristic, done, heuristic->waypoints[last].onward);
        id = heuristic->order_count;
        *APPEND(heuristic->order_costs, heuristic->order_count) = cost;
        id_table_put(&heuristic->order_ids, key, id);
    }
    return heuristic->order_costs[id];
}

static int nearest_of(const Heuristic *heuristic, WaypointSet waypoints, const NavPath *paths) {
    int nearest = NO_ID;
    for (int i = 0; i < heuristic->waypoint_count; i++) {
        if (waypoints >> i & 1 && (nearest == NO_ID || paths[i].cost < paths[nearest].cost)) {
            nearest = i;
        }
    }
    return nearest;
}

float heuristic_best_order(Heuristic *heuristic, WaypointSet done, const NavPath *paths) {
    DoorSet open = heuristic_open_doors(heuristic, done);
    WaypointSet needed = waypoints_needed(heuristic, done, paths, open);
    WaypointSet clear = 0;
    for (int i = 0; i < heuristic->waypoint_count; i++) {
        clear |= (paths[i].doors | heuristic->waypoints[i].needs) & ~open ? 0 : needed & 1U << i;
    }
    WaypointSet left = clear ? clear : needed;
    float best = INFINITY;
    for (int i = 0; left && i < (heuristic->order_count < MAX_CACHED_ORDERS ? CHOICES : 1); i++) {
        int next = nearest_of(heuristic, left, paths);
        assert(next != NO_ID);
        left &= ~(1U << next);
        float rest = next == 0 ? 0 : cost_of_rest(heuristic, done | 1U << next, next);
        best = lesser(best, paths[next].cost + rest);
    }
    return best + (clear ? 0 : COST_SHUT_DOOR);
}
