#include "phrase.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

Phrase phrase(const char *format, ...) {
    Phrase result;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(result.text, sizeof result.text, format, arguments);
    va_end(arguments);
    return result;
}

Phrase phrase_prompt(Prompt prompt) {
    return prompt.glyph[0] ? phrase("{%s}", prompt.glyph) : phrase("{key:%s}", prompt.label);
}

Phrase phrase_from_name(const char *name) {
    Phrase words = phrase("%s", name);
    words.text[0] = (char)SDL_toupper((unsigned char)words.text[0]);
    for (char *gap = words.text; (gap = strchr(gap, '_'));) {
        *gap = ' ';
    }
    return words;
}
