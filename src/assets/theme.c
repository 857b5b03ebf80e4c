#include "rowhopper/assets/theme.h"

#include "rowhopper/base/memory.h"
#include "rowhopper/draw/projection.h"

#include <stdio.h>
#include <stdlib.h>

enum { MAX_AIR_COUNT = 1000, MAX_PIXELS = 10000, SHEET_COLUMNS = 8, SHEET_LINES = 11 };

static bool read_colour(const ManifestSection *section, const char *key, Colour *colour,
                        Error *error) {
    const char *text = manifest_text(section, key);
    if (!text || !colour_parse(text, colour)) {
        return manifest_refuse(section, key, "this is not a colour; write #RRGGBB", error);
    }
    *colour = colour_with_alpha(*colour, 255);
    return true;
}

static bool read_vec(const ManifestSection *section, const char *key, Vec *value, Error *error) {
    double numbers[2] = {0};
    bool read = manifest_numbers(section, key, numbers, 2, MAX_PIXELS, error);
    *value = vec(numbers[0], numbers[1]);
    return read;
}

static bool read_sheet(const ManifestSection *section, const char *key, Point least_size,
                       Image **sheet, Error *error) {
    *sheet = image_load_named(section, key, error);
    if (*sheet && ((*sheet)->width < least_size.x || (*sheet)->height < least_size.y)) {
        char problem[96];
        snprintf(problem, sizeof problem, "the image is too small; make it at least %dx%d pixels",
                 least_size.x, least_size.y);
        return manifest_refuse(section, key, problem, error);
    }
    return *sheet != NULL;
}

static bool read_air(Theme *theme, Error *error) {
    const ManifestSection *section = theme->section;
    double count = 0;
    if (!manifest_text(section, "air")) {
        return true;
    }
    if (!theme->air) {
        return manifest_refuse(section, "air", "there is no such sprite; add its section", error);
    }
    if (!manifest_numbers(section, "air_count", &count, 1, MAX_AIR_COUNT, error)) {
        return false;
    }
    theme->air_count = (int)count;
    return read_vec(section, "air_velocity", &theme->air_velocity, error);
}

// Whether the alpha of every pixel in one line of a strip is `alpha`.
static bool line_is_all(const Image *image, int left, int y, int alpha) {
    for (int x = left; x < least(left + BACKDROP_STRIP, image->width); x++) {
        if (colour_alpha(image_pixel(image, x, y)) != alpha) {
            return false;
        }
    }
    return true;
}

static BackdropStrip measure_strip(const Image *image, int left) {
    BackdropStrip strip = {0, (short)image->height, (short)image->height};
    while (strip.shown_from < image->height && line_is_all(image, left, strip.shown_from, 0)) {
        strip.shown_from++;
    }
    while (strip.shown_to > strip.shown_from && line_is_all(image, left, strip.shown_to - 1, 0)) {
        strip.shown_to--;
    }
    while (strip.solid_from > 0 && line_is_all(image, left, strip.solid_from - 1, 255)) {
        strip.solid_from--;
    }
    return strip;
}

static bool read_layer(BackdropLayer *layer, const ManifestSection *section, Error *error) {
    layer->image = image_load_named(section, "file", error);
    if (!layer->image) {
        return false;
    }
    int count = 0;
    for (int left = 0; left < layer->image->width; left += BACKDROP_STRIP) {
        *APPEND(layer->strips, count) = measure_strip(layer->image, left);
    }
    Colour first_line = image_mean(layer->image, (Rect){0, 0, layer->image->width, 1});
    layer->above = colour_alpha(first_line) == 255 ? first_line : 0;
    return read_vec(section, "parallax", &layer->parallax, error) &&
           manifest_numbers(section, "top", &layer->top, 1, MAX_PIXELS, error) &&
           manifest_numbers(section, "drift", &layer->drift, 1, MAX_PIXELS, error);
}

static bool read_layers(Theme *theme, const Manifest *manifest, Error *error) {
    for (;;) {
        char name[160];
        snprintf(name, sizeof name, "%s.%d", theme->section->name, theme->layer_count + 1);
        const ManifestSection *section = manifest_find(manifest, "backdrop", name);
        if (!section) {
            return true;
        }
        if (!read_layer(APPEND(theme->layers, theme->layer_count), section, error)) {
            return false;
        }
    }
}

bool theme_load(Theme *theme, const Manifest *manifest, const ManifestSection *section,
                const Sprite *air, Error *error) {
    *theme = (Theme){section, .air = air};
    return read_sheet(section, "terrain", (Point){SHEET_COLUMNS * TILE, SHEET_LINES * TILE},
                      &theme->terrain, error) &&
           read_sheet(section, "tops", (Point){1, TOP_BANDS * ROW_RISE}, &theme->tops, error) &&
           read_sheet(section, "sides", (Point){SIDE_BANDS * ROW_SHIFT, 1}, &theme->sides, error) &&
           (!manifest_text(section, "relief") ||
            read_sheet(section, "relief", (Point){1, 1}, &theme->relief, error)) &&
           read_colour(section, "haze", &theme->haze, error) &&
           read_colour(section, "shadow", &theme->shadow, error) && read_air(theme, error) &&
           read_layers(theme, manifest, error);
}

void theme_free(Theme *theme) {
    for (int i = 0; i < theme->layer_count; i++) {
        image_free(theme->layers[i].image);
        free(theme->layers[i].strips);
    }
    free(theme->layers);
    image_free(theme->terrain);
    image_free(theme->tops);
    image_free(theme->sides);
    image_free(theme->relief);
    *theme = (Theme){0};
}
