#include "rowhopper/base/ini_file.h"

#include "rowhopper/base/file.h"
#include "rowhopper/base/memory.h"

#include <ctype.h>
#include <ini.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    Lines lines;
    const char *file;
    IniVisitor *visit;
    void *context;
    Error *error;
    bool failed;
} Parse;

// inih would take an indented line as part of the one before, and would cut a long one in two.
static char *feed_line(char *buffer, int size, void *user) {
    Parse *parse = user;
    char *line = parse->failed ? NULL : lines_next(&parse->lines);
    if (!line) {
        return NULL;
    }
    line = text_trim(line);
    bool is_comment = line[0] == ';' || line[0] == '#';
    if (!is_comment && strlen(line) >= (size_t)size) {
        error_set(parse->error, parse->file, parse->lines.number,
                  "this line is over %d bytes long; shorten it", size - 1);
        parse->failed = true;
        return NULL;
    }
    snprintf(buffer, (size_t)size, "%s", is_comment ? "" : line);
    return buffer;
}

static const char *lower_case(const char *name, char *buffer, size_t size) {
    snprintf(buffer, size, "%s", name);
    for (char *c = buffer; *c; c++) {
        *c = (char)tolower((unsigned char)*c);
    }
    return text_trim(buffer);
}

static int take_entry(void *user, const char *section, const char *key, const char *value) {
    Parse *parse = user;
    char section_buffer[INI_MAX_LINE], key_buffer[INI_MAX_LINE];
    IniEntry entry = {
        .file = parse->file,
        .line = parse->lines.number,
        .section = lower_case(section, section_buffer, sizeof section_buffer),
        .key = lower_case(key, key_buffer, sizeof key_buffer),
        .value = value,
    };
    parse->failed = !parse->visit(parse->context, &entry, parse->error);
    return 1;
}

bool ini_file_parse(const char *text, const char *file, IniVisitor *visit, void *context,
                    Error *error) {
    char *copy = memory_copy_text(text);
    Parse parse = {lines_of(copy), file, visit, context, error};
    int bad_line = ini_parse_stream(feed_line, &parse, take_entry, &parse);
    free(copy);
    if (bad_line != 0) {
        return error_set(error, file, bad_line,
                         "cannot read this line; write \"[section]\" or \"key = value\"");
    }
    return !parse.failed;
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
