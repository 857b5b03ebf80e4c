#include "nav_grid.h"

#include "rowhopper/base/memory.h"
#include "rowhopper/sim/boss.h"

#include <assert.h>
#include <stdlib.h>

enum { SKY = 6, MAX_PUSH = 400, TALLEST_STACK = 4 };

// A box counts in a cell only if it reaches this far into it.
static const double MIN_OVERLAP = 0.3;

static void paint(NavGrid *grid, Row row, int x, int y, NavCell added) {
    if (x >= 0 && x < grid->width && y >= 0 && y < grid->height) {
        NavCell *cell = &grid->cells[(x * grid->height + y) * ROW_COUNT + row];
        if (added.flags & NAV_CRATE && (!(cell->flags & NAV_CRATE) || added.push < cell->push)) {
            cell->push = added.push;
        }
        cell->flags |= added.flags;
        cell->bounce = added.bounce ? added.bounce : cell->bounce;
        cell->door = added.door ? added.door : cell->door;
    }
}

static void paint_box(NavGrid *grid, Row row, Box box, NavCell added) {
    Vec centre = box_centre(box);
    box = box_union(box_grown(box, -lesser(MIN_OVERLAP, centre.x - box.left),
                              -lesser(MIN_OVERLAP, centre.y - box.bottom)),
                    box_spanning(centre, centre));
    for (int x = greater(box.left, 0); x <= lesser(box.right, grid->width); x++) {
        for (int y = greater(box.bottom, 0); y <= lesser(box.top, grid->height); y++) {
            paint(grid, row, x, y, added);
        }
    }
}

static void paint_top(NavGrid *grid, Row row, Box box, NavCell added) {
    double y = floor(box.top + 0.5) + 0.5;
    paint_box(grid, row, (Box){box.left, y, box.right, y}, added);
}

static void paint_cell(NavGrid *grid, const Terrain *terrain, Row row, int x, int y) {
    int column = lesser(x, terrain->width - 1);
    CellKind kind = terrain_cell(terrain, row, column, y)->kind;
    if (kind == CELL_EMPTY) {
        return;
    }
    if (kind == CELL_SPIKES) {
        paint(grid, row, x, y, (NavCell){NAV_HAZARD});
        return;
    }
    if (terrain_solid_at(terrain, row, vec(column + 0.5, y + 0.55)) != CELL_EMPTY) {
        paint(grid, row, x, y, (NavCell){NAV_BLOCK | (kind == CELL_SOLID ? NAV_GRIP : 0)});
    } else if (terrain_solid_at(terrain, row, vec(column + 0.5, y + 0.1)) != CELL_EMPTY) {
        paint(grid, row, x, y, (NavCell){NAV_SLOPE | NAV_FOOTING});
    }
    paint(grid, row, x, y + 1, (NavCell){NAV_FOOTING});
}

static void paint_upward_edge(NavGrid *grid, const Edge *edge, Vec offset, NavCell added) {
    int steps = 1 + (int)fabs(edge->b.x - edge->a.x);
    for (int i = 0; i < 2 * steps && edge_normal(edge).y >= ONE_WAY_LEAST_UPNESS; i++) {
        Vec point = vec_add(vec_lerp(edge->a, edge->b, (i + 0.5) / (2 * steps)), offset);
        paint_top(grid, edge->row, box_spanning(point, point), added);
    }
}

// Flags the cells where he can stand on the thing, when it is that far from home.
static void paint_tops(NavGrid *grid, const Thing *thing, Vec offset, NavCell added) {
    Body body = thing_body(thing, thing->at);
    if (!body_has_outline(&body)) {
        paint_top(grid, thing->row, box_moved(thing_box(thing), offset), added);
        return;
    }
    Edge edge;
    for (int cursor = 0;
         body_next_edge(&body, box_grown(thing_box(thing), 1, 1), &cursor, &edge);) {
        paint_upward_edge(grid, &edge, offset, added);
    }
}

// Flags the cells on top of the thing, along the whole of its route.
static void paint_route(NavGrid *grid, const Thing *thing, const Route *route) {
    for (int i = 0; i < route->count - !route->loops; i++) {
        Vec from = route->points[i];
        Vec to = route->points[(i + 1) % route->count];
        int steps = 1 + lesser(2 * vec_length(vec_sub(to, from)), 2 * grid->width + grid->height);
        for (int step = 0; step <= steps; step++) {
            paint_tops(grid, thing, vec_lerp(from, to, (double)step / steps), (NavCell){NAV_RIDE});
        }
    }
}

