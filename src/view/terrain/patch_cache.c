#include "patch_cache.h"

#include "faces.h"
#include "rowhopper/base/memory.h"
#include "shading.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum {
    PAGE_SLOTS = 16, // one above another, so that each patch is in one piece in memory
    NO_SLOT = -1,
    AHEAD_REACH = 24, // pixels
    AHEAD_PER_FRAME = 1,
};

static_assert(PATCH_COLUMNS * PATCH_LINES == 32, "opaque_cells has a bit for each cell of a patch");

struct Patch {
    int next; // in its bucket
    Plane plane;
    Point at;            // in patches
    Rect bounds;         // of all that it shows, on the plane; empty if it is clear
    int slot;            // counted over all the pages
    CacheKey generation; // of its page when it was painted; 0 before that
    TilesPainted tiles;
    unsigned last_wanted;
};

void patch_cache_empty(PatchCache *cache) {
    free(cache->patches);
    free(cache->slot_is_used);
    free(cache->pages);
    *cache = (PatchCache){.key = cache->key};
}

static Rect patch_area(Point at) {
    return (Rect){at.x * PATCH_WIDTH, at.y * PATCH_HEIGHT, PATCH_WIDTH, PATCH_HEIGHT};
}

static int *bucket_of(PatchCache *cache, Plane plane, Point at) {
    return &cache->buckets[wrapped(at.x + 8 * at.y + 83 * plane.index, PATCH_BUCKETS)];
}

static void link_patch(PatchCache *cache, Patch *patch) {
    int *bucket = bucket_of(cache, patch->plane, patch->at);
    patch->next = *bucket;
    *bucket = (int)(patch - cache->patches) + 1;
}

// A patch lasts until the next is added.
static Patch *patch_find(PatchCache *cache, Plane plane, Point at) {
    for (int number = *bucket_of(cache, plane, at); number;) {
        Patch *patch = &cache->patches[number - 1];
        if (patch->plane.art == plane.art && patch->plane.index == plane.index &&
            patch->at.x == at.x && patch->at.y == at.y) {
            return patch;
        }
        number = patch->next;
    }
    return NULL;
}

static Patch *patch_add(PatchCache *cache, Plane plane, Point at) {
    Patch *patch = APPEND(cache->patches, cache->count);
    *patch = (Patch){0, plane, at, tiles_bounds(plane, patch_area(at)), NO_SLOT};
    if (plane_is_row(plane)) {
        patch->bounds =
            rect_union(patch->bounds, faces_bounds(plane.art, (Row)plane.index, patch_area(at)));
    }
    link_patch(cache, patch);
    return patch;
}

static const Canvas *page_of(PatchCache *cache, const Canvas *canvas, int index) {
    while (cache->page_count <= index) {
        *APPEND(cache->pages, cache->page_count) = (Canvas){0};
    }
    if (!cache->pages[index].target) {
        cache->key = cache->key ? cache->key : cache_key_new();
        cache->pages[index] = canvas_offscreen(canvas, cache_key_with(cache->key, index),
                                               PATCH_WIDTH, PAGE_SLOTS * PATCH_HEIGHT);
    }
    return &cache->pages[index];
}

// The patch's page, clipped to its slot.
static Canvas slot_of(PatchCache *cache, const Canvas *canvas, Patch *patch) {
    if (patch->slot == NO_SLOT) {
        for (patch->slot = 0;
             patch->slot < cache->slot_count && cache->slot_is_used[patch->slot];) {
            patch->slot++;
        }
        if (patch->slot == cache->slot_count) {
            *APPEND(cache->slot_is_used, cache->slot_count) = true;
        }
        cache->slot_is_used[patch->slot] = true;
    }
    return canvas_clipped(page_of(cache, canvas, patch->slot / PAGE_SLOTS),
                          patch_area((Point){0, patch->slot % PAGE_SLOTS}));
}

static void patch_paint(Patch *patch, Canvas *slot) {
    Plane plane = patch->plane;
    Point origin = point_sub(rect_corner(slot->clip), rect_corner(patch_area(patch->at)));
    canvas_fill_all(slot, &slot->clip, 1, 0, BLEND_REPLACE);
    if (plane_is_row(plane)) {
        faces_paint(slot, plane.art, (Row)plane.index, origin);
        if (plane.art->level->borrowed) {
            tiles_paint_hidden_props(slot, plane.art, (Row)plane.index, origin);
        }
    }
    patch->tiles = tiles_paint_still(slot, plane, origin);
    if (plane_is_row(plane)) {
        shading_apply(slot, plane.art, (Row)plane.index, origin);
    }
    patch->generation = canvas_generation(slot);
}

// The part of the canvas, and `margin` round it, that belongs to the plane.
static Rect own_area(const Canvas *canvas, PlacedPlane placed, int margin) {
    Rect area = rect_grown(canvas->clip, margin);
    return rect_shared(area, (Rect){placed.left, area.y, placed.right - placed.left, area.height});
}

static Rect patches_under(Rect area, PlacedPlane placed) {
    return area.width ? rect_in_grid(rect_from(area, placed.origin), PATCH_WIDTH, PATCH_HEIGHT)
                      : area;
}

// What shows of a rect of the plane, within an area of the canvas.
static Rect shown_part(PlacedPlane placed, Rect on_plane, Rect area) {
    return skyline_cut(placed.hidden, rect_shared(rect_moved(on_plane, placed.origin), area));
}

