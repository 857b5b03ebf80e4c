// Reads what a [sound NAME] or [music NAME] section names. The audio device must be open.
#pragma once

#include "mixdown.h"
#include "rowhopper/assets/manifest.h"

#include <SDL_mixer.h>

typedef struct {
    Clip clip; // the caller frees its samples
    double volume;
    double vary; // semitones either way, at random
    bool tuned;  // it is moved into the music's key
} SoundFile;

typedef struct {
    Mix_Music *stream; // the caller frees it, and then the bytes
    Bytes bytes;       // of a piece in a zip, which cannot be streamed from its file
    double key;        // semitones from C major
} MusicFile;

bool sound_file_read(SoundFile *sound, const ManifestSection *section, Error *error);
bool music_file_open(MusicFile *music, const ManifestSection *section, Error *error);
