// The parts of a picture that come from the level file: rows of tiles, props and scenery layers.
#pragma once

#include "patch_cache.h"
#include "view/common/frame.h"

// The scenery layers that go just behind a row, or IN_FRONT_OF_ROWS.
void scenery_draw(const Frame *frame, PatchCache *cache, int before_row);
// A row's terrain, then the pictures and props in it.
void scenery_draw_row(const Frame *frame, PatchCache *cache, Row row);
