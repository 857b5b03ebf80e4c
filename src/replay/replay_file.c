// The wrapping of a replay file: a line that names the format, two sizes, and a zlib stream, all
// under one checksum.
#include "rowhopper/replay/replay.h"

#include "contents.h"
#include "rowhopper/base/file.h"
#include "rowhopper/base/memory.h"
#include "wire.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

static const char SIGNATURE[] = "rowhopper replay ";
enum { MAX_SIZE = FILE_MAX_MIB << 20, MAX_FORMAT = 99999, CHECKSUM_BYTES = 4 };

#define GET_ANOTHER "copy it again from where it came, or record it again"

// Reads the first line. 0 if it is not a replay's.
static int get_format(Wire *wire) {
    for (const char *letter = SIGNATURE; *letter; letter++) {
        if (wire_get_byte(wire) != (uint8_t)*letter) {
            return 0;
        }
    }
    int format = 0;
    uint8_t byte = wire_get_byte(wire);
    for (; isdigit(byte) && format < MAX_FORMAT; byte = wire_get_byte(wire)) {
        format = format * 10 + byte - '0';
    }
    return byte == '\n' ? format : 0;
}

static bool refuse_newer(int format, const char *file, const char *cure, Error *error) {
    return error_set(error, file, 0,
                     "this replay has format %d, and this version of Rowhopper knows only up to "
                     "%d; %s",
                     format, REPLAY_FORMAT, cure);
}

static bool checksum_holds(const uint8_t *data, size_t size) {
    uint32_t stored = 0;
    for (size_t i = 1; i <= CHECKSUM_BYTES; i++) {
        stored = stored << 8 | data[size - i];
    }
    return stored == crc32(0, data, size - CHECKSUM_BYTES);
}

static bool unpack(Replay *replay, const uint8_t *packed, size_t packed_size, uLongf size) {
    uint8_t *contents = memory_new(size, 1);
    bool good = uncompress(contents, &size, packed, packed_size) == Z_OK &&
                contents_get(replay, contents, size);
    free(contents);
    if (!good) {
        replay_free(replay);
    }
    return good;
}

bool replay_decode(Replay *replay, const void *data, size_t size, const char *file, Error *error) {
    *replay = (Replay){0};
    Wire wire = {data, size};
    int format = get_format(&wire);
    if (format > REPLAY_FORMAT) {
        return refuse_newer(format, file, "update the game to use it", error);
    }
    if (format == 0 && !wire.broken) {
        return error_set(error, file, 0,
                         "this is not a replay; make one with --record or with \"solve -o\"");
    }
    size_t unpacked_size = wire_get(&wire, MAX_SIZE);
    size_t packed_size = wire_get(&wire, MAX_SIZE);
    if (wire.left < packed_size + CHECKSUM_BYTES) {
        return error_set(error, file, 0, "the replay is cut short after %zu bytes; " GET_ANOTHER,
                         size);
    }
    if (wire.broken || wire.left != packed_size + CHECKSUM_BYTES || !checksum_holds(data, size)) {
        return error_set(error, file, 0,
                         "the replay is damaged or altered: its checksum is wrong; " GET_ANOTHER);
    }
    return unpack(replay, wire.at, packed_size, unpacked_size) ||
           error_set(error, file, 0,
                     "the replay is damaged: its contents make no sense; " GET_ANOTHER);
}

void replay_encode(const Replay *replay, Bytes *bytes) {
    Bytes contents = {0};
    contents_put(replay, &contents);
    uLongf packed_size = compressBound(contents.size);
    uint8_t *packed = memory_new(packed_size, 1);
    if (compress(packed, &packed_size, (uint8_t *)contents.data, contents.size) != Z_OK) {
        abort(); // with this much room, it fails only when memory runs out
    }
    size_t start = bytes->size;
    bytes_printf(bytes, "%s%d\n", SIGNATURE, REPLAY_FORMAT);
    wire_put(bytes, contents.size);
    wire_put(bytes, packed_size);
    bytes_append(bytes, packed, packed_size);
    uint32_t checksum = crc32(0, (uint8_t *)bytes->data + start, bytes->size - start);
    for (int i = 0; i < CHECKSUM_BYTES; i++) {
        bytes_append(bytes, &(uint8_t){checksum >> 8 * i}, 1);
    }
    free(packed);
    free(contents.data);
}

bool replay_read(Replay *replay, const char *path, Error *error) {
    *replay = (Replay){0};
    Bytes bytes = {0};
    bool good = file_read(path, &bytes, error) &&
                replay_decode(replay, bytes.data, bytes.size, path, error);
    free(bytes.data);
    return good;
}

static int format_on_disk(const char *path) {
    Bytes bytes = {0};
    Error unread;
    int format = 0;
    if (file_read(path, &bytes, &unread)) {
        format = get_format(&(Wire){(uint8_t *)bytes.data, bytes.size});
    }
    free(bytes.data);
    return format;
}

bool replay_may_replace(const char *path, Error *error) {
    int format = format_on_disk(path);
    return format <= REPLAY_FORMAT ||
           refuse_newer(format, path, "it is left as it is, so choose another name", error);
}

bool replay_write(const Replay *replay, const char *path, Error *error) {
    if (!replay_may_replace(path, error)) {
        return false;
    }
    Bytes bytes = {0};
    replay_encode(replay, &bytes);
    bool good = file_write(path, bytes.data, bytes.size, error);
    free(bytes.data);
    return good;
}
