// Opens a stranger's zip with libzip, at a bounded cost.
#pragma once

#include "rowhopper/base/error.h"

#include <zip.h>

// NULL on failure. Close it with zip_discard.
zip_t *archive_open(const char *path, Error *error);
