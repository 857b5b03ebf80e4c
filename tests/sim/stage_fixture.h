// Maps and sketches written inside a test, and what building them gives.
#pragma once

#include "rowhopper/base/file.h"
#include "rowhopper/sim/stage_build.h"
#include "support/scratch.h"
#include "support/test.h"

#define SKETCH "rowhopper sketch 1\n"

// 6x4 cells of 16 px. A ROW gives the bottom line of its cells, and its objects.
#define MAP(body) "<map width='6' height='4' tilewidth='16' tileheight='16'>\n" body "</map>"
#define TILES(described)                                                                           \
    "<tileset firstgid='1' tilewidth='16' tileheight='16'><image source='sheet.png'/>" described   \
    "</tileset>\n"
#define NO_CELLS "0,0,0,0,0,0, "
#define CELLS(floor)                                                                               \
    "<layer><data encoding='csv'>" NO_CELLS NO_CELLS NO_CELLS floor "</data></layer>\n"
#define GROUP(attributes, floor, objects)                                                          \
    "<group " attributes ">" CELLS(floor) "<objectgroup>\n" objects "</objectgroup></group>"
#define ROW(floor, objects) GROUP("name='middle'", floor, objects)
#define FLOOR "1,1,1,1,1,1"
#define START "<object id='1' type='start' x='8' y='48'/>"
#define EXIT "<object id='2' type='exit' x='88' y='48'/>"
#define PROPERTY(name, value)                                                                      \
    "<properties><property name='" name "' value='" value "'/></properties>"

typedef struct {
    Stage stage;
    Bytes findings; // as they are printed, one to a line
    bool built;
} Built;

// The result lasts until the next call.
static inline const Built *build_text(const char *text, StageOptions options) {
    static Built last;
    stage_free(&last.stage);
    last.findings.size = 0;
    bytes_append(&last.findings, "", 0);
    Bytes sheet;
    Error error;
    assert_true(file_read(SOURCE_DIR "/data/sprites/ruins/terrain.png", &sheet, &error));
    assert_true(file_write(scratch_path("sheet.png").text, sheet.data, sheet.size, &error));
    free(sheet.data);

    Level level;
    Report report = {0};
    last.built =
        stage_load(&last.stage, &level, scratch_write("one.tmx", text).text, options, &report);
    assert_int_equal(last.built, report.errors == 0);
    for (int i = 0; i < report.count; i++) {
        bytes_printf(&last.findings, "%s\n", error_text(&report.items[i]).text);
    }
    report_free(&report);
    level_free(&level);
    return &last;
}

static inline const Stage *built_with(const char *text, StageOptions options) {
    const Built *result = build_text(text, options);
    if (!result->built) {
        fail_msg("%s", result->findings.data);
    }
    return &result->stage;
}

static inline const Stage *built(const char *text) {
    return built_with(text, (StageOptions){0});
}

static inline const char *findings_with(const char *text, StageOptions options) {
    return build_text(text, options)->findings.data;
}

// What `check` finds.
static inline const char *findings(const char *text) {
    return findings_with(text, (StageOptions){.thorough = true});
}
