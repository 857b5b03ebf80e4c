// Planes, painted a chunk at a time and kept only while they are on the canvas or near it. The
// cost of a frame, and the memory, therefore do not depend on the size of the level.
#pragma once

#include "faces.h"
#include "tiles.h"

enum { CHUNK_BUCKETS = 256 };

typedef struct Chunk Chunk;

typedef struct {
    Chunk *buckets[CHUNK_BUCKETS];
    int count;
    Canvas easel;
    bool high_contrast;
    unsigned frame;
    int painted; // during this frame
} Chunks;

void chunks_init(Chunks *chunks);
void chunks_free(Chunks *chunks);
// Forgets them all if it changes.
void chunks_set_contrast(Chunks *chunks, bool high_contrast);

// Covers the canvas's clip with a plane whose origin is at `origin`. With `look_ahead`, it also
// paints a few of the chunks just outside, so that scrolling never has many to paint at once.
void chunks_draw(Chunks *chunks, Canvas *canvas, Plane plane, Point origin, double seconds,
                 bool look_ahead);
// Forgets those that the frame did not go near.
void chunks_end_frame(Chunks *chunks);
