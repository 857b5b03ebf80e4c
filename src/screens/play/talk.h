// The box in which characters talk. Play waits under it until the player has read every page.
#pragma once

#include "rowhopper/screens/app.h"
#include "rowhopper/screens/play_scene.h"

// Pushes it, if anything is said among the events. `scene` is where the play screen keeps its
// scene, which a reload may replace meanwhile.
bool talk_open(App *app, PlayScene *const *scene, const Events *events);

// Whether it is a press that turns a page.
bool press_goes_on(const Press *press);
