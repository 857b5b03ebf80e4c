#include "rowhopper/base/error.h"

#include "rowhopper/base/memory.h"
#include "rowhopper/base/translate.h"
#include "rowhopper/base/unicode.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

PRINTF_LIKE(4, 0)
static Error describe(Severity severity, const char *file, int line, const char *format,
                      va_list arguments) {
    Error error = {.severity = severity, .line = line};
    snprintf(error.file, sizeof error.file, "%s", file ? file : "");
    vsnprintf(error.message, sizeof error.message, tr_format(format), arguments);
    char remark[80];
    unicode_remark(error.message, remark, sizeof remark);
    if (!strstr(error.message, remark)) { // one message may quote another
        strncat(error.message, remark, sizeof error.message - strlen(error.message) - 1);
    }
    text_make_printable(error.file);
    text_make_printable(error.message);
    return error;
}

bool error_set(Error *error, const char *file, int line, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    *error = describe(SEVERITY_ERROR, file, line, format, arguments);
    va_end(arguments);
    return false;
}

const char *severity_name(Severity severity) {
    return severity == SEVERITY_ERROR ? "error" : "warning";
}

ErrorText error_text(const Error *error) {
    char line[16] = "";
    if (error->line > 0) {
        snprintf(line, sizeof line, ":%d", error->line);
    }
    ErrorText result;
    snprintf(result.text, sizeof result.text, "%s%s: %s: %s",
             error->file[0] ? error->file : "rowhopper", line, severity_name(error->severity),
             error->message);
    return result;
}

void report_add(Report *report, const Error *finding) {
    bool is_error = finding->severity == SEVERITY_ERROR;
    // A flood of warnings must not hide the reason for a failure.
    if (report->count < REPORT_MAX_ITEMS || (is_error && report->errors == 0)) {
        *APPEND(report->items, report->count) = *finding;
    }
    report->errors += is_error;
    report->warnings += !is_error;
}

void report_add_once(Report *report, const Error *finding, int first) {
    for (int i = first; i < report->count; i++) {
        if (strcmp(report->items[i].message, finding->message) == 0) {
            return;
        }
    }
    report_add(report, finding);
}

void report_printf(Report *report, Severity severity, const char *file, int line,
                   const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    Error finding = describe(severity, file, line, format, arguments);
    va_end(arguments);
    report_add(report, &finding);
}

const Error *report_first_error(const Report *report) {
    for (int i = 0; i < report->count; i++) {
        if (report->items[i].severity == SEVERITY_ERROR) {
            return &report->items[i];
        }
    }
    return NULL;
}

void report_free(Report *report) {
    free(report->items);
    *report = (Report){0};
}
