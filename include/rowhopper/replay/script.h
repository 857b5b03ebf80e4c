// An input script: each line is a number of ticks, then what is held during them.
//
//     30
//     60 right        # a comment
//     20 x=0.4 jump
#pragma once

#include "rowhopper/base/error.h"
#include "rowhopper/sim/input.h"

enum { SCRIPT_MAX_TICKS = 100000000 };

typedef struct {
    Input input;
    int ticks;
} Hold;

// Starts as {0}.
typedef struct {
    Hold *holds;
    int count;
    int ticks; // of all the holds together
} Script;

// On failure the script is empty. `file` only names the text in errors.
bool script_parse(Script *script, const char *text, const char *file, Error *error);
bool script_read(Script *script, const char *path, Error *error);
void script_free(Script *script);

// Lengthens the last hold if its input is the same.
void script_add(Script *script, Input input, int ticks);
// Adds the ticks of another script, from `from` up to but not including `to`.
void script_add_part(Script *script, const Script *other, int from, int to);

//     for (ScriptCursor at = {&script}; script_next(&at, &input);) { ... }
typedef struct {
    const Script *script;
    int hold, tick;
} ScriptCursor;

// The input of the next tick; false at the end.
bool script_next(ScriptCursor *cursor, Input *input);
