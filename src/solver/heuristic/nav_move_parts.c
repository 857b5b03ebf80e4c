#include "nav_move_parts.h"

bool nav_move_enter(MoveGenerator gen, NavMove *move, int dx, int dy, int rows) {
    NavState to = move->to;
    to.x += dx;
    to.y += dy;
    to.row += rows;
    const NavGrid *grid = &gen.model->grid;
    NavCell feet = nav_grid_at(grid, to.row, to.x, to.y);
    NavCell head = nav_grid_at(grid, to.row, to.x, to.y + 1);
    if (head.flags & (NAV_BLOCK | NAV_HAZARD) && to.phase == PHASE_STAND &&
        feet.flags & (NAV_FOOTING | NAV_RIDE) && nav_model_can(gen.model, ABILITY_SLIDE)) {
        head = (NavCell){0};
        move->cost += COST_CRAWL;
    }
    unsigned flags = feet.flags | head.flags;
    if (flags & NAV_BLOCK || to.row < 0 || to.row >= ROW_COUNT || to.y >= grid->height) {
        return false;
    }
    move->cost += flags & NAV_HAZARD ? COST_HAZARD : 0;
    move->doors |= (1U << feet.door | 1U << head.door) >> 1;
    if (to.spent) {
        to.spent &= ~((flags & NAV_REFILL ? SPENT_DASH : 0) |
                      (has_face(gen, to, -1) ? 0 : SPENT_BACK_FACE) |
                      (has_face(gen, to, 1) ? 0 : SPENT_FRONT_FACE));
    }
    move->to = to;
    return true;
}

bool nav_move_go_along(MoveGenerator gen, NavMove *move, int dx) {
    for (; dx != 0; dx -= sign_of(dx)) {
        if (!nav_move_enter(gen, move, sign_of(dx), 0, 0)) {
            return false;
        }
    }
    return true;
}

void nav_move_air_step(MoveGenerator gen, NavMove move, int dx, int dy, int phase) {
    move = in_phase(with_cost(move, dx ? 1 : 0.9F), phase);
    move.to.spent &= phase == -1 ? ~0 : ~SPENT_COOLDOWN;
    for (; dy > 0; dy--) {
        if (!nav_move_enter(gen, &move, 0, 1, 0)) {
            move.to.phase = -1;
            break;
        }
    }
    if (!nav_move_go_along(gen, &move, dx)) {
        return;
    }
    for (; dy < 0 && !has(gen, move.to, 0, 0, NAV_FOOTING); dy++) {
        if (!nav_move_enter(gen, &move, 0, -1, 0) ||
            has(gen, move.to, 0, 0, NAV_RIDE | NAV_CRATE)) {
            break;
        }
    }
    offer(gen, move);
}

void nav_move_launch(MoveGenerator gen, NavMove move, int height, int first_dx, int last_dx) {
    int phase = nav_model_phase_for(gen.model, height - 1);
    for (int dx = first_dx; dx <= last_dx; dx++) {
        nav_move_air_step(gen, move, dx, height - nav_model_depth(gen.model, phase), phase);
    }
}

void nav_move_land(MoveGenerator gen, NavMove here) {
    NavCell cell = nav_grid_at(&gen.model->grid, here.to.row, here.to.x, here.to.y);
    if (cell.flags & (NAV_FOOTING | NAV_RIDE | NAV_CRATE)) {
        here.to.spent = 0;
        here.onto_crate = !(cell.flags & (NAV_FOOTING | NAV_RIDE));
        here.cost += cell.flags & NAV_FOOTING ? 0
                     : here.onto_crate        ? COST_HOP + cell.push * (COST_FETCH + COST_PUSH)
                                              : COST_BOARD;
        offer(gen, in_phase(here, PHASE_STAND));
    }
}

// Where there is no path at all, moving through walls leads the search to their thinnest part.
static void burrow(MoveGenerator gen, NavMove move, int dx, int dy) {
    move.cost += nav_model_is_buried(gen.model, move.to) ? 0 : COST_BURROW;
    move.to.x += dx;
    move.to.y += dy;
    if (move.to.x >= 0 && move.to.x < gen.model->grid.width &&
        nav_model_is_buried(gen.model, move.to)) {
        offer(gen, move);
    }
}

void nav_move_fly(MoveGenerator gen, NavMove here) {
    static const struct {
        int dx, dy, rows, cost;
    } WAYS[] = {{-1, 0, 0, COST_FLY_ALONG}, {1, 0, 0, COST_FLY_ALONG}, {0, 1, 0, COST_FLY_UP},
                {0, -1, 0, COST_FLY_DOWN},  {0, 0, -1, COST_HOP},      {0, 0, 1, COST_HOP}};
    for (int i = 0; i < (nav_model_can(gen.model, ABILITY_HOP) ? 6 : 4); i++) {
        NavMove move = with_cost(here, WAYS[i].cost);
        if (nav_move_enter(gen, &move, WAYS[i].dx, WAYS[i].dy, WAYS[i].rows)) {
            offer(gen, move);
        } else if (WAYS[i].rows == 0) {
            burrow(gen, move, WAYS[i].dx, WAYS[i].dy);
        }
    }
    if (!has(gen, here.to, 0, 0, NAV_BLOCK)) {
        nav_move_land(gen, here);
    }
}
