// Rewrites the paths in a map, a tileset, a template or a sketch, and changes nothing else.
//
// Any quoted value counts as a path if it leads to a file that is being moved. So this needs to
// know no element or property, and takes file properties as it takes tilesets.
#pragma once

#include "rowhopper/base/path.h"

// False leaves the value as it is.
typedef bool PathReplacer(void *context, const char *written, Path *replacement);

// False, with `result` left empty, if nothing was replaced.
bool relink(const char *text, PathReplacer *replace, void *context, Bytes *result);
