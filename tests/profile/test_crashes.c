// Saving while the machine misbehaves.
#include "player.h"
#include "rowhopper/base/file.h"
#include "support/read_only.h"
#include "support/scratch.h"
#include "support/test.h"

#include <signal.h>
#include <stdio.h>
#include <sys/file.h>
#include <sys/ptrace.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

static Profile profile_with_a_time(const char *name) {
    Profile profile;
    profile_open(&profile, scratch_path(name).text);
    finish_in(&profile, "one", 900);
    profile_save_settings(&profile);
    return profile;
}

// Saves in a child, which is killed on its way into or out of a system call. False if it had
// finished by then.
static bool kill_while_saving(Profile *profile, int step) {
    pid_t child = fork();
    assert_true(child >= 0); // to kill(), -1 means every process
    if (child == 0) {
        if (ptrace(PTRACE_TRACEME, 0, NULL, NULL) == 0) {
            raise(SIGSTOP);
            finish_in(profile, "one", 800);
            profile->settings.audio.music = 5;
            profile_save_settings(profile);
        }
        _exit(0);
    }
    int status = 0;
    waitpid(child, &status, 0);
    if (WIFEXITED(status)) {
        profile_close(profile);
        skip(); // this system does not let a process be traced
    }
    for (int i = 0; i < step && !WIFEXITED(status); i++) {
        ptrace(PTRACE_SYSCALL, child, NULL, NULL);
        waitpid(child, &status, 0);
    }
    if (WIFEXITED(status)) {
        return false;
    }
    kill(child, SIGKILL);
    waitpid(child, &status, 0);
    return true;
}

static int temporaries_in(const char *folder) {
    PathList files = folder_list(folder, ".tmp");
    free(files.paths);
    return files.count;
}

TEST(a_kill_at_any_step_of_a_save_leaves_the_old_or_the_new) {
    int old_count = 0, new_count = 0;
    for (int step = 0, killed = true; killed; step += 2) {
        char name[32];
        snprintf(name, sizeof name, "killed-%d", step);
        Profile profile = profile_with_a_time(name);
        killed = kill_while_saving(&profile, step);
        profile_close(&profile);

        profile_open(&profile, scratch_path(name).text);
        int best = best_of(&profile, "one");
        const char *ghost = text_of(profile.folder.text, "replays/one.replay");
        assert_string_equal(notices_of(&profile), "");
        assert_true(best == 800 || (best == 900 && new_count == 0));
        assert_true(strcmp(ghost, "900") == 0 || strcmp(ghost, "800") == 0);
        assert_true(profile.settings.audio.music == 70 || profile.settings.audio.music == 5);
        assert_int_equal(temporaries_in(profile.folder.text), 0);
        assert_int_equal(temporaries_in(path_join(profile.folder.text, "replays").text), 0);
        old_count += best == 900;
        new_count += best == 800;
        profile_close(&profile);
    }
    assert_true(old_count > 5 && new_count > 5);
}

TEST(what_a_killed_save_left_behind_is_cleared_away) {
    Path ours = scratch_write("litter/progress.ini.99.tmp", "half");
    Path theirs = scratch_write("litter/notes.tmp", "not ours");
    Profile profile = profile_with_a_time("litter");
    assert_false(file_exists(ours.text));
    assert_true(file_exists(theirs.text));
    profile_close(&profile);
}

TEST(a_full_disk_leaves_the_old_save_and_the_player_is_told) {
    Profile profile = profile_with_a_time("full");
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){40, usual.rlim_max});
    finish_in(&profile, "one", 800);
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_contains(notices_of(&profile), "Not saved");
    assert_int_equal(best_on_disk(profile.folder.text, "one"), 900);

    finish_in(&profile, "two", 500);
    assert_int_equal(best_on_disk(profile.folder.text, "one"), 800);
    profile_close(&profile);
}

TEST(a_read_only_folder_is_read_and_play_goes_on_in_memory) {
    Profile profile = profile_with_a_time("read-only");
    profile_close(&profile);
    Path folder = scratch_path("read-only");
    read_only_begin(folder.text);
    profile_open(&profile, folder.text);
    int loaded = best_of(&profile, "one");
    finish_in(&profile, "one", 800);
    read_only_end(folder.text);
    assert_int_equal(loaded, 900);
    assert_int_equal(best_of(&profile, "one"), 800);
    assert_contains(notices_of(&profile), "Not saved, but you can play on");
    assert_int_equal(best_on_disk(folder.text, "one"), 900);
    profile_close(&profile);
}

enum { COPIES = 2, FINISHES = 40 };

static const char *level_name(int copy, int number) {
    static char name[32];
    snprintf(name, sizeof name, "level-%d-%d", copy, number);
    return name;
}

static void play_as_copy(int copy, const char *folder) {
    Profile profile;
    profile_open(&profile, folder);
    for (int i = 0; i < FINISHES; i++) {
        finish_in(&profile, level_name(copy, i), 100 + i);
        finish_in(&profile, "shared", 1000 - i * COPIES - copy);
    }
    _exit(notices_of(&profile)[0] != '\0');
}

