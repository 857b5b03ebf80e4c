// A priority queue of ids. Among equal priorities, the highest id comes first.
#pragma once

typedef struct {
    float priority;
    int id;
} HeapItem;

// A Heap starts as {0}. items[0] has the least priority.
typedef struct {
    HeapItem *items;
    int count, capacity;
} Heap;

void heap_push(Heap *heap, float priority, int id);
HeapItem heap_pop(Heap *heap);
void heap_free(Heap *heap);
