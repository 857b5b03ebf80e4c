// Rows and layers are Chipmunk filter bits, one for each pair. The player meets every layer of his
// row; props meet ground and props; no other pair is tested.
#pragma once

#include "rowhopper/base/row.h"

typedef enum {
    LAYER_PLAYER,
    LAYER_GROUND,
    LAYER_OBSTACLE,
    LAYER_COLLECTIBLE,
    LAYER_POWER_UP,
    LAYER_PROP,
    LAYER_COUNT
} Layer;

// A set of (row, layer) pairs. Join sets with |.
typedef unsigned Mask;

static inline Mask mask_of(Row row, Layer layer) {
    return 1U << (row * LAYER_COUNT + layer);
}

static inline Mask mask_in_all_rows(Layer layer) {
    return mask_of(ROW_BACK, layer) | mask_of(ROW_MIDDLE, layer) | mask_of(ROW_FRONT, layer);
}

// What stops a body in this row.
static inline Mask mask_of_solids(Row row) {
    return mask_of(row, LAYER_GROUND) | mask_of(row, LAYER_PROP);
}

// Shadows are solid to heroes alone, so they have a bit for each row past those of the layers.
static inline Mask mask_of_shadows(Row row) {
    return 1U << (ROW_COUNT * LAYER_COUNT + row);
}

// What stops a hero in this row.
static inline Mask mask_of_hero_solids(Row row) {
    return mask_of_solids(row) | mask_of_shadows(row);
}
