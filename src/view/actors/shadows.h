// Drop shadows: everything casts one straight down, on the floor of its own row.
#pragma once

#include "visible_things.h"

typedef struct {
    Box box; // in Scene coordinates
    double depth;
    bool is_slab; // it fills its row from back to front, and so does its shadow
    bool is_moving, is_hero;
} ShadowCaster;

// Where there is no shadow, or it is far off or hidden, a badge hangs under the caster.
// The hero, who must judge a landing, has a ring in his row's colour while he is in the air: round
// his shadow, or over a pit level with his row's lip.
void shadow_draw(const Frame *frame, const VisibleThings *visible, ShadowCaster caster);
// A frame's silhouette on a wall of the very next row back, which is a face that he can run along.
void shadow_draw_on_wall(const Frame *frame, Row row, const Sprite *sprite, int number, Rect place,
                         unsigned flips);
