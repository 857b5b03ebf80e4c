#include "stage_art.h"

#include "rowhopper/base/hash.h"
#include "rowhopper/base/memory.h"
#include "rowhopper/base/text.h"
#include "rowhopper/level/cut.h"
#include "rowhopper/sim/stage_build.h"

#include <stdlib.h>
#include <string.h>

// Further from the origin than any level reaches, and safe to add and subtract as an int.
static const double FAR_AWAY = 1 << 24;

static Colour clear_colour_of(const LevelImage *file) {
    return file->has_clear_colour ? colour_with_alpha(colour_of_level(file->clear_colour), 255) : 0;
}

static const Image *image_cache_get(ImageCache *image_cache, const LevelImage *file, Error *error) {
    Colour clear = clear_colour_of(file);
    for (int i = 0; i < image_cache->count; i++) {
        const LevelImage *known = &image_cache->items[i].file;
        if (strcmp(known->path, file->path) == 0 && clear_colour_of(known) == clear) {
            return image_cache->items[i].image;
        }
    }
    Image *image = image_load(file->path, error);
    if (!image) {
        return NULL;
    }
    if (clear) {
        image_remove_colour(image, clear);
    }
    APPEND(image_cache->items, image_cache->count)->file = *file;
    return image_cache->items[image_cache->count - 1].image = image;
}

void image_cache_free(ImageCache *image_cache) {
    for (int i = 0; i < image_cache->count; i++) {
        image_free(image_cache->items[i].image);
    }
    free(image_cache->items);
}

static void find_rows_in_use(StageArt *art) {
    const Stage *stage = art->stage;
    int furthest = stage->start_row, nearest = stage->start_row;
    for (int i = 0; i < stage->terrain.edge_count; i++) {
        furthest = least(furthest, stage->terrain.edges[i].row);
        nearest = most(nearest, stage->terrain.edges[i].row);
    }
    for (int i = 0; i < stage->moving_terrain_count; i++) {
        furthest = least(furthest, stage->things[stage->moving_terrains[i]].row);
        nearest = most(nearest, stage->things[stage->moving_terrains[i]].row);
    }
    art->furthest = (Row)furthest;
    art->nearest = (Row)nearest;
}

static void find_spikes(StageArt *art) {
    const Terrain *terrain = &art->stage->terrain;
    art->spiked_rows = memory_new((size_t)terrain->width, sizeof(SpikedColumn));
    for (int i = 0; i < terrain->spike_count; i++) {
        SpikeRun run = terrain->spikes[i];
        for (int x = most((int)run.box.left, 0); x <= least((int)run.box.right, terrain->width - 1);
             x++) {
            short *bottom = &art->spiked_rows[x].bottom[run.row],
                  *top = &art->spiked_rows[x].top[run.row];
            *bottom = (short)least((int)run.box.bottom, *top ? *bottom : terrain->height);
            *top = (short)most((int)run.box.top + 1, *top);
        }
    }
}

// Scenery goes behind every row that is above it in Tiled's list of layers.
static void order_scenery(StageArt *art) {
    const Level *level = art->level;
    art->drawn_before = memory_new((size_t)level->layer_count, sizeof(int));
    int next_row = IN_FRONT_OF_ROWS;
    for (int i = level->layer_count - 1; i >= 0; i--) {
        if (level->layers[i].in_row) {
            next_row = least(next_row, level->layers[i].row);
        }
        art->drawn_before[i] = next_row;
    }
}

static double tile_overhang(const Level *level, Gid gid) {
    TilePlace place = level_tile_place(level, gid);
    Vec end = vec_add(place.top_left, place.size);
    return greater(greater(-place.top_left.x, end.x - level->tile_width) / level->tile_width,
                   greater(-place.top_left.y, end.y - level->tile_height) / level->tile_height);
}

static int measure_overhang(const Level *level) {
    double cells = 0;
    for (int i = 0; i < level->layer_count; i++) {
        const LevelLayer *layer = &level->layers[i];
        int count = layer->kind == LEVEL_TILES ? layer->area.width * layer->area.height : 0;
        for (int at = 0; at < count; at++) {
            if (layer->gids[at] && (at == 0 || layer->gids[at] != layer->gids[at - 1])) {
                cells = greater(cells, tile_overhang(level, layer->gids[at]));
            }
        }
    }
    // A frame of an animated tile is drawn at its own size.
    for (const Tileset *it = level->tilesets; it < level->tilesets + level->tileset_count; it++) {
        for (int i = 0; cells > 0 && i < it->described_count; i++) {
            for (int j = 0; j < it->tiles[i].frame_count; j++) {
                cells = greater(cells,
                                tile_overhang(level, it->first_gid + it->tiles[i].frames[j].tile));
            }
        }
    }
    return (int)ceil(lesser(cells, LEVEL_MAX_SIDE));
}

static bool read_style(StageArt *art, Error *error) {
    Report report = {0};
    art->own_style = level_style_read(art->level, &report);
    bool is_good = report.errors == 0;
    if (!is_good) {
        *error = *report_first_error(&report);
    }
    report_free(&report);
    art->lamp_carriers = memory_new((size_t)art->own_style.lamp_count, sizeof(int));
    for (int i = 0; i < art->own_style.lamp_count; i++) {
        Lamp lamp = art->own_style.lamps[i];
        art->lamp_carriers[i] =
            stage_moving_terrain_at(art->stage, row_nearest(lamp.depth), lamp.at);
    }
    return is_good;
}

