// Public maps, against counts made without this reader. Configure with -Dcorpus=FOLDER, which has
// an expected.tsv of: path, "ok" or "refuse", tile layers, tiles, gid sum, flipped cells, objects.
#include "rowhopper/base/file.h"
#include "rowhopper/level/level.h"
#include "support/test.h"

#include <stdio.h>

static void describe(const char *path, Bytes *row) {
    Level level;
    Report report = {0};
    if (!level_read(&level, path, &report)) {
        assert_contains(report_first_error(&report)->message, "orientation");
        bytes_printf(row, "refuse\t");
    } else {
        size_t layers = 0, tiles = 0, sum = 0, flipped = 0, objects = 0;
        for (const LevelLayer *layer = level.layers; layer < level.layers + level.layer_count;
             layer++) {
            layers += layer->kind == LEVEL_TILES;
            objects += layer->object_count;
            for (int i = 0; i < layer->area.width * layer->area.height; i++) {
                Gid number = layer->gids[i] & GID_NUMBER;
                tiles += number != 0;
                sum += number;
                flipped += number && (layer->gids[i] & GID_FLIPS);
            }
        }
        bytes_printf(row, "ok\t%zu\t%zu\t%zu\t%zu\t%zu\t", layers, tiles, sum, flipped, objects);
    }
    report_free(&report);
    level_free(&level);
}

TEST(each_map_holds_what_the_table_says) {
    const char *folder = getenv("ROWHOPPER_CORPUS");
    if (!folder || !folder[0]) {
        skip();
    }
    Bytes table;
    assert_true(file_read_text(path_join(folder, "expected.tsv").text, &table, &(Error){0}));
    Lines lines = lines_of(table.data);
    lines_next(&lines);
    for (char *line; (line = lines_next(&lines));) {
        Path name = path_of(line);
        name.text[strcspn(name.text, "\t")] = '\0';
        Bytes row = {0};
        bytes_printf(&row, "%s\t", name.text);
        describe(path_join(folder, name.text).text, &row);
        assert_contains(line, row.data);
        free(row.data);
    }
    assert_true(lines.number > 1);
    free(table.data);
}

RUN_TESTS(CASE(each_map_holds_what_the_table_says))
