#include "rowhopper/base/ini_file.h"

#include "rowhopper/base/file.h"
#include "rowhopper/base/memory.h"
#include "rowhopper/base/unicode.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

// Ends the text at the first of `stops`, or at a ';' after a space, which begins a comment.
// Returns what follows, if it was one of `stops`; otherwise NULL.
static char *cut_at(char *text, const char *stops) {
    char *at = text;
    for (bool after_blank = false; !strchr(stops, *at) && !(*at == ';' && after_blank);) {
        int blank = unicode_blank_length(at);
        after_blank = blank > 0;
        at += blank ? blank : 1;
    }
    char *rest = *at && *at != ';' ? at + 1 : NULL;
    *at = '\0';
    return rest;
}

static const char *tidy_name(char *name) {
    name = text_plain_name(name);
    for (char *c = name; *c; c++) {
        *c = (char)tolower((unsigned char)*c);
    }
    return name;
}

bool ini_file_parse(const char *text, const char *file, IniVisitor *visit, void *context,
                    Error *error) {
    char *copy = memory_copy_text(text), *value = NULL;
    Lines lines = lines_of(copy);
    const char *section = "";
    bool good = true;
    for (char *line; good && (line = lines_next(&lines));) {
        line = text_trim(line);
        if (line[0] == '[' && cut_at(line, "]")) {
            section = tidy_name(line + 1);
        } else if (!strchr("[;#", line[0]) && (value = cut_at(line, "=:"))) {
            cut_at(value, "");
            IniEntry entry = {file, lines.number, section, tidy_name(line), text_trim(value)};
            good = visit(context, &entry, error);
        } else if (!strchr(";#", line[0])) {
            good = error_set(
                error, file, lines.number,
                "cannot read this line; write \"[section]\" or \"key = value\", not \"%.60s\"",
                line);
        }
    }
    free(copy);
    return good;
}

bool ini_file_read(const char *path, IniVisitor *visit, void *context, Error *error) {
    Bytes text;
    if (!file_read_text(path, &text, error)) {
        return false;
    }
    bool read = ini_file_parse(text.data, path, visit, context, error);
    free(text.data);
    return read;
}
