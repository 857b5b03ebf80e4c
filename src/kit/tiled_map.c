// Writes a sketch's Level as TMX, with each thing as its picture.
#include "tiled_print.h"

#include "rowhopper/sim/stage_build.h"

#include <assert.h>

// These are far enough apart for the tilesets to grow.
enum { FIRST_THING_GID = 1001, FIRST_PROP_GID = 2001 };

// The rows lie on top of each other in Tiled, so these tell them apart. The game ignores them.
static const char *const ROW_LOOKS[ROW_COUNT] = {
    [ROW_BACK] = " tintcolor=\"#7888d0\"",
    [ROW_MIDDLE] = "",
    [ROW_FRONT] = " opacity=\"0.65\" tintcolor=\"#ffc878\"",
};

static void print_properties(Bytes *text, int indent, Properties properties, ParamList params) {
    for (int i = 0; i < properties.count; i++) {
        const Property *property = &properties.items[i];
        const Param link = {property->name, .type = PARAM_LINK};
        const Param *param =
            thing_is_link_key(property->name) ? &link : params_find(params, property->name);
        tiled_print_property(text, indent, property->name,
                             param ? param : params_find(COMMON_PROPERTIES, property->name),
                             "value", property->value);
    }
}

// Properties that the sketch leaves out are written too, for the designer to fill in.
static void print_map_properties(Bytes *text, const Level *level, const char *theme) {
    bytes_printf(text, " <properties>\n");
    print_properties(text, 2, level->properties, STAGE_PROPERTIES);
    for (int i = 0; i < STAGE_PROPERTIES.count; i++) {
        const Param *param = &STAGE_PROPERTIES.items[i];
        bool is_theme = text_same_ignoring_case(param->key, "theme");
        if (!properties_find(level->properties, param->key)) {
            tiled_print_property(text, 2, param->key, param, "value",
                                 is_theme                  ? theme
                                 : param_has_number(param) ? "0"
                                                           : "");
        }
    }
    bytes_printf(text, " </properties>\n");
}

static void print_cells(Bytes *text, const LevelLayer *layer) {
    bytes_printf(text,
                 "  <layer id=\"%d\" name=\"%s\" width=\"%d\" height=\"%d\">\n"
                 "   <data encoding=\"csv\">",
                 layer->id, layer->name, layer->area.width, layer->area.height);
    for (int i = 0; i < layer->area.width * layer->area.height; i++) {
        bytes_printf(text, "%s%s%u", i ? "," : "", i % layer->area.width ? "" : "\n",
                     (unsigned)layer->gids[i]);
    }
    bytes_printf(text, "\n</data>\n  </layer>\n");
}

static void print_path(Bytes *text, const LevelObject *path) {
    bytes_printf(text, "   <object id=\"%d\" x=\"%.10g\" y=\"%.10g\">\n    <%s points=\"", path->id,
                 path->at.x, path->at.y, path->shape == OBJECT_POLYGON ? "polygon" : "polyline");
    for (int i = 0; i < path->point_count; i++) {
        bytes_printf(text, "%s%.10g,%.10g", i ? " " : "", path->points[i].x, path->points[i].y);
    }
    bytes_printf(text, "\"/>\n   </object>\n");
}

