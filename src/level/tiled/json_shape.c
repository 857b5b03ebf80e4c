// Rebuilds Tiled's JSON, of any version, as the elements that TMX has for the same things.
#include "document.h"

#include <cJSON.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static Node *add_object(Document *document, Node *parent, const char *tag, cJSON *object);

static cJSON *member(const cJSON *object, const char *key) {
    return cJSON_IsObject(object) ? cJSON_GetObjectItemCaseSensitive(object, key) : NULL;
}

static Node *add_child(Document *document, Node *parent, const char *tag) {
    return node_add(document, parent, tag, parent->origin.line);
}

// A list or an object where a plain value belongs stays visible, so that it is reported.
static void set_value(Document *document, Node *node, const char *key, const cJSON *value) {
    char number[32];
    if (cJSON_IsNumber(value)) {
        snprintf(number, sizeof number, "%.15g", value->valuedouble);
        node_set(document, node, key, number);
    } else if (cJSON_IsBool(value)) {
        node_set(document, node, key, cJSON_IsTrue(value) ? "true" : "false");
    } else if (value && !cJSON_IsNull(value)) {
        node_set(document, node, key, cJSON_IsString(value) ? value->valuestring : "[...]");
    }
}

static void add_properties(Document *document, Node *owner, const cJSON *properties);

static void add_property_value(Document *document, Node *property, const cJSON *value) {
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
static void add_properties(Document *document, Node *owner, const cJSON *properties) {
    Node *list = add_child(document, owner, "properties");
    for (const cJSON *item = properties->child; item; item = item->next) {
        Node *property = add_child(document, list, "property");
        if (cJSON_IsObject(properties)) {
            node_set(document, property, "name", item->string);
            add_property_value(document, property, item);
        } else if (cJSON_IsObject(item)) {
            property->origin.line = item->valueint;
            set_value(document, property, "name", member(item, "name"));
            add_property_value(document, property, member(item, "value"));
        }
    }
}

static void add_each(Document *document, Node *parent, const char *tag, const cJSON *list) {
    for (cJSON *item = list->child; item; item = item->next) {
        Node *node = add_object(document, parent, tag, item);
        // Before 1.2, tiles were an object with their ids as its keys.
        if (node && item->string) {
            node_set(document, node, "id", item->string);
        }
    }
}

static void add_tile_properties(Document *document, Node *tileset, const cJSON *by_id) {
    for (const cJSON *item = by_id->child; item && item->string; item = item->next) {
        Node *tile = add_child(document, tileset, "tile");
        node_set(document, tile, "id", item->string);
        add_properties(document, tile, item);
    }
}

static void add_layers(Document *document, Node *parent, const cJSON *layers) {
    for (cJSON *layer = layers->child; layer; layer = layer->next) {
        const char *type = cJSON_GetStringValue(member(layer, "type"));
        add_object(document, parent, !type || strcmp(type, "tilelayer") == 0 ? "layer" : type,
                   layer);
    }
}

static void add_points(Document *document, Node *object, const cJSON *points) {
    Bytes text = {0};
    bytes_append(&text, "", 0);
    for (const cJSON *point = points->child; point; point = point->next) {
        bytes_printf(&text, "%.15g,%.15g ", cJSON_GetNumberValue(member(point, "x")),
                     cJSON_GetNumberValue(member(point, "y")));
    }
    node_set(document, add_child(document, object, points->string), "points", text.data);
    free(text.data);
}

static void add_image(Document *document, Node *owner, const cJSON *object) {
    Node *image = add_child(document, owner, "image");
    set_value(document, image, "source", member(object, "image"));
    set_value(document, image, "width", member(object, "imagewidth"));
    set_value(document, image, "height", member(object, "imageheight"));
    set_value(document, image, "trans", member(object, "transparentcolor"));
}

// Takes the string from cJSON rather than copying it, as it may be most of the file.
static void move_text(Node *node, cJSON *text) {
    if (cJSON_IsString(text) && text->valuestring && !node->text.data) {
        size_t size = strlen(text->valuestring);
        node->text = (Bytes){text->valuestring, size, size + 1};
        text->valuestring = NULL;
    } else if (text) {
        bytes_printf(&node->text, "[...]");
    }
}

static void add_cells(Document *document, Node *layer, const cJSON *object) {
    const cJSON *chunks = member(object, "chunks");
    Node *data = add_child(document, layer, "data");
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

static void add_member(Document *document, Node *node, cJSON *value) {
    const char *key = value->string;
    if (is_any(key, "tilesets tiles objects")) {
        char tag[16];
        snprintf(tag, sizeof tag, "%.*s", (int)strlen(key) - 1, key);
        add_each(document, node, tag, value);
    } else if (is_any(key, "tileset object objectgroup tileoffset text") && cJSON_IsObject(value)) {
        add_object(document, node, key, value);
    } else if (is_any(key, "ellipse point capsule") && cJSON_IsTrue(value)) {
        add_child(document, node, key);
    } else if (is_any(key, "polygon polyline") && cJSON_IsArray(value)) {
        add_points(document, node, value);
    } else if (is_any(key, "layers")) {
        add_layers(document, node, value);
    } else if (is_any(key, "animation")) {
        add_each(document, add_child(document, node, key), "frame", value);
    } else if (is_any(key, "properties")) {
        add_properties(document, node, value);
    } else if (is_any(key, "tileproperties")) {
        add_tile_properties(document, node, value);
    } else if (is_any(key, "data text")) {
        move_text(node, value);
    } else {
        set_value(document, node, key, value);
    }
}

static Node *add_object(Document *document, Node *parent, const char *tag, cJSON *object) {
    if (!cJSON_IsObject(object)) {
        return NULL;
    }
    Node *node = node_add(document, parent, tag, object->valueint);
    bool is_tile_layer = strcmp(tag, "layer") == 0;
    if (is_tile_layer) {
        add_cells(document, node, object);
    }
    if (member(object, "image")) {
        add_image(document, node, object);
    }
    for (cJSON *value = object->child; value; value = value->next) {
        if (!is_tile_layer || !is_any(value->string, "data")) {
            add_member(document, node, value);
        }
    }
    return node;
}

void json_reshape(Document *document, cJSON *root) {
    // Old files do not say what they are.
    const char *type = cJSON_GetStringValue(member(root, "type"));
    const char *tag = (type && is_any(type, "map")) || member(root, "layers") ? "map"
                      : member(root, "object")                                ? "template"
                      : member(root, "tilewidth") || member(root, "tiles")    ? "tileset"
                                                                              : "json";
    add_object(document, NULL, tag, root);
}
