// The one place that all text for a player passes through. It is English until a translator is set,
// and the command line never sets one.
#pragma once

#include <stdbool.h>

// Marks text in a table, so that it can be collected for translators. Call `tr` where it is shown.
#define TRANSLATABLE(text) text

const char *tr(const char *text);
// For printf. A translation whose conversions differ from the English ones is not used.
const char *tr_format(const char *format) __attribute__((format_arg(1)));
const char *tr_plural(const char *one, const char *many, int count)
    __attribute__((format_arg(1), format_arg(2)));
// For what a designer wrote: titles, signs and talk.
const char *tr_content(const char *text);

typedef struct {
    const char *text;
    const char *plural; // NULL unless the text depends on `count`
    int count;
    bool is_content;
} SourceText;

// Returns NULL to keep the English. What it returns must last as long as it is the translator.
typedef const char *Translator(void *context, SourceText source);

// NULL goes back to English.
void translator_set(Translator *translator, void *context);
