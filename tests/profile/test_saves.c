#include "player.h"
#include "rowhopper/base/file.h"
#include "rowhopper/base/memory.h"
#include "support/scratch.h"
#include "support/test.h"

#include <stdio.h>

// Never change these: a player who has them must always be able to load them.
#define VERSION_1 SOURCE_DIR "/tests/profile/fixtures/v1"

static void copy_fixture(const char *name, const char *folder, const char *as) {
    const char *text = text_of(VERSION_1, name);
    put_file(folder, as, text, strlen(text));
}

static void check_version_1_settings(const Settings *settings) {
    assert_true(settings->controls.dead_zone == 30 && settings->controls.grab == GRAB_TOGGLE);
    assert_true(settings->video.scaling == SCALING_FITTED && settings->audio.music == 40);
    assert_true(settings->assists.speed == 80 && settings->assists.extra_dashes == 2);
    assert_int_equal(bindings_layout(&settings->bindings, DEVICE_KEYBOARD), LAYOUT_CLASSIC);
    assert_int_equal(bindings_actions(&settings->bindings, (Control){DEVICE_PAD, PAD_LEFT_TRIGGER}),
                     1 << ACTION_DASH);
}

static void check_version_1_progress(const Progress *progress) {
    const LevelProgress *first = progress_level(progress, level_id_campaign("1-1-first.tmx"));
    const RunTime *best = level_best_time(first, 0xfedcba9876543210, false);
    assert_true(first->finished && first->gems == 5);
    assert_true(best->ticks == 4321 && best->split_count == 3 && best->splits[2] == 3100);
    assert_int_equal(level_best_time(first, 0xfedcba9876543210, true)->ticks, 4000);
    assert_true(progress_level(progress, level_id_campaign("1-2-second.tmx"))->skipped);
    assert_true(progress_table(progress, 0, false)->runs[1].seed == UINT64_MAX);
    assert_int_equal(progress_table(progress, 20261225, true)->runs[0].coins, 7);
}

TEST(version_1_loads_and_survives_being_saved_again) {
    Path folder = scratch_path("v1");
    copy_fixture("settings.ini", folder.text, "settings.ini");
    copy_fixture("progress.ini", folder.text, "progress.ini");
    for (int launch = 0; launch < 2; launch++) {
        Profile profile;
        profile_open(&profile, folder.text);
        check_version_1_settings(&profile.settings);
        check_version_1_progress(&profile.progress);
        profile_save_settings(&profile);
        finish_in(&profile, "another", 100);
        assert_string_equal(notices_of(&profile), "");
        profile_close(&profile);
    }
}

// With no good copy beside it, the damaged file is kept and nothing of it is believed.
static void check_refused(const char *name, const char *text, size_t size) {
    Path folder = scratch_path("refused");
    put_file(folder.text, name, text, size);
    Profile profile;
    profile_open(&profile, folder.text);
    Settings defaults = settings_defaults();
    assert_memory_equal(&profile.settings, &defaults, sizeof defaults);
    assert_int_equal(profile.progress.level_count + profile.progress.table_count, 0);
    assert_contains(notices_of(&profile), "is damaged");
    profile_close(&profile);
    char aside[32];
    snprintf(aside, sizeof aside, "%s.damaged-1", name);
    assert_memory_equal(text_of(folder.text, aside), text, size);
    remove(path_join(folder.text, aside).text);
}

TEST(a_file_cut_at_any_byte_is_set_aside_and_the_game_starts) {
    const char *names[] = {"settings.ini", "progress.ini"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        char *whole = memory_copy_text(text_of(VERSION_1, names[i]));
        for (size_t size = 0; size < strlen(whole) - 1; size++) { // all but its last newline
            check_refused(names[i], whole, size);
        }
        free(whole);
    }
}

TEST(any_changed_digit_of_the_progress_is_noticed) {
    char *text = memory_copy_text(text_of(VERSION_1, "progress.ini"));
    for (char *at = strstr(text, "[level"); *at; at++) {
        if (*at >= '0' && *at <= '9') {
            *at ^= 1;
            check_refused("progress.ini", text, strlen(text));
            *at ^= 1;
        }
    }
    free(text);
}

