#include "explore.h"

#include "outings.h"
#include "rowhopper/base/memory.h"
#include "solver/containers/heap.h"

#include <stdlib.h>

// The batch does not depend on the number of threads, so neither does the answer.
enum { BATCH = 64, MAX_PLACES = 40000 };
enum { LEVEL_VISITS = 4, LEVEL_TICKS = 500000, LEVEL_TICKS_PER_TICK = 330, MOST_TICKS = 8000000 };
enum { CLOSE_VISITS = 5 };

typedef struct {
    PlaceGraph *graph;
    const Guide *guide;
    int ids[BATCH], count;
    VisitResult results[BATCH];
} VisitBatch;

static void visit_one(Worker *worker, void *context, int index) {
    VisitBatch *batch = context;
    batch->results[index] = visit_place(worker, batch->graph, batch->guide, batch->ids[index]);
}

static void visit_all(Assessor *assessor, VisitBatch *batch) {
    assessor_run(assessor, batch->count, visit_one, batch);
    for (int i = 0; i < batch->count; i++) {
        VisitResult result = batch->results[i];
        Place *place = &batch->graph->places[batch->ids[i]];
        place->visits++;
        place_graph_mark(batch->graph, place->key.whole, result.leads);
        for (int j = 0; j < result.count; j++) {
            place_graph_add(batch->graph, result.arrivals[j]);
        }
        free(result.arrivals);
    }
}

static void follow_guide(Worker *worker, void *context, int index) {
    (void)index;
    const VisitBatch *batch = context;
    PlaceGraph *graph = batch->graph;
    World world = worker->assessor->start;
    int parent = place_graph_add(graph, place_of(graph, batch->guide, &world, NO_ID, (Script){0}));
    place_graph_mark(graph, graph->places[parent].key.whole, LEADS_TO_EXIT);
    ScriptCursor cursor = {&batch->guide->script};
    Input input;
    Events events;
    for (int tick = 1, parent_tick = 0; script_next(&cursor, &input) &&
                                        worker_step(worker, &world, input, &events) == GOAL_NOT_YET;
         tick++) {
        if (!hero_is_placed(&world.heroes[0])) {
            continue;
        }
        uint64_t key = place_key(graph, &world).whole;
        place_graph_mark(graph, key, LEADS_TO_EXIT);
        place_graph_mark(graph, place_key_near(graph, &world), LEADS_TO_EXIT);
        if (id_table_get(&graph->ids, key) == NO_ID) {
            Script script = {0};
            script_add_part(&script, &batch->guide->script, parent_tick, tick);
            parent = place_graph_add(graph, place_of(graph, batch->guide, &world, parent, script));
            graph->places[parent].changes = 0;
            parent_tick = tick;
        }
    }
}

static bool may_go_on(const Assessor *assessor, const PlaceGraph *graph, int64_t limit) {
    return assessor->ticks < limit && graph->count < MAX_PLACES && !assessor->is_stopped;
}

static int count_of(const IdTable *counts, uint64_t key) {
    return greater(id_table_get(counts, key), 0);
}

// New ground comes before old ground in a new state, and few changes to the level before many.
static float visit_priority(const Place *place, const IdTable *patch_visits) {
    float familiarity = place->has_crate ? 0.1F : 0.7F; // What he does to a crate is always news.
    return 2.0F * place->visits + familiarity * count_of(patch_visits, place->key.patch) +
           0.5F * place->changes;
}

void explore_level(Assessor *assessor, PlaceGraph *graph, const Guide *guide) {
    VisitBatch batch = {graph, guide};
    assessor_run(assessor, 1, follow_guide, &batch);
    int64_t limit =
        assessor->ticks +
        lesser(LEVEL_TICKS + 1.0 * LEVEL_TICKS_PER_TICK * guide->script.ticks, MOST_TICKS);
    IdTable patch_visits = {0};
    Heap queue = {0};
    for (int queued = 0; may_go_on(assessor, graph, limit);) {
        for (; queued < graph->count; queued++) {
            heap_push(&queue, visit_priority(&graph->places[queued], &patch_visits), queued);
        }
        for (batch.count = 0; batch.count < BATCH && queue.count > 0;) {
            HeapItem next = heap_pop(&queue);
            const Place *place = &graph->places[next.id];
            float priority = visit_priority(place, &patch_visits);
            if (priority > next.priority) {
                heap_push(&queue, priority, next.id);
                continue;
            }
            batch.ids[batch.count++] = next.id;
            id_table_put(&patch_visits, place->key.patch,
                         count_of(&patch_visits, place->key.patch) + 1);
        }
        if (batch.count == 0) {
            break;
        }
        visit_all(assessor, &batch);
        for (int i = 0; i < batch.count; i++) {
            const Place *place = &graph->places[batch.ids[i]];
            if (place->visits < LEVEL_VISITS) {
                heap_push(&queue, visit_priority(place, &patch_visits), batch.ids[i]);
            }
        }
    }
    heap_free(&queue);
    id_table_free(&patch_visits);
}

static bool gets_past(const PlaceGraph *graph, PlaceList places, int section) {
    for (int i = 0; i < places.count; i++) {
        if (graph->places[places.ids[i]].section > section) {
            return true;
        }
    }
    return false;
}

bool explore_from(Assessor *assessor, PlaceGraph *graph, const Guide *guide, int id,
                  unsigned wanted, int max_ticks) {
    VisitBatch batch = {graph, guide};
    int64_t limit = assessor->ticks + max_ticks;
    while (!(graph->places[id].leads & wanted) && may_go_on(assessor, graph, limit)) {
        PlaceList after = places_after(graph, id);
        if (wanted == LEADS_TO_EXIT && gets_past(graph, after, graph->places[id].section)) {
            place_graph_mark(graph, graph->places[id].key.whole, LEADS_TO_EXIT);
        }
        // Near places get their second visit before far ones get their first.
        Heap queue = {0};
        for (int i = 0; i < after.count; i++) {
            int visits = graph->places[after.ids[i]].visits;
            if (visits < CLOSE_VISITS) {
                heap_push(&queue, (float)(i + 2 * BATCH * visits), after.ids[i]);
            }
        }
        for (batch.count = 0; batch.count < BATCH / 4 && queue.count > 0;) {
            batch.ids[batch.count++] = heap_pop(&queue).id;
        }
        heap_free(&queue);
        free(after.ids);
        if (batch.count == 0) {
            return true;
        }
        visit_all(assessor, &batch);
    }
    return false;
}
