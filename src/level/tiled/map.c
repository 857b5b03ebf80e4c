#include "tiled.h"

#include <stdlib.h>
#include <string.h>

static bool is_playable_kind(TiledReader *reader, const Element *map) {
    const char *orientation = element_text(map, "orientation", "orthogonal");
    if (strcmp(map->tag, "tileset") == 0 || strcmp(map->tag, "template") == 0) {
        report_error(reader->report, AT(map->origin),
                     "this is a %s, not a map; name a map that uses it", map->tag);
    } else if (strcmp(map->tag, "map") != 0) {
        report_error(reader->report, AT(map->origin),
                     "this is not a Tiled map; name a map that Tiled saved, or a sketch");
    } else if (strcmp(orientation, "orthogonal") != 0) {
        report_error(reader->report, AT(map->origin),
                     "the map's orientation is %.40s, and only orthogonal maps can be played; "
                     "change it in Map Properties",
                     orientation);
    } else {
        return true;
    }
    return false;
}

static int required_whole(TiledReader *reader, const Element *map, const char *key, int max) {
    if (!element_text(map, key, NULL)) {
        report_error(reader->report, AT(map->origin), "the map has no %s; save it again from Tiled",
                     key);
    }
    return attribute_whole(reader, map, key, 1, 1, max);
}

static bool read_sizes(TiledReader *reader, const Element *map) {
    Level *level = reader->level;
    int errors_before = reader->report->errors;
    level->infinite = attribute_flag(reader, map, "infinite", false);
    level->tile_width = required_whole(reader, map, "tilewidth", LEVEL_MAX_IMAGE_SIDE);
    if (reader->report->errors == errors_before) {
        level->tile_height = required_whole(reader, map, "tileheight", LEVEL_MAX_IMAGE_SIDE);
    }
    if (!level->infinite && reader->report->errors == errors_before) {
        level->bounds.width = required_whole(reader, map, "width", INT32_MAX);
        level->bounds.height = required_whole(reader, map, "height", INT32_MAX);
    }
    return reader->report->errors == errors_before &&
           size_is_allowed(level->bounds.width, level->bounds.height, map->origin, reader->report);
}

static Box with_painted_cells(Box box, const LevelLayer *layer) {
    const Gid *gid = layer->gids;
    for (int y = layer->area.y; y < layer->area.y + layer->area.height; y++) {
        for (int x = layer->area.x; x < layer->area.x + layer->area.width; x++) {
            if (*gid++ & GID_NUMBER) {
                box = box_union(box, (Box){x, y, x + 1, y + 1});
            }
        }
    }
    return box;
}

// An object far from all the rest is a stray, and must not stretch the map to itself.
static Box with_typed_objects(Box box, Box painted, const Level *level, const LevelLayer *layer) {
    enum { NEAR = 256 };
    for (int i = 0; i < layer->object_count; i++) {
        Box pixels = object_bounds(&layer->objects[i]);
        double x = floor(box_centre(pixels).x / level->tile_width);
        double y = ceil(box_centre(pixels).y / level->tile_height) - 1;
        Box cell = {x, y, x + 1, y + 1};
        if (layer->objects[i].type[0] && box_overlaps(cell, box_grown(painted, NEAR, NEAR))) {
            box = box_union(box, cell);
        }
    }
    return box;
}

static bool bound_infinite_map(Level *level, Report *report) {
    Box painted = {INFINITY, INFINITY, -INFINITY, -INFINITY};
    for (int i = 0; i < level->layer_count; i++) {
        painted = with_painted_cells(painted, &level->layers[i]);
    }
    Box box = painted = painted.left < painted.right ? painted : (Box){0, 0, 1, 1};
    for (int i = 0; i < level->layer_count; i++) {
        box = with_typed_objects(box, painted, level, &level->layers[i]);
    }
    int64_t width = (int64_t)(box.right - box.left), height = (int64_t)(box.top - box.bottom);
    if (!size_is_allowed(width, height, level->origin, report)) {
        return false;
    }
    level->bounds = (LevelRect){(int)box.left, (int)box.bottom, (int)width, (int)height};
    return true;
}

static void read_map(TiledReader *reader, const Element *map) {
    Level *level = reader->level;
    level->origin = map->origin;
    if (!is_playable_kind(reader, map) || !read_sizes(reader, map)) {
        return;
    }
    note_newer_format(reader, map);
    const char *order = element_text(map, "renderorder", "");
    level->draws_leftwards = strstr(order, "left") != NULL;
    level->draws_upwards = strstr(order, "up") != NULL;
    level->parallax_origin =
        attribute_pixels(reader, map, "parallaxoriginx", "parallaxoriginy", vec(0, 0));
    level->background = attribute_colour(reader, map, "backgroundcolor", (LevelColour){0});
    level->properties = read_properties(reader, map);
    read_tilesets(reader, map);
    level->complete =
        read_layers(reader, map) && (!level->infinite || bound_infinite_map(level, reader->report));
}

void tiled_read(Level *level, Bytes *text, Report *report) {
    TiledReader reader = {level, report};
    Document document;
    Error error;
    bool parsed = document_parse(&document, text->data, level->origin.file, &error);
    bytes_free(text);
    if (parsed) {
        read_map(&reader, document.root);
    } else {
        report_add(report, &error);
    }
    document_free(&document);
    free(reader.templates);
}
