#pragma once

#include "rowhopper/sim/world.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

// Aborts unless it holds.
void fuzz_require(bool holds);
// A refusal must say something, and nothing that a terminal would act on.
void fuzz_check_error(const Error *error);

// With a NUL after it. The caller frees its data.
Bytes fuzz_text(const uint8_t *data, size_t size);

// Reads it; and if it loads, builds it and plays it, since Chipmunk aborts on bad numbers.
void fuzz_level(const uint8_t *data, size_t size);
void fuzz_play(const Stage *stage, const Tuning *tuning, uint64_t seed, int ticks);
// A small level with a little of everything, made once.
const Stage *fuzz_stage(void);

// Loads it as that file of a user's folder, and uses what comes of it.
void fuzz_profile(const char *name, const uint8_t *data, size_t size);
