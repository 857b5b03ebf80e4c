#include "support/drawn_map.h"

#include "rowhopper/sim/stage_build.h"

#include <stdio.h>

enum { BLOCK_GID = 1, MOST_POINTS = 64 };

void map_fill(DrawnMap *map, int left, int bottom, int right, int top) {
    for (int x = left; x < right; x++) {
        for (int y = bottom; y < top; y++) {
            map->cells[x][y] = BLOCK_GID;
        }
    }
}

// Returns the text after the shape.
static const char *add_shape(DrawnMap *map, const char *text) {
    text += strspn(text, "; ");
    const char *word = text;
    int length = (int)strcspn(word, " "), count = 0;
    Vec points[MOST_POINTS] = {0};
    for (text += length; *text == ' '; count++) {
        char *end = NULL;
        points[count].x = strtod(text, &end) * map->tile_size / 16;
        points[count].y = strtod(end + 1, &end) * map->tile_size / 16;
        text = end;
    }
    if (strncmp(word, "poly", 4) == 0) {
        bytes_printf(&map->tiles, "<object><%.*s points='", length, word);
        for (int i = 0; i < count; i++) {
            bytes_printf(&map->tiles, "%s%g,%g", i ? " " : "", points[i].x, points[i].y);
        }
        bytes_printf(&map->tiles, "'/></object>");
    } else {
        bytes_printf(&map->tiles, "<object x='%g' y='%g' width='%g' height='%g'>%s</object>",
                     points[0].x, points[0].y, points[1].x, points[1].y,
                     *word == 'e'   ? "<ellipse/>"
                     : *word == 'p' ? "<point/>"
                                    : "");
    }
    return text;
}

void map_draw(DrawnMap *map, int x, int y, const char *type, const char *shapes) {
    map->cells[x][y] = BLOCK_GID + ++map->tile_count;
    bytes_printf(&map->tiles, "<tile id='%d' type='%s'><objectgroup>", map->tile_count, type);
    while (*shapes) {
        shapes = add_shape(map, shapes);
    }
    bytes_printf(&map->tiles, "</objectgroup></tile>\n");
}

static Bytes text_of(const DrawnMap *map, Vec start) {
    Bytes text = {0};
    int size = map->tile_size;
    bytes_printf(&text,
                 "<map width='%d' height='%d' tilewidth='%d' tileheight='%d'>\n<tileset "
                 "firstgid='1' name='drawn' tilewidth='%d' tileheight='%d' tilecount='%d' "
                 "columns='1'>%s</tileset><layer name='middle'><data encoding='csv'>",
                 map->width, map->height, size, size, size, size, map->tile_count + 1,
                 map->tile_count ? map->tiles.data : "");
    for (int i = 0; i < map->width * map->height; i++) {
        int x = i % map->width, y = map->height - 1 - i / map->width;
        Gid gid = map->cells[map->mirrored ? map->width - 1 - x : x][y];
        bytes_printf(&text, "%s%u", i ? "," : "", gid && map->mirrored ? gid ^ GID_FLIP_X : gid);
    }
    bytes_printf(&text,
                 "</data></layer><objectgroup name='middle'><object id='1' type='start' x='%g' "
                 "y='%g'><point/></object></objectgroup></map>",
                 map_x(map, start.x) * size, (map->height - start.y) * size);
    return text;
}

Trial *trial_on_map(DrawnMap *map, Vec start) {
    Bytes text = text_of(map, start);
    Level level;
    Stage stage = {0};
    Report report = {0};
    if (!level_parse(&level, text.data, text.size, "drawn", &report) ||
        !stage_build(&stage, &level, (StageOptions){.exit_optional = true}, &report)) {
        fail_msg("%s", error_text(report_first_error(&report)).text);
    }
    for (int i = 0; i < report.count; i++) {
        size_t used = strlen(map->warnings);
        snprintf(map->warnings + used, sizeof map->warnings - used, "%.300s\n",
                 report.items[i].message);
    }
    report_free(&report);
    level_free(&level);
    free(text.data);
    free(map->tiles.data);
    map->tiles = (Bytes){0};
    return trial_on(stage);
}
