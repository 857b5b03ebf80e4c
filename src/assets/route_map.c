// A route map's stops, and the curves of its roads.
#include "route_parts.h"

#include "rowhopper/base/memory.h"
#include "sprite_load.h"

#include <stdlib.h>

static Vec vec_of(Point point) {
    return vec(point.x, point.y);
}

// A Catmull-Rom spline, between the middle two of four knots.
static Vec spline(const Vec knots[4], double t) {
    const double weights[] = {t * (t * (2 - t) - 1), t * t * (3 * t - 5) + 2,
                              t * (t * (4 - 3 * t) + 1), t * t * (t - 1)};
    Vec sum = {0};
    for (int i = 0; i < 4; i++) {
        sum = vec_add(sum, vec_scale(knots[i], weights[i] / 2));
    }
    return sum;
}

static void extend_road(RouteStop *stop, int *count, Vec to) {
    for (;;) {
        Vec last = stop->road[*count - 1];
        double gap = vec_length(vec_sub(to, last));
        if (gap < 1) {
            return;
        }
        *APPEND(stop->road, *count) = vec_lerp(last, to, 1 / gap);
    }
}

void route_add_stop(RouteMap *map, RouteStop stop, const Point *via, int via_count) {
    enum { STEPS = 16 };
    Vec knots[ROUTE_MAX_PLACES + 4]; // each end is there twice
    int last = 0, count = 0;
    if (stop.from != NO_STOP) {
        knots[++last] = vec_of(map->stops[stop.from].at);
    }
    for (int i = 0; i <= via_count; i++) {
        knots[++last] = vec_of(i < via_count ? via[i] : stop.at);
    }
    knots[0] = knots[1];
    knots[last + 1] = knots[last];
    *APPEND(stop.road, count) = knots[0];
    for (int i = 0; i < last - 1; i++) {
        for (int step = 1; step <= STEPS; step++) {
            extend_road(&stop, &count, spline(&knots[i], (double)step / STEPS));
        }
    }
    stop.length = count;
    *APPEND(stop.road, count) = vec_of(stop.at);
    *APPEND(map->stops, map->stop_count) = stop;
    map->page_count = most(map->page_count, route_page_at(stop.at) + 1);
}

void route_map_free(RouteMap *map) {
    for (int i = 0; i < map->stop_count; i++) {
        free(map->stops[i].road);
    }
    for (int i = 0; map->sprites && i < map->file.section_count; i++) {
        sprite_free(&map->sprites[i]);
    }
    free(map->stops);
    free(map->pictures);
    free(map->sprites);
    manifest_free(&map->file);
    *map = (RouteMap){0};
}

int route_stop_of(const RouteMap *map, int level) {
    for (int i = 0; i < map->stop_count && level != NO_LEVEL; i++) {
        if (map->stops[i].level == level) {
            return i;
        }
    }
    return NO_STOP;
}

bool route_passes(const RouteMap *map, int stop, int through) {
    while (stop > through) {
        stop = map->stops[stop].from;
    }
    return stop == through;
}
