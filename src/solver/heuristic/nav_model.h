// A rough model of how the hero moves, a cell at a time. It only steers the search: where it is
// wrong the search takes longer, but no run is ruled out.
//
// Time goes in steps, each as long as he takes to run one tile, and costs are in tiles too.
#pragma once

#include "nav_grid.h"
#include "rowhopper/sim/hero.h"

// A phase from -FALL_STEPS to RISE_STEPS is in the air, that many steps before the top of his arc.
enum {
    FALL_STEPS = 3,
    RISE_STEPS = 20,
    PHASE_STAND,
    PHASE_COYOTE,
    PHASE_CLING,
    PHASE_WALL_RUN,
    PHASE_FLY, // what the model cannot explain is allowed anyway, at a high price
};

enum { SPENT_DASH = 1, SPENT_BACK_FACE = 2, SPENT_FRONT_FACE = 4, SPENT_COOLDOWN = 8 };
// For each tile that a crate must go, he has to get behind it and then to push it.
enum { COST_TAKE_FLIGHT = 20, COST_FETCH = 2, COST_PUSH = 2 };

typedef struct {
    int16_t x, y; // the cell of his feet
    int8_t row;
    int8_t phase;
    uint8_t spent;
} NavState;

typedef uint32_t DoorSet; // bit N is door N

typedef struct {
    NavState to;
    float cost;
    DoorSet doors; // those that it passes through
    bool onto_crate;
} NavMove;

enum { MAX_NAV_MOVES = 48 };

typedef struct {
    int count;
    NavMove items[MAX_NAV_MOVES];
} NavMoves;

typedef struct {
    NavGrid grid;
    const Tuning *tuning;
    Abilities abilities;
    int first_direction; // -1, or 1 if he can only go right
    int jump_height, dash_length;
    int depths[FALL_STEPS + 1 + RISE_STEPS + 1]; // below the top of the arc, for each phase
} NavModel;

NavModel nav_model_new(const Stage *stage, const Tuning *tuning, Abilities abilities);
void nav_model_free(NavModel *model);

static inline bool nav_model_can(const NavModel *model, Ability ability) {
    return abilities_have(model->abilities, ability);
}

static inline bool nav_model_is_buried(const NavModel *model, NavState state) {
    return nav_grid_has(&model->grid, state.row, state.x, state.y, NAV_BLOCK) ||
           nav_grid_has(&model->grid, state.row, state.x, state.y + 1, NAV_BLOCK);
}

// How far below the top of the arc a phase is. One step past the fastest fall is allowed too.
static inline int nav_model_depth(const NavModel *model, int phase) {
    return model->depths[phase + FALL_STEPS + 1];
}

// The phase that has the most rise left, but no more than this.
int nav_model_phase_for(const NavModel *model, double rise);
// The model's state that is nearest to the real hero's.
NavState nav_model_state(const NavModel *model, const Hero *hero);
// Lists every move that can be made from a state.
void nav_model_moves(const NavModel *model, NavState from, NavMoves *moves);

static inline uint64_t nav_state_key(NavState state) {
    return (uint64_t)(uint16_t)state.x << 40 | (uint64_t)(uint16_t)state.y << 24 |
           (uint64_t)(uint8_t)state.phase << 16 | (uint64_t)state.row << 8 | state.spent;
}
