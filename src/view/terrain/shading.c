#include "shading.h"

#include "tile_layers.h"

enum {
    OCCLUSION_REACH = 4, // cells into a solid at which it is darkest
    OCCLUSION = 56,      // of 256
    FOOT_SHADE = 90,     // where a wall stands on the floor of the row in front
    FOOT_REACH = 8,
    RELIEF_NEUTRAL = 100,
    BRIGHTEST_MASS = 160,
    ABYSS_HEIGHT = 8 * TILE,
    COLUMNS = PATCH_WIDTH / TILE,
    LINES = PATCH_HEIGHT / TILE,
};
static const Colour LINTEL_STRIPE = 0xffdde6f0; // not yellow: coins lie in cracks
static const double ABYSS_DARKNESS = 0.85;
static const double HAZE_PER_ROW = 0.19;

// High contrast pushes each row the way that its art already leans: the middle is the lightest.
Colour haze_at(const StageArt *art, Row row, bool high_contrast) {
    if (high_contrast && art->furthest < art->nearest) {
        const Colour tints[ROW_COUNT] = {colour_faded(art->theme->shadow, 0.5),
                                         colour_faded(COLOUR_WHITE, 0.2), 0};
        return tints[row];
    }
    return colour_faded(art->theme->haze, most((int)art->nearest - (int)row, 0) * HAZE_PER_ROW);
}

// At the corners of the patch's cells, from its bottom-left.
typedef struct {
    int at[LINES + 1][COLUMNS + 1];
} Occlusion;

// The inside of a solid is darker than its rim, which keeps the eye on the edges that matter.
static Occlusion occlusion_of(const StageArt *art, Row row, Rect cells) {
    bool open[LINES + 2 * OCCLUSION_REACH][COLUMNS + 2 * OCCLUSION_REACH];
    for (int y = 0; y < LINES + 2 * OCCLUSION_REACH; y++) {
        for (int x = 0; x < COLUMNS + 2 * OCCLUSION_REACH; x++) {
            open[y][x] = !cell_is_solid(
                art_cell(art, row, cells.x + x - OCCLUSION_REACH, cells.y + y - OCCLUSION_REACH));
        }
    }
    Occlusion occlusion;
    for (int y = 0; y <= LINES; y++) {
        for (int x = 0; x <= COLUMNS; x++) {
            int nearest = OCCLUSION_REACH * OCCLUSION_REACH;
            for (int i = 0; i < 4 * OCCLUSION_REACH * OCCLUSION_REACH; i++) {
                int across = i % (2 * OCCLUSION_REACH), up = i / (2 * OCCLUSION_REACH);
                int dx = most(across - OCCLUSION_REACH, OCCLUSION_REACH - 1 - across);
                int dy = most(up - OCCLUSION_REACH, OCCLUSION_REACH - 1 - up);
                nearest = open[y + up][x + across] ? least(nearest, dx * dx + dy * dy) : nearest;
            }
            occlusion.at[y][x] = (int)(OCCLUSION * sqrt(nearest) / OCCLUSION_REACH);
        }
    }
    return occlusion;
}

static bool stands_on_nearer_floor(const StageArt *art, Row row, int x, int y) {
    return row < ROW_FRONT && !cell_is_solid(art_cell(art, row + 1, x, y)) &&
           cell_is_block(art_cell(art, row + 1, x, y - 1));
}

Colour lintel_pixel(int along, int up) {
    bool is_rim = up == 0 || up == LINTEL_HEIGHT - 1;
    return is_rim || wrapped(along - up, TILE / 2) >= TILE / 4 ? COLOUR_INK : LINTEL_STRIPE;
}

// The relief over one line of a cell, whose left end is `at` on the row's plane.
static void relief_line(const Image *relief, Point at, uint32_t *lights) {
    int x = wrapped(at.x, relief->width), y = wrapped(at.y, relief->height);
    for (int i = 0; i < TILE; i++, x = x + 1 == relief->width ? 0 : x + 1) {
        lights[i] = image_pixel(relief, x, y);
    }
}

