// Records what a Mixer plays, through SDL's disk driver, faster than real time.
#pragma once

#include "rowhopper/audio/mixer.h"
#include "rowhopper/base/vec.h"
#include "support/scratch.h"
#include "support/test.h"

#include <SDL.h>
#include <stdio.h>

enum { TAPE_RATE = 44100 };

typedef struct {
    double peak;
    double level[2]; // root mean square, left and right
} Take;

// Before the Mixer's first update.
static inline void tape_insert(void) {
    SDL_setenv("SDL_AUDIODRIVER", "disk", 1);
    SDL_setenv("SDL_DISKAUDIOFILE", scratch_path("tape.raw").text, 1);
    SDL_setenv("SDL_DISKAUDIODELAY", "1", 1);
}

// In stereo frames.
static inline long tape_position(void) {
    FILE *file = fopen(scratch_path("tape.raw").text, "rb");
    assert_non_null(file);
    fseek(file, 0, SEEK_END);
    long bytes = ftell(file);
    fclose(file);
    return bytes / (long)(2 * sizeof(float));
}

// Lets that much more be recorded, and returns the position then.
static inline long tape_roll(double seconds) {
    long end = tape_position() + (long)(seconds * TAPE_RATE);
    for (int patience = 60000; tape_position() < end; patience--) {
        assert_true(patience > 0);
        SDL_Delay(1);
    }
    return end;
}

static inline Take tape_between(long from, long to) {
    FILE *file = fopen(scratch_path("tape.raw").text, "rb");
    assert_non_null(file);
    float frame[2];
    fseek(file, from * (long)sizeof frame, SEEK_SET);
    Take take = {0};
    for (long at = from; at < to; at++) {
        assert_int_equal(fread(frame, sizeof frame, 1, file), 1);
        for (int side = 0; side < 2; side++) {
            take.peak = greater(take.peak, fabsf(frame[side]));
            take.level[side] += frame[side] * frame[side] / (double)(to - from);
        }
    }
    fclose(file);
    return (Take){take.peak, {sqrt(take.level[0]), sqrt(take.level[1])}};
}

static inline Take tape_next(double seconds) {
    long from = tape_position();
    return tape_between(from, tape_roll(seconds));
}
