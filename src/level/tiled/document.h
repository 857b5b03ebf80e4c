// One of Tiled's files as a tree. JSON is reshaped to TMX's elements, so one reader serves both.
#pragma once

#include "level/arena.h"

#include "rowhopper/base/error.h"
#include "rowhopper/level/object.h"

enum { DOCUMENT_MAX_VALUES = 1500000, DOCUMENT_MAX_DEPTH = 256 };

typedef struct Attribute {
    const char *key, *value;
    struct Attribute *next;
} Attribute;

typedef struct Element {
    const char *tag;
    Origin origin;
    Attribute *attributes;
    Bytes text;
    struct Element *parent, *first, *last, *next;
} Element;

typedef struct {
    Arena *arena;
    const char *file; // must outlive whatever keeps an element's origin
    Element *root;
} Document;

// Goes by content, and may change the text. Free the document either way.
bool document_parse(Document *document, char *text, const char *file, Error *error);
void document_free(Document *document);

// NULL if there is none. Each takes a NULL element.
const char *element_attribute(const Element *element, const char *key);
const Element *element_child(const Element *element, const char *tag);
// The next of its siblings with the same tag.
const Element *element_next(const Element *element);
// The attribute, unless it is missing or empty.
const char *element_text(const Element *element, const char *key, const char *fallback);

#define EACH_CHILD(child, element, tag)                                                            \
    for (const Element *(child) = element_child(element, tag); child; (child) = element_next(child))

// ---- For the two parsers ----

Element *element_add(Document *document, Element *parent, const char *tag, int line);
void element_set(Document *document, Element *element, const char *key, const char *value);
bool refuse_depth(const Document *document, int line, Error *error);
bool refuse_size(const Document *document, int line, Error *error);

// `line` is the number of the text's first line.
bool xml_parse(Document *document, const char *text, int line, Error *error);
bool json_parse(Document *document, char *text, int line, Error *error);
struct cJSON;
// Each object's `valueint` must hold its line.
void json_to_elements(Document *document, struct cJSON *root);