// The lighter a pixel, the less it changes, so that carvings and lit windows stay as painted.
static uint32_t relief_pixel(uint32_t pixel, uint32_t light) {
    uint32_t lit = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        int channel = (int)((pixel >> shift & 0xff) * (light >> shift & 0xff)) / RELIEF_NEUTRAL;
        lit |= (uint32_t)least(channel, 255) << shift;
    }
    return pixel_mix(lit, pixel, least(256 * pixel_brightness(pixel) / BRIGHTEST_MASS, 256));
}

// `cell` is in the level, and `cells` are the patch's.
static void shade_cell(Canvas *patch, const StageArt *art, Row row, const Occlusion *occlusion,
                       Rect cells, Point cell) {
    Point local = {cell.x - cells.x, cell.y - cells.y};
    const int *below = &occlusion->at[local.y][local.x],
              *above = &occlusion->at[local.y + 1][local.x];
    bool has_foot = stands_on_nearer_floor(art, row, cell.x, cell.y);
    bool is_lintel = art_is_crack(art, row, cell.x, cell.y - 1);
    const Image *relief =
        art_cell(art, row, cell.x, cell.y)->kind == CELL_SLICK ? NULL : art->theme->relief;
    for (int up = 0; up < TILE; up++) {
        uint32_t *line = canvas_at(patch, local.x * TILE, PATCH_HEIGHT - 1 - local.y * TILE - up);
        int left = below[0] * (TILE - up) + above[0] * up;
        int right = below[1] * (TILE - up) + above[1] * up;
        int foot = has_foot ? FOOT_SHADE * most(FOOT_REACH - up, 0) / FOOT_REACH : 0;
        uint32_t lights[TILE];
        if (relief) {
            relief_line(relief, (Point){cell.x * TILE, -cell.y * TILE - 1 - up}, lights);
        }
        for (int x = 0; x < TILE; x++) {
            if (pixel_tag(line[x]) != TAG_FRONT + row) {
                continue;
            }
            int shade = (left * (TILE - x) + right * x) / (TILE * TILE);
            uint32_t pixel = line[x];
            if (relief && shade > 0) {
                pixel = pixel_mix(pixel, relief_pixel(pixel, lights[x]),
                                  least(256 * shade * OCCLUSION_REACH / OCCLUSION, 256));
            }
            line[x] = is_lintel && up < LINTEL_HEIGHT
                          ? pixel_mix(pixel, lintel_pixel(x, up), 256)
                          : pixel_mix(pixel, art->theme->shadow, shade + foot);
        }
    }
}

static void shade_fronts(Canvas *patch, const StageArt *art, Row row, Rect cells) {
    Occlusion occlusion = occlusion_of(art, row, cells);
    for (int y = cells.y; y < cells.y + LINES; y++) {
        for (int x = cells.x; x < cells.x + COLUMNS; x++) {
            if (cell_is_solid(art_cell(art, row, x, y)) && !art_own_tile(art, row, x, y)) {
                shade_cell(patch, art, row, &occlusion, cells, (Point){x, y});
            }
        }
    }
}

void shading_apply(Canvas *patch, const StageArt *art, Row row, Point origin, bool high_contrast) {
    shade_fronts(patch, art, row,
                 cells_under((Rect){-origin.x, -origin.y, PATCH_WIDTH, PATCH_HEIGHT}));
    canvas_fill(patch, patch->clip, haze_at(art, row, high_contrast));
}

void shading_add_abyss(Canvas *patch, const StageArt *art, Point origin) {
    if (art->background || art->level->borrowed) {
        return;
    }
    int bottom = origin.y + (int)(art->nearest - art->furthest) * ROW_RISE;
    for (int y = most(bottom - ABYSS_HEIGHT, 0); y < PATCH_HEIGHT; y++) {
        double share = lesser(1 - 1.0 * (bottom - y) / ABYSS_HEIGHT, 1);
        Colour dark = colour_faded(art->theme->shadow, ABYSS_DARKNESS * share);
        uint32_t *line = canvas_at(patch, 0, y);
        for (int x = 0; x < PATCH_WIDTH; x++) {
            line[x] = pixel_alpha(line[x]) == 0 ? dark : line[x];
        }
    }
}
