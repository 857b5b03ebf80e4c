// Every edge of every cell that looks towards the viewer is swept back into the slab, and the
// nearest sweep wins each pixel. Edges inside a solid lose to its surface, so none need be known.
#include "faces.h"

#include "shading.h"
#include "tile_layers.h"
#include "view/common/row_cues.h"

enum {
    UNDERLAP = 3,      // lines of a face that go under the front, for tiles with chipped corners
    ROOF_REACH = 6,    // how high a roof can be, in cells, and still shade the floor
    ROOF_SHADE = 64,   // of 256, like the rest
    CRACK_SHADE = 150, // more, at the back of a crack
    DEEPEST_SHADE = 230,
    CORNER_SHADE = 96, // where a floor meets a wall
    CORNER_REACH = 7,
    SLOPE_LIGHT = 70,
    OWN_TOP_LIGHT = 48,
    OWN_SIDE_SHADE = 112,
    RIM_LIGHT = 64,
    RIM_INK = 190,
    PLATE_AMOUNT = 216,
};
static const double ONE_WAY_THICKNESS = 0.3, STEEPEST_TOP = 0.6;
static const Colour PLATE = 0xff4a0f2e, LIGHT = 0xfffff4d6;
static const Vec INTO_SLAB = {-ROW_SHIFT, -ROW_RISE};

typedef struct {
    Canvas *patch;
    const StageArt *art;
    Row row;
    Point origin;
    bool lined;
    float depths[PATCH_HEIGHT][PATCH_WIDTH];
} Sweeper;

// What all the faces of one cell share.
typedef struct {
    Rect place; // on the plane
    CellKind kind;
    bool is_own; // a designer's tile, whose faces take its colours
    Colour own_top, own_side;
    int roof_shade;
    bool wall_behind, wall_left, wall_right, open_behind, under_spikes, under_lintel, is_lintel;
} CellFaces;

// Of the first opaque pixels met going down each column, or else across each line.
static Colour rim_colour(const Image *image, Rect source, bool from_above) {
    int count = 0, red = 0, green = 0, blue = 0;
    int along = from_above ? source.width : source.height;
    int inwards = from_above ? source.height : source.width;
    for (int i = 0; i < along; i++) {
        for (int j = 0, wanted = most(inwards / 4, 1); j < inwards && wanted > 0; j++) {
            uint32_t pixel = image_pixel(image, source.x + (from_above ? i : j),
                                         source.y + (from_above ? j : i));
            if (pixel_is_opaque(pixel) && count < 1 << 20) {
                red += pixel >> 16 & 0xff;
                green += pixel >> 8 & 0xff;
                blue += pixel & 0xff;
                count++;
                wanted--;
            }
        }
    }
    return count ? pixel_with_alpha(red / count << 16 | green / count << 8 | blue / count, 255) : 0;
}

static void take_own_colours(CellFaces *faces, const StageArt *art, Gid gid) {
    Rect source;
    const Image *image = gid ? tile_picture(art, gid, &source) : NULL;
    if (image) {
        source = rect_shared(source, (Rect){0, 0, image->width, image->height});
        Colour top = rim_colour(image, source, true), side = rim_colour(image, source, false);
        faces->is_own = true;
        faces->own_top = pixel_mix(top, LIGHT, OWN_TOP_LIGHT);
        faces->own_side = pixel_mix(side, art->theme->shadow, OWN_SIDE_SHADE);
    }
}

static CellFaces cell_faces_of(const Sweeper *sweeper, int x, int y) {
    const StageArt *art = sweeper->art;
    Row row = sweeper->row;
    const CellForm *above = art_cell(art, row, x, y + 1);
    CellFaces faces = {
        .place = cell_rect(x, y),
        .kind = art_cell(art, row, x, y)->kind,
        .wall_behind = row > ROW_BACK && cell_is_block(art_cell(art, row - 1, x, y + 1)),
        .open_behind = row == ROW_BACK || (art_cell(art, row - 1, x, y)->kind == CELL_EMPTY &&
                                           art_cell(art, row - 1, x, y - 1)->kind == CELL_EMPTY),
        .wall_left = cell_is_block(art_cell(art, row, x - 1, y + 1)),
        .wall_right = cell_is_block(art_cell(art, row, x + 1, y + 1)),
        .under_spikes = above->kind == CELL_SPIKES && above->points_to.y > 0,
        .is_lintel = art_is_crack(art, row, x, y - 1),
        .under_lintel = art_is_crack(art, row, x, y + 1),
    };
    for (int gap = ROOF_REACH; gap >= 1; gap--) {
        CellKind kind = art_cell(art, row, x, y + 1 + gap)->kind;
        if (kind != CELL_EMPTY && kind != CELL_SPIKES) {
            faces.roof_shade = ROOF_SHADE * (2 * ROOF_REACH - gap) / (2 * ROOF_REACH);
        }
    }
    take_own_colours(&faces, art, art_own_tile(art, row, x, y));
    return faces;
}

