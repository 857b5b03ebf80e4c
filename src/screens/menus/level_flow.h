// Getting into, between and out of levels, as several menus do.
#pragma once

#include "rowhopper/game/clock.h"
#include "rowhopper/screens/endless_menus.h"
#include "rowhopper/screens/menus.h"
#include "style.h"

// A menu over a level in play. The handlers below take one.
typedef struct {
    Menu menu;
    Playing *playing;
} LevelMenu;

Playing *level_playing(const Menu *menu);
const PlayStatus *level_status(const Menu *menu);

MenuHandler level_restart, level_leave;
// To the campaign's next level, or to its ending.
MenuHandler level_go_on;

// The same over an endless run.
typedef struct {
    Menu menu;
    EndlessScreen under;
} EndlessRunMenu;

MenuHandler endless_restart, endless_leave;

// The retry button, unless it has been bound to one that menus need.
bool press_is_retry(const Press *press);

// Plays it; or, if it has been finished, first offers a time trial and the best run's replay.
void level_offer(App *app, const char *path, LevelId id, const LevelSummary *summary);
// The best time with its marks, as a label: "" if there is none.
Phrase level_best_phrase(const App *app, LevelId id, const LevelSummary *summary);
