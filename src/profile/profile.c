#include "rowhopper/profile/profile.h"

#include "custom_records.h"
#include "rowhopper/base/file.h"
#include "rowhopper/base/memory.h"
#include "rowhopper/replay/replay.h"
#include "save_file.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Holds the folder's lock from reading what is there until its replacement is written.
typedef struct {
    Profile *profile;
    FileLock lock;
    bool locked, failed;
    Error error;
    Report findings;
} Transaction;

static Transaction txn_begin(Profile *profile, bool waits) {
    Transaction txn = {profile};
    Path lock = path_join(profile->folder.text, ".lock");
    txn.locked = folder_make(profile->folder.text, &txn.error) &&
                 file_lock(lock.text, waits, &txn.lock, &txn.error);
    txn.failed = !txn.locked;
    return txn;
}

static void load(Transaction *txn, const SaveFormat *format, void *value) {
    save_file_load(format, txn->profile->folder.text, txn->locked, value, &txn->findings);
}

static void merge_progress(Transaction *txn) {
    Progress on_disk = {0};
    load(txn, &PROGRESS_FORMAT, &on_disk);
    progress_merge(&txn->profile->progress, &on_disk);
    progress_free(&on_disk);
}

static bool store(Transaction *txn, const SaveFormat *format, const void *value) {
    bool stored =
        txn->locked && save_file_store(format, txn->profile->folder.text, value, &txn->error);
    txn->failed |= !stored;
    return stored;
}

// While a replay waits, its run may be beaten, here or in another copy of the game.
static bool is_still_best(const Progress *progress, const PendingReplay *replay) {
    RunTime time = replay->time;
    if (!replay->level.text[0]) {
        return table_best_score(progress_table(progress, replay->day, time.assisted)) ==
               replay->score;
    }
    const RunTime *best =
        level_time_on(progress_level(progress, replay->level), time.level_hash, time.assisted);
    return best && best->ticks == time.ticks;
}

// False if it has to be tried again.
static bool store_replay(Transaction *txn, const PendingReplay *replay) {
    const char *path = replay->path.text;
    Error unused;
    if (!is_still_best(&txn->profile->progress, replay)) {
        return true;
    }
    if (!replay_may_replace(path, &unused)) {
        report_warning(&txn->findings, path, 0,
                       "A newer Rowhopper made this replay, so it stays. Your time is saved.");
        return true;
    }
    bool stored = folder_make(path_folder(path).text, &txn->error) &&
                  file_write(path, replay->bytes.data, replay->bytes.size, &txn->error);
    txn->failed |= !stored;
    return stored;
}

// A replay never replaces the old one before its time is saved.
static void store_unsaved(Transaction *txn) {
    Profile *profile = txn->profile;
    if (profile->progress_unsaved) {
        profile->progress_unsaved = !store(txn, &PROGRESS_FORMAT, &profile->progress);
    }
    if (profile->settings_unsaved) {
        Settings on_disk; // read only so that a damaged file is set aside rather than replaced
        load(txn, &SETTINGS_FORMAT, &on_disk);
        profile->settings_unsaved = !store(txn, &SETTINGS_FORMAT, &profile->settings);
    }
    int left = 0;
    for (int i = 0; i < profile->pending_count; i++) {
        if (txn->locked && !profile->progress_unsaved && store_replay(txn, &profile->pending[i])) {
            free(profile->pending[i].bytes.data);
        } else {
            profile->pending[left++] = profile->pending[i];
        }
    }
    profile->pending_count = left;
}

// The replay's bytes are copied. It takes the place of any that waits for the same file.
static void queue_replay(Profile *profile, PendingReplay replay, Bytes bytes) {
    if (bytes.size == 0) {
        return;
    }
    bytes_append(&replay.bytes, bytes.data, bytes.size);
    for (int i = 0; i < profile->pending_count; i++) {
        if (strcmp(profile->pending[i].path.text, replay.path.text) == 0) {
            free(profile->pending[i].bytes.data);
            profile->pending[i] = replay;
            return;
        }
    }
    *APPEND(profile->pending, profile->pending_count) = replay;
}

// A warning about a file is shown once. A failed save is shown each time, but never queued twice.
static void add_notice(Profile *profile, const Error *notice) {
    int first = notice->severity == SEVERITY_ERROR ? profile->notices_taken : 0;
    report_add_once(&profile->notices, notice, first);
}

static void txn_end(Transaction *txn, bool complains) {
    store_unsaved(txn);
    if (txn->locked) {
        file_unlock(txn->lock);
    }
    for (int i = 0; i < txn->findings.count; i++) {
        add_notice(txn->profile, &txn->findings.items[i]);
    }
    report_free(&txn->findings);
    if (txn->failed && complains) {
        Error notice;
        error_set(&notice, txn->error.file, 0, "Not saved, but you can play on: %s.",
                  txn->error.message);
        add_notice(txn->profile, &notice);
    }
}

static Transaction begin_progress(Profile *profile, bool waits) {
    Transaction txn = txn_begin(profile, waits);
    merge_progress(&txn);
    return txn;
}

void profile_open(Profile *profile, const char *folder) {
    *profile = (Profile){.folder = path_of(folder)};
    Transaction txn = txn_begin(profile, true);
    load(&txn, &SETTINGS_FORMAT, &profile->settings);
    load(&txn, &PROGRESS_FORMAT, &profile->progress);
    folder_remove_temporaries(folder, ".ini");
    folder_remove_temporaries(folder, ".ini.bak");
    folder_remove_temporaries(path_join(folder, PROFILE_REPLAYS).text, ".replay");
    txn_end(&txn, true);
}

