// A picture in main memory. The renderer copies the parts that are drawn into its atlas.
#pragma once

#include "rowhopper/base/error.h"
#include "rowhopper/draw/cache_key.h"
#include "rowhopper/draw/colour.h"

#include <stddef.h>

// Do not change its pixels once it has been drawn.
typedef struct {
    int width, height;
    CacheKey key;
    struct SDL_Surface *surface;
    void *pixels; // the surface's: a Colour each, or a byte each if there is a palette
    ptrdiff_t pitch;
    Colour *palette; // 256 of them, or NULL
} Image;

// Clear at first, and with no palette.
Image *image_new(int width, int height);
// Takes the surface over. One with a palette keeps it, and so a quarter of the size.
Image *image_of_surface(struct SDL_Surface *surface);
// Takes the image over, and gives the same picture with a palette if its colours fit in one.
Image *image_compacted(Image *image);
void image_free(Image *image);
bool image_save_png(const Image *image, const char *path, Error *error);

// Makes every pixel of that colour clear.
void image_remove_colour(Image *image, Colour colour);
// Whether any pixel is neither opaque nor clear.
bool image_is_translucent(const Image *image);

// For an image with no palette.
static inline Colour *image_line(const Image *image, int y) {
    return (Colour *)((char *)image->pixels + y * image->pitch);
}

static inline Colour image_pixel(const Image *image, int x, int y) {
    return image->palette ? image->palette[((const uint8_t *)image->pixels)[y * image->pitch + x]]
                          : image_line(image, y)[x];
}

static inline Rect image_rect(const Image *image) {
    return (Rect){0, 0, image->width, image->height};
}

// The mean of an area inside the image, weighted by alpha.
Colour image_mean(const Image *image, Rect area);
