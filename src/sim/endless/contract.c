// What a map must be like to join any other in the endless course.
#include "rowhopper/sim/chunk.h"

#include "rowhopper/sim/placed_chunk.h"
#include "sim/stage/builder.h"

static const Param TIER = {"tier", 0, 1, OPENING_TIER, HARDEST_TIER, "", "", PARAM_WHOLE};

static int read_tier(const Level *level, Report *report) {
    const Property *property = properties_find(level->properties, TIER.key);
    double tier = 1;
    Error error;
    if (!property) {
        report_error(report, AT(level->origin),
                     "map properties: a chunk needs a tier; add \"tier\", from 1 (easy) to %d",
                     HARDEST_TIER);
    } else if (!param_parse(&TIER, property->value, &tier, AT(property->origin), &error)) {
        report_error(report, AT(property->origin), "map properties: %s", error.message);
    }
    return (int)tier;
}

static bool suits_apron(const CellForm *cell, int y) {
    bool is_block = (cell->kind == CELL_SOLID || cell->kind == CELL_SLICK) && !cell->polygon_count;
    return y < CHUNK_FLOOR ? is_block : cell->kind == CELL_EMPTY;
}

// Names only the first cell at fault: the rest are likely the same mistake.
static void check_apron(const Level *level, const Terrain *terrain, Row row, int left,
                        Report *report) {
    for (int x = left; x < left + CHUNK_APRON; x++) {
        for (int y = 0; y < terrain->height || y < CHUNK_FLOOR; y++) {
            if (!suits_apron(terrain_cell(terrain, row, x, y), y)) {
                report_error(report, AT(level->origin),
                             "%s: a chunk's %s %d columns must be flat floor, %d tiles high; %s",
                             cell_phrase(level, ROW_NAMES[row], vec(x + 0.5, y)).text,
                             left == 0 ? "first" : "last", CHUNK_APRON, CHUNK_FLOOR,
                             y < CHUNK_FLOOR ? "put a whole solid tile here" : "clear this cell");
                return;
            }
        }
    }
}

static void check_thing(const Level *level, const Stage *stage, const Thing *thing,
                        Report *report) {
    const ThingKind *kind = thing->kind;
    Phrase place = cell_phrase(level, ROW_NAMES[thing->row], thing->at);
    bool is_in_the_way =
        kind->layer == LAYER_GROUND || kind->layer == LAYER_OBSTACLE || kind->layer == LAYER_PROP;
    if (kind_has(kind, TRAIT_GOAL | TRAIT_RESPAWN | TRAIT_PRIZE) && !kind_has(kind, TRAIT_START)) {
        report_error(report, AT(level->origin), "%s: an endless run has no %s; delete it",
                     place.text, kind->name);
    } else if (is_in_the_way && (thing->range.left < CHUNK_APRON ||
                                 thing->range.right > stage->terrain.width - CHUNK_APRON)) {
        report_error(report, AT(level->origin),
                     "%s: the %s reaches the %d columns that must be clear at each end of a chunk; "
                     "move it inwards",
                     place.text, kind->name, CHUNK_APRON);
    }
}

int chunk_check(const Level *level, const Stage *stage, Report *report) {
    int tier = read_tier(level, report);
    const Terrain *terrain = &stage->terrain;
    if ((stage->abilities & COURSE_ABILITIES) != COURSE_ABILITIES) {
        report_error(
            report, AT(level->origin),
            "map properties: a chunk must allow hop, jump and slide; delete \"abilities\"");
    }
    if (terrain->width < CHUNK_LEAST_WIDTH) {
        report_error(report, AT(level->origin),
                     "the map is %d tiles wide; make a chunk at least %d wide", terrain->width,
                     CHUNK_LEAST_WIDTH);
        return tier;
    }
    for (Row row = ROW_BACK; row <= ROW_FRONT; row++) {
        check_apron(level, terrain, row, 0, report);
        check_apron(level, terrain, row, terrain->width - CHUNK_APRON, report);
    }
    for (int i = 0; i < stage->thing_count; i++) {
        check_thing(level, stage, &stage->things[i], report);
    }
    return tier;
}
