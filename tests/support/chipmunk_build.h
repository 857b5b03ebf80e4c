// How the Chipmunk that is installed was compiled.
#pragma once

#include "test.h"

#include <chipmunk/chipmunk.h>

// The exact result is -2^-60. It is 0 if the product is rounded before the sum, as C writes it.
static inline bool chipmunk_fuses_multiply_add(void) {
    cpBody *body = cpBodyNew(1, 1);
    cpBodySetPosition(body, cpv(-1, 0));
    cpBodySetVelocity(body, cpv(1 + 0x1p-30, 0));
    cpBodyUpdatePosition(body, 1 - 0x1p-30);
    bool fuses = cpBodyGetPosition(body).x != 0;
    cpBodyFree(body);
    return fuses;
}

// For a test that compares the simulation, bit for bit, with one recorded elsewhere.
static inline void skip_if_chipmunk_rounds_differently(void) {
    if (chipmunk_fuses_multiply_add()) {
        print_message(
            "# Skipped a test: this Chipmunk was built with fused multiply-add, so its last bits "
            "differ from the recorded ones. To run this test, build it with -ffp-contract=off.\n");
        skip();
    }
}
