// The model's moves. Each costs the time it takes, plus something for effort and risk, so that the
// cheapest way is the one that a person would take.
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
} Mover;

static bool has(Mover mover, Spot spot, int dx, int dy, unsigned marks) {
    return chart_has(&mover.model->chart, spot.row, spot.x + dx, spot.y + dy, marks);
}

static Stride costing(Stride stride, float cost) {
    stride.cost += cost;
    return stride;
}

static Stride in_phase(Stride stride, int phase) {
    stride.to.phase = phase;
    return stride;
}

static bool has_face(Mover mover, Spot spot, int side) {
    spot.row += side;
    return has(mover, spot, 0, 1, MARK_GRIP) || has(mover, spot, 0, 0, MARK_GRIP);
}

static void offer(Mover mover, Stride stride) {
    if (stride.to.y >= 0 && mover.strides->count < MAX_STRIDES) {
        mover.strides->items[mover.strides->count++] = stride;
    }
}

// Moves him to a neighbouring cell, if he fits there, and takes in what it holds.
static bool enter(Mover mover, Stride *stride, int dx, int dy, int rows) {
    Spot to = stride->to;
    to.x += dx;
    to.y += dy;
    to.row += rows;
    const Chart *chart = &mover.model->chart;
    Square feet = chart_at(chart, to.row, to.x, to.y);
    Square head = chart_at(chart, to.row, to.x, to.y + 1);
    if (head.marks & (MARK_BLOCK | MARK_HAZARD) && to.phase == PHASE_STAND &&
        feet.marks & (MARK_FOOTING | MARK_RIDE) && model_can(mover.model, ABILITY_SLIDE)) {
        head = (Square){0};
        stride->cost += COST_CRAWL;
    }
    unsigned marks = feet.marks | head.marks;
    if (marks & MARK_BLOCK || to.row < 0 || to.row >= ROW_COUNT || to.y >= chart->height) {
        return false;
    }
    stride->cost += marks & MARK_HAZARD ? COST_HAZARD : 0;
    stride->doors |= (1U << feet.door | 1U << head.door) >> 1;
    if (to.spent) {
        to.spent &= ~((marks & MARK_REFILL ? SPENT_DASH : 0) |
                      (has_face(mover, to, -1) ? 0 : SPENT_BACK_FACE) |
                      (has_face(mover, to, 1) ? 0 : SPENT_FRONT_FACE));
    }
    stride->to = to;
    return true;
}

static bool go_along(Mover mover, Stride *stride, int dx) {
    for (; dx != 0; dx -= sign_of(dx)) {
        if (!enter(mover, stride, sign_of(dx), 0, 0)) {
            return false;
        }
    }
    return true;
}

// One beat in the air, after which he is in `phase`. He rises before he moves along, and falls
// after, which gives him the benefit of the doubt at ledges.
static void beat(Mover mover, Stride stride, int dx, int dy, int phase) {
    stride = in_phase(costing(stride, dx ? 1 : 0.9F), phase);
    stride.to.spent &= phase == -1 ? ~0 : ~SPENT_COOLDOWN;
    for (; dy > 0; dy--) {
        if (!enter(mover, &stride, 0, 1, 0)) {
            stride.to.phase = -1;
            break;
        }
    }
    if (!go_along(mover, &stride, dx)) {
        return;
    }
    for (; dy < 0 && !has(mover, stride.to, 0, 0, MARK_FOOTING); dy++) {
        if (!enter(mover, &stride, 0, -1, 0) ||
            has(mover, stride.to, 0, 0, MARK_RIDE | MARK_CRATE)) {
            break;
        }
    }
    offer(mover, stride);
}

static void launch(Mover mover, Stride stride, int height, int first_dx, int last_dx) {
    int phase = model_phase_for(mover.model, height - 1);
    for (int dx = first_dx; dx <= last_dx; dx++) {
        beat(mover, stride, dx, height - model_depth(mover.model, phase), phase);
    }
}

static void jump(Mover mover, Stride stride) {
    if (model_can(mover.model, ABILITY_JUMP)) {
        launch(mover, costing(stride, COST_JUMP), mover.model->jump_height, mover.model->first_way,
               1);
    }
}

static void dash(Mover mover, Stride start, int way) {
    if (!model_can(mover.model, ABILITY_DASH) || start.to.spent & (SPENT_DASH | SPENT_COOLDOWN)) {
        return;
    }
    Stride stride = in_phase(costing(start, COST_DASH + mover.model->dash_length), 0);
    stride.to.spent |= SPENT_DASH | SPENT_COOLDOWN;
    go_along(mover, &stride, way * mover.model->dash_length);
    if (stride.to.spent & SPENT_DASH) {
        stride.to.spent &= ~SPENT_COOLDOWN; // it matters only after a refill
    }
    offer(mover, stride);
}

