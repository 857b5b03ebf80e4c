#include "rowhopper/base/standard_paths.h"

#include "paths_config.h"
#include "rowhopper/base/file.h"

#include <SDL_filesystem.h>
#include <stdlib.h>

Path paths_program_folder(void) {
    char *with_slash = SDL_GetBasePath();
    Path folder = path_folder(with_slash ? with_slash : ".");
    SDL_free(with_slash);
    return folder;
}

Path paths_shipped(const char *relative) {
    const char *chosen = SDL_getenv("ROWHOPPER_DATA");
    if (chosen && chosen[0]) {
        return path_join(chosen, relative);
    }
    Path prefix = path_folder(paths_program_folder().text);
    Path installed = path_join(prefix.text, INSTALLED_DATA_DIR);
    return path_join(file_exists(installed.text) ? installed.text : CHECKOUT_DIR, relative);
}

Path paths_user(void) {
    const char *data = SDL_getenv("XDG_DATA_HOME");
    if (data && !data[0]) { // empty means unset, but SDL would take it for a folder
        unsetenv("XDG_DATA_HOME");
        data = NULL;
    }
    char *folder = SDL_GetPrefPath("", "rowhopper");
    if (folder) {
        Path path = path_of(folder);
        SDL_free(folder);
        return path;
    }
    // SDL names nothing that it cannot make, but the player should hear which folder is at fault.
    const char *home = SDL_getenv("HOME");
    return data ? path_join(data, "rowhopper")
                : path_join(home ? home : ".", ".local/share/rowhopper");
}
