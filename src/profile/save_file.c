#include "save_file.h"

#include "rowhopper/base/file.h"
#include "rowhopper/base/hash.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// The first "version = N", found without parsing: a later format may not be INI as we know it.
static double version_of(const char *path) {
    Bytes text;
    Error unused;
    double version = 0;
    if (file_read(path, &text, &unused)) {
        const char *line = strstr(text.data, "\nversion = ");
        version = line ? strtod(line + strlen("\nversion = "), NULL) : 0;
        free(text.data);
    }
    return version;
}

// A newer version's file is left to that version, and this one keeps its own beside it.
static Path choose_path(const SaveFormat *format, const char *folder, bool *beside_newer) {
    Path stem = path_join(folder, format->name), usual = path_printf("%s.ini", stem.text);
    *beside_newer = version_of(usual.text) > format->version ||
                    version_of(path_printf("%s.bak", usual.text).text) > format->version;
    return *beside_newer ? path_printf("%s.v%d.ini", stem.text, format->version) : usual;
}

static bool add_to_checksum(void *checksum, const IniEntry *entry, Error *error) {
    (void)error;
    uint64_t *sum = checksum;
    *sum = hash_text(hash_text(hash_text(*sum, entry->section), entry->key), entry->value);
    return true;
}

typedef struct {
    const SaveFormat *format;
    void *value;
    uint64_t checksum;
    double version;
    bool has_version, ended;
} SaveReader;

static bool read_end(SaveReader *reader, const IniEntry *entry, Error *error) {
    char expected[20];
    snprintf(expected, sizeof expected, "%016" PRIx64, reader->checksum);
    reader->ended = strcmp(entry->value, "none") == 0 || strcmp(entry->value, expected) == 0;
    return reader->ended || error_set(error, entry->file, entry->line, "its checksum is wrong");
}

static bool read_entry(void *context, const IniEntry *entry, Error *error) {
    SaveReader *reader = context;
    if (reader->ended) {
        return error_set(error, entry->file, entry->line, "it goes on after [end]");
    }
    if (strcmp(entry->section, "end") == 0) {
        return read_end(reader, entry, error);
    }
    add_to_checksum(&reader->checksum, entry, error);
    if (reader->has_version) {
        return reader->format->read_entry(reader->value, entry, error);
    }
    reader->has_version = strcmp(entry->key, "version") == 0 &&
                          text_to_number(entry->value, &reader->version) && reader->version >= 1 &&
                          reader->version <= reader->format->version;
    return reader->has_version ||
           error_set(error, entry->file, entry->line, "it does not start with a known version");
}

static bool read_whole(const SaveFormat *format, const char *path, void *value, Error *error) {
    format->reset(value);
    SaveReader reader = {format, value, HASH_START};
    bool whole = ini_file_read(path, read_entry, &reader, error) &&
                 (reader.ended || error_set(error, path, 0, "it is cut short"));
    if (!whole) {
        format->reset(value);
    } else if (format->upgrade && reader.version < format->version) {
        format->upgrade(value, (int)reader.version);
    }
    return whole;
}

static Path unused_name_for_damaged(const char *path) {
    for (int number = 1;; number++) {
        Path aside = path_printf("%s.damaged-%d", path, number);
        if (!file_exists(aside.text) || number == 9999) {
            return aside;
        }
    }
}

// Adds a notice if the file is there but cannot be used.
static bool read_or_set_aside(const SaveFormat *format, const char *path, bool repair, void *value,
                              Report *notices) {
    Error damage, unused;
    if (read_whole(format, path, value, &damage)) {
        return true;
    }
    if (file_exists(path)) {
        Path aside = unused_name_for_damaged(path);
        bool moved = repair && file_rename(path, aside.text, &unused);
        report_warning(notices, path, damage.line, "This file is damaged, and is kept as %s (%s).",
                       path_name(moved ? aside.text : path), damage.message);
    }
    return false;
}

void save_file_load(const SaveFormat *format, const char *folder, bool repair, void *value,
                    Report *notices) {
    bool beside_newer = false;
    Path path = choose_path(format, folder, &beside_newer);
    if (beside_newer) {
        report_warning(notices, folder, 0,
                       "%s.ini is from a newer Rowhopper and is left alone. This version uses %s.",
                       format->name, path_name(path.text));
    }
    if (read_or_set_aside(format, path.text, repair, value, notices)) {
        return;
    }
    Path backup = path_printf("%s.bak", path.text);
    if (read_or_set_aside(format, backup.text, repair, value, notices)) {
        report_warning(notices, backup.text, 0, "Your %s came back from the last good copy.",
                       format->name);
        Error unused; // the next save tries again, and reports it
        if (repair) {
            save_file_store(format, folder, value, &unused);
        }
    }
}

static Bytes print_whole(const SaveFormat *format, const void *value) {
    Bytes text = {0};
    bytes_printf(&text, "[rowhopper %s]\nversion = %d\n", format->name, format->version);
    format->print(value, &text);
    if (format->checksummed) {
        uint64_t checksum = HASH_START;
        Error unused;
        ini_file_parse(text.data, "", add_to_checksum, &checksum, &unused);
        bytes_printf(&text, "\n[end]\nchecksum = %016" PRIx64 "\n", checksum);
    } else {
        bytes_printf(&text, "\n[end]\nchecksum = none\n");
    }
    return text;
}

bool save_file_store(const SaveFormat *format, const char *folder, const void *value,
                     Error *error) {
    bool beside_newer = false;
    Path path = choose_path(format, folder, &beside_newer);
    Bytes text = print_whole(format, value);
    bool stored = file_write(path.text, text.data, text.size, error) &&
                  file_write(path_printf("%s.bak", path.text).text, text.data, text.size, error);
    free(text.data);
    return stored;
}
