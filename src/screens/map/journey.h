// One player's way along a route map: how much of the road is drawn, and where the fox is.
#pragma once

#include "rowhopper/assets/route_map.h"
#include "rowhopper/game/campaign.h"

typedef struct {
    bool is_open;
    bool is_reached; // it is open, or on the way to one that is
    bool is_needed;  // it has a level, or is on the way to one that has
    double drawn;    // pixels of its road that are in ink
    double colour;   // from 0, in pencil, to 1
} StopState;

typedef struct {
    RouteMap map;
    StopState *stops;
    int stop;     // whose road he is on
    double along; // in pixels
    int goal;
    double wait; // seconds before he sets off
    bool is_walking, faces_left;
    double view_x; // of the canvas's left edge
    int page;      // that the view is moving to
} Journey;

// The map must be loaded. The roads to levels that are open but not yet played start undrawn.
void journey_start(Journey *journey, const Campaign *campaign, const Progress *progress);
void journey_free(Journey *journey);
// Takes up what has opened since. Returns the first such stop, or NO_STOP.
int journey_refresh(Journey *journey, const Campaign *campaign, const Progress *progress);

// Puts him at that stop; or, if its road is still to be drawn, where the ink ends.
void journey_place(Journey *journey, int stop);
// He walks to it, or as near to it as is open. The further it is, the faster he goes.
void journey_head_for(Journey *journey, int stop);
// True if a road has just been drawn as far as a level.
bool journey_update(Journey *journey, double seconds);

bool journey_has_arrived(const Journey *journey);
Vec journey_fox(const Journey *journey);
// Where a place on the map is on the canvas.
Point journey_on_canvas(const Journey *journey, Point at);
