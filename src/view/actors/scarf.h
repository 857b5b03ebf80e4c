// A chain of knots that trails from the hero's neck. It is grey while his dash is spent.
#pragma once

#include "rowhopper/draw/projection.h"

enum { SCARF_KNOTS = 7 };

typedef struct {
    Vec knots[SCARF_KNOTS]; // pixels from his neck
    int facing, ticks;
    bool is_fast, is_grey;
} Scarf;

Scarf scarf_at_rest(int facing);
// `drag` is from where he is to where he was a tick ago, in pixels.
void scarf_tick(Scarf *scarf, Vec drag);
// It passes behind his head and chest, but over his back and tail: draw his body between these.
void scarf_draw_behind(const Scarf *scarf, Canvas *canvas, Point neck);
void scarf_draw_in_front(const Scarf *scarf, Canvas *canvas, Point neck);
