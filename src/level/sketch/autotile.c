// Paints a sketch's terrain letters with the tiles of the terrain sheet in docs/assets.md.
#include "sketch.h"

#include "rowhopper/base/memory.h"
#include "rowhopper/base/random.h"

#include <string.h>

enum {
    FIRST_ENCLOSED_VARIANT = 47,
    FIRST_TOP_VARIANT = 56,
    FIRST_SLOPE = 60,
    UNDER_RISE = 62,
    UNDER_FALL = 63,
    FIRST_GENTLE_SLOPE = 64,
    FIRST_ONE_WAY = 68,
    FIRST_SLICK = 72,
    SPIKES = 88,
    SHEET_COLUMNS = 8,
    SHEET_TILES = 120,
};

enum { NORTH = 1, EAST = 4, SOUTH = 16, WEST = 64, PLAIN_TOP = 124, ENCLOSED = 255 };

// Clockwise from north, as the bits of a mask are.
static const struct {
    int x, y;
} AROUND[] = {{0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}, {-1, 0}, {-1, 1}};

static const struct {
    char letter;
    int id;
    double left, right; // heights, as shares of the cell
} SLOPES[] = {
    {'/', FIRST_SLOPE, 0, 1},
    {'\\', FIRST_SLOPE + 1, 1, 0},
    {'r', FIRST_GENTLE_SLOPE, 0, 0.5},
    {'R', FIRST_GENTLE_SLOPE + 1, 0.5, 1},
    {'F', FIRST_GENTLE_SLOPE + 2, 1, 0.5},
    {'f', FIRST_GENTLE_SLOPE + 3, 0.5, 0},
};

static void shape_slope(Arena *arena, Tile *tile, double left, double right) {
    Vec points[4] = {vec(0, SKETCH_TILE), vec(SKETCH_TILE, SKETCH_TILE)};
    int count = 2;
    if (right > 0) {
        points[count++] = vec(SKETCH_TILE, (1 - right) * SKETCH_TILE);
    }
    if (left > 0) {
        points[count++] = vec(0, (1 - left) * SKETCH_TILE);
    }
    LevelObject shape = {.name = "", .type = "", .text = "", .shape = OBJECT_POLYGON};
    shape.points = arena_copy(arena, points, count, sizeof(Vec));
    shape.point_count = count;
    shape.visible = true;
    tile->shapes = arena_copy(arena, &shape, 1, sizeof shape);
    tile->shape_count = 1;
}

void sketch_add_tileset(Level *level) {
    Tile *tiles = arena_alloc(level->arena, SHEET_TILES, sizeof(Tile));
    for (int id = 0; id < SHEET_TILES; id++) {
        const char *type = id > SPIKES           ? "scenery"
                           : id == SPIKES        ? "spikes"
                           : id >= FIRST_SLICK   ? "slick"
                           : id >= FIRST_ONE_WAY ? "one_way"
                                                 : "";
        tiles[id] = (Tile){.id = id, .type = type, .image = NO_IMAGE, .origin = level->origin};
    }
    for (int i = 0; i < COUNT_OF(SLOPES); i++) {
        shape_slope(level->arena, &tiles[SLOPES[i].id], SLOPES[i].left, SLOPES[i].right);
    }
    *APPEND(level->tilesets, level->tileset_count) = (Tileset){
        .name = "terrain",
        .origin = level->origin,
        .first_gid = 1,
        .themed = true,
        .image = NO_IMAGE,
        .tile_width = SKETCH_TILE,
        .tile_height = SKETCH_TILE,
        .columns = SHEET_COLUMNS,
        .tile_count = SHEET_TILES,
        .anchor = {0, 1},
        .tiles = tiles,
        .described_count = SHEET_TILES,
    };
}

typedef struct {
    const Sketch *sketch;
    Row row;
    int x, y;
} SketchCell;

// Past the sides and the bottom, this gives the letter of the nearest cell.
static char letter_beside(SketchCell cell, int right, int up) {
    int x = (int)clamp(cell.x + right, 0, cell.sketch->level->bounds.width - 1);
    char letter = sketch_letter(cell.sketch, cell.row, x, cell.y + up < 0 ? 0 : cell.y + up);
    return letter_is_solid(&cell.sketch->letters[(int)letter]) ? (char)'#' : letter;
}

static bool is_filled(char letter) {
    return letter == '#' || (letter != '.' && strchr("%/\\rRFf", letter));
}

