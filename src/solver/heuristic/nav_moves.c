// The model's moves. Each costs the time it takes, plus something for effort and risk, so that the
// cheapest path is the one that a person would take.
#include "nav_move_parts.h"

#include <stdlib.h>

static void jump(MoveGenerator gen, NavMove move) {
    if (nav_model_can(gen.model, ABILITY_JUMP)) {
        nav_move_launch(gen, with_cost(move, COST_JUMP), gen.model->jump_height,
                        gen.model->first_direction, 1);
    }
}

static void dash(MoveGenerator gen, NavMove start, int way) {
    if (!nav_model_can(gen.model, ABILITY_DASH) || start.to.spent & (SPENT_DASH | SPENT_COOLDOWN)) {
        return;
    }
    NavMove move = in_phase(with_cost(start, COST_DASH), 0);
    move.to.spent |= SPENT_DASH | SPENT_COOLDOWN;
    nav_move_go_along(gen, &move, way * gen.model->dash_length);
    move.cost += abs(move.to.x - start.to.x);
    if (move.to.spent & SPENT_DASH) {
        move.to.spent &= ~SPENT_COOLDOWN; // it matters only after a refill
    }
    offer(gen, move);
}

// The old row still blocks him for half of a hop, so one at the last moment means a bump.
static void hop(MoveGenerator gen, NavMove move, int side) {
    unsigned obstacles = NAV_BLOCK | NAV_HAZARD;
    for (int dx = -2; dx <= 2; dx++) {
        if (has(gen, move.to, dx, 0, obstacles)) {
            move.cost += COST_LATE_HOP;
            break;
        }
    }
    if (!nav_model_can(gen.model, ABILITY_HOP) || !nav_move_enter(gen, &move, 0, 0, side)) {
        return;
    }
    bool stands = has(gen, move.to, 0, 0, NAV_FOOTING);
    if (move.to.phase == PHASE_WALL_RUN || (move.to.phase == PHASE_STAND && !stands)) {
        move.to.phase = 0;
    }
    offer(gen, with_cost(move, COST_HOP));
}

static void walk(MoveGenerator gen, NavMove here, int way) {
    bool rides = has(gen, here.to, 0, 0, NAV_RIDE);
    for (int dy = -1; dy <= 1; dy++) {
        NavMove move = with_cost(here, 1);
        bool slopes = has(gen, here.to, dy > 0 ? 0 : way, dy > 0 ? 0 : dy, NAV_SLOPE);
        bool carried = rides && has(gen, here.to, way, dy, NAV_RIDE);
        bool stands = has(gen, here.to, way, dy, NAV_FOOTING);
        if ((dy != 0 && !carried && !(slopes && stands)) ||
            !nav_move_enter(gen, &move, way, dy, 0)) {
            continue;
        }
        offer(gen, stands || carried ? move : in_phase(move, PHASE_COYOTE));
    }
}

static void stand(MoveGenerator gen, NavMove here) {
    for (int way = gen.model->first_direction; way <= 1; way++) {
        walk(gen, here, way);
    }
    if (has(gen, here.to, 0, 1, NAV_BLOCK)) {
        return;
    }
    jump(gen, here);
    NavMove drop = in_phase(with_cost(here, COST_HOP), -1);
    if (nav_model_can(gen.model, ABILITY_SLIDE) && nav_move_enter(gen, &drop, 0, -1, 0)) {
        offer(gen, drop);
    }
}

static void use_wall(MoveGenerator gen, NavMove here, int way) {
    if (!has(gen, here.to, way, 0, NAV_GRIP) && !has(gen, here.to, way, 1, NAV_GRIP)) {
        return;
    }
    if (nav_model_can(gen.model, ABILITY_CLIMB) && here.to.phase != PHASE_CLING) {
        offer(gen, in_phase(with_cost(here, COST_GRAB), PHASE_CLING));
    }
    if (nav_model_can(gen.model, ABILITY_WALL_JUMP) && here.to.phase != PHASE_STAND) {
        nav_move_launch(gen, with_cost(here, COST_GRAB), gen.model->jump_height, -way, -way);
    }
}

