#include "support/sketch.h"

#include "rowhopper/base/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

Stage stage_from_sketch(const char *text) {
    bool has_first_line = strstr(text, "rowhopper sketch") != NULL;
    Bytes sketch = {0};
    bytes_printf(&sketch, "%s%s", has_first_line ? "" : "rowhopper sketch 1\n", text);
    Level level;
    Stage stage = {0};
    Report report = {0};
    if (!level_parse(&level, sketch.data, sketch.size, "sketch", &report) ||
        !stage_build(&stage, &level, (StageOptions){.exit_optional = true}, &report)) {
        fprintf(stderr, "%s\n", error_text(report_first_error(&report)).text);
        abort(); // and not cmocka's failure, since fuzzers use this too
    }
    report_free(&report);
    level_free(&level);
    free(sketch.data);
    return stage;
}
