#include "rowhopper/base/file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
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

static bool write_in_place(const char *path, const void *data, size_t size) {
    int file = open(path, O_WRONLY | O_CLOEXEC);
    if (file < 0) {
        return false;
    }
    bool written = write_all(file, data, size);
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

// A temporary file is named after its target and its writer: NAME.PID.tmp.
static bool is_temporary_for(const char *path, const char *ending) {
    Path target = path_stem(path);
    char *dot = strrchr(target.text, '.');
    if (!dot || !dot[1] || dot[1 + strspn(dot + 1, "0123456789")]) {
        return false;
    }
    *dot = '\0';
    return text_ends_with(target.text, ending);
}

// A writer keeps its temporary file locked, and the system drops the lock when the writer dies.
void folder_remove_temporaries(const char *folder, const char *ending) {
    PathList files = folder_list(folder, ".tmp");
    for (int i = 0; i < files.count; i++) {
        const char *path = files.paths[i].text;
        int file =
            is_temporary_for(path, ending) ? open(path, O_RDWR | O_NONBLOCK | O_CLOEXEC) : -1;
        if (file < 0) {
            continue;
        }
        if (flock(file, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK) {
            unlink(path);
        }
        close(file);
    }
    free(files.paths);
}

bool file_write(const char *path, const void *data, size_t size, Error *error) {
    struct stat old;
    bool replaces = stat(path, &old) == 0;
    if (replaces && !S_ISREG(old.st_mode)) {
        // Renaming would replace a device such as /dev/null with a file.
        return write_in_place(path, data, size) || cannot_write(path, error);
    }
    Path real = file_real_path(path);
    char temporary[sizeof(Path) + 32];
    snprintf(temporary, sizeof temporary, "%s.%ld.tmp", real.text, (long)getpid());
    Path folder = path_folder(real.text);
    folder_remove_temporaries(folder.text, path_name(real.text));
    unlink(temporary);
    int file = open(temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (file < 0) {
        return cannot_write(path, error);
    }
    flock(file, LOCK_EX | LOCK_NB);
    if (replaces) {
        fchmod(file, old.st_mode & 0777); // a file system that has no modes may refuse
    }
    bool written =
        write_all(file, data, size) && fsync(file) == 0 && rename(temporary, real.text) == 0;
    if (written) {
        sync_folder(folder.text);
    } else {
        cannot_write(path, error);
        unlink(temporary);
    }
    close(file);
    return written;
}

bool file_rename(const char *from, const char *to, Error *error) {
    return rename(from, to) == 0 || cannot_write(to, error);
}

enum { LOCK_PATIENCE_MS = 5000 };

bool file_lock(const char *path, bool waits, FileLock *lock, Error *error) {
    lock->handle = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    if (lock->handle < 0) {
        return cannot_write(path, error);
    }
    uint64_t stamp = file_stamp(path);
    for (int waited_ms = 0; waited_ms < (waits ? LOCK_PATIENCE_MS : 1); waited_ms++) {
        // A file system that has no locks is still worth saving to.
        if (flock(lock->handle, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK) {
            futimens(lock->handle, NULL);
            return true;
        }
        usleep(1000);
        // Each holder stamps the file. Only one that is stuck is a reason to give up.
        uint64_t latest = file_stamp(path);
        waited_ms = latest == stamp || !waits ? waited_ms : 0;
        stamp = latest;
    }
    close(lock->handle);
    return error_set(error, path, 0, "another copy of the game is holding it; close that copy");
}

void file_unlock(FileLock lock) {
    close(lock.handle);
}
