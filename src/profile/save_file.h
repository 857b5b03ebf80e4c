// A versioned INI file that survives crashes, damage, and other versions of the game.
#pragma once

#include "rowhopper/base/ini_file.h"

typedef struct {
    const char *name; // the file is NAME.ini
    int version;
    bool checksummed; // a file that people edit has only a last line, to show that it is whole
    void (*reset)(void *value);
    IniVisitor *read_entry; // its context is the value
    void (*print)(const void *value, Bytes *text);
    void (*upgrade)(void *value, int version); // after a file of an older version is read; or NULL
} SaveFormat;

extern const SaveFormat SETTINGS_FORMAT; // of a Settings
extern const SaveFormat PROGRESS_FORMAT; // of a Progress

// Replaces the value with the file's; else with its last good copy's; else resets it.
// With `repair`, which needs the folder's lock, a damaged file is set aside.
void save_file_load(const SaveFormat *format, const char *folder, bool repair, void *value,
                    Report *notices);
// Load with `repair` first, under the same lock.
bool save_file_store(const SaveFormat *format, const char *folder, const void *value, Error *error);
