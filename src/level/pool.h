// Memory that is freed all at once, so that a reader can give up anywhere without leaking.
#pragma once

#include <stddef.h>

typedef struct Pool Pool;

Pool *pool_new(void);
void pool_free(Pool *pool);

// Zeroed.
void *pool_take(Pool *pool, size_t count, size_t size);
void *pool_copy(Pool *pool, const void *items, size_t count, size_t size);
char *pool_text(Pool *pool, const char *text);
// Frees this block from malloc along with the pool.
void *pool_adopt(Pool *pool, void *block);
