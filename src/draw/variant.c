#include "variant.h"

CacheKey variant_key(const Image *image, Rect source, Point size, const Ink *ink) {
    CacheKey key = cache_key_with_pair(image->key, source.x << 16 | source.y,
                                       source.width << 16 | source.height);
    key = cache_key_with_pair(key, size.x << 16 | size.y, ink->tint);
    key = cache_key_with_pair(key, ink->outline_edge,
                              ink->outline << 4 | ink->flips << 1 | ink->is_fixed_size);
    return cache_key_with(key, (uintptr_t)ink->filter);
}

// The pixel at `at` of the source when that is resized to `size`.
static Colour sample(const Image *image, Rect source, Point size, Point at, bool averages) {
    if (size.x == source.width && size.y == source.height) {
        return image_pixel(image, source.x + at.x, source.y + at.y);
    }
    if (averages && size.x < source.width && size.y < source.height) {
        Point from = {at.x * source.width / size.x, at.y * source.height / size.y};
        Point to = {(at.x + 1) * source.width / size.x, (at.y + 1) * source.height / size.y};
        return image_mean(
            image, (Rect){source.x + from.x, source.y + from.y, to.x - from.x, to.y - from.y});
    }
    return image_pixel(image, source.x + (2 * at.x + 1) * source.width / (2 * size.x),
                       source.y + (2 * at.y + 1) * source.height / (2 * size.y));
}

// Puts a square of one colour on each pixel of a shape that is in the middle of a larger image.
static void stamp_shape(Image *onto, const Image *shape, int reach, Colour colour) {
    int margin = (onto->width - shape->width) / 2;
    for (int y = 0; y < shape->height; y++) {
        for (int x = 0; x < shape->width; x++) {
            for (int down = -reach; colour_alpha(image_line(shape, y)[x]) > 0 && down <= reach;
                 down++) {
                Colour *centre = image_line(onto, y + margin + down) + x + margin;
                for (int across = -reach; across <= reach; across++) {
                    centre[across] = colour;
                }
            }
        }
    }
}

static Image *outline_of(const Image *shape, int thickness, Colour edge) {
    Image *outline = image_new(shape->width + 2 * thickness, shape->height + 2 * thickness);
    if (edge) {
        stamp_shape(outline, shape, thickness--, edge);
    }
    stamp_shape(outline, shape, thickness, COLOUR_WHITE);
    stamp_shape(outline, shape, 0, 0);
    return outline;
}

// Most variants are of this sort, and some are large.
static void copy_plainly(Image *variant, const Image *image, Point from) {
    for (int y = 0; y < variant->height; y++) {
        Colour *line = image_line(variant, y);
        for (int x = 0, width = variant->width; x < width; x++) {
            line[x] = image_pixel(image, from.x + x, from.y + y);
        }
    }
}

static void copy_changed(Image *variant, const Image *image, Rect source, const Ink *ink) {
    bool swaps = ink->flips & FLIP_DIAGONAL;
    int width = variant->width, height = variant->height;
    Point size = swaps ? (Point){height, width} : (Point){width, height};
    for (int y = 0; y < height; y++) {
        Colour *line = image_line(variant, y);
        int down = ink->flips & FLIP_Y ? height - 1 - y : y;
        for (int x = 0; x < width; x++) {
            int across = ink->flips & FLIP_X ? width - 1 - x : x;
            Point at = swaps ? (Point){down, across} : (Point){across, down};
            Colour pixel = sample(image, source, size, at, ink->is_fixed_size);
            if (colour_alpha(pixel) > 0) {
                line[x] = colour_tinted(ink->filter ? ink->filter(pixel, y) : pixel, ink->tint);
            }
        }
    }
}

Image *variant_new(const Image *image, Rect source, Point size, const Ink *ink) {
    Image *variant = image_new(size.x, size.y);
    if (ink->flips || ink->tint || ink->filter || size.x != source.width ||
        size.y != source.height) {
        copy_changed(variant, image, source, ink);
    } else {
        copy_plainly(variant, image, rect_corner(source));
    }
    if (ink->outline == 0) {
        return variant;
    }
    Image *outline = outline_of(variant, ink->outline, ink->outline_edge);
    image_free(variant);
    return outline;
}

Image *variant_turned(const Image *image, Point corner, double degrees, Rect bounds) {
    Vec along = vec(cos(degrees * M_PI / 180), sin(degrees * M_PI / 180)),
        down = {-along.y, along.x};
    Image *turned = image_new(bounds.width, bounds.height);
    for (int y = 0; y < bounds.height; y++) {
        for (int x = 0; x < bounds.width; x++) {
            Vec at = vec(bounds.x + x + 0.5, bounds.y + y + 0.5);
            Rect from = {(int)floor(vec_dot(at, along)) - corner.x,
                         (int)floor(vec_dot(at, down)) - corner.y, 1, 1};
            image_line(turned, y)[x] =
                rect_is_inside(from, image_rect(image)) ? image_pixel(image, from.x, from.y) : 0;
        }
    }
    return turned;
}
