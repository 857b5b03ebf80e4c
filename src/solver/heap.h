// A priority queue of ids. Among equal priorities, the highest id comes first.
#pragma once

typedef struct {
    float priority;
    int id;
} HeapItem;

// Starts as {0}. items[0] is the least.
typedef struct {
    HeapItem *items;
    int count, room;
} Heap;

void heap_push(Heap *heap, float priority, int id);
HeapItem heap_pop(Heap *heap);
void heap_free(Heap *heap);
