#include "tiled.h"

#include "rowhopper/base/param.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

Phrase element_phrase(const Element *element) {
    element = strcmp(element->tag, "text") == 0 ? element->parent : element;
    const char *name = element_text(element, "name", NULL), *id = element_text(element, "id", NULL);
    Phrase phrase;
    if (name && strcmp(element->tag, "object") != 0) {
        snprintf(phrase.text, sizeof phrase.text, "%s \"%.60s\"", element->tag, name);
    } else {
        snprintf(phrase.text, sizeof phrase.text, "%s%s%.20s", element->tag, id ? " " : "",
                 id ? id : "");
    }
    return phrase;
}

static void report_attribute(TiledReader *reader, const Element *element, const char *cause) {
    report_error(reader->report, AT(element->origin), "%s: %s", element_phrase(element).text,
                 cause);
}

static double read_attribute(TiledReader *reader, const Element *element, Param param) {
    const char *text = element_text(element, param.key, NULL);
    double value = param.fallback;
    Error error;
    if (text && !param_parse(&param, text, &value, "", 0, &error)) {
        report_attribute(reader, element, error.message);
    }
    return value;
}

double attribute_number(TiledReader *reader, const Element *element, const char *key,
                        double fallback, double limit) {
    return read_attribute(reader, element, (Param){key, 0, fallback, -limit, limit});
}

int attribute_whole(TiledReader *reader, const Element *element, const char *key, int fallback,
                    int min, int max) {
    assert(min <= max);
    return (int)read_attribute(reader, element,
                               (Param){key, 0, fallback, min, max, .type = PARAM_WHOLE});
}

Vec attribute_pixels(TiledReader *reader, const Element *element, const char *x, const char *y,
                     Vec fallback) {
    Vec pixels = {.x = attribute_number(reader, element, x, fallback.x, FURTHEST_PIXEL)};
    pixels.y = attribute_number(reader, element, y, fallback.y, FURTHEST_PIXEL);
    return pixels;
}

bool attribute_flag(TiledReader *reader, const Element *element, const char *key, bool fallback) {
    return read_attribute(reader, element, (Param){key, 0, fallback, .type = PARAM_FLAG}) != 0;
}

Gid attribute_gid(TiledReader *reader, const Element *element, const char *key, Gid fallback) {
    return (Gid)read_attribute(reader, element,
                               (Param){key, 0, fallback, 0, UINT32_MAX, .type = PARAM_WHOLE});
}

LevelColour attribute_colour(TiledReader *reader, const Element *element, const char *key,
                             LevelColour fallback) {
    const char *text = element_text(element, key, NULL);
    if (!text) {
        return fallback;
    }
    const char *digits = text + (text[0] == '#');
    size_t length = strspn(digits, "0123456789abcdefABCDEF");
    if (digits[length] || (length != 6 && length != 8)) {
        Phrase cause;
        snprintf(cause.text, sizeof cause.text, "%s cannot be \"%.60s\"; use #RRGGBB or #AARRGGBB",
                 key, text);
        report_attribute(reader, element, cause.text);
        return fallback;
    }
    unsigned long value = strtoul(digits, NULL, 16);
    return (LevelColour){(uint8_t)(value >> 16), (uint8_t)(value >> 8), (uint8_t)value,
                         (uint8_t)(length == 8 ? value >> 24 : 255)};
}

const char *attribute_type(TiledReader *reader, const Element *element, const char *fallback) {
    const char *type = element_text(element, "class", element_text(element, "type", NULL));
    return type ? text_plain_name(arena_text(reader->level->arena, type)) : fallback;
}

void reader_stop(TiledReader *reader, Origin origin, int limit, const char *what) {
    if (!reader->stopped) {
        report_error(reader->report, AT(origin),
                     "the level is over the limit of %d %s; make it smaller", limit, what);
    }
    reader->stopped = true;
}
