// A temporary folder for one test program, removed when it exits.
#pragma once

#include "rowhopper/base/path.h"

Path scratch_path(const char *name);

// Makes the folders on the way, and returns the file's path.
Path scratch_write(const char *name, const char *text);
