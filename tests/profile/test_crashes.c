// Saving while the machine misbehaves.
#include "player.h"
#include "rowhopper/base/file.h"
#include "support/read_only.h"
#include "support/scratch.h"
#include "support/test.h"

#include <signal.h>
#include <stdio.h>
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

RUN_TESTS(CASE(a_kill_at_any_step_of_a_save_leaves_the_old_or_the_new),
          CASE(what_a_killed_save_left_behind_is_cleared_away),
          CASE(a_full_disk_leaves_the_old_save_and_the_player_is_told),
          CASE(a_read_only_folder_is_read_and_play_goes_on_in_memory),
          CASE(two_copies_at_once_lose_no_best_time))
