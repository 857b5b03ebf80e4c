// The parts that messages about a level share.
#pragma once

#include "rowhopper/base/error.h"

#include <stdio.h>

// An Origin as the `file, line` arguments of report_error.
#define AT(origin) (origin).file, (origin).line

typedef struct {
    char text[256];
} Phrase;

// 'did you mean "coin"?' if the guess is close, else the other cure. A cure that ends in a space
// is followed by the words that were offered.
static inline Phrase advice(const Guess *guess, const char *otherwise) {
    Phrase phrase;
    if (guess_is_close(guess)) {
        snprintf(phrase.text, sizeof phrase.text, "did you mean \"%.80s\"?", guess->best);
    } else {
        snprintf(phrase.text, sizeof phrase.text, "%s%s", otherwise,
                 text_ends_with(otherwise, " ") ? guess->offered : "");
    }
    return phrase;
}

// `known` ends in NULL.
static inline Guess guess_among(const char *typed, const char *const *known) {
    Guess guess = {.typed = typed};
    for (; *known; known++) {
        guess_offer(&guess, *known);
    }
    return guess;
}
