#include "rowhopper/base/row.h"

#include "rowhopper/base/text.h"

const char *const ROW_NAMES[ROW_COUNT + 1] = {"back", "middle", "front", NULL};

bool row_parse(const char *name, Row *row) {
    for (int i = 0; i < ROW_COUNT; i++) {
        if (text_same_ignoring_case(name, ROW_NAMES[i])) {
            *row = (Row)i;
            return true;
        }
    }
    return false;
}
