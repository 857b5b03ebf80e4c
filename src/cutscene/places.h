// The places in a level that a script can name.
#pragma once

#include "rowhopper/cutscene/cutscene.h"

// Finds "start", "exit" or an object by its name. If there is none, `guess` has been offered them.
bool place_find(const Level *level, const Stage *stage, Guess *guess, CutscenePlace *place);

// Whether a figure there would be on the ground, and not inside it.
bool place_has_footing(const Stage *stage, CutscenePlace place);
