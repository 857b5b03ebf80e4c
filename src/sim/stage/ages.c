// A thing that has ages also stands in each row after its own. Each age is a Thing, which keeps to
// one stretch of level floor, unless it floats.
#include "builder.h"

#include "rowhopper/base/memory.h"
#include "sim/things/kind.h"
#include "sim/things/route.h"

#include <string.h>

enum { FURTHEST_FLOOR = 8 };
static const double STEP = 0.25, SLACK = 0.05, HALF_BASE = 0.45;

static CellKind cell_at(const Terrain *terrain, Row row, double x, double y) {
    return terrain_cell(terrain, row, (int)floor(x), (int)floor(y))->kind;
}

static bool is_wall(CellKind cell) {
    return cell == CELL_SOLID || cell == CELL_SLICK;
}

static bool is_floor(const Terrain *terrain, Row row, double x, double y) {
    CellKind under = cell_at(terrain, row, x, y - SLACK);
    return (is_wall(under) || under == CELL_ONE_WAY) &&
           !is_wall(cell_at(terrain, row, x, y + SLACK));
}

// The nearest floor, or its present height if there is none.
static double floor_height(const Terrain *terrain, const Thing *age) {
    int way = is_wall(cell_at(terrain, age->row, age->at.x, age->at.y + SLACK)) ? 1 : -1;
    for (int i = 0; i <= FURTHEST_FLOOR; i++) {
        double y = round(age->at.y) + way * i;
        if (is_floor(terrain, age->row, age->at.x, y)) {
            return y;
        }
    }
    return age->at.y;
}

static bool can_stand(const Terrain *terrain, const Thing *age, double offset) {
    Box box = box_grown(box_moved(thing_box(age), vec(offset, 0)), -SLACK, -SLACK);
    for (int x = (int)floor(box.left); x <= box.right; x++) {
        for (int y = (int)floor(box.bottom); y <= box.top; y++) {
            if (is_wall(cell_at(terrain, age->row, x, y))) {
                return false;
            }
        }
    }
    double x = age->at.x + offset;
    return box.left > 0 && box.right < terrain->width &&
           is_floor(terrain, age->row, x - HALF_BASE, age->at.y) &&
           is_floor(terrain, age->row, x + HALF_BASE, age->at.y);
}

// How far towards that offset it gets before a wall or a ledge.
static double furthest(const Terrain *terrain, const Thing *age, double limit) {
    double offset = 0;
    while (offset != limit && can_stand(terrain, age, approach(offset, limit, STEP))) {
        offset = approach(offset, limit, STEP);
    }
    return offset;
}

static void settle(const Builder *builder, const Source *source, Thing *age, Box bounds) {
    const Terrain *terrain = &builder->stage->terrain;
    double earlier_height = age->at.y;
    age->kind = source->kind->behaviour->ages[age->row];
    age->size = age->kind->size;
    if (age->kind->behaviour->grow) {
        age->kind->behaviour->grow(age);
    }
    age->at.y = age->kind->floats ? age->at.y : floor_height(terrain, age);
    age->values[AGE_RISE] = earlier_height - age->at.y;
    if (age->kind->floats) {
        age->script_reach = bounds;
    } else if (can_stand(terrain, age, 0)) {
        age->script_reach =
            (Box){furthest(terrain, age, bounds.left), 0, furthest(terrain, age, bounds.right), 0};
    } else if (builder->options.thorough) {
        source_warning(builder, source,
                       "the %s cannot move in the %s row, where it needs a level floor within %d "
                       "tiles and a clear space of %gx%g; make room for it there",
                       source->kind->name, ROW_NAMES[age->row], FURTHEST_FLOOR, age->size.x,
                       age->size.y);
    }
}

// It appears and vanishes with the age before it.
static int add_later_age(const Builder *builder, int earlier) {
    Stage *stage = builder->stage;
    const Thing *from = &stage->things[earlier];
    Thing age = {.row = from->row + 1,
                 .at = from->at,
                 .link = NO_THING,
                 .signal = NO_SIGNAL,
                 .shown = from->shown,
                 .is_spawned = from->is_spawned,
                 .parent = earlier};
    memcpy(age.values, from->values, sizeof age.values);
    age.values[AGE_IS_LATER] = true;
    for (int i = 0; i < from->input_count; i++) {
        Signal *input = &stage->signals[from->inputs[i]];
        *APPEND(age.inputs, age.input_count) = from->inputs[i];
        *APPEND(input->receivers, input->receiver_count) = stage->thing_count;
    }
    append_things(builder, &age, 1);
    return stage->thing_count - 1;
}

void build_ages(const Builder *builder) {
    Stage *stage = builder->stage;
    for (const Source *it = builder->sources; it < builder->sources + builder->source_count; it++) {
        if (it->thing == NO_THING || !it->kind->behaviour->ages ||
            stage->thing_count > MAX_THINGS) {
            continue;
        }
        Thing *first = &stage->things[it->thing];
        Box bounds = route_cover(&first->route, thing_hints(first).reach);
        settle(builder, it, first, bounds);
        for (int age = it->thing; stage->things[age].row < ROW_FRONT;) {
            age = add_later_age(builder, age);
            settle(builder, it, &stage->things[age], bounds);
        }
    }
}
