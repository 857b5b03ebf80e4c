// The title's moving picture: the real game, running a short course by itself.
#pragma once

#include "rowhopper/screens/app.h"

typedef struct Attract Attract;

// NULL if the course or the theme does not load.
Attract *attract_new(App *app, const char *theme, Error *error);
void attract_free(Attract *attract);

void attract_update(Attract *attract, double seconds);
void attract_draw(Attract *attract, Canvas *canvas);
