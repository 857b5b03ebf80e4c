// The arithmetic of the mix, with no device: effects at any pitch over the music, then a limiter.
// SDL2_mixer's own channels have no pitch, and clip when they pile up.
#pragma once

#include <stdint.h>

enum { MIX_RATE = 44100, MAX_VOICES = 24 };
enum { LIMITER_BLOCK = 64, LIMITER_FRAMES = 2 * LIMITER_BLOCK };
#define MIX_CEILING 0.89 // 1 dB under full scale

// Mono, at MIX_RATE.
typedef struct {
    int16_t *samples;
    int count;
} Clip;

typedef struct {
    const Clip *clip; // NULL while it is free
    double gains[2];  // left and right
    double speed;
    double position; // in samples
} Voice;

// A value that moves towards its target a little with each frame, since a jump would click.
typedef struct {
    double now, target;
} Ramp;

// Moves it on by a frame, at a pace of 1 in `seconds`, and returns it.
double ramp_step(Ramp *value, double seconds);

// The limiter sees LIMITER_FRAMES ahead, and so has turned down by the time a peak is heard.
typedef struct {
    double waiting[LIMITER_FRAMES][2];
    int next;
    double peak, last_peak; // of the block now coming in, and of the one before
    double cut, cut_step;   // the share that is taken off
} Limiter;

// Starts as {0}.
typedef struct {
    Voice voices[MAX_VOICES];
    Ramp music_gain, effects_gain;
    Ramp fade, duck;   // of the music, from 0 to 1
    double muffled[2]; // the music without its treble
    Limiter limiter;
} Mixdown;

// If every voice is busy, it replaces the one that is nearest its end.
void mixdown_start(Mixdown *mixdown, Voice voice);
// `frames` holds the music, left then right, and is replaced by the whole mix.
void mixdown_run(Mixdown *mixdown, float *frames, int count);
