#include "rowhopper/assets/image_load.h"

#include "rowhopper/base/file.h"
#include "rowhopper/level/image_size.h"
#include "rowhopper/level/level.h"

#include <SDL_image.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

static bool size_is_allowed(int64_t width, int64_t height) {
    return width <= LEVEL_MAX_IMAGE_SIDE && height <= LEVEL_MAX_IMAGE_SIDE &&
           width * height <= LEVEL_MAX_IMAGE_AREA;
}

static uint32_t big_endian_at(const Bytes *file, size_t at) {
    uint32_t value = 0;
    memcpy(&value, file->data + at, sizeof value);
    return SDL_SwapBE32(value);
}

static bool is_png(const Bytes *file) {
    return file->size >= 24 && memcmp(file->data + 1, "PNG", 3) == 0;
}

// libpng would find this too, but it prints its own complaint.
static bool is_torn(const Bytes *file) {
    enum { SIGNATURE = 8, WRAPPING = 12 };
    for (size_t at = SIGNATURE; is_png(file) && at + WRAPPING <= file->size;) {
        uint32_t length = big_endian_at(file, at);
        const char *type = file->data + at + 4;
        if (length > file->size - at - WRAPPING ||
            crc32(0, (const Bytef *)type, length + 4) != big_endian_at(file, at + 8 + length)) {
            return true;
        }
        if (memcmp(type, "IEND", 4) == 0) {
            return false;
        }
        at += WRAPPING + length;
    }
    return is_png(file);
}

Image *image_load(const char *path, Error *error) {
    Bytes file;
    if (!file_read(path, &file, error)) {
        return NULL;
    }
    // A few bytes can declare gigabytes of pixels, so nothing is decoded unless it was measured.
    ImageSize size = image_size((const uint8_t *)file.data, file.size, path);
    bool too_large = !size_is_allowed(size.width, size.height);
    SDL_Surface *decoded = size.verdict != IMAGE_MEASURED || too_large || is_torn(&file)
                               ? NULL
                               : IMG_Load_RW(SDL_RWFromConstMem(file.data, (int)file.size), 1);
    free(file.data);
    if (too_large || (decoded && !size_is_allowed(decoded->w, decoded->h))) {
        error_set(error, path, 0, "the image is too large; keep it within 8192x4096 pixels");
    } else if (size.verdict == IMAGE_UNMEASURED) {
        error_set(error, path, 0, "the game does not draw this format; save the image as a PNG");
    } else if (!decoded) {
        error_set(error, path, 0, "the image is damaged, or is not an image; save it again as PNG");
    } else {
        // SDL_image drops a palette that has translucent colours.
        return image_compacted(image_of_surface(decoded));
    }
    SDL_FreeSurface(decoded);
    return NULL;
}

Image *image_load_named(const ManifestSection *section, const char *key, Error *error) {
    Path path;
    if (!manifest_path(section, key, &path, error)) {
        return NULL;
    }
    Error cause;
    Image *image = image_load(path.text, &cause);
    if (!image) {
        char problem[sizeof cause.message];
        snprintf(problem, sizeof problem, "%s: %s", manifest_text(section, key), cause.message);
        manifest_refuse(section, key, problem, error);
    }
    return image;
}
