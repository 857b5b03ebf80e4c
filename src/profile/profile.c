#include "rowhopper/profile/profile.h"

#include "rowhopper/base/file.h"
#include "rowhopper/replay/replay.h"
#include "save_file.h"

#include <stdio.h>
#include <string.h>

// The folder, from reading what is there to writing what replaces it.
typedef struct {
    Profile *profile;
    FileLock lock;
    bool locked, failed;
    Error error;
    Report findings;
} Visit;

static Visit visit_begin(Profile *profile) {
    Visit visit = {profile};
    visit.locked =
        folder_make(profile->folder.text, &visit.error) &&
        file_lock(path_join(profile->folder.text, ".lock").text, &visit.lock, &visit.error);
    visit.failed = !visit.locked;
    return visit;
}

static void visit_load(Visit *visit, const SaveFormat *format, void *value) {
    save_file_load(format, visit->profile->folder.text, visit->locked, value, &visit->findings);
}

static void visit_store(Visit *visit, const SaveFormat *format, const void *value) {
    visit->failed = visit->failed ||
                    !save_file_store(format, visit->profile->folder.text, value, &visit->error);
}

static void visit_store_replay(Visit *visit, const char *path, Bytes replay) {
    if (replay.size == 0 || visit->failed) {
        return;
    }
    if (!replay_may_replace(path, &visit->error)) {
        report_warning(&visit->findings, path, 0,
                       "A newer Rowhopper made this replay, so it stays. Your time is saved.");
        return;
    }
    visit->failed = !folder_make(path_folder(path).text, &visit->error) ||
                    !file_write(path, replay.data, replay.size, &visit->error);
}

// A finding about a file is told once. A failure to save is told each time, but never queues up.
static void add_notice(Profile *profile, const Error *notice) {
    int first = notice->severity == SEVERITY_ERROR ? profile->notices_taken : 0;
    for (int i = first; i < profile->notices.count; i++) {
        if (strcmp(profile->notices.items[i].message, notice->message) == 0) {
            return;
        }
    }
    report_add(&profile->notices, notice);
}

static void visit_end(Visit *visit) {
    if (visit->locked) {
        file_unlock(visit->lock);
    }
    for (int i = 0; i < visit->findings.count; i++) {
        add_notice(visit->profile, &visit->findings.items[i]);
    }
    report_free(&visit->findings);
    if (visit->failed) {
        Error notice;
        error_set(&notice, visit->error.file, 0, "Not saved, but you can play on: %s.",
                  visit->error.message);
        add_notice(visit->profile, &notice);
    }
}

void profile_open(Profile *profile, const char *folder) {
    *profile = (Profile){.folder = path_of(folder)};
    Visit visit = visit_begin(profile);
    visit_load(&visit, &SETTINGS_FORMAT, &profile->settings);
    visit_load(&visit, &PROGRESS_FORMAT, &profile->progress);
    visit_end(&visit);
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
    Visit visit = visit_begin(profile);
    Settings on_disk; // read only so that a damaged file is set aside rather than replaced
    visit_load(&visit, &SETTINGS_FORMAT, &on_disk);
    visit_store(&visit, &SETTINGS_FORMAT, &profile->settings);
    visit_end(&visit);
}

static Visit visit_progress(Profile *profile) {
    Visit visit = visit_begin(profile);
    Progress on_disk = {0};
    visit_load(&visit, &PROGRESS_FORMAT, &on_disk);
    progress_merge(&profile->progress, &on_disk);
    progress_free(&on_disk);
    return visit;
}

static Path replay_path(const Profile *profile, const char *name, bool assisted) {
    char relative[96];
    snprintf(relative, sizeof relative, PROFILE_REPLAYS "/%s%s.replay", name,
             assisted ? ".assisted" : "");
    return path_join(profile->folder.text, relative);
}

Path profile_ghost_path(const Profile *profile, LevelId level, bool assisted) {
    return replay_path(profile, level.text, assisted);
}

bool profile_record_finish(Profile *profile, const Finish *finish) {
    Visit visit = visit_progress(profile);
    LevelProgress *level = progress_edit_level(&profile->progress, finish->level);
    level->finished = true;
    level->gems |= finish->gems;
    bool is_best = finish->time.ticks > 0 && level_add_time(level, &finish->time);
    visit_store(&visit, &PROGRESS_FORMAT, &profile->progress);
    if (is_best) {
        Path ghost = profile_ghost_path(profile, finish->level, finish->time.assisted);
        visit_store_replay(&visit, ghost.text, finish->replay);
    }
    visit_end(&visit);
    return is_best;
}

void profile_record_skip(Profile *profile, LevelId level) {
    Visit visit = visit_progress(profile);
    progress_edit_level(&profile->progress, level)->skipped = true;
    visit_store(&visit, &PROGRESS_FORMAT, &profile->progress);
    visit_end(&visit);
}

int profile_record_run(Profile *profile, int day, const EndlessRun *run, Bytes replay) {
    Visit visit = visit_progress(profile);
    int place = progress_add_run(&profile->progress, day, run);
    visit_store(&visit, &PROGRESS_FORMAT, &profile->progress);
    if (place == 1) {
        char name[32] = "endless";
        if (day) {
            snprintf(name, sizeof name, "daily-%d", day);
        }
        visit_store_replay(&visit, replay_path(profile, name, run->assisted).text, replay);
    }
    visit_end(&visit);
    return place;
}
