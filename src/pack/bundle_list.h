// Which files go into a pack's zip, and under what names.
#pragma once

#include "rowhopper/pack/pack.h"

#define BUNDLED_FOLDER "bundled"

typedef struct {
    Path path;
    Path name;       // in the zip
    bool is_foreign; // it is from outside the pack, and so goes under BUNDLED_FOLDER
} BundledFile;

typedef struct {
    BundledFile *files;
    int count;
} BundleList;

// Reads each level to learn what it uses, and reports one that does not read. Free `files`.
BundleList bundle_list(const Pack *pack, Report *report);
// NULL if the file is not among them.
const BundledFile *bundle_list_find(const BundleList *list, const char *path);
