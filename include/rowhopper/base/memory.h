// Allocation. Readers cap every size first, so running out of memory aborts.
#pragma once

#include <stddef.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

// Zeroed, and never NULL, even for a count of 0.
void *memory_new(size_t count, size_t size);
void *memory_resize(void *memory, size_t count, size_t size);
char *memory_copy_text(const char *text);

// Makes room for one more item in an array that only this function has sized, and zeroes it.
void *memory_grow(void *items, size_t count, size_t size);

// Appends a zeroed item, and is a pointer to it:  *APPEND(edges, edge_count) = edge;
#define APPEND(items, count)                                                                       \
    ((items) = memory_grow((items), (count), sizeof *(items)), &(items)[(count)++])
