// Image libraries tell a size only by decoding, or do not know all of these formats.
#include "rowhopper/level/image_size.h"

#include "rowhopper/base/text.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>

static const ImageSize DAMAGED = {IMAGE_DAMAGED};

static int64_t big_endian(const uint8_t *at, int bytes) {
    int64_t value = 0;
    for (int i = 0; i < bytes; i++) {
        value = value << 8 | at[i];
    }
    return value;
}

static int64_t little_endian(const uint8_t *at, int bytes) {
    int64_t value = 0;
    while (bytes-- > 0) {
        value = value << 8 | at[bytes];
    }
    return value;
}

static ImageSize measured(int64_t width, int64_t height) {
    return width > 0 && height > 0 ? (ImageSize){IMAGE_MEASURED, width, height} : DAMAGED;
}

// Each chunk is a length, a name, its data and a checksum. Decoders forgive a bad checksum on a
// chunk whose name begins in lower case.
static ImageSize png_size(const uint8_t *data, size_t size) {
    enum { SIGNATURE = 8, FRAME = 12 };
    bool has_pixels = false;
    if (memcmp(data + SIGNATURE + 4, "IHDR", 4) != 0) {
        return DAMAGED;
    }
    ImageSize damaged = {IMAGE_DAMAGED, big_endian(data + 16, 4), big_endian(data + 20, 4)};
    for (size_t at = SIGNATURE; size - at >= FRAME;) {
        size_t length = (size_t)big_endian(data + at, 4);
        const uint8_t *name = data + at + 4;
        if (length > size - at - FRAME ||
            (name[0] < 'a' &&
             (int64_t)crc32(0, name, (uInt)length + 4) != big_endian(name + 4 + length, 4))) {
            return damaged;
        }
        has_pixels |= memcmp(name, "IDAT", 4) == 0;
        if (has_pixels && memcmp(name, "IEND", 4) == 0) {
            return measured(damaged.width, damaged.height);
        }
        at += FRAME + length;
    }
    return damaged;
}

static ImageSize jpeg_size(const uint8_t *data, size_t size) {
    for (size_t at = 2; at + 9 <= size && data[at] == 0xff;) {
        int marker = data[at + 1];
        if ((marker & 0xf0) == 0xc0 && marker != 0xc4 && marker != 0xc8 && marker != 0xcc) {
            return measured(big_endian(data + at + 7, 2), big_endian(data + at + 5, 2));
        }
        at += marker == 0xff ? 1 : 2 + (size_t)big_endian(data + at + 2, 2);
    }
    return DAMAGED;
}

static ImageSize bmp_size(const uint8_t *data) {
    if (little_endian(data + 14, 4) == 12) {
        return measured(little_endian(data + 18, 2), little_endian(data + 20, 2));
    }
    // A negative height means that it is stored from the top.
    return measured(little_endian(data + 18, 4), llabs((int32_t)little_endian(data + 22, 4)));
}

// Its first chunk is lossy, lossless, or a header for either.
static ImageSize webp_size(const uint8_t *data, size_t size) {
    enum { HEADERS = 30, SIDE_MASK = 0x3fff };
    if (size < HEADERS) {
        return DAMAGED;
    }
    if (data[15] == 'X') {
        return measured(little_endian(data + 24, 3) + 1, little_endian(data + 27, 3) + 1);
    }
    if (data[15] == 'L') {
        int64_t sides = little_endian(data + 21, 4);
        return measured((sides & SIDE_MASK) + 1, (sides >> 14 & SIDE_MASK) + 1);
    }
    return measured(little_endian(data + 26, 2) & SIDE_MASK,
                    little_endian(data + 28, 2) & SIDE_MASK);
}

ImageSize image_size(const uint8_t *data, size_t size, const char *name) {
    enum { SMALLEST = 26 };
    if (size < SMALLEST) {
        return DAMAGED;
    }
    if (memcmp(data, "\x89PNG\r\n\x1a\n", 8) == 0) {
        return png_size(data, size);
    }
    if (memcmp(data, "\xff\xd8", 2) == 0) {
        return jpeg_size(data, size);
    }
    if (memcmp(data, "GIF8", 4) == 0) {
        return measured(little_endian(data + 6, 2), little_endian(data + 8, 2));
    }
    if (memcmp(data, "BM", 2) == 0) {
        return bmp_size(data);
    }
    if (memcmp(data, "RIFF", 4) == 0 && memcmp(data + 8, "WEBPVP8", 7) == 0) {
        return webp_size(data, size);
    }
    static const char *const KNOWN[] = {".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp", NULL};
    const char *ending = strrchr(name, '.');
    return ending && text_list_index(KNOWN, ending) >= 0 ? DAMAGED : (ImageSize){IMAGE_UNMEASURED};
}
