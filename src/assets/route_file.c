// Reads the file of a route map, which is written as the manifest is.
#include "route_parts.h"

#include "rowhopper/base/memory.h"
#include "rowhopper/level/advice.h"
#include "sprite_load.h"

#include <string.h>

enum {
    MAX_PAGES = 100,
    MAX_X = MAX_PAGES * CANVAS_WIDTH - 1,
    MAX_SECTIONS = 1000,
    MAX_ROAD = 8 * CANVAS_WIDTH,
    MAX_PIXELS = 32 << 20,
};

static const char *const STOP_KEYS[] = {"at", "via", "from", NULL};
static const char *const PICTURE_KEYS[] = {"file", "frames", "fps",  "anchor", "at",
                                           "stop", "travel", "over", NULL};

typedef struct {
    Point items[ROUTE_MAX_PLACES];
    int count;
} MapPlaces;

static bool is_kind(const ManifestSection *section, const char *kind) {
    return strcmp(section->kind, kind) == 0;
}

static bool check_keys(const ManifestSection *section, const char *const *keys, Error *error) {
    for (int i = 0; i < section->entry_count; i++) {
        const char *key = section->entries[i].key;
        if (text_list_index(keys, key) < 0) {
            Guess guess = guess_among(key, keys);
            Path problem = path_printf("unknown key; %s", advice(&guess, "choose from ").text);
            return manifest_refuse(section, key, problem.text, error);
        }
    }
    return manifest_text(section, "at") ||
           manifest_refuse(section, "at", "it is missing; give a place as x,y", error);
}

static bool read_places(const ManifestSection *section, const char *key, MapPlaces *places,
                        Error *error) {
    const char *text = manifest_text(section, key);
    double numbers[ROUTE_MAX_PLACES][2] = {0};
    places->count = 0;
    for (; text && (text = strchr(text, ',')); text++) {
        places->count++;
    }
    if (places->count > ROUTE_MAX_PLACES ||
        !manifest_numbers(section, key, (double *)numbers, 2 * places->count, MAX_X, error)) {
        return manifest_refuse(
            section, key, "cannot read this; write up to 64 places as x,y, between spaces", error);
    }
    for (int i = 0; i < places->count; i++) {
        places->items[i] = point_nearest(vec(numbers[i][0], numbers[i][1]));
    }
    return true;
}

// It looks only among the stops that have been added. `stop` is left alone if the key is absent.
static bool read_stop_name(const RouteMap *map, const ManifestSection *section, const char *key,
                           int *stop, Error *error) {
    const char *name = manifest_text(section, key);
    for (int i = 0, found = 0; name && found < map->stop_count; i++) {
        const ManifestSection *other = &map->file.sections[i];
        if (is_kind(other, "stop") && strcmp(other->name, name) == 0) {
            *stop = found;
            return true;
        }
        found += is_kind(other, "stop");
    }
    return !name ||
           manifest_refuse(section, key, "no stop above has this number; name one that has", error);
}

static Path number_of(const PackLevel *level) {
    return level->world > 0 ? path_printf("%d-%d", level->world, level->number)
                            : path_printf("%d", level->number);
}

static int level_numbered(const Pack *pack, const char *number) {
    for (int i = 0; i < pack->level_count; i++) {
        if (strcmp(number_of(&pack->levels[i]).text, number) == 0) {
            return i;
        }
    }
    return NO_LEVEL;
}

