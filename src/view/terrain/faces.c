// A cell's faces are one Pattern: each of its edges that looks towards the viewer is swept back
// into the slab, and the nearest sweep wins each pixel. Cells are drawn from the hidden corner
// outwards.
#include "faces.h"

#include "rowhopper/base/memory.h"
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
    LIP_LIGHT = 235, // of the row's colour, on the front edge of a floor
    SIDE_LIGHT = 64, // and all over the side of a wall
};
static const double ONE_WAY_THICKNESS = 0.3, STEEPEST_TOP = 0.6;
static const Colour LIGHT = 0xfffff4d6;
static const Vec INTO_SLAB = {-ROW_SHIFT, -ROW_RISE};

// All that a cell's faces depend on.
typedef struct {
    const Theme *theme;
    const CellForm *form;
    Row row;
    Point phase;            // of the cell's corner in the theme's tops and sides
    const Image *own_image; // a designer's tile, whose faces take its colours; else NULL
    Rect own_source;
    int roof_shade;
    bool shows_top, shows_side, is_lined, has_row_light;
    bool wall_behind, wall_left, wall_right, open_behind, under_lintel, is_lintel;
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
            if (colour_alpha(pixel) == 255 && count < 1 << 20) {
                red += pixel >> 16 & 0xff;
                green += pixel >> 8 & 0xff;
                blue += pixel & 0xff;
                count++;
                wanted--;
            }
        }
    }
    return count ? colour_with_alpha(red / count << 16 | green / count << 8 | blue / count, 255)
                 : 0;
}

static void look_round_top(CellFaces *faces, const StageArt *art, int x, int y) {
    Row row = faces->row;
    faces->wall_behind = row > ROW_BACK && cell_is_block(art_cell(art, row - 1, x, y + 1));
    faces->open_behind = row == ROW_BACK || (art_cell(art, row - 1, x, y)->kind == CELL_EMPTY &&
                                             art_cell(art, row - 1, x, y - 1)->kind == CELL_EMPTY);
    faces->wall_left = cell_is_block(art_cell(art, row, x - 1, y + 1));
    faces->wall_right = cell_is_block(art_cell(art, row, x + 1, y + 1));
    faces->under_lintel = art_is_crack(art, row, x, y + 1);
    faces->phase.x = wrapped(x * TILE, faces->theme->tops->width);
    for (int gap = ROOF_REACH; gap >= 1; gap--) {
        CellKind kind = art_cell(art, row, x, y + 1 + gap)->kind;
        if (kind != CELL_EMPTY && kind != CELL_SPIKES) {
            faces->roof_shade = ROOF_SHADE * (2 * ROOF_REACH - gap) / (2 * ROOF_REACH);
        }
    }
}

// False if the cell shows no face.
static bool find_faces(CellFaces *faces, const StageArt *art, Row row, int x, int y) {
    const CellForm *form = art_cell(art, row, x, y);
    if (form->kind == CELL_EMPTY || form->kind == CELL_SPIKES) {
        return false;
    }
    *faces = (CellFaces){
        art->style->row_themes[row],
        form,
        row,
        .shows_top = form->polygon_count > 0 || !cell_is_block(art_cell(art, row, x, y + 1)),
        .shows_side = form->polygon_count > 0 || !cell_is_block(art_cell(art, row, x - 1, y)),
        .is_lined = art->style->high_contrast,
        .has_row_light = art_has_depth(art)};
    return faces->shows_top || faces->shows_side;
}

// What does not show is left at zero, so that more cells share a picture.
static void describe_faces(CellFaces *faces, const StageArt *art, int x, int y) {
    if (faces->shows_top) {
        look_round_top(faces, art, x, y);
    }
    if (faces->shows_side) {
        faces->is_lintel = art_is_crack(art, faces->row, x, y - 1);
        faces->phase.y = wrapped(cell_rect(x, y).y, faces->theme->sides->height);
    }
    Gid own = art_own_tile(art, faces->row, x, y);
    faces->own_image = own ? tile_picture(art, faces->row, own, &faces->own_source) : NULL;
    if (faces->own_image) {
        faces->own_source = rect_shared(faces->own_source, image_rect(faces->own_image));
        faces->phase = (Point){0};
    }
}

