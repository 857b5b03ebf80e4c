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
MenuHandler restart_play, leave_play, open_options;
// As a menu's `press`: the retry button restarts the run.
bool restart_on_retry(Menu *menu, App *app, const Press *press);
// The same: the button that paused also resumes, unless the menu needs it to move or choose.
bool resume_on_pause(Menu *menu, App *app, const Press *press);

// Plays the pack's credits, if it has any, over the screen that is to follow them.
void credits_play(App *app, Campaign *campaign);
// Leaves the level for another of its campaign, or with NO_LEVEL for the ending.
void play_on(App *app, Playing *playing, int index);
// The retry button, unless it has been bound to one that menus need.
bool press_is_retry(const Press *press);
