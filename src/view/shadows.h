// Whatever stands or floats marks the ground of its own row, straight below it.
#pragma once

#include "things.h"

enum { SHADOW_REACH = 12 }; // tiles

typedef struct {
    Box box; // in the Scene's measure
    double depth;
    bool is_slab; // it fills its row from back to front, and so does its shadow
    bool is_moving;
} Caster;

// Over a pit, where no shadow can fall, a ring hangs level with the row's lip. A ring also stands
// in for a shadow that is seen through cover.
void shadow_draw(const Frame *frame, const Sights *sights, Caster caster);
