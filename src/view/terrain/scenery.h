// The parts of a picture that come from the level file: rows of tiles, props and scenery layers.
#pragma once

#include "patch_cache.h"
#include "view/common/frame.h"

// The terrain's patches, and what they hide in the frame being drawn. Starts as {0}.
typedef struct {
    PatchCache patches;
    Skyline hidden[ROW_COUNT + 1]; // by that row and all nearer ones
} Scenery;

// Call first in each frame. Rows nearer than the hero's hide nothing inside `window`.
void scenery_prepare(Scenery *scenery, const Frame *frame, Row hero_row, Rect window);

// Prepares one more row, of a Frame with other arts.
void scenery_prepare_row(Scenery *scenery, const Frame *frame, Row row);

// Darkness gathers towards the level's bottom, so that a pit looks like a fall and not a floor.
void scenery_draw_abyss(const Scenery *scenery, const Frame *frame);
// The scenery layers that go just behind a row, or IN_FRONT_OF_ROWS.
void scenery_draw_layers(Scenery *scenery, const Frame *frame, int before_row);
// A row's terrain, then the pictures and props in it.
void scenery_draw_row(Scenery *scenery, const Frame *frame, Row row);
// Whether those two calls may draw in an area. `row` may be IN_FRONT_OF_ROWS.
bool scenery_may_cover(const Frame *frame, int row, Rect area);
