#include "rowhopper/base/file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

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
    struct stat old;
    bool replaces = stat(path, &old) == 0;
    if (replaces && !S_ISREG(old.st_mode)) {
        // Renaming would replace a device such as /dev/null with a file.
        return write_and_close(open(path, O_WRONLY | O_CLOEXEC), data, size, false) ||
               cannot_write(path, error);
    }
    Path real = file_real_path(path);
    char temporary[sizeof(Path) + 32];
    snprintf(temporary, sizeof temporary, "%s.%ld.tmp", real.text, (long)getpid());
    unlink(temporary);
    int file = open(temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (file >= 0 && replaces) {
        fchmod(file, old.st_mode & 0777); // a file system that has no modes may refuse
    }
    if (!write_and_close(file, data, size, true) || rename(temporary, real.text) != 0) {
        cannot_write(path, error);
        unlink(temporary);
        return false;
    }
    sync_folder(path_folder(real.text).text);
    return true;
}

bool file_rename(const char *from, const char *to, Error *error) {
    return rename(from, to) == 0 || cannot_write(to, error);
}

enum { LOCK_PATIENCE_MS = 5000 };

bool file_lock(const char *path, FileLock *lock, Error *error) {
    lock->handle = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    if (lock->handle < 0) {
        return cannot_write(path, error);
    }
    uint64_t stamp = file_stamp(path);
    for (int waited_ms = 0; waited_ms < LOCK_PATIENCE_MS; waited_ms++) {
        // A file system that has no locks is still worth saving to.
        if (flock(lock->handle, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK) {
            futimens(lock->handle, NULL);
            return true;
        }
        usleep(1000);
        // Each holder stamps the file. Only one that is stuck is a reason to give up.
        uint64_t latest = file_stamp(path);
        waited_ms = latest == stamp ? waited_ms : 0;
        stamp = latest;
    }
    close(lock->handle);
    return error_set(error, path, 0, "another copy of the game is holding it; close that copy");
}

void file_unlock(FileLock lock) {
    close(lock.handle);
}
