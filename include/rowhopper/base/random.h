// SplitMix64: the same numbers for a seed on every system.
#pragma once

#include <assert.h>
#include <stdint.h>

typedef struct {
    uint64_t state; // any value is a good seed
} Random;

static inline uint64_t random_next(Random *random) {
    uint64_t mixed = random->state += UINT64_C(0x9e3779b97f4a7c15);
    mixed = (mixed ^ (mixed >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    mixed = (mixed ^ (mixed >> 27)) * UINT64_C(0x94d049bb133111eb);
    return mixed ^ (mixed >> 31);
}

// From 0 to limit - 1.
static inline int random_below(Random *random, int limit) {
    assert(limit > 0);
    return (int)(((random_next(random) >> 32) * (uint64_t)limit) >> 32);
}

static inline double random_between(Random *random, double low, double high) {
    return low + (high - low) * (double)(random_next(random) >> 11) * 0x1p-53;
}
