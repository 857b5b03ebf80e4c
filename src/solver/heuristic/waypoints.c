// Chooses the waypoints, by following each signal from what sends it to what waits for it.
#include "heuristic.h"

#include "rowhopper/base/memory.h"
#include "rowhopper/sim/boss.h"
#include "rowhopper/sim/look.h"

#include <stdlib.h>

enum { COST_STRIKE = 12 };
static const double COST_PURSUIT = 0.5; // for each tile

// A switch can be swiped, even through its own door. A barrier is opened from beside it.
NavTarget waypoint_target(const NavModel *model, const Thing *thing) {
    const ThingKind *kind = thing->kind;
    bool swiped = kind->sends & SIGNAL_OPEN && nav_model_can(model, ABILITY_ATTACK);
    double reach = swiped ? model->tuning->attack.reach : kind_has(kind, TRAIT_BARRIER);
    bool is_anywhere = kind_has(kind, TRAIT_UNSEEN) || thing->is_scripted ||
                       thing_hints(thing).roams || kind->boss;
    return (NavTarget){box_grown(thing->range, reach, 0),
                       is_anywhere ? (1U << ROW_COUNT) - 1 : 1U << thing->row};
}

static DoorSet find_door(const Heuristic *heuristic, int thing) {
    for (int i = 1; i <= heuristic->door_count; i++) {
        if (heuristic->doors[i] == thing) {
            return 1U << i;
        }
    }
    return 0;
}

// Where he can stand on a train only once it has moved.
static Box ground_gained(const Thing *train) {
    Box home = thing_box(train), cells = train->range;
    if (cells.left < home.left) {
        cells.right = home.left;
    } else if (cells.right > home.right) {
        cells.left = home.right;
    } else {
        cells.bottom = home.top + 1;
    }
    cells.top = greater(cells.top + 1, cells.bottom);
    return cells;
}

// Past the limit a door is taken to be open, and the search must find what opens it.
static DoorSet add_door(Heuristic *heuristic, int index) {
    const Thing *thing = &heuristic->stage->things[index];
    DoorSet door = find_door(heuristic, index);
    if (door || heuristic->door_count == MAX_WAYPOINTS) {
        return door;
    }
    heuristic->doors[++heuristic->door_count] = index;
    door = 1U << heuristic->door_count;
    heuristic->need_all |= thing->input_count > 0 ? door : 0;
    // Ground that comes with a signal is a door too: the way over it is shut until then.
    Box cells = thing->range;
    if (kind_has(thing->kind, TRAIT_BARRIER) || thing->shown == SHOWN_WHILE_OFF) {
        heuristic->barriers |= door;
    } else if (thing_hints(thing).is_on_track) {
        cells = ground_gained(thing);
    } else if (kind_has(thing->kind, TRAIT_FOOTING)) {
        cells = (Box){cells.left, thing_box(thing).top + (cells.top > thing_box(thing).top),
                      cells.right, cells.top + 1};
    } else if (thing_hints(thing).launch_height == 0 && !kind_has(thing->kind, TRAIT_PROPELS)) {
        return door;
    }
    for (Row row = ROW_BACK; row <= ROW_FRONT; row++) {
        if (row == thing->row || thing_hints(thing).all_rows) {
            nav_grid_add_door(&heuristic->model.grid, row, cells, heuristic->door_count);
        }
    }
    return door;
}

static bool is_boss_on_the_way(const Thing *thing) {
    return thing->kind->boss && thing->kind->boss->is_on_the_way;
}

// Whether its inputs set its signal.
static bool passes_on(const Thing *thing) {
    return kind_has(thing->kind, TRAIT_AUTOMATIC) || thing_hints(thing).waits;
}

// Whether the hero himself sets its signal.
static bool is_operated(const Thing *thing) {
    bool has_effect = thing->signal != NO_SIGNAL || thing->link != NO_THING;
    return has_effect && !is_boss_on_the_way(thing) && !passes_on(thing);
}

static bool is_of_use(const Thing *thing) {
    return is_operated(thing) || thing_hints(thing).launch_height > 0 ||
           thing->shown == SHOWN_WHILE_OFF || thing_hints(thing).is_on_track ||
           kind_has(thing->kind,
                    TRAIT_BARRIER | TRAIT_FOOTING | TRAIT_GOAL | TRAIT_PRIZE | TRAIT_PROPELS);
}

static DoorSet doors_after(Heuristic *heuristic, int sender, bool *visited) {
    const Stage *stage = heuristic->stage;
    DoorSet doors = 0;
    for (const Signal *signal = stage->signals; signal < stage->signals + stage->signal_count;
         signal++) {
        for (int i = 0; signal->sender == sender && i < signal->receiver_count; i++) {
            int index = signal->receivers[i];
            const Thing *receiver = &stage->things[index];
            if (!kind_has(receiver->kind, TRAIT_AUTOMATIC)) {
                doors |= is_of_use(receiver) ? add_door(heuristic, index) : 0;
            }
            if (passes_on(receiver) && !visited[index]) {
                visited[index] = true;
                doors |= doors_after(heuristic, index, visited);
            }
        }
    }
    return doors;
}