static void print_thing(Bytes *text, const Level *level, const LevelLayer *layer,
                        const LevelObject *object, const ThingKind *kind) {
    int index = 0;
    while (thing_kind(index) != kind) {
        index++;
    }
    Box box = stage_object_box(level, layer, object, kind);
    Rotation rotation = stage_object_rotation(level, object, kind);
    Vec size =
        rotation.degrees != 0 ? rotation.size : vec(box.right - box.left, box.top - box.bottom);
    // A picture is placed by its bottom-left corner, and turns about it.
    LevelObject middle = {.at = level_to_pixels(level, box_centre(box)),
                          .rotation = rotation.degrees};
    Vec corner = object_place(&middle, vec_scale(vec(-size.x, size.y), TILE_PIXELS / 2.0));
    bytes_printf(text,
                 "   <object id=\"%d\" type=\"%s\" gid=\"%d\" x=\"%.10g\" y=\"%.10g\" "
                 "width=\"%.10g\" height=\"%.10g\"",
                 object->id, kind->name, FIRST_THING_GID + index, corner.x, corner.y,
                 size.x * TILE_PIXELS, size.y * TILE_PIXELS);
    if (object->name[0]) {
        tiled_print_attribute(text, "name", object->name);
    }
    if (rotation.degrees != 0) {
        bytes_printf(text, " rotation=\"%.10g\"", rotation.degrees);
    }
    if (object->properties.count == 0) {
        bytes_printf(text, "/>\n");
        return;
    }
    bytes_printf(text, ">\n    <properties>\n");
    print_properties(text, 5, object->properties, kind->properties);
    bytes_printf(text, "    </properties>\n   </object>\n");
}

static void print_objects(Bytes *text, const Level *level, const LevelLayer *layer) {
    bytes_printf(text, "  <objectgroup id=\"%d\" name=\"%s\">\n", layer->id, layer->name);
    for (int i = 0; i < layer->object_count; i++) {
        const LevelObject *object = &layer->objects[i];
        const ThingKind *kind = thing_kind_named(object->type);
        if (kind) {
            print_thing(text, level, layer, object, kind);
        } else if (object->point_count > 0) {
            print_path(text, object);
        } else if (object->shape == OBJECT_ELLIPSE) {
            bytes_printf(text,
                         "   <object id=\"%d\" x=\"%.10g\" y=\"%.10g\" width=\"%.10g\" "
                         "height=\"%.10g\">\n    <ellipse/>\n   </object>\n",
                         object->id, object->at.x, object->at.y, object->size.x, object->size.y);
        }
    }
    bytes_printf(text, "  </objectgroup>\n");
}

static int next_object_id(const Level *level) {
    int last = 0;
    for (int i = 0; i < level->layer_count; i++) {
        for (int j = 0; j < level->layers[i].object_count; j++) {
            last = (int)greater(last, level->layers[i].objects[j].id);
        }
    }
    return last + 1;
}

void tiled_print_map(const Level *sketch, const char *theme, const char *tilesets, Bytes *text) {
    assert(sketch->is_sketch && sketch->complete);
    bytes_printf(text,
                 XML_HEADER "<map version=\"1.8\" orientation=\"orthogonal\" "
                            "renderorder=\"right-down\" width=\"%d\" height=\"%d\" "
                            "tilewidth=\"%d\" tileheight=\"%d\" infinite=\"0\" "
                            "backgroundcolor=\"#2a2740\" nextlayerid=\"%d\" nextobjectid=\"%d\">\n",
                 sketch->bounds.width, sketch->bounds.height, TILE_PIXELS, TILE_PIXELS,
                 sketch->layer_count + 1, next_object_id(sketch));
    print_map_properties(text, sketch, theme);
    bytes_printf(text,
                 " <tileset firstgid=\"1\" source=\"%s/%s.tsx\"/>\n"
                 " <tileset firstgid=\"%d\" source=\"%s/things.tsx\"/>\n"
                 " <tileset firstgid=\"%d\" source=\"%s/%s_props.tsx\"/>\n",
                 tilesets, theme, FIRST_THING_GID, tilesets, FIRST_PROP_GID, tilesets, theme);
    for (int i = 0; i < sketch->layer_count; i++) {
        const LevelLayer *layer = &sketch->layers[i];
        if (layer->kind == LEVEL_GROUP) {
            bytes_printf(text, "%s <group id=\"%d\" name=\"%s\"%s>\n", i ? " </group>\n" : "",
                         layer->id, layer->name, ROW_LOOKS[layer->row]);
        } else if (layer->kind == LEVEL_TILES) {
            print_cells(text, layer);
        } else {
            print_objects(text, sketch, layer);
        }
    }
    bytes_printf(text, " </group>\n</map>\n");
}
