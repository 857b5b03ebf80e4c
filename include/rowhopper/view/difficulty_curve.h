// A pack's difficulty, level by level, as a chart.
#pragma once

#include "rowhopper/assets/assets.h"

typedef struct {
    char name[64];
    int world;
    bool has_figures; // false if it did not load, or has no way through
    bool has_trap;
    double expected_deaths;
    int window_ticks;
} DifficultyPoint;

// The caller frees the image.
Image *difficulty_curve_draw(const Assets *assets, const char *title, const DifficultyPoint *points,
                             int count);
