// The screen on which a cutscene is watched. Play waits under it, so its World cannot change.
#pragma once

#include "rowhopper/screens/app.h"
#include "rowhopper/screens/play_scene.h"

// Pushes it. `scene` is where the play screen keeps its scene, which a reload may replace.
void cutscene_open(App *app, PlayScene *const *scene, const Run *run, CutsceneTime time);
