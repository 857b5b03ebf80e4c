#include "nav_model.h"

#include "rowhopper/sim/tick.h"

enum { DEEPEST = 200 };

// A ledge this far above the top of his arc still catches his rounded feet.
static const double LIP = 0.2;

static double gravity_at(const Tuning *tuning, double upward_speed, bool jump_held) {
    double factor = upward_speed < 0 ? tuning->gravity.falling
                    : jump_held      ? tuning->gravity.rising
                                     : tuning->gravity.released;
    if (jump_held && fabs(upward_speed) < tuning->gravity.apex_speed) {
        factor = tuning->gravity.apex;
    }
    return greater(tuning->gravity.strength * factor, 1);
}

static double rise_from(const Tuning *tuning, double speed, bool jump_held) {
    double hang = lesser(speed, tuning->gravity.apex_speed);
    return (speed * speed - hang * hang) / (2 * gravity_at(tuning, speed, jump_held)) +
           hang * hang / (2 * gravity_at(tuning, 0, jump_held));
}

// How far below the top of a full jump he is, that long before it (or after, if negative).
static double depth_at(const Tuning *tuning, double seconds) {
    int way = sign_of(seconds);
    double speed = 0;
    double depth = 0;
    for (int tick = ticks_in(fabs(seconds)); tick > 0 && depth < DEEPEST; tick--) {
        speed += gravity_at(tuning, way * speed, true) * TICK_SECONDS;
        if (way < 0 && tuning->gravity.fall_cap > 0) {
            speed = lesser(speed, tuning->gravity.fall_cap);
        }
        depth += speed * TICK_SECONDS;
    }
    return lesser(depth, DEEPEST);
}

static double step_seconds(const Tuning *tuning) {
    return 1 / greater(tuning->run.limit, 1);
}

NavModel nav_model_new(const Stage *stage, const Tuning *tuning, Abilities abilities) {
    NavModel model = {
        .grid = nav_grid_new(stage),
        .tuning = tuning,
        .abilities = abilities,
        .first_direction = tuning->run.automatic ? 1 : -1,
        .jump_height = lesser(rise_from(tuning, tuning->jump.speed, true) + LIP, DEEPEST),
        .dash_length = lesser(round(tuning->dash.speed * tuning->dash.time), DEEPEST),
    };
    for (int phase = -FALL_STEPS - 1; phase <= RISE_STEPS; phase++) {
        model.depths[phase + FALL_STEPS + 1] =
            round(depth_at(tuning, phase * step_seconds(tuning)));
    }
    // However slowly it starts, a fall must get somewhere.
    model.depths[0] = greater(model.depths[0], model.depths[1] + 1);
    return model;
}

void nav_model_free(NavModel *model) {
    nav_grid_free(&model->grid);
}

int nav_model_phase_for(const NavModel *model, double rise) {
    int phase = 0;
    while (phase < RISE_STEPS && nav_model_depth(model, phase + 1) <= rise) {
        phase++;
    }
    return phase;
}

// The steps that gravity takes to build up, or use up, this speed.
static int steps_for(const NavModel *model, double speed, bool jump_held) {
    const Tuning *tuning = model->tuning;
    double hang = lesser(fabs(speed), tuning->gravity.apex_speed);
    double seconds = (fabs(speed) - hang) / gravity_at(tuning, speed, jump_held) +
                     hang / gravity_at(tuning, copysign(1e-9, speed), true);
    return round(seconds / step_seconds(tuning));
}

static void place_in_air(const NavModel *model, const Hero *hero, NavState *state) {
    double speed = hero_velocity(hero).y;
    if (speed <= 0) {
        state->phase = -lesser(steps_for(model, speed, false), FALL_STEPS);
        state->y = floor(hero->at.y + (state->phase < -1 ? 0.5 : LIP));
        return;
    }
    bool held = hero->launched || hero->held.buttons & BUTTON_JUMP;
    int top = floor(hero->at.y + rise_from(model->tuning, speed, held) + LIP);
    state->phase = lesser(steps_for(model, speed, held), RISE_STEPS);
    while (state->phase > 0 &&
           top - nav_model_depth(model, state->phase) < floor(hero->at.y + LIP)) {
        state->phase--;
    }
    state->y = lesser(top - nav_model_depth(model, state->phase), model->grid.height - 1);
}

static bool face_is_spent(const Hero *hero, int row) {
    if (row < 0 || row >= ROW_COUNT) {
        return false;
    }
    UsedFace face = hero->used_faces[row];
    return hero->at.x > face.left && hero->at.x < face.right;
}

NavState nav_model_state(const NavModel *model, const Hero *hero) {
    NavState state = {.x = floor(hero->at.x),
                      .y = floor(hero->at.y + 0.5),
                      .row = hero->timers[TIMER_HOP] > 0 ? hero->hop_to : hero->row,
                      .phase = PHASE_STAND};
    if (hero->grounded) {
        return state;
    }
    state.spent = (hero_has_dash(hero, model->tuning) ? 0 : SPENT_DASH) |
                  (face_is_spent(hero, state.row - 1) ? SPENT_BACK_FACE : 0) |
                  (face_is_spent(hero, state.row + 1) ? SPENT_FRONT_FACE : 0);
    bool cooling = hero->state == STATE_DASH ||
                   hero->timers[TIMER_DASH_COOLDOWN] > ticks_in(step_seconds(model->tuning));
    state.spent |= cooling && !(state.spent & SPENT_DASH) ? SPENT_COOLDOWN : 0;
    if (hero->state == STATE_CLIMB) {
        state.phase = PHASE_CLING;
    } else if (hero->state == STATE_WALL_RUN) {
        state.phase = PHASE_WALL_RUN;
        state.spent &= SPENT_DASH;
    } else if (hero->timers[TIMER_COYOTE] > 0) {
        state.phase = PHASE_COYOTE;
    } else {
        place_in_air(model, hero, &state);
    }
    return state;
}
