// A pack as one player plays it: each level's record, which are open, and which comes next. The
// game's own campaign and a player's packs differ only in how their records are named.
#pragma once

#include "rowhopper/level/role.h"
#include "rowhopper/pack/pack.h"
#include "rowhopper/profile/profile.h"
#include "rowhopper/sim/stage.h"

typedef struct {
    char text[128];
} LevelTitle;

// The map's own title, fit to be shown; or the file's name if it has none.
LevelTitle level_title(const Stage *stage, const char *path);

// What only the map itself can tell.
typedef struct {
    uint64_t stamp; // of the file, when it was read
    bool broken;    // it does not load; the title then comes from the file's name
    char title[128], theme[32];
    LevelRole role;
    double par;
    int gem_count;
    uint64_t hash; // the Stage's, for level_best_time
} LevelSummary;

// Loads the level to find out.
LevelSummary level_summary(const char *path);

typedef struct {
    LevelId id;           // "" while a level of a pack without an id has no record
    LevelSummary summary; // ask campaign_summary
} CampaignLevel;

typedef struct {
    Pack pack;
    bool is_custom;        // not the game's own
    CampaignLevel *levels; // one for each of the pack's
    int count;
} Campaign;

// The game's own. It reads no level, so launching costs nothing. On failure it has no levels.
bool campaign_open(Campaign *campaign, const char *folder, Report *report);
bool campaign_open_custom(Campaign *campaign, const char *path, Profile *profile, Report *report);
void campaign_free(Campaign *campaign);

// Loads the level the first time that it is asked for, and again once its file has changed.
const LevelSummary *campaign_summary(Campaign *campaign, int index);
// The index of the level that is this very file, or NO_LEVEL.
int campaign_find(const Campaign *campaign, const char *path);
// As profile_identify_level, by which the levels of a pack without an id are known.
LevelId campaign_identify(Campaign *campaign, Profile *profile, int index, uint64_t hash,
                          bool reserve);

typedef struct {
    int finished; // levels
    int gems;     // found
} CampaignTally;

CampaignTally campaign_tally(const Campaign *campaign, const Progress *progress);

bool campaign_is_unlocked(const Campaign *campaign, const Progress *progress, int index);
// Where "continue" goes: the first open level of the main road that is neither finished nor
// skipped, else the first that was skipped, else NO_LEVEL.
int campaign_next(const Campaign *campaign, const Progress *progress);
// Where play goes on after that level, by its usual exit. NO_LEVEL is the ending.
int campaign_after(const Campaign *campaign, const Progress *progress, int index);
// Whether the last level of the main road is finished or skipped.
bool campaign_has_ended(const Campaign *campaign, const Progress *progress);
// Opens for good the level that an exit of level `from` names. NO_LEVEL, with the error filled, if
// there is none such.
int campaign_take_exit(Campaign *campaign, Profile *profile, int from, const char *name,
                       Error *error);
