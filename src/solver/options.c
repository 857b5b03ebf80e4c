#include "options.h"

#include "rowhopper/base/memory.h"

#include <stdlib.h>

enum { ATTACK_RANGE = 5, SOON_TICKS = 6 };

typedef struct {
    const SolverDef *def;
    const Model *model;
    const World *world;
    const Hero *hero;
    Spot spot;
    unsigned kept; // jump, while holding it still adds height
    Options options;
} Chooser;

static bool can(const Chooser *chooser, Ability ability) {
    return model_can(chooser->model, ability);
}

static bool can_press(const Chooser *chooser, Ability ability, Button button) {
    return can(chooser, ability) && !(chooser->hero->held.buttons & button);
}

static void offer(Chooser *chooser, int way, unsigned buttons) {
    if (!(buttons & chooser->def->forbidden_buttons) && chooser->options.count < MAX_OPTIONS) {
        chooser->options.items[chooser->options.count++] = (Input){buttons, way * FULL_TILT};
    }
}

// Whether any cell in that range, counted from his feet, has one of the marks.
static bool is_near(const Chooser *chooser, int rows, Box cells, unsigned marks) {
    Spot spot = chooser->spot;
    for (int x = spot.x + cells.left; x <= spot.x + cells.right; x++) {
        for (int y = spot.y + cells.bottom; y <= spot.y + cells.top; y++) {
            if (chart_has(&chooser->model->chart, spot.row + rows, x, y, marks)) {
                return true;
            }
        }
    }
    return false;
}

static bool wall_is_near(const Chooser *chooser, int way) {
    return is_near(chooser, 0, (Box){way, 0, way, 1}, MARK_GRIP);
}

static bool face_is_near(const Chooser *chooser) {
    Box beside = {-1, 0, 1, 2};
    return is_near(chooser, -1, beside, MARK_GRIP) || is_near(chooser, 1, beside, MARK_GRIP);
}

static bool enemy_is_near(const Chooser *chooser) {
    const ThingState *things = &chooser->world->things;
    for (int i = 0; i < things->actor_count; i++) {
        const Actor *actor = &things->actors[i];
        if (chooser->def->stage->things[actor->thing].kind->layer == LAYER_OBSTACLE &&
            vec_length(vec_sub(actor->at, chooser->hero->at)) < ATTACK_RANGE) {
            return true;
        }
    }
    return false;
}

static bool jump_could_work(const Chooser *chooser) {
    const Hero *hero = chooser->hero;
    if (hero->grounded || hero->timers[TIMER_COYOTE] > 0 || hero->state == STATE_WALL_RUN ||
        hero->state == STATE_CLIMB) {
        return true;
    }
    // Held through the end of a dash, it makes him hang.
    if (hero->state == STATE_DASH) {
        return true;
    }
    bool landing = is_near(chooser, 0, (Box){-1, -2, 1, 0}, MARK_FOOTING | MARK_RIDE | MARK_CRATE);
    return (hero->velocity.y < 0 && (landing || enemy_is_near(chooser))) ||
           (can(chooser, ABILITY_WALL_JUMP) &&
            (wall_is_near(chooser, -1) || wall_is_near(chooser, 1)));
}

static void offer_hops(Chooser *chooser, int way) {
    Spot spot = chooser->spot;
    const Chart *chart = &chooser->model->chart;
    for (int side = -1; side <= 1; side += 2) {
        Button button = side < 0 ? BUTTON_BACK : BUTTON_FRONT;
        int row = spot.row + side;
        bool walled = chart_has(chart, row, spot.x, spot.y, MARK_BLOCK) &&
                      chart_has(chart, row, spot.x + (way ? way : 1), spot.y + 1, MARK_BLOCK) &&
                      chart_has(chart, row, spot.x + (way ? way : -1), spot.y, MARK_BLOCK);
        if (row >= 0 && row < ROW_COUNT && !walled && can_press(chooser, ABILITY_HOP, button)) {
            offer(chooser, way, chooser->kept | button);
        }
    }
}

