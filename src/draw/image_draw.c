#include "rowhopper/draw/image_draw.h"

#include "renderer.h"
#include "variant.h"

#include <assert.h>

enum {
    MAX_OUTLINE = 16,
    LARGEST_PIECE = ATLAS_SIDE - 2 * MAX_OUTLINE,
    TINT_STEP = 16,     // of alpha: a tint that changes smoothly would flood the atlas
    ANGLE_STEPS = 1000, // in a degree, that the atlas tells apart
    // A small picture that repeats is kept in blocks of up to this size.
    BLOCK_WIDTH = 64,
    BLOCK_HEIGHT = 16,
    CARD_BLOCK_WIDTH = NARROW_PAGE,
    CARD_BLOCK_HEIGHT = 64,
    LEAST_COPIED_AREA = 1024, // anything smaller is blended even if opaque, to stay in one batch
};

static_assert((int)MAX_PATTERN_SIDE <= (int)ATLAS_SIDE, "a pattern must fit on one page");

// Part of an image, and where it goes.
typedef struct {
    const Image *image;
    Rect source, target;
    Point pivot;
    double degrees;
} Quad;

// Sets the page up for the ink, and says whether the entry will then hide what is under it.
static bool apply_ink(const AtlasEntry *entry, const Ink *ink) {
    Colour times = ink->multiplier ? ink->multiplier : COLOUR_WHITE;
    int alpha = colour_alpha(times) * (256 - ink->fade) >> 8;
    bool hides = entry->is_opaque && alpha == 255 && ink->blend == BLEND_ALPHA;
    bool is_large = entry->place.width * entry->place.height >= LEAST_COPIED_AREA;
    SDL_SetTextureColorMod(entry->page, times >> 16 & 0xff, times >> 8 & 0xff, times & 0xff);
    SDL_SetTextureAlphaMod(entry->page, alpha);
    SDL_SetTextureBlendMode(entry->page, sdl_blend(ink->blend, hides && is_large));
    return hides;
}

// Clipping here, and not with SDL's clip rect, lets a graphics card take many quads in one batch.
static bool draw_unscaled(Canvas *canvas, const AtlasEntry *entry, const Point *corners, int count,
                          const Ink *ink) {
    SDL_Renderer *sdl = NULL;
    bool hides = false;
    for (int i = 0; i < count; i++) {
        Point shift = point_sub(point_add(corners[i], entry->inset), rect_corner(entry->place));
        Rect place = rect_shared(rect_moved(entry->place, shift), canvas->clip);
        if (place.width == 0) {
            continue;
        }
        if (!sdl) {
            sdl = target_bind(canvas->target);
            hides = apply_ink(entry, ink);
        }
        SDL_Rect from = sdl_rect(rect_from(place, shift)), to = sdl_rect(place);
        SDL_RenderCopy(sdl, entry->page, &from, &to);
    }
    return hides;
}

static Rect quad_bounds(const Quad *quad) {
    return quad->degrees ? turned_bounds(quad->target, quad->pivot, quad->degrees) : quad->target;
}

static bool draw_transformed(Canvas *canvas, const AtlasEntry *entry, const Quad *quad,
                             const Ink *ink) {
    SDL_Renderer *sdl = target_bind(canvas->target);
    SDL_Rect from = sdl_rect(entry->place), to = sdl_rect(quad->target),
             clip = sdl_rect(canvas->clip);
    bool is_cut = !rect_is_inside(quad_bounds(quad), canvas->clip);
    bool hides = apply_ink(entry, ink);
    if (is_cut) {
        SDL_RenderSetClipRect(sdl, &clip);
    }
    SDL_Point pivot = {quad->pivot.x - to.x, quad->pivot.y - to.y};
    SDL_RenderCopyEx(sdl, entry->page, &from, &to, quad->degrees, &pivot, SDL_FLIP_NONE);
    if (is_cut) {
        SDL_RenderSetClipRect(sdl, NULL);
    }
    return hides;
}