TEST(the_last_good_copy_replaces_a_damaged_file) {
    Path folder = scratch_path("restored");
    Profile profile;
    profile_open(&profile, folder.text);
    finish_in(&profile, "one", 900);
    profile_close(&profile);
    for (int damage = 1; damage <= 2; damage++) {
        put_file(folder.text, "progress.ini", "\0\0\0", 3);
        profile_open(&profile, folder.text);
        assert_int_equal(best_of(&profile, "one"), 900);
        assert_contains(notices_of(&profile), "came back from the last good copy");
        profile_close(&profile);
    }
    assert_non_null(text_of(folder.text, "progress.ini.damaged-2"));
    profile_open(&profile, folder.text);
    assert_string_equal(notices_of(&profile), "");
    profile_close(&profile);
}

TEST(a_mistake_made_by_hand_is_explained) {
    scratch_write("edited/settings.ini", "[rowhopper settings]\nversion = 1\n[audio]\nmusic = 140\n"
                                         "[end]\nchecksum = none\n");
    Profile profile;
    profile_open(&profile, scratch_path("edited").text);
    assert_int_equal(profile.notices.items[0].line, 4);
    assert_contains(notices_of(&profile),
                    "music cannot be \"140\"; use a whole number from 0 to 100");
    profile_close(&profile);
}

TEST(a_newer_file_is_never_overwritten_and_play_is_still_saved) {
    const char *newer = "[rowhopper]\nversion = 99\nsomething else entirely\n";
    Path folder = scratch_path("newer");
    scratch_write("newer/progress.ini", newer);
    scratch_write("newer/settings.ini", newer);
    Profile profile;
    profile_open(&profile, folder.text);
    assert_contains(notices_of(&profile), "progress.ini is from a newer Rowhopper");
    finish_in(&profile, "one", 900);
    profile_save_settings(&profile);
    assert_string_equal(notices_of(&profile), "");
    profile_close(&profile);
    assert_string_equal(text_of(folder.text, "progress.ini"), newer);
    assert_string_equal(text_of(folder.text, "settings.ini"), newer);
    assert_int_equal(best_on_disk(folder.text, "one"), 900);
}

TEST(a_newer_ghost_is_never_overwritten) {
    Path folder = scratch_path("ghost");
    scratch_write("ghost/replays/one.replay", "rowhopper replay 999\n");
    Profile profile;
    profile_open(&profile, folder.text);
    finish_in(&profile, "one", 900);
    assert_contains(notices_of(&profile), "A newer Rowhopper made this replay");
    assert_string_equal(text_of(folder.text, "replays/one.replay"), "rowhopper replay 999\n");
    assert_int_equal(best_on_disk(folder.text, "one"), 900);
    profile_close(&profile);
}

TEST(version_2_of_the_progress_loads) {
    Profile profile;
    const char *text = text_of(SOURCE_DIR "/tests/profile/fixtures/v2", "progress.ini");
    put_file(scratch_path("v2").text, "progress.ini", text, strlen(text));
    profile_open(&profile, scratch_path("v2").text);
    assert_string_equal(notices_of(&profile), "");
    LevelId second = {"custom-cave~2"};
    assert_string_equal(profile_level_file(&profile, second).text, "/maps/my levels/cave.tmx");
    assert_int_equal(level_time_on(progress_level(&profile.progress, second), 0xbb, false)->ticks,
                     700);
    profile_close(&profile);
}

RUN_TESTS(CASE(version_1_loads_and_survives_being_saved_again),
          CASE(a_file_cut_at_any_byte_is_set_aside_and_the_game_starts),
          CASE(any_changed_digit_of_the_progress_is_noticed),
          CASE(the_last_good_copy_replaces_a_damaged_file),
          CASE(a_mistake_made_by_hand_is_explained),
          CASE(a_newer_file_is_never_overwritten_and_play_is_still_saved),
          CASE(a_newer_ghost_is_never_overwritten), CASE(version_2_of_the_progress_loads))
