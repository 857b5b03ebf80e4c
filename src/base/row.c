#include "rowhopper/base/row.h"

#include "rowhopper/base/text.h"

const char *const ROW_NAMES[ROW_COUNT + 1] = {"back", "middle", "front", NULL};

bool row_parse(const char *name, Row *row) {
    int index = text_list_index(ROW_NAMES, name);
    *row = index < 0 ? *row : (Row)index;
    return index >= 0;
}
