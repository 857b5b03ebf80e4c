// Small sets, kept as the bits of a number.
#pragma once

static inline int bits_count(unsigned bits) {
    int count = 0;
    for (; bits; bits >>= 1) {
        count += (int)(bits & 1);
    }
    return count;
}
