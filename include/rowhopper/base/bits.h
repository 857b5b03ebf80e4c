// Small sets, kept as the bits of a number.
#pragma once

static inline int bits_count(unsigned bits) {
    return __builtin_popcount(bits);
}
