// Finds the files that a map names, and says why one is not there.
#include "tiled.h"

#include "rowhopper/base/archive.h"
#include "rowhopper/base/file.h"
#include "rowhopper/base/memory.h"
#include "rowhopper/level/linked_path.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_TOTAL_MIB = 512 };

Path resolve_path(const char *written, Origin origin) {
    return linked_path(written, origin.file);
}

// Corrects the letter case of each part of the path. False if that does not find a file.
static bool find_ignoring_case(Path *path) {
    if (file_exists(path->text)) {
        return true;
    }
    Path folder = path_folder(path->text);
    if (strcmp(folder.text, path->text) == 0 || !find_ignoring_case(&folder)) {
        return false;
    }
    PathList entries = folder_list(folder.text, "");
    bool found = false;
    for (int i = 0; i < entries.count && !found; i++) {
        found = text_same_ignoring_case(path_name(entries.paths[i].text), path_name(path->text));
        *path = found ? entries.paths[i] : *path;
    }
    free(entries.paths);
    return found;
}

static void report_missing(TiledReader *reader, const char *written, Origin origin,
                           const char *what) {
    Path path = resolve_path(written, origin), corrected = path;
    if (archive_split_inner(origin.file, &(ArchivePath){0})) {
        report_error(
            reader->report, AT(origin),
            "%s \"%s\" is not in the zip, and a zip may use no other files but the game's; "
            "make the zip with \"rowhopper pack\", which bundles all that a level uses",
            what, written);
    } else if (find_ignoring_case(&corrected)) {
        report_error(
            reader->report, AT(origin),
            "%s \"%s\" has the wrong letter case; the file is \"%s\", so change the one to "
            "match the other",
            what, written, corrected.text);
    } else if (path_is_absolute(written)) {
        report_error(
            reader->report, AT(origin),
            "%s \"%s\" is missing, and is an absolute path, perhaps from another computer; "
            "put the file near the map and give a relative path",
            what, written);
    } else {
        report_error(reader->report, AT(origin),
                     "%s \"%s\" is missing; put it at \"%s\", or correct the path", what, written,
                     path.text);
    }
}

// Lists the file among the Level's. Returns its lasting path, or NULL if it cannot be read.
static const char *find_file(TiledReader *reader, const char *written, Origin origin,
                             const char *what) {
    Level *level = reader->level;
    if (level->file_count >= LEVEL_MAX_FILES) {
        reader_stop(reader, origin, LEVEL_MAX_FILES, "files");
    }
    if (reader->bytes_read > (int64_t)MAX_TOTAL_MIB << 20) {
        reader_stop(reader, origin, MAX_TOTAL_MIB, "MiB in all its files");
    }
    if (reader->stopped) {
        return NULL;
    }
    const char *path = arena_text(level->arena, resolve_path(written, origin).text);
    *APPEND(level->files, level->file_count) = (LevelFile){path, file_stamp(path)};
    if (!file_exists(path)) {
        report_missing(reader, written, origin, what);
        return NULL;
    }
    if (path_is_absolute(written)) {
        report_warning(reader->report, AT(origin),
                       "%s \"%s\" is an absolute path, which works only on this computer; give a "
                       "relative one",
                       what, written);
    }
    return path;
}

const char *read_named_file(TiledReader *reader, const char *written, Origin origin,
                            const char *what, bool is_text, Bytes *bytes) {
    *bytes = (Bytes){0};
    const char *path = find_file(reader, written, origin, what);
    Error error;
    if (path && !(is_text ? file_read_text : file_read)(path, bytes, &error)) {
        report_error(reader->report, AT(origin), "%s \"%s\": %s", what, error.file, error.message);
    }
    reader->bytes_read += (int64_t)bytes->size;
    return bytes->data ? path : NULL;
}

bool read_named_document(TiledReader *reader, const char *written, Origin origin, const char *what,
                         Document *document) {
    *document = (Document){0};
    Bytes text;
    const char *path = read_named_file(reader, written, origin, what, true, &text);
    if (!path) {
        return false;
    }
    Error error;
    bool parsed = document_parse(document, text.data, path, &error);
    free(text.data);
    if (!parsed) {
        report_add(reader->report, &error);
    } else if (strcmp(document->root->tag, what) != 0) {
        report_error(reader->report, AT(origin), "\"%s\" is not a %s; name a %s file", written,
                     what, what);
        return false;
    }
    return parsed;
}
