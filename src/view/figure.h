// The fox as he is drawn: the hero, or a ghost.
#pragma once

#include "frame.h"

enum { SCARF_KNOTS = 7, TRAIL_LENGTH = 4, ECHO_EVERY = 7, ECHO_TICKS = ECHO_EVERY * TRAIL_LENGTH };

// What a Pose does not say. A ghost or a film has only what can be guessed.
typedef struct {
    Vec velocity; // tiles a second, relative to what he stands on
    bool pushing, cheering, shielded, flickering;
    bool dash_spent;
} Manner;

// An afterimage of a dash.
typedef struct {
    const Sprite *sprite;
    int frame, facing;
    Vec at; // pixels
    int ticks_left;
} Echo;

typedef struct {
    bool present;
    Pose pose, before; // in the Scene's measure
    Manner manner;
    const Sprite *sprite;
    double clock;           // seconds of that sprite's animation
    double stretch;         // above 0 he is taller and thinner, below it squashed
    double bump;            // of a refused hop: its sign is the way, and it runs down from 1 to 0
    double glow;            // a white flash, from 1 down to 0
    Vec scarf[SCARF_KNOTS]; // pixels from his neck
    Echo trail[TRAIL_LENGTH];
    int ticks;
} Figure;

void figure_tick(Figure *figure, const Assets *assets, Pose pose, Manner manner);
// With the manner guessed from how the poses change.
void figure_tick_pose(Figure *figure, const Assets *assets, Pose pose);
// The strength of a landing is how far he fell, in tiles.
void figure_react(Figure *figure, const Event *event);
void figure_move(Figure *figure, Vec tiles);

// That far through the last tick.
Pose figure_pose(const Figure *figure, double share);
bool figure_is_moving(const Figure *figure);
// Where his feet are on the canvas.
Point figure_feet(const Figure *figure, const Frame *frame);

void figure_draw(const Figure *figure, const Frame *frame);
void figure_draw_ghost(const Figure *figure, const Frame *frame);
// Only where something has been drawn over him.
void figure_draw_outline(const Figure *figure, const Frame *frame);
