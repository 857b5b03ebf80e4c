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
        *APPEND(graph->vertices, graph->count) = (NavVertex){state, NO_ID};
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
    for (int i = 0; i < moves.count; i++) {
        NavMove move = moves.items[i];
        assert(move.cost >= 0 && "Dijkstra's algorithm needs costs that are not negative");
        int to = vertex_for(graph, move.to);
        *APPEND(graph->edges, graph->edge_count) =
            (NavEdge){from, graph->vertices[to].first_edge, move.cost, move.doors, move.onto_crate};
        graph->vertices[to].first_edge = graph->edge_count - 1;
    }
}

bool nav_graph_grow(NavGraph *graph, const NavModel *model) {
    for (int i = 0; i < VERTICES_PER_CALL; i++) {
        if (graph->expanded_count == graph->count || graph->edge_count >= MAX_EDGES) {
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
        int at = nearest.priority > onward.cost ? NO_ID : graph->vertices[nearest.id].first_edge;
        for (; at != NO_ID; at = graph->edges[at].next) {
            NavEdge edge = graph->edges[at];
            float cost = onward.cost + edge.cost;
            if (cost < paths[edge.from].cost && !(edge.doors & locked)) {
                paths[edge.from] = (NavPath){cost, onward.doors | edge.doors,
                                             edge.onto_crate ? nearest.id : onward.crate_vertex};
                heap_push(&heap, cost, edge.from);
            }
        }
    }
    heap_free(&heap);
    return paths;
}
