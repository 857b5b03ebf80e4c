// The picture of a game in play. It reads Worlds and never writes one.
//
//     after every tick:  view_tick(view, &scene, &events);
//     every frame:       view_draw(view, &canvas, &scene, share);  hud_draw(...);
#pragma once

#include "rowhopper/sim/scene.h"
#include "rowhopper/ui/label.h"
#include "rowhopper/view/level_style.h"

typedef struct View View;

typedef struct {
    bool shake, flashes, widening;
    bool high_contrast; // rows differ strongly in brightness, and their edges are lined
    Prompts prompts;    // for signs
    bool offers_talk;   // a prompt shows over whoever he could speak to
} ViewOptions;

// Shake, flashes and widening on.
ViewOptions view_options_default(void);

// Loads the level's themes and images; NULL if one is missing or damaged, or if its LevelStyle has
// a mistake. The level and the stage must outlive the view.
View *view_new(Assets *assets, const Level *level, const Stage *stage, Error *error);
// Loads another stage that a Scene may place, any number of times. Only its lamps add to the
// first's style.
bool view_add_stage(View *view, const Level *level, const Stage *stage, Error *error);
void view_free(View *view);

void view_set_options(View *view, ViewOptions options);

// These four change what the level's properties set. A cut keeps them.
// NULL gives the row the level's theme again. False, with nothing changed, if the art is damaged.
bool view_set_row_theme(View *view, Row row, const char *name, Error *error);
// The ambient light may change in every frame. A change to a row's light repaints its terrain.
void view_set_lighting(View *view, Lighting lighting);
// Lamps beside the level's own, in Scene coordinates. They are copied.
void view_set_lamps(View *view, const Lamp *lamps, int count);
// The camera eases back until it shows this many times more each way, from 1 to MAX_ZOOM.
void view_set_zoom(View *view, double zoom);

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
