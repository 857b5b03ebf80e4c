// Bad data returns failure and fills an Error. A Report gathers several.
#pragma once

#include "rowhopper/base/text.h"

typedef enum { SEVERITY_ERROR, SEVERITY_WARNING } Severity;

typedef struct {
    Severity severity;
    char file[512];    // may be empty
    int line;          // 0 if there is none
    char message[512]; // "place: cause; cure"
} Error;

// Always false, so that a caller can `return error_set(...)`. Control characters and broken
// UTF-8 become '?': text from a file must never drive a terminal. A message that quotes an
// invisible or look-alike character gains a remark that names it.
bool error_set(Error *error, const char *file, int line, const char *format, ...) PRINTF_LIKE(4, 5);

typedef struct {
    char text[1088];
} ErrorText;

// "one.tmx:41: error: middle, cell 5,7: ..."
ErrorText error_text(const Error *error);
const char *severity_name(Severity severity);

enum { REPORT_MAX_ITEMS = 1000 };

// Starts as {0}. Past REPORT_MAX_ITEMS, findings are counted but not kept.
typedef struct {
    Error *items;
    int count;
    int errors;
    int warnings;
} Report;

void report_add(Report *report, const Error *finding);
// Adds it unless an item from `first` on has the same message.
void report_add_once(Report *report, const Error *finding, int first);
void report_printf(Report *report, Severity severity, const char *file, int line,
                   const char *format, ...) PRINTF_LIKE(5, 6);
#define report_error(report, ...) report_printf(report, SEVERITY_ERROR, __VA_ARGS__)
#define report_warning(report, ...) report_printf(report, SEVERITY_WARNING, __VA_ARGS__)
// NULL if it holds only warnings.
const Error *report_first_error(const Report *report);
void report_free(Report *report);
