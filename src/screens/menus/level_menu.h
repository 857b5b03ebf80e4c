// What the lists of levels share: a level's best time, and the menu of ways to play it.
#pragma once

#include "rowhopper/screens/menus.h"
#include "screens/widget/style.h"

// Plays the level; or, if it has been finished, first offers a time trial and the best run's
// replay.
void level_menu_open(App *app, const char *path, LevelId id, const LevelSummary *summary);
// The best time with its marks, as a label: "" if there is none.
MenuText level_best_text(const App *app, LevelId id, const LevelSummary *summary);
