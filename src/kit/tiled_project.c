#include "tiled_print.h"

#include "rowhopper/base/memory.h"
#include "rowhopper/sim/thing.h"

#include <stdlib.h>
#include <string.h>

static const char *const PROPERTY_TYPES[] = {
    [PARAM_NUMBER] = "float",  [PARAM_WHOLE] = "int",   [PARAM_FLAG] = "bool",
    [PARAM_CHOICE] = "string", [PARAM_TEXT] = "string", [PARAM_PATH] = "object",
    [PARAM_LINK] = "object",
};

static const char *const LAYER_COLOURS[LAYER_COUNT] = {
    [LAYER_PLAYER] = "#3fe0d0",      [LAYER_GROUND] = "#b0a090",   [LAYER_OBSTACLE] = "#f04848",
    [LAYER_COLLECTIBLE] = "#ffd040", [LAYER_POWER_UP] = "#70b0ff", [LAYER_PROP] = "#c08040",
};

void tiled_print_attribute(Bytes *text, const char *key, const char *value) {
    char *printable = memory_copy_text(value);
    text_make_printable(printable);
    bytes_printf(text, " %s=\"", key);
    for (const char *at = printable; *at; at++) {
        if (strchr("&<>\"", *at)) {
            bytes_printf(text, "&#%d;", *at);
        } else {
            bytes_append(text, at, 1);
        }
    }
    bytes_printf(text, "\"");
    free(printable);
}

void tiled_print_property(Bytes *text, int indent, const char *name, const Param *param,
                          const char *value_key, const char *value) {
    bytes_printf(text, "%*s<property", indent, "");
    tiled_print_attribute(text, "name", param ? param->key : name);
    tiled_print_attribute(text, "type", PROPERTY_TYPES[param ? param->type : PARAM_TEXT]);
    if (param && param->type == PARAM_CHOICE) {
        tiled_print_attribute(text, "propertytype", param->key);
    }
    // Tiled knows one spelling for each flag and choice.
    double number = 0;
    ParamText spelt;
    if (param && param_has_number(param) &&
        param_parse(param, value, &number, "", 0, &(Error){0})) {
        spelt = param_text(param, number);
        value = param->type != PARAM_FLAG ? spelt.text : number ? "true" : "false";
    }
    tiled_print_attribute(text, value_key, value);
    bytes_printf(text, "/>\n");
}

void tiled_print_things(Bytes *text) {
    Vec largest = {0};
    for (int i = 0; i < thing_kind_count(); i++) {
        Vec size = vec_scale(thing_kind(i)->size, TILE_PIXELS);
        largest = vec(greater(largest.x, size.x), greater(largest.y, size.y));
    }
    bytes_printf(text,
                 XML_HEADER "<tileset version=\"1.8\" name=\"things\" tilewidth=\"%.0f\" "
                            "tileheight=\"%.0f\" tilecount=\"%d\" columns=\"0\">\n"
                            " <grid orientation=\"orthogonal\" width=\"1\" height=\"1\"/>\n",
                 largest.x, largest.y, thing_kind_count());
    for (int i = 0; i < thing_kind_count(); i++) {
        const ThingKind *kind = thing_kind(i);
        bytes_printf(text,
                     " <tile id=\"%d\" type=\"%s\">\n"
                     "  <image width=\"%.0f\" height=\"%.0f\" source=\"things/%s.png\"/>\n"
                     " </tile>\n",
                     i, kind->name, kind->size.x * TILE_PIXELS, kind->size.y * TILE_PIXELS,
                     kind->name);
    }
    bytes_printf(text, "</tileset>\n");
}

static void print_defaults(Bytes *text, ParamList params) {
    for (int i = 0; i < params.count; i++) {
        const Param *param = &params.items[i];
        ParamText fallback = param_has_number(param)     ? param_text(param, param->fallback)
                             : param->type == PARAM_TEXT ? (ParamText){""}
                                                         : (ParamText){"0"};
        tiled_print_property(text, 2, param->key, param, "default", fallback.text);
    }
}

void tiled_print_object_types(Bytes *text) {
    bytes_printf(text, XML_HEADER "<objecttypes>\n");
    for (int i = 0; i < thing_kind_count(); i++) {
        const ThingKind *kind = thing_kind(i);
        bytes_printf(text, " <objecttype name=\"%s\" color=\"%s\">\n", kind->name,
                     LAYER_COLOURS[kind->layer]);
        print_defaults(text, kind->properties);
        static const char *const LINKS[] = {"link", "link2", "link3"};
        for (int j = 0; kind_can_link(kind) && j < (kind->sends ? COUNT_OF(LINKS) : 1); j++) {
            tiled_print_property(text, 2, LINKS[j], &(Param){LINKS[j], .type = PARAM_LINK},
                                 "default", "0");
        }
        if (!kind_has(kind, TRAIT_AUTOMATIC | TRAIT_START)) {
            print_defaults(text, COMMON_PROPERTIES);
        }
        bytes_printf(text, " </objecttype>\n");
    }
    bytes_printf(text, " <objecttype name=\"scenery\" color=\"#80a080\"/>\n</objecttypes>\n");
}

static bool is_first_with_key(int kind_index, const Param *param) {
    for (int i = 0; i < kind_index; i++) {
        if (params_find(thing_kind(i)->properties, param->key)) {
            return false;
        }
    }
    return true;
}

static void print_enums(Bytes *text) {
    int count = 0;
    for (int i = 0; i <= thing_kind_count(); i++) {
        ParamList params = i < thing_kind_count() ? thing_kind(i)->properties : COMMON_PROPERTIES;
        for (const Param *param = params.items; param && param < params.items + params.count;
             param++) {
            if (param->type != PARAM_CHOICE || !is_first_with_key(i, param)) {
                continue;
            }
            bytes_printf(text,
                         "%s\n        {\"id\": %d, \"name\": \"%s\", \"type\": \"enum\", "
                         "\"storageType\": \"string\", \"values\": [",
                         count ? "," : "", count + 1, param->key);
            for (int j = 0; param->choices[j]; j++) {
                bytes_printf(text, "%s\"%s\"", j ? ", " : "", param->choices[j]);
            }
            bytes_printf(text, "]}");
            count++;
        }
    }
}

void tiled_print_project(const char *support, Bytes *text) {
    bytes_printf(text,
                 "{\n"
                 "    \"commands\": [\n"
                 "        {\n"
                 "            \"name\": \"Play in Rowhopper\",\n"
                 "            \"command\": \"rowhopper\",\n"
                 "            \"arguments\": \"play %%mapfile\",\n"
                 "            \"workingDirectory\": \"%%mappath\",\n"
                 "            \"shortcut\": \"F5\",\n"
                 "            \"enabled\": true,\n"
                 "            \"saveBeforeExecute\": true,\n"
                 "            \"showOutput\": true\n"
                 "        }\n"
                 "    ],\n"
                 "    \"extensionsPath\": \"%s/extensions\",\n"
                 "    \"folders\": [\".\"],\n"
                 "    \"objectTypesFile\": \"%s/objecttypes.xml\",\n"
                 "    \"propertyTypes\": [",
                 support, support);
    print_enums(text);
    bytes_printf(text, "\n    ]\n}\n");
}
