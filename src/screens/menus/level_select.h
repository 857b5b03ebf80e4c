// The route map, as play passes through it.
#pragma once

#include "rowhopper/screens/app.h"

// Shows him walking from one level to another, which then starts unless the player steps in.
void level_select_pass(App *app, Campaign *campaign, int from, int to);
