// The three rows.
#pragma once

#include <stdbool.h>

typedef enum { ROW_BACK, ROW_MIDDLE, ROW_FRONT } Row;
enum { ROW_COUNT = 3 };

// "back", "middle", "front", then NULL.
extern const char *const ROW_NAMES[ROW_COUNT + 1];

// Ignores letter case.
bool row_parse(const char *name, Row *row);
