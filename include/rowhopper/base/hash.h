// FNV-1a over values rather than struct bytes, so that padding and byte order do not count.
#pragma once

#include "rowhopper/base/vec.h"

#include <stddef.h>
#include <stdint.h>
#include <string.h>

#define HASH_START UINT64_C(0xcbf29ce484222325)

static inline uint64_t hash_byte(uint64_t hash, uint8_t byte) {
    return (hash ^ byte) * UINT64_C(0x100000001b3);
}

static inline uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size) {
    for (size_t i = 0; i < size; i++) {
        hash = hash_byte(hash, ((const uint8_t *)bytes)[i]);
    }
    return hash;
}

static inline uint64_t hash_int(uint64_t hash, int64_t value) {
    for (int shift = 0; shift < 64; shift += 8) {
        hash = hash_byte(hash, (uint8_t)((uint64_t)value >> shift));
    }
    return hash;
}

static inline uint64_t hash_double(uint64_t hash, double value) {
    int64_t bits = 0;
    value += 0.0; // -0 and 0 are the same value
    memcpy(&bits, &value, sizeof bits);
    return hash_int(hash, bits);
}

static inline uint64_t hash_vec(uint64_t hash, Vec v) {
    return hash_double(hash_double(hash, v.x), v.y);
}

static inline uint64_t hash_text(uint64_t hash, const char *text) {
    return hash_bytes(hash, text, strlen(text) + 1);
}

// One term of a sum of named values. A sum has no order, and a value at its default adds nothing,
// so a name can be added or moved without changing the hashes of what does not use it.
static inline uint64_t hash_term(const char *name, double value, double usual) {
    return value == usual ? 0 : hash_double(hash_text(HASH_START, name), value);
}
