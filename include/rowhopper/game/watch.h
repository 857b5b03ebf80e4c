// Notices when files are saved.
#pragma once

#include "rowhopper/level/level.h"

#include <stdint.h>

// A save is reported within two of these.
#define WATCH_INTERVAL 0.05

// Starts as {0}.
typedef struct {
    char **paths;
    int count;
    uint64_t known; // a digest of their stamps when they were read
    uint64_t seen;  // the same at the last look
    double waited;
} Watch;

// Each replaces what is watched. Watch a file before reading it, so that no save is missed.
void watch_file(Watch *watch, const char *path);
// All that the level read or missed, whether or not it loaded.
void watch_level(Watch *watch, const Level *level);
void watch_free(Watch *watch);

// Call it every frame. True once for each save, when the files have stopped changing.
bool watch_poll(Watch *watch, double seconds);
