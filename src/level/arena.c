#include "arena.h"

#include "rowhopper/base/memory.h"

#include <stdlib.h>
#include <string.h>

enum { BLOCK_SIZE = 16384, ALIGNMENT = sizeof(double) };

struct Arena {
    void **blocks;
    int block_count;
    char *spare; // the unused end of the last shared block
    size_t spare_size;
};

Arena *arena_new(void) {
    return memory_new(1, sizeof(Arena));
}

void arena_free(Arena *arena) {
    if (!arena) {
        return;
    }
    for (int i = 0; i < arena->block_count; i++) {
        free(arena->blocks[i]);
    }
    free(arena->blocks);
    free(arena);
}

void *arena_adopt(Arena *arena, void *block) {
    return *APPEND(arena->blocks, arena->block_count) = block;
}

void *arena_alloc(Arena *arena, size_t count, size_t size) {
    if (count > BLOCK_SIZE / 8 / size) {
        return arena_adopt(arena, memory_new(count, size));
    }
    size_t bytes = (count * size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    if (!arena->spare || bytes > arena->spare_size) {
        arena->spare = arena_adopt(arena, memory_new(BLOCK_SIZE, 1));
        arena->spare_size = BLOCK_SIZE;
    }
    void *taken = arena->spare;
    arena->spare += bytes;
    arena->spare_size -= bytes;
    return taken;
}

void *arena_copy(Arena *arena, const void *items, size_t count, size_t size) {
    void *copy = arena_alloc(arena, count, size);
    return count ? memcpy(copy, items, count * size) : copy;
}

char *arena_text(Arena *arena, const char *text) {
    return arena_copy(arena, text, strlen(text) + 1, 1);
}
