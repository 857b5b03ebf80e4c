// Rebuilds Tiled's JSON, of any version, as the elements that TMX has for the same things.
#include "document.h"

#include <cJSON.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static Element *add_object(Document *document, Element *parent, const char *tag, cJSON *object);

static cJSON *member(const cJSON *object, const char *key) {
    return cJSON_IsObject(object) ? cJSON_GetObjectItemCaseSensitive(object, key) : NULL;
}

static Element *add_child(Document *document, Element *parent, const char *tag) {
    return element_add(document, parent, tag, parent->origin.line);
}

// A list or an object where a plain value belongs stays visible, so that it is reported.
static void set_value(Document *document, Element *element, const char *key, const cJSON *value) {
    char number[32];
    if (cJSON_IsNumber(value)) {
        snprintf(number, sizeof number, "%.15g", value->valuedouble);
        element_set(document, element, key, number);
    } else if (cJSON_IsBool(value)) {
        element_set(document, element, key, cJSON_IsTrue(value) ? "true" : "false");
    } else if (value && !cJSON_IsNull(value)) {
        element_set(document, element, key, cJSON_IsString(value) ? value->valuestring : "[...]");
    }
}

static void add_properties(Document *document, Element *owner, const cJSON *properties);

static void add_property_value(Document *document, Element *property, const cJSON *value) {
    if (cJSON_IsObject(value)) {
        add_properties(document, property, value);
    } else if (cJSON_IsArray(value)) {
        for (const cJSON *item = value->child; item; item = item->next) {
            const cJSON *inner = member(item, "value");
            add_property_value(document, add_child(document, property, "item"),
                               inner ? inner : item);
        }
    } else {
        set_value(document, property, "value", value);
    }
}

// A list of {name, value}; or, before 1.2 and within a class, an object.
static void add_properties(Document *document, Element *owner, const cJSON *properties) {
    Element *list = add_child(document, owner, "properties");
    for (const cJSON *item = properties->child; item; item = item->next) {
        Element *property = add_child(document, list, "property");
        if (cJSON_IsObject(properties)) {
            element_set(document, property, "name", item->string);
            add_property_value(document, property, item);
        } else if (cJSON_IsObject(item)) {
            property->origin.line = item->valueint;
            set_value(document, property, "name", member(item, "name"));
            add_property_value(document, property, member(item, "value"));
        }
    }
}

static void add_each(Document *document, Element *parent, const char *tag, const cJSON *list) {
    for (cJSON *item = list->child; item; item = item->next) {
        Element *element = add_object(document, parent, tag, item);
        // Before 1.2, tiles were an object with their ids as its keys.
        if (element && item->string) {
            element_set(document, element, "id", item->string);
        }
    }
}

static void add_tile_properties(Document *document, Element *tileset, const cJSON *by_id) {
    for (const cJSON *item = by_id->child; item && item->string; item = item->next) {
        Element *tile = add_child(document, tileset, "tile");
        element_set(document, tile, "id", item->string);
        add_properties(document, tile, item);
    }
}

static void add_layers(Document *document, Element *parent, const cJSON *layers) {
    for (cJSON *layer = layers->child; layer; layer = layer->next) {
        const char *type = cJSON_GetStringValue(member(layer, "type"));
        add_object(document, parent, !type || strcmp(type, "tilelayer") == 0 ? "layer" : type,
                   layer);
    }
}

static void add_points(Document *document, Element *object, const cJSON *points) {
    Bytes text = {0};
    bytes_append(&text, "", 0);
    for (const cJSON *point = points->child; point; point = point->next) {
        bytes_printf(&text, "%.15g,%.15g ", cJSON_GetNumberValue(member(point, "x")),
                     cJSON_GetNumberValue(member(point, "y")));
    }
    element_set(document, add_child(document, object, points->string), "points", text.data);
    free(text.data);
}

static void add_image(Document *document, Element *owner, const cJSON *object) {
    Element *image = add_child(document, owner, "image");
    set_value(document, image, "source", member(object, "image"));
    set_value(document, image, "width", member(object, "imagewidth"));
    set_value(document, image, "height", member(object, "imageheight"));
    set_value(document, image, "trans", member(object, "transparentcolor"));
}

// Takes the string from cJSON rather than copying it, as it may be most of the file.
static void move_text(Element *element, cJSON *text) {
    if (cJSON_IsString(text) && text->valuestring && !element->text.data) {
        size_t size = strlen(text->valuestring);
        element->text = (Bytes){text->valuestring, size, size + 1};
        text->valuestring = NULL;
    } else if (text) {
        bytes_printf(&element->text, "[...]");
    }
}

static void add_cells(Document *document, Element *layer, const cJSON *object) {
    const cJSON *chunks = member(object, "chunks");
    Element *data = add_child(document, layer, "data");
    set_value(document, data, "encoding", member(object, "encoding"));
    set_value(document, data, "compression", member(object, "compression"));
    if (chunks) {
        add_each(document, data, "chunk", chunks);
    } else {
        move_text(data, member(object, "data"));
    }
}

static bool is_any(const char *key, const char *words) {
    return text_word_index(words, key) >= 0;
}

static void add_member(Document *document, Element *element, cJSON *value) {
    const char *key = value->string;
    if (is_any(key, "tilesets tiles objects")) {
        char tag[16];
        snprintf(tag, sizeof tag, "%.*s", (int)strlen(key) - 1, key);
        add_each(document, element, tag, value);
    } else if (is_any(key, "tileset object objectgroup tileoffset text") && cJSON_IsObject(value)) {
        add_object(document, element, key, value);
    } else if (is_any(key, "ellipse point capsule") && cJSON_IsTrue(value)) {
        add_child(document, element, key);
    } else if (is_any(key, "polygon polyline") && cJSON_IsArray(value)) {
        add_points(document, element, value);
    } else if (is_any(key, "layers")) {
        add_layers(document, element, value);
    } else if (is_any(key, "animation")) {
        add_each(document, add_child(document, element, key), "frame", value);
    } else if (is_any(key, "properties")) {
        add_properties(document, element, value);
    } else if (is_any(key, "tileproperties")) {
        add_tile_properties(document, element, value);
    } else if (is_any(key, "data text")) {
        move_text(element, value);
    } else {
        set_value(document, element, key, value);
    }
}

static Element *add_object(Document *document, Element *parent, const char *tag, cJSON *object) {
    if (!cJSON_IsObject(object)) {
        return NULL;
    }
    Element *element = element_add(document, parent, tag, object->valueint);
    bool is_tile_layer = strcmp(tag, "layer") == 0;
    if (is_tile_layer) {
        add_cells(document, element, object);
    }
    if (member(object, "image")) {
        add_image(document, element, object);
    }
    for (cJSON *value = object->child; value; value = value->next) {
        if (!is_tile_layer || !is_any(value->string, "data")) {
            add_member(document, element, value);
        }
    }
    return element;
}

void json_to_elements(Document *document, cJSON *root) {
    // Old files do not say what they are.
    const char *type = cJSON_GetStringValue(member(root, "type"));
    const char *tag = (type && is_any(type, "map")) || member(root, "layers") ? "map"
                      : member(root, "object")                                ? "template"
                      : member(root, "tilewidth") || member(root, "tiles")    ? "tileset"
                                                                              : "json";
    add_object(document, NULL, tag, root);
}
