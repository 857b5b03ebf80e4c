// The stage as the heuristic sees it: a grid of whole cells. A thing that moves is flagged in every
// cell that it can get to.
#pragma once

#include "rowhopper/sim/stage.h"

enum {
    NAV_BLOCK = 1 << 0,
    NAV_GRIP = 1 << 1,    // a block that can be climbed or wall-run
    NAV_FOOTING = 1 << 2, // the hero can stand with his feet in this cell
    NAV_RIDE = 1 << 3,    // the same, but only when a platform or a cart is there
    NAV_SLOPE = 1 << 4,
    NAV_HAZARD = 1 << 5,
    NAV_REFILL = 1 << 6,
    NAV_CRATE = 1 << 7, // he can stand here once a crate has been pushed under it
    NAV_SWITCH = 1 << 8,
};

typedef struct {
    uint16_t flags;
    uint8_t bounce; // how high a spring here throws him
    uint8_t push;   // how far that crate has to come
    uint8_t door;   // 0 for none, else one more than the door's number
} NavCell;

typedef struct {
    int width, height; // these include some sky, and room past open ends
    NavCell *cells;
} NavGrid;

NavGrid nav_grid_new(const Stage *stage);
void nav_grid_add_door(NavGrid *grid, Row row, Box box, int number);
void nav_grid_free(NavGrid *grid);

// Cells beyond the sides are blocks with no grip. Cells above and below the grid are empty.
static inline NavCell nav_grid_at(const NavGrid *grid, int row, int x, int y) {
    if (x < 0 || x >= grid->width) {
        return (NavCell){NAV_BLOCK};
    }
    if (y < 0 || y >= grid->height || row < 0 || row >= ROW_COUNT) {
        return (NavCell){0};
    }
    return grid->cells[(x * grid->height + y) * ROW_COUNT + row];
}

static inline bool nav_grid_has(const NavGrid *grid, int row, int x, int y, unsigned flags) {
    return nav_grid_at(grid, row, x, y).flags & flags;
}
