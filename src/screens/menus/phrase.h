// A line of a menu's text, as a small value.
#pragma once

#include "rowhopper/base/error.h"
#include "rowhopper/input/devices.h"

typedef struct {
    char text[96];
} Phrase;

Phrase phrase(const char *format, ...) PRINTF_LIKE(1, 2);
// "{glyph.a}" or "{key:Esc}"
Phrase phrase_prompt(Prompt prompt);
// "dead_zone" becomes "Dead zone".
Phrase phrase_from_name(const char *name);
