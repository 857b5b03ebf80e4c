// What a level is to its world: the map's `role` property.
#pragma once

#include "rowhopper/level/level.h"

typedef enum { ROLE_LEVEL, ROLE_BOSS, ROLE_SECRET, ROLE_NIGHT } LevelRole;

// As a map writes them. It ends in NULL.
extern const char *const ROLE_NAMES[];

// ROLE_LEVEL if the map gives none, or a bad one.
LevelRole level_role(const Level *level);
void level_check_role(const Level *level, Report *report);
