#include "rowhopper/level/linked_path.h"

#include "rowhopper/base/archive.h"
#include "rowhopper/base/file.h"
#include "rowhopper/base/memory.h"
#include "rowhopper/base/standard_paths.h"

#include <string.h>

// The game is in another place on each computer, so its files are known by the ends of their paths.
static const struct {
    const char *folder, *parent;
} GAME_FOLDERS[] = {{"/tilesets/", "levels"}, {"/tiled/", "levels"}, {"/data/", "."}};

static bool find_in_game(const char *path, Path *found) {
    for (int i = 0; i < COUNT_OF(GAME_FOLDERS); i++) {
        for (const char *at = path; (at = strstr(at, GAME_FOLDERS[i].folder)); at++) {
            *found = paths_shipped(path_join(GAME_FOLDERS[i].parent, at + 1).text);
            if (!strstr(at, "..") && file_exists(found->text)) {
                return true;
            }
        }
    }
    return false;
}

Path linked_path(const char *written, const char *from) {
    Path name = path_with_slashes(written);
    ArchivePath source;
    if (!archive_split_inner(from, &source)) {
        return path_tidy(path_join(path_folder(from).text, name.text).text);
    }
    Path inner = path_tidy(path_join(path_folder(source.name).text, name.text).text);
    bool leaves = path_is_absolute(inner.text) || strncmp(inner.text, "..", 2) == 0;
    // A zip shows no hidden files, so ".outside" is sure to be missing.
    Path own = path_printf("%s/%s", source.zip.text, leaves ? ".outside" : inner.text), shipped;
    bool is_shipped =
        !file_exists(own.text) && find_in_game(path_printf("/%s", inner.text).text, &shipped);
    return is_shipped ? shipped : own;
}
