// What reading a route map and laying one out have in common.
#pragma once

#include "rowhopper/assets/route_map.h"

enum { ROUTE_MAX_PLACES = 64 }; // in one key

// Adds the stop, with a road that curves through the places in `via`.
void route_add_stop(RouteMap *map, RouteStop stop, const Point *via, int via_count);
// Adds the stops and pictures of a file. `pack` gives the stops their levels.
bool route_read_file(RouteMap *map, const char *path, const Pack *pack, Error *error);
