// Flattens the tree of layers into drawing order, then reads what each holds.
#include "tiled.h"

#include "rowhopper/base/memory.h"

#include <stdlib.h>
#include <string.h>

static const double MAX_PARALLAX = 1000;

// In the order of LevelLayerKind.
static const char LAYER_TAGS[] = "layer objectgroup imagelayer group";

static void read_looks(TiledReader *reader, const Element *element, LevelLayer *layer) {
    layer->origin = element->origin;
    note_unsupported(reader, element);
    layer->id = attribute_whole(reader, element, "id", layer->id, 0, INT32_MAX);
    layer->properties = read_properties(reader, element);
    layer->visible = attribute_flag(reader, element, "visible", true);
    layer->opacity = clamp(attribute_number(reader, element, "opacity", 1, 255), 0, 1);
    layer->tint = attribute_colour(reader, element, "tintcolor", UNTINTED);
    // Before 0.15, an image layer's offset was its x and y.
    if (layer->kind == LEVEL_IMAGE) {
        layer->offset = attribute_pixels(reader, element, "x", "y", layer->offset);
    }
    layer->offset = attribute_pixels(reader, element, "offsetx", "offsety", layer->offset);
    layer->parallax.x = attribute_number(reader, element, "parallaxx", 1, MAX_PARALLAX);
    layer->parallax.y = attribute_number(reader, element, "parallaxy", 1, MAX_PARALLAX);
    layer->repeats_x = attribute_flag(reader, element, "repeatx", false);
    layer->repeats_y = attribute_flag(reader, element, "repeaty", false);
    layer->sorts_by_y = strcmp(element_text(element, "draworder", "topdown"), "index") != 0;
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

static void add_layer(TiledReader *reader, const Element *element, LevelLayerKind kind,
                      int parent) {
    Level *level = reader->level;
    LevelLayer *layer = level_add_layer(level, kind, element_text(element, "name", ""), parent);
    read_looks(reader, element, layer);
    if (parent != NO_LAYER) {
        inherit(layer, &level->layers[parent]);
    }
    if (greater(fabs(layer->parallax.x), fabs(layer->parallax.y)) == MAX_PARALLAX ||
        greater(fabs(layer->offset.x), fabs(layer->offset.y)) == FURTHEST_PIXEL) {
        report_warning(&level->ignored, AT(element->origin),
                       "%s: with its groups', its parallax or offset is cut to the limit of %g or "
                       "%g; reduce it",
                       element_phrase(element).text, MAX_PARALLAX, FURTHEST_PIXEL);
    }
    Path name = path_of(layer->name);
    Row row = ROW_MIDDLE;
    if (!layer->in_row && kind != LEVEL_IMAGE && row_parse(text_plain_name(name.text), &row)) {
        layer_join_row(layer, row);
    }
}

// `elements` gets the element of each of the Level's layers.
static void add_layers(TiledReader *reader, const Element *group, int parent, int depth,
                       const Element **elements) {
    Level *level = reader->level;
    for (const Element *element = group->first; element && !reader->stopped;
         element = element->next) {
        int kind = text_word_index(LAYER_TAGS, element->tag);
        if (kind == LEVEL_GROUP && depth == LEVEL_MAX_DEPTH) {
            reader_stop(reader, element->origin, LEVEL_MAX_DEPTH, "nested groups");
        } else if (kind >= 0 && level->layer_count == LEVEL_MAX_LAYERS) {
            reader_stop(reader, element->origin, LEVEL_MAX_LAYERS, "layers");
        } else if (kind >= 0) {
            elements[level->layer_count] = element;
            add_layer(reader, element, kind, parent);
            if (kind == LEVEL_GROUP) {
                add_layers(reader, element, level->layer_count - 1, depth + 1, elements);
            }
        }
    }
}

// Every size is known to be within the limits before any cell is allocated.
static bool measure_layers(TiledReader *reader, const Element **elements) {
    Level *level = reader->level;
    int errors_before = reader->report->errors;
    int64_t cells = 0;
    for (int i = 0; i < level->layer_count && !reader->stopped; i++) {
        if (level->layers[i].kind == LEVEL_TILES) {
            cells += measure_cells(reader, elements[i], &level->layers[i]);
        }
        if (cells > LEVEL_MAX_CELLS) {
            reader_stop(reader, elements[i]->origin, LEVEL_MAX_CELLS, "cells over all its layers");
        }
    }
    return !reader->stopped && reader->report->errors == errors_before;
}

bool read_layers(TiledReader *reader, const Element *map) {
    Level *level = reader->level;
    const Element **elements = memory_new(LEVEL_MAX_LAYERS, sizeof(const Element *));
    add_layers(reader, map, NO_LAYER, 0, elements);
    bool measured = measure_layers(reader, elements), whole = measured;
    for (int i = 0; i < level->layer_count && measured && !reader->stopped; i++) {
        LevelLayer *layer = &level->layers[i];
        if (layer->kind == LEVEL_TILES) {
            whole &= read_cells(reader, elements[i], layer);
        } else if (layer->kind == LEVEL_OBJECTS) {
            layer->objects = read_objects(reader, elements[i], false, &layer->object_count);
        } else if (layer->kind == LEVEL_IMAGE) {
            layer->image = read_image(reader, element_child(elements[i], "image"));
        }
    }
    free(elements);
    return whole && !reader->stopped;
}