// The old row still blocks him for half of a hop, so one at the last moment means a bump.
static void hop(Mover mover, Stride stride, int side) {
    unsigned trouble = MARK_BLOCK | MARK_HAZARD;
    for (int dx = -2; dx <= 2; dx++) {
        if (has(mover, stride.to, dx, 0, trouble)) {
            stride.cost += COST_LATE_HOP;
            break;
        }
    }
    if (!model_can(mover.model, ABILITY_HOP) || !enter(mover, &stride, 0, 0, side)) {
        return;
    }
    bool stands = has(mover, stride.to, 0, 0, MARK_FOOTING);
    if (stride.to.phase == PHASE_WALL_RUN || (stride.to.phase == PHASE_STAND && !stands)) {
        stride.to.phase = 0;
    }
    offer(mover, costing(stride, COST_HOP));
}

static void walk(Mover mover, Stride here, int way) {
    bool rides = has(mover, here.to, 0, 0, MARK_RIDE);
    for (int dy = -1; dy <= 1; dy++) {
        Stride stride = costing(here, 1);
        bool slopes = has(mover, here.to, dy > 0 ? 0 : way, dy > 0 ? 0 : dy, MARK_SLOPE);
        bool carried = rides && has(mover, here.to, way, dy, MARK_RIDE);
        bool stands = has(mover, here.to, way, dy, MARK_FOOTING);
        if ((dy != 0 && !carried && !(slopes && stands)) || !enter(mover, &stride, way, dy, 0)) {
            continue;
        }
        offer(mover, stands || carried ? stride : in_phase(stride, PHASE_COYOTE));
    }
}

static void stand(Mover mover, Stride here) {
    for (int way = mover.model->first_way; way <= 1; way++) {
        walk(mover, here, way);
    }
    if (has(mover, here.to, 0, 1, MARK_BLOCK)) {
        return;
    }
    jump(mover, here);
    Stride drop = in_phase(costing(here, COST_HOP), -1);
    if (model_can(mover.model, ABILITY_SLIDE) && enter(mover, &drop, 0, -1, 0)) {
        offer(mover, drop);
    }
}

static void use_wall(Mover mover, Stride here, int way) {
    if (!has(mover, here.to, way, 0, MARK_GRIP) && !has(mover, here.to, way, 1, MARK_GRIP)) {
        return;
    }
    if (model_can(mover.model, ABILITY_CLIMB) && here.to.phase != PHASE_CLING) {
        offer(mover, in_phase(costing(here, COST_GRAB), PHASE_CLING));
    }
    if (model_can(mover.model, ABILITY_WALL_JUMP) && here.to.phase != PHASE_STAND) {
        launch(mover, costing(here, COST_GRAB), mover.model->jump_height, -way, -way);
    }
}

static void cling(Mover mover, Stride here) {
    offer(mover, in_phase(here, 0));
    jump(mover, costing(here, COST_LATE_JUMP));
    Stride up = costing(here, COST_CLIMB);
    if (enter(mover, &up, 0, 1, 0)) {
        bool holds = has(mover, up.to, -1, 0, MARK_GRIP) || has(mover, up.to, 1, 0, MARK_GRIP);
        offer(mover, holds ? up : in_phase(up, 0));
    }
}

static void wall_run(Mover mover, Stride here) {
    for (int way = mover.model->first_way; way <= 1; way += 2) {
        Stride stride = costing(here, 1);
        if (go_along(mover, &stride, way)) {
            bool holds = has_face(mover, stride.to, -1) || has_face(mover, stride.to, 1);
            offer(mover, holds ? stride : in_phase(stride, 0));
        }
    }
    offer(mover, in_phase(here, 0));
    jump(mover, here);
}

// After a dash or a slide he is faster than a run for a while: some beats cover two cells.
static void sprint(Mover mover, Stride here, int dy, int next) {
    int every = model_can(mover.model, ABILITY_DASH) ? 2 : 4;
    if (here.to.phase % every == 0 && (every == 2 || model_can(mover.model, ABILITY_SLIDE))) {
        here.cost += here.to.spent & (SPENT_DASH | SPENT_COOLDOWN) ? 1 : COST_SPRINT;
        for (int way = mover.model->first_way; way <= 1; way += 2) {
            beat(mover, here, 2 * way, dy, next);
        }
    }
}