static CacheKey faces_key(const CellFaces *faces) {
    const bool flags[] = {faces->shows_top,     faces->shows_side,  faces->is_lined,
                          faces->has_row_light, faces->wall_behind, faces->wall_left,
                          faces->wall_right,    faces->open_behind, faces->under_lintel,
                          faces->is_lintel};
    uint32_t bits = faces->roof_shade << 2 | faces->row;
    for (int i = 0; i < COUNT_OF(flags); i++) {
        bits = bits << 1 | flags[i];
    }
    CacheKey key = cache_key_with(faces->theme->tops->key, form_key(faces->form));
    key = cache_key_with_pair(key, bits, faces->phase.x << 16 | faces->phase.y);
    if (faces->own_image) {
        key = cache_key_with_pair(cache_key_with(key, faces->own_image->key), faces->own_source.x,
                                  faces->own_source.y);
    }
    return key;
}

// A cell's faces, with the colours that take long to find. They are found with the first pixel.
typedef struct {
    CellFaces faces;
    Colour *own_colours; // of the top and the side
} FacePattern;

static int corner_shade(bool has_wall, int distance) {
    return has_wall ? CORNER_SHADE * most(CORNER_REACH - distance, 0) / CORNER_REACH : 0;
}

// The light of a row on a face, `line` lines into the slab from its front edge.
static Colour row_lit(const CellFaces *faces, Colour pixel, int line, int least_light) {
    return colour_mix(pixel, ROW_COLOURS[faces->row],
                      faces->has_row_light * most(LIP_LIGHT - line * LIP_LIGHT / 2, least_light));
}

// `across` is where the pixel is on the cell's front face, and `line` how far into the slab.
static Colour top_pixel(const FacePattern *pattern, Vec normal, int across, int line) {
    const CellFaces *faces = &pattern->faces;
    const Theme *theme = faces->theme;
    int band = faces->form->kind == CELL_SLICK     ? TOP_SLICK
               : faces->form->kind == CELL_ONE_WAY ? TOP_ONE_WAY
                                                   : (int)faces->row;
    int to_back = ROW_RISE - 1 - line, x = wrapped(faces->phase.x + across, theme->tops->width);
    Colour pixel = faces->own_image ? pattern->own_colours[0]
                                    : image_pixel(theme->tops, x, band * ROW_RISE + to_back);
    if (band != (int)faces->row && !faces->own_image) {
        pixel = floor_strip_pixel(theme, faces->row, pixel, x, to_back);
    }
    if (faces->is_lined && (line == 0 || to_back == 0)) {
        return line == 0 ? COLOUR_WHITE : COLOUR_INK;
    }
    // A dark line, then a light one, part a ledge from a backdrop of any brightness.
    if (to_back <= 1 && faces->open_behind) {
        pixel =
            to_back ? colour_mix(pixel, LIGHT, RIM_LIGHT) : colour_mix(pixel, COLOUR_INK, RIM_INK);
    }
    // The light comes from the upper right.
    int light = (int)(SLOPE_LIGHT * normal.x);
    int corner = most(corner_shade(faces->wall_behind, to_back),
                      most(corner_shade(faces->wall_left, 2 * across),
                           corner_shade(faces->wall_right, TILE - 1 - across)));
    int roof = faces->under_lintel ? CRACK_SHADE * line / ROW_RISE + ROOF_SHADE : faces->roof_shade;
    pixel = colour_mix(pixel, LIGHT, most(light, 0) / 2);
    pixel = colour_mix(pixel, theme->shadow, least(most(-light, 0) + roof + corner, DEEPEST_SHADE));
    return row_lit(faces, pixel, line, 0);
}

// `down` is where the pixel is on the cell's front face.
static Colour side_pixel(const FacePattern *pattern, int down, int line) {
    const CellFaces *faces = &pattern->faces;
    const Image *sides = faces->theme->sides;
    int band = faces->form->kind == CELL_SLICK ? SIDE_SLICK : SIDE_SOLID;
    int column = (ROW_RISE - 1 - line) * ROW_SHIFT / ROW_RISE, up = TILE - 1 - down;
    if (faces->is_lintel && !faces->own_image && up < LINTEL_HEIGHT) {
        return colour_mix(lintel_pixel(2 * column, up), faces->theme->shadow, ROOF_SHADE);
    }
    Colour pixel = faces->own_image ? pattern->own_colours[1]
                                    : image_pixel(sides, band * ROW_SHIFT + column,
                                                  wrapped(faces->phase.y + down, sides->height));
    return row_lit(faces, pixel, line / 2, band == SIDE_SOLID ? SIDE_LIGHT : 0);
}

// The nearest sweep found so far for one pixel, which is measured from the cell's top left.
typedef struct {
    const FacePattern *pattern;
    Vec at;
    double rank;
    Colour colour;
} Sweep;