// A corner counts only when both its edges do.
static int without_lone_corners(int mask) {
    int edges = mask & (NORTH | EAST | SOUTH | WEST);
    return edges | (mask & edges << 1 & (edges >> 1 | edges << 7));
}

static int solid_tile(SketchCell cell, const uint8_t tile_of_mask[ENCLOSED + 1]) {
    char above = letter_beside(cell, 0, 1);
    if (above == '/' || above == '\\') {
        return above == '/' ? UNDER_RISE : UNDER_FALL;
    }
    int mask = 0;
    for (int i = 0; i < COUNT_OF(AROUND); i++) {
        mask |= is_filled(letter_beside(cell, AROUND[i].x, AROUND[i].y)) << i;
    }
    mask = without_lone_corners(mask);
    Random random = {(uint64_t)cell.row << 32 | (uint64_t)cell.y << 16 | (uint64_t)cell.x};
    if (mask == ENCLOSED && random_below(&random, 3) == 0) {
        // The later variants are accents, so the lesser of two draws makes them rare.
        int one = random_below(&random, FIRST_TOP_VARIANT - FIRST_ENCLOSED_VARIANT);
        int other = random_below(&random, FIRST_TOP_VARIANT - FIRST_ENCLOSED_VARIANT);
        return FIRST_ENCLOSED_VARIANT + (one < other ? one : other);
    }
    if (mask == PLAIN_TOP && random_below(&random, 2) == 0) {
        return FIRST_TOP_VARIANT + random_below(&random, FIRST_SLOPE - FIRST_TOP_VARIANT);
    }
    return tile_of_mask[mask];
}

static int slick_tile(SketchCell cell) {
    int mask = 0;
    for (int i = 0; i < COUNT_OF(AROUND); i += 2) {
        mask |= (letter_beside(cell, AROUND[i].x, AROUND[i].y) == '%') << i / 2;
    }
    return FIRST_SLICK + mask;
}

static int one_way_tile(SketchCell cell) {
    bool left = letter_beside(cell, -1, 0) == '=', right = letter_beside(cell, 1, 0) == '=';
    return FIRST_ONE_WAY + (left ? 3 - right : right);
}

// With no floor under them, spikes hang from a ceiling or stand out from a wall.
static Gid spike_flips(SketchCell cell) {
    char below = letter_beside(cell, 0, -1);
    char left = letter_beside(cell, -1, 0), right = letter_beside(cell, 1, 0);
    if (cell.y == 0 || is_filled(below) || below == '=') {
        return 0;
    }
    if (left != '^' && right != '^' && is_filled(left) != is_filled(right)) {
        return GID_FLIP_DIAGONAL | (is_filled(left) ? GID_FLIP_X : 0);
    }
    return is_filled(letter_beside(cell, 0, 1)) ? GID_FLIP_Y : 0;
}

static Gid gid_at(SketchCell cell, const uint8_t tile_of_mask[ENCLOSED + 1]) {
    char letter = letter_beside(cell, 0, 0);
    switch (letter) {
    case '.':
        return 0;
    case '#':
        return 1 + solid_tile(cell, tile_of_mask);
    case '%':
        return 1 + slick_tile(cell);
    case '=':
        return 1 + one_way_tile(cell);
    case '^':
        return (1 + SPIKES) | spike_flips(cell);
    default:
        break;
    }
    for (int i = 0; i < COUNT_OF(SLOPES); i++) {
        if (SLOPES[i].letter == letter) {
            return 1 + SLOPES[i].id;
        }
    }
    return 0;
}

void sketch_paint(const Sketch *sketch, LevelLayer *layer) {
    uint8_t tile_of_mask[ENCLOSED + 1] = {0};
    for (int mask = 0, id = 0; mask <= ENCLOSED; mask++) {
        if (without_lone_corners(mask) == mask) {
            tile_of_mask[mask] = (uint8_t)id++;
        }
    }
    LevelRect area = layer->area = sketch->level->bounds;
    Gid *gid = layer->gids =
        arena_alloc(sketch->level->arena, (size_t)area.width * area.height, sizeof(Gid));
    for (int y = area.height - 1; y >= 0; y--) {
        for (int x = 0; x < area.width; x++) {
            *gid++ = gid_at((SketchCell){sketch, layer->row, x, y}, tile_of_mask);
        }
    }
}
