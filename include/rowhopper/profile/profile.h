// One player's settings and progress, and the folder that keeps them.
//
// Nothing here fails. Whatever goes wrong on disk becomes a notice for the player, and the game
// goes on with what is in memory; the next save tries again.
#pragma once

#include "rowhopper/base/path.h"
#include "rowhopper/profile/progress.h"
#include "rowhopper/profile/settings.h"

// What the user's folder holds besides the two save files.
#define PROFILE_LEVELS "levels"
#define PROFILE_REPLAYS "replays"
#define PROFILE_SCREENSHOTS "screenshots"
#define PROFILE_PAD_MAPPINGS "gamecontrollerdb.txt"

typedef struct {
    Path folder;
    Settings settings;
    Progress progress;
    Report notices;
    int notices_taken;
} Profile;

void profile_open(Profile *profile, const char *folder);
void profile_close(Profile *profile);
// The oldest notice not yet shown. Its message is short enough for the screen.
bool profile_take_notice(Profile *profile, Error *notice);

// Call it after each change to `settings`.
void profile_save_settings(Profile *profile);

typedef struct {
    LevelId level;
    unsigned gems;
    RunTime time; // with 0 ticks, the run sets no record
    Bytes replay; // a replay file's contents, kept if the run is the best yet; may be empty
} Finish;

// Each of these merges what other copies of the game have saved, then saves.
// Whether it was the best time yet.
bool profile_record_finish(Profile *profile, const Finish *finish);
void profile_record_skip(Profile *profile, LevelId level);
// `day` is that of a daily course, or 0. Its place in the table, from 1; or 0.
int profile_record_run(Profile *profile, int day, const EndlessRun *run, Bytes replay);

// Where the best run's replay is, if there is one.
Path profile_ghost_path(const Profile *profile, LevelId level, bool assisted);
