// The map on which a pack's levels are chosen: its stops, the roads between them, and its pictures.
// It is a strip of pages, each the size of the canvas. docs/route-map.md gives the file's keys.
#pragma once

#include "rowhopper/assets/manifest.h"
#include "rowhopper/draw/sprite.h"
#include "rowhopper/pack/pack.h"

enum { NO_STOP = -1 };

// The stops form a tree, whose root is the first.
typedef struct {
    int level; // NO_LEVEL if the pack has none of its number; the road then only passes through
    int from;  // an earlier stop, where its road begins
    Point at;
    Vec *road; // a point for each pixel of its length, and then `at`
    int length;
} RouteStop;

typedef struct {
    const Sprite *sprite;
    Point at;
    int stop;              // until that is open it is only pencilled; or NO_STOP
    Vec travel;            // it moves this far, over and over
    double travel_seconds; // 0 if it stands still
    bool is_over;          // the road and the fox
} RoutePicture;

typedef struct {
    RouteStop *stops; // each level has one
    int stop_count;
    RoutePicture *pictures; // the lowest first
    int picture_count;
    int page_count;
    bool is_automatic;

    Manifest file;
    Sprite *sprites; // a place for each of the file's sections
} RouteMap;

// Reads the pack's own map. Free it even on failure.
bool route_map_read(RouteMap *map, const Pack *pack, Error *error);
// Lays the levels out on plain pages. Only their pictures can fail to load, and the route is whole
// without them.
bool route_map_lay_out(RouteMap *map, const Pack *pack, Error *error);
void route_map_free(RouteMap *map);

// NO_STOP for NO_LEVEL.
int route_stop_of(const RouteMap *map, int level);
// Whether the way from the first stop to `stop` takes in `through`. Each takes in itself.
bool route_passes(const RouteMap *map, int stop, int through);

static inline int route_page_at(Point at) {
    return at.x / CANVAS_WIDTH;
}
