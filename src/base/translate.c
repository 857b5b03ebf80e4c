#include "rowhopper/base/translate.h"

#include <string.h>

static Translator *current_translator;
static void *current_context;

void translator_set(Translator *translator, void *context) {
    current_translator = translator;
    current_context = context;
}

static const char *translated(SourceText source, const char *english) {
    const char *text =
        current_translator && *english ? current_translator(current_context, source) : NULL;
    return text ? text : english;
}

// Moves past the next conversion of a format, and returns its length; 0 if there is none.
static size_t skip_conversion(const char **format) {
    const char *start = strchr(*format, '%');
    if (!start) {
        return 0;
    }
    const char *last = start + 1 + strspn(start + 1, "-+ #'$*.0123456789hljztL");
    *format = last + (*last != '\0');
    return (size_t)(*format - start);
}

static bool has_same_conversions(const char *a, const char *b) {
    for (;;) {
        size_t length = skip_conversion(&a);
        if (length != skip_conversion(&b) || memcmp(a - length, b - length, length) != 0) {
            return false;
        }
        if (length == 0) {
            return true;
        }
    }
}

static const char *translated_format(SourceText source, const char *english) {
    const char *format = translated(source, english);
    return format == english || has_same_conversions(format, english) ? format : english;
}

const char *tr(const char *text) {
    return translated((SourceText){text}, text);
}

const char *tr_format(const char *format) {
    return translated_format((SourceText){format}, format);
}

const char *tr_plural(const char *one, const char *many, int count) {
    return translated_format((SourceText){one, many, count}, count == 1 ? one : many);
}

const char *tr_content(const char *text) {
    return translated((SourceText){text, .is_content = true}, text);
}
