#include "pool.h"

#include "rowhopper/base/memory.h"

#include <stdlib.h>
#include <string.h>

enum { BLOCK_SIZE = 16384, ALIGNMENT = sizeof(double) };

struct Pool {
    void **blocks;
    int block_count;
    char *spare; // the unused end of the last shared block
    size_t spare_size;
};

Pool *pool_new(void) {
    return memory_new(1, sizeof(Pool));
}

void pool_free(Pool *pool) {
    if (!pool) {
        return;
    }
    for (int i = 0; i < pool->block_count; i++) {
        free(pool->blocks[i]);
    }
    free(pool->blocks);
    free(pool);
}

void *pool_adopt(Pool *pool, void *block) {
    return *APPEND(pool->blocks, pool->block_count) = block;
}

void *pool_take(Pool *pool, size_t count, size_t size) {
    if (count > BLOCK_SIZE / 8 / size) {
        return pool_adopt(pool, memory_new(count, size));
    }
    size_t bytes = (count * size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    if (!pool->spare || bytes > pool->spare_size) {
        pool->spare = pool_adopt(pool, memory_new(BLOCK_SIZE, 1));
        pool->spare_size = BLOCK_SIZE;
    }
    void *taken = pool->spare;
    pool->spare += bytes;
    pool->spare_size -= bytes;
    return taken;
}

void *pool_copy(Pool *pool, const void *items, size_t count, size_t size) {
    void *copy = pool_take(pool, count, size);
    return count ? memcpy(copy, items, count * size) : copy;
}

char *pool_text(Pool *pool, const char *text) {
    return pool_copy(pool, text, strlen(text) + 1, 1);
}
