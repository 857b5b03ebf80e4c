// A pack: a folder or a zip of levels, with an optional pack.ini. docs/packs.md gives its rules.
#pragma once

#include "rowhopper/base/file.h"

#define PACK_INI "pack.ini"

enum {
    NO_LEVEL = -1,
    PACK_MAX_LEVELS = 500,
    PACK_MAX_NUMBER = 999, // of a world, or of a level in one
    PACK_MAX_AFTER = 16,
    PACK_MAX_GEMS = 9999, // that a level may cost
};

typedef struct {
    Path path;         // for file_read
    Path name;         // the same, from the pack's root
    char *key;         // the name, folded for comparing
    int world, number; // both from 1; but the world is 0 in a pack that has none

    // What opens it. With none of these, the level before it on the main road does.
    bool is_secret; // only an exit that names it
    int gems;       // this many, found in its world
    bool has_after; // all the levels in `after`, of which there may be none
    int after[PACK_MAX_AFTER], after_count;
    int line; // of pack.ini, where that is said; or 0
} PackLevel;

typedef struct {
    int number;
    char title[64]; // may be ""
} PackWorld;

// Every text is printable.
typedef struct {
    Path path;       // the folder or the zip
    Path root;       // the folder of pack.ini, which may lie deeper; else `path`
    Path ini;        // "" if there is none
    Path map;        // the file of its route map; "" if it has none
    Path credits;    // the map that follows its last level, and is not one of `levels`; or ""
    char id[33];     // in lower case; "" if there is none
    char title[128]; // else from its file's name
    char author[128];
    char ending[256];  // what is said once it is finished
    PackLevel *levels; // in playing order
    int level_count;
    PackWorld *worlds;
    int world_count;
    PathList files; // all that it holds
} Pack;

// ---- Reading ----

// Whether a command should take the path as a pack rather than as a level.
bool path_is_pack(const char *path);
// Goes by its ending, and for .txt and .json by its content too. A broken level is still a level.
bool file_is_level(const char *path);

// Loads no level. Reports every mistake, and is false if one was an error. Free the Pack either
// way: it always has its path and a title.
bool pack_read(Pack *pack, const char *path, Report *report);
// The same for a list, without first making sure that each file of a zip unpacks.
bool pack_glance(Pack *pack, const char *path, Report *report);
void pack_free(Pack *pack);

// A file's path from the root; NULL if it lies elsewhere.
const char *pack_file_name(const Pack *pack, const char *path);
// Whether it is a map in the pack's chunks/, and so a piece of an endless course.
bool pack_file_is_chunk(const Pack *pack, const char *path);
// NULL if there is none.
const PackWorld *pack_world(const Pack *pack, int number);
