// Plays the manifest's sounds and music. Whatever goes wrong, the game plays on.
//
//     whenever:     mixer_play(mixer, (Sound){"coin", .gain = 1});
//     every frame:  mixer_update(mixer, &wish);  while (mixer_take_fault(mixer, &error)) ...
#pragma once

#include "rowhopper/assets/manifest.h"

typedef struct Mixer Mixer;

typedef struct {
    const char *name; // of a [sound NAME]
    double gain;      // 1 is as the file has it
    double pan;       // from -1, left, to 1
    double semitones;
} Sound;

// The music and the volumes that are wanted. The mixer fades to them.
typedef struct {
    const char *music;                   // the name of a [music NAME]; NULL for none
    bool ducked;                         // the music is quieter and muffled
    double music_volume, effects_volume; // from 0 to 1, as a slider shows them
    const Manifest *manifest;            // that has the music; NULL for the mixer's own
} MixerSettings;

// Costs nothing, so that a launch never waits for sound: the first update opens the device, and
// each one reads a sound. There can be one Mixer at a time, and the manifest must outlive it.
Mixer *mixer_new(const Manifest *manifest);
void mixer_free(Mixer *mixer);

void mixer_update(Mixer *mixer, const MixerSettings *settings);
void mixer_play(Mixer *mixer, Sound sound);

// Names each missing or damaged asset once.
bool mixer_take_fault(Mixer *mixer, Error *error);
// Why no device could be opened; otherwise NULL.
const char *mixer_why_silent(const Mixer *mixer);
// The piece that is playing or fading out, or NULL.
const char *mixer_music(const Mixer *mixer);
