// A line of a menu's text, as a small value.
#pragma once

#include "rowhopper/base/error.h"
#include "rowhopper/input/devices.h"

typedef struct {
    char text[96];
} MenuText;

MenuText menu_text(const char *format, ...) PRINTF_LIKE(1, 2);
// "{glyph.a}" or "{key:Esc}"
MenuText prompt_text(Prompt prompt);
// "dead_zone" becomes "Dead zone", translated.
MenuText name_text(const char *name);
