// One of Tiled's files as a tree. JSON is reshaped to TMX's elements, so one reader serves both.
#pragma once

#include "../pool.h"

#include "rowhopper/base/text.h"
#include "rowhopper/level/object.h"

enum { DOCUMENT_MAX_VALUES = 1500000, DOCUMENT_MAX_DEPTH = 256 };

typedef struct Field {
    const char *key, *value;
    struct Field *next;
} Field;

typedef struct Node {
    const char *tag;
    Origin origin;
    Field *fields;
    Bytes text;
    struct Node *parent, *first, *last, *next;
} Node;

typedef struct {
    Pool *pool;
    const char *file; // must outlive whatever keeps a node's origin
    Node *root;
} Document;

// Goes by content, and may change the text. Free the document either way.
bool document_parse(Document *document, char *text, const char *file, Error *error);
void document_free(Document *document);

// NULL if there is none. Each takes a NULL node.
const char *node_field(const Node *node, const char *key);
const Node *node_child(const Node *node, const char *tag);
// The next of its siblings with the same tag.
const Node *node_next(const Node *node);
// The field, unless it is missing or empty.
const char *node_text(const Node *node, const char *key, const char *fallback);

#define EACH_CHILD(child, node, tag)                                                               \
    for (const Node *(child) = node_child(node, tag); child; (child) = node_next(child))

// ---- For the two parsers ----

Node *node_add(Document *document, Node *parent, const char *tag, int line);
void node_set(Document *document, Node *node, const char *key, const char *value);
bool refuse_depth(const Document *document, int line, Error *error);
bool refuse_size(const Document *document, int line, Error *error);

// `line` is the number of the text's first line.
bool xml_parse(Document *document, const char *text, int line, Error *error);
bool json_parse(Document *document, char *text, int line, Error *error);
struct cJSON;
// Each object's `valueint` must hold its line.
void json_reshape(Document *document, struct cJSON *root);
