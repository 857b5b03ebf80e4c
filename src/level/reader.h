// What the readers of maps and sketches share.
#pragma once

#include "arena.h"

#include "rowhopper/level/advice.h"
#include "rowhopper/level/level.h"

static const LevelColour UNTINTED = {255, 255, 255, 255};

// A visible layer outside any row, with Tiled's defaults. Valid until the next is added.
LevelLayer *level_add_layer(Level *level, LevelLayerKind kind, const char *name, int parent);
// Gives the layer its row, and drops the editing aids that a row ignores.
void layer_join_row(LevelLayer *layer, Row row);

// Reports a size that is past the limits.
bool size_is_allowed(int64_t width, int64_t height, Origin origin, Report *report);

// Frees the text as soon as it is parsed, to make room for the cells.
void tiled_read(Level *level, Bytes *text, Report *report);
// `text` is cut up in place.
void sketch_read(Level *level, char *text, Report *report);

// Sets `art_file` and `tuning_file`, and lists them and the files that the art names.
void level_find_side_files(Level *level, Report *report);
