// Notes the attributes that Tiled saves, that change what it shows, and that a Level does not keep.
#include "tiled.h"

#include "rowhopper/base/memory.h"

#include <stdlib.h>

enum { NEWEST_MINOR_VERSION = 12 };

static const struct {
    const char *tags, *key;
    const char *harmless; // the values that mean what the game does anyway
    const char *what, *cure;
} UNSUPPORTED[] = {
    {"layer objectgroup imagelayer group", "mode", "normal", "blend mode", "set it to Normal"},
    {"object", "opacity", "1", "opacity", "set it to 1, or dim a layer outside the rows"},
    {"layer objectgroup group", "x", "0", "old-style x position", "use an offset"},
    {"layer objectgroup group", "y", "0", "old-style y position", "use an offset"},
    {"layer objectgroup imagelayer group tileset", "class", "", "class",
     "set it on each object or tile"},
    {"text", "fontfamily", "sans-serif", "font", "reset it"},
    {"text", "pixelsize", "16", "font size", "reset it"},
    {"text", "color", "#000000", "colour", "reset it"},
    {"text", "bold", "0 false", "bold style", "reset it"},
    {"text", "italic", "0 false", "italic style", "reset it"},
    {"text", "underline", "0 false", "underlining", "reset it"},
    {"text", "strikeout", "0 false", "strikeout", "reset it"},
};

void note_unsupported(TiledReader *reader, const Element *element) {
    for (int i = 0; i < COUNT_OF(UNSUPPORTED); i++) {
        const char *value = element_text(element, UNSUPPORTED[i].key, NULL);
        if (value && text_word_index(UNSUPPORTED[i].tags, element->tag) >= 0 &&
            text_word_index(UNSUPPORTED[i].harmless, value) < 0) {
            report_warning(&reader->level->ignored, AT(element->origin),
                           "%s: its %s, \"%.40s\", has no effect in the game; %s",
                           element_phrase(element).text, UNSUPPORTED[i].what, value,
                           UNSUPPORTED[i].cure);
        }
    }
}

void note_newer_format(TiledReader *reader, const Element *root) {
    const char *version = element_text(root, "version", "1");
    char *rest = NULL;
    long major = strtol(version, &rest, 10), minor = *rest == '.' ? strtol(rest + 1, NULL, 10) : 0;
    if (major > 1 || minor > NEWEST_MINOR_VERSION) {
        report_warning(&reader->level->ignored, AT(root->origin),
                       "its format, %.20s, is newer than Tiled 1.%d's; use nothing that was added "
                       "since, as the game skips it",
                       version, NEWEST_MINOR_VERSION);
    }
}
