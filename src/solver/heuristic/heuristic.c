#include "heuristic.h"

#include "rowhopper/base/memory.h"
#include "rowhopper/sim/boss.h"
#include "rowhopper/sim/look.h"

#include <assert.h>
#include <stdlib.h>

enum { COST_NO_PATH = 50000 };
enum { ENTRY_REACH = 4, COST_CROSS_TRIGGER = 100 }; // in tiles, and for each tile beyond that
static const double COST_FALL_SPEED = 0.03;
enum { MAX_EXITS = 64, ALL_ROWS = (1 << ROW_COUNT) - 1 };

static void find_paths_to_goal(Heuristic *heuristic, const SolverDef *def) {
    NavTarget targets[MAX_EXITS] = {{def->toward, ALL_ROWS}};
    int count = def->judge != NULL;
    for (int i = 0; i < def->stage->thing_count && !def->judge && count < MAX_EXITS; i++) {
        if (kind_has(def->stage->things[i].kind, TRAIT_GOAL)) {
            targets[count++] = waypoint_target(&heuristic->model, &def->stage->things[i]);
        }
    }
    heuristic->waypoints[0].target = targets[0];
    heuristic->waypoints[0].paths = nav_graph_paths(&heuristic->graph, targets, count, 0);
}

static void join_waypoints(Heuristic *heuristic, Waypoint *from) {
    for (int to = 0; to < heuristic->waypoint_count; to++) {
        from->onward[to].cost = COST_NO_PATH;
    }
    const NavState *entry = NULL; // the graph grows outward from the start
    for (int id = 0; id < heuristic->graph.count; id++) {
        if (from->paths[id].cost != 0) {
            continue;
        }
        const NavState *state = &heuristic->graph.vertices[id].state;
        entry = entry ? entry : state;
        float penalty = state->phase == PHASE_FLY ? COST_TAKE_FLIGHT : 0;
        // He trips a trigger where he enters it. Were the rest of it free, tripping it would seem
        // a step back.
        if (kind_has(from->thing->kind, TRAIT_UNSEEN)) {
            int beyond = abs(state->x - entry->x) + abs(state->y - entry->y) - ENTRY_REACH;
            penalty += (float)(COST_CROSS_TRIGGER * greater(beyond, 0));
        }
        for (int to = 0; to < heuristic->waypoint_count; to++) {
            NavPath path = heuristic->waypoints[to].paths[id];
            if (path.cost + penalty < from->onward[to].cost) {
                from->onward[to] = (NavPath){path.cost + penalty, path.doors};
            }
        }
    }
}

static Abilities abilities_in(const SolverDef *def) {
    static const unsigned NEEDS[ABILITY_COUNT] = {
        [ABILITY_HOP] = BUTTON_BACK | BUTTON_FRONT,
        [ABILITY_JUMP] = BUTTON_JUMP,
        [ABILITY_SLIDE] = BUTTON_SLIDE,
        [ABILITY_DASH] = BUTTON_DASH,
        [ABILITY_WALL_RUN] = BUTTON_GRAB,
        [ABILITY_CLIMB] = BUTTON_GRAB,
        [ABILITY_WALL_JUMP] = BUTTON_JUMP,
        [ABILITY_ATTACK] = BUTTON_ATTACK,
    };
    Abilities abilities = def->stage->abilities & tuning_abilities(def->tuning);
    for (Ability ability = 0; ability < ABILITY_COUNT; ability++) {
        if (!(NEEDS[ability] & ~def->forbidden_buttons)) {
            abilities &= ~(1U << ability);
        }
    }
    return abilities;
}

// The graph of a huge level takes seconds to build, and the caller may give up meanwhile.
static bool caller_waits(const SolverDef *def, const World *start) {
    SolverProgress progress = {.at = start->heroes[0].at, .row = start->heroes[0].row};
    return !def->report || def->report(def->context, &progress);
}

// False if the caller gave up.
static bool find_paths(Heuristic *heuristic, const SolverDef *def, const World *start) {
    while (nav_graph_grow(&heuristic->graph, &heuristic->model)) {
        if (!caller_waits(def, start)) {
            return false;
        }
    }
    find_paths_to_goal(heuristic, def);
    for (int i = 1; i < heuristic->waypoint_count; i++) {
        if (!caller_waits(def, start)) {
            return false;
        }
        Waypoint *waypoint = &heuristic->waypoints[i];
        waypoint->paths = nav_graph_paths(&heuristic->graph, &waypoint->target, 1,
                                          waypoint->opens & heuristic->barriers);
    }
    for (int i = 1; i < heuristic->waypoint_count; i++) {
        join_waypoints(heuristic, &heuristic->waypoints[i]);
    }
    return true;
}

