#include "shading.h"

#include "faces.h"
#include "tiles.h"

enum {
    GLOOM_REACH = 4, // cells into a solid at which it is darkest
    GLOOM = 56,      // of 256
    FOOT_SHADE = 90, // where a wall stands on the floor of the row in front
    FOOT_REACH = 8,
    ABYSS_HEIGHT = 8 * TILE,
    COLUMNS = CHUNK_WIDTH / TILE,
    LINES = CHUNK_HEIGHT / TILE,
};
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

// At the corners of the chunk's cells, from its bottom-left.
typedef struct {
    int at[LINES + 1][COLUMNS + 1];
} Gloom;

// The heart of a solid is darker than its rim, which keeps the eye on the edges that matter.
static Gloom gloom_of(const StageArt *art, Row row, Rect cells) {
    bool open[LINES + 2 * GLOOM_REACH][COLUMNS + 2 * GLOOM_REACH];
    for (int y = 0; y < LINES + 2 * GLOOM_REACH; y++) {
        for (int x = 0; x < COLUMNS + 2 * GLOOM_REACH; x++) {
            open[y][x] = !cell_is_solid(
                art_cell(art, row, cells.x + x - GLOOM_REACH, cells.y + y - GLOOM_REACH));
        }
    }
    Gloom gloom;
    for (int y = 0; y <= LINES; y++) {
        for (int x = 0; x <= COLUMNS; x++) {
            int nearest = GLOOM_REACH * GLOOM_REACH;
            for (int i = 0; i < 4 * GLOOM_REACH * GLOOM_REACH; i++) {
                int across = i % (2 * GLOOM_REACH), up = i / (2 * GLOOM_REACH);
                int dx = most(across - GLOOM_REACH, GLOOM_REACH - 1 - across);
                int dy = most(up - GLOOM_REACH, GLOOM_REACH - 1 - up);
                nearest = open[y + up][x + across] ? least(nearest, dx * dx + dy * dy) : nearest;
            }
            gloom.at[y][x] = (int)(GLOOM * sqrt(nearest) / GLOOM_REACH);
        }
    }
    return gloom;
}

static bool stands_on_nearer_floor(const StageArt *art, Row row, int x, int y) {
    return row < ROW_FRONT && !cell_is_solid(art_cell(art, row + 1, x, y)) &&
           cell_is_block(art_cell(art, row + 1, x, y - 1));
}

static void shade_cell(Canvas *chunk, const StageArt *art, Row row, const Gloom *gloom, Point cell,
                       bool has_foot) {
    const int *below = &gloom->at[cell.y][cell.x], *above = &gloom->at[cell.y + 1][cell.x];
    for (int up = 0; up < TILE; up++) {
        uint32_t *line = canvas_at(chunk, cell.x * TILE, CHUNK_HEIGHT - 1 - cell.y * TILE - up);
        int left = below[0] * (TILE - up) + above[0] * up;
        int right = below[1] * (TILE - up) + above[1] * up;
        int foot = has_foot ? FOOT_SHADE * most(FOOT_REACH - up, 0) / FOOT_REACH : 0;
        for (int x = 0; x < TILE; x++) {
            if (pixel_mark(line[x]) == MARK_FRONT + row) {
                int shade = (left * (TILE - x) + right * x) / (TILE * TILE) + foot;
                line[x] = pixel_mix(line[x], art->theme->shadow, shade);
            }
        }
    }
}

static void shade_fronts(Canvas *chunk, const StageArt *art, Row row, Rect cells) {
    Gloom gloom = gloom_of(art, row, cells);
    for (int y = cells.y; y < cells.y + LINES; y++) {
        for (int x = cells.x; x < cells.x + COLUMNS; x++) {
            if (cell_is_solid(art_cell(art, row, x, y)) && !art_own_tile(art, row, x, y)) {
                shade_cell(chunk, art, row, &gloom, (Point){x - cells.x, y - cells.y},
                           stands_on_nearer_floor(art, row, x, y));
            }
        }
    }
}

void shading_apply(Canvas *chunk, const StageArt *art, Row row, Point origin, bool high_contrast) {
    shade_fronts(chunk, art, row,
                 cells_under((Rect){-origin.x, -origin.y, CHUNK_WIDTH, CHUNK_HEIGHT}));
    canvas_fill(chunk, chunk->clip, haze_at(art, row, high_contrast));
}

void shading_add_abyss(Canvas *chunk, const StageArt *art, Point origin) {
    if (art->background || art->level->borrowed) {
        return;
    }
    int bottom = origin.y + (int)(art->nearest - art->furthest) * ROW_RISE;
    for (int y = most(bottom - ABYSS_HEIGHT, 0); y < CHUNK_HEIGHT; y++) {
        double share = lesser(1 - 1.0 * (bottom - y) / ABYSS_HEIGHT, 1);
        Colour dark = colour_faded(art->theme->shadow, ABYSS_DARKNESS * share);
        uint32_t *line = canvas_at(chunk, 0, y);
        for (int x = 0; x < CHUNK_WIDTH; x++) {
            line[x] = pixel_alpha(line[x]) == 0 ? dark : line[x];
        }
    }
}
