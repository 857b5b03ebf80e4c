// The campaign: a folder of levels in name order. "1-3-some-name.tmx" is level 3 of world 1.
#pragma once

#include "rowhopper/pack/pack.h"
#include "rowhopper/profile/progress.h"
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
    double par;
    int gem_count;
    uint64_t hash; // the Stage's, for level_best_time
} LevelSummary;

// Loads the level to find out.
LevelSummary level_summary(const char *path);

typedef struct {
    Path path;
    LevelId id;
    int world, number;    // both from 1
    LevelSummary summary; // ask campaign_summary
} CampaignLevel;

typedef struct {
    CampaignLevel *levels;
    int count;
    int world_count;
} Campaign;

// Reads names only, so launching costs nothing. Maps that are not named that way are left out.
Campaign campaign_open(const char *folder);
void campaign_free(Campaign *campaign);

// Loads the level the first time that it is asked for, and again once its file has changed.
const LevelSummary *campaign_summary(Campaign *campaign, int index);
// The index of the level that is this very file, or NO_LEVEL.
int campaign_find(const Campaign *campaign, const char *path);

// A level opens once the one before it is finished or skipped, and never locks again.
bool campaign_is_unlocked(const Campaign *campaign, const Progress *progress, int index);
// Where "continue" goes: the first level neither finished nor skipped, else the first that was
// skipped, else NO_LEVEL.
int campaign_next(const Campaign *campaign, const Progress *progress);
