#include "relink.h"

#include "rowhopper/base/memory.h"
#include "rowhopper/level/level.h"

#include <cJSON.h>
#include <expat.h>
#include <stdlib.h>
#include <string.h>

// A value as it stands in the text, with its quotes.
typedef struct {
    const char *start, *end;
} ValueSpan;

typedef struct {
    ValueSpan (*find)(const char *from); // its start is NULL if there are no more
    Path (*decode)(const char *value);
    void (*encode)(const char *path, Bytes *out);
} ValueSyntax;

static ValueSpan find_attribute(const char *from) {
    for (const char *equals = from; (equals = strchr(equals, '=')); equals++) {
        const char *open = equals + 1 + strspn(equals + 1, " \t\r\n");
        if (*open == '"' || *open == '\'') {
            const char *close = open + 1 + strcspn(open + 1, (char[]){*open, '<', '\0'});
            if (*close == *open) {
                return (ValueSpan){open, close + 1};
            }
        }
    }
    return (ValueSpan){0};
}

static void keep_attribute(void *path, const char *tag, const char **attributes) {
    (void)tag;
    *(Path *)path = path_of(attributes[0] ? attributes[1] : "");
}

static Path decode_attribute(const char *value) {
    if (!strchr(value, '&')) {
        return path_printf("%.*s", (int)strlen(value) - 2, value + 1);
    }
    Path element = path_printf("<a b=%s/>", value), decoded = {""};
    XML_Parser parser = XML_ParserCreate(NULL);
    XML_SetUserData(parser, &decoded);
    XML_SetStartElementHandler(parser, keep_attribute);
    XML_Parse(parser, element.text, (int)strlen(element.text), true);
    XML_ParserFree(parser);
    return decoded;
}

static void encode_attribute(const char *path, Bytes *out) {
    bytes_printf(out, "\"");
    for (; *path; path++) {
        if (strchr("\"&<", *path)) {
            bytes_printf(out, "&#%d;", *path);
        } else {
            bytes_append(out, path, 1);
        }
    }
    bytes_printf(out, "\"");
}

static ValueSpan find_string(const char *from) {
    const char *open = strchr(from, '"');
    for (const char *at = open ? open + 1 : ""; *at; at += at[0] == '\\' && at[1] ? 2 : 1) {
        if (*at == '"') {
            return (ValueSpan){open, at + 1};
        }
    }
    return (ValueSpan){0};
}

static Path decode_string(const char *value) {
    cJSON *string = cJSON_Parse(value);
    Path decoded = path_of(cJSON_IsString(string) ? string->valuestring : "");
    cJSON_Delete(string);
    return decoded;
}

static void encode_string(const char *path, Bytes *out) {
    cJSON *string = cJSON_CreateString(path);
    char *quoted = cJSON_PrintUnformatted(string);
    bytes_printf(out, "%s", quoted);
    free(quoted);
    cJSON_Delete(string);
}

static ValueSpan find_setting(const char *from) {
    const char *equals = strchr(from, '=');
    if (!equals) {
        return (ValueSpan){0};
    }
    const char *start = equals + 1 + strspn(equals + 1, " \t");
    const char *end = start + strcspn(start, ";\r\n");
    while (end > start && strchr(" \t", end[-1])) {
        end--;
    }
    return (ValueSpan){start, end};
}

static void encode_setting(const char *path, Bytes *out) {
    bytes_printf(out, "%s", path);
}

static ValueSyntax syntax_of(const char *text) {
    if (!level_is_markup(text)) {
        return (ValueSyntax){find_setting, path_of, encode_setting};
    }
    return text[strcspn(text, "<{")] == '<'
               ? (ValueSyntax){find_attribute, decode_attribute, encode_attribute}
               : (ValueSyntax){find_string, decode_string, encode_string};
}

bool relink(const char *text, PathReplacer *replace, void *context, Bytes *result) {
    *result = (Bytes){0};
    ValueSyntax syntax = syntax_of(text);
    const char *copied = text;
    for (ValueSpan span = syntax.find(text); span.start; span = syntax.find(span.end)) {
        size_t length = (size_t)(span.end - span.start);
        Path value = path_printf("%.*s", (int)length, span.start), replacement;
        if (length < sizeof value.text &&
            replace(context, syntax.decode(value.text).text, &replacement)) {
            bytes_append(result, copied, (size_t)(span.start - copied));
            syntax.encode(replacement.text, result);
            copied = span.end;
        }
    }
    if (copied != text) {
        bytes_append(result, copied, strlen(copied));
    }
    return copied != text;
}
