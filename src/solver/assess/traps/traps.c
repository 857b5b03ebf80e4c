#include "traps.h"

#include "dead_ends.h"
#include "explore.h"
#include "rowhopper/base/memory.h"
#include "rowhopper/sim/look.h"

#include <limits.h>
#include <stdlib.h>

enum { QUICK_TICKS = 500000, CLOSING_TICKS = 200000, HARD_TICKS = 4000000, MAX_TRAPS = 24 };
// A small place that has been explored to its limits needs less searching. A large one may
// only be a long way from the guide, and needs much more.
enum { CLOSED_TICKS = 60000, CLOSED_TICKS_PER_PLACE = 2000, OPEN_TICKS = 1200000 };
static const double REGION_TILES = 16, BARRIER_REACH = 24;

typedef struct {
    TrapHunt hunt;
    Assessment *assessment;
    ReachMap *trapped;
    IdTable open_patches;  // those with a way out in some state of the level
    IdTable known_patches; // those of the traps found
} TrapFinder;

static bool is_in_doubt(const Place *place) {
    return !place->leads && !place->is_settled;
}

// The most visited come first, since they have had the most chances to show a way out. Only one is
// taken from each region and state, as its answer may serve the others.
static int pick_doubtful(const PlaceGraph *graph, int ids[MAX_ESCAPES]) {
    IdTable regions = {0};
    int count = 0;
    for (int visits = 2; visits >= 0; visits--) {
        for (int id = graph->count - 1; id >= 0 && count < MAX_ESCAPES; id--) {
            const Place *place = &graph->places[id];
            if (!is_in_doubt(place) || place->resists || lesser(place->visits, 2) != visits) {
                continue;
            }
            uint64_t region =
                key_with(key_with(place->key.level, lround(place->spot.at.x / REGION_TILES)),
                         lround(place->spot.at.y / REGION_TILES));
            if (id_table_get(&regions, region) == NO_ID) {
                id_table_put(&regions, region, id);
                ids[count++] = id;
            }
        }
    }
    id_table_free(&regions);
    return count;
}

// No checkpoint counts as a way out: it may be in the trap.
static bool search_quickly(const TrapHunt *hunt) {
    PlaceGraph *graph = hunt->graph;
    int ids[MAX_ESCAPES], count = pick_doubtful(graph, ids);
    Escape *escapes = memory_new(count, sizeof *escapes);
    for (int i = 0; i < count; i++) {
        escapes[i] = (Escape){place_world(graph, ids[i]), LEADS_OUT, INT_MAX, QUICK_ESCAPE_TICKS};
    }
    search_escapes(hunt, escapes, count);
    for (int i = 0; i < count; i++) {
        PlaceList after =
            graph->places[ids[i]].leads ? (PlaceList){0} : places_after(graph, ids[i]);
        for (int j = 0; j < after.count; j++) {
            graph->places[after.ids[j]].resists = true;
        }
        free(after.ids);
    }
    free(escapes);
    return count > 0;
}

static int nearest_barrier(const PlaceGraph *graph, const World *world) {
    int nearest = NO_THING;
    double least = BARRIER_REACH;
    for (int i = 0; i < graph->barrier_count; i++) {
        Look look = thing_look(graph->stage, world, graph->barriers[i]);
        double distance = distance_between(box_centre(look.box), world->heroes[0].at);
        if (look.solid && distance < least) {
            least = distance;
            nearest = graph->barriers[i];
        }
    }
    return nearest;
}

static TrapCause cause_of(const TrapFinder *finder, int id, const World *world, int *thing) {
    const PlaceGraph *graph = finder->hunt.graph;
    *thing = NO_THING;
    if (id_table_get(&finder->open_patches, graph->places[id].key.patch) == NO_ID) {
        return TRAP_GROUND;
    }
    *thing = blame_crate(graph, id, world);
    if (*thing != NO_THING) {
        return TRAP_CRATE;
    }
    *thing = nearest_barrier(graph, world);
    return TRAP_SHUT_IN;
}

static void settle(TrapFinder *finder, int id) {
    PlaceGraph *graph = finder->hunt.graph;
    PlaceList after = places_after(graph, id);
    for (int i = 0; i < after.count; i++) {
        graph->places[after.ids[i]].is_settled = true;
    }
    free(after.ids);
}

// The way in ends where a retry is no help, if he can light such a checkpoint in there.
static void report_trap(TrapFinder *finder, int id, TrapCause cause, int thing) {
    const PlaceGraph *graph = finder->hunt.graph;
    PlaceList after = places_after(graph, id);
    IdTable checkpoints = {0};
    int hopeless = NO_ID;
    for (int i = 0; i < after.count; i++) {
        const Place *place = &graph->places[after.ids[i]];
        if (cause != TRAP_CRATE) {
            id_table_put(&finder->known_patches, place->key.patch, 0);
        }
        for (int x = -1; x <= 1 && cause == TRAP_GROUND; x++) {
            reach_map_mark(finder->trapped, place->spot.row, vec_add(place->spot.at, vec(x, 0)));
        }
        if (hopeless == NO_ID && id_table_get(&checkpoints, place->checkpoint) == NO_ID) {
            id_table_put(&checkpoints, place->checkpoint, 0);
            hopeless = retry_helps(&finder->hunt, after.ids[i]) ? NO_ID : after.ids[i];
        }
    }
    World world = place_world(graph, id);
    Trap trap = trap_at(graph, hopeless == NO_ID ? id : hopeless);
    trap.cause = cause;
    trap.thing = thing;
    trap.thing_spot = thing == NO_THING ? trap.spot : thing_spot(graph->stage, &world, thing);
    trap.retry_helps = hopeless == NO_ID;
    add_trap(&finder->hunt, finder->assessment, trap);
    id_table_free(&checkpoints);
    free(after.ids);
}

