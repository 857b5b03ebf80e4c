// Measures an image file without decoding it.
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef struct {
    enum {
        IMAGE_UNMEASURED, // a format that only its decoder knows
        IMAGE_MEASURED,
        IMAGE_DAMAGED,
    } verdict;
    int64_t width, height; // a damaged PNG still has those that it declares
} ImageSize;

// Knows PNG, JPEG, GIF, BMP and WebP by their content. The name only tells what was expected.
ImageSize image_size(const uint8_t *data, size_t size, const char *name);
