// A level being played in front of a View.
#pragma once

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

// From a sketch or a Tiled map, whose images are relative to the scratch folder.
ViewFixture *fixture_open(const char *level_text);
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
// From 0 to 255, as a greyscale copy would show it.
double mean_brightness(const Canvas *canvas, Rect area);
Canvas copy_of(const Canvas *canvas);
