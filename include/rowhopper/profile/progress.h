// What a player has achieved. It only grows, so two copies can always be merged without loss.
#pragma once

#include "rowhopper/base/path.h"
#include "rowhopper/sim/stage.h"

#include <stdbool.h>
#include <stdint.h>

// Names a level in saves and in the names of its replays.
typedef struct {
    char text[48];
} LevelId;

// Both go by the file's name alone. Custom levels may share a name, so that is only the stem of a
// custom level's id: profile_identify_level gives the id itself.
LevelId level_id_campaign(const char *path);
LevelId level_id_custom(const char *path);
// For a pack that has an id. `key` is the level's, so neither letter case nor the pack's place
// counts.
LevelId level_id_in_pack(const char *pack_id, const char *key);
#define PACK_LEVEL_PREFIX "pack-"

enum { MAX_TIMES_KEPT = 16 };

typedef struct {
    uint64_t level_hash; // the Stage's: a time with another hash was set on an older level
    bool assisted;
    int ticks;
    int splits[MAX_SPLITS]; // the tick at which each checkpoint was reached; 0 for one passed by
    int split_count;
} RunTime;

typedef struct {
    LevelId id;
    bool finished, skipped;
    bool opened;                   // by an exit that names it, or in release 1
    unsigned gems;                 // bit N is the gem whose ordinal is N
    RunTime times[MAX_TIMES_KEPT]; // the best for each version of the level, oldest version first
    int time_count;
    // A custom level's record says where the level was last seen, and its hash then. The path is
    // relative if it is in the user's folder, and "" in a record of format 1.
    Path file;
    uint64_t hash;
} LevelProgress;

typedef struct {
    int score, distance, coins;
    uint64_t seed;
    int date; // as 20261225
    bool assisted;
} EndlessRun;

enum { TABLE_LENGTH = 10 };

// Best first.
typedef struct {
    int day; // of a daily course, as 20261225; 0 for the table of all other runs
    bool assisted;
    EndlessRun runs[TABLE_LENGTH];
    int count;
} RunTable;

// Starts as {0}.
typedef struct {
    LevelProgress *levels;
    int level_count;
    RunTable *tables;
    int table_count;
} Progress;

// Never NULL: a level or table that has nothing yet is an empty one.
const LevelProgress *progress_level(const Progress *progress, LevelId id);
const RunTable *progress_table(const Progress *progress, int day, bool assisted);
int level_gems_found(const LevelProgress *level);
// The best on this version of the level; failing that, on the latest older one; else NULL.
const RunTime *level_best_time(const LevelProgress *level, uint64_t level_hash, bool assisted);
// The best on this very version, or NULL.
const RunTime *level_time_on(const LevelProgress *level, uint64_t level_hash, bool assisted);
// The highest score, or 0.
int table_best_score(const RunTable *table);

// The level's entry, added if need be. It moves when another is added.
LevelProgress *progress_edit_level(Progress *progress, LevelId id);
// Returns whether the time is the best yet on its version of the level.
bool level_add_time(LevelProgress *level, const RunTime *time);
// Its place in the table, from 1; or 0 if it is not good enough.
int progress_add_run(Progress *progress, int day, const EndlessRun *run);
void progress_merge(Progress *into, const Progress *from);
void progress_free(Progress *progress);
