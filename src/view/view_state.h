// The inside of a View, shared by the files that tick it and draw it.
#pragma once

#include "camera.h"
#include "rowhopper/view/view.h"
#include "view/actors/hero_sprite.h"
#include "view/actors/thing_draw.h"
#include "view/effects/cover_fade.h"
#include "view/effects/particles.h"
#include "view/effects/screen_effects.h"
#include "view/terrain/patch_cache.h"

// The state that view_tick advances and view_cut resets.
typedef struct {
    Camera camera;
    HeroSprite heroes[MAX_HEROES], ghost; // the camera follows the first hero
    Particles particles;
    ScreenEffects effects;
    double airborne;       // from 0 to 1, smoothed
    double heading;        // from -1 to 1, smoothed
    double peak;           // the highest that he has been since he was last supported
    double drop;           // tiles from there to where he is
    const char *sign_text; // NULL if no bubble shows
    Vec sign_at;           // pixels
    double sign_shown;     // from 0 to 1
} ViewAnimation;

struct View {
    Assets *assets;
    const Theme *theme;
    ViewOptions options;
    ImageCache image_cache;
    StageArt **arts;
    int art_count;

    int ticks;
    ViewAnimation animation;
    Framing shown;  // by the last frame
    double rebased; // pixels that the Scene has been moved by, which the sky must not follow

    PatchCache patches;
    VisibleThings visible;
    Cover cover;
    Canvas wide; // made when it is first needed
};

const StageArt *view_art(const View *view, const Stage *stage);
// What the camera may show, in pixels; `bottom` is the lesser y.
Box view_limits(const View *view, const Scene *scene);
// Places the hero and the camera, unless a tick has done so since the last cut.
void view_settle(View *view, const Scene *scene);

// A Frame with no camera yet.
Frame view_frame(const View *view, Canvas *canvas, const Scene *scene, double share);
// Draws the sky and the three rows, with all that is in them.
void view_compose(View *view, const Frame *frame);
