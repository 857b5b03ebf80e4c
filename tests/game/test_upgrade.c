// A release-1 player's progress, in a campaign that has grown since.
#include "rowhopper/game/campaign.h"

#include "rowhopper/base/memory.h"
#include "support/scratch.h"
#include "support/test.h"

#define RELEASE SOURCE_DIR "/tests/release-1"

static Campaign open_campaign(const char *folder) {
    Campaign campaign;
    assert_true(campaign_open(&campaign, folder, &(Report){0}));
    return campaign;
}

// Release 1's levels, with a sixth and a seventh in each world.
static Campaign grown_campaign(const Campaign *old) {
    for (const PackLevel *level = old->pack.levels; level < old->pack.levels + old->count;
         level++) {
        scratch_write(path_join("grown", level->name.text).text, "");
        scratch_write(path_printf("grown/%d-6-new.tmx", level->world).text, "");
        scratch_write(path_printf("grown/%d-7-boss.tmx", level->world).text, "");
    }
    return open_campaign(scratch_path("grown").text);
}

typedef struct {
    int version, levels;
    const char *how; // "finished" or "skipped"
} Player;

static void open_profile(Profile *profile, const Campaign *old, Player player) {
    Bytes text = {0};
    bytes_printf(&text, "[rowhopper progress]\nversion = %d\n", player.version);
    for (int i = 0; i < player.levels; i++) {
        bytes_printf(&text, "[level %s]\n%s = yes\ngems = 5\ntime = abc %d 7\n",
                     old->levels[i].id.text, player.how, 1000 + i);
    }
    bytes_printf(&text, "[end]\nchecksum = none\n");
    Path name = path_printf("%d-%d-%s/progress.ini", player.version, player.levels, player.how);
    profile_open(profile, path_folder(scratch_write(name.text, text.data).text).text);
    assert_int_equal(profile->notices.count, 0);
    free(text.data);
}

static int index_of(const Campaign *campaign, LevelId id) {
    for (int i = 0; i < campaign->count; i++) {
        if (strcmp(campaign->levels[i].id.text, id.text) == 0) {
            return i;
        }
    }
    fail_msg("the campaign has lost %s", id.text);
    return NO_LEVEL;
}

static void assert_nothing_is_lost(const Campaign *old, const Campaign *now,
                                   const Progress *progress, int levels) {
    for (int i = 0; i < old->count; i++) {
        int index = index_of(now, old->levels[i].id);
        assert_int_equal(campaign_is_unlocked(now, progress, index), i <= levels);
        const LevelProgress *record = progress_level(progress, now->levels[index].id);
        assert_int_equal(record->finished || record->skipped, i < levels);
        assert_int_equal(record->gems, i < levels ? 5 : 0);
        assert_int_equal(record->times[0].ticks, i < levels ? 1000 + i : 0);
    }
}

TEST(wherever_they_had_got_to_the_same_levels_are_open_and_stay_so_once_saved) {
    Campaign old = open_campaign(RELEASE "/campaign"), grown = grown_campaign(&old);
    Campaign shipped = open_campaign(SOURCE_DIR "/levels/campaign");
    for (int i = 0; i <= 2 * old.count + 1; i++) {
        Player player = {1, i / 2, i % 2 ? "skipped" : "finished"};
        Profile profile;
        open_profile(&profile, &old, player);
        assert_nothing_is_lost(&old, &grown, &profile.progress, player.levels);
        profile_record_skip(&profile, level_id_custom("other"));
        Path folder = profile.folder;
        profile_close(&profile);
        profile_open(&profile, folder.text);
        assert_nothing_is_lost(&old, &grown, &profile.progress, player.levels);
        assert_nothing_is_lost(&old, &shipped, &profile.progress, player.levels);
        profile_close(&profile);
    }
    campaign_free(&old);
    campaign_free(&grown);
    campaign_free(&shipped);
}

TEST(a_new_player_must_pass_the_new_levels) {
    Campaign old = open_campaign(RELEASE "/campaign"), grown = grown_campaign(&old);
    Profile profile;
    open_profile(&profile, &old, (Player){2, 5, "finished"});
    for (int i = 0; i < grown.count; i++) {
        assert_int_equal(campaign_is_unlocked(&grown, &profile.progress, i), i <= 5);
    }
    profile_close(&profile);
    campaign_free(&old);
    campaign_free(&grown);
}

TEST(continue_takes_them_through_what_is_new_and_then_to_where_they_were) {
    static const char *const ORDER[] = {"1-6-new", "1-7-boss", "2-3-the-only-way-is-up"};
    Campaign old = open_campaign(RELEASE "/campaign"), grown = grown_campaign(&old);
    Profile profile;
    open_profile(&profile, &old, (Player){1, 7, "finished"});
    for (int i = 0; i < COUNT_OF(ORDER); i++) {
        LevelId next = grown.levels[campaign_next(&grown, &profile.progress)].id;
        assert_string_equal(next.text, ORDER[i]);
        progress_edit_level(&profile.progress, next)->finished = true;
    }
    profile_close(&profile);
    campaign_free(&old);
    campaign_free(&grown);
}

RUN_TESTS(CASE(wherever_they_had_got_to_the_same_levels_are_open_and_stay_so_once_saved),
          CASE(a_new_player_must_pass_the_new_levels),
          CASE(continue_takes_them_through_what_is_new_and_then_to_where_they_were))
