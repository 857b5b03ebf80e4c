#include "menu_text.h"

#include "rowhopper/base/translate.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

MenuText menu_text(const char *format, ...) {
    MenuText result;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(result.text, sizeof result.text, format, arguments);
    va_end(arguments);
    return result;
}

MenuText prompt_text(Prompt prompt) {
    return prompt.glyph[0] ? menu_text("{%s}", prompt.glyph) : menu_text("{key:%s}", prompt.label);
}

MenuText name_text(const char *name) {
    MenuText words = menu_text("%s", name);
    words.text[0] = (char)SDL_toupper((unsigned char)words.text[0]);
    for (char *gap = words.text; (gap = strchr(gap, '_'));) {
        *gap = ' ';
    }
    return menu_text("%s", tr(words.text));
}
