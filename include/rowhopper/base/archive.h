// Zips, read as if they were folders: "tea.zip/levels/1.tmx" is a path that file_read,
// file_exists and folder_list all take. Nothing is ever unpacked to the disk.
//
// Names inside a zip match in any letter case, and with either kind of slash. Hidden files,
// __MACOSX and a single folder round everything are not seen.
#pragma once

#include "rowhopper/base/error.h"
#include "rowhopper/base/path.h"

bool archive_has_ending(const char *path);

typedef struct {
    Path zip;
    const char *name; // the rest of the path; "" for the zip itself
} ArchivePath;

// False unless the path is that of an existing zip, or leads into one.
bool archive_split(const char *path, ArchivePath *split);
// The same, but also false for the zip itself.
bool archive_split_inner(const char *path, ArchivePath *split);

// Reads the zip's table of contents, and refuses one that is damaged, unsafe or over a limit.
bool archive_check(const char *zip, Error *error);
// Also unpacks each file in memory, to find one that is damaged or larger than it claims.
bool archive_verify(const char *zip, Error *error);

typedef enum { ENTRY_ABSENT, ENTRY_FILE, ENTRY_FOLDER } EntryKind;

EntryKind archive_entry_kind(const ArchivePath *path);
bool archive_read(const ArchivePath *path, Bytes *bytes, Error *error);
// Appends the path of each entry of the folder that has that ending.
void archive_list(const ArchivePath *folder, const char *ending, Path **paths, int *count);

// A level reads many files from one zip, so the zip that was read last stays open until this is
// called, or until another is read.
void archive_release(void);