static int corner_shade(bool has_wall, int distance) {
    return has_wall ? CORNER_SHADE * most(CORNER_REACH - distance, 0) / CORNER_REACH : 0;
}

// `x` is where the pixel is on the front face, and `line` how far into the slab.
static uint32_t top_pixel(const Sweeper *sweeper, const CellFaces *faces, Vec normal, int x,
                          int line) {
    const Theme *theme = sweeper->art->theme;
    int band = faces->kind == CELL_SLICK     ? TOP_SLICK
               : faces->kind == CELL_ONE_WAY ? TOP_ONE_WAY
                                             : (int)sweeper->row;
    int to_back = ROW_RISE - 1 - line, across = x - faces->place.x;
    uint32_t pixel = faces->is_own ? faces->own_top
                                   : image_pixel(theme->tops, wrapped(x, theme->tops->width),
                                                 band * ROW_RISE + to_back);
    if (band != (int)sweeper->row && !faces->is_own) {
        pixel = floor_strip_pixel(theme, sweeper->row, pixel, x, to_back);
    }
    if (faces->under_spikes) {
        pixel = pixel_mix(pixel, PLATE, PLATE_AMOUNT);
    }
    if (sweeper->lined && (line == 0 || to_back == 0)) {
        return line == 0 ? COLOUR_WHITE : COLOUR_INK;
    }
    // A dark line, then a light one, part a ledge from a backdrop of any brightness.
    if (to_back <= 1 && faces->open_behind) {
        pixel =
            to_back ? pixel_mix(pixel, LIGHT, RIM_LIGHT) : pixel_mix(pixel, COLOUR_INK, RIM_INK);
    }
    // The light comes from the upper right.
    int light = (int)(SLOPE_LIGHT * normal.x);
    int corner = most(corner_shade(faces->wall_behind, to_back),
                      most(corner_shade(faces->wall_left, 2 * across),
                           corner_shade(faces->wall_right, TILE - 1 - across)));
    int roof = faces->under_lintel ? CRACK_SHADE * line / ROW_RISE + ROOF_SHADE : faces->roof_shade;
    pixel = pixel_mix(pixel, LIGHT, most(light, 0) / 2);
    return pixel_mix(pixel, theme->shadow, least(most(-light, 0) + roof + corner, DEEPEST_SHADE));
}

static uint32_t side_pixel(const Sweeper *sweeper, const CellFaces *faces, int y, int line) {
    const Image *sides = sweeper->art->theme->sides;
    int band = faces->kind == CELL_SLICK ? SIDE_SLICK : SIDE_SOLID;
    int column = (ROW_RISE - 1 - line) * ROW_SHIFT / ROW_RISE;
    int up = faces->place.y + TILE - 1 - y;
    if (faces->is_lintel && !faces->is_own && up < LINTEL_HEIGHT) {
        return pixel_mix(lintel_pixel(2 * column, up), sweeper->art->theme->shadow, ROOF_SHADE);
    }
    return faces->is_own ? faces->own_side
                         : image_pixel(sides, band * ROW_SHIFT + column, wrapped(y, sides->height));
}

