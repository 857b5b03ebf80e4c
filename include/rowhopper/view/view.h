// The picture of a game in play. It reads Worlds and never writes one.
//
//     after every tick:  view_tick(view, &scene, &events);
//     every frame:       view_draw(view, &canvas, &scene, share);  hud_draw(...);
#pragma once

#include "rowhopper/level/level.h"
#include "rowhopper/sim/scene.h"
#include "rowhopper/ui/label.h"

typedef struct View View;

typedef struct {
    bool shake, flashes, widening;
    bool high_contrast; // rows differ strongly in brightness, and their edges are lined
    Prompts prompts;    // for signs
} ViewOptions;

// Shake, flashes and widening on.
ViewOptions view_options_default(void);

// Loads the level's theme and images; NULL if one is missing or damaged. The level and the stage
// must outlive the view.
View *view_new(Assets *assets, const Level *level, const Stage *stage, Error *error);
// Loads another stage that a Scene may place, any number of times. The theme stays the first's.
bool view_add_stage(View *view, const Level *level, const Stage *stage, Error *error);
void view_free(View *view);

void view_set_options(View *view, ViewOptions options);

// Moves the camera, particles and animation on by one tick.
void view_tick(View *view, const Scene *scene, const Events *events);
// Once a tick, where a rival run is in Scene coordinates; NULL for no ghost.
void view_tick_ghost(View *view, const Pose *ghost);
// Resets all animation, so that the camera cuts to the hero: after a restart or a seek.
void view_cut(View *view);
// Call this when every stage's origin has been moved by `by`.
void view_rebase(View *view, Vec by);

// Covers the whole canvas with the moment `share`, from 0 to 1, of the way through the last tick.
void view_draw(View *view, Canvas *canvas, const Scene *scene, double share);

// view_tick for a replay that is shown from its pose track. The Pose is in Scene coordinates.
void view_tick_pose(View *view, const Scene *scene, Pose pose);

// The point of the Scene, in the middle row, that the camera is on after the last tick.
Vec view_centre(const View *view);
// The [music NAME] of its theme, or NULL. It lasts as long as the Assets.
const char *view_music(const View *view);
// Where the last frame put a point of the Scene that is halfway into the row at `depth`.
Point view_project(const View *view, Vec at, double depth);
