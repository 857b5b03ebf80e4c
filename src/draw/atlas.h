// Packs pictures into a few large textures, and finds them again by key.
//
// Most pages are narrow and tall. The lines of a picture then lie close together in memory, which
// makes the software renderer much faster.
#pragma once

#include "rowhopper/draw/image.h"

#include <SDL_render.h>

enum { ATLAS_SIDE = 512, NARROW_PAGE = 128, PAGE_AREA = NARROW_PAGE * 1024, SHELF_STEP = 4 };

typedef struct {
    CacheKey key;
    SDL_Texture *page; // NULL if the picture is wholly clear
    Rect place;        // on the page
    Point inset;       // from the picture's corner to `place`, if a clear margin was cut off
    bool is_opaque;    // all over, with no margin
    int follower;      // the index of the entry that was last wanted after this one
} AtlasEntry;

typedef struct {
    SDL_Texture *texture;
    int width, height, used_height;
} AtlasPage;

// A strip of a page, filled from the left with pictures of about one height.
typedef struct {
    SDL_Texture *page;
    Point next;
} AtlasShelf;

// Starts as {renderer}.
typedef struct {
    SDL_Renderer *sdl;
    AtlasPage *pages;
    int page_count;
    int pages_needed; // by the first frame since it was last emptied
    AtlasShelf shelves[2][ATLAS_SIDE / SHELF_STEP + 1]; // being filled: narrow or wide, by height
    AtlasEntry *entries;                                // in the order that they were first drawn
    int count;
    int *table; // a hash table of indexes into those, plus 1. Its size is a power of two
    int table_size;
    int latest; // the index of the entry that was last found
} Atlas;

// Frees everything, and leaves it ready for use.
void atlas_empty(Atlas *atlas);
// Empties it if it has grown far beyond what one frame needs. The next frame fills it again.
void atlas_end_frame(Atlas *atlas, int pages_always_kept);

// NULL if there is none. An entry lasts until the next is added.
const AtlasEntry *atlas_find(Atlas *atlas, CacheKey key);
// The image has no palette, and no side over ATLAS_SIDE. `trim` cuts off its clear margin.
const AtlasEntry *atlas_add(Atlas *atlas, CacheKey key, const Image *image, bool trim);
