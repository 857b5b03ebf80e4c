// The speech bubble of a sign. It opens where it covers least of the action, clear of the HUD, and
// moves elsewhere if the hero comes to it.
#pragma once

#include "rowhopper/sim/world.h"
#include "rowhopper/ui/label.h"

// Starts as {0}.
typedef struct {
    const char *text;
    Vec tip; // the top of the sign, in the picture's pixels
    Point size;
    int offset;   // from the tip down to the bubble's middle, before it is kept on the canvas
    double shown; // from 0 to 1
} Bubble;

// What a bubble must know of the picture.
typedef struct {
    const Assets *assets;
    Prompts prompts;
    const Stage *stage;
    const World *world;
    Vec origin; // of the stage in the Scene
    Vec centre; // of the camera, in the picture's pixels
    double zoom;
    Vec feet; // the hero's, in the picture's pixels
} BubbleSetting;

// Follows the sign that the hero is at, if there is one.
void bubble_tick(Bubble *bubble, const BubbleSetting *setting);
void bubble_draw(const Bubble *bubble, Canvas *canvas, const BubbleSetting *setting);
