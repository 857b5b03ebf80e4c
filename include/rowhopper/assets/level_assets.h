// The art and music that a level brings or asks for.
#pragma once

#include "rowhopper/assets/assets.h"
#include "rowhopper/level/level.h"
#include "rowhopper/sim/stage.h"

// Gives the game's assets with the level's own laid over them, or NULL if it has none. False, with
// the fault reported, if they do not load.
bool level_assets_load(Assets **assets, const Level *level, Report *report);

// The music that the map's properties name for that row, or NULL.
const char *level_row_music(const Level *level, Row row);

// Warns of each sprite and piece of music that the level names, and the manifest lacks.
void level_assets_review(const Manifest *manifest, const Level *level, const Stage *stage,
                         Report *report);
