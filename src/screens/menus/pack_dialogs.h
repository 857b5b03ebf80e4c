// What a player is asked about a pack.
#pragma once

#include "rowhopper/pack/installed.h"
#include "screens/widget/style.h"

PackFolders user_pack_folders(const App *app);
// Offers to play or remove an installed pack; or says why it cannot be used.
void pack_dialog_open(App *app, const char *path);
// Installs a pack and shows its levels, having first asked if it might replace another.
void pack_drop(App *app, const char *path);