// The same at each of the offsets that a machine can get to.
static void paint_reach(NavGrid *grid, const Thing *thing, Box reach) {
    for (int x = (int)round(reach.left); x <= (int)round(reach.right); x++) {
        for (int y = (int)round(reach.bottom); y <= (int)round(reach.top); y++) {
            paint_tops(grid, thing, vec(x, y), (NavCell){NAV_RIDE});
        }
    }
}

// A cell that a train's solid tiles ever cover offers a grip, and one that they always cover is a
// block. Each is counted from a table of sums, since a train may be long and go far.
static void paint_train_sides(NavGrid *grid, const Thing *train, Box reach) {
    const Terrain *tiles = train->tiles;
    int width = tiles->width + 1, height = tiles->height + 1;
    int *sums = memory_new((size_t)width * height, sizeof(int));
    for (int x = 1; x < width; x++) {
        for (int y = 1; y < height; y++) {
            const CellForm *cell = terrain_cell(tiles, train->row, x - 1, y - 1);
            sums[x * height + y] = (cell->kind == CELL_SOLID && cell->polygon_count == 0) +
                                   sums[(x - 1) * height + y] + sums[x * height + y - 1] -
                                   sums[(x - 1) * height + y - 1];
        }
    }
    int across = (int)round(reach.right - reach.left) + 1;
    int up = (int)round(reach.top - reach.bottom) + 1;
    int left = (int)round(thing_box(train).left + reach.left) - 1;
    int bottom = (int)round(train->at.y + reach.bottom) - 1;
    for (int x = 1; x < width + across - 1; x++) {
        for (int y = 1; y < height + up - 1; y++) {
            const int *from = sums + (ptrdiff_t)greater(x - across, 0) * height;
            const int *to = sums + (ptrdiff_t)lesser(x, width - 1) * height;
            int low = (int)greater(y - up, 0), high = (int)lesser(y, height - 1);
            int solid = to[high] - to[low] - from[high] + from[low];
            bool is_block = solid == across * up && !train->shown;
            paint(grid, train->row, left + x - 1, bottom + y - 1,
                  (NavCell){(solid > 0 ? NAV_GRIP : 0) | (is_block ? NAV_BLOCK : 0)});
        }
    }
    free(sums);
}

