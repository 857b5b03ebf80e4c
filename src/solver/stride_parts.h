// What the model's moves are made of, and what each costs on top of its time.
#pragma once

#include "model.h"

enum {
    COST_JUMP = 1,
    COST_HOP = 2,
    COST_LATE_HOP = 2,
    COST_LATE_JUMP = 4,
    COST_DASH = 6,
    COST_GRAB = 2,
    COST_CLIMB = 2,
    COST_CRAWL = 1,
    COST_SPRINT = 5,
    COST_BOARD = 12,
    COST_HAZARD = 40,
    COST_FLY_DOWN = 10,
    COST_FLY_ALONG = 40,
    COST_FLY_UP = 250,
    COST_BURROW = 1000,
};

typedef struct {
    const Model *model;
    Strides *strides;
} Strider;

static inline bool has(Strider strider, Spot spot, int dx, int dy, unsigned marks) {
    return chart_has(&strider.model->chart, spot.row, spot.x + dx, spot.y + dy, marks);
}

static inline Stride costing(Stride stride, float cost) {
    stride.cost += cost;
    return stride;
}

static inline Stride in_phase(Stride stride, int phase) {
    stride.to.phase = phase;
    return stride;
}

static inline bool has_face(Strider strider, Spot spot, int side) {
    spot.row += side;
    return has(strider, spot, 0, 1, MARK_GRIP) || has(strider, spot, 0, 0, MARK_GRIP);
}

static inline void offer(Strider strider, Stride stride) {
    if (stride.to.y >= 0 && strider.strides->count < MAX_STRIDES) {
        strider.strides->items[strider.strides->count++] = stride;
    }
}

// Moves him to a neighbouring cell, if he fits there, and takes in what it holds.
bool stride_enter(Strider strider, Stride *stride, int dx, int dy, int rows);
bool stride_go_along(Strider strider, Stride *stride, int dx);
// One beat in the air, after which he is in `phase`. He rises before he moves along, and falls
// after, which gives him the benefit of the doubt at ledges.
void stride_beat(Strider strider, Stride stride, int dx, int dy, int phase);
void stride_launch(Strider strider, Stride stride, int height, int first_dx, int last_dx);
void stride_land(Strider strider, Stride here);
void stride_fly(Strider strider, Stride here);
