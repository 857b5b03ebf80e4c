#include "rowhopper/assets/font.h"

#include "rowhopper/base/memory.h"

#include <SDL_endian.h>

enum { GRID = 16, STAND_IN = 127, SPACE_WIDTH = 3, DIGIT_COUNT = 10 };

static Rect inked_columns(const Image *sheet, Rect cell) {
    int left = cell.x + cell.width, right = cell.x;
    for (int y = cell.y; y < cell.y + cell.height; y++) {
        for (int x = cell.x; x < cell.x + cell.width; x++) {
            if (colour_alpha(image_pixel(sheet, x, y)) > 0) {
                left = least(left, x);
                right = most(right, x + 1);
            }
        }
    }
    return left < right ? (Rect){left, cell.y, right - left, cell.height}
                        : (Rect){cell.x, cell.y, SPACE_WIDTH, cell.height};
}

// Digits all take the width of the widest, so that a running clock does not jiggle.
static void even_out_digits(Font *font, int cell_width) {
    Rect *digits = &font->letters['0'];
    int widest = 0;
    for (int i = 0; i < DIGIT_COUNT; i++) {
        widest = most(widest, digits[i].width);
    }
    for (int i = 0; i < DIGIT_COUNT; i++) {
        int centred = digits[i].x - (widest - digits[i].width) / 2;
        digits[i].x = least(most(centred, i * cell_width), (i + 1) * cell_width - widest);
        digits[i].width = widest;
    }
}

void font_measure(Font *font, const Image *sheet) {
    int width = sheet->width / GRID, height = sheet->height / GRID;
    font->sheet = sheet;
    for (int i = 0; i < FONT_LETTERS; i++) {
        font->letters[i] =
            inked_columns(sheet, (Rect){i % GRID * width, i / GRID * height, width, height});
    }
    even_out_digits(font, width);
}

// Word processors put in quotes and dashes that Latin-1 has only plain forms of.
static int letter_for(unsigned code) {
    static const struct {
        unsigned code;
        char plain;
    } LOOKALIKES[] = {{'\t', ' '},    {0x2013, '-'}, {0x2014, '-'}, {0x2018, '\''},
                      {0x2019, '\''}, {0x201c, '"'}, {0x201d, '"'}, {0x2212, '-'}};
    if ((code >= ' ' && code < STAND_IN) || (code >= 0xa0 && code <= 0xff)) {
        return (int)code;
    }
    for (int i = 0; i < COUNT_OF(LOOKALIKES); i++) {
        if (LOOKALIKES[i].code == code) {
            return LOOKALIKES[i].plain;
        }
    }
    return STAND_IN;
}

int font_next_letter(const char **text) {
    const char *start = (*text)++;
    if ((unsigned char)*start < 0x80) {
        return letter_for((unsigned char)*start);
    }
    while ((**text & 0xc0) == 0x80) {
        ++*text;
    }
    Uint32 *code = (Uint32 *)SDL_iconv_string("UCS-4LE", "UTF-8", start, (size_t)(*text - start));
    int letter = code ? letter_for(SDL_SwapLE32(*code)) : STAND_IN;
    SDL_free(code);
    return letter;
}
