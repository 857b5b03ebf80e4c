#include "rowhopper/base/path.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

Path path_printf(const char *format, ...) {
    Path path;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(path.text, sizeof path.text, format, arguments);
    va_end(arguments);
    return path;
}

Path path_of(const char *text) {
    return path_printf("%s", text);
}

Path path_with_slashes(const char *text) {
    Path path = path_of(text);
    for (char *slash = path.text; (slash = strchr(slash, '\\'));) {
        *slash = '/';
    }
    return path;
}

bool path_is_absolute(const char *path) {
    bool has_drive = path[0] && path[1] == ':' && (path[2] == '/' || path[2] == '\\');
    return path[0] == '/' || has_drive;
}

Path path_join(const char *folder, const char *name) {
    if (path_is_absolute(name) || !folder[0] || strcmp(folder, ".") == 0) {
        return path_of(name);
    }
    return path_printf("%s%s%s", folder, folder[strlen(folder) - 1] == '/' ? "" : "/", name);
}

Path path_tidy(const char *path) {
    Path parts = path_of(path), tidy = path_of(path[0] == '/' ? "/" : ".");
    char *rest = NULL;
    for (char *part = strtok_r(parts.text, "/", &rest); part; part = strtok_r(NULL, "/", &rest)) {
        const char *last = path_name(tidy.text);
        if (strcmp(part, "..") == 0 && strcmp(last, ".") != 0 && strcmp(last, "..") != 0) {
            tidy = path_folder(tidy.text);
        } else if (strcmp(part, ".") != 0) {
            tidy = path_join(tidy.text, part);
        }
    }
    return tidy;
}

Path path_folder(const char *path) {
    Path folder = path_of(path);
    char *slash = strrchr(folder.text, '/');
    if (!slash) {
        return path_of(".");
    }
    slash[slash == folder.text] = '\0';
    return folder;
}

const char *path_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

Path path_stem(const char *path) {
    Path stem = path_of(path_name(path));
    char *dot = strrchr(stem.text, '.');
    if (dot && dot != stem.text) {
        *dot = '\0';
    }
    return stem;
}
