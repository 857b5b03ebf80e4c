// Polygons within one cell, which runs from 0,0 to 1,1.
#pragma once

#include "rowhopper/base/vec.h"

enum { POLYGON_STEPS_PER_TILE = 256 }; // the corners of outlines lie on this grid

typedef struct {
    Vec *points;
    int count;
} Polygon;

typedef struct {
    Vec from, to;
} PolygonSide;

static inline PolygonSide polygon_side(Polygon polygon, int index) {
    return (PolygonSide){polygon.points[index], polygon.points[(index + 1) % polygon.count]};
}

// Positive if the polygon is anticlockwise.
double polygon_area(Polygon polygon);
Box polygon_bounds(Polygon polygon);
bool polygon_holds(Polygon polygon, Vec point);
bool polygon_meets_box(Polygon polygon, Box box);

// Appends what a drawn polygon covers of the cell, as anticlockwise polygons that do not cross
// themselves. The drawn one may be concave, cross itself, and have either winding.
void polygons_add_drawn(Polygon **polygons, int *count, Polygon drawn);
// Appends the parts of one side of polygons[owner] that none of the other polygons hides.
void polygons_add_bare_sides(PolygonSide **sides, int *side_count, const Polygon *polygons,
                             int count, int owner, int side);
void polygons_free(Polygon *polygons, int count);
