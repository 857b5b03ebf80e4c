// A chain of knots that trails from his neck: bright while he has a dash in hand, grey after it.
#pragma once

#include "figure.h"

void scarf_settle(Figure *figure);
void scarf_tick(Figure *figure);
// It passes behind his head and chest, but over his back and tail: draw his body between these.
void scarf_draw_behind(const Figure *figure, Canvas *canvas, Point neck);
void scarf_draw_in_front(const Figure *figure, Canvas *canvas, Point neck);
