#include "rowhopper/platform/window.h"

#include "rowhopper/base/file.h"

#include <SDL_image.h>
#include <time.h>

static Path unused_name(const char *folder) {
    char moment[32], name[64];
    time_t now = time(NULL);
    strftime(moment, sizeof moment, "%Y-%m-%d-%H%M%S", localtime(&now));
    snprintf(name, sizeof name, "rowhopper-%s.png", moment);
    for (int number = 2; file_exists(path_join(folder, name).text) && number < 1000; number++) {
        snprintf(name, sizeof name, "rowhopper-%s-%d.png", moment, number);
    }
    return path_join(folder, name);
}

bool screenshot_save(SDL_Surface *canvas, const char *folder, Path *written, Error *error) {
    if (!folder_make(folder, error)) {
        return false;
    }
    *written = unused_name(folder);
    return IMG_SavePNG(canvas, written->text) == 0 ||
           error_set(error, written->text, 0,
                     "cannot write the screenshot; check that its folder is writable and has room");
}
