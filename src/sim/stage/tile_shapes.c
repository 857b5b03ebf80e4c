#include "tile_shapes.h"

#include "builder.h"
#include "rowhopper/base/memory.h"

// Tiles of fewer pixels than this are snapped to parts of a pixel.
enum { FEWEST_SNAP_STEPS = 8 };

// These are in tiles. A line is two steps of the outline's grid thick, so its sides never cancel.
static const double LINE_THICKNESS = 2.0 / POLYGON_STEPS_PER_TILE, SHORTEST_LINE = 1.0 / 32;
static const double LEAST_AREA = 1e-4, UNNOTICED_CUT = 1.0 / 16;

static const Vec SQUARE[] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
static const Vec ROUND[] = {{0.366, 0},     {0.634, 0},     {0.866, 0.134}, {1, 0.366},
                            {1, 0.634},     {0.866, 0.866}, {0.634, 1},     {0.366, 1},
                            {0.134, 0.866}, {0, 0.634},     {0, 0.366},     {0.134, 0.134}};

Vec flipped_with_tile(Vec point, Gid gid) {
    point = gid & GID_FLIP_DIAGONAL ? vec(point.y, point.x) : point;
    return vec(gid & GID_FLIP_X ? 1 - point.x : point.x, gid & GID_FLIP_Y ? 1 - point.y : point.y);
}

// Moves a coordinate to the pixel that the designer aimed at, so that neighbouring tiles join.
// Thirds and quarters of the tile are taken as meant.
static double snapped(double pixels, int tile_size) {
    double twelfths = pixels / tile_size * 12;
    if (fabs(twelfths - round(twelfths)) < 1e-3) {
        return pixels;
    }
    double step = 1;
    while (tile_size < step * FEWEST_SNAP_STEPS) {
        step /= 2;
    }
    // A tie goes to the tile's far side, or else to the even pixel.
    return fabs(pixels - tile_size) <= step / 2 ? tile_size : rint(pixels / step) * step;
}

static Vec snapped_point(Vec pixel, LevelRect picture) {
    return vec(snapped(pixel.x, picture.width), snapped(pixel.y, picture.height));
}

static bool is_round(const LevelObject *shape) {
    return shape->shape == OBJECT_ELLIPSE || shape->shape == OBJECT_CAPSULE;
}

