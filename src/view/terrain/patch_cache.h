// Planes, painted a patch at a time into render targets, and kept only while they are on the canvas
// or near it. So the cost of a frame, and the memory, do not depend on the size of the level.
#pragma once

#include "tile_layers.h"
#include "view/common/skyline.h"

enum { PATCH_BUCKETS = 256 };

typedef struct Patch Patch;

// Starts as {0}.
typedef struct {
    Patch *patches;
    int count;
    int buckets[PATCH_BUCKETS]; // each is the index of its first patch plus 1, or 0
    CacheKey key;               // of its pages
    bool *slot_is_used;
    int slot_count;
    Canvas *pages; // as this frame has them; all zero until it asks for one
    int page_count;
    unsigned frame;
    int painted; // during this frame
} PatchCache;

// A plane as one frame shows it.
typedef struct {
    Plane plane;
    Point origin;
    int left, right;       // the columns of the canvas that are its own
    const Skyline *hidden; // by what is nearer
} PlacedPlane;

// Forgets every patch, as it must when the SceneStyle changes.
void patch_cache_empty(PatchCache *cache);

// Paints the patches that will be seen, and a few of those about to scroll in, so that no frame has
// many to paint at once.
void patch_cache_prepare(PatchCache *cache, const Canvas *canvas, PlacedPlane placed);
// Adds a prepared plane's opaque cells to a skyline, apart from any that meet `window`.
void patch_cache_add_cover(PatchCache *cache, const Canvas *canvas, PlacedPlane placed, Rect window,
                           Skyline *skyline);
// Draws a prepared plane.
void patch_cache_draw(PatchCache *cache, Canvas *canvas, PlacedPlane placed, double seconds);
// Frees the patches that this frame did not go near.
void patch_cache_end_frame(PatchCache *cache);
