// Whole files, read with a cap and written so that a crash leaves the old or the new.
// Whatever only reads also takes a path that leads into a zip: see archive.h.
#pragma once

#include "rowhopper/base/error.h"
#include "rowhopper/base/path.h"

#include <stdint.h>

enum { FILE_MAX_MIB = 64 };

// Refuses anything but a regular file of up to FILE_MAX_MIB, without blocking on a pipe.
bool file_read(const char *path, Bytes *bytes, Error *error);
// The same for a text file: UTF-16 becomes UTF-8, and binary data is refused.
bool file_read_text(const char *path, Bytes *bytes, Error *error);

// Writes a temporary file beside it, syncs, then renames. A file that is there keeps its
// permissions, and a link to one stays a link.
bool file_write(const char *path, const void *data, size_t size, Error *error);
// Removes the temporary files that a killed file_write left for files whose names have that ending.
// One that is still being written stays. file_write does this for its own file.
void folder_remove_temporaries(const char *folder, const char *ending);

// Replaces `to`, if there is one, in one step.
bool file_rename(const char *from, const char *to, Error *error);

// Keeps other processes out until it is unlocked or this one ends. With `waits` it waits its turn,
// but gives up on a holder that keeps it for five seconds.
typedef struct {
    int handle;
} FileLock;

bool file_lock(const char *path, bool waits, FileLock *lock, Error *error);
void file_unlock(FileLock lock);

bool file_exists(const char *path);
// Absolute, with its links followed; unchanged if there is no such file.
Path file_real_path(const char *path);
// Changes whenever the file is saved or replaced; 0 while it is missing.
uint64_t file_stamp(const char *path);

bool folder_exists(const char *path);
// Makes its parents too.
bool folder_make(const char *path, Error *error);

typedef struct {
    Path *paths; // the caller frees this
    int count;
} PathList;

// The folder's visible entries whose names have that ending, sorted. Empty if it is unreadable.
PathList folder_list(const char *folder, const char *ending);
