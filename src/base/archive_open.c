// libzip parses the whole table of contents before any limit of ours could apply, once for each
// end marker that it sees. So it reads through a source that gives up on too much of either.
#include "archive_open.h"

#include "rowhopper/base/memory.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_CONTENTS_BYTES = 2 << 20, MAX_END_MARKERS = 16 };
static const char END_MARKER[4] = {'P', 'K', 5, 6};

typedef struct {
    FILE *file;
    zip_uint64_t size;
    zip_error_t error;
    bool is_opening;
    size_t bytes_read; // these two count only while it is opening
    int end_markers;
} MeteredFile;

static bool is_over_budget(const MeteredFile *source) {
    return source->bytes_read > MAX_CONTENTS_BYTES || source->end_markers > MAX_END_MARKERS;
}

static zip_int64_t read_metered(MeteredFile *source, char *data, size_t size) {
    size_t got = fread(data, 1, size, source->file);
    if (source->is_opening) {
        source->bytes_read += got;
        for (size_t i = 0; i + sizeof END_MARKER <= got; i++) {
            source->end_markers += memcmp(data + i, END_MARKER, sizeof END_MARKER) == 0;
        }
    }
    if (ferror(source->file) || is_over_budget(source)) {
        zip_error_set(&source->error, ZIP_ER_READ, EIO);
        return -1;
    }
    return (zip_int64_t)got;
}

static zip_int64_t seek(MeteredFile *source, void *data, zip_uint64_t size) {
    zip_int64_t offset = zip_source_seek_compute_offset((zip_uint64_t)ftell(source->file),
                                                        source->size, data, size, &source->error);
    return offset < 0 ? -1 : fseek(source->file, (long)offset, SEEK_SET);
}

static zip_int64_t serve(void *context, void *data, zip_uint64_t size, zip_source_cmd_t command) {
    MeteredFile *source = context;
    switch (command) {
    case ZIP_SOURCE_SUPPORTS:
        return ZIP_SOURCE_SUPPORTS_SEEKABLE;
    case ZIP_SOURCE_OPEN:
        return fseek(source->file, 0, SEEK_SET);
    case ZIP_SOURCE_READ:
        return read_metered(source, data, (size_t)size);
    case ZIP_SOURCE_SEEK:
        return seek(source, data, size);
    case ZIP_SOURCE_TELL:
        return ftell(source->file);
    case ZIP_SOURCE_STAT:
        ((zip_stat_t *)data)->size = source->size;
        ((zip_stat_t *)data)->valid |= ZIP_STAT_SIZE;
        return sizeof(zip_stat_t);
    case ZIP_SOURCE_ERROR:
        return zip_error_to_data(&source->error, data, size);
    case ZIP_SOURCE_FREE:
        fclose(source->file);
        free(source);
        return 0;
    default:
        return 0;
    }
}

static void explain(const MeteredFile *source, const zip_error_t *cause, const char *path,
                    Error *error) {
    if (is_over_budget(source)) {
        error_set(error, path, 0,
                  "its table of contents is far larger than a pack's; zip only the pack's files");
    } else if (zip_error_code_zip(cause) == ZIP_ER_NOZIP || source->size == 0) {
        error_set(error, path, 0, "this is not a zip, or it is cut short; get a new copy");
    } else {
        error_set(error, path, 0, "the zip is damaged; get a new copy");
    }
}

zip_t *archive_open(const char *path, Error *error) {
    FILE *file = fopen(path, "rb");
    if (!file) {
        error_set(error, path, 0, "cannot read it: %s; check the name and the permissions",
                  strerror(errno));
        return NULL;
    }
    fseek(file, 0, SEEK_END);
    MeteredFile *metered = memory_new(1, sizeof *metered);
    *metered = (MeteredFile){file, (zip_uint64_t)ftell(file), .is_opening = true};
    zip_error_t cause = {0};
    zip_source_t *source = zip_source_function_create(serve, metered, &cause);
    if (!source) {
        abort();
    }
    zip_t *zip = metered->size > 0 ? zip_open_from_source(source, ZIP_RDONLY, &cause) : NULL;
    metered->is_opening = false;
    if (zip && !is_over_budget(metered)) {
        return zip;
    }
    explain(metered, &cause, path, error);
    if (zip) {
        zip_discard(zip);
    } else {
        zip_source_free(source);
    }
    return NULL;
}
