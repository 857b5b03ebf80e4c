// What acts on the whole picture: shake, flashes, speed lines, and the iris round a death.
#pragma once

#include "rowhopper/draw/canvas.h"
#include "rowhopper/sim/events.h"

// Starts as {0}.
typedef struct {
    int ticks;
    double shake; // pixels
    int shake_ticks, shake_length;
    double flash; // from 1 down to 0
    Colour flash_colour;
    double rush;   // from -1 to 1: how strong the speed lines are, and which way he goes
    double closed; // the iris, from 0 to 1
} Juice;

void juice_react(Juice *juice, const Event *event);
// `speed` is in tiles a second. `dying` runs from 0 at a death to 1 at the respawn, and is
// negative while he lives.
void juice_tick(Juice *juice, double speed, double dying);

Vec juice_shake(const Juice *juice);
void juice_draw_speed_lines(const Juice *juice, Canvas *canvas, double seconds);
void juice_draw_flash(const Juice *juice, Canvas *canvas);
void juice_draw_iris(const Juice *juice, Canvas *canvas, Point centre);
