#include "tiled.h"

#include "rowhopper/base/memory.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_OWN_PROPERTIES = 1024, MAX_PROPERTIES = 500000 };

static void add_all(TiledReader *reader, Properties *list, const Element *owner,
                    const char *prefix);

static void add_property(TiledReader *reader, Properties *list, const Element *element,
                         const char *prefix, const char *name) {
    Arena *arena = reader->level->arena;
    if (list->count == MAX_OWN_PROPERTIES) {
        reader_stop(reader, element->origin, MAX_OWN_PROPERTIES, "properties on one thing");
    }
    if (reader->stopped) {
        return;
    }
    Phrase full;
    snprintf(full.text, sizeof full.text, "%s%s%s", prefix, prefix[0] ? "." : "", name);
    if (!element_child(element, "properties") && !element_child(element, "item")) {
        const char *value =
            element_text(element, "value", element->text.data ? element->text.data : "");
        if (properties_find(*list, text_plain_name(full.text))) {
            report_warning(&reader->level->ignored, AT(element->origin),
                           "property \"%.60s\" is set twice, as letter case does not count, and "
                           "this one has no effect; remove one",
                           full.text);
        }
        *APPEND(list->items, list->count) =
            (Property){text_plain_name(arena_text(arena, full.text)), arena_text(arena, value),
                       element->origin};
        return;
    }
    add_all(reader, list, element, full.text);
    int index = 0;
    EACH_CHILD(item, element, "item") {
        char number[16];
        snprintf(number, sizeof number, "%d", index++);
        add_property(reader, list, item, full.text, number);
    }
}

static void add_all(TiledReader *reader, Properties *list, const Element *owner,
                    const char *prefix) {
    EACH_CHILD(properties, owner, "properties") {
        EACH_CHILD(property, properties, "property") {
            add_property(reader, list, property, prefix, element_text(property, "name", ""));
        }
    }
}

Properties read_properties(TiledReader *reader, const Element *owner) {
    Properties list = {0};
    add_all(reader, &list, owner, "");
    Property *items = arena_copy(reader->level->arena, list.items, list.count, sizeof(Property));
    free(list.items);
    return (Properties){items, list.count};
}

Properties merge_properties(TiledReader *reader, Properties own, Properties inherited,
                            Origin origin) {
    reader->property_count += inherited.count;
    if (reader->property_count > MAX_PROPERTIES) {
        reader_stop(reader, origin, MAX_PROPERTIES, "properties from templates and tiles");
    }
    if (own.count == 0 || inherited.count == 0) {
        return own.count == 0 ? inherited : own;
    }
    Properties merged = {
        arena_alloc(reader->level->arena, (size_t)own.count + inherited.count, sizeof(Property)),
        own.count};
    memcpy(merged.items, own.items, own.count * sizeof(Property));
    for (int i = 0; i < inherited.count; i++) {
        if (!properties_find(own, inherited.items[i].name)) {
            merged.items[merged.count++] = inherited.items[i];
        }
    }
    return merged;
}
