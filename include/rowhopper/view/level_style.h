// What a map's properties say about its picture. docs/picture.md lists them.
#pragma once

#include "rowhopper/draw/colour.h"
#include "rowhopper/level/level.h"

enum { MAX_ZOOM = 2, MAX_LAMP_RADIUS = 16 };

typedef struct {
    Colour ambient;         // multiplies all that no lamp reaches; white is full daylight
    Colour rows[ROW_COUNT]; // each multiplies its own row, and lamps do not undo it
    double lantern;         // how far the hero's own light reaches, in tiles
} Lighting;

// It shows only where the ambient light is not white.
typedef struct {
    Vec at;
    double depth;
    double radius; // tiles
    Colour colour;
} Lamp;

typedef struct {
    const Property *row_themes[ROW_COUNT];    // NULL where a row has the level's theme
    const Property *row_backdrops[ROW_COUNT]; // each names a theme, or is NULL
    Lighting lighting;
    double zoom;
    Lamp *lamps;
    int lamp_count;
} LevelStyle;

// Reports each value that it cannot read, and leaves that at its default. It does not know which
// themes there are. The level must outlive the result.
LevelStyle level_style_read(const Level *level, Report *report);
void level_style_free(LevelStyle *style);
