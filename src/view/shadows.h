// Whatever stands or floats marks the ground of its own row, straight below it.
#pragma once

#include "things.h"

enum { SHADOW_REACH = 12 }; // tiles

typedef struct {
    Box box; // in the Scene's measure
    double depth;
    bool is_slab; // it fills its row from back to front, and so does its shadow
    bool is_moving, is_hero;
} Caster;

// Where there is no shadow, or it is far off or hidden, a badge hangs under the caster.
// The hero, who must judge a landing, has a ring level with his row's lip while one is near.
void shadow_draw(const Frame *frame, const Sights *sights, Caster caster);
// A frame's silhouette on a wall of the very next row back, which is a face that he can run along.
void shadow_draw_on_wall(const Frame *frame, const Sprite *sprite, int number, Rect place,
                         unsigned flips, double depth);
