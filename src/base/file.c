// What can be told of a file without opening it.
#include "rowhopper/base/file.h"

#include "rowhopper/base/archive.h"
#include "rowhopper/base/hash.h"

#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

bool file_exists(const char *path) {
    ArchivePath inner;
    return archive_split_inner(path, &inner) ? archive_entry_kind(&inner) != ENTRY_ABSENT
                                             : access(path, F_OK) == 0;
}

bool folder_exists(const char *path) {
    ArchivePath inner;
    struct stat info;
    return archive_split_inner(path, &inner) ? archive_entry_kind(&inner) == ENTRY_FOLDER
                                             : stat(path, &info) == 0 && S_ISDIR(info.st_mode);
}

Path file_real_path(const char *path) {
    ArchivePath inner;
    if (archive_split_inner(path, &inner)) {
        return path_printf("%s/%s", file_real_path(inner.zip.text).text, inner.name);
    }
    char *real = realpath(path, NULL);
    Path result = path_of(real ? real : path);
    free(real);
    return result;
}

uint64_t file_stamp(const char *path) {
    ArchivePath inner;
    struct stat info;
    if (stat(archive_split_inner(path, &inner) ? inner.zip.text : path, &info) != 0) {
        return 0;
    }
    uint64_t stamp = hash_int(hash_int(HASH_START, (int64_t)info.st_ino), info.st_size);
    return hash_int(hash_int(stamp, info.st_mtim.tv_sec), info.st_mtim.tv_nsec) | 1;
}
