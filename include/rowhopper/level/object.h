// Tiled's objects and properties. Lengths are in pixels, y down. No text is NULL.
#pragma once

#include "rowhopper/base/vec.h"

#include <stdint.h>

// A tile's number across the map's tilesets, with flips in its top bits. 0 is no tile.
// The diagonal flip swaps x and y, and is applied before the other two.
typedef uint32_t Gid;

#define GID_FLIP_X UINT32_C(0x80000000)
#define GID_FLIP_Y UINT32_C(0x40000000)
#define GID_FLIP_DIAGONAL UINT32_C(0x20000000)
#define GID_FLIPS (GID_FLIP_X | GID_FLIP_Y | GID_FLIP_DIAGONAL)
#define GID_NUMBER UINT32_C(0x0fffffff)

// Where something was written.
typedef struct {
    const char *file;
    int line;
} Origin;

// Values stay text, whatever their type. The members of a class or a list are properties of their
// own, named "outer.inner" and "outer.0".
typedef struct {
    const char *name, *value;
    Origin origin;
} Property;

typedef struct {
    Property *items;
    int count;
} Properties;

// Ignores letter case. NULL if there is none.
const Property *properties_find(Properties properties, const char *name);
const char *properties_text(Properties properties, const char *name, const char *fallback);

typedef enum {
    OBJECT_RECTANGLE,
    OBJECT_ELLIPSE,
    OBJECT_CAPSULE,
    OBJECT_POINT,
    OBJECT_POLYGON,
    OBJECT_POLYLINE,
    OBJECT_TEXT,
    OBJECT_TILE,
} ObjectShape;

// What it takes from its template and its tile is already merged in.
typedef struct {
    int id;
    const char *name, *type;
    ObjectShape shape;
    Vec at;          // its anchor, without its layer's offset
    Vec size;        // a tile object always has one
    Vec anchor;      // where `at` is in its box, as a share of its size: 0,0 is top-left
    double rotation; // degrees clockwise, round `at`
    bool visible;
    bool is_sized; // a sketch gave its size in words, so it is no mere marker
    bool broken;   // some of it could not be read, and that has been reported
    Gid gid;       // OBJECT_TILE
    Vec *points;   // OBJECT_POLYGON and OBJECT_POLYLINE, from `at`
    int point_count;
    const char *text; // OBJECT_TEXT
    Properties properties;
    Origin origin;
    Origin type_origin; // differs if its template or tile gave the type
} LevelObject;

// Where a point given from the object's anchor ends up, once the object is rotated.
Vec object_place(const LevelObject *object, Vec from_anchor);
// The upright box round it. As y is down, `bottom` is the lesser y.
Box object_bounds(const LevelObject *object);
