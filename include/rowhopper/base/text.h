// Reading and building text as people write it.
#pragma once

#include <stdbool.h>
#include <stddef.h>

#define PRINTF_LIKE(format_at, first_at) __attribute__((format(printf, format_at, first_at)))

// Only ASCII letters have a case, since the program never leaves the C locale.
bool text_same_ignoring_case(const char *a, const char *b);
bool text_ends_with(const char *text, const char *ending);
// The place, from 0, of a word among `words`, which spaces separate. -1 if it is absent, or if
// `words` is NULL.
int text_word_index(const char *words, const char *word);
// The index of a word in a list that ends in NULL, ignoring letter case. -1 if it is absent.
int text_list_index(const char *const *list, const char *word);
int text_count_newlines(const char *from, const char *to);
// Cuts every kind of space and invisible character off both ends, in place.
char *text_trim(char *text);
// Trims a typed name, and makes its look-alike characters plain, in place.
char *text_plain_name(char *text);
// Replaces control characters and broken UTF-8 with '?'.
void text_make_printable(char *text);

// A copy for comparing names: without letter case, and with each accent in one form, since Windows
// and macOS write them differently. The caller frees it.
char *text_folded(const char *text);

// The whole text must be one finite decimal number; spaces round it are allowed.
bool text_to_number(const char *text, double *number);

// Finds the known word that a mistyped one was most likely meant to be:
//     Guess guess = {.typed = word};  guess_offer(&guess, each known word);  guess.best
typedef struct {
    const char *typed;
    const char *best; // the nearest offered, however far
    int distance;
    char offered[216]; // "cart, coin, door", ending in "..." if they are too many
} Guess;

void guess_offer(Guess *guess, const char *known);
// Whether `best` is near enough to suggest.
bool guess_is_close(const Guess *guess);

// Splits text into lines in place, taking a BOM, any kind of line break, and a missing last
// newline.
typedef struct {
    char *rest;
    int number; // of the line last returned
} Lines;

Lines lines_of(char *text);
// The next line without its trailing spaces, or NULL at the end.
char *lines_next(Lines *lines);

// Growing text, or a file's contents. Starts as {0}; `data` ends in a NUL and is the caller's to
// free.
typedef struct {
    char *data;
    size_t size;
    size_t capacity;
} Bytes;

void bytes_append(Bytes *bytes, const void *data, size_t size);
void bytes_printf(Bytes *bytes, const char *format, ...) PRINTF_LIKE(2, 3);
void bytes_free(Bytes *bytes);
