// A piece in several parts of one length, which share one place in it and are heard one at a time.
// SDL2_mixer streams only one file at once, so it cannot fade from one to another.
#pragma once

#include "rowhopper/assets/manifest.h"

#define PART_FADE_SECONDS 0.35

typedef struct MusicParts MusicParts;

// Opens every [music NAME] that has the same `part_of` as `first`, which is the one to be heard.
// Returns NULL if any of them cannot be played.
MusicParts *music_parts_open(const Manifest *manifest, const ManifestSection *first, Error *error);
void music_parts_free(MusicParts *parts);

// Fades across to that part. Returns false if the piece has none of that name.
bool music_parts_choose(MusicParts *parts, const char *name);
// Adds what comes next to `frames`, left then right.
void music_parts_play(MusicParts *parts, float *frames, int count);
