#include "patch_cache.h"

#include "rowhopper/base/memory.h"
#include "shading.h"

#include <stdlib.h>
#include <string.h>

enum {
    MAX_PATCHES = 1024, // only a level with dozens of scenery layers has more in view
    AHEAD_PER_FRAME = 2,
    FRAMES_KEPT = 8,
};

struct Patch {
    Patch *next;
    Plane plane;
    Point cell; // in patches
    Spans picture;
    bool has_animation;
    unsigned last_wanted;
};

void patch_cache_init(PatchCache *cache) {
    *cache = (PatchCache){.scratch = canvas_new(PATCH_WIDTH, PATCH_HEIGHT)};
}

static void forget_unwanted(PatchCache *cache, unsigned frames_unwanted) {
    for (int i = 0; i < PATCH_BUCKETS; i++) {
        for (Patch **link = &cache->buckets[i]; *link;) {
            Patch *patch = *link;
            if (cache->frame - patch->last_wanted < frames_unwanted) {
                link = &patch->next;
                continue;
            }
            *link = patch->next;
            spans_free(&patch->picture);
            free(patch);
            cache->count--;
        }
    }
}

void patch_cache_free(PatchCache *cache) {
    forget_unwanted(cache, 0);
    canvas_free(&cache->scratch);
}

void patch_cache_set_contrast(PatchCache *cache, bool high_contrast) {
    if (cache->high_contrast != high_contrast) {
        cache->high_contrast = high_contrast;
        forget_unwanted(cache, 0);
    }
}

static Patch **bucket_of(PatchCache *cache, Plane plane, Point cell) {
    return &cache->buckets[wrapped(cell.x + 9 * cell.y + 83 * plane.index, PATCH_BUCKETS)];
}

static Patch *patch_wanted(PatchCache *cache, Plane plane, Point cell) {
    for (Patch *patch = *bucket_of(cache, plane, cell); patch; patch = patch->next) {
        if (patch->plane.art == plane.art && patch->plane.index == plane.index &&
            patch->cell.x == cell.x && patch->cell.y == cell.y) {
            patch->last_wanted = cache->frame;
            return patch;
        }
    }
    return NULL;
}

static bool is_clear(const Canvas *scratch) {
    uint32_t any = 0;
    for (int i = 0; i < PATCH_WIDTH * PATCH_HEIGHT; i++) {
        any |= scratch->pixels[i];
    }
    return any == 0;
}

static Patch *patch_paint(PatchCache *cache, Plane plane, Point cell) {
    if (cache->count >= MAX_PATCHES) {
        forget_unwanted(cache, 0);
    }
    Patch *patch = memory_new(1, sizeof *patch), **bucket = bucket_of(cache, plane, cell);
    *patch = (Patch){*bucket, plane, cell, .last_wanted = cache->frame};
    *bucket = patch;
    cache->count++;

    Canvas *scratch = &cache->scratch;
    Point origin = {-cell.x * PATCH_WIDTH, -cell.y * PATCH_HEIGHT};
    memset(scratch->pixels, 0, sizeof *scratch->pixels * PATCH_WIDTH * PATCH_HEIGHT);
    if (plane_is_row(plane)) {
        faces_paint(scratch, plane.art, (Row)plane.index, origin, cache->high_contrast);
    }
    patch->has_animation = tiles_paint_still(scratch, plane, origin);
    if (plane_is_row(plane) && !is_clear(scratch)) {
        shading_apply(scratch, plane.art, (Row)plane.index, origin, cache->high_contrast);
    }
    if (plane.index == (int)plane.art->furthest) {
        shading_add_abyss(scratch, plane.art, origin);
    }
    if (!is_clear(scratch)) {
        spans_pack(&patch->picture, scratch->pixels, PATCH_WIDTH, PATCH_HEIGHT);
        cache->painted++;
    }
    return patch;
}

static void patch_draw(const PatchCache *cache, Canvas *canvas, const Patch *patch, Point origin,
                       double seconds) {
    Rect place = {origin.x + patch->cell.x * PATCH_WIDTH, origin.y + patch->cell.y * PATCH_HEIGHT,
                  PATCH_WIDTH, PATCH_HEIGHT};
    spans_draw(canvas, &patch->picture, place.x, place.y);
    if (patch->has_animation) {
        Plane plane = patch->plane;
        Colour haze =
            plane_is_row(plane) ? haze_at(plane.art, (Row)plane.index, cache->high_contrast) : 0;
        Canvas within = canvas_clipped(canvas, place);
        tiles_paint_animated(&within, plane, origin, seconds, haze);
    }
}

void patch_cache_draw(PatchCache *cache, Canvas *canvas, Plane plane, Point origin, double seconds,
                      bool look_ahead) {
    Rect area = rect_moved(canvas->clip, point_sub((Point){0}, origin));
    if (area.width == 0) {
        return;
    }
    Rect seen = {floor_divide(area.x, PATCH_WIDTH), floor_divide(area.y, PATCH_HEIGHT)};
    seen.width = floor_divide(area.x + area.width - 1, PATCH_WIDTH) - seen.x + 1;
    seen.height = floor_divide(area.y + area.height - 1, PATCH_HEIGHT) - seen.y + 1;
    Rect near = rect_grown(seen, look_ahead);
    for (int y = near.y; y < near.y + near.height; y++) {
        for (int x = near.x; x < near.x + near.width; x++) {
            bool is_seen = rect_holds(seen, x, y);
            Patch *patch = patch_wanted(cache, plane, (Point){x, y});
            if (!patch && (is_seen || cache->painted < AHEAD_PER_FRAME)) {
                patch = patch_paint(cache, plane, (Point){x, y});
            }
            if (is_seen) {
                patch_draw(cache, canvas, patch, origin, seconds);
            }
        }
    }
}

void patch_cache_end_frame(PatchCache *cache) {
    forget_unwanted(cache, FRAMES_KEPT);
    cache->frame++;
    cache->painted = 0;
}
