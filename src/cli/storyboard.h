// Pictures of a cutscene, for `render`. No one presses, so each line stays long enough to read.
#pragma once

#include "rowhopper/view/cutscene_view.h"

// The caller frees each result.
// The frame at that tick, or the last one if it is shorter.
Image *storyboard_frame(View *view, const Scene *scene, const Cutscene *cutscene, int tick);
// A frame of each line and of each move, with its tick, in rows of three.
Image *storyboard_sheet(View *view, const Assets *assets, const Scene *scene,
                        const Cutscene *cutscene);