// `road_end` is the last stop that is not on a side path.
static bool read_stop(RouteMap *map, const ManifestSection *section, const Pack *pack,
                      int *road_end, Error *error) {
    RouteStop stop = {level_numbered(pack, section->name), *road_end};
    MapPlaces at = {0}, via = {0};
    if (!check_keys(section, STOP_KEYS, error) || !read_places(section, "at", &at, error) ||
        !read_places(section, "via", &via, error) ||
        !read_stop_name(map, section, "from", &stop.from, error)) {
        return false;
    }
    if (at.count != 1 ||
        !rect_holds((Rect){0, 0, MAX_X, CANVAS_HEIGHT}, at.items[0].x, at.items[0].y)) {
        return manifest_refuse(section, "at", "give one place on the map, with y from 0 to 359",
                               error);
    }
    stop.at = at.items[0];
    *road_end = manifest_text(section, "from") ? *road_end : map->stop_count;
    route_add_stop(map, stop, via.items, via.count);
    return map->stops[map->stop_count - 1].length <= MAX_ROAD ||
           manifest_refuse(section, "at", "its road is over 8 pages long; shorten it", error);
}

static bool read_motion(RoutePicture *picture, const ManifestSection *section, Error *error) {
    static const char *const WORDS[] = {"no", "yes", NULL};
    const char *over = manifest_text(section, "over");
    int word = over ? text_list_index(WORDS, over) : 0;
    double travel[3] = {0};
    if (!manifest_numbers(section, "travel", travel, 3, MAX_X, error)) {
        return false;
    }
    if (manifest_text(section, "travel") && travel[2] < 0.1) {
        return manifest_refuse(section, "travel", "write x,y and then 0.1 seconds or more", error);
    }
    picture->travel = vec(travel[0], travel[1]);
    picture->travel_seconds = travel[2];
    picture->is_over = word == 1;
    return word >= 0 || manifest_refuse(section, "over", "write yes or no", error);
}

static bool read_picture(RouteMap *map, const ManifestSection *section, int64_t *pixels,
                         Error *error) {
    Sprite *sprite = &map->sprites[section - map->file.sections];
    RoutePicture picture = {sprite, .stop = NO_STOP};
    MapPlaces at = {0};
    if (!check_keys(section, PICTURE_KEYS, error) || !read_places(section, "at", &at, error) ||
        !read_stop_name(map, section, "stop", &picture.stop, error) ||
        !read_motion(&picture, section, error) || !sprite_load(sprite, section, error)) {
        return false;
    }
    for (int i = 0; i < at.count; i++) {
        picture.at = at.items[i];
        *APPEND(map->pictures, map->picture_count) = picture;
        map->page_count = most(map->page_count, route_page_at(picture.at) + 1);
    }
    *pixels += (int64_t)sprite->image->width * sprite->image->height;
    return *pixels <= MAX_PIXELS ||
           manifest_refuse(section, "file",
                           "the pictures are over 32 million pixels in all; use fewer", error);
}

bool route_read_file(RouteMap *map, const char *path, const Pack *pack, Error *error) {
    if (!manifest_read(&map->file, path, error)) {
        return false;
    }
    if (map->file.section_count > MAX_SECTIONS) {
        return error_set(error, path, 0, "it has over %d sections; use fewer", MAX_SECTIONS);
    }
    map->sprites = memory_new((size_t)map->file.section_count, sizeof *map->sprites);
    int road_end = NO_STOP;
    int64_t pixels = 0;
    bool good = true;
    for (int i = 0; good && i < map->file.section_count; i++) {
        const ManifestSection *section = &map->file.sections[i];
        good = is_kind(section, "stop") ? read_stop(map, section, pack, &road_end, error)
               : is_kind(section, "picture")
                   ? read_picture(map, section, &pixels, error)
                   : error_set(error, path, section->entries[0].line,
                               "a map has no [%s]; use [stop NUMBER] or [picture NAME]",
                               section->kind);
    }
    return good;
}

bool route_map_read(RouteMap *map, const Pack *pack, Error *error) {
    *map = (RouteMap){0};
    if (!route_read_file(map, pack->map.text, pack, error)) {
        return false;
    }
    for (int i = 0; i < pack->level_count; i++) {
        if (route_stop_of(map, i) == NO_STOP) {
            return error_set(error, pack->map.text, 0,
                             "\"%s\" has no stop of its own; add [stop %s], with a place",
                             pack->levels[i].name.text, number_of(&pack->levels[i]).text);
        }
    }
    return true;
}
