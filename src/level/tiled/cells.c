// A tile layer's cells, whether they are in one piece or in an infinite map's chunks.
#include "tiled.h"

#include "rowhopper/base/memory.h"

#include <stdlib.h>
#include <string.h>

enum { FURTHEST_CELL = 1000000000 };

static LevelRect read_area(Reader *reader, const Node *node, LevelRect fallback) {
    fallback.width = field_whole(reader, node, "width", fallback.width, 0, FURTHEST_CELL - 1);
    fallback.height = field_whole(reader, node, "height", fallback.height, 0, FURTHEST_CELL - 1);
    return fallback;
}

static LevelRect chunk_area(Reader *reader, const Node *chunk) {
    LevelRect area = {.x = field_whole(reader, chunk, "x", 0, -FURTHEST_CELL, FURTHEST_CELL)};
    area.y = field_whole(reader, chunk, "y", 0, -FURTHEST_CELL, FURTHEST_CELL);
    return read_area(reader, chunk, area);
}

static bool is_chunked(const Reader *reader, const Node *data) {
    const char *text = data && data->text.data ? data->text.data : "";
    return node_child(data, "chunk") || (reader->level->infinite && !text[strspn(text, " \t\r\n")]);
}

int64_t measure_cells(Reader *reader, const Node *node, LevelLayer *layer) {
    const Node *data = node_child(node, "data");
    Box box = {0};
    double chunk_cells = 0;
    if (!is_chunked(reader, data)) {
        LevelRect area = read_area(reader, node, reader->level->bounds);
        box = (Box){0, 0, area.width, area.height};
    }
    EACH_CHILD(chunk, data, "chunk") {
        LevelRect area = chunk_area(reader, chunk);
        Box covered = {area.x, area.y, area.x + area.width, area.y + area.height};
        box = chunk == node_child(data, "chunk") ? covered : box_union(box, covered);
        chunk_cells += (double)area.width * area.height;
    }
    int64_t width = (int64_t)(box.right - box.left), height = (int64_t)(box.top - box.bottom);
    if (!size_is_allowed(width, height, node->origin, reader->report)) {
        reader->stopped = true;
        return 0;
    }
    layer->area = (LevelRect){(int)box.left, (int)box.bottom, (int)width, (int)height};
    return (int64_t)greater((double)(width * height), chunk_cells);
}

static bool read_piece(Reader *reader, const Node *data, const Node *piece, LevelLayer *layer,
                       LevelRect area) {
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
        for (int line = 0; decoded && line < area.height; line++) {
            size_t start = (size_t)(area.y - layer->area.y + line) * layer->area.width +
                           (area.x - layer->area.x);
            memcpy(layer->gids + start, gids + (size_t)line * area.width, area.width * sizeof(Gid));
        }
        free(gids);
    }
    return decoded;
}

bool read_cells(Reader *reader, const Node *node, LevelLayer *layer) {
    const Node *data = node_child(node, "data");
    layer->gids =
        pool_take(reader->level->pool, (size_t)layer->area.width * layer->area.height, sizeof(Gid));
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
