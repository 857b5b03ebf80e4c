// Characters that cannot be seen, or that look like ASCII ones. Word processors, web pages and
// input methods put them into text that people type or paste.
#pragma once

#include <stddef.h>

// The bytes of the space or invisible character that the text begins with, or 0.
int unicode_blank_length(const char *text);
// The bytes of the line break that the text begins with, or 0.
int unicode_line_break_length(const char *text);

// Makes every kind of space a plain one and removes invisible characters, in place. It suits prose.
void unicode_plain_blanks(char *text);
// The same, and dashes, curly quotes and full-width forms become ASCII. It suits names and numbers.
void unicode_plain(char *text);

// Writes a remark that names the first character of the text which is not what it seems, or "".
void unicode_remark(const char *text, char *remark, size_t size);
