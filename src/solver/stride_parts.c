#include "stride_parts.h"

bool stride_enter(Strider strider, Stride *stride, int dx, int dy, int rows) {
    Spot to = stride->to;
    to.x += dx;
    to.y += dy;
    to.row += rows;
    const Chart *chart = &strider.model->chart;
    Square feet = chart_at(chart, to.row, to.x, to.y);
    Square head = chart_at(chart, to.row, to.x, to.y + 1);
    if (head.marks & (MARK_BLOCK | MARK_HAZARD) && to.phase == PHASE_STAND &&
        feet.marks & (MARK_FOOTING | MARK_RIDE) && model_can(strider.model, ABILITY_SLIDE)) {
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
                      (has_face(strider, to, -1) ? 0 : SPENT_BACK_FACE) |
                      (has_face(strider, to, 1) ? 0 : SPENT_FRONT_FACE));
    }
    stride->to = to;
    return true;
}

bool stride_go_along(Strider strider, Stride *stride, int dx) {
    for (; dx != 0; dx -= sign_of(dx)) {
        if (!stride_enter(strider, stride, sign_of(dx), 0, 0)) {
            return false;
        }
    }
    return true;
}

void stride_beat(Strider strider, Stride stride, int dx, int dy, int phase) {
    stride = in_phase(costing(stride, dx ? 1 : 0.9F), phase);
    stride.to.spent &= phase == -1 ? ~0 : ~SPENT_COOLDOWN;
    for (; dy > 0; dy--) {
        if (!stride_enter(strider, &stride, 0, 1, 0)) {
            stride.to.phase = -1;
            break;
        }
    }
    if (!stride_go_along(strider, &stride, dx)) {
        return;
    }
    for (; dy < 0 && !has(strider, stride.to, 0, 0, MARK_FOOTING); dy++) {
        if (!stride_enter(strider, &stride, 0, -1, 0) ||
            has(strider, stride.to, 0, 0, MARK_RIDE | MARK_CRATE)) {
            break;
        }
    }
    offer(strider, stride);
}

void stride_launch(Strider strider, Stride stride, int height, int first_dx, int last_dx) {
    int phase = model_phase_for(strider.model, height - 1);
    for (int dx = first_dx; dx <= last_dx; dx++) {
        stride_beat(strider, stride, dx, height - model_depth(strider.model, phase), phase);
    }
}

void stride_land(Strider strider, Stride here) {
    Square square = chart_at(&strider.model->chart, here.to.row, here.to.x, here.to.y);
    if (square.marks & (MARK_FOOTING | MARK_RIDE | MARK_CRATE)) {
        here.to.spent = 0;
        here.onto_crate = !(square.marks & (MARK_FOOTING | MARK_RIDE));
        here.cost += square.marks & MARK_FOOTING ? 0
                     : here.onto_crate           ? COST_HOP + square.push * (COST_FETCH + COST_PUSH)
                                                 : COST_BOARD;
        offer(strider, in_phase(here, PHASE_STAND));
    }
}

// Where there is no way at all, this leads him to the thinnest part of what is in the way.
static void burrow(Strider strider, Stride stride, int dx, int dy) {
    stride.cost += model_is_buried(strider.model, stride.to) ? 0 : COST_BURROW;
    stride.to.x += dx;
    stride.to.y += dy;
    if (stride.to.x >= 0 && stride.to.x < strider.model->chart.width &&
        model_is_buried(strider.model, stride.to)) {
        offer(strider, stride);
    }
}

void stride_fly(Strider strider, Stride here) {
    static const struct {
        int dx, dy, rows, cost;
    } WAYS[] = {{-1, 0, 0, COST_FLY_ALONG}, {1, 0, 0, COST_FLY_ALONG}, {0, 1, 0, COST_FLY_UP},
                {0, -1, 0, COST_FLY_DOWN},  {0, 0, -1, COST_HOP},      {0, 0, 1, COST_HOP}};
    for (int i = 0; i < (model_can(strider.model, ABILITY_HOP) ? 6 : 4); i++) {
        Stride stride = costing(here, WAYS[i].cost);
        if (stride_enter(strider, &stride, WAYS[i].dx, WAYS[i].dy, WAYS[i].rows)) {
            offer(strider, stride);
        } else if (WAYS[i].rows == 0) {
            burrow(strider, stride, WAYS[i].dx, WAYS[i].dy);
        }
    }
    if (!has(strider, here.to, 0, 0, MARK_BLOCK)) {
        stride_land(strider, here);
    }
}
