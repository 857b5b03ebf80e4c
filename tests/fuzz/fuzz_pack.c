// The input is a zip; or, unless it begins as one, the pack.ini of a zip of three levels.
#include "fuzz.h"

#include "rowhopper/base/archive.h"
#include "rowhopper/base/standard_paths.h"
#include "rowhopper/pack/pack_review.h"
#include "support/pack_samples.h"
#include "support/scratch.h"
#include "support/zip_builder.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static Bytes zip_of_input(const uint8_t *data, size_t size) {
    Bytes input = fuzz_text(data, size);
    if (strncmp(input.data, "PK", 2) == 0) {
        return input;
    }
    Bytes zip = zip_build((ZipItem[]){{"pack.ini", input.data},
                                      {"a.txt", SKETCH_WITH("[things]\nE = exit; level = c")},
                                      {"b.txt", PLAIN_SKETCH},
                                      {"w/c.txt", PLAIN_SKETCH},
                                      {0}});
    free(input.data);
    return zip;
}

static bool is_under(const char *path, Path folder) {
    return strncmp(path_tidy(path).text, folder.text, strlen(folder.text)) == 0;
}

static void read_levels(const Pack *pack, Report *report) {
    PackReview review = {pack};
    for (int i = 0; i < pack->level_count; i++) {
        Level level;
        level_read(&level, pack->levels[i].path.text, report);
        for (int j = 0; j < level.file_count; j++) {
            const char *path = level.files[j].path;
            fuzz_require(is_under(path, pack->path) || is_under(path, paths_shipped("levels/")) ||
                         is_under(path, paths_shipped("data/")));
        }
        pack_review_level(&review, i, &level, 1, report);
        level_free(&level);
    }
    pack_review_finish(&review, report);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Path path = scratch_path("fuzz.zip");
    Bytes zip = zip_of_input(data, size);
    FILE *file = fopen(path.text, "wb"); // file_write would wait for the disk
    fuzz_require(file && fwrite(zip.data, 1, zip.size, file) == zip.size && fclose(file) == 0);
    free(zip.data);

    Pack pack;
    Report report = {0};
    // A glance gets past wrong checksums, which nearly every mutation has.
    if (pack_glance(&pack, path.text, &report)) {
        fuzz_require(pack.level_count > 0);
        read_levels(&pack, &report);
    }
    Error error;
    if (!archive_verify(path.text, &error)) {
        report_add(&report, &error);
    }
    for (int i = 0; i < report.count; i++) {
        fuzz_check_error(&report.items[i]);
    }
    report_free(&report);
    pack_free(&pack);
    archive_release();
    return 0;
}
