// What the commands with a window share: --size, --user-dir, --tuning and --record.
#pragma once

#include "cli.h"

#include "rowhopper/screens/app.h"

// Pushes a screen. If it cannot, it is false, and has said why with app_complain or the like.
typedef bool FirstScreen(App *app, const Arguments *arguments);

// Runs the game until its last screen closes. The window opens only once the first screen has.
Status launch(const Arguments *arguments, FirstScreen *open_first_screen);
