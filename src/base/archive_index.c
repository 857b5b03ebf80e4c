#include "archive_index.h"

#include "archive_open.h"
#include "rowhopper/base/archive_limits.h"
#include "rowhopper/base/memory.h"
#include "rowhopper/base/path.h"

#include <stdlib.h>
#include <string.h>

enum { UNIX_TYPE_SHIFT = 28, UNIX_TYPE_LINK = 0xa };

static bool leads_outside(const char *name) {
    return path_is_absolute(name) || strstr(path_printf("/%s/", name).text, "/../");
}

// Folders are known from the files in them. The rest is what archivers and desktops add.
static bool is_clutter(const char *written, const char *tidy) {
    Path printable = path_of(tidy), slashed = path_printf("/%s", tidy);
    text_make_printable(printable.text);
    return text_ends_with(written, "/") || strstr(slashed.text, "/.") ||
           strstr(slashed.text, "/__MACOSX/") || strcmp(printable.text, tidy) != 0;
}

static bool is_link(zip_t *zip, zip_uint64_t number) {
    zip_uint8_t system = 0;
    zip_uint32_t attributes = 0;
    zip_file_get_external_attributes(zip, number, 0, &system, &attributes);
    return system == ZIP_OPSYS_UNIX && attributes >> UNIX_TYPE_SHIFT == UNIX_TYPE_LINK;
}

// The cause and cure, or NULL if the file can be used.
static const char *find_objection(zip_t *zip, const zip_stat_t *info) {
    if (is_link(zip, info->index)) {
        return "is a link; zip the file itself";
    }
    if (info->encryption_method != ZIP_EM_NONE) {
        return "has a password; zip it without one";
    }
    if (info->comp_method != ZIP_CM_STORE && info->comp_method != ZIP_CM_DEFLATE) {
        return "is compressed in an unusual way; zip it with Deflate";
    }
    return NULL;
}

typedef struct {
    const char *path;
    uint64_t packed_left, unpacked_left; // bytes
} IndexBudget;

static bool spend(IndexBudget *budget, const zip_stat_t *info, Error *error) {
    if (info->size > (uint64_t)ARCHIVE_MAX_MIB << 20) {
        return error_set(error, budget->path, 0,
                         "\"%s\" unpacks to over the limit of %d MiB; make it smaller", info->name,
                         ARCHIVE_MAX_MIB);
    }
    if (info->size > budget->unpacked_left) {
        return error_set(error, budget->path, 0,
                         "it unpacks to over the limit of %d MiB; leave out what is not used",
                         ARCHIVE_MAX_UNPACKED_MIB);
    }
    if (info->comp_size > budget->packed_left) {
        return error_set(error, budget->path, 0,
                         "its files overlap, or claim more than it holds; get a new copy");
    }
    budget->unpacked_left -= info->size;
    budget->packed_left -= info->comp_size;
    return true;
}

static bool add_entry(ArchiveIndex *index, zip_uint64_t number, IndexBudget *budget, Error *error) {
    zip_stat_t info;
    if (zip_stat_index(index->zip, number, 0, &info) != 0) {
        return error_set(error, budget->path, 0, "the zip is damaged; get a new copy");
    }
    if (strlen(info.name) > ARCHIVE_MAX_NAME) {
        return error_set(error, budget->path, 0,
                         "the name \"%.60s...\" is over the limit of %d bytes; shorten it",
                         info.name, ARCHIVE_MAX_NAME);
    }
    Path written = path_with_slashes(info.name), name = path_tidy(written.text);
    if (leads_outside(written.text)) {
        return error_set(error, budget->path, 0,
                         "the name \"%s\" leads outside the zip; zip the pack's folder again",
                         info.name);
    }
    if (is_clutter(written.text, name.text)) {
        return true;
    }
    const char *objection = find_objection(index->zip, &info);
    if (objection) {
        return error_set(error, budget->path, 0, "\"%s\" %s", name.text, objection);
    }
    *APPEND(index->entries, index->count) = (ArchiveEntry){
        memory_copy_text(name.text), text_folded(name.text), number, (size_t)info.size};
    return spend(budget, &info, error);
}

static void drop_first_part(char *name) {
    const char *rest = strchr(name, '/') + 1;
    memmove(name, rest, strlen(rest) + 1);
}

// Zipping a folder puts everything under its name, which may change from version to version.
static void drop_top_folder(ArchiveIndex *index) {
    for (int i = 0; i < index->count; i++) {
        const char *key = index->entries[i].key, *slash = strchr(key, '/');
        if (!slash || strncmp(key, index->entries[0].key, (size_t)(slash - key) + 1) != 0) {
            return;
        }
    }
    for (int i = 0; i < index->count; i++) {
        drop_first_part(index->entries[i].name);
        drop_first_part(index->entries[i].key);
    }
}

static int compare_entries(const void *a, const void *b) {
    return strcmp(((const ArchiveEntry *)a)->key, ((const ArchiveEntry *)b)->key);
}

static bool sort_entries(ArchiveIndex *index, const char *path, Error *error) {
    if (index->entries) {
        qsort(index->entries, (size_t)index->count, sizeof *index->entries, compare_entries);
    }
    for (int i = 1; i < index->count; i++) {
        const ArchiveEntry *entry = &index->entries[i];
        if (compare_entries(entry - 1, entry) == 0) {
            return error_set(error, path, 0,
                             "\"%s\" and \"%s\" are one name, as letter case does not count in a "
                             "zip; rename one",
                             entry[-1].name, entry->name);
        }
    }
    return true;
}

static bool add_entries(ArchiveIndex *index, const char *path, int64_t file_size, Error *error) {
    zip_int64_t count = zip_get_num_entries(index->zip, 0);
    if (count > ARCHIVE_MAX_ENTRIES) {
        return error_set(error, path, 0,
                         "it is over the limit of %d entries; leave out what is not used",
                         ARCHIVE_MAX_ENTRIES);
    }
    IndexBudget budget = {path, (uint64_t)file_size, (uint64_t)ARCHIVE_MAX_UNPACKED_MIB << 20};
    for (zip_int64_t number = 0; number < count; number++) {
        if (!add_entry(index, (zip_uint64_t)number, &budget, error)) {
            return false;
        }
    }
    drop_top_folder(index);
    return sort_entries(index, path, error);
}

bool archive_index_read(ArchiveIndex *index, const char *path, int64_t file_size, Error *error) {
    *index = (ArchiveIndex){0};
    if (file_size > (int64_t)ARCHIVE_MAX_MIB << 20) {
        return error_set(error, path, 0,
                         "it is over the limit of %d MiB; leave out what is not used",
                         ARCHIVE_MAX_MIB);
    }
    index->zip = archive_open(path, error);
    if (index->zip && !add_entries(index, path, file_size, error)) {
        archive_index_free(index);
    }
    return index->zip != NULL;
}

void archive_index_free(ArchiveIndex *index) {
    for (int i = 0; i < index->count; i++) {
        free(index->entries[i].name);
        free(index->entries[i].key);
    }
    free(index->entries);
    if (index->zip) {
        zip_discard(index->zip);
    }
    *index = (ArchiveIndex){0};
}

int archive_index_seek(const ArchiveIndex *index, const char *key) {
    int low = 0, high = index->count;
    while (low < high) {
        int middle = (low + high) / 2;
        if (strcmp(index->entries[middle].key, key) < 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}
