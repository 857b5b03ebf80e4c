// The menu screens. Each of these pushes one.
#pragma once

#include "rowhopper/screens/playing.h"

// False, with the fault in `error`, if its scenery does not load.
bool title_open(App *app, Error *error);
void level_select_open(App *app);
void endless_menu_open(App *app);
void custom_levels_open(App *app);
void replay_list_open(App *app);
void options_open(App *app);
void bindings_open(App *app, Device device);
// With `as_ending`, the end of the story comes first.
void credits_open(App *app, bool as_ending);

// playing_open, with the pause, results and game over menus.
Playing *play_open(App *app, const PlayDef *def);

// Plays a level, or shows a replay, that was dropped on the window.
void dropped_file_open(App *app, const char *path);
