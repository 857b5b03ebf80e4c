// rowhopper pack: checks a pack's folder, and bundles it into a zip to send.
#include "check.h"
#include "cli.h"

#include "rowhopper/base/archive.h"
#include "rowhopper/pack/bundle.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// A designer should know what else of theirs is being sent.
static void print_foreign_folders(PathList files) {
    for (int i = 0; i < files.count; i++) {
        Path folder = path_folder(files.paths[i].text);
        int earlier = 0, count = 0;
        for (int j = 0; j < files.count; j++) {
            bool is_beside = strcmp(path_folder(files.paths[j].text).text, folder.text) == 0;
            earlier += is_beside && j < i;
            count += is_beside;
        }
        text_make_printable(folder.text);
        if (earlier == 0) {
            fprintf(stderr, "Bundled %d file%s from %s\n", count, count == 1 ? "" : "s",
                    folder.text);
        }
    }
}

static Status run(const Arguments *arguments) {
    const char *folder = arguments->operands[0], *zip = option_value(arguments, OPTION_OUTPUT);
    if (!zip || !archive_has_ending(zip)) {
        return fail_usage(arguments->command, "pack needs -o and a name that ends in .zip");
    }
    if (!path_is_pack(folder)) {
        Error error;
        error_set(&error, folder, 0, "there is no such folder; name the one that holds the levels");
        return fail_with(&error);
    }
    Pack pack;
    Report report = {0};
    BundleSummary summary = {0};
    if (pack_read(&pack, folder, &report)) {
        check_pack(&pack, &report);
    }
    bool bundled = report.errors == 0 && pack_bundle(&pack, zip, &summary, &report);
    Status status = print_report(&report);
    if (bundled) {
        print_foreign_folders(summary.foreign);
        fprintf(stderr, "Wrote %s: %d level%s in %d file%s.\n", zip, pack.level_count,
                pack.level_count == 1 ? "" : "s", summary.file_count,
                summary.file_count == 1 ? "" : "s");
    }
    free(summary.foreign.paths);
    report_free(&report);
    pack_free(&pack);
    return status;
}

const Command PACK_COMMAND = {
    .name = "pack",
    .operands = "FOLDER",
    .summary = "check a pack, and bundle all that it uses into a zip",
    .min_operands = 1,
    .max_operands = 1,
    .options = TAKES(OUTPUT),
    .run = run,
};
