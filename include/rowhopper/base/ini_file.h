// INI text as people save it: a BOM, CRLF, indentation, names in any letter case, and lines of any
// length. A comment is a line that begins with ; or #, or the rest of one after " ;".
#pragma once

#include "rowhopper/base/error.h"

typedef struct {
    const char *file;
    int line;
    const char *section; // in lower case; "" before the first
    const char *key;     // in lower case
    const char *value;
} IniEntry;

// Returns false, with the error filled, to stop.
typedef bool IniVisitor(void *context, const IniEntry *entry, Error *error);

bool ini_file_read(const char *path, IniVisitor *visit, void *context, Error *error);
// `file` only names the text in errors.
bool ini_file_parse(const char *text, const char *file, IniVisitor *visit, void *context,
                    Error *error);
