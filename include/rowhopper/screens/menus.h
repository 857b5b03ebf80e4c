// The menu screens. Each of these pushes one.
#pragma once

#include "rowhopper/screens/playing.h"

// False, with the fault in `error`, if its scenery does not load.
bool title_open(App *app, Error *error);
// Closes the screens above the title. It does nothing in a game that began without one.
void title_return(App *app);
void level_select_open(App *app);
// The levels of a folder or zip, and with `plays` the next of them at once. False if it cannot be
// used, and a notice says why.
bool pack_open(App *app, const char *path, bool plays);
void endless_menu_open(App *app);
void custom_levels_open(App *app);
void replay_list_open(App *app);
void options_open(App *app);
void bindings_open(App *app, Device device);
void credits_open(App *app);
// The pack's own credits come first, if it has any. The campaign must outlive it. `theme` is that
// of the level that he has just left.
void ending_open(App *app, Campaign *campaign, const char *theme);

// playing_open, with the pause, results and game over menus.
Playing *play_open(App *app, const PlayDef *def);
Playing *campaign_play(App *app, Campaign *campaign, int index);

// Plays a level, installs a pack or shows a replay that was dropped on the window.
void dropped_file_open(App *app, const char *path);
