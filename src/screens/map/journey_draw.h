// Draws a route map as far as a player has come along it.
#pragma once

#include "journey.h"
#include "rowhopper/screens/app.h"

#define COLOUR_MAP_INK ((Colour)0xff43283a)
#define COLOUR_MAP_PENCIL ((Colour)0xff8d735f)
#define COLOUR_MAP_RED ((Colour)0xffc8383c)

// The whole canvas: pictures, roads, stops and the fox.
void journey_draw(const Journey *journey, App *app, Campaign *campaign);
