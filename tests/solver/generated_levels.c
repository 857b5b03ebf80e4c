#include "generated_levels.h"

#include "rowhopper/base/random.h"
#include "rowhopper/base/text.h"
#include "support/sketch.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_WIDTH = 96, HEIGHT = 24, FLOOR = 11 };

// A level is drawn from left to right, and perhaps mirrored at the end.
typedef struct {
    Random random;
    char shared[HEIGHT][MAX_WIDTH]; // all rows, if he can hop
    char own[HEIGHT][MAX_WIDTH];    // the row that has what is planted
    int x, floor;
    bool hops;
    Box site;
} Drawing;

static int between(Drawing *drawing, int least, int most) {
    return least + random_below(&drawing->random, most - least + 1);
}

static void fill(char grid[HEIGHT][MAX_WIDTH], int x, int from, int to, char letter) {
    for (int y = from; y < to; y++) {
        grid[y][x] = letter;
    }
}

// The other rows have their floor at `shared_floor`.
static void add_columns(Drawing *drawing, int count, int own_floor, int shared_floor) {
    for (int i = 0; i < count; i++, drawing->x++) {
        fill(drawing->own, drawing->x, 0, own_floor, '%');
        fill(drawing->shared, drawing->x, 0, shared_floor, '%');
    }
}

static void add_floor(Drawing *drawing, int count) {
    add_columns(drawing, count, drawing->floor, drawing->floor);
}

static void put(Drawing *drawing, int back, char letter) {
    drawing->own[drawing->floor][drawing->x - back] = letter;
}

static void add_start(Drawing *drawing) {
    add_floor(drawing, between(drawing, 4, 8));
    put(drawing, 3, '@');
}

// A step up or down, so that no two levels are alike.
static void add_filler(Drawing *drawing) {
    add_floor(drawing, between(drawing, 1, 4));
    drawing->floor += between(drawing, -1, 1);
    add_floor(drawing, between(drawing, 3, 6));
}

static void mark_site(Drawing *drawing, int left, int bottom, int top) {
    drawing->site = (Box){left, bottom, drawing->x, top};
}

// He jumps 4.43.
static void draw_pit(Drawing *drawing, bool is_sound) {
    add_start(drawing);
    add_filler(drawing);
    int left = drawing->x, deep = between(drawing, 5, 8), shallow = between(drawing, 3, 4);
    int bottom = drawing->floor - (is_sound ? shallow : deep);
    add_columns(drawing, between(drawing, 1, 6), bottom,
                between(drawing, 0, 1) ? bottom : drawing->floor);
    mark_site(drawing, left, bottom, bottom + 1);
}

// Behind the start, a cliff leads down to a yard. A sound one has a step or a spring.
static void draw_drop(Drawing *drawing, bool is_sound) {
    int bottom = drawing->floor - between(drawing, 5, 8);
    bool has_spring = between(drawing, 0, 1);
    add_columns(drawing, between(drawing, 5, 14), bottom, bottom);
    int step = is_sound && !has_spring ? bottom + 4 : bottom;
    add_columns(drawing, 2, step, step);
    drawing->own[bottom][drawing->x - 2] =
        is_sound && has_spring ? 'J' : drawing->own[bottom][drawing->x - 2];
    mark_site(drawing, 0, bottom, bottom + 1);
    add_floor(drawing, between(drawing, 1, 8));
    add_start(drawing);
}

// Part of the floor is a one-way platform, which he can drop through.
static void draw_cellar(Drawing *drawing, bool is_sound) {
    add_start(drawing);
    add_filler(drawing);
    int left = drawing->x, deep = between(drawing, 6, 8), width = between(drawing, 3, 7);
    int bottom = drawing->floor - (is_sound ? 4 : deep);
    add_columns(drawing, width, bottom, drawing->floor);
    memset(&drawing->own[drawing->floor - 1][left], '=', width);
    mark_site(drawing, left, bottom, bottom + 1);
}

// He needs the crate for a wall of 5, and can push it the other way into the corner.
static void draw_crate(Drawing *drawing, bool is_sound) {
    add_start(drawing);
    add_floor(drawing, between(drawing, 2, 10));
    put(drawing, 1, 'B');
    add_floor(drawing, between(drawing, 12, 20));
    mark_site(drawing, 0, drawing->floor, drawing->floor + 2);
    drawing->floor += is_sound ? 4 : 5;
    add_floor(drawing, 3);
}

