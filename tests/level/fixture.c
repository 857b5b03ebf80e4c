#include "fixture.h"

#include "rowhopper/base/file.h"
#include "rowhopper/base/memory.h"

#include <zlib.h>

static void append_number(Bytes *bytes, size_t number) {
    uint8_t big_endian[] = {number >> 24 & 255, number >> 16 & 255, number >> 8 & 255,
                            number & 255};
    bytes_append(bytes, big_endian, sizeof big_endian);
}

static void append_chunk(Bytes *png, const char *name, const void *data, size_t size) {
    append_number(png, size);
    bytes_append(png, name, 4);
    bytes_append(png, data, size);
    append_number(png, crc32(0, (uint8_t *)png->data + png->size - size - 4, (uInt)size + 4));
}

Path fixture_png(const char *name, int width, int height) {
    Bytes png = {0}, header = {0};
    append_number(&header, width);
    append_number(&header, height);
    bytes_append(&header, "\1\0\0\0\0", 5); // one bit of grey
    uLong size = (uLong)((width + 7) / 8 + 1) * height, packed_size = compressBound(size);
    uint8_t *pixels = memory_new(size, 1), *packed = memory_new(packed_size, 1);
    assert_int_equal(compress(packed, &packed_size, pixels, size), Z_OK);
    bytes_append(&png, "\x89PNG\r\n\x1a\n", 8);
    append_chunk(&png, "IHDR", header.data, header.size);
    append_chunk(&png, "IDAT", packed, packed_size);
    append_chunk(&png, "IEND", "", 0);
    Path path = scratch_write(name, "");
    assert_true(file_write(path.text, png.data, png.size, &(Error){0}));
    free(pixels);
    free(packed);
    free(header.data);
    free(png.data);
    return path;
}

Path fixture_write(const char *name, const char *text) {
    char *quoted = memory_copy_text(text);
    for (char *at = quoted; (at = strchr(at, '\''));) {
        *at = '"';
    }
    Path path = scratch_write(name, quoted);
    free(quoted);
    return path;
}

static Level last;

static Report read_map(const char *text) {
    if (!file_exists(scratch_path("sheet.png").text)) {
        fixture_png("sheet.png", 64, 32);
    }
    level_free(&last);
    Report report = {0};
    bool read = level_read(&last, fixture_write("map.tmx", text).text, &report);
    assert_int_equal(read, report.errors == 0);
    return report;
}

const Level *fixture_read(const char *text) {
    Report report = read_map(text);
    if (report.count > 0) {
        fail_msg("%s", error_text(&report.items[0]).text);
    }
    return &last;
}

const char *fixture_refusal(const char *text) {
    static ErrorText printed;
    Report report = read_map(text);
    if (report.count != 1 || report.errors != 1) {
        fail_msg("%d findings: %s", report.count,
                 report.count ? error_text(&report.items[report.count - 1]).text : "");
    }
    printed = error_text(&report.items[0]);
    report_free(&report);
    return printed.text;
}
