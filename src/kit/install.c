#include "rowhopper/kit/install.h"

#include "rowhopper/base/file.h"
#include "rowhopper/base/standard_paths.h"
#include "rowhopper/kit/tiled_files.h"

#include <stdlib.h>
#include <string.h>

// The shipped tilesets share their images with the game. The kit's have their own.
static const char SHIPPED_SPRITES[] = "../../data/sprites/", KIT_SPRITES[] = "sprites/";

static bool write_if_absent(const char *path, Bytes bytes, Error *error) {
    return file_exists(path) || (folder_make(path_folder(path).text, error) &&
                                 file_write(path, bytes.data, bytes.size, error));
}

static bool copy_file(const char *from, const char *to, Error *error) {
    Bytes bytes;
    bool copied = file_read(from, &bytes, error) && write_if_absent(to, bytes, error);
    free(bytes.data);
    return copied;
}

static bool copy_tileset(const char *from, const char *to, Error *error) {
    Path shipped = paths_shipped("data/sprites");
    Path own = path_join(path_folder(to).text, KIT_SPRITES);
    Bytes text, copy = {0};
    bool copied = file_read_text(from, &text, error);
    const char *rest = text.data;
    for (const char *found; copied && (found = strstr(rest, SHIPPED_SPRITES));) {
        bytes_append(&copy, rest, (size_t)(found - rest));
        bytes_printf(&copy, "%s", KIT_SPRITES);
        rest = found + strlen(SHIPPED_SPRITES);
        Path image = path_of(rest);
        image.text[strcspn(image.text, "\"")] = '\0';
        copied = copy_file(path_join(shipped.text, image.text).text,
                           path_join(own.text, image.text).text, error);
    }
    if (copied) {
        bytes_printf(&copy, "%s", rest);
        copied = write_if_absent(to, copy, error);
    }
    free(text.data);
    free(copy.data);
    return copied;
}

typedef bool Copier(const char *from, const char *to, Error *error);

static bool copy_folder(const char *name, const char *ending, Copier *copy, const char *kit,
                        Error *error) {
    PathList files = folder_list(path_join(paths_shipped("levels").text, name).text, ending);
    Path to = path_join(kit, name);
    bool copied = true;
    for (int i = 0; i < files.count && copied; i++) {
        const char *from = files.paths[i].text;
        copied = copy(from, path_join(to.text, path_name(from)).text, error);
    }
    free(files.paths);
    return copied;
}

bool kit_install(const char *folder, Error *error) {
    Path kit = path_join(folder, KIT_FOLDER);
    bool installed = copy_folder("tilesets", ".tsx", copy_tileset, kit.text, error) &&
                     copy_folder("tilesets/things", ".png", copy_file, kit.text, error) &&
                     copy_folder("tiled", ".xml", copy_file, kit.text, error) &&
                     copy_folder("tiled/extensions", ".js", copy_file, kit.text, error) &&
                     copy_folder("tiled/stencils", ".tx", copy_file, kit.text, error);
    Bytes project = {0};
    tiled_print_project(KIT_FOLDER "/tiled", &project);
    installed = installed && write_if_absent(path_join(folder, PROJECT_FILE).text, project, error);
    free(project.data);
    return installed;
}

bool kit_find_project(const char *folder, Path *found, Path *way_up) {
    *found = file_real_path(folder);
    *way_up = path_of("");
    while (!file_exists(path_join(found->text, PROJECT_FILE).text)) {
        Path parent = path_folder(found->text);
        if (strcmp(parent.text, found->text) == 0) {
            return false;
        }
        *found = parent;
        *way_up = path_join(way_up->text, "../");
    }
    return true;
}
