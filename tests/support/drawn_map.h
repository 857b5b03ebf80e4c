// A Tiled map whose tiles have collision shapes, for what a sketch cannot draw.
//
//     DrawnMap map = {10, 5, .tile_size = 32};
//     map_fill(&map, 0, 0, 10, 1);
//     map_draw(&map, 4, 1, "one_way", "polygon 0,16 16,0.25 16,16; ellipse 2,2 4,4");
//     Trial *trial = trial_on_map(&map, vec(1.5, 1));
#pragma once

#include "rowhopper/base/text.h"
#include "rowhopper/level/object.h"
#include "support/trial.h"

enum { DRAWN_MAP_SIDE = 48 };

typedef struct {
    int width, height;
    int tile_size; // in pixels
    bool mirrored; // all that is drawn, and the start, is flipped from left to right
    Gid cells[DRAWN_MAP_SIDE][DRAWN_MAP_SIDE]; // by x, then by y from the bottom
    Bytes tiles;
    int tile_count;
    char warnings[2048]; // what building it reported, one to a line
} DrawnMap;

// Fills with whole blocks, up to but not including `right` and `top`.
void map_fill(DrawnMap *map, int left, int bottom, int right, int top);
// Puts a new tile in the cell. Shapes are in sixteenths of a tile, y down, between semicolons:
// "polygon" or "polyline" and its points, or "rect", "ellipse" or "point", its corner and size.
void map_draw(DrawnMap *map, int x, int y, const char *type, const char *shapes);
// Builds the map as the middle row. The map can then be read, but not drawn on or built again.
Trial *trial_on_map(DrawnMap *map, Vec start);

// The input word that leads to what was drawn on the right.
static inline const char *map_onward(const DrawnMap *map) {
    return map->mirrored ? "left" : "right";
}

// Converts between an x as it was drawn and as it is played, either way.
static inline double map_x(const DrawnMap *map, double x) {
    return map->mirrored ? map->width - x : x;
}
