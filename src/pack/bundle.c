#include "rowhopper/pack/bundle.h"

#include "bundle_list.h"
#include "relink.h"
#include "rowhopper/base/archive.h"
#include "rowhopper/base/archive_limits.h"
#include "rowhopper/base/memory.h"
#include "rowhopper/level/linked_path.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <zip.h>

enum { DOS_DATE_1980 = 1 << 5 | 1 }; // the first of January

// The way from one file of the zip to another.
static Path path_between(const char *from, const char *to) {
    for (const char *slash;
         (slash = strchr(from, '/')) && strncmp(from, to, (size_t)(slash - from) + 1) == 0;) {
        to += slash + 1 - from;
        from = slash + 1;
    }
    Path way = path_of(to);
    for (; (from = strchr(from, '/')); from++) {
        way = path_printf("../%s", way.text);
    }
    return way;
}

typedef struct {
    const BundleList *list;
    const BundledFile *file;
} LinkSource;

static bool replace_path(void *context, const char *written, Path *replacement) {
    const LinkSource *source = context;
    // Most values are numbers, and are not worth looking for.
    if (!written[strspn(written, "0123456789.- ")]) {
        return false;
    }
    const BundledFile *target =
        bundle_list_find(source->list, linked_path(written, source->file->path.text).text);
    if (!target) {
        return false;
    }
    *replacement = path_between(source->file->name.text, target->name.text);
    return strcmp(replacement->text, written) != 0;
}

static bool read_relinked(LinkSource source, Bytes *bytes, Error *error) {
    const char *path = source.file->path.text;
    Bytes text;
    Error not_text;
    bool is_changed =
        file_read_text(path, &text, &not_text) && relink(text.data, replace_path, &source, bytes);
    free(text.data);
    return is_changed || file_read(path, bytes, error);
}

static bool add_files(zip_t *zip, const BundleList *list, const char *path, Error *error) {
    size_t total = 0;
    for (int i = 0; i < list->count; i++) {
        Bytes bytes;
        if (!read_relinked((LinkSource){list, &list->files[i]}, &bytes, error)) {
            return false;
        }
        total += bytes.size;
        zip_source_t *source = zip_source_buffer(zip, bytes.data, bytes.size, true);
        zip_int64_t number = zip_file_add(zip, list->files[i].name.text, source, ZIP_FL_ENC_GUESS);
        if (number < 0) {
            zip_source_free(source);
            return error_set(error, list->files[i].path.text, 0,
                             "cannot put it in a zip: %s; rename it", zip_strerror(zip));
        }
        zip_file_set_dostime(zip, (zip_uint64_t)number, 0, DOS_DATE_1980, 0);
        if (total > (size_t)ARCHIVE_MAX_UNPACKED_MIB << 20) {
            return error_set(error, path, 0,
                             "the pack uses over the limit of %d MiB; make its files smaller",
                             ARCHIVE_MAX_UNPACKED_MIB);
        }
    }
    return true;
}

// `path` names the zip in errors.
static bool write_zip(const BundleList *list, const char *draft, const char *path, Error *error) {
    zip_t *zip = zip_open(draft, ZIP_CREATE | ZIP_TRUNCATE, NULL);
    bool added = zip && add_files(zip, list, path, error);
    if (added && zip_close(zip) == 0) {
        return true;
    }
    if (added || !zip) {
        error_set(error, path, 0,
                  "cannot write it; check that its folder exists, is writable and has room");
    }
    if (zip) {
        zip_discard(zip);
    }
    return false;
}

// Opens the zip as a friend's game would.
static bool read_back(const char *draft, const char *path, Error *error) {
    Pack pack;
    Report report = {0};
    if (pack_read(&pack, draft, &report)) {
        free(bundle_list(&pack, &report).files);
    }
    const Error *first = report_first_error(&report);
    if (first) {
        const char *inner = pack_file_name(&pack, first->file);
        error_set(error, path, 0, "not written, as it would not open: %s%s%s", inner ? inner : "",
                  inner ? ": " : "", first->message);
    }
    bool opens = !first;
    report_free(&report);
    pack_free(&pack);
    archive_release();
    return opens;
}

bool pack_bundle(const Pack *pack, const char *zip, BundleSummary *summary, Report *report) {
    int errors_before = report->errors;
    BundleList list = bundle_list(pack, report);
    Path draft = path_join(path_folder(zip).text, path_printf(".%ld.zip", (long)getpid()).text);
    Error error;
    if (report->errors == errors_before &&
        !(write_zip(&list, draft.text, zip, &error) && read_back(draft.text, zip, &error) &&
          file_rename(draft.text, zip, &error))) {
        report_add(report, &error);
        remove(draft.text);
    }
    *summary = (BundleSummary){list.count};
    for (int i = 0; i < list.count; i++) {
        if (list.files[i].is_foreign) {
            *APPEND(summary->foreign.paths, summary->foreign.count) = list.files[i].path;
        }
    }
    free(list.files);
    return report->errors == errors_before;
}
