// Everything here is POSIX: a port to Windows replaces this one file.
#include "rowhopper/base/file.h"

#include "rowhopper/base/hash.h"
#include "rowhopper/base/memory.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

static bool cannot_read(const char *path, Error *error) {
    return error_set(error, path, 0, "cannot read it: %s; check the %s", strerror(errno),
                     errno == EACCES ? "file's permissions" : "name and the folder");
}

static bool is_readable_kind(const struct stat *info, const char *path, Error *error) {
    if (!S_ISREG(info->st_mode)) {
        return error_set(error, path, 0, "this is a %s; name an ordinary file",
                         S_ISDIR(info->st_mode) ? "folder" : "device or pipe");
    }
    if (info->st_size > (off_t)FILE_MAX_MIB << 20) {
        return error_set(error, path, 0, "it is over the limit of %d MiB; make it smaller",
                         FILE_MAX_MIB);
    }
    return true;
}

bool file_read(const char *path, Bytes *bytes, Error *error) {
    *bytes = (Bytes){0};
    struct stat info;
    if (stat(path, &info) != 0) {
        return cannot_read(path, error);
    }
    if (!is_readable_kind(&info, path, error)) {
        return false;
    }
    int file = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (file < 0) {
        return cannot_read(path, error);
    }
    size_t wanted = (size_t)info.st_size;
    *bytes = (Bytes){.data = memory_new(wanted + 1, 1), .capacity = wanted + 1};
    ssize_t got = 0;
    while ((got = read(file, bytes->data + bytes->size, wanted - bytes->size)) > 0) {
        bytes->size += (size_t)got;
    }
    if (got < 0) {
        cannot_read(path, error);
        free(bytes->data);
        *bytes = (Bytes){0};
    }
    close(file);
    return got == 0;
}

// Windows editors call this "Unicode". Characters past the basic plane become '?'.
static Bytes from_utf16(const unsigned char *data, size_t size) {
    int high = data[0] == 0xff;
    Bytes text = {0};
    bytes_append(&text, "", 0);
    for (size_t i = 2; i + 1 < size; i += 2) {
        unsigned code = (unsigned)data[i + high] << 8 | data[i + !high];
        code = code >= 0xd800 && code <= 0xdfff ? '?' : code;
        size_t length = code < 0x80 ? 1 : code < 0x800 ? 2 : 3;
        unsigned char encoded[3] = {0xe0 | code >> 12, 0x80 | (code >> 6 & 0x3f),
                                    length == 1 ? code : 0x80 | (code & 0x3f)};
        encoded[1] |= length == 2 ? 0xc0 : 0;
        bytes_append(&text, encoded + 3 - length, length);
    }
    return text;
}

bool file_read_text(const char *path, Bytes *bytes, Error *error) {
    if (!file_read(path, bytes, error)) {
        return false;
    }
    if (strncmp(bytes->data, "\xff\xfe", 2) == 0 || strncmp(bytes->data, "\xfe\xff", 2) == 0) {
        Bytes text = from_utf16((const unsigned char *)bytes->data, bytes->size);
        free(bytes->data);
        *bytes = text;
    }
    if (strlen(bytes->data) != bytes->size) {
        free(bytes->data);
        *bytes = (Bytes){0};
        return error_set(error, path, 0,
                         "this is not a text file; check the name, or save it as UTF-8");
    }
    return true;
}

static bool write_all(int file, const char *data, size_t size) {
    while (size > 0) {
        ssize_t written = write(file, data, size);
        if (written < 0) {
            return false;
        }
        data += written;
        size -= (size_t)written;
    }
    return true;
}

static bool write_and_close(int file, const void *data, size_t size, bool sync) {
    if (file < 0) {
        return false;
    }
    bool written = write_all(file, data, size) && (!sync || fsync(file) == 0);
    return close(file) == 0 && written;
}

static void sync_folder(const char *path) {
    int folder = open(path, O_RDONLY | O_CLOEXEC);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
}

static bool cannot_write(const char *path, Error *error) {
    return error_set(error, path, 0,
                     "cannot write it: %s; check that its folder exists, is writable and has room",
                     strerror(errno));
}

bool file_write(const char *path, const void *data, size_t size, Error *error) {
    struct stat info;
    if (stat(path, &info) == 0 && !S_ISREG(info.st_mode)) {
        // Renaming would replace a device such as /dev/null with a file.
        return write_and_close(open(path, O_WRONLY | O_CLOEXEC), data, size, false) ||
               cannot_write(path, error);
    }
    char temporary[sizeof(Path) + 32];
    snprintf(temporary, sizeof temporary, "%s.%ld.tmp", path, (long)getpid());
    unlink(temporary);
    int file = open(temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (!write_and_close(file, data, size, true) || rename(temporary, path) != 0) {
        cannot_write(path, error);
        unlink(temporary);
        return false;
    }
    sync_folder(path_folder(path).text);
    return true;
}

bool file_rename(const char *from, const char *to, Error *error) {
    return rename(from, to) == 0 || cannot_write(to, error);
}

bool file_lock(const char *path, FileLock *lock, Error *error) {
    lock->handle = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    if (lock->handle < 0) {
        return cannot_write(path, error);
    }
    for (int waited_ms = 0; waited_ms < 2000; waited_ms++) {
        // A file system that has no locks is still worth saving to.
        if (flock(lock->handle, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK) {
            return true;
        }
        usleep(1000);
    }
    close(lock->handle);
    return error_set(error, path, 0, "another copy of the game is holding it; close that copy");
}

void file_unlock(FileLock lock) {
    close(lock.handle);
}

bool file_exists(const char *path) {
    return access(path, F_OK) == 0;
}

Path file_real_path(const char *path) {
    char *real = realpath(path, NULL);
    Path result = path_of(real ? real : path);
    free(real);
    return result;
}

uint64_t file_stamp(const char *path) {
    struct stat info;
    if (stat(path, &info) != 0) {
        return 0;
    }
    uint64_t stamp = hash_int(hash_int(HASH_START, (int64_t)info.st_ino), info.st_size);
    return hash_int(hash_int(stamp, info.st_mtim.tv_sec), info.st_mtim.tv_nsec) | 1;
}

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

PathList folder_list(const char *folder, const char *ending) {
    PathList list = {0};
    DIR *entries = opendir(folder);
    if (!entries) {
        return list;
    }
    for (const struct dirent *entry; (entry = readdir(entries));) {
        if (entry->d_name[0] != '.' && text_ends_with(entry->d_name, ending)) {
            *APPEND(list.paths, list.count) = path_join(folder, entry->d_name);
        }
    }
    closedir(entries);
    if (list.paths) {
        qsort(list.paths, (size_t)list.count, sizeof(Path), compare_paths);
    }
    return list;
}
