// Names for what the renderer keeps. Two pictures with one key are taken to be the same.
#pragma once

#include <stdint.h>

typedef uint64_t CacheKey;

// A key that this process has not given out before.
CacheKey cache_key_new(void);

// Folds one more value into a key. This runs several times for each sprite of a frame, so it takes
// the value whole, and not byte by byte as the stored hashes do.
static inline CacheKey cache_key_with(CacheKey key, uint64_t value) {
    key = (key ^ value) * UINT64_C(0x9e3779b97f4a7c15);
    return key ^ key >> 29;
}

static inline CacheKey cache_key_with_pair(CacheKey key, uint32_t first, uint32_t second) {
    return cache_key_with(key, (uint64_t)first << 32 | second);
}

// For what there is only one of.
CacheKey cache_key_named(const char *name);