static void offer_grabs(Chooser *chooser, int way) {
    const Hero *hero = chooser->hero;
    if (hero->state == STATE_CLIMB && way != -hero->facing) {
        offer(chooser, way, BUTTON_GRAB | BUTTON_UP);
        offer(chooser, way, BUTTON_GRAB | (way ? 0 : BUTTON_DOWN));
        if (can_press(chooser, ABILITY_JUMP, BUTTON_JUMP)) {
            offer(chooser, way, BUTTON_GRAB | BUTTON_JUMP);
        }
    } else if (way != 0 && can(chooser, ABILITY_CLIMB) && wall_is_near(chooser, way)) {
        offer(chooser, way, BUTTON_GRAB | BUTTON_UP);
    } else if ((way != 0 || chooser->def->no_steering) && !hero->grounded &&
               can(chooser, ABILITY_WALL_RUN) && face_is_near(chooser)) {
        offer(chooser, way, BUTTON_GRAB | (hero->state == STATE_WALL_RUN ? 0 : chooser->kept));
    }
}

static void offer_bursts(Chooser *chooser, int way) {
    const Hero *hero = chooser->hero;
    if (can_press(chooser, ABILITY_DASH, BUTTON_DASH) &&
        hero_has_dash(hero, chooser->def->tuning) &&
        hero->timers[TIMER_DASH_COOLDOWN] < SOON_TICKS) {
        offer(chooser, way, chooser->kept | BUTTON_DASH);
    }
    bool floor_is_near = hero->grounded || (hero->velocity.y < 0 &&
                                            is_near(chooser, 0, (Box){0, -1, 1, 0}, MARK_FOOTING));
    if (can_press(chooser, ABILITY_SLIDE, BUTTON_SLIDE) && floor_is_near) {
        offer(chooser, way, BUTTON_SLIDE);
    }
}

static void offer_going(Chooser *chooser, int way) {
    offer(chooser, way, 0);
    if (chooser->kept ||
        (can_press(chooser, ABILITY_JUMP, BUTTON_JUMP) && jump_could_work(chooser))) {
        offer(chooser, way, BUTTON_JUMP);
    }
    offer_hops(chooser, way);
    offer_grabs(chooser, way);
    if (way != 0 || chooser->def->no_steering) {
        offer_bursts(chooser, way);
    }
    if (can_press(chooser, ABILITY_ATTACK, BUTTON_ATTACK) &&
        (enemy_is_near(chooser) || is_near(chooser, 0, (Box){-3, -1, 3, 2}, MARK_SWITCH))) {
        offer(chooser, way, chooser->kept | BUTTON_ATTACK);
    }
}

Options options_for(const SolverDef *def, const Model *model, const World *world) {
    const Hero *hero = &world->heroes[0];
    Chooser chooser = {def, model, world, hero, model_spot(model, hero)};
    chooser.spot.y = floor(hero->at.y + 0.5);
    if (!hero->grounded && hero->state != STATE_WALL_RUN && hero->state != STATE_CLIMB &&
        hero->velocity.y > -def->tuning->gravity.apex_speed) {
        chooser.kept = hero->held.buttons & BUTTON_JUMP;
    }
    int widest = def->no_steering ? 0 : 1;
    for (int way = -widest; way <= widest; way++) {
        offer_going(&chooser, way);
    }
    if (hero->grounded && can(&chooser, ABILITY_SLIDE) &&
        !is_near(&chooser, 0, (Box){0, -1, 0, -1}, MARK_BLOCK)) {
        offer(&chooser, 0, BUTTON_SLIDE | BUTTON_JUMP); // drops through a one-way platform
    }
    return chooser.options;
}

float fuss_between(Input before, Input after) {
    static const struct {
        unsigned buttons;
        float fuss;
    } PRESSES[] = {{BUTTON_JUMP, 1},  {BUTTON_BACK | BUTTON_FRONT, 2},
                   {BUTTON_SLIDE, 3}, {BUTTON_DASH, 6},
                   {BUTTON_GRAB, 1},  {BUTTON_ATTACK, 1}};
    float fuss = 0.5F * abs(after.tilt - before.tilt) / FULL_TILT;
    for (int i = 0; i < COUNT_OF(PRESSES); i++) {
        fuss += after.buttons & ~before.buttons & PRESSES[i].buttons ? PRESSES[i].fuss : 0;
    }
    return fuss;
}
