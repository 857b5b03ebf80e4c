// Where the hero, at his usual size, has room to stand.
#include "builder.h"

#include "rowhopper/base/memory.h"
#include "rowhopper/sim/tuning.h"

enum { STEPS_PER_TILE = 16, MAX_NUDGE_STEPS = 8 };

// These points sample the capsule's round end: its centre, and just inside a radius of 1.
static const Vec CAP[] = {{0, 0},    {-0.99, 0},   {-0.89, 0.44}, {-0.7, 0.7},  {-0.44, 0.89},
                          {0, 0.99}, {0.44, 0.89}, {0.7, 0.7},    {0.89, 0.44}, {0.99, 0}};

static bool is_blocked(const Terrain *terrain, Row row, Vec point) {
    bool past_end = !terrain->open_ends && (point.x < 0 || point.x > terrain->width);
    return past_end || terrain_solid_at(terrain, row, point) != CELL_EMPTY;
}

bool hero_fits(const Terrain *terrain, Row row, Vec feet, bool standing) {
    Tuning usual = tuning_defaults();
    double radius = usual.hero.width / 2;
    double height = standing ? usual.hero.height : usual.hero.low_height;
    for (int i = 0; i < COUNT_OF(CAP); i++) {
        double x = feet.x + CAP[i].x * radius, inset = radius * (1 - CAP[i].y);
        if (is_blocked(terrain, row, vec(x, feet.y + inset)) ||
            is_blocked(terrain, row, vec(x, feet.y + height / 2)) ||
            is_blocked(terrain, row, vec(x, feet.y + height - inset))) {
            return false;
        }
    }
    return true;
}

static bool nudge(const Terrain *terrain, Row row, Vec *feet, bool standing) {
    for (int aside = 0; aside <= 2 * MAX_NUDGE_STEPS; aside++) {
        int steps = aside % 2 ? (aside + 1) / 2 : -aside / 2;
        for (int up = 0; up <= MAX_NUDGE_STEPS; up++) {
            Vec tried = vec(feet->x + (double)steps / STEPS_PER_TILE,
                            up ? (floor(feet->y * STEPS_PER_TILE) + up) / STEPS_PER_TILE : feet->y);
            if (hero_fits(terrain, row, tried, standing)) {
                *feet = tried;
                return true;
            }
        }
    }
    return false;
}

bool find_footing(const Terrain *terrain, Row row, Vec *feet) {
    bool buried = terrain_solid_at(terrain, row, vec(feet->x, feet->y + 0.5)) != CELL_EMPTY;
    return !buried && (nudge(terrain, row, feet, true) || nudge(terrain, row, feet, false));
}

static bool can_stand_in(const Terrain *terrain, Row row, int x, int y) {
    CellKind below = terrain_cell(terrain, row, x, y - 1)->kind;
    return below != CELL_EMPTY && below != CELL_SPIKES &&
           terrain_cell(terrain, row, x, y)->kind != CELL_SPIKES &&
           hero_fits(terrain, row, vec(x + 0.5, y), true);
}

bool find_leftmost_footing(const Terrain *terrain, Row row, Vec *feet) {
    // The top of a wall round the map is not one of its cells, so it is the last resort.
    for (int top = terrain->height - 1; top <= terrain->height; top++) {
        for (int x = 0; x < terrain->width; x++) {
            for (int y = 1; y <= top; y++) {
                if (can_stand_in(terrain, row, x, y)) {
                    *feet = vec(x + 0.5, y);
                    return true;
                }
            }
        }
    }
    return false;
}
