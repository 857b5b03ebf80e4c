// One player's settings and progress, and the folder that keeps them.
//
// Nothing here fails. Whatever goes wrong on disk becomes a notice for the player, and the game
// goes on with what is in memory. Whatever could not be written is tried again with every later
// save, by profile_retry, and on closing.
#pragma once

#include "rowhopper/base/path.h"
#include "rowhopper/profile/progress.h"
#include "rowhopper/profile/settings.h"
#include "rowhopper/profile/user_folder.h"

// A best run's replay that is still to be written.
typedef struct {
    Path path;
    Bytes bytes;
    LevelId level; // "" for an endless run
    RunTime time;  // of an endless run, only `assisted` counts
    int day, score;
} PendingReplay;

typedef struct {
    Path folder;
    Settings settings;
    Progress progress;
    Report notices;
    int notices_taken;

    // What the disk does not have yet.
    bool settings_unsaved, progress_unsaved;
    PendingReplay *pending;
    int pending_count;
} Profile;

void profile_open(Profile *profile, const char *folder);
void profile_close(Profile *profile);
// The oldest notice not yet shown. Its message is short enough for the screen.
bool profile_take_notice(Profile *profile, Error *notice);

// Writes whatever is unsaved. A failure gives a notice, as for any save.
void profile_flush(Profile *profile);
// The same, but it neither waits for the folder nor complains. True if it has now saved everything
// that had failed.
bool profile_retry(Profile *profile);

// The id of the record of a level outside the campaign; `hash` is its Stage's. A record follows its
// level when that is edited, moved or renamed. A new level's id is only reserved with `reserve`, so
// ask again with that before saving a finish.
LevelId profile_identify_level(Profile *profile, const char *path, uint64_t hash, bool reserve);
// Where the custom level with that record was last seen, or "".
Path profile_level_file(const Profile *profile, LevelId level);

// Call it after each change to `settings`.
void profile_save_settings(Profile *profile);

typedef struct {
    LevelId level;
    unsigned gems;
    RunTime time; // with 0 ticks, the run sets no record
    Bytes replay; // a replay file's contents, kept if the run is the best yet; may be empty
} Finish;

// How a run compares with those saved before it, by this copy of the game or any other.
typedef struct {
    bool is_best;
    int best_ticks; // of a level: the time to beat on this version of it, or 0
    int place;      // of an endless run: in its table, from 1; or 0
} Standing;

// Each of these merges what other copies of the game have saved, then saves.
Standing profile_record_finish(Profile *profile, const Finish *finish);
void profile_record_skip(Profile *profile, LevelId level);
void profile_record_opening(Profile *profile, LevelId level);
// `day` is that of a daily course, or 0.
Standing profile_record_run(Profile *profile, int day, const EndlessRun *run, Bytes replay);

// Where the best run's replay is, if there is one.
Path profile_ghost_path(const Profile *profile, LevelId level, bool assisted);
