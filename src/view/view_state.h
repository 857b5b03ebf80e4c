// The inside of a View, shared by the files that tick it and draw it.
#pragma once

#include "camera.h"
#include "rowhopper/view/view.h"
#include "view/actors/hero_sprite.h"
#include "view/actors/thing_draw.h"
#include "view/effects/particles.h"
#include "view/effects/screen_effects.h"
#include "view/hud/bubble.h"
#include "view/terrain/scenery.h"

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
    double backdrop_depth; // follows his depth slowly, so that a hop does not flash the sky
    double country_speed;  // pixels a second
    Bubble bubble;
} ViewAnimation;

struct View {
    Assets *assets;
    SceneStyle style;
    double zoom; // that the camera eases to
    Lamp *lamps;
    int lamp_count;
    ViewOptions options;
    ImageCache image_cache;
    StageArt **arts;
    int art_count;

    int ticks;
    double travelled; // the pixels of country that trains have passed
    ViewAnimation animation;
    Framing shown;  // by the last frame
    double rebased; // pixels that the Scene has been moved by, which the sky must not follow

    Scenery scenery;
    VisibleThings visible;
};

const StageArt *view_art(const View *view, const Stage *stage);
// What the camera may show, in pixels; `bottom` is the lesser y.
Box view_limits(const View *view, const Scene *scene);
// Places the hero and the camera, unless a tick has done so since the last cut.
void view_settle(View *view, const Scene *scene);

// The picture as a camera frames it, with the hero at `share` of the way through the last tick.
BubbleSetting view_bubble_setting(const View *view, const Scene *scene, Framing framing,
                                  double share);

// A Frame with no camera yet.
Frame view_frame(const View *view, Canvas *canvas, const Scene *scene, double share);
// The same, centred on a point of the picture.
Frame view_frame_at(const View *view, Canvas *canvas, const Scene *scene, double share, Vec aim);
// Draws the sky and the three rows, with all that is in them.
void view_compose(View *view, const Frame *frame);
