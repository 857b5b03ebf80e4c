// One descriptor for tunables, thing properties and settings. Loading, validation, overlays,
// Tiled's object types and the reference tables are loops over it.
#pragma once

#include "rowhopper/base/error.h"

#include <stddef.h>

typedef enum {
    PARAM_NUMBER,
    PARAM_WHOLE,
    PARAM_FLAG,   // 0 or 1
    PARAM_CHOICE, // an index into `choices`
    // For things only. The Stage resolves these; they have no number.
    PARAM_TEXT,
    PARAM_PATH, // a polyline or polygon object
    PARAM_LINK, // another thing
} ParamType;

typedef struct {
    const char *key;
    size_t offset; // of its double, in the struct that holds the values
    double fallback, min, max;
    const char *unit;
    const char *help;
    ParamType type;
    const char *const *choices; // ends in NULL
} Param;

typedef struct {
    const Param *items;
    int count;
} ParamList;

#define PARAM_LIST(array)                                                                          \
    { (array), (int)(sizeof(array) / sizeof((array)[0])) }

bool param_has_number(const Param *param);
double param_get(const Param *param, const void *values);
void param_set(const Param *param, void *values, double value);
void params_reset(ParamList list, void *values);
// Ignores letter case. NULL if there is none.
const Param *params_find(ParamList list, const char *key);

// On failure the message names the key, the text and what is allowed.
bool param_parse(const Param *param, const char *text, double *value, const char *file, int line,
                 Error *error);

typedef struct {
    char text[128];
} ParamText;

// The shortest text that parses back to exactly this value.
ParamText param_text(const Param *param, double value);
// "0 to 60 tiles/s", "yes or no", "linear or eased"
ParamText param_range_text(const Param *param);
