// rowhopper info: what a map or a pack holds, with no game rules applied.
#include "cli.h"
#include "json_out.h"

#include "rowhopper/level/level.h"
#include "rowhopper/pack/pack.h"

#include <inttypes.h>
#include <stdio.h>

typedef struct {
    double tile_layers, tiles, flipped, objects;
    uint64_t gid_sum;
} Totals;

static cJSON *describe_properties(Properties properties) {
    cJSON *json = cJSON_CreateObject();
    for (int i = 0; i < properties.count; i++) {
        json_add_text(json, properties.items[i].name, properties.items[i].value);
    }
    return json;
}

static cJSON *describe_layer(const LevelLayer *layer, Totals *totals) {
    static const char *const KINDS[] = {"tiles", "objects", "image", "group"};
    double tiles = 0;
    for (size_t i = 0; i < (size_t)layer->area.width * layer->area.height; i++) {
        Gid number = layer->gids[i] & GID_NUMBER;
        tiles += number != 0;
        totals->gid_sum += number;
        totals->flipped += number && (layer->gids[i] & GID_FLIPS);
    }
    totals->tile_layers += layer->kind == LEVEL_TILES;
    totals->tiles += tiles;
    totals->objects += layer->object_count;

    cJSON *json = cJSON_CreateObject();
    json_add_text(json, "name", layer->name);
    json_add_text(json, "kind", KINDS[layer->kind]);
    json_add_text(json, "row", layer->in_row ? ROW_NAMES[layer->row] : NULL);
    if (layer->kind == LEVEL_TILES || layer->kind == LEVEL_OBJECTS) {
        cJSON_AddNumberToObject(json, "count", tiles + layer->object_count);
    }
    return json;
}

static cJSON *describe_tileset(const Tileset *tileset) {
    cJSON *json = cJSON_CreateObject();
    json_add_text(json, "name", tileset->name);
    json_add_text(json, "file", tileset->origin.file);
    cJSON_AddNumberToObject(json, "first_gid", tileset->first_gid);
    cJSON_AddNumberToObject(json, "count",
                            tileset->tile_count ? tileset->tile_count : tileset->described_count);
    return json;
}

static cJSON *describe(const Level *level) {
    Totals totals = {0};
    cJSON *layers = cJSON_CreateArray(), *tilesets = cJSON_CreateArray();
    for (int i = 0; i < level->layer_count; i++) {
        cJSON_AddItemToArray(layers, describe_layer(&level->layers[i], &totals));
    }
    for (int i = 0; i < level->tileset_count; i++) {
        cJSON_AddItemToArray(tilesets, describe_tileset(&level->tilesets[i]));
    }
    char gid_sum[24]; // may be more than a double holds exactly
    snprintf(gid_sum, sizeof gid_sum, "%" PRIu64, totals.gid_sum);

    cJSON *json = cJSON_CreateObject();
    json_add_text(json, "file", level->origin.file);
    cJSON_AddBoolToObject(json, "infinite", level->infinite);
    cJSON_AddNumberToObject(json, "first_column", level->bounds.x);
    cJSON_AddNumberToObject(json, "first_line", level->bounds.y);
    cJSON_AddNumberToObject(json, "width", level->bounds.width);
    cJSON_AddNumberToObject(json, "height", level->bounds.height);
    cJSON_AddNumberToObject(json, "tile_width", level->tile_width);
    cJSON_AddNumberToObject(json, "tile_height", level->tile_height);
    cJSON_AddNumberToObject(json, "tile_layers", totals.tile_layers);
    cJSON_AddNumberToObject(json, "tiles", totals.tiles);
    cJSON_AddRawToObject(json, "gid_sum", gid_sum);
    cJSON_AddNumberToObject(json, "flipped", totals.flipped);
    cJSON_AddNumberToObject(json, "objects", totals.objects);
    cJSON_AddItemToObject(json, "properties", describe_properties(level->properties));
    cJSON_AddItemToObject(json, "tilesets", tilesets);
    cJSON_AddItemToObject(json, "layers", layers);
    return json;
}

static const char *text_or_null(const char *text) {
    return text[0] ? text : NULL;
}

static cJSON *describe_pack_level(const Pack *pack, const PackLevel *level) {
    cJSON *json = cJSON_CreateObject();
    json_add_text(json, "file", level->name.text);
    json_add_text(json, "path", level->path.text);
    cJSON_AddNumberToObject(json, "world", level->world);
    cJSON_AddNumberToObject(json, "number", level->number);
    cJSON_AddBoolToObject(json, "secret", level->is_secret);
    cJSON_AddNumberToObject(json, "gems", level->gems);
    cJSON *after = level->has_after ? cJSON_CreateArray() : cJSON_CreateNull();
    for (int i = 0; i < level->after_count; i++) {
        Path name = pack->levels[level->after[i]].name;
        text_make_printable(name.text);
        cJSON_AddItemToArray(after, cJSON_CreateString(name.text));
    }
    cJSON_AddItemToObject(json, "after", after);
    return json;
}

static cJSON *describe_pack(const Pack *pack) {
    cJSON *json = cJSON_CreateObject();
    json_add_text(json, "file", pack->path.text);
    json_add_text(json, "id", text_or_null(pack->id));
    json_add_text(json, "title", pack->title);
    json_add_text(json, "author", text_or_null(pack->author));
    json_add_text(json, "credits", text_or_null(pack->credits.text));
    cJSON *worlds = cJSON_AddArrayToObject(json, "worlds");
    for (int i = 0; i < pack->world_count; i++) {
        cJSON *world = cJSON_CreateObject();
        cJSON_AddNumberToObject(world, "number", pack->worlds[i].number);
        json_add_text(world, "title", text_or_null(pack->worlds[i].title));
        cJSON_AddItemToArray(worlds, world);
    }
    cJSON *levels = cJSON_AddArrayToObject(json, "levels");
    for (int i = 0; i < pack->level_count; i++) {
        cJSON_AddItemToArray(levels, describe_pack_level(pack, &pack->levels[i]));
    }
    return json;
}

static void print_pack(const char *path, Report *report) {
    Pack pack;
    if (pack_read(&pack, path, report)) {
        json_print(describe_pack(&pack));
    }
    pack_free(&pack);
}

static void print_map(const char *path, Report *report) {
    Level level;
    if (level_read(&level, path, report)) {
        json_print(describe(&level));
    }
    level_free(&level);
}

static Status run(const Arguments *arguments) {
    const char *path = arguments->operands[0];
    Report report = {0};
    (path_is_pack(path) ? print_pack : print_map)(path, &report);
    Status status = print_report(&report);
    report_free(&report);
    return status;
}

const Command INFO_COMMAND = {
    .name = "info",
    .operands = "MAP|PACK",
    .summary = "print what a map or a pack holds, as JSON",
    .min_operands = 1,
    .max_operands = 1,
    .run = run,
};
