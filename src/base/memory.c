#include "rowhopper/base/memory.h"

#include <assert.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

static void *or_abort(void *memory) {
    if (!memory) {
        abort();
    }
    return memory;
}

void *memory_new(size_t count, size_t size) {
    return or_abort(calloc(count ? count : 1, size));
}

void *memory_resize(void *memory, size_t count, size_t size) {
    assert(size > 0);
    if (count > SIZE_MAX / size) {
        abort();
    }
    return or_abort(realloc(memory, (count ? count : 1) * size));
}

char *memory_copy_text(const char *text) {
    return or_abort(strdup(text));
}

void *memory_grow(void *items, size_t count, size_t size) {
    // The capacity is the next power of two, so it needs no field of its own.
    if ((count & (count - 1)) == 0) {
        items = memory_resize(items, count ? count * 2 : 1, size);
    }
    memset((char *)items + count * size, 0, size);
    return items;
}