void patch_cache_prepare(PatchCache *cache, const Canvas *canvas, PlacedPlane placed) {
    Rect seen = own_area(canvas, placed, 0), near = own_area(canvas, placed, AHEAD_REACH);
    Rect patches = patches_under(near, placed);
    for (int i = 0; i < patches.width * patches.height; i++) {
        Point at = {patches.x + i % patches.width, patches.y + i / patches.width};
        if (shown_part(placed, patch_area(at), near).width == 0) {
            continue;
        }
        Patch *patch = patch_find(cache, placed.plane, at);
        patch = patch ? patch : patch_add(cache, placed.plane, at);
        patch->last_wanted = cache->frame;
        if (patch->bounds.width == 0) {
            continue;
        }
        Canvas slot = slot_of(cache, canvas, patch);
        if (patch->generation != canvas_generation(&slot) &&
            (cache->painted < AHEAD_PER_FRAME ||
             shown_part(placed, patch->bounds, seen).width > 0)) {
            patch_paint(patch, &slot);
            cache->painted++;
        }
    }
}

static void patch_add_cover(const Patch *patch, PlacedPlane placed, Rect window, Skyline *skyline) {
    Rect area = rect_moved(patch_area(patch->at), placed.origin);
    uint32_t cells = patch->tiles.opaque_cells;
    if (cells == UINT32_MAX && !rects_meet(area, window) && area.x >= placed.left &&
        area.x + area.width <= placed.right) {
        skyline_add(skyline, area);
        return;
    }
    while (cells) {
        int bit = 31 - __builtin_clz(cells);
        cells ^= 1U << bit;
        Rect cell = {area.x + bit % PATCH_COLUMNS * TILE, area.y + bit / PATCH_COLUMNS * TILE, TILE,
                     TILE};
        if (cell.x >= placed.left && cell.x < placed.right && !rects_meet(cell, window)) {
            skyline_add(skyline, cell);
        }
    }
}

// Each column of patches is climbed only as far as the skyline rises with it.
void patch_cache_add_cover(PatchCache *cache, const Canvas *canvas, PlacedPlane placed, Rect window,
                           Skyline *skyline) {
    Rect patches = patches_under(own_area(canvas, placed, AHEAD_REACH), placed);
    for (int x = patches.x; x < patches.x + patches.width; x++) {
        for (Point at = {x, patches.y + patches.height - 1};
             at.y >= patches.y &&
             skyline_may_join(skyline, rect_moved(patch_area(at), placed.origin));
             at.y--) {
            const Patch *patch = patch_find(cache, placed.plane, at);
            if (patch) {
                patch_add_cover(patch, placed, window, skyline);
            }
        }
    }
}

// How many lines of pixels at the bottom of a patch are opaque all the way across.
static int opaque_height(const Patch *patch) {
    int lines = 0;
    for (uint32_t cells = patch->tiles.opaque_cells;
         cells >> (32 - PATCH_COLUMNS) == (1U << PATCH_COLUMNS) - 1; cells <<= PATCH_COLUMNS) {
        lines++;
    }
    return lines * TILE;
}

void patch_cache_draw(PatchCache *cache, Canvas *canvas, PlacedPlane placed, double seconds) {
    Rect seen = own_area(canvas, placed, 0), patches = patches_under(seen, placed);
    for (int i = 0; i < patches.width * patches.height; i++) {
        Point at = {patches.x + i % patches.width, patches.y + i / patches.width};
        Patch *patch = patch_find(cache, placed.plane, at);
        Canvas within =
            canvas_clipped(canvas, patch ? shown_part(placed, patch->bounds, seen) : (Rect){0});
        if (!patch || within.clip.width == 0) {
            continue;
        }
        Canvas slot = slot_of(cache, canvas, patch);
        assert(patch->generation == canvas_generation(&slot) &&
               "prepare a plane before drawing it");
        Point corner = point_add(rect_corner(patch_area(at)), placed.origin);
        Rect upper = slot.clip, lower = slot.clip;
        lower.height = canvas_pays_per_pixel(canvas) ? opaque_height(patch) : 0;
        upper.height -= lower.height;
        lower.y += upper.height;
        canvas_copy(&within, &slot, upper, corner, BLEND_ALPHA);
        canvas_copy(&within, &slot, lower, (Point){corner.x, corner.y + upper.height},
                    BLEND_REPLACE);
        if (patch->tiles.has_live_cells) {
            tiles_paint_live(&within, placed.plane, placed.origin, seconds);
        }
    }
}

void patch_cache_end_frame(PatchCache *cache) {
    int kept = 0;
    memset(cache->buckets, 0, sizeof cache->buckets);
    for (int i = 0; i < cache->count; i++) {
        Patch patch = cache->patches[i];
        if (patch.last_wanted == cache->frame) {
            cache->patches[kept] = patch;
            link_patch(cache, &cache->patches[kept++]);
        } else if (patch.slot != NO_SLOT) {
            cache->slot_is_used[patch.slot] = false;
        }
    }
    for (int i = 0; i < cache->page_count; i++) {
        cache->pages[i] = (Canvas){0};
    }
    cache->count = kept;
    cache->frame++;
    cache->painted = 0;
}
