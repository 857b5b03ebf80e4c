#include "frontier.h"

#include "rowhopper/base/memory.h"

#include <stdlib.h>

static void queue_bucket(Frontier *frontier, int id) {
    Bucket *bucket = &frontier->buckets[id];
    bucket->priority = INFINITY;
    if (bucket->nodes.count > 0) {
        bucket->priority = bucket->nodes.items[0].priority + frontier->try_penalty * bucket->tries;
        heap_push(&frontier->queue, bucket->priority, id);
    }
}

static int best_bucket(Frontier *frontier) {
    while (frontier->queue.count > 0) {
        HeapItem best = heap_pop(&frontier->queue);
        if (best.priority == frontier->buckets[best.id].priority) {
            return best.id;
        }
    }
    return NO_ID;
}

void frontier_add(Frontier *frontier, uint64_t bucket_key, float priority, int node) {
    int id = id_table_get(&frontier->ids, bucket_key);
    if (id == NO_ID) {
        id = frontier->count;
        id_table_put(&frontier->ids, bucket_key, id);
        *APPEND(frontier->buckets, frontier->count) = (Bucket){0};
    }
    Heap *nodes = &frontier->buckets[id].nodes;
    heap_push(nodes, priority, node);
    if (nodes->items[0].id == node) {
        queue_bucket(frontier, id);
    }
}

int frontier_take(Frontier *frontier, const SearchTree *tree) {
    for (int id; (id = best_bucket(frontier)) != NO_ID;) {
        int node = heap_pop(&frontier->buckets[id].nodes).id;
        frontier->buckets[id].tries++;
        queue_bucket(frontier, id);
        if (!tree->nodes[node].expanded) {
            return node;
        }
    }
    return NO_ID;
}

int frontier_sample(Frontier *frontier, Random *random) {
    int id = best_bucket(frontier);
    if (id == NO_ID) {
        return NO_ID;
    }
    Bucket *bucket = &frontier->buckets[id];
    bucket->tries++;
    queue_bucket(frontier, id);
    int among = 1 + random_below(random, bucket->nodes.count);
    return bucket->nodes.items[random_below(random, among)].id;
}

void frontier_free(Frontier *frontier) {
    for (int i = 0; i < frontier->count; i++) {
        heap_free(&frontier->buckets[i].nodes);
    }
    free(frontier->buckets);
    id_table_free(&frontier->ids);
    heap_free(&frontier->queue);
    *frontier = (Frontier){0};
}
