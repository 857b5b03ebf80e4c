// Estimates the cost that is left: from where the hero is, through the gems and switches that he
// still needs, in their best order, to the goal.
#pragma once

#include "nav_graph.h"
#include "rowhopper/solver/solver_def.h"

enum { MAX_WAYPOINTS = 31 };

// Waypoint 0 is the goal; the others are gems, and the things that send signals.
typedef struct {
    const Thing *thing; // NULL for the goal
    NavTarget target;
    DoorSet opens;
    DoorSet needs;                 // must be open before it can be done
    NavPath *paths;                // to it, from each vertex
    NavPath onward[MAX_WAYPOINTS]; // from it to each waypoint
} Waypoint;

typedef unsigned WaypointSet; // bit N is waypoint N

typedef struct {
    bool is_complete; // if the caller gave up first, the Heuristic can only be freed
    const Stage *stage;
    NavModel model;
    NavGraph graph;
    Waypoint waypoints[MAX_WAYPOINTS];
    int waypoint_count;
    WaypointSet gems;
    const Thing *pursuer; // a boss that is beaten on the way to the exit, or NULL
    // A door here is anything that waits for a signal. Bit 0 of a DoorSet is not used.
    int doors[MAX_WAYPOINTS + 1], door_count; // as indices of things
    DoorSet need_all; // the doors that are taken to need every waypoint that leads to them
    DoorSet barriers; // the doors that are in the way until they open
    int *crates;      // as indices of things
    int crate_count;
    IdTable order_ids;  // by the waypoints done and the last of them
    float *order_costs; // the cost of the rest
    int order_count;
} Heuristic;

Heuristic heuristic_new(const SolverDef *def, const World *start);
void heuristic_free(Heuristic *heuristic);
// An estimate fills a cache, so each search has a copy with a cache of its own. The rest is shared
// with the original, which must outlive it.
Heuristic heuristic_borrow(const Heuristic *original);
void heuristic_return(Heuristic *copy);

NavTarget waypoint_target(const NavModel *model, const Thing *thing);
void heuristic_add_waypoints(Heuristic *heuristic, const SolverDef *def);
WaypointSet heuristic_waypoints_done(const Heuristic *heuristic, const World *world);
// What the strikes that he still has to land will cost.
float heuristic_strikes_left(const Heuristic *heuristic, const World *world, WaypointSet done);
DoorSet heuristic_open_doors(const Heuristic *heuristic, WaypointSet done);
// The least cost of finishing, given the path to each waypoint.
float heuristic_best_order(Heuristic *heuristic, WaypointSet done, const NavPath *paths);
// The estimate is roughly in tiles of running.
float heuristic_estimate(Heuristic *heuristic, const World *world);
