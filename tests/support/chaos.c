#include "support/chaos.h"

#include "rowhopper/base/row.h"

#include <string.h>

enum { WIDTH = 28, HEIGHT = 14, PLATFORM_KINDS = 4 };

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

static void add_row(Random *random, Bytes *sketch, Row row) {
    char grid[HEIGHT][WIDTH + 1] = {{0}};
    for (int y = 0; y < HEIGHT; y++) {
        memset(grid[y], y == HEIGHT - 1 ? '#' : '.', WIDTH);
    }
    scatter(random, grid, random_below(random, 30), "####%==//\\\\rRFf", 5);
    scatter(random, grid, random_below(random, 14), "BBBBBB1234J~", 1);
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

Bytes chaos_sketch(Random *random) {
    Bytes sketch = {0};
    add_platform_kinds(random, &sketch);
    for (int row = 0; row < ROW_COUNT; row++) {
        add_row(random, &sketch, (Row)row);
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