static int corner_count(const LevelObject *shape) {
    return is_round(shape)                    ? COUNT_OF(ROUND)
           : shape->shape == OBJECT_RECTANGLE ? COUNT_OF(SQUARE)
                                              : shape->point_count;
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

// Fills the outline's points, in the cell. A round shape is snapped by its box, to stay round.
static void place_outline(Polygon outline, const Level *level, Gid gid, LevelObject shape,
                          bool snaps) {
    LevelRect picture = level_tile(level, gid).source;
    TilePlace place = level_tile_place(level, gid);
    if (snaps && is_round(&shape) && shape.rotation == 0) {
        Vec far = snapped_point(vec_add(shape.at, shape.size), picture);
        shape.at = snapped_point(shape.at, picture);
        shape.size = vec_sub(far, shape.at);
    }
    for (int i = 0; i < outline.count; i++) {
        Vec pixel = object_place(&shape, shape_corner(&shape, i));
        pixel = snaps && !is_round(&shape) ? snapped_point(pixel, picture) : pixel;
        Vec share = flipped_with_tile(vec(pixel.x / picture.width, pixel.y / picture.height), gid);
        outline.points[i] =
            vec_rounded(vec((place.top_left.x + share.x * place.size.x) / level->tile_width,
                            1 - (place.top_left.y + share.y * place.size.y) / level->tile_height));
    }
}

// A polyline is an area if it comes back to its start, or if the cell's floor closes it.
static bool is_closed(Polygon polyline) {
    Vec first = polyline.points[0], last = polyline.points[polyline.count - 1];
    return vec_length(vec_sub(first, last)) < 0.1 || (first.y <= 0 && last.y <= 0);
}

static double extent_of(Box box) {
    return greater(box.right - box.left, box.top - box.bottom);
}

// Leaves out the parts that are too thin or small for the outline's grid.
static void add_area(CellForm *form, Polygon outline) {
    Polygon *parts = NULL;
    int count = 0;
    polygons_add_drawn(&parts, &count, outline);
    for (int i = 0; i < count; i++) {
        double thinnest = extent_of(polygon_bounds(parts[i])) / POLYGON_STEPS_PER_TILE;
        if (polygon_area(parts[i]) > greater(LEAST_AREA, thinnest)) {
            polygons_add_drawn(&form->polygons, &form->polygon_count, parts[i]);
        }
    }
    polygons_free(parts, count);
}

// A line becomes a thin solid, which serves as floor, wall or ceiling. Its thickness goes below it,
// or towards the middle of the cell, so that he stands exactly on the line.
static void add_line(CellForm *form, PolygonSide line) {
    Vec along = vec_sub(line.to, line.from), middle = vec_lerp(line.from, line.to, 0.5);
    Vec depth = fabs(along.y) > 2 * fabs(along.x) ? vec(middle.x < 0.5 ? 1 : -1, 0)
                                                  : vec(0, middle.y > 0 ? -1 : 1);
    depth = vec_scale(depth, LINE_THICKNESS);
    Vec strip[] = {line.from, line.to, vec_add(line.to, depth), vec_add(line.from, depth)};
    polygons_add_drawn(&form->polygons, &form->polygon_count, (Polygon){strip, COUNT_OF(strip)});
}

// Whether the side is long enough to be meant, and has no area on either hand.
static bool is_bare_line(Polygon outline, PolygonSide side) {
    Vec along = vec_sub(side.to, side.from), middle = vec_lerp(side.from, side.to, 0.5);
    if (vec_length(along) < SHORTEST_LINE) {
        return false;
    }
    Vec aside = vec_scale(vec(along.y, -along.x), LINE_THICKNESS / vec_length(along));
    return !polygon_holds(outline, vec_add(middle, aside)) &&
           !polygon_holds(outline, vec_sub(middle, aside));
}

// False if it adds nothing.
static bool add_outline(CellForm *form, Polygon outline, bool is_polyline) {
    int before = form->polygon_count;
    bool is_area = !is_polyline || is_closed(outline);
    if (is_area) {
        add_area(form, outline);
    }
    for (int i = 0; i < outline.count - is_polyline; i++) {
        PolygonSide side = polygon_side(outline, i);
        if (!is_area || is_bare_line(outline, side)) {
            add_line(form, side);
        }
    }
    return form->polygon_count > before;
}

ShapeFlaws add_tile_shape(CellForm *form, const Level *level, Gid gid, const LevelObject *shape) {
    Vec points[MAX_SHAPE_POINTS] = {0};
    Polygon outline = {points, corner_count(shape)};
    bool is_polyline = shape->shape == OBJECT_POLYLINE;
    if (outline.count == 0) {
        return 1U << FLAW_NO_SIZE;
    }
    // Spikes join nothing, so they stay as drawn. So does a speck that snapping would erase.
    place_outline(outline, level, gid, *shape, form->kind != CELL_SPIKES);
    bool added = add_outline(form, outline, is_polyline);
    if (!added) {
        place_outline(outline, level, gid, *shape, false);
        added = add_outline(form, outline, is_polyline);
    }
    Box bounds = polygon_bounds(outline), cell = {0, 0, 1, 1};
    Box both = box_union(bounds, cell);
    double beyond = greater(greater(-both.left, -both.bottom), greater(both.right, both.top) - 1);
    if (!added) {
        return 1U << (extent_of(bounds) < SHORTEST_LINE ? FLAW_NO_SIZE : FLAW_OUTSIDE_CELL);
    }
    return beyond > UNNOTICED_CUT ? 1U << FLAW_CUT : 0;
}
