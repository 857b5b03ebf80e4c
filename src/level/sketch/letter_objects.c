// Turns a sketch's thing letters into the objects that Tiled would have saved.
#include "sketch.h"

#include "rowhopper/base/memory.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_LINKS_OF_ONE = 64 };

// A letter on the grid, or a block of them that makes one thing.
typedef struct {
    char letter;
    Row row;
    Box block;
    Origin origin;
} Placement;

typedef struct {
    Placement *items; // each one's object has the id of its index + 1
    int count;
} Placements;

typedef struct {
    const Sketch *sketch;
    Row row;
    bool *taken; // cells that a block already holds
} BlockScan;

static bool *taken_at(const BlockScan *scan, int x, int y) {
    return &scan->taken[(size_t)y * scan->sketch->level->bounds.width + x];
}

static bool is_free_run(const BlockScan *scan, char letter, int left, int right, int y) {
    for (int x = left; x < right; x++) {
        if (sketch_letter(scan->sketch, scan->row, x, y) != letter || *taken_at(scan, x, y)) {
            return false;
        }
    }
    return true;
}

// The rectangle of that letter whose bottom-left cell is x, y.
static Box take_block(const BlockScan *scan, char letter, int x, int y) {
    int right = x + 1, top = y + 1;
    while (is_free_run(scan, letter, right, right + 1, y)) {
        right++;
    }
    while (is_free_run(scan, letter, x, right, top)) {
        top++;
    }
    for (int line = y; line < top; line++) {
        for (int column = x; column < right; column++) {
            *taken_at(scan, column, line) = true;
        }
    }
    return (Box){x, y, right, top};
}

static void find_placements(const Sketch *sketch, Row row, Placements *all) {
    LevelRect bounds = sketch->level->bounds;
    BlockScan scan = {sketch, row, memory_new((size_t)bounds.width * bounds.height, sizeof(bool))};
    for (int y = 0; y < bounds.height; y++) {
        for (int x = 0; x < bounds.width && all->count <= LEVEL_MAX_OBJECTS / 2; x++) {
            char letter = sketch_letter(sketch, row, x, y);
            const Letter *meaning = &sketch->letters[(int)letter];
            if (!meaning->type || *taken_at(&scan, x, y)) {
                continue;
            }
            Box block =
                letter_joins(meaning) ? take_block(&scan, letter, x, y) : (Box){x, y, x + 1, y + 1};
            *APPEND(all->items, all->count) =
                (Placement){letter, row, block, sketch_origin(sketch, row, x, y)};
        }
    }
    free(scan.taken);
}

// The id of the nearest placement of that letter, or 0. Its own row wins a tie.
static int nearest_id(const Placements *all, const Placement *from, char letter) {
    int id = 0;
    double nearest = INFINITY;
    for (int i = 0; i < all->count; i++) {
        const Placement *placed = &all->items[i];
        if (placed->letter != letter) {
            continue;
        }
        Vec apart = vec_sub(box_centre(placed->block), box_centre(from->block));
        double distance = vec_dot(apart, apart) + abs((int)placed->row - (int)from->row) / 16.0;
        if (distance < nearest) {
            nearest = distance;
            id = i + 1;
        }
    }
    return id;
}

static void add_reference(Arena *arena, LevelObject *object, const char *name, int id) {
    Properties own = object->properties;
    Property *items = arena_alloc(arena, own.count + 1, sizeof(Property));
    for (int i = 0; i < own.count; i++) {
        items[i] = own.items[i];
    }
    char number[16];
    snprintf(number, sizeof number, "%d", id);
    items[own.count] = (Property){name, arena_text(arena, number), object->origin};
    object->properties = (Properties){items, own.count + 1};
}

static LevelObject path_object(const Level *level, const Letter *letter, Vec from, int id) {
    LevelObject path = {.id = id, .name = "", .type = "", .text = "", .visible = true};
    path.shape = letter->path_loops ? OBJECT_POLYGON : OBJECT_POLYLINE;
    path.origin = letter->origin;
    path.at = level_to_pixels(level, from);
    path.point_count = letter->path_count;
    path.points = arena_alloc(level->arena, letter->path_count, sizeof(Vec));
    for (int i = 0; i < letter->path_count; i++) {
        Vec step = vec_sub(letter->path[i], letter->path[0]);
        path.points[i] = vec(step.x * SKETCH_TILE, 0 - step.y * SKETCH_TILE);
    }
    return path;
}

// Points a property at the nearest thing with the letter `*to`.
static void refer_to_nearest(Sketch *sketch, const Placements *all, const Placement *placed,
                             LevelObject *object, char *to) {
    Letter *letter = &sketch->letters[(int)placed->letter];
    bool is_door = to == &letter->door;
    int id = nearest_id(all, placed, *to);
    if (id) {
        add_reference(sketch->level->arena, object, is_door ? "door" : "partner", id);
        return;
    }
    if (letter->origin.line > 0) {
        report_error(sketch->report, AT(letter->origin),
                     "[things], \"%c\": there is no \"%c\" for it to %s; draw one", placed->letter,
                     *to, is_door ? "open" : "be tied to");
    }
    *to = 0;
    letter->broken = object->broken = letter->origin.line > 0;
}

