// Fills the Terrain from the rows' tile layers, and finds unknown gids in every layer.
#include "builder.h"

#include "rowhopper/base/memory.h"

#include <stdlib.h>

enum { FLIP_COUNT = 8, MAX_LISTED_GIDS = 16, UNSEEN = 0, REFUSED = -1 };

typedef struct {
    int forms[FLIP_COUNT];
    bool checked;
    unsigned reported_flaws;
} TileMemo;

typedef struct {
    Builder *builder;
    const Level *level; // the builder's, or a part of it
    Terrain *terrain;
    TileMemo **memos; // by tileset, then by described tile
    TileMemo plain;   // of the tiles that their tilesets say nothing of
} Painter;

typedef struct {
    Gid number;
    int cells;
    Vec first;
} UnknownGid;

static void check_type(const Builder *builder, const LevelLayer *layer, FoundTile found, Vec at) {
    Phrase cell = cell_phrase(builder->level, ROW_NAMES[layer->row], at);
    const char *type = found.tile->type;
    Guess guess = guess_among(type, TILE_TYPES);
    const ThingKind *kind = thing_kind_named(type);
    if (kind && (kind->layer == LAYER_GROUND || kind->layer == LAYER_PROP)) {
        report_warning(builder->report, AT(layer->origin),
                       "%s: a %s painted on a tile layer is a plain wall; for one that works, "
                       "place it on an object layer with Insert Tile",
                       cell.text, type);
    } else if (kind) {
        report_error(builder->report, AT(layer->origin),
                     "%s: a %s cannot be painted on a tile layer; erase it, and place it on an "
                     "object layer with Insert Tile",
                     cell.text, type);
    } else if (guess.distance > 0 && is_misspelling(&guess)) {
        report_error(builder->report, AT(found.tile->origin),
                     "tile %d, used in %s: unknown tile type \"%.60s\"; %s", found.id, cell.text,
                     type, advice(&guess, "").text);
    } else if (tile_cell_kind(found.tile) == CELL_EMPTY) {
        check_scenery_tile(builder, found);
    }
}

static int form_of(Painter *painter, const LevelLayer *layer, Gid gid, FoundTile found, Vec cell) {
    Builder *builder = painter->builder;
    if (found.tileset->broken) {
        builder->terrain_in_doubt = true;
        return 0;
    }
    TileMemo *memo = &painter->plain;
    if (found.tile) {
        memo = &painter->memos[found.tileset - builder->level->tilesets]
                              [found.tile - found.tileset->tiles];
        if (!memo->checked && !builder->level->borrowed) {
            check_type(builder, layer, found, cell);
        }
        memo->checked = true;
    }
    CellKind kind = tile_cell_kind(found.tile);
    if (kind == CELL_EMPTY) {
        return 0;
    }
    if (found.tile && kind == CELL_SOLID && found.tile->shape_count == 0) {
        memo = &painter->plain;
    }
    int *form = &memo->forms[memo == &painter->plain ? 0 : gid >> 29];
    if (*form == UNSEEN) {
        *form = add_tile_form(builder, painter->terrain, gid, &memo->reported_flaws);
    }
    builder->terrain_in_doubt |= *form == REFUSED;
    return *form == REFUSED ? 0 : *form;
}

static bool is_whole_block(const CellForm *form) {
    return (form->kind == CELL_SOLID || form->kind == CELL_SLICK) && form->polygon_count == 0;
}

// A later layer of the row replaces an earlier, but never opens a hole in a block.
static void paint(Terrain *terrain, Row row, int x, int y, int form) {
    if (is_whole_block(&terrain->forms[form]) ||
        !is_whole_block(terrain_cell(terrain, row, x, y))) {
        terrain_set(terrain, row, x, y, form);
    }
}

static void note_unknown(UnknownGid *unknown, Gid number, Vec cell) {
    int i = 0;
    while (i < MAX_LISTED_GIDS - 1 && unknown[i].cells > 0 && unknown[i].number != number) {
        i++;
    }
    if (unknown[i].cells++ == 0) {
        unknown[i] = (UnknownGid){number, 1, cell};
    }
}

static void report_unknown(Builder *builder, const LevelLayer *layer, UnknownGid unknown) {
    const Level *level = builder->level;
    char others[48] = "";
    if (unknown.cells > 1) {
        snprintf(others, sizeof others, " (and in %d more cells)", unknown.cells - 1);
    }
    report_printf(
        builder->report, level->borrowed ? SEVERITY_WARNING : SEVERITY_ERROR, AT(layer->origin),
        "%s: unknown gid %u%s, which no tileset has; repaint it, or add its tileset",
        cell_phrase(level, layer->in_row ? ROW_NAMES[layer->row] : layer->name, unknown.first).text,
        (unsigned)unknown.number, others);
    builder->terrain_in_doubt |= layer->in_row && !level->borrowed;
}

static void paint_layer(Painter *painter, const LevelLayer *layer) {
    const Level *level = painter->level, *whole = painter->builder->level;
    Terrain *terrain = painter->terrain;
    UnknownGid unknown[MAX_LISTED_GIDS] = {0};
    Gid last = 0;
    int form = 0;
    const Gid *gid = layer->gids;
    for (int line = layer->area.y; line < layer->area.y + layer->area.height; line++) {
        int y = level_line(level, 0) - line, x = layer->area.x - level->bounds.x;
        for (int end = x + layer->area.width; x < end; x++, gid++) {
            if (!(*gid & GID_NUMBER)) {
                continue;
            }
            if (*gid != last) {
                Vec cell = vec(x + level->bounds.x - whole->bounds.x, level_line(whole, 0) - line);
                FoundTile found = level_tile(level, *gid);
                if (!found.tileset) {
                    note_unknown(unknown, *gid & GID_NUMBER, cell);
                    continue;
                }
                last = *gid;
                form = layer->in_row ? form_of(painter, layer, last, found, cell) : 0;
            }
            if (form && x >= 0 && x < terrain->width && y >= 0 && y < terrain->height) {
                paint(terrain, layer->row, x, y, form);
            }
        }
    }
    for (int i = 0; i < MAX_LISTED_GIDS && unknown[i].cells > 0; i++) {
        report_unknown(painter->builder, layer, unknown[i]);
    }
}

void build_cells(Builder *builder, const Level *level, Terrain *terrain, bool open_ends) {
    terrain_init(terrain, level->bounds.width, level->bounds.height);
    terrain->open_ends = open_ends;

    Painter painter = {builder, level, terrain,
                       memory_new(level->tileset_count, sizeof(TileMemo *))};
    for (int i = 0; i < level->tileset_count; i++) {
        painter.memos[i] = memory_new(level->tilesets[i].described_count, sizeof(TileMemo));
    }
    for (int i = 0; i < level->layer_count; i++) {
        paint_layer(&painter, &level->layers[i]);
    }
    for (int i = 0; i < level->tileset_count; i++) {
        free(painter.memos[i]);
    }
    free(painter.memos);
}

void build_outlines(Builder *builder) {
    if (!terrain_trace(&builder->stage->terrain)) {
        report_error(builder->report, AT(builder->level->origin),
                     "the rows' outlines are over the limit of %d edges; join scattered tiles into "
                     "blocks, or make them scenery",
                     TERRAIN_MAX_PIECES);
        builder->terrain_in_doubt = true;
    }
}