// Behind the start, a timed door leads to a closet. A sound one has a switch inside too.
static void draw_door(Drawing *drawing, bool is_sound) {
    int length = between(drawing, 5, 9);
    add_columns(drawing, length + 1, drawing->floor, HEIGHT);
    mark_site(drawing, 0, drawing->floor, drawing->floor + 1);
    for (int x = 0; x <= length; x++) {
        fill(drawing->own, x, drawing->floor + 3, HEIGHT, '%');
    }
    put(drawing, 1, 'D');
    put(drawing, length, is_sound ? 'S' : '\0');
    add_floor(drawing, between(drawing, 4, 7));
    put(drawing, 1, 'S');
    add_start(drawing);
}

static void print_grid(Bytes *text, const Drawing *drawing, const char *name, bool is_own,
                       int way) {
    bytes_printf(text, "[%s]\n", name);
    for (int y = HEIGHT - 1; y >= 0; y--) {
        for (int i = 0; i < drawing->x; i++) {
            char letter =
                (is_own ? drawing->own : drawing->shared)[y][way > 0 ? i : drawing->x - 1 - i];
            bytes_printf(text, "%c", letter ? letter : '.');
        }
        bytes_printf(text, "\n");
    }
}

static GeneratedLevel finish(Drawing *drawing, const char *abilities) {
    add_floor(drawing, 4);
    put(drawing, 2, 'E');
    Row own = (Row)between(drawing, ROW_BACK, ROW_FRONT);
    GeneratedLevel level = {.way = 2 * between(drawing, 0, 1) - 1, .site = drawing->site};
    if (level.way < 0) {
        level.site.left = drawing->x - drawing->site.right;
        level.site.right = drawing->x - drawing->site.left;
    }
    Bytes text = {0};
    bytes_printf(&text,
                 "rowhopper sketch 1\n[level]\nabilities = %s%s\n[things]\nD = door; time = %d\n",
                 abilities, drawing->hops ? " hop" : "", between(drawing, 2, 6));
    for (Row row = ROW_BACK; row <= ROW_FRONT; row++) {
        if (row == own || drawing->hops) {
            print_grid(&text, drawing, ROW_NAMES[row], row == own, level.way);
        }
    }
    level.sketch = text.data;
    level.stage = stage_from_sketch(level.sketch);
    return level;
}

GeneratedLevel generate_trap(uint64_t seed, Plant plant, bool is_sound) {
    static void (*const DRAW[PLANT_COUNT])(Drawing *, bool) = {draw_pit, draw_drop, draw_cellar,
                                                               draw_crate, draw_door};
    static const char *const ABILITIES[] = {"jump slide", "jump slide dash",
                                            "jump slide wall_jump climb wall_run"};
    Drawing drawing = {{seed}, .floor = FLOOR};
    drawing.hops = between(&drawing, 0, 2) > 0;
    int abilities = between(&drawing, 0, 2);
    DRAW[plant](&drawing, is_sound);
    add_filler(&drawing);
    return finish(&drawing, ABILITIES[abilities]);
}

GeneratedLevel generate_gap(uint64_t seed) {
    Drawing drawing = {{seed}, .floor = 4};
    add_start(&drawing);
    add_floor(&drawing, between(&drawing, 6, 10));
    int left = drawing.x;
    if (between(&drawing, 0, 3) == 0) {
        int width = between(&drawing, 2, 7);
        add_floor(&drawing, width);
        memset(&drawing.own[drawing.floor][left], '^', width);
    } else {
        int rise = between(&drawing, -2, 2);
        add_columns(&drawing, between(&drawing, 4, rise > 0 ? 8 : 9), 0, 0);
        drawing.floor += rise;
    }
    mark_site(&drawing, left, 0, HEIGHT);
    add_floor(&drawing, 10);
    return finish(&drawing, "jump");
}

void generated_level_free(GeneratedLevel *level) {
    stage_free(&level->stage);
    free(level->sketch);
}
