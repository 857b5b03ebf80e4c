#include "rowhopper/base/archive.h"

#include "archive_index.h"
#include "rowhopper/base/memory.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static const char ENDING[] = ".zip";

// The program's only mutable global. It is a cache, so it changes no result.
static struct {
    ArchiveIndex index;
    struct stat file;
} last_read;

bool archive_has_ending(const char *path) {
    size_t length = strlen(path);
    return length >= strlen(ENDING) &&
           text_same_ignoring_case(path + length - strlen(ENDING), ENDING);
}

bool archive_split(const char *path, ArchivePath *split) {
    for (const char *end = path; *end;) {
        end += 1 + strcspn(end + 1, "/");
        split->zip = path_printf("%.*s", (int)(end - path), path);
        split->name = end + strspn(end, "/");
        struct stat info;
        if (archive_has_ending(split->zip.text) && stat(split->zip.text, &info) == 0 &&
            S_ISREG(info.st_mode)) {
            return true;
        }
    }
    return false;
}

bool archive_split_inner(const char *path, ArchivePath *split) {
    return archive_split(path, split) && split->name[0];
}

void archive_release(void) {
    archive_index_free(&last_read.index);
}

static bool is_unchanged(const struct stat *a, const struct stat *b) {
    return a->st_dev == b->st_dev && a->st_ino == b->st_ino && a->st_size == b->st_size &&
           a->st_mtim.tv_sec == b->st_mtim.tv_sec && a->st_mtim.tv_nsec == b->st_mtim.tv_nsec;
}

// Valid until the next call. NULL on failure.
static const ArchiveIndex *index_of(const char *zip, Error *error) {
    struct stat file;
    if (stat(zip, &file) != 0) {
        error_set(error, zip, 0, "cannot read it: %s; check the name and the folder",
                  strerror(errno));
        return NULL;
    }
    if (!S_ISREG(file.st_mode)) {
        error_set(error, zip, 0, "this is a device or pipe; name an ordinary file");
        return NULL;
    }
    if (last_read.index.zip && is_unchanged(&file, &last_read.file)) {
        return &last_read.index;
    }
    archive_release();
    last_read.file = file;
    return archive_index_read(&last_read.index, zip, file.st_size, error) ? &last_read.index : NULL;
}

bool archive_check(const char *zip, Error *error) {
    return index_of(zip, error) != NULL;
}

// Asking for one byte more than the table claims finds a swollen file without unpacking the rest.
static bool unpack(const ArchiveIndex *index, const ArchiveEntry *entry, const char *zip,
                   Bytes *bytes, Error *error) {
    *bytes = (Bytes){memory_new(entry->size + 1, 1), entry->size, entry->size + 1};
    zip_file_t *file = zip_fopen_index(index->zip, entry->number, 0);
    zip_int64_t got = file ? zip_fread(file, bytes->data, entry->size + 1) : -1;
    // libzip compares the checksum only once it is asked to read at the end.
    bool is_whole = got == (zip_int64_t)entry->size && zip_fread(file, &(char){0}, 1) == 0;
    if (file) {
        zip_fclose(file);
    }
    if (is_whole) {
        return true;
    }
    bytes_free(bytes);
    return error_set(error, zip, 0, "\"%s\" %s; get a new copy of the zip", entry->name,
                     got > (zip_int64_t)entry->size ? "is larger than it claims" : "is damaged");
}

bool archive_verify(const char *zip, Error *error) {
    const ArchiveIndex *index = index_of(zip, error);
    for (int i = 0; index && i < index->count; i++) {
        Bytes bytes;
        if (!unpack(index, &index->entries[i], zip, &bytes, error)) {
            return false;
        }
        bytes_free(&bytes);
    }
    return index != NULL;
}

static const ArchiveEntry *find_file(const ArchiveIndex *index, const char *name) {
    char *key = text_folded(path_tidy(name).text);
    int at = archive_index_seek(index, key);
    bool found = at < index->count && strcmp(index->entries[at].key, key) == 0;
    free(key);
    return found ? &index->entries[at] : NULL;
}

// The files under a folder, at any depth.
typedef struct {
    int first, end;
    int depth; // of the folder; 0 for the top
} EntryRange;

static EntryRange find_folder(const ArchiveIndex *index, const char *name) {
    Path tidy = path_tidy(name);
    char *prefix = text_folded(strcmp(tidy.text, ".") ? path_printf("%s/", tidy.text).text : "");
    EntryRange range = {.first = archive_index_seek(index, prefix)};
    range.end = range.first;
    while (range.end < index->count &&
           strncmp(index->entries[range.end].key, prefix, strlen(prefix)) == 0) {
        range.end++;
    }
    for (const char *letter = prefix; *letter; letter++) {
        range.depth += *letter == '/';
    }
    free(prefix);
    return range;
}

EntryKind archive_entry_kind(const ArchivePath *path) {
    Error unused; // a zip that cannot be read has no entries
    const ArchiveIndex *index = index_of(path->zip.text, &unused);
    if (!index || find_file(index, path->name)) {
        return index ? ENTRY_FILE : ENTRY_ABSENT;
    }
    EntryRange range = find_folder(index, path->name);
    return range.end > range.first ? ENTRY_FOLDER : ENTRY_ABSENT;
}

bool archive_read(const ArchivePath *path, Bytes *bytes, Error *error) {
    *bytes = (Bytes){0};
    const ArchiveIndex *index = index_of(path->zip.text, error);
    const ArchiveEntry *entry = index ? find_file(index, path->name) : NULL;
    if (index && !entry) {
        error_set(error, path->zip.text, 0, "it holds no file \"%s\"; check the name", path->name);
    }
    return entry && unpack(index, entry, path->zip.text, bytes, error);
}

// One part of a name, from 0. It ends at a slash or at the name's end.
static const char *part_of(const char *name, int depth) {
    for (; depth > 0; depth--) {
        name = strchr(name, '/') + 1;
    }
    return name;
}

void archive_list(const ArchivePath *folder, const char *ending, Path **paths, int *count) {
    Error unused;
    const ArchiveIndex *index = index_of(folder->zip.text, &unused);
    EntryRange range = index ? find_folder(index, folder->name) : (EntryRange){0};
    const char *last_key = "";
    for (int i = range.first; i < range.end; i++) {
        const char *name = index->entries[i].name, *part = part_of(name, range.depth);
        const char *key = part_of(index->entries[i].key, range.depth);
        int length = (int)(part - name) + (int)strcspn(part, "/");
        bool is_new = strncmp(key, last_key, strcspn(key, "/") + 1) != 0;
        if (is_new && text_ends_with(path_printf("%.*s", length, name).text, ending)) {
            *APPEND(*paths, *count) = path_printf("%s/%.*s", folder->zip.text, length, name);
        }
        last_key = key;
    }
}
