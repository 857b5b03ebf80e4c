// The model's moves. Each costs the time it takes, plus something for effort and risk, so that the
// cheapest way is the one that a person would take.
#include "stride_parts.h"

#include <stdlib.h>

static void jump(Strider strider, Stride stride) {
    if (model_can(strider.model, ABILITY_JUMP)) {
        stride_launch(strider, costing(stride, COST_JUMP), strider.model->jump_height,
                      strider.model->first_way, 1);
    }
}

static void dash(Strider strider, Stride start, int way) {
    if (!model_can(strider.model, ABILITY_DASH) || start.to.spent & (SPENT_DASH | SPENT_COOLDOWN)) {
        return;
    }
    Stride stride = in_phase(costing(start, COST_DASH), 0);
    stride.to.spent |= SPENT_DASH | SPENT_COOLDOWN;
    stride_go_along(strider, &stride, way * strider.model->dash_length);
    stride.cost += abs(stride.to.x - start.to.x);
    if (stride.to.spent & SPENT_DASH) {
        stride.to.spent &= ~SPENT_COOLDOWN; // it matters only after a refill
    }
    offer(strider, stride);
}

// The old row still blocks him for half of a hop, so one at the last moment means a bump.
static void hop(Strider strider, Stride stride, int side) {
    unsigned trouble = MARK_BLOCK | MARK_HAZARD;
    for (int dx = -2; dx <= 2; dx++) {
        if (has(strider, stride.to, dx, 0, trouble)) {
            stride.cost += COST_LATE_HOP;
            break;
        }
    }
    if (!model_can(strider.model, ABILITY_HOP) || !stride_enter(strider, &stride, 0, 0, side)) {
        return;
    }
    bool stands = has(strider, stride.to, 0, 0, MARK_FOOTING);
    if (stride.to.phase == PHASE_WALL_RUN || (stride.to.phase == PHASE_STAND && !stands)) {
        stride.to.phase = 0;
    }
    offer(strider, costing(stride, COST_HOP));
}

static void walk(Strider strider, Stride here, int way) {
    bool rides = has(strider, here.to, 0, 0, MARK_RIDE);
    for (int dy = -1; dy <= 1; dy++) {
        Stride stride = costing(here, 1);
        bool slopes = has(strider, here.to, dy > 0 ? 0 : way, dy > 0 ? 0 : dy, MARK_SLOPE);
        bool carried = rides && has(strider, here.to, way, dy, MARK_RIDE);
        bool stands = has(strider, here.to, way, dy, MARK_FOOTING);
        if ((dy != 0 && !carried && !(slopes && stands)) ||
            !stride_enter(strider, &stride, way, dy, 0)) {
            continue;
        }
        offer(strider, stands || carried ? stride : in_phase(stride, PHASE_COYOTE));
    }
}

static void stand(Strider strider, Stride here) {
    for (int way = strider.model->first_way; way <= 1; way++) {
        walk(strider, here, way);
    }
    if (has(strider, here.to, 0, 1, MARK_BLOCK)) {
        return;
    }
    jump(strider, here);
    Stride drop = in_phase(costing(here, COST_HOP), -1);
    if (model_can(strider.model, ABILITY_SLIDE) && stride_enter(strider, &drop, 0, -1, 0)) {
        offer(strider, drop);
    }
}

static void use_wall(Strider strider, Stride here, int way) {
    if (!has(strider, here.to, way, 0, MARK_GRIP) && !has(strider, here.to, way, 1, MARK_GRIP)) {
        return;
    }
    if (model_can(strider.model, ABILITY_CLIMB) && here.to.phase != PHASE_CLING) {
        offer(strider, in_phase(costing(here, COST_GRAB), PHASE_CLING));
    }
    if (model_can(strider.model, ABILITY_WALL_JUMP) && here.to.phase != PHASE_STAND) {
        stride_launch(strider, costing(here, COST_GRAB), strider.model->jump_height, -way, -way);
    }
}

