// What a level asks of the camera, the backdrop and the music. It has no effect on play.
#pragma once

#include "rowhopper/sim/world.h"

// The picture is this many tiles across at a zoom of 1.
static const Vec VIEW_TILES = {40, 22.5};

typedef struct CameraHint {
    bool has_bounds; // the picture keeps inside them, or is centred on them if they are smaller
    Box bounds;
    bool locks_x, locks_y; // the picture's middle is at `centre` along that axis
    Vec centre;
    double zoom;     // how many times further it sees than usual; 1 or more
    double lead_cut; // the share of its usual look ahead that it gives up
    double ride;     // the speed at which moving terrain carries him along
} CameraHint;

// The smallest camera zone that holds the first hero decides.
CameraHint world_camera_hint(const Stage *stage, const World *world);

// How the country goes by in a level on trains, in tiles and seconds. Elsewhere it is all zero.
typedef struct Country {
    double speed;        // that it is to have
    double acceleration; // until it has
} Country;

// The fastest track decides.
Country world_country(const Stage *stage, const World *world);

// The music that a timeline last asked for, or NULL for the level's own.
const char *world_music(const Stage *stage, const World *world);
