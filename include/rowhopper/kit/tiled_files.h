// The game's side of Tiled: files for the editor, written from the game's own tables.
// Each function appends a whole file to `text`.
#pragma once

#include "rowhopper/base/text.h"
#include "rowhopper/level/level.h"

// A sketch that builds, as TMX. `tilesets` is the way from the map to the folder that holds
// THEME.tsx, THEME_props.tsx and things.tsx.
void tiled_print_map(const Level *sketch, const char *theme, const char *tilesets, Bytes *text);

// A picture for each kind, the size of its box. A tile's id is its kind's place in the table.
void tiled_print_things(Bytes *text);
// Each kind's properties, with their defaults.
void tiled_print_object_types(Bytes *text);
// `support` is the way from the project file to the folder that holds the object types.
void tiled_print_project(const char *support, Bytes *text);
