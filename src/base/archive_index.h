// A zip's files by name, once its table of contents has been found fit to use.
#pragma once

#include "rowhopper/base/error.h"

#include <zip.h>

typedef struct {
    char *name;          // as a player would see it, with forward slashes
    char *key;           // the name, folded by text_folded
    zip_uint64_t number; // libzip's
    size_t size;         // as the table claims
} ArchiveEntry;

typedef struct {
    zip_t *zip;
    ArchiveEntry *entries; // by key
    int count;
} ArchiveIndex;

// On failure nothing is left to free.
bool archive_index_read(ArchiveIndex *index, const char *path, int64_t file_size, Error *error);
void archive_index_free(ArchiveIndex *index);

// The first entry whose key is not less than this one; it may be one past the last.
int archive_index_seek(const ArchiveIndex *index, const char *key);
