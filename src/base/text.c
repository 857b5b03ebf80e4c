#include "rowhopper/base/text.h"

#include "rowhopper/base/memory.h"
#include "rowhopper/base/unicode.h"
#include "rowhopper/base/vec.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

bool text_same_ignoring_case(const char *a, const char *b) {
    return strcasecmp(a, b) == 0;
}

bool text_ends_with(const char *text, const char *ending) {
    size_t length = strlen(text), tail = strlen(ending);
    return length >= tail && text_same_ignoring_case(text + length - tail, ending);
}

static char *trim_end(char *text) {
    char *end = text;
    for (char *at = text; *at;) {
        int blank = unicode_blank_length(at);
        at += blank ? blank : 1;
        end = blank ? end : at;
    }
    *end = '\0';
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
    while (unicode_blank_length(text)) {
        text += unicode_blank_length(text);
    }
    return trim_end(text);
}

int text_list_index(const char *const *list, const char *word) {
    for (int i = 0; list[i]; i++) {
        if (text_same_ignoring_case(list[i], word)) {
            return i;
        }
    }
    return -1;
}

int text_count_newlines(const char *from, const char *to) {
    int count = 0;
    for (; from < to; from++) {
        count += *from == '\n';
    }
    return count;
}

char *text_plain_name(char *text) {
    unicode_plain(text);
    return text_trim(text);
}

void text_make_printable(char *text) {
    while (*text) {
        int32_t code = 0;
        ptrdiff_t length =
            utf8proc_iterate((const uint8_t *)text, (ptrdiff_t)strnlen(text, 4), &code);
        if (length > 0 && utf8proc_category(code) != UTF8PROC_CATEGORY_CC) {
            text += length;
        } else {
            *text++ = '?';
        }
    }
}

// The program never calls setlocale, so strtod reads a point whatever the user's language.
char *text_folded(const char *text) {
    uint8_t *folded = NULL;
    utf8proc_map((const uint8_t *)text, 0, &folded,
                 UTF8PROC_NULLTERM | UTF8PROC_COMPOSE | UTF8PROC_CASEFOLD);
    return folded ? (char *)folded : memory_copy_text(text);
}

bool text_to_number(const char *text, double *number) {
    char *copy = memory_copy_text(text), *plain = text_plain_name(copy), *end = NULL;
    *number = strtod(plain, &end);
    bool valid = end != plain && !*end && isfinite(*number) && !strpbrk(plain, "xX");
    free(copy);
    return valid;
}

static bool same_letter(char a, char b) {
    return strncasecmp(&a, &b, 1) == 0;
}

// Counts insertions, deletions, changes and swaps of neighbours, over the start of each word.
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
            double best = lesser(cost[i - 1][j - 1] + !same_letter(a[i - 1], b[j - 1]),
                                 lesser(cost[i - 1][j], cost[i][j - 1]) + 1);
            bool swapped = i > 1 && j > 1 && same_letter(a[i - 1], b[j - 2]) &&
                           same_letter(a[i - 2], b[j - 1]);
            cost[i][j] = (int)(swapped ? lesser(best, cost[i - 2][j - 2] + 1) : best);
        }
    }
    return cost[a_length][b_length];
}

void guess_offer(Guess *guess, const char *known) {
    size_t used = strlen(guess->offered);
    bool fits = used + strlen(known) + sizeof ", , ..." <= sizeof guess->offered;
    if (!text_ends_with(guess->offered, "...")) {
        snprintf(guess->offered + used, sizeof guess->offered - used, "%s%s", used ? ", " : "",
                 fits ? known : "...");
    }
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
    char *end = line;
    while (*end && !unicode_line_break_length(end)) {
        end++;
    }
    lines->rest = end + unicode_line_break_length(end);
    lines->number++;
    *end = '\0';
    return trim_end(line);
}

void bytes_append(Bytes *bytes, const void *data, size_t size) {
    size_t needed = bytes->size + size + 1;
    if (needed > bytes->capacity) {
        bytes->capacity = needed > bytes->capacity * 2 ? needed : bytes->capacity * 2;
        bytes->data = memory_resize(bytes->data, bytes->capacity, 1);
    }
    if (size > 0) {
        memcpy(bytes->data + bytes->size, data, size);
    }
    bytes->size += size;
    bytes->data[bytes->size] = '\0';
}

void bytes_printf(Bytes *bytes, const char *format, ...) {
    char *text = NULL;
    va_list arguments;
    va_start(arguments, format);
    int length = vasprintf(&text, format, arguments);
    va_end(arguments);
    if (length < 0) {
        abort();
    }
    bytes_append(bytes, text, (size_t)length);
    free(text);
}

void bytes_free(Bytes *bytes) {
    free(bytes->data);
    *bytes = (Bytes){0};
}