static const AtlasEntry *entry_for(Canvas *canvas, const Image *image, Rect source, Point size,
                                   const Ink *ink, bool trim) {
    Atlas *atlas = &canvas->target->renderer->atlas;
    CacheKey key = cache_key_with(variant_key(image, source, size, ink), trim);
    const AtlasEntry *entry = atlas_find(atlas, key);
    if (!entry) {
        Image *variant = variant_new(image, source, size, ink);
        entry = atlas_add(atlas, key, variant, trim);
        image_free(variant);
    }
    return entry;
}

static void draw_turned_once(Canvas *canvas, const Quad *quad, const Ink *ink) {
    Atlas *atlas = &canvas->target->renderer->atlas;
    Rect own = rect_from(quad->target, quad->pivot), bounds = quad_bounds(quad);
    Point size = {own.width, own.height};
    CacheKey key =
        cache_key_with_pair(variant_key(quad->image, quad->source, size, ink), own.x, own.y);
    key = cache_key_with(key, (uint64_t)(quad->degrees * ANGLE_STEPS));
    const AtlasEntry *entry = atlas_find(atlas, key);
    if (!entry) {
        Image *upright = variant_new(quad->image, quad->source, size, ink);
        Image *turned = variant_turned(upright, rect_corner(own), quad->degrees,
                                       rect_from(bounds, quad->pivot));
        entry = atlas_add(atlas, key, turned, true);
        image_free(turned);
        image_free(upright);
    }
    draw_unscaled(canvas, entry, &(Point){bounds.x, bounds.y}, 1, ink);
}

static bool draw_piece(Canvas *canvas, const Quad *quad, const Ink *ink) {
    Rect bounds = quad_bounds(quad);
    if (quad->degrees != 0 && ink->is_fixed_angle && !ink->outline &&
        most(bounds.width, bounds.height) <= LARGEST_PIECE) {
        draw_turned_once(canvas, quad, ink);
        return false;
    }
    Rect source = quad->source, target = quad->target;
    Point size = ink->flips & FLIP_DIAGONAL ? (Point){source.height, source.width}
                                            : (Point){source.width, source.height};
    // An outline or a filter works on the pixels as they are seen, so it comes after resizing.
    if (ink->outline || ink->filter || ink->is_fixed_size) {
        size = (Point){target.width, target.height};
    }
    bool is_unscaled = size.x == target.width && size.y == target.height && quad->degrees == 0;
    const AtlasEntry *entry = entry_for(canvas, quad->image, source, size, ink, is_unscaled);
    Quad outlined = *quad;
    outlined.target = rect_grown(target, ink->outline);
    return is_unscaled ? draw_unscaled(canvas, entry,
                                       &(Point){outlined.target.x, outlined.target.y}, 1, ink)
                       : draw_transformed(canvas, entry, &outlined, ink);
}

// Keeps the first or the second part of a rect that is cut `at` so far along one axis.
static Rect rect_part(Rect rect, bool across, int at, bool second) {
    Rect first =
        across ? (Rect){rect.x, rect.y, at, rect.height} : (Rect){rect.x, rect.y, rect.width, at};
    Rect rest = across ? (Rect){rect.x + at, rect.y, rect.width - at, rect.height}
                       : (Rect){rect.x, rect.y + at, rect.width, rect.height - at};
    return second ? rest : first;
}

// Half of a quad that is cut across the target's x axis, or else its y axis.
static Quad quad_half(Quad quad, unsigned flips, bool across, bool second) {
    bool source_across = across != !!(flips & FLIP_DIAGONAL);
    bool backwards = flips & (across ? FLIP_X : FLIP_Y);
    int from = source_across ? quad.source.width : quad.source.height;
    int to = across ? quad.target.width : quad.target.height;
    if (from == 1) {
        quad.target = rect_part(quad.target, across, to / 2, second);
        return quad;
    }
    int cut = (int)((int64_t)to * (from / 2) / from);
    quad.source = rect_part(quad.source, source_across, from / 2, second);
    quad.target = rect_part(quad.target, across, backwards ? to - cut : cut, second != backwards);
    return quad;
}