static bool is_known(const TrapFinder *finder, int id) {
    const PlaceGraph *graph = finder->hunt.graph;
    World world = place_world(graph, id);
    return id_table_get(&finder->known_patches, graph->places[id].key.patch) != NO_ID ||
           has_known_crate(graph->stage, finder->assessment, &world);
}

// Leaves the place with a way out, or settles one that it leads to.
static void examine(TrapFinder *finder, int suspect) {
    const TrapHunt *hunt = &finder->hunt;
    PlaceGraph *graph = hunt->graph;
    int id = place_at_bottom(graph, suspect);
    if (graph->places[id].is_settled || is_known(finder, id)) {
        settle(finder, suspect);
        return;
    }
    bool is_closed = explore_from(hunt->assessor, graph, hunt->guide, id, LEADS_OUT, CLOSING_TICKS);
    id = is_closed ? place_at_bottom(graph, id) : id;
    if (graph->places[id].leads) {
        return;
    }
    World world = place_world(graph, id);
    int thing = NO_THING;
    TrapCause cause = cause_of(finder, id, &world, &thing);
    PlaceList after = places_after(graph, id);
    int64_t ticks =
        is_closed
            ? lesser(convincing_ticks(hunt), CLOSED_TICKS + CLOSED_TICKS_PER_PLACE * after.count)
            : greater(convincing_ticks(hunt), cause == TRAP_CRATE ? 0 : OPEN_TICKS);
    free(after.ids);
    if (!is_known(finder, id) && !search_hard(hunt, &world, LEADS_OUT, INT_MAX, ticks)) {
        report_trap(finder, id, cause, thing);
    }
    if (!graph->places[id].leads) {
        settle(finder, id);
    }
}

// The plainest comes first, so that a trap is shown without changes that have no part in it.
static int pick_resisting(const PlaceGraph *graph) {
    int best = NO_ID;
    for (int id = 0; id < graph->count; id++) {
        const Place *place = &graph->places[id];
        if (is_in_doubt(place) && place->resists &&
            (best == NO_ID || place->changes < graph->places[best].changes)) {
            best = id;
        }
    }
    return best;
}

// Places in a trap that is already known need no search of their own.
static void settle_known(TrapFinder *finder) {
    PlaceGraph *graph = finder->hunt.graph;
    for (int id = 0; id < graph->count; id++) {
        graph->places[id].is_settled |= is_in_doubt(&graph->places[id]) && is_known(finder, id);
    }
}

static void settle_doubts(TrapFinder *finder) {
    const PlaceGraph *graph = finder->hunt.graph;
    const Assessor *assessor = finder->hunt.assessor;
    int64_t quick_ticks = 0, hard_ticks = 0;
    while (!assessor->is_stopped && finder->assessment->trap_count < MAX_TRAPS) {
        int64_t before = assessor->ticks;
        int suspect = hard_ticks < HARD_TICKS ? pick_resisting(graph) : NO_ID;
        if (suspect != NO_ID) {
            for (int id = 0; id < graph->count; id++) {
                if (graph->places[id].leads) {
                    id_table_put(&finder->open_patches, graph->places[id].key.patch, id);
                }
            }
            int known = finder->assessment->trap_count;
            examine(finder, suspect);
            if (finder->assessment->trap_count > known) {
                settle_known(finder);
            }
            hard_ticks += assessor->ticks - before;
        } else if (quick_ticks < QUICK_TICKS && search_quickly(&finder->hunt)) {
            quick_ticks += assessor->ticks - before;
        } else {
            return;
        }
    }
}

void find_traps(Assessor *assessor, const Guide *guide, int64_t guide_ticks, Assessment *assessment,
                ReachMap *trapped) {
    PlaceGraph graph = place_graph_new(assessor->search.stage);
    TrapFinder finder = {{&graph, guide, assessor, guide_ticks}, assessment, trapped};
    assessor->step = ASSESS_EXPLORING;
    explore_level(assessor, &graph, guide);
    assessor->step = ASSESS_ESCAPING;
    settle_doubts(&finder);
    find_dead_ends(&finder.hunt, assessment);
    assessment->places = graph.count;
    for (int id = 0; id < graph.count; id++) {
        assessment->unsettled += is_in_doubt(&graph.places[id]);
    }
    id_table_free(&finder.open_patches);
    id_table_free(&finder.known_patches);
    place_graph_free(&graph);
}
