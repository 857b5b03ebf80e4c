// A rough model of how the hero moves, a cell at a time. It is only ever advice: where it is wrong
// the search takes longer, and that is all.
//
// Time goes in beats, each as long as he takes to run one tile, and costs are in tiles too.
#pragma once

#include "chart.h"
#include "rowhopper/sim/hero.h"

// A phase from -FALL_BEATS to RISE_BEATS is in the air, that many beats before the top of his arc.
enum {
    FALL_BEATS = 3,
    RISE_BEATS = 20,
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
} Spot;

typedef uint32_t Doors; // bit N is door N

typedef struct {
    Spot to;
    float cost;
    Doors doors; // those that it passes through
    bool onto_crate;
} Stride;

enum { MAX_STRIDES = 48 };

typedef struct {
    int count;
    Stride items[MAX_STRIDES];
} Strides;

typedef struct {
    Chart chart;
    const Tuning *tuning;
    Abilities abilities;
    int first_way; // -1, or 1 if he can only go right
    int jump_height, dash_length;
    int depths[FALL_BEATS + 1 + RISE_BEATS + 1]; // below the top of the arc, for each phase
} Model;

Model model_new(const Stage *stage, const Tuning *tuning, Abilities abilities);
void model_free(Model *model);

static inline bool model_can(const Model *model, Ability ability) {
    return abilities_have(model->abilities, ability);
}

static inline bool model_is_buried(const Model *model, Spot spot) {
    return chart_has(&model->chart, spot.row, spot.x, spot.y, MARK_BLOCK) ||
           chart_has(&model->chart, spot.row, spot.x, spot.y + 1, MARK_BLOCK);
}

// One beat past the fastest fall is allowed too.
static inline int model_depth(const Model *model, int phase) {
    return model->depths[phase + FALL_BEATS + 1];
}

// The phase that has the most rise left, but no more than this.
int model_phase_for(const Model *model, double rise);
// Where the model would say that he is.
Spot model_spot(const Model *model, const Hero *hero);
// Everything that he can do next.
void model_strides(const Model *model, Spot from, Strides *strides);

static inline uint64_t spot_key(Spot spot) {
    return (uint64_t)(uint16_t)spot.x << 40 | (uint64_t)(uint16_t)spot.y << 24 |
           (uint64_t)(uint8_t)spot.phase << 16 | (uint64_t)spot.row << 8 | spot.spent;
}
