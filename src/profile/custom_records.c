#include "custom_records.h"

#include "rowhopper/base/file.h"
#include "rowhopper/profile/user_folder.h"
#include "rowhopper/replay/replay.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

Path best_replay_path(const char *user_folder, const char *name, bool assisted) {
    char relative[96];
    snprintf(relative, sizeof relative, PROFILE_REPLAYS "/%s%s.replay", name,
             assisted ? ".assisted" : "");
    return path_join(user_folder, relative);
}

bool replay_is_of_another_level(const char *path, uint64_t hash) {
    Replay replay;
    Error unused;
    bool is_other = replay_read(&replay, path, &unused) && replay.setup.level_hash != hash;
    replay_free(&replay);
    return is_other;
}

// A path inside the user's folder is kept relative, so that the folder can be moved or copied.
static Path recorded_path(CustomLevel level) {
    Path file = file_real_path(level.path), folder = file_real_path(level.user_folder);
    size_t length = strlen(folder.text);
    bool is_inside = strncmp(file.text, folder.text, length) == 0 && file.text[length] == '/';
    return is_inside ? path_of(file.text + length + 1) : file;
}

// The ids of namesakes are "custom-NAME", "custom-NAME~2" and so on.
static bool is_namesake(const LevelProgress *record, LevelId stem) {
    size_t length = strcspn(record->id.text, "~");
    return length == strlen(stem.text) && strncmp(record->id.text, stem.text, length) == 0;
}

static LevelId unused_id(const Progress *progress, LevelId stem) {
    LevelId id = stem;
    for (int number = 2; progress_level(progress, id)->id.text[0]; number++) {
        snprintf(id.text, sizeof id.text, "%s~%d", stem.text, number);
    }
    return id;
}

static bool has_time_on(const LevelProgress *record, uint64_t hash) {
    return level_time_on(record, hash, false) || level_time_on(record, hash, true);
}

static bool has_same_name_and_folder_name(const char *a, const char *b) {
    return strcmp(path_name(a), path_name(b)) == 0 &&
           strcmp(path_name(path_folder(a).text), path_name(path_folder(b).text)) == 0;
}

static bool is_only_one_in_custom_menu(CustomLevel level, const char *file) {
    if (strcmp(path_folder(file).text, PROFILE_LEVELS) != 0) {
        return false;
    }
    PathList files = folder_list(path_join(level.user_folder, PROFILE_LEVELS).text, "");
    int namesakes = 0;
    for (int i = 0; i < files.count; i++) {
        namesakes += strcmp(path_stem(files.paths[i].text).text, path_stem(file).text) == 0;
    }
    free(files.paths);
    return namesakes == 1;
}

// Format 1 names no file, and let namesakes share one record. That goes to the level whose replays
// it has, so that no other can overwrite them.
static bool inherits_old_record(const LevelProgress *record, CustomLevel level, const char *file) {
    if (!has_time_on(record, level.hash)) {
        return is_only_one_in_custom_menu(level, file);
    }
    for (int assisted = 0; assisted <= 1; assisted++) {
        Path replay = best_replay_path(level.user_folder, record->id.text, assisted);
        if (replay_is_of_another_level(replay.text, level.hash)) {
            return false;
        }
    }
    return true;
}

// The signs that a record is a level's, from the weakest.
typedef enum { SIGN_NONE, SIGN_SHARED, SIGN_OLD_RECORD, SIGN_NAMES, SIGN_HASH, SIGN_PATH } Sign;

static Sign sign_of_record(const LevelProgress *record, CustomLevel level, const char *file) {
    const char *known = record->file.text;
    bool has_name = is_namesake(record, level_id_custom(level.path));
    if (strcmp(known, file) == 0) {
        return SIGN_PATH;
    }
    if (!known[0] && has_name && inherits_old_record(record, level, file)) {
        return SIGN_OLD_RECORD;
    }
    bool has_hash = known[0] && record->hash == level.hash;
    if ((has_hash || has_same_name_and_folder_name(known, file)) &&
        !file_exists(path_join(level.user_folder, known).text)) {
        return has_hash ? SIGN_HASH : SIGN_NAMES;
    }
    return has_name && !has_hash && has_time_on(record, level.hash) ? SIGN_SHARED : SIGN_NONE;
}

RecordMatch custom_record_find(const Progress *progress, CustomLevel level) {
    RecordMatch match = {RECORD_NONE, unused_id(progress, level_id_custom(level.path)),
                         .file = recorded_path(level)};
    const LevelProgress *found = NULL;
    Sign strongest = SIGN_NONE;
    for (int i = 0; i < progress->level_count; i++) {
        Sign sign = sign_of_record(&progress->levels[i], level, match.file.text);
        if (sign > strongest) {
            strongest = sign;
            found = &progress->levels[i];
        }
    }
    if (strongest == SIGN_SHARED) {
        match.state = RECORD_SHARED;
        match.shared_with = found->id;
    } else if (found) {
        bool is_current = strongest == SIGN_PATH && found->hash == level.hash;
        match.state = is_current ? RECORD_CURRENT : RECORD_STALE;
        match.id = found->id;
    }
    return match;
}