TEST(two_copies_at_once_lose_no_best_time) {
    Path folder = scratch_path("two");
    for (int copy = 0; copy < COPIES; copy++) {
        if (fork() == 0) {
            play_as_copy(copy, folder.text);
        }
    }
    for (int status = 0; wait(&status) > 0;) {
        assert_int_equal(status, 0);
    }
    for (int i = 0; i < COPIES * FINISHES; i++) {
        assert_int_equal(best_on_disk(folder.text, level_name(i % COPIES, i / COPIES)),
                         100 + i / COPIES);
    }
    assert_int_equal(best_on_disk(folder.text, "shared"), 921);
    assert_string_equal(text_of(folder.text, "replays/shared.replay"), "921");
}

TEST(a_write_clears_its_own_dead_temporaries_but_not_a_live_one_or_a_strangers) {
    Path dead = scratch_write("anywhere/run.replay.7.tmp", "half");
    Path live = scratch_write("anywhere/run.replay.8.tmp", "half");
    Path strangers[] = {scratch_write("anywhere/run.replay.old.tmp", ""),
                        scratch_write("anywhere/notes.2026.tmp", "")};
    FILE *writer = fopen(live.text, "a");
    assert_int_equal(flock(fileno(writer), LOCK_EX), 0);
    scratch_write("anywhere/run.replay", "whole");
    assert_false(file_exists(dead.text));
    assert_true(file_exists(live.text));
    assert_true(file_exists(strangers[0].text) && file_exists(strangers[1].text));
    fclose(writer);
}

// Sets a best time, an endless score and a setting, none of which can be written.
static Profile profile_with_unsaved_work(const char *name) {
    Profile profile = profile_with_a_time(name);
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){40, usual.rlim_max});
    finish_in(&profile, "one", 850);
    finish_in(&profile, "one", 800);
    profile_record_run(&profile, 0, &(EndlessRun){70}, (Bytes){"70", 2});
    profile.settings.audio.music = 5;
    profile_save_settings(&profile);
    bool saved = profile_retry(&profile);
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_false(saved);
    assert_string_equal(text_of(profile.folder.text, "replays/one.replay"), "900");
    return profile;
}

static void assert_all_was_saved(const char *name) {
    Profile profile;
    profile_open(&profile, scratch_path(name).text);
    assert_int_equal(best_of(&profile, "one"), 800);
    assert_string_equal(text_of(profile.folder.text, "replays/one.replay"), "800");
    assert_int_equal(table_best_score(progress_table(&profile.progress, 0, false)), 70);
    assert_string_equal(text_of(profile.folder.text, "replays/endless.replay"), "70");
    assert_true(profile.settings.audio.music == 5);
    profile_close(&profile);
}

TEST(what_failed_is_written_by_the_next_save_by_a_retry_or_on_closing) {
    Profile profile = profile_with_unsaved_work("next");
    finish_in(&profile, "two", 500);
    assert_all_was_saved("next");
    profile_close(&profile);

    profile = profile_with_unsaved_work("retry");
    assert_true(profile_retry(&profile));
    assert_all_was_saved("retry");
    profile_close(&profile);

    profile = profile_with_unsaved_work("closing");
    profile_close(&profile);
    assert_all_was_saved("closing");
}

TEST(a_replay_that_failed_alone_is_tried_again) {
    Profile profile = profile_with_a_time("alone");
    Path replays = scratch_path("alone/replays");
    read_only_begin(replays.text);
    finish_in(&profile, "one", 800);
    read_only_end(replays.text);
    assert_contains(notices_of(&profile), "Not saved");
    assert_int_equal(best_on_disk(profile.folder.text, "one"), 800);
    profile_close(&profile);
    assert_string_equal(text_of(replays.text, "one.replay"), "800");
}

TEST(a_waiting_replay_never_replaces_a_better_one_from_another_copy) {
    Profile profile = profile_with_unsaved_work("beaten"), other;
    profile_open(&other, profile.folder.text);
    finish_in(&other, "one", 700);
    profile_close(&other);
    assert_true(profile_retry(&profile));
    assert_string_equal(text_of(profile.folder.text, "replays/one.replay"), "700");
    profile_close(&profile);
}

RUN_TESTS(CASE(a_kill_at_any_step_of_a_save_leaves_the_old_or_the_new),
          CASE(what_a_killed_save_left_behind_is_cleared_away),
          CASE(a_full_disk_leaves_the_old_save_and_the_player_is_told),
          CASE(a_read_only_folder_is_read_and_play_goes_on_in_memory),
          CASE(two_copies_at_once_lose_no_best_time),
          CASE(a_write_clears_its_own_dead_temporaries_but_not_a_live_one_or_a_strangers),
          CASE(what_failed_is_written_by_the_next_save_by_a_retry_or_on_closing),
          CASE(a_replay_that_failed_alone_is_tried_again),
          CASE(a_waiting_replay_never_replaces_a_better_one_from_another_copy))