static void part_moving_terrains(StageArt *art) {
    const Stage *stage = art->stage;
    if (stage->moving_terrain_count == 0) {
        return;
    }
    art->still_part = memory_new(1, sizeof(Level));
    *art->still_part = level_part_of(art->level);
    art->level = art->still_part;
    art->moving = memory_new((size_t)stage->moving_terrain_count, sizeof(MovingArt));
    art->moving_count = stage->moving_terrain_count;
    for (int i = 0; i < art->moving_count; i++) {
        const Thing *thing = &stage->things[stage->moving_terrains[i]];
        MovingArt *part = &art->moving[i];
        *part = (MovingArt){stage_cut_tiles(art->still_part, thing),
                            {.terrain = *thing->tiles, .painted = thing->painted_tiles},
                            *art};
        part->art.level = &part->level;
        part->art.stage = &part->stage;
        part->art.moving_count = 0;
        find_spikes(&part->art);
    }
}

bool stage_art_load(StageArt *art, const Level *level, const Stage *stage, const SceneStyle *style,
                    ImageCache *image_cache, Error *error) {
    *art = (StageArt){level, stage, style};
    find_rows_in_use(art);
    find_spikes(art);
    art->images = memory_new((size_t)level->image_count, sizeof(Image *));
    art->is_translucent = memory_new((size_t)level->image_count, sizeof(bool));
    for (int i = 0; i < level->image_count; i++) {
        art->images[i] = image_cache_get(image_cache, &level->images[i], error);
        if (!art->images[i]) {
            return false;
        }
        art->is_translucent[i] = image_is_translucent(art->images[i]);
    }
    if (level->background.alpha > 0 && !properties_find(level->properties, "theme")) {
        art->background = colour_with_alpha(colour_of_level(level->background), 255);
    }
    art->overhang = measure_overhang(level);
    order_scenery(art);
    part_moving_terrains(art);
    return read_style(art, error);
}

static void props_free(StageArt *art) {
    for (int i = 0; i < art->strip_count; i++) {
        free(art->strips[i].props);
    }
    free(art->strips);
    free(art->props);
}

void stage_art_free(StageArt *art) {
    for (int i = 0; i < art->moving_count; i++) {
        props_free(&art->moving[i].art);
        level_part_free(&art->moving[i].level);
        free(art->moving[i].art.spiked_rows);
        free(art->moving[i].art.opened);
    }
    if (art->still_part) {
        level_part_free(art->still_part);
    }
    free(art->still_part);
    free(art->moving);
    props_free(art);
    free(art->opened);
    free(art->lamp_carriers);
    free(art->drawn_before);
    free(art->images);
    free(art->spiked_rows);
    free(art->is_translucent);
    level_style_free(&art->own_style);
}

void stage_art_open(StageArt *art) {
    for (int i = 0; i < art->moving_count; i++) {
        stage_art_open(&art->moving[i].art);
    }
    if (art->stage->painted) {
        art->opened = memory_new(1, sizeof *art->opened);
        *art->opened = *art;
        art->opened->is_opened = true;
    }
}

Vec art_scaled(const StageArt *art, Vec pixels) {
    return vec(clamp(pixels.x * TILE / art->level->tile_width, -FAR_AWAY, FAR_AWAY),
               clamp(pixels.y * TILE / art->level->tile_height, -FAR_AWAY, FAR_AWAY));
}

Vec art_on_plane(const StageArt *art, Vec pixels) {
    const Level *level = art->level;
    Vec corner = vec((double)level->bounds.x * level->tile_width,
                     (double)(level->bounds.y + level->bounds.height) * level->tile_height);
    return art_scaled(art, vec_sub(pixels, corner));
}

Rect art_rect(const StageArt *art, Vec top_left, Vec size) {
    Point from = point_nearest(art_on_plane(art, top_left));
    Point to = point_nearest(art_on_plane(art, vec_add(top_left, size)));
    return (Rect){from.x, from.y, to.x - from.x, to.y - from.y};
}

const CellForm *art_cell(const StageArt *art, Row row, int x, int y) {
    const Terrain *terrain =
        art->is_opened ? &art->stage->terrain : stage_painted_terrain(art->stage);
    return terrain_cell(terrain, row, least(most(x, 0), terrain->width - 1), most(y, 0));
}

bool art_is_hollow(const StageArt *art, Row row, int x, int y) {
    const Stage *stage = art->stage;
    return stage->painted && terrain_cell(stage->painted, row, x, y)->kind !=
                                 terrain_cell(&stage->terrain, row, x, y)->kind;
}

bool art_is_of_theme(const StageArt *art, Row row, const Tileset *tileset) {
    return tileset->themed ||
           text_same_ignoring_case(tileset->name, art->style->theme->section->name) ||
           text_same_ignoring_case(tileset->name, art->style->row_themes[row]->section->name);
}

Gid art_own_tile(const StageArt *art, Row row, int x, int y) {
    const Level *level = art->level;
    int column = level_column(level, least(most(x, 0), level->bounds.width - 1));
    int line = level_line(level, most(y, 0));
    Gid own = 0;
    for (int i = 0; i < level->layer_count; i++) {
        const LevelLayer *layer = &level->layers[i];
        bool is_of_row = layer->kind == LEVEL_TILES && layer->in_row && layer->row == row;
        Gid gid = is_of_row ? layer_gid(layer, column, line) : 0;
        const Tileset *tileset = gid ? level_tile(level, gid).tileset : NULL;
        if (tileset && art_is_of_theme(art, row, tileset)) {
            return 0;
        }
        own = tileset ? gid : own;
    }
    return own;
}

CacheKey form_key(const CellForm *form) {
    CacheKey key = form->kind;
    for (int i = 0; i < form->polygon_count; i++) {
        const Polygon *polygon = &form->polygons[i];
        key = hash_bytes(hash_int(key, polygon->count), polygon->points,
                         polygon->count * sizeof(Vec));
    }
    return cache_key_with(key, form->polygon_count);
}
