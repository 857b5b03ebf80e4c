#include "support/chaos.h"

#include "rowhopper/base/hash.h"
#include "rowhopper/base/memory.h"
#include "rowhopper/base/row.h"
#include "rowhopper/base/text.h"
#include "rowhopper/sim/stage_build.h"
#include "support/test.h"

#include <string.h>

enum { WIDTH = 28, HEIGHT = 14, PLATFORM_KINDS = 4, VARIANTS = 2 };

static const char KIND_LETTERS[CHAOS_MAX_KINDS * VARIANTS + 1] = "abcdegijklmn";

static char pick(Random *random, const char *letters) {
    return letters[random_below(random, (int)strlen(letters))];
}

static void add_platform_kinds(Random *random, Bytes *sketch, bool tilts) {
    bytes_printf(sketch, "[things]\n");
    for (int i = 1; i <= PLATFORM_KINDS; i++) {
        int width = 1 + random_below(random, 4), halves = 1 + random_below(random, 3);
        int x = random_below(random, 3) ? random_below(random, 13) - 6 : 0;
        int y = x == 0 ? 1 + random_below(random, 6) : random_below(random, 3) * 3 - 3;
        int speed = 1 + random_below(random, random_below(random, 4) ? 8 : 28);
        bytes_printf(sketch, "%d = platform; size = %d,%g; path = 0,0 %d,%d; speed = %d", i, width,
                     halves / 2.0, x, y, speed);
        if (tilts) {
            bytes_printf(sketch, "; rotation = %d", random_below(random, 360));
        }
        bytes_printf(sketch, "; one_way = %s\n", random_below(random, 4) ? "no" : "yes");
    }
}