static bool has_unsaved(const Profile *profile) {
    return profile->settings_unsaved || profile->progress_unsaved || profile->pending_count > 0;
}

void profile_flush(Profile *profile) {
    if (has_unsaved(profile)) {
        Transaction txn = begin_progress(profile, true);
        txn_end(&txn, true);
    }
}

bool profile_retry(Profile *profile) {
    if (!has_unsaved(profile)) {
        return false;
    }
    Transaction txn = begin_progress(profile, false);
    txn_end(&txn, false);
    return !has_unsaved(profile);
}

void profile_close(Profile *profile) {
    profile_retry(profile);
    for (int i = 0; i < profile->pending_count; i++) {
        free(profile->pending[i].bytes.data);
    }
    free(profile->pending);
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
    profile->settings_unsaved = true;
    profile_flush(profile);
}

Path profile_ghost_path(const Profile *profile, LevelId level, bool assisted) {
    return best_replay_path(profile->folder.text, level.text, assisted);
}

static void queue_ghost(Profile *profile, LevelId level, RunTime time, Bytes replay) {
    Path path = profile_ghost_path(profile, level, time.assisted);
    queue_replay(profile, (PendingReplay){path, .level = level, .time = time}, replay);
}

// Gives a level its own copy of what it earned under a record that it shared with a namesake.
static void copy_shared_record(Profile *profile, const RecordMatch *match, uint64_t hash) {
    LevelProgress shared = *progress_level(&profile->progress, match->shared_with);
    LevelProgress *own = progress_edit_level(&profile->progress, match->id);
    own->finished = true;
    own->gems = shared.gems;
    for (int assisted = 0; assisted <= 1; assisted++) {
        const RunTime *time = level_time_on(&shared, hash, assisted);
        if (!time) {
            continue;
        }
        level_add_time(own, time);
        Path path = profile_ghost_path(profile, shared.id, assisted);
        Bytes replay = {0};
        Error unused; // a time is worth keeping without its replay
        if (!replay_is_of_another_level(path.text, hash) &&
            file_read(path.text, &replay, &unused)) {
            queue_ghost(profile, own->id, *time, replay);
        }
        free(replay.data);
    }
}

static bool needs_saving(RecordState state, bool reserve) {
    return state == RECORD_NONE ? reserve : state != RECORD_CURRENT;
}

LevelId profile_identify_level(Profile *profile, const char *path, uint64_t hash, bool reserve) {
    CustomLevel level = {profile->folder.text, path, hash};
    RecordMatch match = custom_record_find(&profile->progress, level);
    if (!needs_saving(match.state, reserve)) {
        return match.id;
    }
    Transaction txn = begin_progress(profile, true);
    match = custom_record_find(&profile->progress, level); // another copy may have saved since
    if (match.state == RECORD_SHARED) {
        copy_shared_record(profile, &match, hash);
    }
    if (needs_saving(match.state, reserve)) {
        LevelProgress *record = progress_edit_level(&profile->progress, match.id);
        record->file = match.file;
        record->hash = hash;
        profile->progress_unsaved = true;
    }
    txn_end(&txn, false);
    return match.id;
}

Path profile_level_file(const Profile *profile, LevelId level) {
    const Path *file = &progress_level(&profile->progress, level)->file;
    return file->text[0] ? path_join(profile->folder.text, file->text) : *file;
}

Standing profile_record_finish(Profile *profile, const Finish *finish) {
    assert(finish->level.text[0] && finish->time.split_count <= MAX_SPLITS);
    Transaction txn = begin_progress(profile, true);
    LevelProgress *level = progress_edit_level(&profile->progress, finish->level);
    const RunTime *best = level_time_on(level, finish->time.level_hash, finish->time.assisted);
    Standing standing = {.best_ticks = best ? best->ticks : 0};
    standing.is_best = finish->time.ticks > 0 && level_add_time(level, &finish->time);
    level->finished = true;
    level->gems |= finish->gems;
    profile->progress_unsaved = true;
    if (standing.is_best) {
        queue_ghost(profile, finish->level, finish->time, finish->replay);
    }
    txn_end(&txn, true);
    return standing;
}

void profile_record_skip(Profile *profile, LevelId level) {
    progress_edit_level(&profile->progress, level)->skipped = true;
    profile->progress_unsaved = true;
    profile_flush(profile);
}

void profile_record_opening(Profile *profile, LevelId level) {
    progress_edit_level(&profile->progress, level)->opened = true;
    profile->progress_unsaved = true;
    profile_flush(profile);
}

Standing profile_record_run(Profile *profile, int day, const EndlessRun *run, Bytes replay) {
    Transaction txn = begin_progress(profile, true);
    const RunTable *table = progress_table(&profile->progress, day, run->assisted);
    Standing standing = {.is_best = table->count == 0 || run->score > table_best_score(table)};
    standing.place = progress_add_run(&profile->progress, day, run);
    profile->progress_unsaved = true;
    if (standing.is_best) {
        char name[32] = "endless";
        if (day) {
            snprintf(name, sizeof name, "daily-%d", day);
        }
        Path path = best_replay_path(profile->folder.text, name, run->assisted);
        queue_replay(
            profile,
            (PendingReplay){path, .time.assisted = run->assisted, .day = day, .score = run->score},
            replay);
    }
    txn_end(&txn, true);
    return standing;
}
