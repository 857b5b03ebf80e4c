#include "fuzz.h"

#include "rowhopper/cutscene/performance.h"

#include <math.h>
#include <stdlib.h>

enum { MOST_TICKS = 4000 };

static void perform(const Cutscene *cutscene) {
    Performance show = performance_of(cutscene);
    for (int i = 0; i < MOST_TICKS && !performance_is_over(&show); i++) {
        performance_tick_unattended(&show);
    }
    for (int i = 0; i < cutscene->cast_count; i++) {
        fuzz_require(isfinite(vec_length(show.figures[i].spot.at)));
        fuzz_require(performance_pose(&show, i)[0]);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Bytes text = fuzz_text(data, size);
    Cutscene cutscene;
    Report report = {0};
    if (cutscene_parse(&cutscene, text.data, "fuzz.cutscene", CUTSCENE_BEFORE, &(Level){0},
                       fuzz_stage(), &report)) {
        perform(&cutscene);
    }
    for (int i = 0; i < report.count; i++) {
        fuzz_check_error(&report.items[i]);
    }
    report_free(&report);
    cutscene_free(&cutscene);
    free(text.data);
    return 0;
}