// Half are left at their default. The rest are mostly near it, so that the thing acts in a short
// run.
static void add_property(Random *random, Bytes *sketch, const Param *param, char linked) {
    bool is_set = random_below(random, 2);
    if (param->type == PARAM_LINK) {
        bytes_printf(sketch, "; %s = %c", param->key, linked);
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

// What must be known of a letter to place it.
typedef struct {
    int width, height; // of moving terrain, or 0
} Room;

typedef struct {
    Bytes text;
    bool tilts;
    char letters[sizeof KIND_LETTERS];
    Room rooms[sizeof KIND_LETTERS];
    bool has_pair; // of the letters y and z
} Draft;

static Room add_room(Random *random, Bytes *sketch, const ThingKind *kind) {
    Room room = {3 + random_below(random, 12), 3 + random_below(random, 7)};
    int x = random_below(random, 17) - 8, y = random_below(random, 6);
    bytes_printf(sketch, "; size = %d,%d", room.width, room.height);
    if (params_find(kind->properties, "path")) {
        bytes_printf(sketch, "; path = 0,0 %d,%d", x, x || y ? y : 4);
    } else {
        // A train keeps near the level too, unless it sets off from there to pass him.
        bool passes = random_below(random, 4) == 0;
        bytes_printf(sketch, "; gain = %d; rise = %d; passes = %s", passes ? 10 * x : x, y,
                     passes ? "yes" : "no");
    }
    return room;
}

// A star with spikes and notches of any length, which never crosses itself.
static void add_outline(Random *random, Bytes *sketch) {
    static const Vec WAYS[] = {{1, 0},       {0.9, 0.5},  {0.5, 0.9},  {0, 1},
                               {-0.5, 0.9},  {-0.9, 0.5}, {-1, 0},     {-0.9, -0.5},
                               {-0.5, -0.9}, {0, -1},     {0.5, -0.9}, {0.9, -0.5}};
    bytes_printf(sketch, "; outline =");
    for (int i = 0; i < COUNT_OF(WAYS); i += 1 + random_below(random, 3)) {
        Vec corner = vec_scale(WAYS[i], random_between(random, 0.3, 2));
        bytes_printf(sketch, " %.3f,%.3f", corner.x, corner.y + 1);
    }
}

// Only a thing that is given a partner has its link set.
static Room add_kind(uint64_t seed, Draft *draft, char letter, const ThingKind *kind,
                     char partner) {
    Bytes *sketch = &draft->text;
    Random random = {seed};
    bytes_printf(sketch, "%c = %s", letter, kind->name);
    Room room = kind_has(kind, TRAIT_TERRAIN) ? add_room(&random, sketch, kind) : (Room){0};
    if (kind->has_polygon) {
        add_outline(&random, sketch);
    } else if (kind_has(kind, TRAIT_AREA)) {
        bytes_printf(sketch, "; size = %d,%d", 1 + (int)(seed % 12), 1 + (int)(seed / 12 % 8));
    } else if (kind_has(kind, TRAIT_MACHINE)) {
        bytes_printf(sketch, "; size = %d,%g", 1 + (int)(seed % 8), seed / 8 % 3 ? 0.5 : 1.5);
    }
    if (draft->tilts && kind->turns && kind->resizable) {
        bytes_printf(sketch, "; rotation = %d", random_below(&random, 121) - 60);
    }
    for (int i = 0; i < kind->properties.count; i++) {
        const Param *param = &kind->properties.items[i];
        bool is_skipped =
            (room.width > 0 && text_word_index("path gain rise passes", param->key) >= 0) ||
            (param->type == PARAM_LINK && kind_has(kind, TRAIT_PAIRED) && !partner);
        if (!is_skipped) {
            add_property(&(Random){hash_text(seed, param->key)}, sketch, param,
                         partner ? partner : (char)'D');
        }
    }
    bytes_printf(sketch, "%s\n", params_find(kind->properties, "text") ? "; text = Hello" : "");
    return room;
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

// Moving terrain gets a floor of its own, and is raised so that it does not take the level's.
static void furnish_rooms(const Draft *draft, char grid[HEIGHT][WIDTH + 1]) {
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            const char *letter = strchr(draft->letters, grid[y][x]);
            Room room = letter ? draft->rooms[letter - draft->letters] : (Room){0};
            if (room.width == 0) {
                continue;
            }
            int top = y + room.height < HEIGHT ? y : HEIGHT - 1 - room.height;
            grid[y][x] = '.';
            grid[top][x] = *letter;
            memset(&grid[top + room.height - 1][x], '#',
                   (size_t)(x + room.width < WIDTH ? room.width : WIDTH - x));
        }
    }
}

static void add_row(Random *random, Draft *draft, Row row) {
    const char *letters = draft->letters;
    Bytes *sketch = &draft->text;
    char grid[HEIGHT][WIDTH + 1] = {{0}};
    for (int y = 0; y < HEIGHT; y++) {
        memset(grid[y], y == HEIGHT - 1 ? '#' : '.', WIDTH);
    }
    scatter(random, grid, random_below(random, 30), "####%==//\\\\rRFf", 5);
    scatter(random, grid, random_below(random, 14), "BBBBBB1234J~", 1);
    if (letters[0]) {
        scatter(random, grid, 1 + random_below(random, 4), letters, 1);
        for (int i = random_below(random, 4); i > 0; i--) {
            // Compilers differ in which of two draws in one statement comes first.
            int x = random_below(random, WIDTH);
            grid[HEIGHT - 2][x] = pick(random, letters);
        }
        furnish_rooms(draft, grid);
        grid[HEIGHT - 2][row == ROW_MIDDLE ? 0 : WIDTH - 1] = 'D';
    }
    if (row == ROW_MIDDLE) {
        int x = random_below(random, WIDTH), y = 1 + random_below(random, HEIGHT - 2);
        grid[y][x] = '@';
        grid[y - 1][x] = '.';
        if (draft->has_pair) {
            grid[y < HEIGHT - 2 ? y + 1 : y - 3][x] = 'y';
        }
    } else if (row == ROW_BACK && draft->has_pair) {
        int x = random_below(random, WIDTH - 1);
        grid[HEIGHT - 2 - random_below(random, 6)][x] = 'z';
    }
    bytes_printf(sketch, "[%s]\n", ROW_NAMES[row]);
    for (int y = 0; y < HEIGHT; y++) {
        bytes_printf(sketch, "%s\n", grid[y]);
    }
}

Bytes chaos_sketch(Random *random, const ThingKind *const *kinds, int kind_count, bool tilts) {
    Draft draft = {.tilts = tilts};
    add_platform_kinds(random, &draft.text, tilts);
    for (int i = 0, count = 0; i < kind_count * VARIANTS; i++) {
        const ThingKind *kind = kinds[i / VARIANTS];
        // A level has exactly one start, which add_row places.
        if (!kind_has(kind, TRAIT_START)) {
            draft.rooms[count] = add_kind(random_next(random), &draft, KIND_LETTERS[i], kind, 0);
            draft.letters[count++] = KIND_LETTERS[i];
        }
        if (kind_has(kind, TRAIT_PAIRED) && !draft.has_pair) {
            add_kind(random_next(random), &draft, 'y', kind, 'z');
            add_kind(random_next(random), &draft, 'z', kind, 0);
            draft.has_pair = true;
        }
    }
    bytes_printf(&draft.text, "D = door; time = %d\n", random_below(random, 3));
    for (int row = 0; row < ROW_COUNT; row++) {
        add_row(random, &draft, (Row)row);
    }
    return draft.text;
}

enum { MOST_SHAPES = 3, MOST_POINTS = 6, PIXELS = 16 };

typedef struct {
    LevelObject shapes[MOST_SHAPES];
    Vec points[MOST_SHAPES][MOST_POINTS];
} Drawing;

// Near a side of the tile as often as not, since that is where tiles join.
static double random_pixel(Random *random) {
    int aim = random_below(random, 2) ? random_below(random, PIXELS + 1)
                                      : PIXELS * random_below(random, 2);
    return aim + random_between(random, -0.7, 0.7);
}

static Vec random_point(Random *random) {
    double x = random_pixel(random);
    return vec(x, random_pixel(random));
}

static LevelObject random_shape(Random *random, Vec *points) {
    static const ObjectShape SHAPES[] = {OBJECT_POLYGON, OBJECT_POLYGON, OBJECT_POLYLINE,
                                         OBJECT_RECTANGLE, OBJECT_ELLIPSE};
    LevelObject shape = {.type = "", .shape = SHAPES[random_below(random, 5)], .visible = true};
    for (int i = 0; i < MOST_POINTS; i++) {
        points[i] = random_point(random);
    }
    if (shape.shape == OBJECT_POLYGON || shape.shape == OBJECT_POLYLINE) {
        shape.points = points;
        shape.point_count = 2 + random_below(random, MOST_POINTS - 1);
    } else {
        Box box = box_spanning(points[0], points[1]);
        shape.at = vec(box.left, box.bottom);
        shape.size = vec(box.right - box.left, box.top - box.bottom);
    }
    return shape;
}

static void redraw(Random *random, Tile *tile, Drawing *drawing) {
    if (tile->shape_count > 0 && random_below(random, 2)) {
        for (int i = 0; i < tile->shapes->point_count; i++) {
            tile->shapes->points[i].x += random_between(random, -1, 1);
            tile->shapes->points[i].y += random_between(random, -1, 1);
        }
    } else if (random_below(random, 4) < (tile->type[0] || tile->shape_count > 0 ? 3 : 1)) {
        tile->shapes = drawing->shapes;
        tile->shape_count = random_below(random, 2) ? 1 : 1 + random_below(random, MOST_SHAPES);
        for (int i = 0; i < tile->shape_count; i++) {
            drawing->shapes[i] = random_shape(random, drawing->points[i]);
        }
    }
}

// The bottom line becomes a tile that is never redrawn, so that nobody may fall out of the level.
static void keep_floor_whole(Level *level, int block_id) {
    for (int i = 0; i < level->layer_count; i++) {
        LevelLayer *layer = &level->layers[i];
        for (int x = 0; layer->gids && x < layer->area.width; x++) {
            layer->gids[(layer->area.height - 1) * layer->area.width + x] = 1 + block_id;
        }
    }
}

Stage chaos_hand_drawn_stage(Random *random, const char *sketch) {
    Bytes text = {0};
    bytes_printf(&text, "rowhopper sketch 1\n%s", sketch);
    Level level;
    Report report = {0};
    assert_true(level_parse(&level, text.data, text.size, "sketch", &report));
    Tileset *tileset = level.tilesets;
    Drawing *drawings = memory_new((size_t)tileset->described_count, sizeof(Drawing));
    keep_floor_whole(&level, 0);
    for (int id = 1; id < tileset->described_count; id++) {
        redraw(random, &tileset->tiles[id], &drawings[id]);
    }
    Stage stage;
    assert_true(stage_build(&stage, &level, (StageOptions){.exit_optional = true}, &report));
    report_free(&report);
    level_free(&level);
    free(drawings);
    free(text.data);
    return stage;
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
