#include "rowhopper/base/file.h"

#include "rowhopper/base/archive.h"
#include "rowhopper/base/memory.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

bool folder_make(const char *path, Error *error) {
    if (file_exists(path)) {
        return true;
    }
    Path parent = path_folder(path);
    if (strcmp(parent.text, path) != 0 && !folder_make(parent.text, error)) {
        return false;
    }
    return mkdir(path, 0777) == 0 || errno == EEXIST ||
           error_set(error, path, 0, "cannot make this folder: %s; choose a place that is writable",
                     strerror(errno));
}

static int compare_paths(const void *a, const void *b) {
    return strcmp(((const Path *)a)->text, ((const Path *)b)->text);
}

static void list_on_disk(const char *folder, const char *ending, PathList *list) {
    DIR *entries = opendir(folder);
    if (!entries) {
        return;
    }
    for (const struct dirent *entry; (entry = readdir(entries));) {
        if (entry->d_name[0] != '.' && text_ends_with(entry->d_name, ending)) {
            *APPEND(list->paths, list->count) = path_join(folder, entry->d_name);
        }
    }
    closedir(entries);
}

PathList folder_list(const char *folder, const char *ending) {
    PathList list = {0};
    ArchivePath inner;
    if (archive_split(folder, &inner)) {
        archive_list(&inner, ending, &list.paths, &list.count);
    } else {
        list_on_disk(folder, ending, &list);
    }
    if (list.paths) {
        qsort(list.paths, (size_t)list.count, sizeof(Path), compare_paths);
    }
    return list;
}
