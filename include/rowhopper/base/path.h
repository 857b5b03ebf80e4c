// Paths as small values. One that does not fit is cut, and then fails to open.
#pragma once

#include "rowhopper/base/text.h"

typedef struct {
    char text[1024];
} Path;

Path path_of(const char *text);
Path path_printf(const char *format, ...) PRINTF_LIKE(1, 2);
// With Windows' backslashes turned into slashes.
Path path_with_slashes(const char *text);
// `name` alone if it is absolute or the folder is ".".
Path path_join(const char *folder, const char *name);
// Without the "." and ".." parts that can be worked out from its text alone.
Path path_tidy(const char *path);
// "." for a bare name.
Path path_folder(const char *path);
// The last part; and the same without its extension.
const char *path_name(const char *path);
Path path_stem(const char *path);
bool path_is_absolute(const char *path);
