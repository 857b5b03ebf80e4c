#include "rowhopper/game/campaign.h"

#include "support/scratch.h"
#include "support/test.h"

static const char LEVEL[] = "rowhopper sketch 1\n[level]\ntitle = Dusk\ntheme = mine\npar = 30\n"
                            "[middle]\n@.*.E\n#####\n";

static Campaign four_levels(void) {
    scratch_write("campaign/2-1-deep.tmx", "<map");
    scratch_write("campaign/1-10-last.tmx", LEVEL);
    scratch_write("campaign/1-2-second.tmx", LEVEL);
    scratch_write("campaign/1-1-first.tmx", LEVEL);
    scratch_write("campaign/1-3-notes.txt", "Make it harder");
    Campaign campaign;
    assert_true(campaign_open(&campaign, scratch_path("campaign").text, &(Report){0}));
    return campaign;
}

TEST(levels_go_by_the_numbers_in_their_names) {
    Campaign campaign = four_levels();
    assert_int_equal(campaign.count, 4);
    assert_int_equal(campaign.pack.world_count, 2);
    assert_int_equal(campaign.pack.levels[1].number, 2);
    assert_int_equal(campaign.pack.levels[2].number, 10);
    assert_int_equal(campaign.pack.levels[3].world, 2);
    campaign_free(&campaign);
}

TEST(a_map_is_read_only_when_it_is_asked_about) {
    Campaign campaign = four_levels();
    const LevelSummary *first = campaign_summary(&campaign, 0);
    assert_string_equal(first->title, "Dusk");
    assert_string_equal(first->theme, "mine");
    assert_near(first->par, 30, 0);
    assert_int_equal(first->gem_count, 1);
    assert_int_equal(campaign.levels[1].summary.stamp, 0);
    assert_string_equal(campaign.levels[1].summary.title, "");
    assert_true(campaign_summary(&campaign, 3)->broken);
    assert_string_equal(campaign_summary(&campaign, 3)->title, "2-1-deep");
    campaign_free(&campaign);
}

TEST(a_map_that_is_saved_again_is_read_again) {
    Campaign campaign = four_levels();
    assert_true(campaign_summary(&campaign, 3)->broken);
    scratch_write("campaign/2-1-deep.tmx", LEVEL);
    assert_string_equal(campaign_summary(&campaign, 3)->title, "Dusk");
    campaign_free(&campaign);
}

TEST(a_copy_of_a_level_is_not_that_level) {
    Campaign campaign = four_levels();
    Path roundabout = scratch_path("campaign/../campaign/1-2-second.tmx");
    assert_int_equal(campaign_find(&campaign, roundabout.text), 1);
    assert_int_equal(campaign_find(&campaign, scratch_write("1-2-second.tmx", LEVEL).text),
                     NO_LEVEL);
    campaign_free(&campaign);
}

TEST(finishing_or_skipping_opens_the_next_level) {
    Campaign campaign = four_levels();
    Progress progress = {0};
    assert_true(campaign_is_unlocked(&campaign, &progress, 0));
    assert_false(campaign_is_unlocked(&campaign, &progress, 1));

    progress_edit_level(&progress, campaign.levels[0].id)->finished = true;
    progress_edit_level(&progress, campaign.levels[1].id)->skipped = true;
    assert_true(campaign_is_unlocked(&campaign, &progress, 2));
    assert_false(campaign_is_unlocked(&campaign, &progress, 3));
    assert_int_equal(campaign_next(&campaign, &progress), 2);

    progress_edit_level(&progress, campaign.levels[2].id)->finished = true;
    progress_edit_level(&progress, campaign.levels[3].id)->finished = true;
    assert_int_equal(campaign_next(&campaign, &progress), 1);
    progress_edit_level(&progress, campaign.levels[1].id)->finished = true;
    assert_int_equal(campaign_next(&campaign, &progress), NO_LEVEL);
    progress_free(&progress);
    campaign_free(&campaign);
}

RUN_TESTS(CASE(levels_go_by_the_numbers_in_their_names),
          CASE(a_map_is_read_only_when_it_is_asked_about),
          CASE(a_map_that_is_saved_again_is_read_again), CASE(a_copy_of_a_level_is_not_that_level),
          CASE(finishing_or_skipping_opens_the_next_level))
