// Moving terrain. Each piece is a plane of its own, whose patches are kept as a row's are.
#pragma once

#include "patch_cache.h"
#include "view/common/frame.h"

// Fills the frame's list, with each piece between where the two Worlds have it.
void moving_planes_find(Frame *frame);
void moving_planes_draw(PatchCache *patches, const Skyline *hidden, const Frame *frame, Row row);
