#include "rowhopper/game/campaign.h"

#include "rowhopper/base/file.h"
#include "rowhopper/base/memory.h"
#include "rowhopper/base/translate.h"
#include "rowhopper/pack/level_names.h"
#include "rowhopper/pack/unlocking.h"
#include "rowhopper/sim/stage_build.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

LevelTitle level_title(const Stage *stage, const char *path) {
    bool has_own = stage->title && stage->title[0];
    Path stem = path_stem(path);
    LevelTitle title;
    snprintf(title.text, sizeof title.text, "%s", has_own ? tr_content(stage->title) : stem.text);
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
    summary.role = level_role(&level);
    summary.par = stage.par;
    summary.gem_count = stage.gem_count;
    summary.hash = stage.hash;
    report_free(&report);
    stage_free(&stage);
    level_free(&level);
    return summary;
}

static bool read_pack(Campaign *campaign, const char *path, Report *report) {
    *campaign = (Campaign){0};
    if (!pack_read(&campaign->pack, path, report)) {
        pack_free(&campaign->pack);
        *campaign = (Campaign){0};
        return false;
    }
    campaign->count = campaign->pack.level_count;
    campaign->levels = memory_new((size_t)campaign->count, sizeof *campaign->levels);
    return true;
}

bool campaign_open(Campaign *campaign, const char *folder, Report *report) {
    bool was_read = read_pack(campaign, folder, report);
    for (int i = 0; i < campaign->count; i++) {
        campaign->levels[i].id = level_id_campaign(campaign->pack.levels[i].path.text);
    }
    return was_read;
}

bool campaign_open_custom(Campaign *campaign, const char *path, Profile *profile, Report *report) {
    bool was_read = read_pack(campaign, path, report);
    campaign->is_custom = true;
    const Pack *pack = &campaign->pack;
    for (int i = 0; i < campaign->count; i++) {
        const LevelSummary *summary = campaign_summary(campaign, i);
        if (pack->id[0]) {
            campaign->levels[i].id = level_id_in_pack(pack->id, pack->levels[i].key);
        } else if (!summary->broken) {
            campaign_identify(campaign, profile, i, summary->hash, false);
        }
    }
    return was_read;
}

void campaign_free(Campaign *campaign) {
    pack_free(&campaign->pack);
    free(campaign->levels);
    *campaign = (Campaign){0};
}

const LevelSummary *campaign_summary(Campaign *campaign, int index) {
    LevelSummary *summary = &campaign->levels[index].summary;
    const char *path = campaign->pack.levels[index].path.text;
    if (summary->stamp != file_stamp(path) || !summary->title[0]) {
        *summary = level_summary(path);
    }
    return summary;
}

int campaign_find(const Campaign *campaign, const char *path) {
    Path real = file_real_path(path);
    for (int i = 0; i < campaign->count; i++) {
        const char *own = campaign->pack.levels[i].path.text;
        if (strcmp(path_name(own), path_name(path)) == 0 &&
            strcmp(file_real_path(own).text, real.text) == 0) {
            return i;
        }
    }
    return NO_LEVEL;
}

LevelId campaign_identify(Campaign *campaign, Profile *profile, int index, uint64_t hash,
                          bool reserve) {
    if (!campaign->is_custom || campaign->pack.id[0]) {
        return campaign->levels[index].id;
    }
    LevelId id =
        profile_identify_level(profile, campaign->pack.levels[index].path.text, hash, reserve);
    // An id that has no record yet could still be taken by a level of the same name.
    campaign->levels[index].id = progress_level(&profile->progress, id)->id;
    return id;
}

CampaignTally campaign_tally(const Campaign *campaign, const Progress *progress) {
    CampaignTally tally = {0};
    for (int i = 0; i < campaign->count; i++) {
        const LevelProgress *record = progress_level(progress, campaign->levels[i].id);
        tally.finished += record->finished;
        tally.gems += level_gems_found(record);
    }
    return tally;
}

typedef struct {
    const Campaign *campaign;
    const Progress *progress;
} CampaignProgress;

// A friend's broken level must not bar the way to the rest.
static bool is_passed_over(const Campaign *campaign, int index) {
    return campaign->is_custom && campaign->levels[index].summary.broken;
}

static LevelState state_of(const void *context, int index);

static bool is_reached(const CampaignProgress *of, int index) {
    int before = pack_level_before(&of->campaign->pack, index);
    return before == NO_LEVEL || state_of(of, before).passed;
}

static LevelState state_of(const void *context, int index) {
    const CampaignProgress *of = context;
    const LevelProgress *record = progress_level(of->progress, of->campaign->levels[index].id);
    bool passed = record->finished || record->skipped ||
                  (is_passed_over(of->campaign, index) && is_reached(of, index));
    return (LevelState){passed, record->opened, level_gems_found(record)};
}

bool campaign_is_unlocked(const Campaign *campaign, const Progress *progress, int index) {
    return pack_is_unlocked(&campaign->pack, index,
                            (LevelStates){state_of, &(CampaignProgress){campaign, progress}});
}

static bool is_a_stop(const Campaign *campaign, int index) {
    return pack_is_on_main_road(&campaign->pack, index) && !is_passed_over(campaign, index);
}

int campaign_next(const Campaign *campaign, const Progress *progress) {
    int first_skipped = NO_LEVEL;
    for (int i = 0; i < campaign->count; i++) {
        const LevelProgress *record = progress_level(progress, campaign->levels[i].id);
        if (record->finished || !is_a_stop(campaign, i)) {
            continue;
        }
        if (!record->skipped && campaign_is_unlocked(campaign, progress, i)) {
            return i;
        }
        first_skipped = record->skipped && first_skipped == NO_LEVEL ? i : first_skipped;
    }
    return first_skipped;
}

int campaign_after(const Campaign *campaign, const Progress *progress, int index) {
    bool is_on_road = pack_is_on_main_road(&campaign->pack, index), is_last = true;
    for (int i = index + 1; i < campaign->count; i++) {
        if (!is_a_stop(campaign, i)) {
            continue;
        }
        // A run from --at saves no finish, but it still leads on.
        bool follows = is_last && is_on_road && !campaign->pack.levels[i].has_after;
        if (follows || campaign_is_unlocked(campaign, progress, i)) {
            return i;
        }
        is_last = false;
    }
    return is_last && is_on_road ? NO_LEVEL : campaign_next(campaign, progress);
}

bool campaign_has_ended(const Campaign *campaign, const Progress *progress) {
    int last = campaign->count - 1;
    while (last >= 0 && !is_a_stop(campaign, last)) {
        last--;
    }
    return last >= 0 && state_of(&(CampaignProgress){campaign, progress}, last).passed;
}

int campaign_take_exit(Campaign *campaign, Profile *profile, int from, const char *name,
                       Error *error) {
    Error cause;
    int index = pack_find_exit_level(&campaign->pack, from, name, &cause);
    if (index == NO_LEVEL) {
        error_set(error, campaign->pack.levels[from].path.text, 0, "exit: %s", cause.message);
    } else {
        uint64_t hash = campaign_summary(campaign, index)->hash;
        profile_record_opening(profile, campaign_identify(campaign, profile, index, hash, true));
    }
    return index;
}
