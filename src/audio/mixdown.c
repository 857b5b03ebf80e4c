#include "mixdown.h"

#include "rowhopper/base/vec.h"

#include <assert.h>
#include <stddef.h>

static const double VOLUME_SECONDS = 0.05, FADE_SECONDS = 0.4, DUCK_SECONDS = 0.25;
static const double DUCKED_GAIN = 0.5;
static const double MUFFLE = 0.12;   // a one-pole low-pass at about 900 Hz
static const double RELEASE = 0.005; // the cut that the limiter gives back per block
static const double DUPLICATE_SECONDS =
    0.03;                              // two starts of one clip so close would only be louder
static const double INAUDIBLE = 1e-20; // keeps a filter's tail out of the slow denormal range

static double frames_left(const Voice *voice) {
    return voice->clip ? (voice->clip->count - voice->position) / voice->speed : 0;
}

static bool duplicates(const Voice *playing, const Voice *fresh) {
    return playing->clip == fresh->clip &&
           playing->position < DUPLICATE_SECONDS * MIX_RATE * playing->speed &&
           2 * (playing->gains[0] + playing->gains[1]) > fresh->gains[0] + fresh->gains[1];
}

void mixdown_start(Mixdown *mixdown, Voice voice) {
    assert(voice.clip && voice.speed > 0);
    Voice *spare = &mixdown->voices[0];
    for (int i = 0; i < MAX_VOICES; i++) {
        Voice *other = &mixdown->voices[i];
        if (duplicates(other, &voice)) {
            return;
        }
        if (frames_left(other) < frames_left(spare)) {
            spare = other;
        }
    }
    *spare = voice;
}

double ramp_step(Ramp *value, double seconds) {
    value->now = approach(value->now, value->target, 1 / (seconds * MIX_RATE));
    return value->now;
}

static void add_music(Mixdown *mixdown, const float *music, double *sum) {
    double fade = ramp_step(&mixdown->fade, FADE_SECONDS);
    double duck = ramp_step(&mixdown->duck, DUCK_SECONDS);
    double gain =
        ramp_step(&mixdown->music_gain, VOLUME_SECONDS) * fade * fade * lerp(1, DUCKED_GAIN, duck);
    for (int side = 0; side < 2; side++) {
        mixdown->muffled[side] = lerp(mixdown->muffled[side], music[side] + INAUDIBLE, MUFFLE);
        sum[side] += gain * lerp(music[side], mixdown->muffled[side], duck);
    }
}

static void add_voice(Voice *voice, double gain, double *sum) {
    int index = (int)voice->position;
    if (index + 1 >= voice->clip->count) {
        voice->clip = NULL;
        return;
    }
    const int16_t *pair = &voice->clip->samples[index];
    double sample = lerp(pair[0], pair[1], voice->position - index) * gain / INT16_MAX;
    sum[0] += sample * voice->gains[0];
    sum[1] += sample * voice->gains[1];
    voice->position += voice->speed;
}

// While one block goes out, the cut ramps to what is enough both for it and for the next.
static void limiter_aim(Limiter *limiter) {
    double peak = greater(greater(limiter->peak, limiter->last_peak), MIX_CEILING);
    double cut = greater(1 - MIX_CEILING / peak, limiter->cut - RELEASE);
    limiter->cut_step = (cut - limiter->cut) / LIMITER_BLOCK;
    limiter->last_peak = limiter->peak;
    limiter->peak = 0;
}

static void limit(Limiter *limiter, const double *sum, float *out) {
    double *delayed = limiter->waiting[limiter->next];
    limiter->cut += limiter->cut_step;
    for (int side = 0; side < 2; side++) {
        out[side] = (float)(delayed[side] * (1 - limiter->cut));
        delayed[side] = sum[side];
        limiter->peak = greater(limiter->peak, fabs(sum[side]));
    }
    limiter->next = (limiter->next + 1) % LIMITER_FRAMES;
    if (limiter->next % LIMITER_BLOCK == 0) {
        limiter_aim(limiter);
    }
}

void mixdown_run(Mixdown *mixdown, float *frames, int count) {
    for (; count > 0; count--, frames += 2) {
        double sum[2] = {0};
        add_music(mixdown, frames, sum);
        double gain = ramp_step(&mixdown->effects_gain, VOLUME_SECONDS);
        for (int i = 0; i < MAX_VOICES; i++) {
            if (mixdown->voices[i].clip) {
                add_voice(&mixdown->voices[i], gain, sum);
            }
        }
        limit(&mixdown->limiter, sum, frames);
    }
}
