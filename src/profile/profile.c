#include "rowhopper/profile/profile.h"

#include "rowhopper/base/file.h"
#include "rowhopper/replay/replay.h"
#include "save_file.h"

#include <assert.h>
#include <string.h>

// Holds the folder's lock from reading what is there until its replacement is written.
typedef struct {
    Profile *profile;
    FileLock lock;
    bool locked, failed;
    Error error;
    Report findings;
} Transaction;

static Transaction txn_begin(Profile *profile) {
    Transaction txn = {profile};
    txn.locked = folder_make(profile->folder.text, &txn.error) &&
                 file_lock(path_join(profile->folder.text, ".lock").text, &txn.lock, &txn.error);
    txn.failed = !txn.locked;
    return txn;
}

static void txn_load(Transaction *txn, const SaveFormat *format, void *value) {
    save_file_load(format, txn->profile->folder.text, txn->locked, value, &txn->findings);
}

static void txn_store(Transaction *txn, const SaveFormat *format, const void *value) {
    txn->failed =
        txn->failed || !save_file_store(format, txn->profile->folder.text, value, &txn->error);
}

static void txn_store_replay(Transaction *txn, const char *path, Bytes replay) {
    if (replay.size == 0 || txn->failed) {
        return;
    }
    if (!replay_may_replace(path, &txn->error)) {
        report_warning(&txn->findings, path, 0,
                       "A newer Rowhopper made this replay, so it stays. Your time is saved.");
        return;
    }
    txn->failed = !folder_make(path_folder(path).text, &txn->error) ||
                  !file_write(path, replay.data, replay.size, &txn->error);
}

// A warning about a file is shown once. A failed save is shown each time, but never queued twice.
static void add_notice(Profile *profile, const Error *notice) {
    int first = notice->severity == SEVERITY_ERROR ? profile->notices_taken : 0;
    report_add_once(&profile->notices, notice, first);
}

static void txn_end(Transaction *txn) {
    if (txn->locked) {
        file_unlock(txn->lock);
    }
    for (int i = 0; i < txn->findings.count; i++) {
        add_notice(txn->profile, &txn->findings.items[i]);
    }
    report_free(&txn->findings);
    if (txn->failed) {
        Error notice;
        error_set(&notice, txn->error.file, 0, "Not saved, but you can play on: %s.",
                  txn->error.message);
        add_notice(txn->profile, &notice);
    }
}

void profile_open(Profile *profile, const char *folder) {
    *profile = (Profile){.folder = path_of(folder)};
    Transaction txn = txn_begin(profile);
    txn_load(&txn, &SETTINGS_FORMAT, &profile->settings);
    txn_load(&txn, &PROGRESS_FORMAT, &profile->progress);
    txn_end(&txn);
}

void profile_close(Profile *profile) {
    progress_free(&profile->progress);
    report_free(&profile->notices);
}

bool profile_take_notice(Profile *profile, Error *notice) {
    if (profile->notices_taken == profile->notices.count) {
        return false;
    }
    *notice = profile->notices.items[profile->notices_taken++];
    return true;
}

void profile_save_settings(Profile *profile) {
    Transaction txn = txn_begin(profile);
    Settings on_disk; // read only so that a damaged file is set aside rather than replaced
    txn_load(&txn, &SETTINGS_FORMAT, &on_disk);
    txn_store(&txn, &SETTINGS_FORMAT, &profile->settings);
    txn_end(&txn);
}

static Transaction txn_begin_with_progress(Profile *profile) {
    Transaction txn = txn_begin(profile);
    Progress on_disk = {0};
    txn_load(&txn, &PROGRESS_FORMAT, &on_disk);
    progress_merge(&profile->progress, &on_disk);
    progress_free(&on_disk);
    return txn;
}

static Path replay_path(const Profile *profile, const char *name, bool assisted) {
    return path_join(
        profile->folder.text,
        path_printf(PROFILE_REPLAYS "/%s%s.replay", name, assisted ? ".assisted" : "").text);
}

Path profile_ghost_path(const Profile *profile, LevelId level, bool assisted) {
    return replay_path(profile, level.text, assisted);
}

bool profile_record_finish(Profile *profile, const Finish *finish) {
    Transaction txn = txn_begin_with_progress(profile);
    assert(finish->time.split_count <= MAX_SPLITS);
    LevelProgress *level = progress_edit_level(&profile->progress, finish->level);
    level->finished = true;
    level->gems |= finish->gems;
    bool is_best = finish->time.ticks > 0 && level_add_time(level, &finish->time);
    txn_store(&txn, &PROGRESS_FORMAT, &profile->progress);
    if (is_best) {
        Path ghost = profile_ghost_path(profile, finish->level, finish->time.assisted);
        txn_store_replay(&txn, ghost.text, finish->replay);
    }
    txn_end(&txn);
    return is_best;
}

void profile_record_skip(Profile *profile, LevelId level) {
    Transaction txn = txn_begin_with_progress(profile);
    progress_edit_level(&profile->progress, level)->skipped = true;
    txn_store(&txn, &PROGRESS_FORMAT, &profile->progress);
    txn_end(&txn);
}

int profile_record_run(Profile *profile, int day, const EndlessRun *run, Bytes replay) {
    Transaction txn = txn_begin_with_progress(profile);
    int place = progress_add_run(&profile->progress, day, run);
    txn_store(&txn, &PROGRESS_FORMAT, &profile->progress);
    if (place == 1) {
        Path name = day ? path_printf("daily-%d", day) : path_of("endless");
        txn_store_replay(&txn, replay_path(profile, name.text, run->assisted).text, replay);
    }
    txn_end(&txn);
    return place;
}
