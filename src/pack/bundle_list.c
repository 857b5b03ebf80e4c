#include "bundle_list.h"

#include "rowhopper/base/ini_file.h"
#include "rowhopper/base/memory.h"
#include "rowhopper/level/level.h"
#include "rowhopper/level/linked_path.h"

#include <stdlib.h>
#include <string.h>

// No level names these, but whoever gets the pack should have them.
static const char *const COMPANION_ENDINGS[] = {".replay", ".po"};
static const char *const COMPANION_NAMES[] = {"readme", "license", "licence", "copying", "credits"};

const BundledFile *bundle_list_find(const BundleList *list, const char *path) {
    for (int i = 0; i < list->count; i++) {
        if (strcmp(list->files[i].path.text, path) == 0) {
            return &list->files[i];
        }
    }
    return NULL;
}

// A zip would not show a hidden file, so one counts as foreign, and gets another name.
static void add_file(BundleList *list, const Pack *pack, const char *path) {
    if (bundle_list_find(list, path)) {
        return;
    }
    const char *name = pack_file_name(pack, path);
    bool is_foreign = !name || strstr(path_printf("/%s", name).text, "/.");
    *APPEND(list->files, list->count) =
        (BundledFile){path_of(path), path_of(is_foreign ? "" : name), is_foreign};
}

static void add_level(BundleList *list, const Pack *pack, const char *path, Report *report) {
    Level level;
    Report findings = {0};
    if (!level_read(&level, path, &findings)) {
        report_add(report, report_first_error(&findings));
    }
    for (int i = 0; i < level.file_count; i++) {
        add_file(list, pack, level.files[i].path);
    }
    report_free(&findings);
    level_free(&level);
}

typedef struct {
    BundleList *list;
    const Pack *pack;
} MapFiles;

static bool add_map_picture(void *context, const IniEntry *entry, Error *error) {
    (void)error;
    const MapFiles *files = context;
    if (strcmp(entry->key, "file") == 0) {
        add_file(files->list, files->pack, linked_path(entry->value, entry->file).text);
    }
    return true;
}

static void add_map(BundleList *list, const Pack *pack, Report *report) {
    Error error;
    add_file(list, pack, pack->map.text);
    if (!ini_file_read(pack->map.text, add_map_picture, &(MapFiles){list, pack}, &error)) {
        report_add(report, &error);
    }
}

static bool is_companion(const char *path) {
    char *name = text_folded(path_name(path));
    bool found = false;
    for (int i = 0; i < COUNT_OF(COMPANION_ENDINGS); i++) {
        found |= text_ends_with(name, COMPANION_ENDINGS[i]);
    }
    for (int i = 0; i < COUNT_OF(COMPANION_NAMES); i++) {
        found |= strncmp(name, COMPANION_NAMES[i], strlen(COMPANION_NAMES[i])) == 0;
    }
    free(name);
    return found && !file_is_level(path);
}

static const char *visible_name(const char *path) {
    const char *name = path_name(path) + strspn(path_name(path), ".");
    return name[0] ? name : "files";
}

static bool is_name_taken(const BundleList *list, const char *name) {
    for (int i = 0; i < list->count; i++) {
        if (text_same_ignoring_case(list->files[i].name.text, name)) {
            return true;
        }
    }
    return false;
}

// The name of its folder is kept, but nothing more of where it was on the designer's computer.
static void name_foreign_file(const BundleList *list, BundledFile *file) {
    Path folder = path_folder(file->path.text);
    const char *group = visible_name(folder.text), *own = visible_name(file->path.text);
    Path name = path_printf(BUNDLED_FOLDER "/%s/%s", group, own);
    for (int number = 2; is_name_taken(list, name.text); number++) {
        name = path_printf(BUNDLED_FOLDER "/%s-%d/%s", group, number, own);
    }
    file->name = name;
}

BundleList bundle_list(const Pack *pack, Report *report) {
    BundleList list = {0};
    if (pack->ini.text[0]) {
        add_file(&list, pack, pack->ini.text);
    }
    if (pack->map.text[0]) {
        add_map(&list, pack, report);
    }
    for (int i = 0; i < pack->level_count; i++) {
        add_level(&list, pack, pack->levels[i].path.text, report);
    }
    if (pack->credits.text[0]) {
        add_level(&list, pack, pack->credits.text, report);
    }
    for (int i = 0; i < pack->files.count; i++) {
        const char *path = pack->files.paths[i].text;
        if (pack_file_is_chunk(pack, path)) {
            add_level(&list, pack, path, report);
        } else if (pack_file_name(pack, path) && is_companion(path)) {
            add_file(&list, pack, path);
        }
    }
    for (int i = 0; i < list.count; i++) {
        if (list.files[i].is_foreign) {
            name_foreign_file(&list, &list.files[i]);
        }
    }
    return list;
}
