#include "chunks.h"

#include "rowhopper/base/memory.h"
#include "shading.h"

#include <stdlib.h>
#include <string.h>

enum {
    MAX_CHUNKS = 1024, // only a level with dozens of scenery layers has more in view
    AHEAD_PER_FRAME = 2,
    FRAMES_KEPT = 8,
};

struct Chunk {
    Chunk *next;
    Plane plane;
    Point cell; // in chunks
    Spans picture;
    bool has_animation;
    unsigned last_wanted;
};

void chunks_init(Chunks *chunks) {
    *chunks = (Chunks){.easel = canvas_new(CHUNK_WIDTH, CHUNK_HEIGHT)};
}

static void forget_unwanted(Chunks *chunks, unsigned frames_unwanted) {
    for (int i = 0; i < CHUNK_BUCKETS; i++) {
        for (Chunk **link = &chunks->buckets[i]; *link;) {
            Chunk *chunk = *link;
            if (chunks->frame - chunk->last_wanted < frames_unwanted) {
                link = &chunk->next;
                continue;
            }
            *link = chunk->next;
            spans_free(&chunk->picture);
            free(chunk);
            chunks->count--;
        }
    }
}

void chunks_free(Chunks *chunks) {
    forget_unwanted(chunks, 0);
    canvas_free(&chunks->easel);
}

void chunks_set_contrast(Chunks *chunks, bool high_contrast) {
    if (chunks->high_contrast != high_contrast) {
        chunks->high_contrast = high_contrast;
        forget_unwanted(chunks, 0);
    }
}

static Chunk **bucket_of(Chunks *chunks, Plane plane, Point cell) {
    return &chunks->buckets[wrapped(cell.x + 9 * cell.y + 83 * plane.index, CHUNK_BUCKETS)];
}

static Chunk *chunk_wanted(Chunks *chunks, Plane plane, Point cell) {
    for (Chunk *chunk = *bucket_of(chunks, plane, cell); chunk; chunk = chunk->next) {
        if (chunk->plane.art == plane.art && chunk->plane.index == plane.index &&
            chunk->cell.x == cell.x && chunk->cell.y == cell.y) {
            chunk->last_wanted = chunks->frame;
            return chunk;
        }
    }
    return NULL;
}

static bool is_clear(const Canvas *easel) {
    uint32_t any = 0;
    for (int i = 0; i < CHUNK_WIDTH * CHUNK_HEIGHT; i++) {
        any |= easel->pixels[i];
    }
    return any == 0;
}

static Chunk *chunk_paint(Chunks *chunks, Plane plane, Point cell) {
    if (chunks->count >= MAX_CHUNKS) {
        forget_unwanted(chunks, 0);
    }
    Chunk *chunk = memory_new(1, sizeof *chunk), **bucket = bucket_of(chunks, plane, cell);
    *chunk = (Chunk){*bucket, plane, cell, .last_wanted = chunks->frame};
    *bucket = chunk;
    chunks->count++;

    Canvas *easel = &chunks->easel;
    Point origin = {-cell.x * CHUNK_WIDTH, -cell.y * CHUNK_HEIGHT};
    memset(easel->pixels, 0, sizeof *easel->pixels * CHUNK_WIDTH * CHUNK_HEIGHT);
    if (plane_is_row(plane)) {
        faces_paint(easel, plane.art, (Row)plane.index, origin, chunks->high_contrast);
    }
    chunk->has_animation = tiles_paint_still(easel, plane, origin);
    if (plane_is_row(plane) && !is_clear(easel)) {
        shading_apply(easel, plane.art, (Row)plane.index, origin, chunks->high_contrast);
    }
    if (plane.index == (int)plane.art->furthest) {
        shading_add_abyss(easel, plane.art, origin);
    }
    if (!is_clear(easel)) {
        spans_pack(&chunk->picture, easel->pixels, CHUNK_WIDTH, CHUNK_HEIGHT);
        chunks->painted++;
    }
    return chunk;
}

static void chunk_draw(const Chunks *chunks, Canvas *canvas, const Chunk *chunk, Point origin,
                       double seconds) {
    Rect place = {origin.x + chunk->cell.x * CHUNK_WIDTH, origin.y + chunk->cell.y * CHUNK_HEIGHT,
                  CHUNK_WIDTH, CHUNK_HEIGHT};
    spans_draw(canvas, &chunk->picture, place.x, place.y);
    if (chunk->has_animation) {
        Plane plane = chunk->plane;
        Colour haze =
            plane_is_row(plane) ? haze_at(plane.art, (Row)plane.index, chunks->high_contrast) : 0;
        Canvas within = canvas_clipped(canvas, place);
        tiles_paint_animated(&within, plane, origin, seconds, haze);
    }
}

void chunks_draw(Chunks *chunks, Canvas *canvas, Plane plane, Point origin, double seconds,
                 bool look_ahead) {
    Rect area = rect_moved(canvas->clip, point_sub((Point){0}, origin));
    if (area.width == 0) {
        return;
    }
    Rect seen = {floor_divide(area.x, CHUNK_WIDTH), floor_divide(area.y, CHUNK_HEIGHT)};
    seen.width = floor_divide(area.x + area.width - 1, CHUNK_WIDTH) - seen.x + 1;
    seen.height = floor_divide(area.y + area.height - 1, CHUNK_HEIGHT) - seen.y + 1;
    Rect near = rect_grown(seen, look_ahead);
    for (int y = near.y; y < near.y + near.height; y++) {
        for (int x = near.x; x < near.x + near.width; x++) {
            bool is_seen = rect_holds(seen, x, y);
            Chunk *chunk = chunk_wanted(chunks, plane, (Point){x, y});
            if (!chunk && (is_seen || chunks->painted < AHEAD_PER_FRAME)) {
                chunk = chunk_paint(chunks, plane, (Point){x, y});
            }
            if (is_seen) {
                chunk_draw(chunks, canvas, chunk, origin, seconds);
            }
        }
    }
}

void chunks_end_frame(Chunks *chunks) {
    forget_unwanted(chunks, FRAMES_KEPT);
    chunks->frame++;
    chunks->painted = 0;
}
