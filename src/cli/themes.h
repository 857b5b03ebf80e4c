// A level's theme names art, of which a Stage knows nothing.
#pragma once

#include "rowhopper/level/level.h"

// Reports a theme that the manifest does not have.
void theme_check(const Level *level, Report *report);
