// data/manifest.ini: the sections that name every picture and sound. docs/assets.md has the keys.
#pragma once

#include "rowhopper/base/error.h"
#include "rowhopper/base/path.h"

typedef struct {
    char *key, *value;
    int line;
    const char *file; // that it was written in
} ManifestEntry;

// [kind name]
typedef struct {
    const char *file; // the manifest's own path
    char *kind, *name;
    ManifestEntry *entries; // at least one
    int entry_count;
} ManifestSection;

typedef struct {
    char *file, *own_file;     // the second is a level's own, laid over the first; or NULL
    ManifestSection *sections; // in the file's order
    int section_count;
} Manifest;

bool manifest_read(Manifest *manifest, const char *path, Error *error);
// Lays a level's own manifest over it. A sprite or a piece of music replaces the one of its name, a
// theme's keys replace those that it has, and any backdrop of a theme replaces them all.
bool manifest_overlay(Manifest *manifest, const char *path, Error *error);
void manifest_free(Manifest *manifest);

// Each is NULL if there is none.
ManifestSection *manifest_find(const Manifest *manifest, const char *kind, const char *name);
const char *manifest_text(const ManifestSection *section, const char *key);

// The file that a key names, which is relative to the manifest. The key must be there.
bool manifest_path(const ManifestSection *section, const char *key, Path *path, Error *error);
// Exactly `count` numbers from -limit to limit, between commas or spaces. They are left alone if
// the key is absent.
bool manifest_numbers(const ManifestSection *section, const char *key, double *numbers, int count,
                      double limit, Error *error);
// Always false. Says at the key's line: "[kind name] key: PROBLEM".
bool manifest_refuse(const ManifestSection *section, const char *key, const char *problem,
                     Error *error);