// A link goes to every thing that is drawn with one of its letters.
static void add_links(Sketch *sketch, const Placements *all, const Placement *placed,
                      LevelObject *object) {
    Letter *letter = &sketch->letters[(int)placed->letter];
    for (const char *to = letter->links; to && *to; to++) {
        int before = object->properties.count;
        for (int i = 0;
             i < all->count && !strchr(" ,", *to) && object->properties.count < MAX_LINKS_OF_ONE;
             i++) {
            if (all->items[i].letter == *to) {
                char name[16];
                int number = object->properties.count - letter->properties.count + 1;
                snprintf(name, sizeof name, number > 1 ? "link%d" : "link", number);
                add_reference(sketch->level->arena, object, arena_text(sketch->level->arena, name),
                              i + 1);
            }
        }
        bool is_missing = !strchr(" ,", *to) && object->properties.count == before;
        if ((is_missing && letter->origin.line > 0) ||
            object->properties.count == MAX_LINKS_OF_ONE) {
            report_error(sketch->report, AT(placed->origin),
                         is_missing
                             ? "[things], \"%c\": there is no \"%c\" for it to link to; draw one"
                             : "[things], \"%c\": it links to too many \"%c\"; link it to fewer "
                               "than 64 things",
                         placed->letter, *to);
            letter->links = NULL;
            letter->broken = object->broken = true;
            return;
        }
    }
}

// The ellipse's top is where the thing is.
static LevelObject ellipse_object(const Level *level, const Letter *letter, Vec top, int id) {
    return (LevelObject){.id = id,
                         .name = "",
                         .type = "",
                         .text = "",
                         .visible = true,
                         .shape = OBJECT_ELLIPSE,
                         .origin = letter->origin,
                         .at = level_to_pixels(level, vec(top.x - letter->ellipse.x / 2, top.y)),
                         .size = vec_scale(letter->ellipse, SKETCH_TILE)};
}

// Its 0,0 is the bottom-left corner of the letter's cell.
static void give_outline(const Level *level, const Letter *letter, Box cell, LevelObject *object) {
    object->shape = OBJECT_POLYGON;
    object->at = level_to_pixels(level, vec(cell.left, cell.bottom));
    object->size = vec(0, 0);
    object->point_count = letter->outline_count;
    object->points = arena_alloc(level->arena, letter->outline_count, sizeof(Vec));
    for (int i = 0; i < letter->outline_count; i++) {
        object->points[i] =
            vec(letter->outline[i].x * SKETCH_TILE, 0 - letter->outline[i].y * SKETCH_TILE);
    }
}

static void add_object(Sketch *sketch, const Placements *all, int index, LevelLayer *layer) {
    const Level *level = sketch->level;
    const Placement *placed = &all->items[index];
    Letter *letter = &sketch->letters[(int)placed->letter];
    Box box = letter_box(letter, placed->block);
    LevelObject object = {
        .id = index + 1,
        .name =
            letter->origin.line > 0 ? arena_text(level->arena, (char[]){placed->letter, '\0'}) : "",
        .rotation = letter->rotation,
        .type = letter->type,
        .text = "",
        .at = level_to_pixels(level, vec(box.left, box.top)),
        .size = vec_scale(vec(box.right - box.left, box.top - box.bottom), SKETCH_TILE),
        .visible = true,
        .is_sized = letter->size.x > 0,
        .broken = letter->broken,
        .properties = letter->properties,
        .origin = placed->origin,
        .type_origin = letter->origin.line > 0 ? letter->origin : placed->origin,
    };
    // It turns about its middle, where Tiled would turn it about a corner.
    Vec half = vec_scale(object.size, 0.5);
    if (letter->rotation != 0) {
        object.at =
            vec_add(object.at, vec_sub(vec_add(object.at, half), object_place(&object, half)));
    }
    if (letter->outline_count > 0) {
        give_outline(level, letter, placed->block, &object);
    }
    add_links(sketch, all, placed, &object);
    if (letter->door) {
        refer_to_nearest(sketch, all, placed, &object, &letter->door);
    }
    if (letter->partner) {
        refer_to_nearest(sketch, all, placed, &object, &letter->partner);
    }
    if (letter->path_count > 0 || letter->ellipse.x > 0) {
        int id = all->count + object.id;
        add_reference(level->arena, &object, "path", id);
        *APPEND(layer->objects, layer->object_count) =
            (letter->path_count > 0 ? path_object : ellipse_object)(level, letter, box_centre(box),
                                                                    id);
    }
    *APPEND(layer->objects, layer->object_count) = object;
}

static void note_unused_letters(Sketch *sketch, const Placements *all) {
    bool drawn[LETTER_COUNT] = {0};
    for (int i = 0; i < all->count; i++) {
        drawn[(int)all->items[i].letter] = true;
    }
    for (int letter = 0; letter < LETTER_COUNT; letter++) {
        const Letter *meaning = &sketch->letters[letter];
        if (meaning->origin.line > 0 && !meaning->broken && !drawn[letter]) {
            report_warning(&sketch->level->ignored, AT(meaning->origin),
                           "[things], \"%c\": it is in no grid; draw it, or remove this line",
                           letter);
        }
    }
}

void sketch_place_things(Sketch *sketch) {
    Level *level = sketch->level;
    Placements all = {0};
    for (Row row = 0; row < (Row)ROW_COUNT; row++) {
        find_placements(sketch, row, &all);
    }
    // Each thing may bring a path, which is an object too.
    if (all.count > LEVEL_MAX_OBJECTS / 2) {
        report_error(sketch->report, level->origin.file, 0,
                     "the sketch is over the limit of %d things; remove some",
                     LEVEL_MAX_OBJECTS / 2);
        level->complete = false;
    }
    for (int i = 0; i < level->layer_count && level->complete; i++) {
        LevelLayer *layer = &level->layers[i];
        for (int placed = 0; placed < all.count && layer->kind == LEVEL_OBJECTS; placed++) {
            if (all.items[placed].row == layer->row) {
                add_object(sketch, &all, placed, layer);
            }
        }
        arena_adopt(level->arena, layer->objects);
    }
    note_unused_letters(sketch, &all);
    free(all.items);
}