// `a` and `b` are within the cell, y up, with the solid on the left.
static void sweep_edge(Sweep *sweep, Vec a, Vec b) {
    Vec start = vec(a.x * TILE, (1 - a.y) * TILE),
        along = vec((b.x - a.x) * TILE, (a.y - b.y) * TILE);
    double area = vec_cross(along, INTO_SLAB);
    if (area < 0.5) {
        return; // it looks away
    }
    Vec away = vec_sub(sweep->at, start);
    double share = vec_cross(away, INTO_SLAB) / area, depth = vec_cross(along, away) / area;
    bool underlaps = depth * ROW_RISE > -UNDERLAP && sweep->at.x > 0 && sweep->at.y > 0;
    double rank = depth >= 0 ? depth : 1 - depth;
    if (share < 0 || share > 1 || depth >= 1 || (depth < 0 && !underlaps) || rank >= sweep->rank) {
        return;
    }
    Vec normal = vec_scale(vec(-along.y, -along.x), 1 / vec_length(along));
    Vec front = vec_add(start, vec_scale(along, share));
    int line = most((int)(depth * ROW_RISE), 0);
    Colour colour = normal.y > STEEPEST_TOP
                        ? top_pixel(sweep->pattern, normal, (int)floor(front.x), line)
                        : side_pixel(sweep->pattern, (int)floor(front.y), line);
    if (colour_alpha(colour) == 255) {
        sweep->rank = rank;
        sweep->colour = colour;
    }
}

static void sweep_polygon(Sweep *sweep, const Polygon *polygon) {
    double winding = 0;
    for (int i = 0; i < polygon->count; i++) {
        winding += vec_cross(polygon->points[i], polygon->points[(i + 1) % polygon->count]);
    }
    for (int i = 0; i < polygon->count; i++) {
        Vec a = polygon->points[i], b = polygon->points[(i + 1) % polygon->count];
        sweep_edge(sweep, winding > 0 ? a : b, winding > 0 ? b : a);
    }
}

static Colour faces_pixel(const void *context, int x, int y) {
    const FacePattern *pattern = context;
    const CellFaces *faces = &pattern->faces;
    if (faces->own_image && x == 0 && y == 0) {
        pattern->own_colours[0] =
            colour_mix(rim_colour(faces->own_image, faces->own_source, true), LIGHT, OWN_TOP_LIGHT);
        pattern->own_colours[1] = colour_mix(rim_colour(faces->own_image, faces->own_source, false),
                                             faces->theme->shadow, OWN_SIDE_SHADE);
    }
    const CellForm *form = faces->form;
    Sweep sweep = {pattern, vec(x - ROW_SHIFT + 0.5, y - ROW_RISE + 0.5), INFINITY};
    for (int i = 0; i < form->polygon_count; i++) {
        sweep_polygon(&sweep, &form->polygons[i]);
    }
    if (form->polygon_count == 0 && faces->shows_top) {
        sweep_edge(&sweep, vec(1, 1), vec(0, 1));
    }
    if (form->polygon_count == 0 && faces->shows_side) {
        sweep_edge(&sweep, vec(0, 1),
                   vec(0, form->kind == CELL_ONE_WAY ? 1 - ONE_WAY_THICKNESS : 0));
    }
    return sweep.colour;
}

static Rect cells_with_faces_in(Rect area) {
    return cells_under((Rect){area.x, area.y, area.width + ROW_SHIFT, area.height + ROW_RISE});
}

void faces_paint(Canvas *canvas, const StageArt *art, Row row, Point origin) {
    Rect cells = cells_with_faces_in(rect_from(canvas->clip, origin));
    Colour own_colours[2] = {0};
    FacePattern pattern = {.own_colours = own_colours};
    for (int y = cells.y; y < cells.y + cells.height; y++) {
        for (int x = cells.x + cells.width - 1; x >= cells.x; x--) {
            if (find_faces(&pattern.faces, art, row, x, y)) {
                describe_faces(&pattern.faces, art, x, y);
                pattern_draw(canvas, (Pattern){faces_key(&pattern.faces), faces_pixel, &pattern},
                             slab_bounds(rect_moved(cell_rect(x, y), origin)), (Ink){0});
            }
        }
    }
}

Rect faces_bounds(const StageArt *art, Row row, Rect area) {
    Rect cells = cells_with_faces_in(area), bounds = {0};
    CellFaces faces;
    for (int y = cells.y; y < cells.y + cells.height; y++) {
        for (int x = cells.x; x < cells.x + cells.width; x++) {
            if (find_faces(&faces, art, row, x, y)) {
                bounds = rect_union(bounds, slab_bounds(cell_rect(x, y)));
            }
        }
    }
    return rect_shared(bounds, area);
}
