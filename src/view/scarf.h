// A chain of knots that trails from his neck: bright while he has a dash in hand, grey after it.
#pragma once

#include "figure.h"

void scarf_settle(Figure *figure);
void scarf_tick(Figure *figure);
void scarf_draw(const Figure *figure, Canvas *canvas, Point neck);
