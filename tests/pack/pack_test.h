#pragma once

#include "rowhopper/pack/pack.h"
#include "support/pack_samples.h"
#include "support/scratch.h"
#include "support/test.h"
#include "support/zip_builder.h"

#include <stdio.h>

static inline Pack good_pack(Path path) {
    Pack pack;
    Report report = {0};
    if (!pack_read(&pack, path.text, &report)) {
        fail_msg("%s", error_text(report_first_error(&report)).text);
    }
    report_free(&report);
    return pack;
}

// `names` has a space after each.
static inline void assert_levels(Path path, const char *names) {
    Pack pack = good_pack(path);
    Bytes listed = {0};
    for (int i = 0; i < pack.level_count; i++) {
        bytes_printf(&listed, "%s ", pack.levels[i].name.text);
    }
    assert_string_equal(listed.data, names);
    bytes_free(&listed);
    pack_free(&pack);
}

static inline void assert_refused(Path path, const char *reason) {
    Pack pack;
    Report report = {0};
    assert_false(pack_read(&pack, path.text, &report));
    ErrorText text = error_text(report_first_error(&report));
    assert_contains(text.text, path.text);
    assert_contains(text.text, reason);
    assert_true(pack.title[0]);
    report_free(&report);
    pack_free(&pack);
}
