#include "heap.h"

#include "rowhopper/base/memory.h"

#include <assert.h>
#include <stdbool.h>
#include <stdlib.h>

// Which child is the lesser cannot be predicted, so this has no branch.
static bool comes_before(HeapItem a, HeapItem b) {
    return (a.priority < b.priority) | ((a.priority == b.priority) & (a.id > b.id));
}

void heap_push(Heap *heap, float priority, int id) {
    if (heap->count == heap->capacity) {
        heap->capacity = 2 * heap->capacity + 2;
        heap->items = memory_resize(heap->items, heap->capacity, sizeof *heap->items);
    }
    HeapItem item = {priority, id};
    int at = heap->count++;
    for (; at > 0 && comes_before(item, heap->items[(at - 1) / 2]); at = (at - 1) / 2) {
        heap->items[at] = heap->items[(at - 1) / 2];
    }
    heap->items[at] = item;
}

HeapItem heap_pop(Heap *heap) {
    assert(heap->count > 0);
    HeapItem least = heap->items[0];
    HeapItem last = heap->items[--heap->count];
    int at = 0;
    for (int child = 1; child < heap->count; at = child, child = 2 * at + 1) {
        child +=
            child + 1 < heap->count && comes_before(heap->items[child + 1], heap->items[child]);
        if (!comes_before(heap->items[child], last)) {
            break;
        }
        heap->items[at] = heap->items[child];
    }
    heap->items[at] = last;
    return least;
}

void heap_free(Heap *heap) {
    free(heap->items);
    *heap = (Heap){0};
}
