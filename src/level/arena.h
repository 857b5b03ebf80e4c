// Memory that is freed all at once, so that a reader can give up anywhere without leaking.
#pragma once

#include <stddef.h>

typedef struct Arena Arena;

Arena *arena_new(void);
void arena_free(Arena *arena);

// The memory is zeroed.
void *arena_alloc(Arena *arena, size_t count, size_t size);
void *arena_copy(Arena *arena, const void *items, size_t count, size_t size);
char *arena_text(Arena *arena, const char *text);
// Frees this block from malloc along with the arena.
void *arena_adopt(Arena *arena, void *block);
