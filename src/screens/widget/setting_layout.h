// Where the parts of a setting's item are, which its mouse and its picture must agree on.
#pragma once

#include "style.h"

static inline bool setting_is_slider(const Param *setting) {
    return setting && setting->type == PARAM_WHOLE && setting->max - setting->min > 10;
}

// Of a setting's item.
static inline Rect slider_track(Rect box) {
    return (Rect){box.x + box.width - 150, box.y + box.height / 2 - 3, 100, 6};
}

enum { CHOOSER_ARM = 31 }; // from its centre to each arrow

static inline int chooser_centre(Rect box) {
    return box.x + box.width - 46;
}

// Clicking here goes back.
static const Rect BACK_BUTTON = {0, FOOTER_TOP, 90, CANVAS_HEIGHT - FOOTER_TOP};
