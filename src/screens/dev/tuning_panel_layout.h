// The layout of the tuning panel, which its mouse and its picture must agree on.
#pragma once

#include "rowhopper/screens/dev_tools.h"

enum {
    WIDTH = 224,
    LEFT = CANVAS_WIDTH - WIDTH - 4,
    TOP = 40,
    INSET = 8,
    INNER = WIDTH - 2 * INSET,
    ROWS_TOP = TOP + 24,
    BAR_LEFT = LEFT + 104,
    BAR_WIDTH = 64,
    FOOT_LINES = 3,
};

static inline ParamList params_of(const TuningPanel *panel) {
    return tuning_section(panel->section).params;
}

static inline const Param *chosen(const TuningPanel *panel) {
    return &params_of(panel).items[panel->row];
}

// Ranges are far wider than what plays well, so a bar ends at three times the default.
static inline double bar_end(const Param *param) {
    bool has_scale = param->type == PARAM_NUMBER && param->fallback > param->min;
    return has_scale ? lesser(param->max, 3 * param->fallback) : param->max;
}
