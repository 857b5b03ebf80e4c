#include "frontier.h"

#include "rowhopper/base/memory.h"

#include <stdlib.h>

static void queue_niche(Frontier *frontier, int id) {
    Niche *niche = &frontier->niches[id];
    niche->priority = INFINITY;
    if (niche->nodes.count > 0) {
        niche->priority = niche->nodes.items[0].priority + frontier->wear * niche->tries;
        heap_push(&frontier->queue, niche->priority, id);
    }
}

static int best_niche(Frontier *frontier) {
    while (frontier->queue.count > 0) {
        HeapItem best = heap_pop(&frontier->queue);
        if (best.priority == frontier->niches[best.id].priority) {
            return best.id;
        }
    }
    return NO_ID;
}

void frontier_add(Frontier *frontier, uint64_t niche_key, float priority, int node) {
    int id = table_get(&frontier->ids, niche_key);
    if (id == NO_ID) {
        id = frontier->count;
        table_put(&frontier->ids, niche_key, id);
        *APPEND(frontier->niches, frontier->count) = (Niche){0};
    }
    Heap *nodes = &frontier->niches[id].nodes;
    heap_push(nodes, priority, node);
    if (nodes->items[0].id == node) {
        queue_niche(frontier, id);
    }
}

int frontier_take(Frontier *frontier, const Tree *tree) {
    for (int id; (id = best_niche(frontier)) != NO_ID;) {
        int node = heap_pop(&frontier->niches[id].nodes).id;
        frontier->niches[id].tries++;
        queue_niche(frontier, id);
        if (!tree->nodes[node].expanded) {
            return node;
        }
    }
    return NO_ID;
}

int frontier_sample(Frontier *frontier, Random *random) {
    int id = best_niche(frontier);
    if (id == NO_ID) {
        return NO_ID;
    }
    Niche *niche = &frontier->niches[id];
    niche->tries++;
    queue_niche(frontier, id);
    int among = 1 + random_below(random, niche->nodes.count);
    return niche->nodes.items[random_below(random, among)].id;
}

void frontier_free(Frontier *frontier) {
    for (int i = 0; i < frontier->count; i++) {
        heap_free(&frontier->niches[i].nodes);
    }
    free(frontier->niches);
    table_free(&frontier->ids);
    heap_free(&frontier->queue);
    *frontier = (Frontier){0};
}
