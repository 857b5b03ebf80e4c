#include "candidate_inputs.h"

#include "rowhopper/base/memory.h"
#include "rowhopper/sim/boss.h"
#include "rowhopper/sim/tick.h"

#include <stdlib.h>

enum { ATTACK_RANGE = 5, SOON_TICKS = 6 };

typedef struct {
    const SolverDef *def;
    const NavModel *model;
    const World *world;
    const Hero *hero;
    NavState state;
    unsigned kept; // jump, while holding it still adds height
    InputList candidates;
} InputGenerator;

static bool can(const InputGenerator *gen, Ability ability) {
    return nav_model_can(gen->model, ability);
}

static bool can_press(const InputGenerator *gen, Ability ability, Button button) {
    return can(gen, ability) && !(gen->hero->held.buttons & button);
}

static void offer(InputGenerator *gen, int way, unsigned buttons) {
    if (!(buttons & gen->def->forbidden_buttons) && gen->candidates.count < MAX_CANDIDATES) {
        gen->candidates.items[gen->candidates.count++] = (Input){buttons, way * FULL_TILT};
    }
}

// Whether any cell in that range, counted from his feet, has one of the flags.
static bool is_near(const InputGenerator *gen, int rows, Box cells, unsigned flags) {
    NavState state = gen->state;
    for (int x = state.x + cells.left; x <= state.x + cells.right; x++) {
        for (int y = state.y + cells.bottom; y <= state.y + cells.top; y++) {
            if (nav_grid_has(&gen->model->grid, state.row + rows, x, y, flags)) {
                return true;
            }
        }
    }
    return false;
}

static bool wall_is_near(const InputGenerator *gen, int way) {
    return is_near(gen, 0, (Box){way, 0, way, 1}, NAV_GRIP);
}

static bool face_is_near(const InputGenerator *gen) {
    Box beside = {-1, 0, 1, 2};
    return is_near(gen, -1, beside, NAV_GRIP) || is_near(gen, 1, beside, NAV_GRIP);
}

static bool enemy_is_near(const InputGenerator *gen) {
    const ThingState *things = &gen->world->things;
    for (int i = 0; i < things->actor_count; i++) {
        const Actor *actor = &things->actors[i];
        if (gen->def->stage->things[actor->thing].kind->layer == LAYER_OBSTACLE &&
            vec_length(vec_sub(actor->at, gen->hero->at)) < ATTACK_RANGE) {
            return true;
        }
    }
    return boss_in_fight(gen->def->stage, gen->world);
}

static bool jump_could_work(const InputGenerator *gen) {
    const Hero *hero = gen->hero;
    if (hero->grounded || hero->timers[TIMER_COYOTE] > 0 || hero->state == STATE_WALL_RUN ||
        hero->state == STATE_CLIMB) {
        return true;
    }
    // Jump, held through the end of a dash, makes him hang in the air.
    if (hero->state == STATE_DASH) {
        return true;
    }
    bool landing = is_near(gen, 0, (Box){-1, -2, 1, 0}, NAV_FOOTING | NAV_RIDE | NAV_CRATE);
    return (hero->velocity.y < 0 && (landing || enemy_is_near(gen))) ||
           (can(gen, ABILITY_WALL_JUMP) && (wall_is_near(gen, -1) || wall_is_near(gen, 1)));
}

static void offer_hops(InputGenerator *gen, int way) {
    NavState state = gen->state;
    const NavGrid *grid = &gen->model->grid;
    for (int side = -1; side <= 1; side += 2) {
        Button button = side < 0 ? BUTTON_BACK : BUTTON_FRONT;
        int row = state.row + side;
        bool walled = nav_grid_has(grid, row, state.x, state.y, NAV_BLOCK) &&
                      nav_grid_has(grid, row, state.x + (way ? way : 1), state.y + 1, NAV_BLOCK) &&
                      nav_grid_has(grid, row, state.x + (way ? way : -1), state.y, NAV_BLOCK);
        if (row >= 0 && row < ROW_COUNT && !walled && can_press(gen, ABILITY_HOP, button)) {
            offer(gen, way, gen->kept | button);
        }
    }
}

static void offer_grabs(InputGenerator *gen, int way) {
    const Hero *hero = gen->hero;
    if (hero->state == STATE_CLIMB && way != -hero->facing) {
        offer(gen, way, BUTTON_GRAB | BUTTON_UP);
        offer(gen, way, BUTTON_GRAB | (way ? 0 : BUTTON_DOWN));
        if (can_press(gen, ABILITY_JUMP, BUTTON_JUMP)) {
            offer(gen, way, BUTTON_GRAB | BUTTON_JUMP);
        }
    } else if (way != 0 && can(gen, ABILITY_CLIMB) && wall_is_near(gen, way)) {
        offer(gen, way, BUTTON_GRAB | BUTTON_UP);
    } else if ((way != 0 || gen->def->no_steering) && !hero->grounded &&
               can(gen, ABILITY_WALL_RUN) && face_is_near(gen)) {
        offer(gen, way, BUTTON_GRAB | (hero->state == STATE_WALL_RUN ? 0 : gen->kept));
    }
}

