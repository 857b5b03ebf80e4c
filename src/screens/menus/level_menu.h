// What the lists of levels share: a level's best time, and the menu of ways to play it.
#pragma once

#include "rowhopper/screens/menus.h"
#include "screens/widget/style.h"

// Plays the level; or, if it has been finished, first offers a time trial and the best run's
// replay. `campaign` is NULL for a level on its own.
void level_menu_open(App *app, Campaign *campaign, const char *path, LevelId id,
                     const LevelSummary *summary);
// The best time with its marks, as a label: "" if there is none.
MenuText level_best_text(const App *app, LevelId id, const LevelSummary *summary);
// "1-3", or "3" in a pack without worlds.
MenuText level_number_text(const PackLevel *level);
// The number, then the title.
MenuText level_caption(Campaign *campaign, int index);
