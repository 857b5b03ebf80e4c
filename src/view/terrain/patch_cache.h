// Planes, painted a patch at a time and kept only while they are on the canvas or near it. The
// cost of a frame, and the memory, therefore do not depend on the size of the level.
#pragma once

#include "faces.h"
#include "tile_layers.h"

enum { PATCH_BUCKETS = 256 };

typedef struct Patch Patch;

typedef struct {
    Patch *buckets[PATCH_BUCKETS];
    int count;
    Canvas scratch;
    bool high_contrast;
    unsigned frame;
    int painted; // during this frame
} PatchCache;

void patch_cache_init(PatchCache *cache);
void patch_cache_free(PatchCache *cache);
// Empties the cache if the setting changes.
void patch_cache_set_contrast(PatchCache *cache, bool high_contrast);

// Covers the canvas's clip with a plane whose origin is at `origin`. With `look_ahead`, it also
// paints a few of the patches just outside, so that scrolling never has many to paint at once.
void patch_cache_draw(PatchCache *cache, Canvas *canvas, Plane plane, Point origin, double seconds,
                      bool look_ahead);
// Frees the patches that recent frames did not go near.
void patch_cache_end_frame(PatchCache *cache);
