// Finds a pack's files, and which of them are its levels.
#include "rowhopper/pack/pack.h"

#include "natural_order.h"
#include "pack_ini.h"
#include "rowhopper/base/archive.h"
#include "rowhopper/base/memory.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_DEPTH = 16, MAX_VISITS = 16384 };

typedef struct {
    Pack *pack;
    int visits;
} FolderWalk;

// The limits also end a walk round a circle of links.
static bool collect_files(FolderWalk *walk, const char *folder, int depth, Error *error) {
    Pack *pack = walk->pack;
    if (depth > MAX_DEPTH) {
        return error_set(error, pack->path.text, 0,
                         "its folders are over the limit of %d deep; flatten them", MAX_DEPTH);
    }
    PathList entries = folder_list(folder, "");
    walk->visits += entries.count;
    bool good =
        walk->visits <= MAX_VISITS ||
        error_set(error, pack->path.text, 0,
                  "it is over the limit of %d files and folders; name the pack's own folder",
                  MAX_VISITS);
    for (int i = 0; i < entries.count && good; i++) {
        const char *path = entries.paths[i].text;
        if (!folder_exists(path)) {
            *APPEND(pack->files.paths, pack->files.count) = entries.paths[i];
        } else if (strcmp(path_name(path), "__MACOSX") != 0) {
            good = collect_files(walk, path, depth + 1, error);
        }
    }
    free(entries.paths);
    return good;
}

// The pack.ini at the top; or else the only one, which a second folder round the pack has buried.
static void find_ini(Pack *pack) {
    const Path *found = NULL;
    int count = 0;
    for (int i = 0; i < pack->files.count; i++) {
        const Path *file = &pack->files.paths[i];
        if (!text_same_ignoring_case(path_name(file->text), PACK_INI)) {
            continue;
        }
        if (strcmp(path_folder(file->text).text, pack->path.text) == 0) {
            pack->ini = *file;
            return;
        }
        found = file;
        count++;
    }
    if (count == 1) {
        pack->ini = *found;
        pack->root = path_folder(found->text);
    }
}

static int compare_levels(const void *a, const void *b) {
    return natural_compare(((const PackLevel *)a)->key, ((const PackLevel *)b)->key);
}

static void find_levels(Pack *pack, Report *report) {
    for (int i = 0; i < pack->files.count; i++) {
        const char *path = pack->files.paths[i].text, *name = pack_file_name(pack, path);
        if (pack_file_is_chunk(pack, path) || !file_is_level(path)) {
            continue;
        }
        if (!name) {
            report_warning(report, path, 0,
                           "this level is outside the folder of " PACK_INI
                           ", so it is left out; move it there");
        } else if (pack->level_count < PACK_MAX_LEVELS) {
            *APPEND(pack->levels, pack->level_count) =
                (PackLevel){pack->files.paths[i], path_of(name), text_folded(name)};
        } else {
            report_error(report, pack->path.text, 0,
                         "it is over the limit of %d levels; split it in two", PACK_MAX_LEVELS);
            return;
        }
    }
    if (!pack->levels) {
        report_error(report, pack->path.text, 0,
                     "it holds no levels; a pack needs a Tiled map or a sketch");
        return;
    }
    qsort(pack->levels, (size_t)pack->level_count, sizeof *pack->levels, compare_levels);
}

// A folder may hold two such files, but they would share a record, and could not be zipped.
static void refuse_twins(const Pack *pack, Report *report) {
    for (int i = 1; i < pack->level_count; i++) {
        const PackLevel *level = &pack->levels[i];
        if (compare_levels(level - 1, level) == 0) {
            report_error(report, pack->path.text, 0,
                         "\"%s\" and \"%s\" are one name, as letter case does not count in a pack; "
                         "rename one",
                         level[-1].name.text, level->name.text);
        }
    }
}

// Takes "12-" off the front of the text. 0 if it does not start that way.
static int take_number(const char **text) {
    char *end = NULL;
    long number = strtol(*text, &end, 10);
    if (number < 1 || number > PACK_MAX_NUMBER || (*end != '-' && *end != '.')) {
        return 0;
    }
    *text = end + 1;
    return (int)number;
}

// "1-3-some-name.tmx" is level 3 of world 1, provided that every level is named that way.
static bool number_by_names(Pack *pack) {
    for (int i = 0; i < pack->level_count; i++) {
        PackLevel *level = &pack->levels[i];
        const char *name = path_name(level->name.text);
        level->world = take_number(&name);
        level->number = take_number(&name);
        if (!level->world || !level->number || (i > 0 && level->world < level[-1].world)) {
            return false;
        }
    }
    return true;
}

// Numbers the levels if pack.ini gave them no worlds, and keeps just the worlds that have levels.
static void arrange_worlds(Pack *pack, Report *report) {
    if (pack->levels[0].world == 0 && !number_by_names(pack)) {
        for (int i = 0; i < pack->level_count; i++) {
            pack->levels[i].world = 0;
            pack->levels[i].number = i + 1;
        }
    }
    Pack titled = *pack;
    pack->worlds = NULL;
    pack->world_count = 0;
    for (int i = 0; i < pack->level_count; i++) {
        int number = pack->levels[i].world;
        if (number > 0 && !pack_world(pack, number)) {
            const PackWorld *world = pack_world(&titled, number);
            *APPEND(pack->worlds, pack->world_count) = world ? *world : (PackWorld){number};
        }
    }
    for (int i = 0; i < titled.world_count; i++) {
        if (!pack_world(pack, titled.worlds[i].number)) {
            report_warning(report, pack->ini.text, 0, "[world %d] has no levels; give it an order",
                           titled.worlds[i].number);
        }
    }
    free(titled.worlds);
}

static bool is_zip(const char *path) {
    return archive_has_ending(path) && !folder_exists(path);
}

static void give_title_of_file(Pack *pack) {
    const char *path = pack->path.text;
    Path name = is_zip(path) ? path_stem(path) : path_of(path_name(path));
    if (name.text[0] == '.') { // "." and ".." say nothing
        name = path_of(path_name(file_real_path(path).text));
    }
    snprintf(pack->title, sizeof pack->title, "%s", name.text);
    text_make_printable(pack->title);
}

typedef bool ZipTest(const char *zip, Error *error);

static bool read_pack(Pack *pack, const char *path, ZipTest *test, Report *report) {
    *pack = (Pack){.path = path_tidy(path), .root = path_tidy(path)};
    path = pack->path.text;
    int errors_before = report->errors;
    Error error;
    if ((is_zip(path) && !test(path, &error)) ||
        !collect_files(&(FolderWalk){pack}, path, 0, &error)) {
        report_add(report, &error);
    } else {
        find_ini(pack);
        find_levels(pack, report);
    }
    if (report->errors == errors_before) {
        refuse_twins(pack, report);
    }
    if (report->errors == errors_before && pack->ini.text[0]) {
        pack_ini_apply(pack, report);
    }
    if (report->errors == errors_before) {
        arrange_worlds(pack, report);
    }
    if (!pack->title[0]) {
        give_title_of_file(pack);
    }
    return report->errors == errors_before;
}

bool pack_read(Pack *pack, const char *path, Report *report) {
    return read_pack(pack, path, archive_verify, report);
}

bool pack_glance(Pack *pack, const char *path, Report *report) {
    return read_pack(pack, path, archive_check, report);
}
