#include "rowhopper/game/tuning_save.h"

#include "rowhopper/base/file.h"
#include "rowhopper/base/ini_file.h"
#include "rowhopper/base/memory.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Copies a tuning file line by line, putting today's values in.
typedef struct {
    const Tuning *tuning;
    Tuning unwritten; // the same, less what the copy holds already
    Lines lines;
    Bytes copy;
} Rewrite;

// Returns that line, uncopied; or NULL at the end.
static const char *copy_up_to(Rewrite *rewrite, int number) {
    const char *line = NULL;
    while ((line = lines_next(&rewrite->lines)) && rewrite->lines.number != number) {
        bytes_printf(&rewrite->copy, "%s\n", line);
    }
    return line;
}

static bool rewrite_entry(void *context, const IniEntry *entry, Error *error) {
    Rewrite *rewrite = context;
    const Param *param = tuning_find(entry->section, entry->key);
    const char *line = copy_up_to(rewrite, entry->line);
    const char *value = line ? strstr(line + strcspn(line, "=:") + 1, entry->value) : NULL;
    if (!param || !value) {
        return error_set(error, entry->file, entry->line,
                         "\"%s\" is not a tunable; mend the file, then save again", entry->key);
    }
    bytes_printf(&rewrite->copy, "%.*s%s%s\n", (int)(value - line), line,
                 param_text(param, param_get(param, rewrite->tuning)).text,
                 value + strlen(entry->value));
    param_set(param, &rewrite->unwritten, param->fallback);
    return true;
}

static bool update_file(const Tuning *tuning, const char *path, Error *error) {
    Bytes old = {0};
    if (file_exists(path) && !file_read_text(path, &old, error)) {
        return false;
    }
    const char *text = old.data ? old.data : "";
    char *cut_into_lines = memory_copy_text(text);
    Rewrite rewrite = {tuning, *tuning, lines_of(cut_into_lines), {0}};
    bytes_append(&rewrite.copy, "", 0);
    bool saved = ini_file_parse(text, path, rewrite_entry, &rewrite, error);
    if (saved) {
        copy_up_to(&rewrite, 0);
        tuning_print(&rewrite.unwritten, TUNING_CHANGED, &rewrite.copy);
        saved = file_write(path, rewrite.copy.data, rewrite.copy.size, error);
    }
    free(rewrite.copy.data);
    free(cut_into_lines);
    free(old.data);
    return saved;
}

// By what the folders are rather than how they are spelt, so that no link or ".." gets round it.
static bool is_under(const char *file, const char *folder) {
    Path real_file = file_real_path(file), real_folder = file_real_path(folder);
    size_t length = strlen(real_folder.text);
    return strncmp(real_file.text, real_folder.text, length) == 0 && real_file.text[length] == '/';
}

static Path unused_name(const char *folder) {
    Path path = path_join(folder, "tuning.ini");
    for (int number = 2; file_exists(path.text); number++) {
        char name[32];
        snprintf(name, sizeof name, "tuning-%d.ini", number);
        path = path_join(folder, name);
    }
    return path;
}

bool tuning_save(const Tuning *tuning, Path *file, const char *shipped_folder,
                 const char *user_folder, Error *error) {
    if (file->text[0] && !is_under(file->text, shipped_folder)) {
        return update_file(tuning, file->text, error);
    }
    Path own = unused_name(user_folder);
    if (!folder_make(user_folder, error) || !update_file(tuning, own.text, error)) {
        return false;
    }
    *file = own;
    return true;
}
