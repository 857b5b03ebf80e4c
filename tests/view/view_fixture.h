// A level being played in front of a View.
#pragma once

#include "rowhopper/draw/projection.h"
#include "rowhopper/sim/stage_build.h"
#include "rowhopper/view/view.h"
#include "support/test.h"

#define SKETCH "rowhopper sketch 1\n"
#define GROUND "################################################################################\n"
#define FLAT "[all]\n" GROUND GROUND GROUND
// The lines under something that stands on FLAT.
#define BELOW ".\n.\n.\n"

typedef struct {
    Level level;
    Stage stage;
    Tuning tuning;
    Physics *physics;
    World before, world;
    Assets *assets;
    View *view;
    Canvas canvas;
} ViewFixture;

Assets *shipped_assets(void);
// The names of the shipped manifest's themes in its order, and then NULL.
const char *shipped_theme(int index);
// The same, without those that differ from an earlier one only in backdrop, air or music.
const char *shipped_terrain(int index);

// From a sketch or a Tiled map, whose images are relative to the scratch folder.
ViewFixture *fixture_open(const char *level_text);
// `solid` is as for --solid, or NULL.
ViewFixture *fixture_open_file(const char *path, const char *solid);
void fixture_close(ViewFixture *fixture);

Scene fixture_scene(const ViewFixture *fixture);
// An input script, with ';' for a new line.
void fixture_play(ViewFixture *fixture, const char *script);
// Returns its canvas.
const Canvas *fixture_draw(ViewFixture *fixture);
// Where the last frame put his feet.
Point fixture_feet(const ViewFixture *fixture);
Rect round_hero(const ViewFixture *fixture);
// Four pixels square.
Rect patch_at(const ViewFixture *fixture, Vec at, double depth);

// 0xRRGGBB
uint32_t colour_at(const Canvas *canvas, int x, int y);
int count_of_colour(const Canvas *canvas, Rect area, uint32_t colour);
int count_different(const Canvas *a, const Canvas *b, Rect area);
// The most that any of red, green and blue differ by.
int channel_gap(uint32_t a, uint32_t b);
// The pixels of an area of `a` that differ by more than `slack` from those at `at` in `b`.
int count_apart(const Canvas *a, Rect area, const Canvas *b, Point at, int slack);
Colour mean_colour(const Canvas *canvas, Rect area);
// From 0 to 255, as a greyscale copy would show it.
double mean_brightness(const Canvas *canvas, Rect area);
// Frees the image.
Canvas canvas_showing(Image *image, Colour background);
Canvas copy_of(const Canvas *canvas);
// The mean place of all that is not black, and how many pixels that is.
Vec centre_of_ink(const Canvas *canvas, int *count);
