// The inside of a View, shared by the files that tick it and draw it.
#pragma once

#include "camera.h"
#include "chunks.h"
#include "cover.h"
#include "figure.h"
#include "juice.h"
#include "particles.h"
#include "rowhopper/view/view.h"
#include "things.h"

// What ticks change, and what a cut forgets.
typedef struct {
    Camera camera;
    Figure hero, ghost;
    Particles particles;
    Juice juice;
    double airborne; // from 0 to 1, smoothed
    double heading;  // from -1 to 1, smoothed
    double peak;     // the highest that he has been since he was last supported
    double drop;     // tiles from there to where he is
    int dead_ticks;
    const char *sign_text; // NULL if no bubble shows
    Vec sign_at;           // pixels
    double sign_shown;     // from 0 to 1
} Motion;

struct View {
    Assets *assets;
    const Theme *theme;
    ViewOptions options;
    Gallery gallery;
    StageArt **arts;
    int art_count;

    int ticks;
    Motion motion;
    Shot shown;     // by the last frame
    double rebased; // pixels that the Scene has been moved by, which the sky must not follow

    Chunks chunks;
    Sights sights;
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
