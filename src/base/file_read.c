#include "rowhopper/base/file.h"

#include "rowhopper/base/memory.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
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
