// The stage as the guide sees it: whole cells, with things painted in where they can be.
#pragma once

#include "rowhopper/sim/stage.h"

enum {
    MARK_BLOCK = 1 << 0,
    MARK_GRIP = 1 << 1,    // a block that can be climbed or wall-run
    MARK_FOOTING = 1 << 2, // he can stand with his feet in this cell
    MARK_RIDE = 1 << 3,    // the same, but only when a platform or a cart is there
    MARK_SLOPE = 1 << 4,
    MARK_HAZARD = 1 << 5,
    MARK_REFILL = 1 << 6,
    MARK_CRATE = 1 << 7, // he can stand here once a crate has been pushed under it
    MARK_SWITCH = 1 << 8,
};

typedef struct {
    uint16_t marks;
    uint8_t bounce; // how high a spring here throws him
    uint8_t push;   // how far that crate has to come
    uint8_t door;   // 0 for none, else one more than the door's number
} Square;

typedef struct {
    int width, height; // with some sky, and room past open ends
    Square *squares;
} Chart;

Chart chart_new(const Stage *stage);
void chart_add_door(Chart *chart, const Thing *door, int number);
void chart_free(Chart *chart);

// The sides are slick blocks; above and below there is nothing.
static inline Square chart_at(const Chart *chart, int row, int x, int y) {
    if (x < 0 || x >= chart->width) {
        return (Square){MARK_BLOCK};
    }
    if (y < 0 || y >= chart->height || row < 0 || row >= ROW_COUNT) {
        return (Square){0};
    }
    return chart->squares[(x * chart->height + y) * ROW_COUNT + row];
}

static inline bool chart_has(const Chart *chart, int row, int x, int y, unsigned marks) {
    return chart_at(chart, row, x, y).marks & marks;
}