// `a` and `b` are within the cell, y up, with the solid on the left.
static void sweep_edge(Sweeper *sweeper, const CellFaces *faces, Vec a, Vec b) {
    Vec start = vec(faces->place.x + a.x * TILE, faces->place.y + (1 - a.y) * TILE);
    Vec along = vec((b.x - a.x) * TILE, (a.y - b.y) * TILE);
    double area = vec_cross(along, INTO_SLAB);
    if (area < 0.5) {
        return; // it looks away
    }
    Vec normal = vec_scale(vec(-along.y, -along.x), 1 / vec_length(along));
    Point origin = sweeper->origin;
    Rect reach = {faces->place.x - ROW_SHIFT, faces->place.y - ROW_RISE, TILE + ROW_SHIFT,
                  TILE + ROW_RISE};
    reach = rect_shared(rect_moved(reach, origin), sweeper->patch->clip);
    for (int y = reach.y; y < reach.y + reach.height; y++) {
        for (int x = reach.x; x < reach.x + reach.width; x++) {
            Vec away = vec_sub(vec(x - origin.x + 0.5, y - origin.y + 0.5), start);
            double share = vec_cross(away, INTO_SLAB) / area, depth = vec_cross(along, away) / area;
            bool underlaps = depth * ROW_RISE > -UNDERLAP &&
                             rect_holds(faces->place, x - origin.x, y - origin.y);
            double rank = depth >= 0 ? depth : 1 - depth;
            if (share < 0 || share > 1 || depth >= 1 || (depth < 0 && !underlaps) ||
                rank >= sweeper->depths[y][x]) {
                continue;
            }
            Vec front = vec_add(start, vec_scale(along, share));
            int line = most((int)(depth * ROW_RISE), 0);
            bool is_top = normal.y > STEEPEST_TOP;
            uint32_t pixel = is_top ? top_pixel(sweeper, faces, normal, (int)floor(front.x), line)
                                    : side_pixel(sweeper, faces, (int)floor(front.y), line);
            if (pixel_is_opaque(pixel)) {
                sweeper->depths[y][x] = (float)rank;
                *canvas_at(sweeper->patch, x, y) =
                    pixel_tagged(pixel, (is_top ? TAG_TOP : TAG_SIDE) + sweeper->row);
            }
        }
    }
}

static void sweep_polygon(Sweeper *sweeper, const CellFaces *faces, const Polygon *polygon) {
    double winding = 0;
    for (int i = 0; i < polygon->count; i++) {
        winding += vec_cross(polygon->points[i], polygon->points[(i + 1) % polygon->count]);
    }
    for (int i = 0; i < polygon->count; i++) {
        Vec a = polygon->points[i], b = polygon->points[(i + 1) % polygon->count];
        sweep_edge(sweeper, faces, winding > 0 ? a : b, winding > 0 ? b : a);
    }
}

static void sweep_cell(Sweeper *sweeper, int x, int y) {
    const CellForm *cell = art_cell(sweeper->art, sweeper->row, x, y);
    if (cell->kind == CELL_EMPTY || cell->kind == CELL_SPIKES) {
        return;
    }
    bool shows_top = !cell_is_block(art_cell(sweeper->art, sweeper->row, x, y + 1));
    bool shows_side = !cell_is_block(art_cell(sweeper->art, sweeper->row, x - 1, y));
    if (!shows_top && !shows_side && cell->polygon_count == 0) {
        return;
    }
    CellFaces faces = cell_faces_of(sweeper, x, y);
    for (int i = 0; i < cell->polygon_count; i++) {
        sweep_polygon(sweeper, &faces, &cell->polygons[i]);
    }
    if (cell->polygon_count == 0 && shows_top) {
        sweep_edge(sweeper, &faces, vec(1, 1), vec(0, 1));
    }
    if (cell->polygon_count == 0 && shows_side) {
        double bottom = cell->kind == CELL_ONE_WAY ? 1 - ONE_WAY_THICKNESS : 0;
        sweep_edge(sweeper, &faces, vec(0, 1), vec(0, bottom));
    }
}

void faces_paint(Canvas *patch, const StageArt *art, Row row, Point origin, bool lined) {
    Sweeper sweeper = {patch, art, row, origin, lined};
    for (int y = 0; y < PATCH_HEIGHT; y++) {
        for (int x = 0; x < PATCH_WIDTH; x++) {
            sweeper.depths[y][x] = INFINITY;
        }
    }
    Rect cells =
        cells_under((Rect){-origin.x, -origin.y, PATCH_WIDTH + ROW_SHIFT, PATCH_HEIGHT + ROW_RISE});
    for (int y = cells.y; y < cells.y + cells.height; y++) {
        for (int x = cells.x; x < cells.x + cells.width; x++) {
            sweep_cell(&sweeper, x, y);
        }
    }
}
