#include "shading.h"

#include "rowhopper/base/memory.h"
#include "view/common/ground_probe.h"
#include "view/common/row_cues.h"

// Shades are out of 255, and reaches are in pixels unless they say otherwise.
enum {
    OCCLUSION_REACH = 4, // cells into a solid at which it is darkest
    OCCLUSION = 56,
    FOOT_SHADE = 90,     // where a wall stands on the floor of the row in front
    CLIFF_SHADE = 215,   // under the edge of a floor that has none in front of it
    CONTACT_SHADE = 150, // beside a wall of a nearer row
    SHADE_REACH = 8,
    CLIFF_REACH = 14,
    RELIEF_NEUTRAL = 100,
    BRIGHTEST_MASS = 160,
};
static const Colour LINTEL_STRIPE = 0xffdde6f0;       // not yellow, which would hide pick-ups
static const double RIM_OPACITY[] = {0.85, 0.5, 0.2}; // from a wall's right edge inwards

// ---- Relief ----
//
// Relief multiplies only the dark part of a tile, so that carvings and lit windows stay as painted.
// The tile is split in two: the dark part is drawn and multiplied, and the rest is added.

typedef struct {
    const Image *image;
    Point from;
    unsigned inner_corners; // of the cell, as bits: top left, top right, bottom left, bottom right
} ReliefSource;

// This is brightened by 255 / RELIEF_NEUTRAL, since multiplying by the relief can only darken.
static Colour dark_part(const void *context, int x, int y) {
    const ReliefSource *tile = context;
    Colour pixel = image_pixel(tile->image, tile->from.x + x, tile->from.y + y), part = 0xff000000;
    unsigned inner = tile->inner_corners;
    double share = lerp(lerp(inner & 1, inner >> 1 & 1, 1.0 * x / TILE),
                        lerp(inner >> 2 & 1, inner >> 3, 1.0 * x / TILE), 1.0 * y / TILE);
    share *= greater(1 - 1.0 * colour_brightness(pixel) / BRIGHTEST_MASS, 0);
    for (int shift = 0; shift < 24; shift += 8) {
        part |= (Colour)lesser((pixel >> shift & 0xff) * share * 255 / RELIEF_NEUTRAL, 255)
                << shift;
    }
    return part;
}

static Colour light_part(const void *context, int x, int y) {
    const ReliefSource *tile = context;
    Colour pixel = image_pixel(tile->image, tile->from.x + x, tile->from.y + y);
    return pixel - colour_times(dark_part(tile, x, y), 0x010101 * RELIEF_NEUTRAL);
}

static Colour relief_pixel(const void *context, int x, int y) {
    const ReliefSource *relief = context;
    const Image *image = relief->image;
    return colour_with_alpha(image_pixel(image, (relief->from.x + x) % image->width,
                                         (relief->from.y + y) % image->height),
                             255);
}

static void relief_part_draw(Canvas *canvas, ReliefSource source,
                             Colour (*pixel)(const void *, int, int), Rect place, Blend blend) {
    CacheKey key = cache_key_with_pair(source.image->key, source.from.x << 16 | source.from.y,
                                       source.inner_corners);
    pattern_draw(canvas, (Pattern){key, pixel, &source}, place, (Ink){.blend = blend});
}

static unsigned inner_corners_of(const StageArt *art, Row row, Point cell) {
    // The corners that each of the nine cells touches, line by line from the top left.
    static const unsigned TOUCHED[] = {1, 3, 2, 5, 15, 10, 4, 12, 8};
    unsigned inner = 15;
    for (int i = 0; i < 9; i++) {
        inner &= cell_is_solid(art_cell(art, row, cell.x + i % 3 - 1, cell.y + 1 - i / 3))
                     ? 15
                     : ~TOUCHED[i];
    }
    return inner;
}