static void offer_bursts(InputGenerator *gen, int way) {
    const Hero *hero = gen->hero;
    if (can_press(gen, ABILITY_DASH, BUTTON_DASH) && hero_has_dash(hero, gen->def->tuning) &&
        hero->timers[TIMER_DASH_COOLDOWN] < SOON_TICKS) {
        offer(gen, way, gen->kept | BUTTON_DASH);
    }
    bool floor_is_near = hero->grounded ||
                         (hero->velocity.y < 0 && is_near(gen, 0, (Box){0, -1, 1, 0}, NAV_FOOTING));
    if (can_press(gen, ABILITY_SLIDE, BUTTON_SLIDE) && floor_is_near) {
        offer(gen, way, BUTTON_SLIDE);
    }
}

static void offer_direction(InputGenerator *gen, int way) {
    offer(gen, way, 0);
    if (gen->kept || (can_press(gen, ABILITY_JUMP, BUTTON_JUMP) && jump_could_work(gen))) {
        offer(gen, way, BUTTON_JUMP);
    }
    offer_hops(gen, way);
    offer_grabs(gen, way);
    if (way != 0 || gen->def->no_steering) {
        offer_bursts(gen, way);
    }
    if (can_press(gen, ABILITY_ATTACK, BUTTON_ATTACK) &&
        (enemy_is_near(gen) || is_near(gen, 0, (Box){-3, -1, 3, 2}, NAV_SWITCH))) {
        offer(gen, way, gen->kept | BUTTON_ATTACK);
    }
}

InputList candidate_inputs(const SolverDef *def, const NavModel *model, const World *world) {
    const Hero *hero = &world->heroes[0];
    InputGenerator gen = {def, model, world, hero, nav_model_state(model, hero)};
    gen.state.y = floor(hero->at.y + 0.5);
    if (!hero->grounded && hero->state != STATE_WALL_RUN && hero->state != STATE_CLIMB &&
        hero->velocity.y > -def->tuning->gravity.apex_speed) {
        gen.kept = hero->held.buttons & BUTTON_JUMP;
    }
    int widest = def->no_steering ? 0 : 1;
    for (int way = -widest; way <= widest; way++) {
        offer_direction(&gen, way);
    }
    if (hero->grounded && can(&gen, ABILITY_SLIDE) &&
        !is_near(&gen, 0, (Box){0, -1, 0, -1}, NAV_BLOCK)) {
        offer(&gen, 0, BUTTON_SLIDE | BUTTON_JUMP); // drops through a one-way platform
    }
    return gen.candidates;
}

// The weights favour keeping the same input, and then jumping or grabbing.
static int weight_of(const Hero *hero, Input candidate) {
    bool same_way = candidate.tilt == hero->held.tilt || (hero->grounded && hero->held.tilt == 0);
    unsigned pressed = candidate.buttons & ~hero->held.buttons;
    unsigned let_go = hero->held.buttons & ~candidate.buttons & (BUTTON_JUMP | BUTTON_GRAB);
    int weight = pressed & (BUTTON_JUMP | BUTTON_GRAB) ? 6 : pressed || let_go ? 1 : 8;
    return weight * (same_way ? 8 : candidate.tilt == 0 ? 2 : 1);
}

Input random_input(const InputList *candidates, const Hero *hero, Random *random) {
    Input chosen = candidates->items[0];
    for (int i = 0, total = 0; i < candidates->count; i++) {
        int weight = weight_of(hero, candidates->items[i]);
        total += weight;
        chosen = random_below(random, total) < weight ? candidates->items[i] : chosen;
    }
    return chosen;
}

Hold shortest_hold(const SolverDef *def, Input input) {
    int dash_ticks = input.buttons & BUTTON_DASH ? ticks_in(def->tuning->dash.time) : 0;
    return (Hold){input,
                  greater(def->hold_ticks > 0 ? def->hold_ticks : SOLVER_HOLD_TICKS, dash_ticks)};
}

float effort_between(Input before, Input after) {
    static const struct {
        unsigned buttons;
        float effort;
    } PRESSES[] = {{BUTTON_JUMP, 1},  {BUTTON_BACK | BUTTON_FRONT, 2},
                   {BUTTON_SLIDE, 3}, {BUTTON_DASH, 6},
                   {BUTTON_GRAB, 1},  {BUTTON_ATTACK, 1}};
    float effort = 0.5F * abs(after.tilt - before.tilt) / FULL_TILT;
    for (int i = 0; i < COUNT_OF(PRESSES); i++) {
        effort += after.buttons & ~before.buttons & PRESSES[i].buttons ? PRESSES[i].effort : 0;
    }
    return effort;
}
