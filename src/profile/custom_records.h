// Works out which record belongs to a custom level, whose name alone does not tell. docs/saves.md
// gives the rules.
#pragma once

#include "rowhopper/profile/progress.h"

typedef struct {
    const char *user_folder;
    const char *path;
    uint64_t hash; // the Stage's
} CustomLevel;

typedef enum {
    RECORD_NONE,    // the level is new
    RECORD_CURRENT, // the record names this file and this hash
    RECORD_STALE,   // the record is the level's, but the level has moved or changed
    RECORD_SHARED,  // the record of `shared_with` holds a time that was set on this level
} RecordState;

typedef struct {
    RecordState state;
    LevelId id; // an unused one, if the level has no record of its own
    LevelId shared_with;
    Path file; // for LevelProgress
} RecordMatch;

RecordMatch custom_record_find(const Progress *progress, CustomLevel level);

// Where the best run's replay of a level, or of an endless table, is kept.
Path best_replay_path(const char *user_folder, const char *name, bool assisted);
// Whether the file is a replay that was recorded on a level with another hash.
bool replay_is_of_another_level(const char *path, uint64_t hash);
