// Takes the solid cells that are only for show out of the Terrain.
#include "builder.h"

#include "rowhopper/base/memory.h"

#include <string.h>

static Terrain *copy_of_cells(const Terrain *terrain) {
    Terrain *copy = memory_new(1, sizeof *copy);
    terrain_init(copy, terrain->width, terrain->height);
    copy->open_ends = terrain->open_ends;
    for (int i = 1; i < terrain->form_count; i++) {
        terrain_add_form(copy, &terrain->forms[i]);
    }
    for (int row = 0; row < ROW_COUNT; row++) {
        memcpy(copy->cells[row], terrain->cells[row],
               (size_t)terrain->width * terrain->height * sizeof *terrain->cells[row]);
    }
    return copy;
}

// The cells are first copied to `*painted`, if they have not been yet.
static void hollow(Terrain *terrain, Terrain **painted, Row row, Box box) {
    *painted = *painted ? *painted : copy_of_cells(terrain);
    for (int y = (int)greater(box.bottom, 0); y < lesser(box.top, terrain->height); y++) {
        for (int x = (int)greater(box.left, 0); x < lesser(box.right, terrain->width); x++) {
            CellKind kind = terrain_cell(terrain, row, x, y)->kind;
            if ((kind == CELL_SOLID || kind == CELL_SLICK) && box_covers_cell(box, x, y)) {
                terrain_set(terrain, row, x, y, 0);
            }
        }
    }
}

void build_hollows(Builder *builder) {
    Stage *stage = builder->stage;
    for (const Thing *thing = stage->things; thing < stage->things + stage->thing_count; thing++) {
        if (!kind_has(thing->kind, TRAIT_HOLLOWS) || builder->level->borrowed) {
            continue;
        }
        int moving = stage_moving_terrain_at(stage, thing->row, thing->at);
        Box box = site_box(stage_site(stage, thing->row, thing->at), thing_box(thing));
        if (moving == NO_THING) {
            hollow(&stage->terrain, &stage->painted, thing->row, box);
        } else {
            hollow(stage->things[moving].tiles, &stage->things[moving].painted_tiles, thing->row,
                   box);
        }
    }
}
