// The route of a pack that has no map: a winding road, with each world on pages of its own.
#include "route_parts.h"

#include "rowhopper/base/memory.h"
#include "rowhopper/base/standard_paths.h"
#include "rowhopper/pack/unlocking.h"

enum { PAGE_STOPS = 7, PITCH = 80, HIGH_ROAD = 140, LOW_ROAD = 204, SIDE_PATH = 48 };

// Returns the last stop of the main road.
static int lay_out_page(RouteMap *map, const Pack *pack, int count, int road_end) {
    int centre = map->page_count * CANVAS_WIDTH + CANVAS_WIDTH / 2;
    int pitch = count < PAGE_STOPS - 1 ? PITCH * 5 / 4 : PITCH;
    for (int i = 0; i < count; i++) {
        int level = map->stop_count;
        bool is_main = level == 0 || pack_is_on_main_road(pack, level);
        int aside = is_main ? 0 : SIDE_PATH;
        Point at = {centre + (2 * i + 1 - count) * pitch / 2,
                    level % 2 ? HIGH_ROAD - aside : LOW_ROAD + aside};
        // The road leaves each stop level, so that it keeps clear of its name.
        Point from = level > 0 ? map->stops[road_end].at : (Point){at.x - 48, at.y};
        int bend = least((at.x - from.x) * 2 / 5, 40), rise = (at.y - from.y) / 6;
        Point via[] = {{from.x + bend, from.y + rise}, {at.x - bend, at.y - rise}};
        route_add_stop(map, (RouteStop){level, road_end, at}, via, COUNT_OF(via));
        road_end = is_main ? level : road_end;
    }
    return road_end;
}

static int levels_left_in_world(const Pack *pack, int first) {
    int end = first;
    while (end < pack->level_count && pack->levels[end].world == pack->levels[first].world) {
        end++;
    }
    return end - first;
}

static void repeat_on_each_page(RouteMap *map) {
    int count = map->picture_count;
    for (int page = 1; page < map->page_count; page++) {
        for (int i = 0; i < count; i++) {
            RoutePicture copy = map->pictures[i];
            copy.at.x += page * CANVAS_WIDTH;
            *APPEND(map->pictures, map->picture_count) = copy;
        }
    }
}

bool route_map_lay_out(RouteMap *map, const Pack *pack, Error *error) {
    *map = (RouteMap){.is_automatic = true};
    bool has_paper = route_read_file(map, paths_shipped("data/map/plain.ini").text, pack, error);
    map->page_count = 0;
    for (int road_end = NO_STOP; map->stop_count < pack->level_count;) {
        int left = levels_left_in_world(pack, map->stop_count);
        int pages = (left + PAGE_STOPS - 1) / PAGE_STOPS;
        road_end = lay_out_page(map, pack, (left + pages - 1) / pages, road_end);
    }
    repeat_on_each_page(map);
    return has_paper;
}
