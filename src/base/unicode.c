#include "rowhopper/base/unicode.h"

#include <ctype.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <utf8proc.h>

enum { NOT_UTF8 = -1, INVISIBLE = -2, ITSELF = -3 };

typedef struct {
    int32_t code; // or NOT_UTF8
    int length;
} Character;

static Character character_at(const char *text) {
    if ((unsigned char)text[0] < 0x80) {
        return (Character){text[0], 1};
    }
    int32_t code = 0;
    ptrdiff_t length = utf8proc_iterate((const uint8_t *)text, (ptrdiff_t)strnlen(text, 4), &code);
    return length > 0 ? (Character){code, (int)length} : (Character){NOT_UTF8, 1};
}

// The ASCII character that this one looks like, INVISIBLE, or ITSELF.
static int plain_form(int32_t code) {
    enum { MINUS = 0x2212, FIRST_WIDE = 0xff01, LAST_WIDE = 0xff5e, FIRST_CURLY_QUOTE = 0x2018 };
    if (code < 0x80) {
        return ITSELF;
    }
    const utf8proc_property_t *property = utf8proc_get_property(code);
    if (property->category == UTF8PROC_CATEGORY_ZS) {
        return ' ';
    }
    if (property->ignorable && property->category != UTF8PROC_CATEGORY_ZL &&
        property->category != UTF8PROC_CATEGORY_ZP) {
        return INVISIBLE;
    }
    if (code >= FIRST_WIDE && code <= LAST_WIDE) {
        return code - FIRST_WIDE + '!';
    }
    if (code >= FIRST_CURLY_QUOTE && code < FIRST_CURLY_QUOTE + 8) {
        return code < FIRST_CURLY_QUOTE + 4 ? '\'' : '"';
    }
    return property->category == UTF8PROC_CATEGORY_PD || code == MINUS ? '-' : ITSELF;
}

int unicode_blank_length(const char *text) {
    Character character = character_at(text);
    int plain = plain_form(character.code);
    return isspace((unsigned char)*text) || plain == ' ' || plain == INVISIBLE ? character.length
                                                                               : 0;
}

int unicode_line_break_length(const char *text) {
    enum { NEXT_LINE = 0x85, LINE_SEPARATOR = 0x2028, PARAGRAPH_SEPARATOR = 0x2029 };
    Character character = character_at(text);
    switch (character.code) {
    case '\r':
        return text[1] == '\n' ? 2 : 1;
    case '\n':
    case NEXT_LINE:
    case LINE_SEPARATOR:
    case PARAGRAPH_SEPARATOR:
        return character.length;
    default:
        return 0;
    }
}

static void make_plain(char *text, bool only_blanks) {
    char *kept = text;
    while (*text) {
        Character character = character_at(text);
        int plain = plain_form(character.code);
        if (plain == ITSELF || (only_blanks && plain > ' ')) {
            memmove(kept, text, character.length);
            kept += character.length;
        } else if (plain != INVISIBLE) {
            *kept++ = (char)plain;
        }
        text += character.length;
    }
    *kept = '\0';
}

void unicode_plain_blanks(char *text) {
    make_plain(text, true);
}

void unicode_plain(char *text) {
    make_plain(text, false);
}

// What a character is, if it may be taken for another. NULL if it is what it seems.
static const char *disguise_of(int32_t code, bool touches_ascii_letter) {
    enum {
        NO_BREAK_SPACE = 0xa0,
        FIRST_GREEK = 0x370,
        FIRST_CYRILLIC = 0x400,
        LAST_CYRILLIC = 0x52f
    };
    if (code >= FIRST_GREEK && code <= LAST_CYRILLIC && touches_ascii_letter) {
        return code < FIRST_CYRILLIC ? "a Greek letter" : "a Cyrillic letter";
    }
    switch (plain_form(code)) {
    case ITSELF:
        return NULL;
    case INVISIBLE:
        return "an invisible character";
    case ' ':
        return code == NO_BREAK_SPACE ? "a no-break space" : "a special space";
    default:
        return "a look-alike of an ASCII character";
    }
}

void unicode_remark(const char *text, char *remark, size_t size) {
    remark[0] = '\0';
    for (const char *at = text; *at && !remark[0]; at += character_at(at).length) {
        Character character = character_at(at);
        unsigned char byte = *at, before = at > text ? at[-1] : 0, after = at[character.length];
        const char *disguise = disguise_of(character.code, isalpha(before) || isalpha(after));
        if (disguise) {
            snprintf(remark, size, " (that holds %s, U+%04X)", disguise, (unsigned)character.code);
        } else if (character.code == NOT_UTF8 && byte < 0xc0 && before < 0x80) {
            // Windows' code pages have their spaces, dashes and quotes here. A character that was
            // only cut short by a message begins with a higher byte.
            snprintf(remark, size, " (that holds the byte 0x%02X; save the file as UTF-8)", byte);
        }
    }
}