void relief_apply(Canvas *canvas, const StageArt *art, Row row, Point cell, const Image *sheet,
                  Point source, Rect place) {
    const Image *relief = art->style->row_themes[row]->relief;
    ReliefSource tile = {sheet, source, inner_corners_of(art, row, cell)};
    if (relief && tile.inner_corners && art_cell(art, row, cell.x, cell.y)->kind == CELL_SOLID &&
        rect_is_inside((Rect){source.x, source.y, TILE, TILE}, image_rect(sheet))) {
        Rect on_plane = cell_rect(cell.x, cell.y);
        ReliefSource light = {
            relief, {wrapped(on_plane.x, relief->width), wrapped(on_plane.y, relief->height)}};
        relief_part_draw(canvas, tile, dark_part, place, BLEND_ALPHA);
        relief_part_draw(canvas, light, relief_pixel, place, BLEND_MULTIPLY);
        relief_part_draw(canvas, tile, light_part, place, BLEND_ADD);
    }
}

// ---- Shade ----

// At the corners of a patch's cells, from its bottom-left.
typedef struct {
    int at[PATCH_LINES + 1][PATCH_COLUMNS + 1];
} Occlusion;

// How many cells lie between a corner and the cell `offset` from it.
static int cells_between(int offset) {
    return most(offset, -1 - offset);
}

// The inside of a solid is darker than its rim, which keeps the eye on the edges that matter.
static Occlusion occlusion_of(const StageArt *art, Row row, Rect cells) {
    enum { REACH = OCCLUSION_REACH };
    // For each line, how far each column of corners is from an open cell of that line.
    int across[PATCH_LINES + 2 * REACH][PATCH_COLUMNS + 1];
    for (int y = 0; y < PATCH_LINES + 2 * REACH; y++) {
        for (int x = 0; x <= PATCH_COLUMNS; x++) {
            across[y][x] = REACH;
        }
        for (int x = -REACH; x < PATCH_COLUMNS + REACH; x++) {
            bool is_open = !cell_is_solid(art_cell(art, row, cells.x + x, cells.y + y - REACH));
            for (int corner = 0; is_open && corner <= PATCH_COLUMNS; corner++) {
                across[y][corner] = least(across[y][corner], cells_between(x - corner));
            }
        }
    }
    Occlusion occlusion;
    for (int y = 0; y <= PATCH_LINES; y++) {
        for (int x = 0; x <= PATCH_COLUMNS; x++) {
            int nearest = REACH * REACH;
            for (int up = -REACH; up < REACH; up++) {
                int dx = across[y + REACH + up][x], dy = cells_between(up);
                nearest = least(nearest, dx * dx + dy * dy);
            }
            occlusion.at[y][x] = (int)(OCCLUSION * sqrt(nearest) / REACH);
        }
    }
    return occlusion;
}

// All the shade on one cell.
typedef struct {
    const CellForm *form;
    const int *below, *above; // occlusion at its left and right corners
    bool has_foot, is_cliff;
    int contact_from; // the column at which a nearer wall's shade starts; TILE for none
} CellShade;

static int fading(int shade, int distance, int reach) {
    return distance < 0 ? 0 : shade * most(reach - distance, 0) / reach;
}

static Colour shade_pixel(const void *context, int x, int y) {
    const CellShade *cell = context;
    int up = TILE - 1 - y,
        under_top = nearest_pixel(TILE * cell_surface(cell->form, (x + 0.5) / TILE)) - 1 - up;
    int left = cell->below[0] * (TILE - up) + cell->above[0] * up;
    int right = cell->below[1] * (TILE - up) + cell->above[1] * up;
    int shade = (left * (TILE - x) + right * x) / (TILE * TILE) +
                fading(cell->has_foot * FOOT_SHADE, up, SHADE_REACH) +
                most(fading(cell->is_cliff * CLIFF_SHADE, under_top, CLIFF_REACH),
                     fading(CONTACT_SHADE, x - cell->contact_from, SHADE_REACH));
    return under_top < 0 ? 0 : colour_with_alpha(COLOUR_WHITE, least(shade, CLIFF_SHADE));
}

// Each row further forward is drawn half a cell to the right and one cell down.
static int contact_column(const StageArt *art, Row row, Point cell) {
    for (int ahead = 1; (int)row + ahead < ROW_COUNT; ahead++) {
        if (cell_is_block(art_cell(art, row + ahead, cell.x - ahead, cell.y + ahead)) &&
            !cell_is_solid(art_cell(art, row + ahead, cell.x - ahead + 1, cell.y + ahead))) {
            return ahead * ROW_SHIFT % TILE;
        }
    }
    return TILE;
}