// What is too large for a page is halved until it fits, so only the parts in view are uploaded.
static bool draw_quad(Canvas *canvas, Quad quad, const Ink *ink) {
    if (quad.target.width <= 0 || quad.target.height <= 0 ||
        !rects_meet(rect_grown(quad_bounds(&quad), ink->outline), canvas->clip)) {
        return false;
    }
    bool swaps = ink->flips & FLIP_DIAGONAL;
    int width = most(quad.target.width, swaps ? quad.source.height : quad.source.width);
    int height = most(quad.target.height, swaps ? quad.source.width : quad.source.height);
    if (most(width, height) <= LARGEST_PIECE) {
        return draw_piece(canvas, &quad, ink);
    }
    draw_quad(canvas, quad_half(quad, ink->flips, width > height, false), ink);
    draw_quad(canvas, quad_half(quad, ink->flips, width > height, true), ink);
    return false;
}

// The same ink, in a form that needs few pictures in the atlas.
static Ink simplified(Ink ink) {
    assert(ink.outline >= 0 && ink.outline <= MAX_OUTLINE && ink.fade >= 0 && ink.fade <= 256);
    int strength = (colour_alpha(ink.tint) + TINT_STEP / 2) / TINT_STEP * TINT_STEP;
    if (strength > 255) {
        // One white copy serves for every colour.
        Colour colour = colour_with_alpha(ink.tint, 255);
        ink.multiplier = ink.multiplier ? colour_times(ink.multiplier, colour) : colour;
        ink.tint = COLOUR_WHITE;
    } else {
        ink.tint = strength ? colour_with_alpha(ink.tint, strength) : 0;
    }
    return ink;
}

static bool draw(Canvas *canvas, Quad quad, Ink ink) {
    ink = simplified(ink);
    // A file may have shrunk since its tileset was read.
    quad.source = rect_shared(quad.source, image_rect(quad.image));
    return quad.source.width > 0 && ink.fade < 256 && draw_quad(canvas, quad, &ink);
}

bool image_draw(Canvas *canvas, const Image *image, Rect source, Rect target, Ink ink) {
    return draw(canvas, (Quad){image, source, target}, ink);
}

void image_draw_copies(Canvas *canvas, const Image *image, Rect source, const Point *corners,
                       int count, Ink ink) {
    assert(rect_is_inside(source, image_rect(image)) && !ink.outline &&
           !(ink.flips & FLIP_DIAGONAL));
    if (most(source.width, source.height) > LARGEST_PIECE) {
        for (int i = 0; i < count; i++) {
            image_draw(canvas, image, source,
                       (Rect){corners[i].x, corners[i].y, source.width, source.height}, ink);
        }
    } else if (count > 0) {
        ink = simplified(ink);
        draw_unscaled(
            canvas,
            entry_for(canvas, image, source, (Point){source.width, source.height}, &ink, true),
            corners, count, &ink);
    }
}

static const AtlasEntry *block_for(Canvas *canvas, const Image *image, Rect source, Point size,
                                   const Ink *ink) {
    Atlas *atlas = &canvas->target->renderer->atlas;
    Point one = {source.width, source.height};
    CacheKey key = cache_key_with_pair(variant_key(image, source, one, ink), size.x, size.y);
    const AtlasEntry *entry = atlas_find(atlas, key);
    if (!entry) {
        Image *variant = variant_new(image, source, one, ink), *block = image_new(size.x, size.y);
        for (int y = 0; y < size.y; y++) {
            for (int x = 0; x < size.x; x++) {
                image_line(block, y)[x] = image_line(variant, y % one.y)[x % one.x];
            }
        }
        entry = atlas_add(atlas, key, block, true);
        image_free(block);
        image_free(variant);
    }
    return entry;
}

// A whole number of the picture's sides.
static int block_side(int side, int wanted, int limit) {
    return wanted > side ? most(limit / side, 1) * side : side;
}

