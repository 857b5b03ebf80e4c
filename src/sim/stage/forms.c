// What a tile is to the game: its type gives the kind of cell, and its collision shapes the
// outline.
#include "builder.h"

#include "rowhopper/base/memory.h"
#include "tile_shapes.h"

const char *const TILE_TYPES[] = {"scenery", "solid", "slick", "one_way", "spikes", NULL};
static const CellKind TILE_KINDS[] = {CELL_EMPTY, CELL_SOLID, CELL_SLICK, CELL_ONE_WAY,
                                      CELL_SPIKES};

static const struct {
    const char *cause, *cure;
    bool is_lost; // the shape adds nothing to the outline
} FLAWS[FLAW_COUNT] = {
    [FLAW_NO_SIZE] = {"a collision shape is a point or too small, and is left out",
                      "delete it, or draw it larger", true},
    [FLAW_OUTSIDE_CELL] = {"a collision shape lies outside the tile's cell, and is left out",
                           "move it in, or give it to a tile in that cell", true},
    [FLAW_CUT] = {"a collision shape reaches outside the tile's cell, and is cut off there",
                  "keep it inside, and give the rest to a tile in the next cell"},
    [FLAW_HIDDEN] = {"a collision shape is hidden, but still counts", "delete it, or show it"},
    [FLAW_OWN_TYPE] = {"a collision shape has a type of its own, but only the tile's type counts",
                       "set the type on the tile"},
    [FLAW_TOO_STEEP] = {"a one-way has a face steeper than 60 degrees, which he falls through",
                        "make it gentler, or make the tile solid"},
    [FLAW_ON_SCENERY] = {"scenery never collides, so its collision shapes do nothing",
                         "delete them, or change the tile's type"},
};

static CellKind kind_named(const char *type, CellKind fallback) {
    for (int i = 0; TILE_TYPES[i]; i++) {
        if (text_same_ignoring_case(type, TILE_TYPES[i])) {
            return TILE_KINDS[i];
        }
    }
    return fallback;
}

CellKind tile_cell_kind(const Tile *tile) {
    return tile ? kind_named(tile->type, CELL_SOLID) : CELL_SOLID;
}

static bool is_too_intricate(const Tile *tile) {
    bool intricate = tile->shape_count > MAX_TILE_SHAPES;
    for (int i = 0; i < tile->shape_count; i++) {
        intricate |= tile->shapes[i].point_count > MAX_SHAPE_POINTS;
    }
    return intricate;
}

// A narrow face is a bevel or the side of a round shape, which nobody would stand on.
static bool has_too_steep_face(const CellForm *form) {
    const double narrow = 0.15;
    for (int i = 0; i < form->side_count; i++) {
        Vec along = vec_sub(form->sides[i].to, form->sides[i].from);
        if (-along.x > narrow && -along.x < ONE_WAY_LEAST_UPNESS * vec_length(along)) {
            return true;
        }
    }
    return false;
}

static void report_flaws(const Builder *builder, FoundTile found, ShapeFlaws flaws,
                         bool is_whole_cell) {
    for (int i = 0; i < FLAW_COUNT; i++) {
        if (flaws >> i & 1) {
            report_warning(
                builder->report, AT(found.tile->origin), "tile %d of \"%.60s\": %s%s; %s", found.id,
                found.tileset->name, FLAWS[i].cause,
                FLAWS[i].is_lost && is_whole_cell ? ", so the tile plays as one with no shapes"
                                                  : "",
                FLAWS[i].cure);
        }
    }
}

static ShapeFlaws add_shapes(CellForm *form, const Level *level, Gid gid) {
    FoundTile found = level_tile(level, gid);
    ShapeFlaws flaws = 0;
    for (int i = 0; found.tile && found.source.width > 0 && i < found.tile->shape_count; i++) {
        const LevelObject *shape = &found.tile->shapes[i];
        flaws |= add_tile_shape(form, level, gid, shape);
        flaws |= shape->visible ? 0 : 1U << FLAW_HIDDEN;
        flaws |= kind_named(shape->type, form->kind) == form->kind ? 0 : 1U << FLAW_OWN_TYPE;
    }
    return flaws;
}

void check_scenery_tile(const Builder *builder, FoundTile found) {
    if (found.tile->shape_count > 0) {
        report_flaws(builder, found, 1U << FLAW_ON_SCENERY, false);
    }
}

int add_tile_form(Builder *builder, Terrain *terrain, Gid gid, unsigned *reported_flaws) {
    FoundTile found = level_tile(builder->level, gid);
    if (found.tile && is_too_intricate(found.tile)) {
        report_error(builder->report, AT(found.tile->origin),
                     "tile %d: its collision is over the limit of %d shapes of %d points; "
                     "simplify it",
                     found.id, MAX_TILE_SHAPES, MAX_SHAPE_POINTS);
        return -1;
    }
    Vec tip = flipped_with_tile(vec(0.5, -0.5), gid);
    CellForm form = {tile_cell_kind(found.tile), .points_to = vec(tip.x - 0.5, 0.5 - tip.y)};
    ShapeFlaws flaws = add_shapes(&form, builder->level, gid);
    int number = terrain_add_form(terrain, &form);
    polygons_free(form.polygons, form.polygon_count);
    if (number < 0 && !builder->terrain_in_doubt) {
        report_error(builder->report, AT(builder->level->origin),
                     "the rows use over %d shaped tiles; use fewer", TERRAIN_MAX_FORMS);
    }
    if (number >= 0 && form.kind == CELL_ONE_WAY && has_too_steep_face(&terrain->forms[number])) {
        flaws |= 1U << FLAW_TOO_STEEP;
    }
    if (found.tile) {
        report_flaws(builder, found, flaws & ~*reported_flaws, form.polygon_count == 0);
    }
    *reported_flaws |= flaws;
    return number;
}
