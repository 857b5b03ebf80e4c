#include "document.h"

#include "rowhopper/level/level.h"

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
    *document = (Document){pool_new(), file};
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

static void free_texts(Node *node) {
    for (; node; node = node->next) {
        free(node->text.data);
        free_texts(node->first);
    }
}

void document_free(Document *document) {
    free_texts(document->root);
    pool_free(document->pool);
    *document = (Document){0};
}

const char *node_field(const Node *node, const char *key) {
    for (const Field *field = node ? node->fields : NULL; field; field = field->next) {
        if (strcmp(field->key, key) == 0) {
            return field->value;
        }
    }
    return NULL;
}

const char *node_text(const Node *node, const char *key, const char *fallback) {
    const char *text = node_field(node, key);
    return text && text[0] ? text : fallback;
}

static const Node *first_tagged(const Node *node, const char *tag) {
    while (node && strcmp(node->tag, tag) != 0) {
        node = node->next;
    }
    return node;
}

const Node *node_child(const Node *node, const char *tag) {
    return node ? first_tagged(node->first, tag) : NULL;
}

const Node *node_next(const Node *node) {
    return node ? first_tagged(node->next, node->tag) : NULL;
}

Node *node_add(Document *document, Node *parent, const char *tag, int line) {
    Node *node = pool_take(document->pool, 1, sizeof(Node));
    *node = (Node){pool_text(document->pool, tag), {document->file, line}, .parent = parent};
    if (!parent) {
        return document->root = node;
    }
    *(parent->last ? &parent->last->next : &parent->first) = node;
    return parent->last = node;
}

void node_set(Document *document, Node *node, const char *key, const char *value) {
    Field field = {pool_text(document->pool, key), pool_text(document->pool, value), node->fields};
    node->fields = pool_copy(document->pool, &field, 1, sizeof field);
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
