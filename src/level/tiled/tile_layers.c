// A tile layer's cells, whether they are in one piece or in an infinite map's chunks.
#include "tiled.h"

#include "rowhopper/base/memory.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum { FURTHEST_CELL = 1000000000 };

static LevelRect read_area(TiledReader *reader, const Element *element, LevelRect fallback) {
    fallback.width =
        attribute_whole(reader, element, "width", fallback.width, 0, FURTHEST_CELL - 1);
    fallback.height =
        attribute_whole(reader, element, "height", fallback.height, 0, FURTHEST_CELL - 1);
    return fallback;
}

static LevelRect chunk_area(TiledReader *reader, const Element *chunk) {
    LevelRect area = {.x = attribute_whole(reader, chunk, "x", 0, -FURTHEST_CELL, FURTHEST_CELL)};
    area.y = attribute_whole(reader, chunk, "y", 0, -FURTHEST_CELL, FURTHEST_CELL);
    return read_area(reader, chunk, area);
}

static bool is_chunked(const TiledReader *reader, const Element *data) {
    const char *text = data && data->text.data ? data->text.data : "";
    return element_child(data, "chunk") ||
           (reader->level->infinite && !text[strspn(text, " \t\r\n")]);
}

int64_t measure_cells(TiledReader *reader, const Element *element, LevelLayer *layer) {
    const Element *data = element_child(element, "data");
    Box box = {0};
    double chunk_cells = 0;
    if (!is_chunked(reader, data)) {
        LevelRect area = read_area(reader, element, reader->level->bounds);
        box = (Box){0, 0, area.width, area.height};
    }
    EACH_CHILD(chunk, data, "chunk") {
        LevelRect area = chunk_area(reader, chunk);
        Box covered = {area.x, area.y, area.x + area.width, area.y + area.height};
        box = chunk == element_child(data, "chunk") ? covered : box_union(box, covered);
        chunk_cells += (double)area.width * area.height;
    }
    int64_t width = (int64_t)(box.right - box.left), height = (int64_t)(box.top - box.bottom);
    if (!size_is_allowed(width, height, element->origin, reader->report)) {
        reader->stopped = true;
        return 0;
    }
    layer->area = (LevelRect){(int)box.left, (int)box.bottom, (int)width, (int)height};
    return (int64_t)greater((double)(width * height), chunk_cells);
}

static bool read_piece(TiledReader *reader, const Element *data, const Element *piece,
                       LevelLayer *layer, LevelRect area) {
    size_t count = (size_t)area.width * area.height;
    Gid *gids = piece == data ? layer->gids : memory_new(count, sizeof(Gid));
    Error error;
    bool decoded = decode_cells(data, piece->text, gids, count, &error);
    if (!decoded) {
        char place[48] = "";
        if (piece != data) {
            snprintf(place, sizeof place, ", chunk at %d,%d", area.x, area.y);
        }
        report_error(reader->report, AT(piece->origin),
                     "layer \"%.60s\"%s: %s; mend it, or save the map again from Tiled",
                     layer->name, place, error.message);
    }
    if (piece != data) {
        assert(area.x >= layer->area.x && area.y >= layer->area.y);
        for (int line = 0; decoded && line < area.height; line++) {
            size_t start = (size_t)(area.y - layer->area.y + line) * layer->area.width +
                           (area.x - layer->area.x);
            memcpy(layer->gids + start, gids + (size_t)line * area.width, area.width * sizeof(Gid));
        }
        free(gids);
    }
    return decoded;
}

bool read_cells(TiledReader *reader, const Element *element, LevelLayer *layer) {
    const Element *data = element_child(element, "data");
    layer->gids = arena_alloc(reader->level->arena, (size_t)layer->area.width * layer->area.height,
                              sizeof(Gid));
    if (data && !is_chunked(reader, data)) {
        return read_piece(reader, data, data, layer, layer->area);
    }
    EACH_CHILD(chunk, data, "chunk") {
        if (!read_piece(reader, data, chunk, layer, chunk_area(reader, chunk))) {
            return false;
        }
    }
    return true;
}
