#include "rowhopper/draw/image.h"

#include "rowhopper/base/file.h"
#include "rowhopper/base/memory.h"

#include <SDL_image.h>
#include <assert.h>
#include <stdlib.h>

enum { PALETTE_SIZE = 256 };

Image *image_new(int width, int height) {
    return image_of_surface(
        SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_ARGB8888));
}

static Colour *palette_of(SDL_Surface *surface) {
    Colour *palette = memory_new(PALETTE_SIZE, sizeof *palette);
    for (int i = 0; i < least(surface->format->palette->ncolors, PALETTE_SIZE); i++) {
        SDL_Color own = surface->format->palette->colors[i];
        palette[i] = colour_with_alpha(own.r << 16 | own.g << 8 | own.b, own.a);
    }
    Uint32 clear = 0;
    if (SDL_GetColorKey(surface, &clear) == 0 && clear < PALETTE_SIZE) {
        palette[clear] = 0;
    }
    return palette;
}

Image *image_of_surface(SDL_Surface *surface) {
    assert(surface);
    Uint32 format = surface->format->format;
    bool has_palette = format == SDL_PIXELFORMAT_INDEX8;
    if (!has_palette && format != SDL_PIXELFORMAT_ARGB8888) {
        SDL_Surface *converted = SDL_ConvertSurfaceFormat(surface, SDL_PIXELFORMAT_ARGB8888, 0);
        SDL_FreeSurface(surface);
        return image_of_surface(converted);
    }
    Image *image = memory_new(1, sizeof *image);
    *image =
        (Image){surface->w, surface->h, cache_key_new(), surface, surface->pixels, surface->pitch};
    image->palette = has_palette ? palette_of(surface) : NULL;
    return image;
}

// The colour's place in a palette, to which it is added if it is new; or PALETTE_SIZE if that is
// full.
static int palette_place(Colour *colours, int *count, Colour colour) {
    int place = 0;
    while (place < *count && colours[place] != colour) {
        place++;
    }
    if (place == *count && place < PALETTE_SIZE) {
        colours[(*count)++] = colour;
    }
    return place;
}

Image *image_compacted(Image *image) {
    if (image->palette) {
        return image;
    }
    SDL_Surface *indexed =
        SDL_CreateRGBSurfaceWithFormat(0, image->width, image->height, 8, SDL_PIXELFORMAT_INDEX8);
    Colour colours[PALETTE_SIZE] = {0};
    int count = 1, place = 0;
    for (int y = 0; y < image->height; y++) {
        const Colour *line = image_line(image, y);
        Uint8 *places = (Uint8 *)indexed->pixels + (ptrdiff_t)y * indexed->pitch;
        for (int x = 0; x < image->width; x++) {
            place = colours[place] == line[x] ? place : palette_place(colours, &count, line[x]);
            if (place == PALETTE_SIZE) {
                SDL_FreeSurface(indexed);
                return image;
            }
            places[x] = (Uint8)place;
        }
    }
    for (int i = 0; i < PALETTE_SIZE; i++) {
        Colour it = colours[i];
        SDL_Color own = {it >> 16 & 0xff, it >> 8 & 0xff, it & 0xff, colour_alpha(it)};
        SDL_SetPaletteColors(indexed->format->palette, &own, i, 1);
    }
    image_free(image);
    return image_of_surface(indexed);
}

void image_free(Image *image) {
    if (image) {
        SDL_FreeSurface(image->surface);
        free(image->palette);
        free(image);
    }
}

static size_t append_to_bytes(SDL_RWops *stream, const void *data, size_t size, size_t count) {
    bytes_append(stream->hidden.unknown.data1, data, size * count);
    return count;
}

// The PNG is made in memory, so that file_write can replace the file whole or not at all.
bool image_save_png(const Image *image, const char *path, Error *error) {
    Bytes png = {0};
    SDL_RWops stream = {.write = append_to_bytes, .hidden.unknown.data1 = &png};
    bool saved = IMG_SavePNG_RW(image->surface, &stream, 0) == 0
                     ? file_write(path, png.data, png.size, error)
                     : error_set(error, path, 0, "cannot make the picture: %s", IMG_GetError());
    free(png.data);
    return saved;
}

// Every colour that the image can show: its palette, or else its pixels, which have no gaps.
static Colour *colours_of(const Image *image, int *count) {
    *count = image->palette ? PALETTE_SIZE : image->width * image->height;
    return image->palette ? image->palette : image->pixels;
}

void image_remove_colour(Image *image, Colour colour) {
    int count = 0;
    Colour *colours = colours_of(image, &count);
    for (int i = 0; i < count; i++) {
        colours[i] = colours[i] == colour ? 0 : colours[i];
    }
}

bool image_is_translucent(const Image *image) {
    int count = 0;
    const Colour *colours = colours_of(image, &count);
    for (int i = 0; i < count; i++) {
        if (colour_alpha(colours[i]) % 255 != 0) {
            return true;
        }
    }
    return false;
}

Colour image_mean(const Image *image, Rect area) {
    uint64_t red = 0, green = 0, blue = 0, alpha = 0;
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            uint64_t pixel = image_pixel(image, x, y), weight = pixel >> 24;
            red += (pixel >> 16 & 0xff) * weight;
            green += (pixel >> 8 & 0xff) * weight;
            blue += (pixel & 0xff) * weight;
            alpha += weight;
        }
    }
    return alpha ? alpha / area.width / area.height << 24 | red / alpha << 16 | green / alpha << 8 |
                       blue / alpha
                 : 0;
}
