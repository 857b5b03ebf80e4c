// Where a path that is written in a map, a tileset or a template leads.
#pragma once

#include "rowhopper/base/path.h"

// `from` is the file that it is written in. Every such path must go through here, since a file in
// a zip may lead only to that zip or to the game's own data. Any other place becomes a file that
// is missing from the zip.
Path linked_path(const char *written, const char *from);
