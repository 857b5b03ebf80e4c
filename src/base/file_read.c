#include "rowhopper/base/file.h"

#include "rowhopper/base/archive.h"
#include "rowhopper/base/memory.h"

#include <SDL_stdinc.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static bool cannot_read(const char *path, Error *error) {
    return error_set(error, path, 0, "cannot read it: %s; check the %s", strerror(errno),
                     errno == EACCES ? "file's permissions" : "name and the folder");
}

bool file_read(const char *path, Bytes *bytes, Error *error) {
    ArchivePath inner;
    if (archive_split_inner(path, &inner)) {
        return archive_read(&inner, bytes, error);
    }
    *bytes = (Bytes){0};
    struct stat info;
    if (stat(path, &info) != 0) {
        return cannot_read(path, error);
    }
    if (!S_ISREG(info.st_mode)) {
        return error_set(error, path, 0, "this is a %s; name an ordinary file",
                         S_ISDIR(info.st_mode) ? "folder" : "device or pipe");
    }
    if (info.st_size > (off_t)FILE_MAX_MIB << 20) {
        return error_set(error, path, 0, "it is over the limit of %d MiB; make it smaller",
                         FILE_MAX_MIB);
    }
    FILE *file = fopen(path, "rb");
    if (!file) {
        return cannot_read(path, error);
    }
    size_t size = (size_t)info.st_size;
    *bytes = (Bytes){.data = memory_new(size + 1, 1), .capacity = size + 1};
    bytes->size = fread(bytes->data, 1, size, file);
    bool was_read = !ferror(file) || cannot_read(path, error);
    if (!was_read) {
        bytes_free(bytes);
    }
    fclose(file);
    return was_read;
}

// Windows editors call this "Unicode". Half of a surrogate pair becomes '?'.
static Bytes from_utf16(const char *in, size_t in_left) {
    size_t room = 2 * in_left;
    Bytes text = {.data = memory_new(room + 1, 1), .capacity = room + 1};
    char *out = text.data;
    SDL_iconv_t converter = SDL_iconv_open("UTF-8", "UTF-16");
    while (SDL_iconv(converter, &in, &in_left, &out, &room) == SDL_ICONV_EILSEQ) {
        *out++ = '?', room--, in += 2, in_left -= 2;
    }
    SDL_iconv_close(converter);
    text.size = (size_t)(out - text.data);
    return text;
}

bool file_read_text(const char *path, Bytes *bytes, Error *error) {
    if (!file_read(path, bytes, error)) {
        return false;
    }
    if (strncmp(bytes->data, "\xff\xfe", 2) == 0 || strncmp(bytes->data, "\xfe\xff", 2) == 0) {
        Bytes text = from_utf16(bytes->data, bytes->size);
        free(bytes->data);
        *bytes = text;
    }
    if (strlen(bytes->data) != bytes->size) {
        bytes_free(bytes);
        return error_set(error, path, 0,
                         "this is not a text file; check the name, or save it as UTF-8");
    }
    return true;
}