static void land(Mover mover, Stride here) {
    Square square = chart_at(&mover.model->chart, here.to.row, here.to.x, here.to.y);
    if (square.marks & (MARK_FOOTING | MARK_RIDE | MARK_CRATE)) {
        here.to.spent = 0;
        here.onto_crate = !(square.marks & (MARK_FOOTING | MARK_RIDE));
        here.cost += square.marks & MARK_FOOTING ? 0
                     : here.onto_crate           ? COST_HOP + square.push * (COST_FETCH + COST_PUSH)
                                                 : COST_BOARD;
        offer(mover, in_phase(here, PHASE_STAND));
    }
}

static void soar(Mover mover, Stride here) {
    const Model *model = mover.model;
    int phase = (int)here.to.phase;
    int next = greater(phase - 1, -FALL_BEATS);
    int dy = model_depth(model, phase) - model_depth(model, phase - 1);
    for (int dx = model->first_way; dx <= 1; dx++) {
        beat(mover, here, dx, dy, next);
    }
    sprint(mover, here, dy, next);
    offer(mover, in_phase(costing(here, 0.5F), next)); // letting go of jump
    if (phase <= 0) {
        land(mover, here);
    }
    unsigned faces = (has_face(mover, here.to, -1) ? SPENT_BACK_FACE : 0) |
                     (has_face(mover, here.to, 1) ? SPENT_FRONT_FACE : 0);
    if (model_can(model, ABILITY_WALL_RUN) && faces & ~here.to.spent) {
        here.to.spent |= faces;
        offer(mover, in_phase(costing(here, COST_GRAB), PHASE_WALL_RUN));
    }
}

// Where there is no way at all, this leads him to the thinnest part of what is in the way.
static void burrow(Mover mover, Stride stride, int dx, int dy) {
    stride.cost += model_is_buried(mover.model, stride.to) ? 0 : COST_BURROW;
    stride.to.x += dx;
    stride.to.y += dy;
    if (stride.to.x >= 0 && stride.to.x < mover.model->chart.width &&
        model_is_buried(mover.model, stride.to)) {
        offer(mover, stride);
    }
}

static void fly(Mover mover, Stride here) {
    static const struct {
        int dx, dy, rows, cost;
    } WAYS[] = {{-1, 0, 0, COST_FLY_ALONG}, {1, 0, 0, COST_FLY_ALONG}, {0, 1, 0, COST_FLY_UP},
                {0, -1, 0, COST_FLY_DOWN},  {0, 0, -1, COST_HOP},      {0, 0, 1, COST_HOP}};
    for (int i = 0; i < (model_can(mover.model, ABILITY_HOP) ? 6 : 4); i++) {
        Stride stride = costing(here, WAYS[i].cost);
        if (enter(mover, &stride, WAYS[i].dx, WAYS[i].dy, WAYS[i].rows)) {
            offer(mover, stride);
        } else if (WAYS[i].rows == 0) {
            burrow(mover, stride, WAYS[i].dx, WAYS[i].dy);
        }
    }
    if (!has(mover, here.to, 0, 0, MARK_BLOCK)) {
        land(mover, here);
    }
}

static void add_own_strides(Mover mover, Stride here) {
    switch (here.to.phase) {
    case PHASE_STAND:
        stand(mover, here);
        break;
    case PHASE_COYOTE:
        jump(mover, costing(here, COST_LATE_JUMP));
        offer(mover, in_phase(here, 0));
        break;
    case PHASE_CLING:
        cling(mover, here);
        break;
    case PHASE_WALL_RUN:
        wall_run(mover, here);
        break;
    default:
        soar(mover, here);
    }
}

void model_strides(const Model *model, Spot from, Strides *strides) {
    Mover mover = {model, strides};
    Stride here = {from};
    strides->count = 0;
    if (from.phase == PHASE_FLY) {
        fly(mover, here);
        return;
    }
    add_own_strides(mover, here);
    for (int way = -1; way <= 1; way += 2) {
        if (from.phase != PHASE_CLING) {
            hop(mover, here, way);
        }
        if (way >= model->first_way) {
            dash(mover, here, way);
            use_wall(mover, here, way);
        }
    }
    here.to.spent = 0;
    int bounce = chart_at(&model->chart, from.row, from.x, from.y).bounce;
    if (bounce > 0) {
        launch(mover, here, bounce, model->first_way, 1);
    }
    offer(mover, in_phase(costing(here, COST_TAKE_FLIGHT), PHASE_FLY));
}
