#include "support/zip_builder.h"

#include "rowhopper/base/file.h"
#include "rowhopper/base/memory.h"
#include "support/scratch.h"
#include "support/test.h"

#include <zlib.h>

enum { ZLIB_HEADER = 2, ZLIB_TRAILER = 4, UNIX_SYSTEM = 3 << 8 };

typedef struct {
    Bytes packed;
    uint32_t size, checksum, method;
} PackedItem;

static void put(Bytes *out, uint32_t value, int byte_count) {
    for (int i = 0; i < byte_count; i++) {
        bytes_append(out, &(uint8_t){(uint8_t)(value >> 8 * i)}, 1);
    }
}

static PackedItem pack_item(const ZipItem *item) {
    const char *text = item->text ? item->text : "";
    size_t size = item->zeros ? item->zeros : strlen(text);
    uint8_t *content = item->zeros ? memory_new(size, 1) : (uint8_t *)memory_copy_text(text);
    PackedItem packed = {.size = item->claimed_size ? item->claimed_size : (uint32_t)size,
                         .checksum = (uint32_t)crc32_z(0, content, size) + item->has_bad_checksum,
                         .method = item->zeros ? Z_DEFLATED : item->method};
    if (item->zeros) {
        uLongf length = compressBound(size);
        uint8_t *deflated = memory_new(length, 1);
        assert_int_equal(compress2(deflated, &length, content, size, Z_BEST_SPEED), Z_OK);
        bytes_append(&packed.packed, deflated + ZLIB_HEADER, length - ZLIB_HEADER - ZLIB_TRAILER);
        free(deflated);
    } else {
        bytes_append(&packed.packed, content, size);
    }
    free(content);
    return packed;
}

// The fields that a file's own header shares with its entry in the table of contents.
static void put_shared(Bytes *out, const ZipItem *item, const PackedItem *packed,
                       const char *name) {
    put(out, 20, 2);
    put(out, item->flags, 2);
    put(out, packed->method, 2);
    put(out, 0x00210000, 4);
    put(out, packed->checksum, 4);
    put(out, (uint32_t)packed->packed.size, 4);
    put(out, packed->size, 4);
    put(out, (uint32_t)strlen(name), 2);
    put(out, 0, 2);
}

Bytes zip_build(const ZipItem *items) {
    Bytes zip = {0}, contents = {0};
    uint32_t count = 0;
    bytes_append(&contents, "", 0);
    for (const ZipItem *item = items; item->name; item++) {
        PackedItem packed = pack_item(item);
        for (int copy = 0; copy <= item->copies; copy++, count++) {
            Path name = copy ? path_printf("%s%d", item->name, copy) : path_of(item->name);
            put(&contents, 0x02014b50, 4);
            put(&contents, UNIX_SYSTEM | 20, 2);
            put_shared(&contents, item, &packed, name.text);
            put(&contents, 0, 4);
            put(&contents, 0, 2);
            put(&contents, (item->is_link ? 0120777U : 0100644U) << 16, 4);
            put(&contents, (uint32_t)zip.size, 4);
            bytes_printf(&contents, "%s", name.text);
        }
        put(&zip, 0x04034b50, 4);
        put_shared(&zip, item, &packed, item->name);
        bytes_printf(&zip, "%s", item->name);
        bytes_append(&zip, packed.packed.data, packed.packed.size);
        bytes_free(&packed.packed);
    }
    uint32_t start = (uint32_t)zip.size;
    bytes_append(&zip, contents.data, contents.size);
    put(&zip, 0x06054b50, 4);
    put(&zip, 0, 4);
    put(&zip, count, 2);
    put(&zip, count, 2);
    put(&zip, (uint32_t)contents.size, 4);
    put(&zip, start, 4);
    put(&zip, 0, 2);
    bytes_free(&contents);
    return zip;
}

Path zip_write(const char *name, const ZipItem *items) {
    Path path = scratch_write(name, "");
    Bytes zip = zip_build(items);
    Error error;
    assert_true(file_write(path.text, zip.data, zip.size, &error));
    bytes_free(&zip);
    return path;
}
