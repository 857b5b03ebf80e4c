// The screen on which an endless run is played. It opens pause and game over above itself, and
// enters each run in the table of best runs.
#pragma once

#include "rowhopper/game/endless_play.h"
#include "rowhopper/screens/app.h"

// Maps, or folders of them, to run in place of the game's own chunks. {0} for those.
typedef struct {
    char *const *paths;
    int count;
} ChunkChoice;

// {0} gives a new course for every run.
typedef struct {
    int day; // the daily course's, as 20261225; it is also the seed
    bool has_seed;
    uint64_t seed;
    ChunkChoice chunks; // a run on chosen chunks sets no record
    const char *record; // a file to write the sitting's best run to
} EndlessDef;

typedef struct Endless Endless;

// Pushes it. If there is no course it is NULL, and a notice says why.
Endless *endless_open(App *app, const EndlessDef *def);
const EndlessPlay *endless_play(const Endless *endless);
