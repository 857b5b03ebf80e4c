// Reads what a [sound NAME] or [music NAME] section names. The audio device must be open.
#pragma once

#include "mixdown.h"
#include "music_parts.h"
#include "rowhopper/assets/manifest.h"

#include <SDL_mixer.h>

typedef struct {
    Clip clip; // the caller frees its samples
    double volume;
    double vary; // semitones either way, at random
    bool tuned;  // it is moved into the music's key
} SoundFile;

typedef struct {
    Mix_Music *stream;
    Bytes bytes;       // of a piece in a zip, which cannot be streamed from its file
    MusicParts *parts; // in place of those, for a piece in parts
    double key;        // semitones from C major
} MusicFile;

bool sound_file_read(SoundFile *sound, const ManifestSection *section, Error *error);
bool music_file_open(MusicFile *music, const Manifest *manifest, const ManifestSection *section,
                     Error *error);
void music_file_close(MusicFile *music);
