#include "tiled.h"

#include "rowhopper/base/memory.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_OWN_PROPERTIES = 1024, MAX_PROPERTIES = 500000 };

static void add_all(Reader *reader, Properties *list, const Node *owner, const char *prefix);

static void add_property(Reader *reader, Properties *list, const Node *node, const char *prefix,
                         const char *name) {
    Pool *pool = reader->level->pool;
    if (list->count == MAX_OWN_PROPERTIES) {
        reader_stop(reader, node->origin, MAX_OWN_PROPERTIES, "properties on one thing");
    }
    if (reader->stopped) {
        return;
    }
    Phrase full;
    snprintf(full.text, sizeof full.text, "%s%s%s", prefix, prefix[0] ? "." : "", name);
    if (!node_child(node, "properties") && !node_child(node, "item")) {
        const char *value = node_text(node, "value", node->text.data ? node->text.data : "");
        *APPEND(list->items, list->count) =
            (Property){text_trim(pool_text(pool, full.text)), pool_text(pool, value), node->origin};
        return;
    }
    add_all(reader, list, node, full.text);
    int index = 0;
    EACH_CHILD(item, node, "item") {
        char number[16];
        snprintf(number, sizeof number, "%d", index++);
        add_property(reader, list, item, full.text, number);
    }
}

static void add_all(Reader *reader, Properties *list, const Node *owner, const char *prefix) {
    EACH_CHILD(properties, owner, "properties") {
        EACH_CHILD(property, properties, "property") {
            add_property(reader, list, property, prefix, node_text(property, "name", ""));
        }
    }
}

Properties read_properties(Reader *reader, const Node *owner) {
    Properties list = {0};
    add_all(reader, &list, owner, "");
    Property *items = pool_copy(reader->level->pool, list.items, list.count, sizeof(Property));
    free(list.items);
    return (Properties){items, list.count};
}

Properties merge_properties(Reader *reader, Properties own, Properties inherited, Origin origin) {
    reader->property_count += inherited.count;
    if (reader->property_count > MAX_PROPERTIES) {
        reader_stop(reader, origin, MAX_PROPERTIES, "properties from templates and tiles");
    }
    if (own.count == 0 || inherited.count == 0) {
        return own.count == 0 ? inherited : own;
    }
    Properties merged = {
        pool_take(reader->level->pool, (size_t)own.count + inherited.count, sizeof(Property)),
        own.count};
    memcpy(merged.items, own.items, own.count * sizeof(Property));
    for (int i = 0; i < inherited.count; i++) {
        if (!properties_find(own, inherited.items[i].name)) {
            merged.items[merged.count++] = inherited.items[i];
        }
    }
    return merged;
}