// Flags the cells on top of the thing, wherever it could be pushed or roll to.
static void paint_pushes(NavGrid *grid, const Thing *thing, int way, unsigned flag, int raised) {
    int y = floor(thing->at.y + 0.5) - raised;
    int x = floor(thing->at.x);
    for (int i = 0; i < MAX_PUSH && y >= 0 && !nav_grid_has(grid, thing->row, x, y, NAV_BLOCK);
         i++) {
        if (nav_grid_has(grid, thing->row, x, y, NAV_FOOTING | NAV_RIDE)) {
            paint_top(grid, thing->row, box_standing(vec(x + 0.5, y + raised), thing->size),
                      (NavCell){flag, .push = lesser(i, UINT8_MAX)});
        }
        if (nav_grid_has(grid, thing->row, x, y, NAV_FOOTING)) {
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

// He can lure it to any of these floors, or wait for it there.
static void paint_floors(NavGrid *grid, Row row, Box box, NavCell added) {
    for (int x = greater(box.left, 0); x < lesser(box.right, grid->width); x++) {
        for (int y = greater(box.bottom, 0); y < lesser(box.top, grid->height); y++) {
            if (nav_grid_has(grid, row, x, y, NAV_FOOTING)) {
                paint(grid, row, x, y, added);
            }
        }
    }
}

static void paint_boss(NavGrid *grid, const Thing *thing) {
    const Boss *boss = thing->kind->boss;
    for (int i = 0; i + 1 < boss->footing_count; i++) {
        for (Row row = ROW_BACK; row <= ROW_FRONT; row++) {
            Edge edge = {boss->footing[i + 1], boss->footing[i], .row = row};
            paint_upward_edge(grid, &edge, thing->at, (NavCell){NAV_RIDE});
        }
    }
}

static void paint_thing(NavGrid *grid, const Stage *stage, const Thing *thing) {
    const ThingKind *kind = thing->kind;
    ThingHints hints = thing_hints(thing);
    bool is_led = kind_has(kind, TRAIT_SHADOW) ||
                  (!thing->is_scripted && thing->script_reach.left < thing->script_reach.right);
    bool moves = thing->route.count > 1 || is_led || thing->is_scripted || thing->is_attached ||
                 (hints.is_on_track &&
                  hints.reach.left + hints.reach.bottom < hints.reach.right + hints.reach.top);
    if (kind->boss) {
        paint_boss(grid, thing);
    } else if (kind_has(kind, TRAIT_PUSHABLE)) {
        paint_pushes(grid, thing, -1, NAV_CRATE, crates_under(stage, thing));
        paint_pushes(grid, thing, 1, NAV_CRATE, crates_under(stage, thing));
    } else if (hints.rolls) {
        paint_pushes(grid, thing, hints.rolls, NAV_RIDE, 0);
    } else if (kind_has(kind, TRAIT_FOOTING | TRAIT_TERRAIN)) {
        paint_route(grid, thing,
                    thing->is_attached ? &stage->things[thing->carrier].route : &thing->route);
        if (kind_has(kind, TRAIT_MACHINE)) {
            paint_reach(grid, thing, hints.reach);
        } else if (hints.is_on_track && thing->tiles) {
            paint_reach(grid, thing, hints.reach);
            paint_train_sides(grid, thing, hints.reach);
        } else if (thing->is_attached) {
            paint_reach(grid, thing, thing_hints(&stage->things[thing->carrier]).reach);
        } else if ((thing->is_scripted && thing->tiles) || is_led) {
            paint_reach(grid, thing, thing->script_reach);
        } else if (thing->is_scripted) {
            Box tops = thing->range;
            tops.bottom += thing->size.y;
            tops.top += 1;
            paint_box(grid, thing->row, tops, (NavCell){NAV_RIDE});
        }
        paint_tops(grid, thing, vec(0, 0), (NavCell){moves ? NAV_RIDE : NAV_FOOTING});
    }
    bool is_swiped_open = kind_has(kind, TRAIT_BARRIER) && hints.weak_to & STRIKE_SWIPE;
    NavCell inside = {
        (kind->sends & SIGNAL_OPEN || is_swiped_open ? NAV_SWITCH : 0) |
            (kind_has(kind, TRAIT_REFILLS) ? NAV_REFILL : 0) |
            (kind_has(kind, TRAIT_DEADLY) && !moves && !thing->shown ? NAV_HAZARD : 0),
        .bounce = clamp(hints.launch_height + 0.5, 0, UINT8_MAX)};
    for (Row row = ROW_BACK; row <= ROW_FRONT; row++) {
        if (row == thing->row || hints.all_rows) {
            paint_box(grid, row, thing_box(thing), inside);
            if (hints.roams) {
                paint_floors(grid, row, thing->range, inside);
            }
        }
    }
}

NavGrid nav_grid_new(const Stage *stage) {
    const Terrain *terrain = &stage->terrain;
    NavGrid grid = {terrain->width + (terrain->open_ends ? TERRAIN_APRON : 0),
                    terrain->height + SKY};
    grid.cells = memory_new((size_t)grid.width * grid.height * ROW_COUNT, sizeof(NavCell));
    for (int x = 0; x < grid.width; x++) {
        for (int y = 0; y < terrain->height; y++) {
            for (Row row = 0; row <= ROW_FRONT; row++) {
                paint_cell(&grid, terrain, row, x, y);
            }
        }
    }
    for (int i = 0; i < stage->thing_count; i++) {
        paint_thing(&grid, stage, &stage->things[i]);
    }
    return grid;
}

void nav_grid_add_door(NavGrid *grid, Row row, Box box, int number) {
    assert(number > 0 && number < 32 && "a door is one bit of a DoorSet");
    paint_box(grid, row, box, (NavCell){.door = number + 1});
}

void nav_grid_free(NavGrid *grid) {
    free(grid->cells);
    *grid = (NavGrid){0};
}