static void cling(Strider strider, Stride here) {
    offer(strider, in_phase(here, 0));
    jump(strider, costing(here, COST_LATE_JUMP));
    Stride up = costing(here, COST_CLIMB);
    if (stride_enter(strider, &up, 0, 1, 0)) {
        bool holds = has(strider, up.to, -1, 0, MARK_GRIP) || has(strider, up.to, 1, 0, MARK_GRIP);
        offer(strider, holds ? up : in_phase(up, 0));
    }
}

static void wall_run(Strider strider, Stride here) {
    for (int way = strider.model->first_way; way <= 1; way += 2) {
        Stride stride = costing(here, 1);
        if (stride_go_along(strider, &stride, way)) {
            bool holds = has_face(strider, stride.to, -1) || has_face(strider, stride.to, 1);
            offer(strider, holds ? stride : in_phase(stride, 0));
        }
    }
    offer(strider, in_phase(here, 0));
    jump(strider, here);
}

// After a dash or a slide he is faster than a run for a while: some beats cover two cells.
static void sprint(Strider strider, Stride here, int dy, int next) {
    int every = model_can(strider.model, ABILITY_DASH) ? 2 : 4;
    if (here.to.phase % every == 0 && (every == 2 || model_can(strider.model, ABILITY_SLIDE))) {
        here.cost += here.to.spent & (SPENT_DASH | SPENT_COOLDOWN) ? 1 : COST_SPRINT;
        for (int way = strider.model->first_way; way <= 1; way += 2) {
            stride_beat(strider, here, 2 * way, dy, next);
        }
    }
}

static void soar(Strider strider, Stride here) {
    const Model *model = strider.model;
    int phase = (int)here.to.phase;
    int next = greater(phase - 1, -FALL_BEATS);
    int dy = model_depth(model, phase) - model_depth(model, phase - 1);
    for (int dx = model->first_way; dx <= 1; dx++) {
        stride_beat(strider, here, dx, dy, next);
    }
    sprint(strider, here, dy, next);
    offer(strider, in_phase(costing(here, 0.5F), next)); // letting go of jump
    if (phase <= 0) {
        stride_land(strider, here);
    }
    unsigned faces = (has_face(strider, here.to, -1) ? SPENT_BACK_FACE : 0) |
                     (has_face(strider, here.to, 1) ? SPENT_FRONT_FACE : 0);
    if (model_can(model, ABILITY_WALL_RUN) && faces & ~here.to.spent) {
        here.to.spent |= faces;
        offer(strider, in_phase(costing(here, COST_GRAB), PHASE_WALL_RUN));
    }
}

static void add_own_strides(Strider strider, Stride here) {
    switch (here.to.phase) {
    case PHASE_STAND:
        stand(strider, here);
        break;
    case PHASE_COYOTE:
        jump(strider, costing(here, COST_LATE_JUMP));
        offer(strider, in_phase(here, 0));
        break;
    case PHASE_CLING:
        cling(strider, here);
        break;
    case PHASE_WALL_RUN:
        wall_run(strider, here);
        break;
    default:
        soar(strider, here);
    }
}

void model_strides(const Model *model, Spot from, Strides *strides) {
    Strider strider = {model, strides};
    Stride here = {from};
    strides->count = 0;
    if (from.phase == PHASE_FLY) {
        stride_fly(strider, here);
        return;
    }
    add_own_strides(strider, here);
    for (int way = -1; way <= 1; way += 2) {
        if (from.phase != PHASE_CLING) {
            hop(strider, here, way);
        }
        if (way >= model->first_way) {
            dash(strider, here, way);
            use_wall(strider, here, way);
        }
    }
    here.to.spent = 0;
    int bounce = chart_at(&model->chart, from.row, from.x, from.y).bounce;
    if (bounce > 0) {
        stride_launch(strider, here, bounce, model->first_way, 1);
    }
    offer(strider, in_phase(costing(here, COST_TAKE_FLIGHT), PHASE_FLY));
}
