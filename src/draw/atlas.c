#include "atlas.h"

#include "rowhopper/base/memory.h"

#include <assert.h>
#include <stdlib.h>

enum { LEAST_TABLE_SIZE = 1024 };

void atlas_empty(Atlas *atlas) {
    for (int i = 0; i < atlas->page_count; i++) {
        SDL_DestroyTexture(atlas->pages[i].texture);
    }
    free(atlas->pages);
    free(atlas->entries);
    free(atlas->table);
    *atlas = (Atlas){atlas->sdl};
}

void atlas_end_frame(Atlas *atlas, int pages_always_kept) {
    atlas->pages_needed = atlas->pages_needed ? atlas->pages_needed : atlas->page_count;
    if (atlas->page_count > most(pages_always_kept, 3 * atlas->pages_needed / 2)) {
        atlas_empty(atlas);
    }
}

// The key's place in the table, or the free one where it would go.
static int *place_of(const Atlas *atlas, CacheKey key) {
    for (CacheKey at = key;; at++) {
        int *place = &atlas->table[at & (atlas->table_size - 1)];
        if (*place == 0 || atlas->entries[*place - 1].key == key) {
            return place;
        }
    }
}

// A frame draws much what the last one did, in the same order. Following that order saves a look in
// the table, which has usually left the processor's cache between frames.
const AtlasEntry *atlas_find(Atlas *atlas, CacheKey key) {
    if (atlas->count == 0) {
        return NULL;
    }
    AtlasEntry *latest = &atlas->entries[atlas->latest];
    if (latest->key == key) {
        return latest;
    }
    if (atlas->entries[latest->follower].key != key) {
        int number = *place_of(atlas, key);
        if (number == 0) {
            return NULL;
        }
        latest->follower = number - 1;
    }
    atlas->latest = latest->follower;
    return &atlas->entries[atlas->latest];
}

static void grow_table(Atlas *atlas) {
    free(atlas->table);
    atlas->table_size = most(2 * atlas->table_size, LEAST_TABLE_SIZE);
    atlas->table = memory_new(atlas->table_size, sizeof(int));
    for (int i = 0; i < atlas->count; i++) {
        *place_of(atlas, atlas->entries[i].key) = i + 1;
    }
}

static AtlasShelf shelf_new(Atlas *atlas, int width, int height) {
    int index = 0;
    while (index < atlas->page_count &&
           (atlas->pages[index].width != width ||
            atlas->pages[index].used_height + height > atlas->pages[index].height)) {
        index++;
    }
    if (index == atlas->page_count) {
        int page_height = most(PAGE_AREA / width, height);
        SDL_Texture *texture = SDL_CreateTexture(atlas->sdl, SDL_PIXELFORMAT_ARGB8888,
                                                 SDL_TEXTUREACCESS_STATIC, width, page_height);
        SDL_SetTextureScaleMode(texture, SDL_ScaleModeNearest);
        *APPEND(atlas->pages, atlas->page_count) = (AtlasPage){texture, width, page_height};
    }
    AtlasPage *page = &atlas->pages[index];
    page->used_height += height;
    return (AtlasShelf){page->texture, {0, page->used_height - height}};
}

static void upload(Atlas *atlas, AtlasEntry *entry, const Image *image, Rect part) {
    int steps = (part.height + SHELF_STEP - 1) / SHELF_STEP;
    bool is_wide = part.width > NARROW_PAGE;
    int page_width = is_wide ? ATLAS_SIDE : NARROW_PAGE;
    AtlasShelf *shelf = &atlas->shelves[is_wide][steps];
    if (!shelf->page || shelf->next.x + part.width > page_width) {
        *shelf = shelf_new(atlas, page_width, steps * SHELF_STEP);
    }
    entry->page = shelf->page;
    entry->place = (Rect){shelf->next.x, shelf->next.y, part.width, part.height};
    entry->inset = rect_corner(part);
    SDL_UpdateTexture(shelf->page,
                      &(SDL_Rect){shelf->next.x, shelf->next.y, part.width, part.height},
                      image_line(image, part.y) + part.x, (int)image->pitch);
    shelf->next.x += part.width;
}

// The least rect round all that is not clear.
static Rect shown_part(const Image *image) {
    Rect shown = {0};
    for (int y = 0; y < image->height; y++) {
        const Colour *line = image_line(image, y);
        int left = 0, right = image->width;
        while (left < right && colour_alpha(line[left]) == 0) {
            left++;
        }
        while (left < right && colour_alpha(line[right - 1]) == 0) {
            right--;
        }
        shown = rect_union(shown, (Rect){left, y, right - left, 1});
    }
    return shown;
}

static bool is_opaque(const Image *image) {
    const Colour *pixels = image->pixels;
    for (int i = 0; i < image->width * image->height; i++) {
        if (colour_alpha(pixels[i]) < 255) {
            return false;
        }
    }
    return true;
}

const AtlasEntry *atlas_add(Atlas *atlas, CacheKey key, const Image *image, bool trim) {
    assert(!image->palette && image->width <= ATLAS_SIDE && image->height <= ATLAS_SIDE);
    if (2 * atlas->count >= atlas->table_size) {
        grow_table(atlas);
    }
    AtlasEntry *entry = APPEND(atlas->entries, atlas->count);
    *entry = (AtlasEntry){key, .is_opaque = is_opaque(image)};
    *place_of(atlas, key) = atlas->count;
    Rect part = trim ? shown_part(image) : image_rect(image);
    if (part.width > 0) {
        upload(atlas, entry, image, part);
    }
    return entry;
}