static void cling(MoveGenerator gen, NavMove here) {
    offer(gen, in_phase(here, 0));
    jump(gen, with_cost(here, COST_LATE_JUMP));
    NavMove up = with_cost(here, COST_CLIMB);
    if (nav_move_enter(gen, &up, 0, 1, 0)) {
        bool holds = has(gen, up.to, -1, 0, NAV_GRIP) || has(gen, up.to, 1, 0, NAV_GRIP);
        offer(gen, holds ? up : in_phase(up, 0));
    }
}

static void wall_run(MoveGenerator gen, NavMove here) {
    for (int way = gen.model->first_direction; way <= 1; way += 2) {
        NavMove move = with_cost(here, 1);
        if (nav_move_go_along(gen, &move, way)) {
            bool holds = has_face(gen, move.to, -1) || has_face(gen, move.to, 1);
            offer(gen, holds ? move : in_phase(move, 0));
        }
    }
    offer(gen, in_phase(here, 0));
    jump(gen, here);
}

// After a dash or a slide he is faster than a run for a while: some steps cover two cells.
static void sprint(MoveGenerator gen, NavMove here, int dy, int next) {
    int every = nav_model_can(gen.model, ABILITY_DASH) ? 2 : 4;
    if (here.to.phase % every == 0 && (every == 2 || nav_model_can(gen.model, ABILITY_SLIDE))) {
        here.cost += here.to.spent & (SPENT_DASH | SPENT_COOLDOWN) ? 1 : COST_SPRINT;
        for (int way = gen.model->first_direction; way <= 1; way += 2) {
            nav_move_air_step(gen, here, 2 * way, dy, next);
        }
    }
}

static void airborne(MoveGenerator gen, NavMove here) {
    const NavModel *model = gen.model;
    int phase = (int)here.to.phase;
    int next = greater(phase - 1, -FALL_STEPS);
    int dy = nav_model_depth(model, phase) - nav_model_depth(model, phase - 1);
    for (int dx = model->first_direction; dx <= 1; dx++) {
        nav_move_air_step(gen, here, dx, dy, next);
    }
    sprint(gen, here, dy, next);
    offer(gen, in_phase(with_cost(here, 0.5F), next)); // letting go of jump
    if (phase <= 0) {
        nav_move_land(gen, here);
    }
    unsigned faces = (has_face(gen, here.to, -1) ? SPENT_BACK_FACE : 0) |
                     (has_face(gen, here.to, 1) ? SPENT_FRONT_FACE : 0);
    if (nav_model_can(model, ABILITY_WALL_RUN) && faces & ~here.to.spent) {
        here.to.spent |= faces;
        offer(gen, in_phase(with_cost(here, COST_GRAB), PHASE_WALL_RUN));
    }
}

static void add_phase_moves(MoveGenerator gen, NavMove here) {
    switch (here.to.phase) {
    case PHASE_STAND:
        stand(gen, here);
        break;
    case PHASE_COYOTE:
        jump(gen, with_cost(here, COST_LATE_JUMP));
        offer(gen, in_phase(here, 0));
        break;
    case PHASE_CLING:
        cling(gen, here);
        break;
    case PHASE_WALL_RUN:
        wall_run(gen, here);
        break;
    default:
        airborne(gen, here);
    }
}

void nav_model_moves(const NavModel *model, NavState from, NavMoves *moves) {
    MoveGenerator gen = {model, moves};
    NavMove here = {from};
    moves->count = 0;
    if (from.phase == PHASE_FLY) {
        nav_move_fly(gen, here);
        return;
    }
    add_phase_moves(gen, here);
    for (int way = -1; way <= 1; way += 2) {
        if (from.phase != PHASE_CLING) {
            hop(gen, here, way);
        }
        if (way >= model->first_direction) {
            dash(gen, here, way);
            use_wall(gen, here, way);
        }
    }
    here.to.spent = 0;
    int bounce = nav_grid_at(&model->grid, from.row, from.x, from.y).bounce;
    if (bounce > 0) {
        nav_move_launch(gen, here, bounce, model->first_direction, 1);
    }
    offer(gen, in_phase(with_cost(here, COST_TAKE_FLIGHT), PHASE_FLY));
}
