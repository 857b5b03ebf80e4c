#include "tiled.h"

#include "rowhopper/base/param.h"

#include <stdlib.h>
#include <string.h>

static void report_field(Reader *reader, const Node *node, const char *cause) {
    const char *name = node_text(node, "name", NULL), *id = node_text(node, "id", NULL);
    if (name && strcmp(node->tag, "object") != 0) {
        report_error(reader->report, AT(node->origin), "%s \"%.60s\": %s", node->tag, name, cause);
    } else {
        report_error(reader->report, AT(node->origin), "%s%s%.20s: %s", node->tag, id ? " " : "",
                     id ? id : "", cause);
    }
}

static double read_field(Reader *reader, const Node *node, Param param) {
    const char *text = node_text(node, param.key, NULL);
    double value = param.fallback;
    Error error;
    if (text && !param_parse(&param, text, &value, "", 0, &error)) {
        report_field(reader, node, error.message);
    }
    return value;
}

double field_number(Reader *reader, const Node *node, const char *key, double fallback,
                    double limit) {
    return read_field(reader, node, (Param){key, 0, fallback, -limit, limit});
}

int field_whole(Reader *reader, const Node *node, const char *key, int fallback, int min, int max) {
    return (int)read_field(reader, node, (Param){key, 0, fallback, min, max, .type = PARAM_WHOLE});
}

Vec field_pixels(Reader *reader, const Node *node, const char *x, const char *y, Vec fallback) {
    Vec pixels = {.x = field_number(reader, node, x, fallback.x, FURTHEST_PIXEL)};
    pixels.y = field_number(reader, node, y, fallback.y, FURTHEST_PIXEL);
    return pixels;
}

bool field_flag(Reader *reader, const Node *node, const char *key, bool fallback) {
    return read_field(reader, node, (Param){key, 0, fallback, .type = PARAM_FLAG}) != 0;
}

Gid field_gid(Reader *reader, const Node *node, const char *key, Gid fallback) {
    return (Gid)read_field(reader, node,
                           (Param){key, 0, fallback, 0, UINT32_MAX, .type = PARAM_WHOLE});
}

LevelColour field_colour(Reader *reader, const Node *node, const char *key, LevelColour fallback) {
    const char *text = node_text(node, key, NULL);
    if (!text) {
        return fallback;
    }
    const char *digits = text + (text[0] == '#');
    size_t length = strspn(digits, "0123456789abcdefABCDEF");
    if (digits[length] || (length != 6 && length != 8)) {
        Phrase cause;
        snprintf(cause.text, sizeof cause.text, "%s cannot be \"%.60s\"; use #RRGGBB or #AARRGGBB",
                 key, text);
        report_field(reader, node, cause.text);
        return fallback;
    }
    unsigned long value = strtoul(digits, NULL, 16);
    return (LevelColour){(uint8_t)(value >> 16), (uint8_t)(value >> 8), (uint8_t)value,
                         (uint8_t)(length == 8 ? value >> 24 : 255)};
}

const char *field_type(Reader *reader, const Node *node, const char *fallback) {
    const char *type = node_text(node, "class", node_text(node, "type", NULL));
    return type ? text_trim(pool_text(reader->level->pool, type)) : fallback;
}

void reader_stop(Reader *reader, Origin origin, int limit, const char *what) {
    if (!reader->stopped) {
        report_error(reader->report, AT(origin),
                     "the level is over the limit of %d %s; make it smaller", limit, what);
    }
    reader->stopped = true;
}
