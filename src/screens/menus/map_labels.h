// The labels that lie on the route map.
#pragma once

#include "rowhopper/screens/app.h"

// What a click turns the page with.
static const Rect PAGE_BACK = {8, 7, 26, 22}, PAGE_ON = {166, 7, 26, 22};

// The world of that level, and the player's totals. With NO_LEVEL, land that has no level yet.
void draw_map_heading(App *app, Campaign *campaign, int level, bool has_before, bool has_after);
// All that is known of the level. `shift` moves it sideways.
void draw_stop_card(App *app, Campaign *campaign, int level, bool is_open, int shift);