Heuristic heuristic_new(const SolverDef *def, const World *start) {
    Heuristic heuristic = {
        .stage = def->stage,
        .model = nav_model_new(def->stage, def->tuning, abilities_in(def)),
        .waypoint_count = 1,
    };
    heuristic_add_waypoints(&heuristic, def);
    for (int i = 0; i < def->stage->thing_count; i++) {
        if (kind_has(def->stage->things[i].kind, TRAIT_PUSHABLE)) {
            *APPEND(heuristic.crates, heuristic.crate_count) = i;
        }
    }
    NavState first = nav_model_state(&heuristic.model, &start->heroes[0]);
    first.x = clamp(first.x, 0, heuristic.model.grid.width - 1); // he may start before an open end
    first.y = clamp(first.y, 0, heuristic.model.grid.height - 1);
    heuristic.graph = nav_graph_new(first);
    heuristic.is_complete = find_paths(&heuristic, def, start);
    return heuristic;
}

Heuristic heuristic_borrow(const Heuristic *original) {
    assert(original->order_count == 0 && "only a copy is asked for estimates");
    return *original;
}

void heuristic_return(Heuristic *copy) {
    free(copy->order_costs);
    id_table_free(&copy->order_ids);
}

void heuristic_free(Heuristic *heuristic) {
    for (int i = 0; i < heuristic->waypoint_count; i++) {
        free(heuristic->waypoints[i].paths);
    }
    free(heuristic->crates);
    nav_graph_free(&heuristic->graph);
    nav_model_free(&heuristic->model);
}

// The graph has only the states that the model can get to itself. If this one is missing, the
// nearest worse one stands in for it.
static int vertex_like(const Heuristic *heuristic, NavState state) {
    const IdTable *ids = &heuristic->graph.ids;
    int id = id_table_get(ids, nav_state_key(state));
    if (id == NO_ID && state.phase == PHASE_WALL_RUN) {
        for (int faces = SPENT_BACK_FACE; id == NO_ID && faces < 8; faces += SPENT_BACK_FACE) {
            state.spent = (state.spent & SPENT_DASH) | faces;
            id = id_table_get(ids, nav_state_key(state));
        }
    }
    state.phase = state.phase > RISE_STEPS ? 1 : state.phase;
    for (; id == NO_ID && state.phase >= -FALL_STEPS; state.phase--) {
        id = id_table_get(ids, nav_state_key(state));
        if (id == NO_ID) {
            NavState other = state;
            other.spent = state.spent & SPENT_DASH ? SPENT_DASH : 0;
            id = id_table_get(ids, nav_state_key(other));
        }
    }
    return id;
}

static void consider(const Heuristic *heuristic, int id, float penalty, NavPath *paths) {
    for (int i = 0; i < heuristic->waypoint_count && id != NO_ID; i++) {
        NavPath path = heuristic->waypoints[i].paths[id];
        if (path.cost + penalty < paths[i].cost) {
            paths[i] = (NavPath){path.cost + penalty, path.doors, path.crate_vertex};
        }
    }
}

// The model charges for bringing a crate from its home to the cell where it is needed. This is the
// part of that cost which the hero has already paid, by pushing the crate or getting behind it.
static float crate_credit(const Heuristic *heuristic, const World *world, NavState step) {
    int charged = nav_grid_at(&heuristic->model.grid, step.row, step.x, step.y).push;
    double owed = charged * (COST_FETCH + COST_PUSH);
    for (int i = 0; i < heuristic->crate_count; i++) {
        if ((int)heuristic->stage->things[heuristic->crates[i]].row != step.row) {
            continue;
        }
        Look crate = thing_look(heuristic->stage, world, heuristic->crates[i]);
        Vec to_step = vec_sub(vec(step.x + 0.5, step.y - 0.5), box_centre(crate.box));
        if (!crate.visible || to_step.y > 1) {
            continue;
        }
        double push = fabs(to_step.x);
        double lead = (world->heroes[0].at.x - box_centre(crate.box).x) * sign_of(to_step.x) + 1;
        double aside = abs((int)world->heroes[0].row - step.row) +
                       fabs(world->heroes[0].at.y - crate.box.bottom) / 2;
        double fetch = lesser(greater(lead, 0) + aside, push);
        owed = lesser(owed, COST_PUSH * (push - lesser(to_step.y, 0)) + COST_FETCH * fetch);
    }
    return charged * (COST_FETCH + COST_PUSH) - owed;
}

