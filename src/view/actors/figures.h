// The figures of a cutscene, with what they carry and their emotes. The fox is a HeroSprite.
#pragma once

#include "visible_things.h"

// Neither draws anything unless the frame is of a cutscene.
// Those that come before the fox: all of a row's but what he carries.
void figures_draw(const VisibleThings *visible, const Frame *frame, Row row);
// What he carries, and every emote of the row.
void figures_draw_over_fox(const Frame *frame, Row row);
