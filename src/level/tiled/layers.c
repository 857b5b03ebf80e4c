// Flattens the tree of layers into drawing order, then reads what each holds.
#include "tiled.h"

#include "rowhopper/base/memory.h"

#include <stdlib.h>
#include <string.h>

static const double MAX_PARALLAX = 1000;

// In the order of LevelLayerKind.
static const char LAYER_TAGS[] = "layer objectgroup imagelayer group";

static void read_looks(Reader *reader, const Node *node, LevelLayer *layer) {
    layer->origin = node->origin;
    layer->id = field_whole(reader, node, "id", layer->id, 0, INT32_MAX);
    layer->properties = read_properties(reader, node);
    layer->visible = field_flag(reader, node, "visible", true);
    layer->opacity = clamp(field_number(reader, node, "opacity", 1, 255), 0, 1);
    layer->tint = field_colour(reader, node, "tintcolor", UNTINTED);
    // Before 0.15, an image layer's offset was its x and y.
    if (layer->kind == LEVEL_IMAGE) {
        layer->offset = field_pixels(reader, node, "x", "y", layer->offset);
    }
    layer->offset = field_pixels(reader, node, "offsetx", "offsety", layer->offset);
    layer->parallax.x = field_number(reader, node, "parallaxx", 1, MAX_PARALLAX);
    layer->parallax.y = field_number(reader, node, "parallaxy", 1, MAX_PARALLAX);
    layer->repeats_x = field_flag(reader, node, "repeatx", false);
    layer->repeats_y = field_flag(reader, node, "repeaty", false);
    layer->sorts_by_y = strcmp(node_text(node, "draworder", "topdown"), "index") != 0;
}

static uint8_t multiply(uint8_t a, uint8_t b) {
    return (uint8_t)((a * b + 127) / 255);
}

static Vec within(Vec v, double limit) {
    return vec(clamp(v.x, -limit, limit), clamp(v.y, -limit, limit));
}

static void inherit(LevelLayer *layer, const LevelLayer *group) {
    LevelColour own = layer->tint, outer = group->tint;
    layer->tint = (LevelColour){multiply(own.red, outer.red), multiply(own.green, outer.green),
                                multiply(own.blue, outer.blue), multiply(own.alpha, outer.alpha)};
    layer->visible &= group->visible;
    layer->opacity *= group->opacity;
    layer->offset = within(vec_add(layer->offset, group->offset), FURTHEST_PIXEL);
    layer->parallax =
        within(vec(layer->parallax.x * group->parallax.x, layer->parallax.y * group->parallax.y),
               MAX_PARALLAX);
    if (group->in_row) {
        layer_join_row(layer, group->row);
    }
}

static void add_layer(Reader *reader, const Node *node, LevelLayerKind kind, int parent) {
    Level *level = reader->level;
    LevelLayer *layer = level_add_layer(level, kind, node_text(node, "name", ""), parent);
    read_looks(reader, node, layer);
    if (parent != NO_LAYER) {
        inherit(layer, &level->layers[parent]);
    }
    Path name = path_of(layer->name);
    Row row = ROW_MIDDLE;
    if (!layer->in_row && kind != LEVEL_IMAGE && row_parse(text_trim(name.text), &row)) {
        layer_join_row(layer, row);
    }
}

// `nodes` gets the node of each of the Level's layers.
static void add_layers(Reader *reader, const Node *group, int parent, int depth,
                       const Node **nodes) {
    Level *level = reader->level;
    for (const Node *node = group->first; node && !reader->stopped; node = node->next) {
        int kind = text_word_index(LAYER_TAGS, node->tag);
        if (kind == LEVEL_GROUP && depth == LEVEL_MAX_DEPTH) {
            reader_stop(reader, node->origin, LEVEL_MAX_DEPTH, "nested groups");
        } else if (kind >= 0 && level->layer_count == LEVEL_MAX_LAYERS) {
            reader_stop(reader, node->origin, LEVEL_MAX_LAYERS, "layers");
        } else if (kind >= 0) {
            nodes[level->layer_count] = node;
            add_layer(reader, node, kind, parent);
            if (kind == LEVEL_GROUP) {
                add_layers(reader, node, level->layer_count - 1, depth + 1, nodes);
            }
        }
    }
}

// Every size is known to be within the limits before any cell is allocated.
static bool measure_layers(Reader *reader, const Node **nodes) {
    Level *level = reader->level;
    int errors_before = reader->report->errors;
    int64_t cells = 0;
    for (int i = 0; i < level->layer_count && !reader->stopped; i++) {
        if (level->layers[i].kind == LEVEL_TILES) {
            cells += measure_cells(reader, nodes[i], &level->layers[i]);
        }
        if (cells > LEVEL_MAX_CELLS) {
            reader_stop(reader, nodes[i]->origin, LEVEL_MAX_CELLS, "cells over all its layers");
        }
    }
    return !reader->stopped && reader->report->errors == errors_before;
}

bool read_layers(Reader *reader, const Node *map) {
    Level *level = reader->level;
    const Node **nodes = memory_new(LEVEL_MAX_LAYERS, sizeof(const Node *));
    add_layers(reader, map, NO_LAYER, 0, nodes);
    bool measured = measure_layers(reader, nodes), whole = measured;
    for (int i = 0; i < level->layer_count && measured && !reader->stopped; i++) {
        LevelLayer *layer = &level->layers[i];
        if (layer->kind == LEVEL_TILES) {
            whole &= read_cells(reader, nodes[i], layer);
        } else if (layer->kind == LEVEL_OBJECTS) {
            layer->objects = read_objects(reader, nodes[i], false, &layer->object_count);
        } else if (layer->kind == LEVEL_IMAGE) {
            layer->image = read_image(reader, node_child(nodes[i], "image"));
        }
    }
    free(nodes);
    return whole && !reader->stopped;
}