Colour lintel_pixel(int along, int up) {
    bool is_rim = up == 0 || up == LINTEL_HEIGHT - 1;
    return is_rim || wrapped(along - up, TILE / 2) >= TILE / 4 ? COLOUR_INK : LINTEL_STRIPE;
}

static Colour lintel_front_pixel(const void *context, int x, int y) {
    (void)context;
    return lintel_pixel(x, LINTEL_HEIGHT - 1 - y);
}

static void shade_cell(Canvas *patch, const StageArt *art, Row row, Point cell, CellShade shade,
                       Rect place) {
    bool has_nearer = row < art->nearest;
    shade.has_foot = has_nearer && !cell_is_solid(art_cell(art, row + 1, cell.x, cell.y)) &&
                     cell_is_block(art_cell(art, row + 1, cell.x, cell.y - 1));
    shade.is_cliff = row < ROW_FRONT && art_has_depth(art) && !shade.has_foot &&
                     !cell_is_solid(art_cell(art, row, cell.x, cell.y + 1));
    shade.contact_from = contact_column(art, row, cell);
    CacheKey key = cache_key_with_pair(
        form_key(shade.form),
        shade.below[0] << 24 | shade.below[1] << 16 | shade.above[0] << 8 | shade.above[1],
        shade.contact_from << 2 | shade.is_cliff << 1 | shade.has_foot);
    pattern_draw(patch, (Pattern){key, shade_pixel, &shade}, place,
                 (Ink){.multiplier = art->style->row_themes[row]->shadow});
    if (art_is_crack(art, row, cell.x, cell.y - 1)) {
        pattern_draw(patch, (Pattern){0, lintel_front_pixel},
                     (Rect){place.x, place.y + TILE - LINTEL_HEIGHT, TILE, LINTEL_HEIGHT},
                     (Ink){0});
    }
}

// A wall's left side is lit in its row's colour; this does the same for its right edge.
static void rim_draw(Canvas *patch, Row row, Rect place) {
    for (int i = 0; i < COUNT_OF(RIM_OPACITY); i++) {
        canvas_fill(patch, (Rect){place.x + TILE - 1 - i, place.y, 1, TILE},
                    colour_faded(ROW_COLOURS[row], RIM_OPACITY[i]));
    }
}

// Multiplying and adding leave the patch clear where it was clear.
static void haze_apply(Canvas *patch, Colour haze, Colour light) {
    Colour kept = colour_times(colour_tinted(COLOUR_WHITE, haze & 0xff000000), light);
    if (kept != COLOUR_WHITE) {
        canvas_fill_all(patch, &patch->clip, 1, kept, BLEND_MULTIPLY);
    }
    if (colour_alpha(haze) > 0) {
        canvas_fill_all(patch, &patch->clip, 1, colour_times(haze, light), BLEND_ADD);
    }
}

void shading_apply(Canvas *patch, const StageArt *art, Row row, Point origin) {
    Rect cells = cells_under(rect_from(patch->clip, origin));
    Occlusion occlusion = occlusion_of(art, row, cells);
    for (int y = 0; y < PATCH_LINES; y++) {
        for (int x = 0; x < PATCH_COLUMNS; x++) {
            Point cell = {cells.x + x, cells.y + y};
            CellShade shade = {art_cell(art, row, cell.x, cell.y), &occlusion.at[y][x],
                               &occlusion.at[y + 1][x]};
            if (!cell_is_solid(shade.form) || art_own_tile(art, row, cell.x, cell.y)) {
                continue;
            }
            Rect place = rect_moved(cell_rect(cell.x, cell.y), origin);
            shade_cell(patch, art, row, cell, shade, place);
            if (art_has_depth(art) && cell_is_block(shade.form) &&
                !cell_is_solid(art_cell(art, row, cell.x + 1, cell.y))) {
                rim_draw(patch, row, place);
            }
        }
    }
    haze_apply(patch, haze_at(art, row, art->style->high_contrast), art->style->lighting.rows[row]);
}
