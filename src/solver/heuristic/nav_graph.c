#include "nav_graph.h"

#include "rowhopper/base/memory.h"
#include "solver/containers/heap.h"

#include <assert.h>
#include <stdlib.h>

enum { MAX_EDGES = 8000000, VERTICES_PER_CALL = 50000 };

static int vertex_for(NavGraph *graph, NavState state) {
    int id = id_table_get(&graph->ids, nav_state_key(state));
    if (id == NO_ID) {
        id = graph->count;
        id_table_put(&graph->ids, nav_state_key(state), id);
        *APPEND(graph->vertices, graph->count) = (NavVertex){state};
    }
    return id;
}

NavGraph nav_graph_new(NavState start) {
    NavGraph graph = {0};
    vertex_for(&graph, start);
    return graph;
}

static void add_edges_from(NavGraph *graph, const NavModel *model, int from) {
    NavMoves moves;
    nav_model_moves(model, graph->vertices[from].state, &moves);
    graph->vertices[from].first_edge = graph->edge_count;
    graph->vertices[from].edge_count = moves.count;
    for (int i = 0; i < moves.count; i++) {
        NavMove move = moves.items[i];
        assert(move.cost >= 0 && "Dijkstra's algorithm needs costs that are not negative");
        int to = vertex_for(graph, move.to);
        *APPEND(graph->edges, graph->edge_count) =
            (NavEdge){to, move.onto_crate, move.cost, move.doors};
    }
}

// Paths are found backwards from their target, and finding them is most of the time that a search
// takes to start. It is several times quicker with each vertex's incoming edges side by side.
static void reverse_edges(NavGraph *graph) {
    int *ends = memory_new(graph->count, sizeof *ends);
    for (int i = 0; i < graph->edge_count; i++) {
        ends[graph->edges[i].other]++;
    }
    for (int id = 1; id < graph->count; id++) {
        ends[id] += ends[id - 1];
    }
    NavEdge *reversed = memory_new(graph->edge_count, sizeof *reversed);
    for (int from = 0; from < graph->expanded_count; from++) {
        NavVertex vertex = graph->vertices[from];
        for (int i = 0; i < vertex.edge_count; i++) {
            NavEdge edge = graph->edges[vertex.first_edge + i];
            reversed[--ends[edge.other]] = (NavEdge){from, edge.onto_crate, edge.cost, edge.doors};
        }
    }
    for (int id = 0; id < graph->count; id++) {
        graph->vertices[id].first_edge = ends[id];
        graph->vertices[id].edge_count =
            (id + 1 < graph->count ? ends[id + 1] : graph->edge_count) - ends[id];
    }
    free(ends);
    free(graph->edges);
    graph->edges = reversed;
}

bool nav_graph_grow(NavGraph *graph, const NavModel *model) {
    for (int i = 0; i < VERTICES_PER_CALL; i++) {
        if (graph->expanded_count == graph->count || graph->edge_count >= MAX_EDGES) {
            reverse_edges(graph);
            return false;
        }
        add_edges_from(graph, model, graph->expanded_count++);
    }
    return true;
}

void nav_graph_free(NavGraph *graph) {
    id_table_free(&graph->ids);
    free(graph->vertices);
    free(graph->edges);
    *graph = (NavGraph){0};
}

static bool target_holds(NavTarget target, NavState state) {
    Box body = {state.x + 0.3, state.y + 0.1, state.x + 0.7, state.y + 1.6};
    return target.rows >> state.row & 1 && box_overlaps(body, box_grown(target.box, 0.2, 0));
}

NavPath *nav_graph_paths(const NavGraph *graph, const NavTarget *targets, int target_count,
                         DoorSet locked) {
    NavPath *paths = memory_new(graph->count, sizeof *paths);
    Heap heap = {0};
    for (int id = 0; id < graph->count; id++) {
        paths[id].cost = INFINITY;
        for (int i = 0; i < target_count; i++) {
            paths[id].cost =
                target_holds(targets[i], graph->vertices[id].state) ? 0 : paths[id].cost;
        }
        if (paths[id].cost == 0) {
            heap_push(&heap, 0, id);
        }
    }
    while (heap.count > 0) {
        HeapItem nearest = heap_pop(&heap);
        NavPath onward = paths[nearest.id];
        if (nearest.priority > onward.cost) {
            continue;
        }
        NavVertex vertex = graph->vertices[nearest.id];
        for (int i = 0; i < vertex.edge_count; i++) {
            NavEdge edge = graph->edges[vertex.first_edge + i];
            float cost = onward.cost + edge.cost;
            if (cost < paths[edge.other].cost && !(edge.doors & locked)) {
                paths[edge.other] = (NavPath){cost, onward.doors | edge.doors,
                                              edge.onto_crate ? nearest.id : onward.crate_vertex};
                heap_push(&heap, cost, edge.other);
            }
        }
    }
    heap_free(&heap);
    return paths;
}
