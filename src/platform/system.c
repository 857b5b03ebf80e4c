#include "rowhopper/platform/system.h"

#include "rowhopper/base/file.h"
#include "rowhopper/base/memory.h"
#include "rowhopper/base/standard_paths.h"

#include <SDL.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// Where Tiled is when it is not on the PATH under its own name. A relative folder is in the home.
static const struct {
    const char *folder, *start, *ending;
} TILED_PLACES[] = {
    {".local/share/flatpak/exports/bin", "org.mapeditor.Tiled", ""},
    {"Applications", "Tiled", ".AppImage"},
    {".local/bin", "Tiled", ".AppImage"},
    {"/var/lib/flatpak/exports/bin", "org.mapeditor.Tiled", ""},
    {"/snap/bin", "tiled", "tiled"},
    {"/Applications/Tiled.app/Contents/MacOS", "Tiled", "Tiled"},
};

static void put_self_on_path(void) {
    const char *path = getenv("PATH");
    Bytes joined = {0};
    bytes_printf(&joined, "%s:%s", paths_program_folder().text, path ? path : "/usr/bin");
    setenv("PATH", joined.data, true);
    free(joined.data);
}

// A Tiled that is already open would take the map, and drop the project.
static void try_tiled(const char *program, const char *project, const char *map) {
    execlp(program, program, "--new-instance", project, map, NULL);
}

void system_become_tiled(const char *project, const char *map, Error *error) {
    put_self_on_path();
    const char *named = getenv("ROWHOPPER_TILED"), *home = getenv("HOME");
    if (named && named[0]) {
        try_tiled(named, project, map);
        error_set(
            error, named, 0,
            "cannot start Tiled: %s; set ROWHOPPER_TILED to a program that can be run, or unset it",
            strerror(errno));
        return;
    }
    try_tiled("tiled", project, map);
    error_set(error, "", 0,
              "cannot start Tiled: %s; install it (on Debian, \"apt install tiled\"), or set "
              "ROWHOPPER_TILED to its program",
              strerror(errno));
    for (int i = 0; i < COUNT_OF(TILED_PLACES); i++) {
        Path folder = path_join(home && home[0] ? home : "/", TILED_PLACES[i].folder);
        PathList found = folder_list(folder.text, TILED_PLACES[i].ending);
        for (int j = 0; j < found.count; j++) {
            const char *program = found.paths[j].text, *start = TILED_PLACES[i].start;
            if (strncasecmp(path_name(program), start, strlen(start)) == 0) {
                try_tiled(program, project, map);
                error_set(error, program, 0,
                          "cannot start Tiled: %s; make this file executable, or set "
                          "ROWHOPPER_TILED to another",
                          strerror(errno));
            }
        }
        free(found.paths);
    }
}

#if defined(__linux__)
typedef void AlsaErrorHandler(const char *file, int line, const char *function, int code,
                              const char *format, ...);

static void ignore_alsa_error(const char *file, int line, const char *function, int code,
                              const char *format, ...) {
    (void)file, (void)line, (void)function, (void)code, (void)format;
}

// ALSA stays loaded, or it would forget the handler. The game does not link it, as SDL need not.
void system_quiet_sound_library(void) {
    void *alsa = SDL_LoadObject("libasound.so.2");
    union {
        void *address;
        int (*call)(AlsaErrorHandler *handler);
    } set_handler = {alsa ? SDL_LoadFunction(alsa, "snd_lib_error_set_handler") : NULL};
    if (set_handler.address) {
        set_handler.call(ignore_alsa_error);
    }
}
#else
void system_quiet_sound_library(void) {
}
#endif
