#include "rowhopper/game/watch.h"

#include "rowhopper/base/file.h"
#include "rowhopper/base/hash.h"
#include "rowhopper/base/memory.h"

#include <stdlib.h>

static void watch_add(Watch *watch, const char *path, uint64_t stamp) {
    *APPEND(watch->paths, watch->count) = memory_copy_text(path);
    watch->seen = watch->known = hash_int(watch->known, (int64_t)stamp);
}

void watch_file(Watch *watch, const char *path) {
    watch_free(watch);
    watch_add(watch, path, file_stamp(path));
}

void watch_level(Watch *watch, const Level *level) {
    watch_free(watch);
    for (int i = 0; i < level->file_count; i++) {
        watch_add(watch, level->files[i].path, level->files[i].stamp);
    }
}

void watch_free(Watch *watch) {
    for (int i = 0; i < watch->count; i++) {
        free(watch->paths[i]);
    }
    free(watch->paths);
    *watch = (Watch){0};
}

bool watch_poll(Watch *watch, double seconds) {
    watch->waited += seconds;
    if (watch->waited < WATCH_INTERVAL) {
        return false;
    }
    watch->waited = 0;
    uint64_t now = 0;
    for (int i = 0; i < watch->count; i++) {
        now = hash_int(now, (int64_t)file_stamp(watch->paths[i]));
    }
    bool settled = now == watch->seen;
    watch->seen = now;
    if (!settled || now == watch->known) {
        return false;
    }
    watch->known = now;
    return true;
}
