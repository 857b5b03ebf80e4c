#pragma once

#include <stdint.h>

// The byte of a state hash that a replay keeps for every tick. Every bit of the hash counts.
static inline uint8_t check_of(uint64_t state_hash) {
    return (uint8_t)(state_hash * UINT64_C(0x9e3779b97f4a7c15) >> 56);
}
