// Parts the rows' tiles between the level's own terrain and the terrains that move.
#include "builder.h"

#include "rowhopper/base/memory.h"
#include "rowhopper/level/cut.h"

// Every query near a moving terrain reads the bounds of all its groups of edges.
enum { MAX_OUTLINE_EDGES = 2000 };

Level stage_cut_tiles(Level *rest, const Thing *moving) {
    Box box = thing_box(moving);
    LevelRect cells = {level_column(rest, (int)box.left), level_line(rest, (int)box.top - 1),
                       (int)moving->size.x, (int)moving->size.y};
    return level_part_cut(rest, moving->row, cells, thing_text(moving, "layer"));
}

static bool has_tiles(const Level *part) {
    for (const LevelLayer *layer = part->layers; layer < part->layers + part->layer_count;
         layer++) {
        for (int i = 0; layer->gids && i < layer->area.width * layer->area.height; i++) {
            if (layer->gids[i]) {
                return true;
            }
        }
    }
    return false;
}

static void build_one(Builder *builder, const Source *source, Level *rest) {
    Thing *thing = &builder->stage->things[source->thing];
    const char *layer = thing_text(thing, "layer");
    Level part = stage_cut_tiles(rest, thing);
    thing->tiles = memory_new(1, sizeof(Terrain));
    build_cells(builder, &part, thing->tiles, false);
    if (!has_tiles(&part) && layer) {
        source_warning(builder, source,
                       "the %s row has no tile inside the %s on a layer named \"%.60s\"; correct "
                       "its \"layer\" property, or draw it round the tiles",
                       ROW_NAMES[thing->row], thing->kind->name, layer);
    } else if (!has_tiles(&part)) {
        source_warning(builder, source,
                       "the %s has no tiles of its own; draw it round some in the %s row",
                       thing->kind->name, ROW_NAMES[thing->row]);
    }
    level_part_free(&part);
}

static const Source *source_of(const Builder *builder, int thing) {
    const Source *source = builder->sources;
    while (source->thing != thing) {
        source++;
    }
    return source;
}

static void list_moving_terrains(Builder *builder) {
    Stage *stage = builder->stage;
    for (int i = 0; i < stage->thing_count; i++) {
        if (!kind_has(stage->things[i].kind, TRAIT_TERRAIN)) {
            continue;
        }
        if (stage->moving_terrain_count == MAX_MOVING_TERRAINS) {
            report_error(builder->report, AT(builder->level->origin),
                         "the level is over the limit of %d moving terrains; remove some",
                         MAX_MOVING_TERRAINS);
            return;
        }
        *APPEND(stage->moving_terrains, stage->moving_terrain_count) = i;
    }
}

void build_terrain(Builder *builder) {
    Stage *stage = builder->stage;
    list_moving_terrains(builder);
    if (stage->moving_terrain_count == 0) {
        build_cells(builder, builder->level, &stage->terrain, builder->options.open_ends);
        return;
    }
    Level rest = level_part_of(builder->level);
    for (int i = 0; i < stage->moving_terrain_count; i++) {
        build_one(builder, source_of(builder, stage->moving_terrains[i]), &rest);
    }
    build_cells(builder, &rest, &stage->terrain, builder->options.open_ends);
    level_part_free(&rest);
}

void build_moving_outlines(Builder *builder) {
    const Stage *stage = builder->stage;
    for (int i = 0; i < stage->moving_terrain_count; i++) {
        const Thing *thing = &stage->things[stage->moving_terrains[i]];
        if (!terrain_trace(thing->tiles) || thing->tiles->edge_count > MAX_OUTLINE_EDGES) {
            source_error(builder, source_of(builder, stage->moving_terrains[i]),
                         "the outline of the %s is over the limit of %d edges; split it in two",
                         thing->kind->name, MAX_OUTLINE_EDGES);
        }
    }
}
