// The menus over the play screen, and what they share.
#pragma once

#include "rowhopper/screens/menus.h"
#include "screens/widget/style.h"

typedef struct {
    Menu menu;
    Playing *playing;
} PlayMenu;

extern const MenuKind PAUSE_MENU, RESULTS_MENU, GAME_OVER_MENU;

// These take a PlayMenu.
Playing *menu_playing(const Menu *menu);
MenuHandler restart_play, leave_play;
// Goes on to the campaign's next level, or to its ending.
MenuHandler play_next_level;
// As a menu's `press`: the retry button restarts the run.
bool restart_on_retry(Menu *menu, App *app, const Press *press);

// The retry button, unless it has been bound to one that menus need.
bool press_is_retry(const Press *press);
