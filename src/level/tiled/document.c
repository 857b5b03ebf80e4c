#include "document.h"

#include "rowhopper/level/level.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

static size_t preamble_length(const char *text) {
    size_t bom = strncmp(text, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;
    return bom + strspn(text + bom, " \t\r\n");
}

bool level_is_markup(const char *text) {
    char first = text[preamble_length(text)];
    return first == '<' || first == '{';
}

bool document_parse(Document *document, char *text, const char *file, Error *error) {
    *document = (Document){arena_new(), file};
    size_t preamble = preamble_length(text);
    int line = 1 + text_count_newlines(text, text + preamble);
    text += preamble;
    if (*text == '<') {
        return xml_parse(document, text, line, error);
    }
    if (*text == '{') {
        return json_parse(document, text, line, error);
    }
    return error_set(error, file, 0, "%s; save it again from Tiled",
                     *text ? "this is neither XML nor JSON" : "the file is empty");
}

static void free_texts(Element *element) {
    for (; element; element = element->next) {
        free(element->text.data);
        free_texts(element->first);
    }
}

void document_free(Document *document) {
    free_texts(document->root);
    arena_free(document->arena);
    *document = (Document){0};
}

const char *element_attribute(const Element *element, const char *key) {
    for (const Attribute *attribute = element ? element->attributes : NULL; attribute;
         attribute = attribute->next) {
        if (strcmp(attribute->key, key) == 0) {
            return attribute->value;
        }
    }
    return NULL;
}

const char *element_text(const Element *element, const char *key, const char *fallback) {
    const char *text = element_attribute(element, key);
    return text && text[0] ? text : fallback;
}

static const Element *first_tagged(const Element *element, const char *tag) {
    while (element && strcmp(element->tag, tag) != 0) {
        element = element->next;
    }
    return element;
}

const Element *element_child(const Element *element, const char *tag) {
    return element ? first_tagged(element->first, tag) : NULL;
}

const Element *element_next(const Element *element) {
    return element ? first_tagged(element->next, element->tag) : NULL;
}

Element *element_add(Document *document, Element *parent, const char *tag, int line) {
    Element *element = arena_alloc(document->arena, 1, sizeof(Element));
    *element =
        (Element){arena_text(document->arena, tag), {document->file, line}, .parent = parent};
    if (!parent) {
        assert(!document->root);
        return document->root = element;
    }
    *(parent->last ? &parent->last->next : &parent->first) = element;
    return parent->last = element;
}

void element_set(Document *document, Element *element, const char *key, const char *value) {
    Attribute attribute = {arena_text(document->arena, key), arena_text(document->arena, value),
                           element->attributes};
    element->attributes = arena_copy(document->arena, &attribute, 1, sizeof attribute);
}

bool refuse_depth(const Document *document, int line, Error *error) {
    return error_set(error, document->file, line,
                     "this is nested too deeply; the limit is %d groups within each other",
                     LEVEL_MAX_DEPTH);
}

bool refuse_size(const Document *document, int line, Error *error) {
    return error_set(error, document->file, line,
                     "the file is over the limit of %d values besides its cells; remove some "
                     "objects or properties",
                     DOCUMENT_MAX_VALUES);
}
