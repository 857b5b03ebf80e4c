// An Assessment in a designer's words: where, what is wrong, and what would help.
#pragma once

#include "load.h"

#include "rowhopper/solver/assessment.h"

typedef struct {
    const char *path;
    const Level *level;
    const Stage *stage;
    const Tuning *tuning;
    Assessment found;
    Path *replays; // one for each trap, or NULL if none was written
} AssessedLevel;

typedef struct {
    char text[48];
} SpotText;

// "middle, cell 5,7"
SpotText spot_text(const Level *level, LevelSpot spot);
// Traps and a lack of any way through are errors, and come first. The rest are warnings.
Report assess_findings(const AssessedLevel *assessed);
