#include "outline.h"

#include <stdlib.h>

static int compare_points(Vec a, Vec b) {
    return a.x != b.x ? COMPARE(a.x, b.x) : COMPARE(a.y, b.y);
}

// A total order, since qsort is free to shuffle equals and the order of edges affects play.
static int compare_edges(const void *first, const void *second) {
    const Edge *a = first, *b = second;
    int order = compare_points(a->a, b->a);
    order = order ? order : compare_points(a->b, b->b);
    return order ? order : COMPARE(a->kind, b->kind);
}

static Edge *solid_edge_from(Edge *edges, int count, Vec point) {
    int low = 0, high = count;
    while (low < high) {
        int middle = (low + high) / 2;
        if (compare_points(edges[middle].a, point) < 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    for (; low < count && compare_points(edges[low].a, point) == 0; low++) {
        if (edges[low].kind != CELL_ONE_WAY) {
            return &edges[low];
        }
    }
    return NULL;
}

void edges_link(Edge *edges, int count) {
    qsort(edges, (size_t)count, sizeof(Edge), compare_edges);
    for (int i = 0; i < count; i++) {
        Edge *next = solid_edge_from(edges, count, edges[i].b);
        if (next && edges[i].kind != CELL_ONE_WAY) {
            edges[i].after = next->b;
            next->before = edges[i].a;
        }
    }
}

Vec edge_normal(const Edge *edge) {
    Vec along = vec_sub(edge->b, edge->a);
    double length = vec_length(along);
    return vec(along.y / length, -along.x / length);
}
