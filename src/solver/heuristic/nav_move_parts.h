// What the model's moves are made of, and what each costs on top of its time.
#pragma once

#include "nav_model.h"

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
    const NavModel *model;
    NavMoves *moves;
} MoveGenerator;

static inline bool has(MoveGenerator gen, NavState state, int dx, int dy, unsigned flags) {
    return nav_grid_has(&gen.model->grid, state.row, state.x + dx, state.y + dy, flags);
}

static inline NavMove with_cost(NavMove move, float cost) {
    move.cost += cost;
    return move;
}

static inline NavMove in_phase(NavMove move, int phase) {
    move.to.phase = phase;
    return move;
}

static inline bool has_face(MoveGenerator gen, NavState state, int side) {
    state.row += side;
    return has(gen, state, 0, 1, NAV_GRIP) || has(gen, state, 0, 0, NAV_GRIP);
}

static inline void offer(MoveGenerator gen, NavMove move) {
    if (move.to.y >= 0 && gen.moves->count < MAX_NAV_MOVES) {
        gen.moves->items[gen.moves->count++] = move;
    }
}

// Moves him to a neighbouring cell, if he fits there, and takes in what it holds.
bool nav_move_enter(MoveGenerator gen, NavMove *move, int dx, int dy, int rows);
bool nav_move_go_along(MoveGenerator gen, NavMove *move, int dx);
// Offers one step in the air, after which the hero is in `phase`. He rises before he moves along,
// and falls after, which gives him the benefit of the doubt at ledges.
void nav_move_air_step(MoveGenerator gen, NavMove move, int dx, int dy, int phase);
void nav_move_launch(MoveGenerator gen, NavMove move, int height, int first_dx, int last_dx);
void nav_move_land(MoveGenerator gen, NavMove here);
void nav_move_fly(MoveGenerator gen, NavMove here);
