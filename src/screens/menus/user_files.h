// A menu of the files in one of the user's folders. It follows the folder as that changes.
#pragma once

#include "level_menu.h"

#include "rowhopper/base/file.h"

typedef struct {
    Menu menu;
    Path folder;
    uint64_t stamp;
    PathList files;
    MenuText *notes; // room for each file's help
} FileMenu;

void file_menu_open(App *app, const MenuKind *kind, const char *folder_name);
// For `build`: takes the list, and adds the item that opens the folder.
void file_menu_start(Menu *menu, PathList files);
// For `draw`. `advice` shows while there are no files.
void file_menu_draw(Menu *menu, App *app, const char *heading, const char *advice);
void file_menu_update(Menu *menu, App *app, double seconds);
void file_menu_closed(Menu *menu);

// The levels in the user's folder that are in no pack. The caller frees the paths.
PathList custom_level_files(const App *app);
// Finds the replay's level among the campaign's, the user's and the packs', and shows it.
void replay_watch(App *app, const char *path);
