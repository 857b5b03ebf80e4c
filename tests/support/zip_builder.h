// Writes zips byte by byte, so that a test can make one that no honest archiver would.
#pragma once

#include "rowhopper/base/path.h"

#include <stdint.h>

// Only `name` is required.
typedef struct {
    const char *name;
    const char *text;
    size_t zeros;          // the content is this many zero bytes, deflated, in place of the text
    uint32_t claimed_size; // in place of the true size
    uint16_t flags, method;
    bool is_link;
    bool has_bad_checksum;
    int copies; // further entries, NAME1 and so on, that share its data
} ZipItem;

// The list ends in an item without a name.
Bytes zip_build(const ZipItem *items);
// Writes it in the scratch folder.
Path zip_write(const char *name, const ZipItem *items);
#define ZIP_OF(name, ...) zip_write(name, (ZipItem[]){__VA_ARGS__, {0}})