void image_draw_tiled(Canvas *canvas, const Image *image, Rect source, Rect place, Ink ink) {
    assert(source.width > 0 && source.height > 0 && rect_is_inside(source, image_rect(image)));
    assert(!ink.outline && !ink.flips);
    Canvas within = canvas_clipped(canvas, place);
    if (within.clip.width == 0 || ink.fade == 256) {
        return;
    }
    ink = simplified(ink);
    Point size = {source.width, source.height};
    const AtlasEntry *block = NULL;
    if (most(size.x, size.y) <= LARGEST_PIECE) {
        Point limit = canvas_pays_per_pixel(canvas) ? (Point){BLOCK_WIDTH, BLOCK_HEIGHT}
                                                    : (Point){CARD_BLOCK_WIDTH, CARD_BLOCK_HEIGHT};
        size = (Point){block_side(size.x, place.width, limit.x),
                       block_side(size.y, place.height, limit.y)};
        block = block_for(canvas, image, source, size, &ink);
    }
    Rect cells = rect_in_grid(rect_from(within.clip, rect_corner(place)), size.x, size.y);
    for (int y = cells.y; y < cells.y + cells.height; y++) {
        for (int x = cells.x; x < cells.x + cells.width; x++) {
            Point at = {place.x + x * size.x, place.y + y * size.y};
            if (block) {
                draw_unscaled(&within, block, &at, 1, &ink);
            } else {
                draw_quad(&within, (Quad){image, source, {at.x, at.y, size.x, size.y}}, &ink);
            }
        }
    }
}

// A quarter turn is a matter of flips, which every renderer draws exactly.
static void turn_quarter(Quad *quad, Ink *ink) {
    Rect own = rect_from(quad->target, quad->pivot);
    quad->target =
        rect_moved((Rect){-own.y - own.height, own.x, own.height, own.width}, quad->pivot);
    unsigned flips = ink->flips;
    ink->flips =
        (~flips & FLIP_DIAGONAL) | (flips & FLIP_X ? FLIP_Y : 0) | (flips & FLIP_Y ? 0 : FLIP_X);
    quad->degrees -= 90;
}

void image_draw_turned(Canvas *canvas, const Image *image, Rect source, Rect target, Point pivot,
                       double degrees, Ink ink) {
    Quad quad = {image, source, target, pivot, degrees - 360 * floor(degrees / 360)};
    for (int turns = 0; turns < 4 && quad.degrees >= 90; turns++) {
        turn_quarter(&quad, &ink);
    }
    draw(canvas, quad, ink);
}

Rect turned_bounds(Rect rect, Point pivot, double degrees) {
    double radians = fmod(degrees, 360) * M_PI / 180;
    Vec along = vec(cos(radians), sin(radians));
    Vec half = vec(rect.width / 2.0, rect.height / 2.0);
    Vec away = vec(rect.x + half.x - pivot.x, rect.y + half.y - pivot.y);
    Vec reach = vec(fabs(along.x * half.x) + fabs(along.y * half.y),
                    fabs(along.y * half.x) + fabs(along.x * half.y));
    return (Rect){pivot.x + (int)floor(along.x * away.x - along.y * away.y - reach.x),
                  pivot.y + (int)floor(along.y * away.x + along.x * away.y - reach.y),
                  (int)(2 * reach.x) + 2, (int)(2 * reach.y) + 2};
}

void pattern_draw(Canvas *canvas, Pattern pattern, Rect place, Ink ink) {
    if (!rects_meet(place, canvas->clip)) {
        return;
    }
    Atlas *atlas = &canvas->target->renderer->atlas;
    CacheKey key = cache_key_with_pair(cache_key_with(pattern.key, (uintptr_t)pattern.pixel),
                                       place.width, place.height);
    const AtlasEntry *entry = atlas_find(atlas, key);
    if (!entry) {
        Image *image = image_new(place.width, place.height);
        for (int y = 0; y < place.height; y++) {
            for (int x = 0; x < place.width; x++) {
                image_line(image, y)[x] = pattern.pixel(pattern.context, x, y);
            }
        }
        entry = atlas_add(atlas, key, image, ink.blend != BLEND_REPLACE);
        image_free(image);
    }
    draw_unscaled(canvas, entry, &(Point){place.x, place.y}, 1, &ink);
}
