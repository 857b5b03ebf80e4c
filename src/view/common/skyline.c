#include "skyline.h"

#include <assert.h>
#include <limits.h>

void skyline_init(Skyline *skyline, Rect area, int grid_x) {
    int spare = SKYLINE_STRIPS * ROW_SHIFT - area.width;
    assert(spare >= 2 * ROW_SHIFT);
    skyline->left = area.x - spare / 2;
    skyline->left -= wrapped(skyline->left - grid_x, ROW_SHIFT);
    skyline->bottom = area.y + area.height;
    for (int i = 0; i < SKYLINE_STRIPS; i++) {
        skyline->tops[i] = (short)skyline->bottom;
    }
}

void skyline_add(Skyline *skyline, Rect cell) {
    int first = -floor_divide(skyline->left - cell.x, ROW_SHIFT);
    int end = floor_divide(cell.x + cell.width - skyline->left, ROW_SHIFT);
    for (int i = most(first, 0); i < least(end, SKYLINE_STRIPS); i++) {
        if (cell.y + cell.height >= skyline->tops[i]) {
            skyline->tops[i] = (short)least(skyline->tops[i], most(cell.y, SHRT_MIN));
        }
    }
}

bool skyline_may_join(const Skyline *skyline, Rect area) {
    int first = floor_divide(area.x - skyline->left, ROW_SHIFT);
    int end = least(first + area.width / ROW_SHIFT + 1, SKYLINE_STRIPS);
    for (int i = most(first, 0); i < end; i++) {
        if (area.y + area.height >= skyline->tops[i]) {
            return true;
        }
    }
    return false;
}

Rect skyline_cut(const Skyline *skyline, Rect rect) {
    if (rect.width == 0) {
        return rect;
    }
    int first = floor_divide(rect.x - skyline->left, ROW_SHIFT);
    int last = floor_divide(rect.x + rect.width - 1 - skyline->left, ROW_SHIFT), lowest = rect.y;
    for (int i = most(first, 0); i <= least(last, SKYLINE_STRIPS - 1); i++) {
        lowest = most(lowest, skyline->tops[i]);
    }
    // Where nothing is hidden, neither is what lies just below the canvas.
    return lowest >= skyline->bottom
               ? rect
               : rect_shared(rect, (Rect){rect.x, rect.y, rect.width, lowest - rect.y});
}
