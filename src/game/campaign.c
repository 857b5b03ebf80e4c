#include "rowhopper/game/campaign.h"

#include "rowhopper/base/file.h"
#include "rowhopper/base/memory.h"
#include "rowhopper/sim/stage_build.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_NUMBER = 999 };

LevelTitle level_title(const Stage *stage, const char *path) {
    bool has_own = stage->title && stage->title[0];
    Path stem = path_stem(path);
    LevelTitle title;
    snprintf(title.text, sizeof title.text, "%s", has_own ? stage->title : stem.text);
    text_make_printable(title.text);
    return title;
}

LevelSummary level_summary(const char *path) {
    LevelSummary summary = {.stamp = file_stamp(path)};
    Level level;
    Stage stage;
    Report report = {0};
    summary.broken = !stage_load(&stage, &level, path, (StageOptions){0}, &report);
    snprintf(summary.title, sizeof summary.title, "%s", level_title(&stage, path).text);
    snprintf(summary.theme, sizeof summary.theme, "%s", stage.theme ? stage.theme : "");
    summary.par = stage.par;
    summary.gem_count = stage.gem_count;
    summary.hash = stage.hash;
    report_free(&report);
    stage_free(&stage);
    level_free(&level);
    return summary;
}

// Takes "12-" off the front of the text. 0 if it does not start that way.
static int take_number(const char **text) {
    char *end = NULL;
    long number = strtol(*text, &end, 10);
    if (number < 1 || number > MAX_NUMBER || (*end != '-' && *end != '.')) {
        return 0;
    }
    *text = end + 1;
    return (int)number;
}

// Name order, but with 1-10 after 1-9.
static int compare_levels(const void *first, const void *second) {
    const CampaignLevel *a = first;
    const CampaignLevel *b = second;
    if (a->world != b->world) {
        return a->world - b->world;
    }
    return a->number != b->number ? a->number - b->number : strcmp(a->path.text, b->path.text);
}

Campaign campaign_open(const char *folder) {
    Campaign campaign = {0};
    PathList maps = folder_list(folder, ".tmx");
    for (int i = 0; i < maps.count; i++) {
        const char *name = path_name(maps.paths[i].text);
        int world = take_number(&name);
        int number = take_number(&name);
        if (world && number) {
            *APPEND(campaign.levels, campaign.count) = (CampaignLevel){
                maps.paths[i], level_id_campaign(maps.paths[i].text), world, number};
        }
    }
    free(maps.paths);
    if (campaign.count > 0) {
        qsort(campaign.levels, campaign.count, sizeof *campaign.levels, compare_levels);
        campaign.world_count = campaign.levels[campaign.count - 1].world;
    }
    return campaign;
}

void campaign_free(Campaign *campaign) {
    free(campaign->levels);
    *campaign = (Campaign){0};
}

const LevelSummary *campaign_summary(Campaign *campaign, int index) {
    CampaignLevel *level = &campaign->levels[index];
    if (level->summary.stamp != file_stamp(level->path.text) || !level->summary.title[0]) {
        level->summary = level_summary(level->path.text);
    }
    return &level->summary;
}

int campaign_find(const Campaign *campaign, const char *path) {
    for (int i = 0; i < campaign->count; i++) {
        const char *own = campaign->levels[i].path.text;
        if (strcmp(path_name(own), path_name(path)) == 0 && file_stamp(own) == file_stamp(path)) {
            return i;
        }
    }
    return NO_LEVEL;
}

static bool is_passed(const Campaign *campaign, const Progress *progress, int index) {
    const LevelProgress *level = progress_level(progress, campaign->levels[index].id);
    return level->finished || level->skipped;
}

bool campaign_is_unlocked(const Campaign *campaign, const Progress *progress, int index) {
    return index == 0 || is_passed(campaign, progress, index - 1) ||
           is_passed(campaign, progress, index);
}

int campaign_next(const Campaign *campaign, const Progress *progress) {
    int first_skipped = NO_LEVEL;
    for (int i = 0; i < campaign->count; i++) {
        if (!is_passed(campaign, progress, i)) {
            return i;
        }
        if (first_skipped == NO_LEVEL &&
            !progress_level(progress, campaign->levels[i].id)->finished) {
            first_skipped = i;
        }
    }
    return first_skipped;
}
