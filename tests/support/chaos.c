#include "support/chaos.h"

#include "rowhopper/base/hash.h"
#include "rowhopper/base/row.h"

#include <string.h>

enum { WIDTH = 28, HEIGHT = 14, PLATFORM_KINDS = 4, VARIANTS = 2 };

static const char KIND_LETTERS[CHAOS_MAX_KINDS * VARIANTS + 1] = "abcdegijklmn";

static char pick(Random *random, const char *letters) {
    return letters[random_below(random, (int)strlen(letters))];
}

static void add_platform_kinds(Random *random, Bytes *sketch) {
    bytes_printf(sketch, "[things]\n");
    for (int i = 1; i <= PLATFORM_KINDS; i++) {
        int width = 1 + random_below(random, 4), halves = 1 + random_below(random, 3);
        int x = random_below(random, 3) ? random_below(random, 13) - 6 : 0;
        int y = x == 0 ? 1 + random_below(random, 6) : random_below(random, 3) * 3 - 3;
        int speed = 1 + random_below(random, random_below(random, 4) ? 8 : 28);
        bytes_printf(sketch, "%d = platform; size = %d,%g; path = 0,0 %d,%d; speed = %d", i, width,
                     halves / 2.0, x, y, speed);
        bytes_printf(sketch, "; one_way = %s\n", random_below(random, 4) ? "no" : "yes");
    }
}

// Half are left at their default. The rest are mostly near it, so that the thing acts in a short
// run.
static void add_property(Random *random, Bytes *sketch, const Param *param) {
    bool is_set = random_below(random, 2);
    if (param->type == PARAM_LINK) {
        bytes_printf(sketch, "; %s = D", param->key);
    } else if (is_set && param->type == PARAM_PATH) {
        int x = random_below(random, 25) - 12, y = random_below(random, 3);
        bytes_printf(sketch, "; %s = 0,0 %d,%d", param->key, x ? x : 4, y);
    } else if (is_set && param_has_number(param)) {
        double most = random_below(random, 8) ? 2 * param->fallback + 2 : param->max;
        double value = random_between(random, param->min, lesser(most, param->max));
        value = param->type == PARAM_NUMBER ? value : round(value);
        bytes_printf(sketch, "; %s = %s", param->key, param_text(param, value).text);
    }
}

static void add_kind(uint64_t seed, Bytes *sketch, char letter, const ThingKind *kind) {
    bytes_printf(sketch, "%c = %s", letter, kind->name);
    for (int i = 0; i < kind->properties.count; i++) {
        const Param *param = &kind->properties.items[i];
        add_property(&(Random){hash_text(seed, param->key)}, sketch, param);
    }
    bytes_printf(sketch, "%s\n", params_find(kind->properties, "text") ? "; text = Hello" : "");
}

static void scatter(Random *random, char grid[HEIGHT][WIDTH + 1], int count, const char *letters,
                    int longest) {
    for (int i = 0; i < count; i++) {
        int x = random_below(random, WIDTH), y = random_below(random, HEIGHT - 1);
        int length = 1 + random_below(random, longest), way = random_below(random, 4);
        char letter = pick(random, letters);
        for (; length > 0 && x < WIDTH && y < HEIGHT - 1; length--) {
            grid[y][x] = letter;
            x += way != 0;
            y += way <= 1;
        }
    }
}

static void add_row(Random *random, Bytes *sketch, Row row, const char *letters) {
    char grid[HEIGHT][WIDTH + 1] = {{0}};
    for (int y = 0; y < HEIGHT; y++) {
        memset(grid[y], y == HEIGHT - 1 ? '#' : '.', WIDTH);
    }
    scatter(random, grid, random_below(random, 30), "####%==//\\\\rRFf", 5);
    scatter(random, grid, random_below(random, 14), "BBBBBB1234J~", 1);
    if (letters[0]) {
        scatter(random, grid, 1 + random_below(random, 4), letters, 1);
        for (int i = random_below(random, 4); i > 0; i--) {
            grid[HEIGHT - 2][random_below(random, WIDTH)] = pick(random, letters);
        }
        grid[HEIGHT - 2][row == ROW_MIDDLE ? 0 : WIDTH - 1] = 'D';
    }
    if (row == ROW_MIDDLE) {
        int x = random_below(random, WIDTH), y = 1 + random_below(random, HEIGHT - 2);
        grid[y][x] = '@';
        grid[y - 1][x] = '.';
    }
    bytes_printf(sketch, "[%s]\n", ROW_NAMES[row]);
    for (int y = 0; y < HEIGHT; y++) {
        bytes_printf(sketch, "%s\n", grid[y]);
    }
}

Bytes chaos_sketch(Random *random, const ThingKind *const *kinds, int kind_count) {
    Bytes sketch = {0};
    char letters[sizeof KIND_LETTERS] = "";
    add_platform_kinds(random, &sketch);
    for (int i = 0, count = 0; i < kind_count * VARIANTS; i++) {
        // A level has exactly one start, which add_row places.
        if (!kind_has(kinds[i / VARIANTS], TRAIT_START)) {
            letters[count++] = KIND_LETTERS[i];
            add_kind(random_next(random), &sketch, KIND_LETTERS[i], kinds[i / VARIANTS]);
        }
    }
    bytes_printf(&sketch, "D = door; time = %d\n", random_below(random, 3));
    for (int row = 0; row < ROW_COUNT; row++) {
        add_row(random, &sketch, (Row)row, letters);
    }
    return sketch;
}

Input chaos_input(Random *random, Input last) {
    static const int16_t TILTS[] = {0, FULL_TILT, -FULL_TILT, FULL_TILT, -FULL_TILT, 300, -650};
    if (random_below(random, 45) == 0) {
        last.tilt = TILTS[random_below(random, 7)];
    }
    for (int bit = 0; bit < BUTTON_COUNT; bit++) {
        unsigned button = 1U << bit;
        bool favoured = button & (BUTTON_JUMP | BUTTON_GRAB | BUTTON_UP);
        int odds = last.buttons & button ? 25 : favoured ? 30 : 200;
        last.buttons ^= random_below(random, odds) == 0 ? button : 0;
    }
    return last;
}
