#include "chart.h"

#include "rowhopper/base/memory.h"

#include <stdlib.h>
#include <string.h>

enum { SKY = 6, MAX_PUSH = 400, TALLEST_STACK = 4 };

// A box counts in a cell only if it reaches this far into it.
static const double GRAZE = 0.3;

static void paint(Chart *chart, Row row, int x, int y, Square ink) {
    if (x >= 0 && x < chart->width && y >= 0 && y < chart->height) {
        Square *square = &chart->squares[(x * chart->height + y) * ROW_COUNT + row];
        if (ink.marks & MARK_CRATE && (!(square->marks & MARK_CRATE) || ink.push < square->push)) {
            square->push = ink.push;
        }
        square->marks |= ink.marks;
        square->bounce = ink.bounce ? ink.bounce : square->bounce;
        square->door = ink.door ? ink.door : square->door;
    }
}

static void paint_box(Chart *chart, Row row, Box box, Square ink) {
    Vec centre = box_centre(box);
    box = box_union(
        box_grown(box, -lesser(GRAZE, centre.x - box.left), -lesser(GRAZE, centre.y - box.bottom)),
        box_spanning(centre, centre));
    for (int x = greater(box.left, 0); x <= lesser(box.right, chart->width); x++) {
        for (int y = greater(box.bottom, 0); y <= lesser(box.top, chart->height); y++) {
            paint(chart, row, x, y, ink);
        }
    }
}

static void paint_top(Chart *chart, Row row, Box box, Square ink) {
    double y = floor(box.top + 0.5) + 0.5;
    paint_box(chart, row, (Box){box.left, y, box.right, y}, ink);
}

static void paint_cell(Chart *chart, const Terrain *terrain, Row row, int x, int y) {
    int column = lesser(x, terrain->width - 1);
    CellKind kind = terrain_cell(terrain, row, column, y)->kind;
    if (kind == CELL_EMPTY) {
        return;
    }
    if (kind == CELL_SPIKES) {
        paint(chart, row, x, y, (Square){MARK_HAZARD});
        return;
    }
    if (terrain_solid_at(terrain, row, vec(column + 0.5, y + 0.55)) != CELL_EMPTY) {
        paint(chart, row, x, y, (Square){MARK_BLOCK | (kind == CELL_SOLID ? MARK_GRIP : 0)});
    } else if (terrain_solid_at(terrain, row, vec(column + 0.5, y + 0.1)) != CELL_EMPTY) {
        paint(chart, row, x, y, (Square){MARK_SLOPE | MARK_FOOTING});
    }
    paint(chart, row, x, y + 1, (Square){MARK_FOOTING});
}

static bool is_a(const Thing *thing, const char *name) {
    return strcmp(thing->kind->name, name) == 0;
}

static double property_of(const Thing *thing, const char *key) {
    return param_get(params_find(thing->kind->properties, key), thing->values);
}

// Its top, along the whole of its path.
static void paint_route(Chart *chart, const Thing *thing) {
    const Route *route = &thing->route;
    Box box = box_standing(thing->at, thing->size);
    for (int i = 0; i < route->count - !route->loops; i++) {
        Vec from = route->points[i];
        Vec to = route->points[(i + 1) % route->count];
        int steps = 1 + lesser(2 * vec_length(vec_sub(to, from)), 2 * chart->width + chart->height);
        for (int step = 0; step <= steps; step++) {
            Vec offset = vec_lerp(from, to, (double)step / steps);
            paint_top(chart, thing->row, box_moved(box, offset), (Square){MARK_RIDE});
        }
    }
}

// Its top, wherever it could be pushed or roll to.
static void paint_pushes(Chart *chart, const Thing *thing, int way, unsigned mark, int raised) {
    int y = floor(thing->at.y + 0.5) - raised;
    int x = floor(thing->at.x);
    for (int i = 0; i < MAX_PUSH && y >= 0 && !chart_has(chart, thing->row, x, y, MARK_BLOCK);
         i++) {
        if (chart_has(chart, thing->row, x, y, MARK_FOOTING | MARK_RIDE)) {
            paint_top(chart, thing->row, box_standing(vec(x + 0.5, y + raised), thing->size),
                      (Square){mark, .push = lesser(i, UINT8_MAX)});
        }
        if (chart_has(chart, thing->row, x, y, MARK_FOOTING)) {
            x += way;
        } else {
            y--;
        }
    }
}

// Things are sorted from left to right, so the rest of a stack is close by among them.
static int crates_under(const Stage *stage, const Thing *crate) {
    const Thing *other = crate;
    while (other > stage->things && other[-1].at.x > crate->at.x - 0.5) {
        other--;
    }
    int count = 0;
    for (; other < stage->things + stage->thing_count && other->at.x < crate->at.x + 0.5; other++) {
        double below = crate->at.y - other->at.y;
        count += other->kind == crate->kind && other->row == crate->row && below > 0.5 &&
                 below < TALLEST_STACK;
    }
    return count;
}

static void paint_thing(Chart *chart, const Stage *stage, const Thing *thing) {
    Box box = box_standing(thing->at, thing->size);
    bool moves = thing->route.count > 1;
    if (is_a(thing, "crate")) {
        paint_pushes(chart, thing, -1, MARK_CRATE, crates_under(stage, thing));
        paint_pushes(chart, thing, 1, MARK_CRATE, crates_under(stage, thing));
    } else if (is_a(thing, "cart") && !moves) {
        paint_pushes(chart, thing, property_of(thing, "facing") ? 1 : -1, MARK_RIDE, 0);
    } else if (is_a(thing, "platform") || is_a(thing, "cart") || is_a(thing, "crumbler")) {
        paint_route(chart, thing);
        paint_top(chart, thing->row, box, (Square){moves ? MARK_RIDE : MARK_FOOTING});

    } else if (is_a(thing, "spring")) {
        double height = property_of(thing, "height");
        paint_box(chart, thing->row, box, (Square){.bounce = clamp(height + 0.5, 1, UINT8_MAX)});
    } else if (is_a(thing, "switch")) {
        paint_box(chart, thing->row, box, (Square){MARK_SWITCH});
    } else if (is_a(thing, "dash_refill")) {
        paint_box(chart, thing->row, box, (Square){MARK_REFILL});
    } else if (is_a(thing, "hurdle") || is_a(thing, "beam") || (is_a(thing, "saw") && !moves)) {
        paint_box(chart, thing->row, box, (Square){MARK_HAZARD});
    }
}

Chart chart_new(const Stage *stage) {
    const Terrain *terrain = &stage->terrain;
    Chart chart = {terrain->width + (terrain->open_ends ? TERRAIN_APRON : 0),
                   terrain->height + SKY};
    chart.squares = memory_new((size_t)chart.width * chart.height * ROW_COUNT, sizeof(Square));
    for (int x = 0; x < chart.width; x++) {
        for (int y = 0; y < terrain->height; y++) {
            for (Row row = 0; row <= ROW_FRONT; row++) {
                paint_cell(&chart, terrain, row, x, y);
            }
        }
    }
    for (int i = 0; i < stage->thing_count; i++) {
        paint_thing(&chart, stage, &stage->things[i]);
    }
    return chart;
}

void chart_add_door(Chart *chart, const Thing *door, int number) {
    paint_box(chart, door->row, box_standing(door->at, door->size), (Square){.door = number + 1});
}

void chart_free(Chart *chart) {
    free(chart->squares);
    *chart = (Chart){0};
}
