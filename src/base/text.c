#include "rowhopper/base/text.h"

#include "rowhopper/base/memory.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char SPACES[] = " \t\r\n";

static int lower(char c) {
    return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c;
}

bool text_same_ignoring_case(const char *a, const char *b) {
    while (*a && lower(*a) == lower(*b)) {
        a++, b++;
    }
    return *a == *b;
}

bool text_ends_with(const char *text, const char *ending) {
    size_t length = strlen(text), tail = strlen(ending);
    return length >= tail && text_same_ignoring_case(text + length - tail, ending);
}

static char *trim_end(char *text) {
    size_t length = strlen(text);
    while (length > 0 && strchr(SPACES, text[length - 1])) {
        text[--length] = '\0';
    }
    return text;
}

int text_word_index(const char *words, const char *word) {
    for (int index = 0; words && *words; index++) {
        size_t length = strcspn(words, " ");
        if (length == strlen(word) && strncmp(words, word, length) == 0) {
            return index;
        }
        words += length + strspn(words + length, " ");
    }
    return -1;
}

char *text_trim(char *text) {
    return trim_end(text + strspn(text, SPACES));
}

// The length of the printable character at `at`, or 0.
static int printable_length(const unsigned char *at) {
    if (at[0] < 0x80) {
        return at[0] >= 0x20 && at[0] != 0x7f;
    }
    int length = at[0] < 0xc2 || at[0] > 0xf4 ? 0 : at[0] < 0xe0 ? 2 : at[0] < 0xf0 ? 3 : 4;
    unsigned code = at[0] & (0x7fU >> length);
    for (int i = 1; i < length; i++) {
        if ((at[i] & 0xc0) != 0x80) {
            return 0;
        }
        code = code << 6 | (at[i] & 0x3fU);
    }
    static const unsigned LOWEST[] = {0, 0, 0xa0, 0x800, 0x10000};
    bool surrogate = code >= 0xd800 && code <= 0xdfff;
    return code < LOWEST[length] || code > 0x10ffff || surrogate ? 0 : length;
}

void text_make_printable(char *text) {
    while (*text) {
        int length = printable_length((const unsigned char *)text);
        if (length == 0) {
            *text = '?';
        }
        text += length ? length : 1;
    }
}

// The program never calls setlocale, so strtod reads a point whatever the user's language.
bool text_to_number(const char *text, double *number) {
    char *end = NULL;
    *number = strtod(text, &end);
    return end != text && end[strspn(end, SPACES)] == '\0' && isfinite(*number) &&
           !strpbrk(text, "xX");
}

// Insertions, deletions, changes and swaps of neighbours, over the start of each word.
static int edit_distance(const char *a, const char *b) {
    enum { LONGEST = 40 };
    int a_length = (int)strnlen(a, LONGEST), b_length = (int)strnlen(b, LONGEST);
    int cost[LONGEST + 1][LONGEST + 1] = {{0}};
    for (int i = 0; i <= a_length; i++) {
        for (int j = 0; j <= b_length; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            int best = cost[i - 1][j - 1] + (lower(a[i - 1]) != lower(b[j - 1]));
            best = cost[i - 1][j] + 1 < best ? cost[i - 1][j] + 1 : best;
            best = cost[i][j - 1] + 1 < best ? cost[i][j - 1] + 1 : best;
            bool swapped = i > 1 && j > 1 && lower(a[i - 1]) == lower(b[j - 2]) &&
                           lower(a[i - 2]) == lower(b[j - 1]);
            cost[i][j] = swapped && cost[i - 2][j - 2] + 1 < best ? cost[i - 2][j - 2] + 1 : best;
        }
    }
    return cost[a_length][b_length];
}

void guess_offer(Guess *guess, const char *known) {
    int distance = edit_distance(guess->typed, known);
    if (!guess->best || distance < guess->distance) {
        guess->best = known;
        guess->distance = distance;
    }
}

bool guess_is_close(const Guess *guess) {
    return guess->best && guess->distance <= (strlen(guess->best) <= 4 ? 1 : 2);
}

Lines lines_of(char *text) {
    bool has_bom = strncmp(text, "\xef\xbb\xbf", 3) == 0;
    return (Lines){.rest = has_bom ? text + 3 : text};
}

char *lines_next(Lines *lines) {
    char *line = lines->rest;
    if (!*line) {
        return NULL;
    }
    char *end = line + strcspn(line, "\r\n");
    lines->rest = end + (end[0] != '\0') + (end[0] == '\r' && end[1] == '\n');
    lines->number++;
    *end = '\0';
    return trim_end(line);
}

static void reserve(Bytes *bytes, size_t extra) {
    size_t needed = bytes->size + extra + 1;
    if (needed > bytes->capacity) {
        bytes->capacity = needed > bytes->capacity * 2 ? needed : bytes->capacity * 2;
        bytes->data = memory_resize(bytes->data, bytes->capacity, 1);
    }
}

void bytes_append(Bytes *bytes, const void *data, size_t size) {
    reserve(bytes, size);
    if (size > 0) {
        memcpy(bytes->data + bytes->size, data, size);
    }
    bytes->size += size;
    bytes->data[bytes->size] = '\0';
}

void bytes_printf(Bytes *bytes, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    size_t length = (size_t)vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    reserve(bytes, length);
    va_start(arguments, format);
    vsnprintf(bytes->data + bytes->size, length + 1, format, arguments);
    va_end(arguments);
    bytes->size += length;
}
