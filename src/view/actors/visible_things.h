// The things in view, in drawing order. Their art is found by name, so no kind is known here.
#pragma once

#include "rowhopper/sim/look.h"
#include "view/common/frame.h"

enum { SHADOW_REACH = 12 }; // tiles

typedef struct {
    Look look; // between the two Worlds, in Scene coordinates
    bool is_moving;
    int placed;           // which of the Scene's stages it is in
    Row row;              // that it is drawn in
    Point foot;           // the bottom centre of its box, on the canvas
    const Sprite *sprite; // NULL if the manifest has none, or it is drawn on the terrain
    int frame;
    Rect place; // of that frame
    unsigned flips;
    double rank; // the lowest is drawn first
} VisibleThing;

// A search for a sprite that has been made already.
typedef struct {
    CacheKey key;
    const Sprite *sprite;
} KnownSprite;

enum { KNOWN_SPRITES = 64 };

// Starts as {0}, and grows to hold any number.
typedef struct {
    VisibleThing *items; // in drawing order
    int count, capacity;
    Look *found;
    const VisibleThing **solids;
    int solid_count;
    VisibleThing tracks[ROW_COUNT];   // not among the items; a row with none has no sprite here
    KnownSprite known[KNOWN_SPRITES]; // each at its key, modulo their number
} VisibleThings;

void visible_things_free(VisibleThings *visible);
void visible_things_gather(VisibleThings *visible, const Frame *frame);

// How to draw a thing at that depth: dimmed by its distance from the hero's row.
Ink thing_ink(const Frame *frame, double depth);

// The same for where a nearer row hides it: it shows through in stripes.
Ink hidden_thing_ink(const Frame *frame, double depth);

// A slab that is turned shows other parts of its top and sides, so its art cannot just be turned.
static inline bool is_turned_slab(const Look *look) {
    return look->rotation.degrees != 0 && look->kind && look->kind->layer == LAYER_GROUND;
}

// Its box, in pixels.
static inline Point thing_size(const Look *look) {
    return point_nearest(
        vec_scale(vec(look->box.right - look->box.left, look->box.top - look->box.bottom), TILE));
}

// A solid's front face, on the canvas.
static inline Rect thing_front_face(const VisibleThing *thing) {
    Point size = thing_size(&thing->look);
    return (Rect){thing->foot.x - size.x / 2 + ROW_SHIFT / 2, thing->foot.y - size.y + ROW_RISE / 2,
                  size.x, size.y};
}

// A rect round the part of `area` that the row's solid things may cover. Without `with_obstacles`,
// those that can hurt do not count.
Rect solids_cover(const VisibleThings *visible, Row row, Rect area, bool with_obstacles);

// The row after whose terrain something at that depth is drawn.
static inline Row row_drawn_in(double depth) {
    return row_nearest(depth + 0.1);
}
