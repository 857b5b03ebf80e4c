#include "model.h"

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

static double beat_seconds(const Tuning *tuning) {
    return 1 / greater(tuning->run.limit, 1);
}

Model model_new(const Stage *stage, const Tuning *tuning, Abilities abilities) {
    Model model = {
        .chart = chart_new(stage),
        .tuning = tuning,
        .abilities = abilities,
        .first_way = tuning->run.automatic ? 1 : -1,
        .jump_height = lesser(rise_from(tuning, tuning->jump.speed, true) + LIP, DEEPEST),
        .dash_length = lesser(round(tuning->dash.speed * tuning->dash.time), DEEPEST),
    };
    for (int phase = -FALL_BEATS - 1; phase <= RISE_BEATS; phase++) {
        model.depths[phase + FALL_BEATS + 1] =
            round(depth_at(tuning, phase * beat_seconds(tuning)));
    }
    // However slowly it starts, a fall must get somewhere.
    model.depths[0] = greater(model.depths[0], model.depths[1] + 1);
    return model;
}

void model_free(Model *model) {
    chart_free(&model->chart);
}

int model_phase_for(const Model *model, double rise) {
    int phase = 0;
    while (phase < RISE_BEATS && model_depth(model, phase + 1) <= rise) {
        phase++;
    }
    return phase;
}

// The beats that it takes gravity to build up, or use up, this speed.
static int beats_for(const Model *model, double speed, bool jump_held) {
    const Tuning *tuning = model->tuning;
    double hang = lesser(fabs(speed), tuning->gravity.apex_speed);
    double seconds = (fabs(speed) - hang) / gravity_at(tuning, speed, jump_held) +
                     hang / gravity_at(tuning, copysign(1e-9, speed), true);
    return round(seconds / beat_seconds(tuning));
}

static void place_in_air(const Model *model, const Hero *hero, Spot *spot) {
    double speed = hero_velocity(hero).y;
    if (speed <= 0) {
        spot->phase = -lesser(beats_for(model, speed, false), FALL_BEATS);
        spot->y = floor(hero->at.y + (spot->phase < -1 ? 0.5 : LIP));
        return;
    }
    bool held = hero->launched || hero->held.buttons & BUTTON_JUMP;
    int top = floor(hero->at.y + rise_from(model->tuning, speed, held) + LIP);
    spot->phase = lesser(beats_for(model, speed, held), RISE_BEATS);
    while (spot->phase > 0 && top - model_depth(model, spot->phase) < floor(hero->at.y + LIP)) {
        spot->phase--;
    }
    spot->y = lesser(top - model_depth(model, spot->phase), model->chart.height - 1);
}

static bool face_is_spent(const Hero *hero, int row) {
    if (row < 0 || row >= ROW_COUNT) {
        return false;
    }
    UsedFace face = hero->used_faces[row];
    return hero->at.x > face.left && hero->at.x < face.right;
}

Spot model_spot(const Model *model, const Hero *hero) {
    Spot spot = {.x = floor(hero->at.x),
                 .y = floor(hero->at.y + 0.5),
                 .row = hero->timers[TIMER_HOP] > 0 ? hero->hop_to : hero->row,
                 .phase = PHASE_STAND};
    if (hero->grounded) {
        return spot;
    }
    spot.spent = (hero_has_dash(hero, model->tuning) ? 0 : SPENT_DASH) |
                 (face_is_spent(hero, spot.row - 1) ? SPENT_BACK_FACE : 0) |
                 (face_is_spent(hero, spot.row + 1) ? SPENT_FRONT_FACE : 0);
    bool cooling = hero->state == STATE_DASH ||
                   hero->timers[TIMER_DASH_COOLDOWN] > ticks_in(beat_seconds(model->tuning));
    spot.spent |= cooling && !(spot.spent & SPENT_DASH) ? SPENT_COOLDOWN : 0;
    if (hero->state == STATE_CLIMB) {
        spot.phase = PHASE_CLING;
    } else if (hero->state == STATE_WALL_RUN) {
        spot.phase = PHASE_WALL_RUN;
        spot.spent &= SPENT_DASH;
    } else if (hero->timers[TIMER_COYOTE] > 0) {
        spot.phase = PHASE_COYOTE;
    } else {
        place_in_air(model, hero, &spot);
    }
    return spot;
}
