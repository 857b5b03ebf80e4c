// What the two halves of the debug overlay share. A figure has the colour of its shape.
#pragma once

#include "rowhopper/screens/app.h"
#include "rowhopper/sim/inspect.h"

static const Colour SOLID = 0xffffffff, SLICK = 0xff7cc7ff, ONE_WAY = 0xffffd45e;
static const Colour DANGER = 0xffff4d4d, PICKUP = 0xffd59bff, HERO = 0xff3fe0d0;
static const Colour VELOCITY = 0xffffa030, QUIET = 0xffa9a4c4;
static const Colour FOUND = 0xff5cff6b, MISSED = 0xffff5ad0, OFF = 0xff77729a;

void debug_column_draw(App *app, const World *world, const Tuning *tuning,
                       const Inspection *inspection);