static void add_sender(Heuristic *heuristic, int index) {
    const Thing *thing = &heuristic->stage->things[index];
    bool *visited = memory_new(heuristic->stage->thing_count, sizeof *visited);
    DoorSet opens = doors_after(heuristic, index, visited);
    free(visited);
    opens |= thing->link != NO_THING ? add_door(heuristic, thing->link) : 0;
    if (opens) {
        heuristic->waypoints[heuristic->waypoint_count++] =
            (Waypoint){thing, waypoint_target(&heuristic->model, thing), opens};
    }
}

void heuristic_add_waypoints(Heuristic *heuristic, const SolverDef *def) {
    const Stage *stage = heuristic->stage;
    for (int i = 0;
         def->gems && i < stage->thing_count && heuristic->waypoint_count < MAX_WAYPOINTS; i++) {
        if (kind_has(stage->things[i].kind, TRAIT_PRIZE)) {
            heuristic->gems |= 1U << heuristic->waypoint_count;
            heuristic->waypoints[heuristic->waypoint_count++] = (Waypoint){
                &stage->things[i], waypoint_target(&heuristic->model, &stage->things[i])};
        }
    }
    for (int i = 0; i < stage->thing_count && heuristic->waypoint_count < MAX_WAYPOINTS; i++) {
        if (is_operated(&stage->things[i])) {
            add_sender(heuristic, i);
        } else if (is_boss_on_the_way(&stage->things[i])) {
            heuristic->pursuer = &stage->things[i];
        }
    }
    for (int i = 1; i < heuristic->waypoint_count; i++) {
        Waypoint *waypoint = &heuristic->waypoints[i];
        waypoint->needs =
            find_door(heuristic, (int)(waypoint->thing - stage->things)) & ~waypoint->opens;
    }
    // If every exit waits for a signal, he heads for the first.
    for (int i = stage->thing_count - 1; i >= 0 && !def->judge; i--) {
        if (kind_has(stage->things[i].kind, TRAIT_GOAL) &&
            !(heuristic->waypoints[0].needs = find_door(heuristic, i))) {
            break;
        }
    }
}

static bool is_open(const Heuristic *heuristic, const World *world, int index) {
    const Thing *thing = &heuristic->stage->things[index];
    if (kind_has(thing->kind, TRAIT_BARRIER) && !thing_look(heuristic->stage, world, index).solid) {
        return true;
    }
    return !kind_has(thing->kind, TRAIT_BARRIER) && (thing_inputs_on(&world->things, thing) > 0 ||
                                                     signal_is_on(&world->things, thing->signal));
}

WaypointSet heuristic_waypoints_done(const Heuristic *heuristic, const World *world) {
    DoorSet open = 0;
    for (int i = 1; i <= heuristic->door_count; i++) {
        open |= (DoorSet)is_open(heuristic, world, heuristic->doors[i]) << i;
    }
    WaypointSet done = 0;
    for (int i = 1; i < heuristic->waypoint_count; i++) {
        const Waypoint *waypoint = &heuristic->waypoints[i];
        bool is_done =
            waypoint->opens
                ? signal_is_on(&world->things, waypoint->thing->signal) ||
                      !(waypoint->opens & ~open)
                : things_used(&world->things, (int)(waypoint->thing - heuristic->stage->things));
        done |= (WaypointSet)is_done << i;
    }
    return done;
}

// Luring a boss gains him no ground, so the search would give it up without this.
static double pursuer_cost(const Heuristic *heuristic, const World *world) {
    const Thing *thing = heuristic->pursuer;
    int index = (int)(thing - heuristic->stage->things);
    double cost = thing_look(heuristic->stage, world, index).health * BOSS_LONGEST_WAY;
    const Actor *actor = boss_in_fight(heuristic->stage, world);
    if (actor && actor->thing == index) {
        cost += thing->kind->boss->way_to_strike(thing, actor, &world->heroes[0]);
        cost -= BOSS_LONGEST_WAY;
    }
    return cost;
}

float heuristic_strikes_left(const Heuristic *heuristic, const World *world, WaypointSet done) {
    double cost = heuristic->pursuer ? pursuer_cost(heuristic, world) : 0;
    for (int i = 1; i < heuristic->waypoint_count; i++) {
        const Thing *thing = heuristic->waypoints[i].thing;
        if (thing->kind->health > 0 && !(done >> i & 1)) {
            Look look =
                thing_look(heuristic->stage, world, (int)(thing - heuristic->stage->things));
            cost += look.health * (thing->kind->boss ? BOSS_LONGEST_WAY : COST_STRIKE);
            // Its waypoint is the whole of its range, so this alone leads him on to it.
            if (thing_hints(thing).roams) {
                const Hero *hero = &world->heroes[0];
                cost += COST_PURSUIT * (vec_length(vec_sub(box_centre(look.box), hero->at)) +
                                        fabs(look.depth - hero->depth));
            }
        }
    }
    return (float)cost;
}
