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
} ScreenEffects;

void screen_effects_react(ScreenEffects *effects, const Event *event);
// `speed` is in tiles a second. `dying` runs from 0 at a death to 1 at the respawn, and is
// negative while he lives.
void screen_effects_tick(ScreenEffects *effects, double speed, double dying);

Vec screen_effects_shake(const ScreenEffects *effects);
void screen_effects_draw_speed_lines(const ScreenEffects *effects, Canvas *canvas, double seconds);
void screen_effects_draw_flash(const ScreenEffects *effects, Canvas *canvas);
void screen_effects_draw_iris(const ScreenEffects *effects, Canvas *canvas, Point centre);
