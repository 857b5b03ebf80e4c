// What a tile is to the game: its type gives the kind of cell, and its collision shapes the
// outline.
#include "builder.h"

#include "rowhopper/base/memory.h"

#include <stdlib.h>

enum { MAX_SHAPES = 32, MAX_SHAPE_POINTS = 64 };

const char *const TILE_TYPES[] = {"scenery", "solid", "slick", "one_way", "spikes", NULL};
static const CellKind TILE_KINDS[] = {CELL_EMPTY, CELL_SOLID, CELL_SLICK, CELL_ONE_WAY,
                                      CELL_SPIKES};

static const Vec SQUARE[] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
static const Vec ROUND[] = {{0.366, 0},     {0.634, 0},     {0.866, 0.134}, {1, 0.366},
                            {1, 0.634},     {0.866, 0.866}, {0.634, 1},     {0.366, 1},
                            {0.134, 0.866}, {0, 0.634},     {0, 0.366},     {0.134, 0.134}};

CellKind tile_cell_kind(const Tile *tile) {
    for (int i = 0; tile && TILE_TYPES[i]; i++) {
        if (text_same_ignoring_case(tile->type, TILE_TYPES[i])) {
            return TILE_KINDS[i];
        }
    }
    return CELL_SOLID;
}

// Both coordinates are shares of the tile's picture, y down.
static Vec flipped(Vec point, Gid gid) {
    point = gid & GID_FLIP_DIAGONAL ? vec(point.y, point.x) : point;
    return vec(gid & GID_FLIP_X ? 1 - point.x : point.x, gid & GID_FLIP_Y ? 1 - point.y : point.y);
}

static Vec shape_corner(const LevelObject *shape, int index) {
    if (shape->point_count > 0) {
        return shape->points[index];
    }
    if (shape->shape == OBJECT_RECTANGLE) {
        return vec(SQUARE[index].x * shape->size.x, SQUARE[index].y * shape->size.y);
    }
    // A capsule is a circle with its halves drawn apart.
    double least = lesser(shape->size.x, shape->size.y);
    Vec round = shape->shape == OBJECT_CAPSULE ? vec(least, least) : shape->size;
    Vec unit = ROUND[index];
    return vec(unit.x * round.x + (unit.x > 0.5 ? shape->size.x - round.x : 0),
               unit.y * round.y + (unit.y > 0.5 ? shape->size.y - round.y : 0));
}

static int corner_count(const LevelObject *shape) {
    bool is_round = shape->shape == OBJECT_ELLIPSE || shape->shape == OBJECT_CAPSULE;
    return is_round                           ? COUNT_OF(ROUND)
           : shape->shape == OBJECT_RECTANGLE ? COUNT_OF(SQUARE)
                                              : shape->point_count;
}

// Fills the polygon's points. False if it covers none of the cell, as a line or a point does.
static bool outline_shape(const Level *level, Gid gid, const LevelObject *shape, Polygon *polygon) {
    LevelRect source = level_tile(level, gid).source;
    TilePlace place = level_tile_place(level, gid);
    Box box = {INFINITY, INFINITY, -INFINITY, -INFINITY};
    for (int i = 0; i < polygon->count; i++) {
        Vec pixel = object_place(shape, shape_corner(shape, i));
        Vec share = flipped(vec(pixel.x / source.width, pixel.y / source.height), gid);
        Vec point = vec((place.top_left.x + share.x * place.size.x) / level->tile_width,
                        1 - (place.top_left.y + share.y * place.size.y) / level->tile_height);
        polygon->points[i] = point = vec_rounded(point);
        box = box_union(box, box_spanning(point, point));
    }
    double area = 0;
    for (int i = 0; i < polygon->count; i++) {
        area += vec_cross(polygon->points[i], polygon->points[(i + 1) % polygon->count]) / 2;
    }
    return fabs(area) > 1e-4 && box_overlaps(box, (Box){0, 0, 1, 1});
}

static bool is_too_intricate(const Tile *tile) {
    bool intricate = tile->shape_count > MAX_SHAPES;
    for (int i = 0; i < tile->shape_count; i++) {
        intricate |= tile->shapes[i].point_count > MAX_SHAPE_POINTS;
    }
    return intricate;
}

int add_tile_form(Builder *builder, Gid gid) {
    FoundTile found = level_tile(builder->level, gid);
    if (found.tile && is_too_intricate(found.tile)) {
        report_error(builder->report, AT(found.tile->origin),
                     "tile %d: its collision is over the limit of %d shapes of %d points; "
                     "simplify it",
                     found.id, MAX_SHAPES, MAX_SHAPE_POINTS);
        return -1;
    }
    Vec points[MAX_SHAPES][MAX_SHAPE_POINTS];
    Polygon polygons[MAX_SHAPES];
    Vec tip = flipped(vec(0.5, -0.5), gid);
    CellForm form = {tile_cell_kind(found.tile), polygons, 0, vec(tip.x - 0.5, 0.5 - tip.y)};
    for (int i = 0; found.tile && found.source.width > 0 && i < found.tile->shape_count; i++) {
        const LevelObject *shape = &found.tile->shapes[i];
        Polygon *polygon = &polygons[form.polygon_count];
        *polygon = (Polygon){points[i], corner_count(shape)};
        form.polygon_count += outline_shape(builder->level, gid, shape, polygon);
    }
    int number = terrain_add_form(&builder->stage->terrain, &form);
    if (number < 0 && !builder->terrain_in_doubt) {
        report_error(builder->report, AT(builder->level->origin),
                     "the rows use over %d shaped tiles; use fewer", TERRAIN_MAX_FORMS);
    }
    return number;
}
