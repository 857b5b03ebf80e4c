// The ways that Tiled stores a layer's cells.
#include "tiled.h"

#include "rowhopper/base/memory.h"

#define ZLIB_CONST

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

static bool wrong_count(size_t found, size_t count, Error *error) {
    if (found > count) {
        return error_set(error, "", 0, "it has more than the %zu cells that its size calls for",
                         count);
    }
    return error_set(error, "", 0, "it has %zu cells where its size calls for %zu", found, count);
}

// Returns what follows the number, or NULL.
static const char *read_gid(const char *text, Gid *gid) {
    const char *at = text;
    uint64_t value = 0;
    for (; *at >= '0' && *at <= '9' && value <= UINT32_MAX; at++) {
        value = value * 10 + (uint64_t)(*at - '0');
    }
    // Some JSON writers give whole numbers a point or an exponent.
    if (at > text && (*at == '.' || *at == 'e' || *at == 'E')) {
        char *end = NULL;
        double number = strtod(text, &end);
        value = number <= UINT32_MAX && number == floor(number) ? (uint64_t)number : UINT64_MAX;
        at = end;
    }
    *gid = (Gid)value;
    return at > text && value <= UINT32_MAX && (!*at || *at == ',' || isspace((unsigned char)*at))
               ? at
               : NULL;
}

static bool decode_csv(const char *at, Gid *gids, size_t count, Error *error) {
    for (size_t found = 0;; found++) {
        while (isspace((unsigned char)*at)) {
            at++;
        }
        if (!*at || found == count) {
            return (!*at && found == count) || wrong_count(found + (*at != '\0'), count, error);
        }
        const char *end = read_gid(at, &gids[found]);
        if (!end) {
            return error_set(error, "", 0, "value %zu, \"%.*s\", is not a tile's number", found + 1,
                             (int)lesser((double)strcspn(at, ",\r\n"), 20), at);
        }
        for (at = end; isspace((unsigned char)*at);) {
            at++;
        }
        at += *at == ',';
    }
}

static bool decode_base64(const char *text, uint8_t *bytes, size_t *size) {
    static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (unsigned bits = 0, bit_count = 0; *text; text++) {
        const char *digit = strchr(DIGITS, *text);
        if (digit) {
            bits = (bits & 0xff) << 6 | (unsigned)(digit - DIGITS);
            bit_count += 6;
        } else if (!isspace((unsigned char)*text) && *text != '=') {
            return false;
        }
        if (bit_count >= 8) {
            bit_count -= 8;
            bytes[(*size)++] = (uint8_t)(bits >> bit_count);
        }
    }
    return true;
}

// Each unpacker returns how many bytes there were: more than `room` if they did not fit.
#define DAMAGED SIZE_MAX

static size_t unpack_zlib(const uint8_t *packed, size_t size, void *into, size_t room) {
    enum { ZLIB_OR_GZIP = 32 };
    z_stream stream = {
        .next_in = packed, .avail_in = (uInt)size, .next_out = into, .avail_out = (uInt)room};
    if (inflateInit2(&stream, MAX_WBITS + ZLIB_OR_GZIP) != Z_OK) {
        return DAMAGED;
    }
    int status = inflate(&stream, Z_FINISH);
    inflateEnd(&stream);
    if (status == Z_STREAM_END) {
        return room - stream.avail_out;
    }
    return status == Z_BUF_ERROR && stream.avail_out == 0 && stream.avail_in > 0 ? room + 1
                                                                                 : DAMAGED;
}

static size_t unpack_zstd(const uint8_t *packed, size_t size, void *into, size_t room) {
    size_t result = ZSTD_decompress(into, room, packed, size);
    if (!ZSTD_isError(result)) {
        return result;
    }
    return ZSTD_getErrorCode(result) == ZSTD_error_dstSize_tooSmall ? room + 1 : DAMAGED;
}

static bool unpack(const char *method, const uint8_t *packed, size_t size, Gid *gids, size_t count,
                   Error *error) {
    size_t room = count * sizeof(Gid);
    if (strcmp(method, "zlib") == 0 || strcmp(method, "gzip") == 0) {
        size = unpack_zlib(packed, size, gids, room);
    } else if (strcmp(method, "zstd") == 0) {
        size = unpack_zstd(packed, size, gids, room);
    } else if (method[0]) {
        return error_set(error, "", 0, "its compression, \"%.20s\", is not zlib, gzip or zstd",
                         method);
    } else if (size == room) {
        memcpy(gids, packed, room);
    }
    if (size == DAMAGED) {
        return error_set(error, "", 0, "its %s data is damaged", method);
    }
    if (size != room) {
        return wrong_count(size > room ? count + 1 : size / sizeof(Gid), count, error);
    }
    for (size_t i = 0; i < count; i++) {
        const uint8_t *bytes = (const uint8_t *)&gids[i];
        gids[i] = bytes[0] | (Gid)bytes[1] << 8 | (Gid)bytes[2] << 16 | (Gid)bytes[3] << 24;
    }
    return true;
}

bool decode_cells(const Element *data, Bytes text, Gid *gids, size_t count, Error *error) {
    const char *encoding = element_text(data, "encoding", "csv");
    const char *characters = text.data ? text.data : "";
    if (strcmp(encoding, "csv") == 0) {
        return decode_csv(characters, gids, count, error);
    }
    if (strcmp(encoding, "base64") != 0) {
        return error_set(error, "", 0, "its encoding, \"%.20s\", is not csv or base64", encoding);
    }
    uint8_t *packed = memory_new(text.size / 4 * 3 + 3, 1);
    size_t size = 0;
    bool decoded =
        decode_base64(characters, packed, &size)
            ? unpack(element_text(data, "compression", ""), packed, size, gids, count, error)
            : error_set(error, "", 0, "its base64 data is damaged");
    free(packed);
    return decoded;
}
