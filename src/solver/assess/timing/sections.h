// Measures each section of a guide: its windows, its players and its sight.
#pragma once

#include "solver/assess/guide.h"

// `trapped` holds the cells from which he cannot get out.
void measure_sections(Assessor *assessor, const Guide *guide, const ReachMap *trapped,
                      Assessment *assessment);
