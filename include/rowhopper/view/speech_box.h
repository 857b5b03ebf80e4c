// The box that shows what someone says, beside their portrait.
#pragma once

#include "rowhopper/ui/label.h"

typedef struct {
    const Sprite *portrait; // may be NULL
    const char *name, *words;
    double seconds; // since it appeared
    double share;   // of the words that show, from 0 to 1
    bool is_low;    // it is at the foot of the canvas, rather than at its top
    Prompts prompts;
} SpeechBox;

void speech_box_draw(Canvas *canvas, const Assets *assets, const SpeechBox *speech);
