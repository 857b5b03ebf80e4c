// cJSON parses, after one pass of our own that gives it what it lacks: limits, line numbers, and a
// cheap way to hold millions of cells.
#include "document.h"

#include "rowhopper/base/memory.h"

#include <cJSON.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    int *object_lines; // in the order that the objects open
    int object_count;
    int line, depth, values;
} JsonScan;

// Just past the closing quote, or the end of the text.
static char *skip_string(char *at) {
    for (at++; *at && *at != '"'; at++) {
        at += at[0] == '\\' && at[1];
    }
    return at + (*at != '\0');
}

// Turns `: [1, 2]` into `: "1, 2"`, which then reads as CSV.
static void quote_numbers(char *after_key) {
    char *open = after_key + strspn(after_key, ": \t\r\n");
    if (*open == '[') {
        char *close = open + 1 + strspn(open + 1, "0123456789, \t\r\n.+-eE");
        if (*close == ']') {
            *open = *close = '"';
        }
    }
}

static bool scan_text(JsonScan *scan, const Document *document, char *at, Error *error) {
    while (*at) {
        char *from = at++;
        if (*from == '"') {
            at = skip_string(from);
            if (strncmp(from, "\"data\"", 6) == 0) {
                quote_numbers(at);
            }
        } else if (*from == '{') {
            *APPEND(scan->object_lines, scan->object_count) = scan->line;
        }
        bool opens = *from == '{' || *from == '[';
        scan->line += text_count_newlines(from, at);
        scan->depth += opens - (*from == '}' || *from == ']');
        scan->values += opens || *from == ',';
        if (scan->depth > DOCUMENT_MAX_DEPTH) {
            return refuse_depth(document, scan->line, error);
        }
        if (scan->values > DOCUMENT_MAX_VALUES) {
            return refuse_size(document, scan->line, error);
        }
    }
    return true;
}

static void number_objects(cJSON *item, const JsonScan *scan, int *next) {
    for (; item; item = item->next) {
        if (cJSON_IsObject(item) && scan->object_lines && *next < scan->object_count) {
            item->valueint = scan->object_lines[(*next)++];
        }
        number_objects(item->child, scan, next);
    }
}

bool json_parse(Document *document, char *text, int line, Error *error) {
    JsonScan scan = {.line = line};
    bool parsed = scan_text(&scan, document, text, error);
    const char *end = text;
    cJSON *root = parsed ? cJSON_ParseWithOpts(text, &end, true) : NULL;
    if (root) {
        number_objects(root, &scan, &(int){0});
        json_to_elements(document, root);
    } else if (parsed) {
        parsed = error_set(error, document->file, line + text_count_newlines(text, end),
                           "the JSON is malformed%s; mend it, or save it again from Tiled",
                           scan.depth > 0 ? ": a bracket is never closed" : "");
    }
    cJSON_Delete(root);
    free(scan.object_lines);
    return parsed;
}
