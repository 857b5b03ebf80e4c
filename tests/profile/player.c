#include "player.h"

#include "rowhopper/base/file.h"
#include "support/test.h"

#include <stdio.h>

bool finish_in(Profile *profile, const char *level, int ticks) {
    char replay[16];
    int size = snprintf(replay, sizeof replay, "%d", ticks);
    return profile_record_finish(profile, &(Finish){.level = level_id_campaign(level),
                                                    .time = {LEVEL_HASH, false, ticks},
                                                    .replay = {replay, (size_t)size}})
        .is_best;
}

int best_of(const Profile *profile, const char *level) {
    const LevelProgress *progress = progress_level(&profile->progress, level_id_campaign(level));
    const RunTime *best = level_best_time(progress, LEVEL_HASH, false);
    return best ? best->ticks : 0;
}

int best_on_disk(const char *folder, const char *level) {
    Profile profile;
    profile_open(&profile, folder);
    int best = best_of(&profile, level);
    profile_close(&profile);
    return best;
}

const char *notices_of(Profile *profile) {
    static char all[4096];
    all[0] = '\0';
    for (Error notice; profile_take_notice(profile, &notice);) {
        snprintf(all + strlen(all), sizeof all - strlen(all), "%s\n", notice.message);
    }
    return all;
}

const char *text_of(const char *folder, const char *name) {
    static Bytes bytes;
    Error error;
    free(bytes.data);
    file_read(path_join(folder, name).text, &bytes, &error);
    return bytes.data;
}

void put_file(const char *folder, const char *name, const char *text, size_t size) {
    Error error;
    assert_true(folder_make(folder, &error));
    FILE *file = fopen(path_join(folder, name).text, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(text, 1, size, file), size);
    fclose(file);
}
