#include "graph.h"

#include "heap.h"
#include "rowhopper/base/memory.h"

#include <stdlib.h>

enum { MAX_LINKS = 8000000, VERTICES_A_GROWTH = 50000 };

static int vertex_for(Graph *graph, Spot spot) {
    int id = table_get(&graph->ids, spot_key(spot));
    if (id == NO_ID) {
        id = graph->count;
        table_put(&graph->ids, spot_key(spot), id);
        *APPEND(graph->vertices, graph->count) = (Vertex){spot, NO_ID};
    }
    return id;
}

Graph graph_new(Spot start) {
    Graph graph = {0};
    vertex_for(&graph, start);
    return graph;
}

static void link_onward(Graph *graph, const Model *model, int from) {
    Strides strides;
    model_strides(model, graph->vertices[from].spot, &strides);
    for (int i = 0; i < strides.count; i++) {
        Stride stride = strides.items[i];
        int to = vertex_for(graph, stride.to);
        *APPEND(graph->links, graph->link_count) = (Link){
            from, graph->vertices[to].first_link, stride.cost, stride.doors, stride.onto_crate};
        graph->vertices[to].first_link = graph->link_count - 1;
    }
}

bool graph_grow(Graph *graph, const Model *model) {
    for (int i = 0; i < VERTICES_A_GROWTH; i++) {
        if (graph->linked_count == graph->count || graph->link_count >= MAX_LINKS) {
            return false;
        }
        link_onward(graph, model, graph->linked_count++);
    }
    return true;
}

void graph_free(Graph *graph) {
    table_free(&graph->ids);
    free(graph->vertices);
    free(graph->links);
    *graph = (Graph){0};
}

static bool target_holds(Target target, Spot spot) {
    Box body = {spot.x + 0.3, spot.y + 0.1, spot.x + 0.7, spot.y + 1.6};
    return target.rows >> spot.row & 1 && box_overlaps(body, box_grown(target.box, 0.2, 0));
}

Way *graph_ways(const Graph *graph, const Target *targets, int target_count, Doors locked) {
    Way *ways = memory_new(graph->count, sizeof *ways);
    Heap heap = {0};
    for (int id = 0; id < graph->count; id++) {
        ways[id].cost = INFINITY;
        for (int i = 0; i < target_count; i++) {
            ways[id].cost = target_holds(targets[i], graph->vertices[id].spot) ? 0 : ways[id].cost;
        }
        if (ways[id].cost == 0) {
            heap_push(&heap, 0, id);
        }
    }
    while (heap.count > 0) {
        HeapItem nearest = heap_pop(&heap);
        Way onward = ways[nearest.id];
        int at = nearest.priority > onward.cost ? NO_ID : graph->vertices[nearest.id].first_link;
        for (; at != NO_ID; at = graph->links[at].next) {
            Link link = graph->links[at];
            float cost = onward.cost + link.cost;
            if (cost < ways[link.from].cost && !(link.doors & locked)) {
                ways[link.from] = (Way){cost, onward.doors | link.doors,
                                        link.onto_crate ? nearest.id : onward.crate_step};
                heap_push(&heap, cost, link.from);
            }
        }
    }
    heap_free(&heap);
    return ways;
}