static bool is_barred(const Heuristic *heuristic, NavState state, WaypointSet done) {
    int door = nav_grid_at(&heuristic->model.grid, state.row, state.x, state.y).door;
    return door > 0 && !(heuristic_open_doors(heuristic, done) >> (door - 1) & 1);
}

// In a fight the boss comes first, and it knows the way to its next strike better than the model.
// That way replaces the full price which the strike has had until then.
static void follow_fight(const Heuristic *heuristic, const World *world, NavPath *paths) {
    const Actor *actor = boss_in_fight(heuristic->stage, world);
    for (int i = 1; actor && i < heuristic->waypoint_count; i++) {
        const Thing *thing = heuristic->waypoints[i].thing;
        if (thing == &heuristic->stage->things[actor->thing]) {
            for (int other = 0; other < heuristic->waypoint_count; other++) {
                paths[other].cost += COST_NO_PATH;
            }
            double way = thing->kind->boss->way_to_strike(thing, actor, &world->heroes[0]);
            paths[i] = (NavPath){lesser(way, BOSS_LONGEST_WAY) - BOSS_LONGEST_WAY};
        }
    }
}

// The model takes a thing on a train to be wherever it can get to. It is really in just one place.
static void follow_trains(const Heuristic *heuristic, const World *world, NavPath *paths) {
    const Stage *stage = heuristic->stage;
    for (int i = 1; i < heuristic->waypoint_count; i++) {
        const Thing *thing = heuristic->waypoints[i].thing;
        double apart = thing->range.right - thing->range.left - thing->size.x;
        if (thing->is_attached && paths[i].cost < apart &&
            thing_hints(&stage->things[thing->carrier]).is_on_track) {
            Look look = thing_look(stage, world, (int)(thing - stage->things));
            double way = fabs(box_centre(look.box).x - world->heroes[0].at.x);
            paths[i].cost += (float)(way * (1 - greater(paths[i].cost, 0) / apart));
        }
    }
}

float heuristic_estimate(Heuristic *heuristic, const World *world) {
    assert(heuristic->is_complete);
    Vec at = world->heroes[0].at;
    NavPath paths[MAX_WAYPOINTS] = {{0}};
    for (int i = 0; i < heuristic->waypoint_count; i++) {
        Vec straight = vec_sub(box_centre(heuristic->waypoints[i].target.box), at);
        paths[i].cost = COST_NO_PATH + vec_length(straight);
    }
    // He is between two cells' centres. Taking the better of them makes the estimate smooth.
    NavState state = nav_model_state(&heuristic->model, &world->heroes[0]);
    WaypointSet done = heuristic_waypoints_done(heuristic, world);
    for (int side = 0; side < 2; side++) {
        state.x = floor(at.x - 0.5) + side;
        NavState flying = {state.x, floor(at.y + 0.5), state.row, PHASE_FLY};
        if (state.x != floor(at.x) && is_barred(heuristic, flying, done)) {
            continue;
        }
        float penalty = fabs(state.x + 0.5 - at.x);
        consider(heuristic, vertex_like(heuristic, state), penalty, paths);
        if (!nav_model_is_buried(&heuristic->model, flying)) {
            consider(heuristic, id_table_get(&heuristic->graph.ids, nav_state_key(flying)),
                     penalty + COST_TAKE_FLIGHT, paths);
        }
    }
    for (int i = 0; i < heuristic->waypoint_count; i++) {
        // Pushing that the path to the goal needs still counts on the way to another waypoint.
        int step = paths[i].crate_vertex ? paths[i].crate_vertex : paths[0].crate_vertex;
        if (step && !(done >> i & 1)) {
            paths[i].cost -= crate_credit(heuristic, world, heuristic->graph.vertices[step].state);
        }
    }
    follow_trains(heuristic, world, paths);
    follow_fight(heuristic, world, paths);
    // The model's cells are coarse. Of two falls that it takes to be the same, the slower is
    // better.
    return heuristic_best_order(heuristic, done, paths) +
           heuristic_strikes_left(heuristic, world, done) +
           COST_FALL_SPEED * greater(-world->heroes[0].velocity.y, 0) * !world->heroes[0].grounded;
}
