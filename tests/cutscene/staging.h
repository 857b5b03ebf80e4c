// A script, read against a flat level with a wall at its far end.
#pragma once

#include "rowhopper/cutscene/performance.h"
#include "rowhopper/sim/stage_build.h"
#include "support/scratch.h"
#include "support/test.h"

typedef struct {
    Cutscene cutscene;
    Path findings; // each as "LINE: MESSAGE"
} Staging;

// It lasts until the next call.
static inline const Staging *staged_in(Path path, const char *script) {
    static Staging staging;
    Level level;
    Stage stage;
    Report report = {0};
    assert_true(stage_load(&stage, &level, path.text, (StageOptions){0}, &report));
    report_free(&report);
    report = (Report){0};
    cutscene_free(&staging.cutscene);
    cutscene_parse(&staging.cutscene, script, "a.cutscene", CUTSCENE_BEFORE, &level, &stage,
                   &report);
    staging.findings = path_of("");
    for (int i = 0; i < report.count; i++) {
        staging.findings = path_printf("%s%d: %s\n", staging.findings.text, report.items[i].line,
                                       report.items[i].message);
    }
    report_free(&report);
    stage_free(&stage);
    level_free(&level);
    return &staging;
}

static inline Path flat_level(void) {
    return scratch_write("flat.txt", "rowhopper sketch 1\n[all]\n....................#\n"
                                     "#####################\n[middle]\n..@.............E\n.\n");
}

static inline const Staging *staged(const char *script) {
    return staged_in(flat_level(), script);
}
