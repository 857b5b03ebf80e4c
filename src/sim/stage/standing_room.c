// Where the hero, at his usual size, has room to stand.
#include "builder.h"

#include "rowhopper/base/memory.h"
#include "rowhopper/sim/tuning.h"

#include <stdlib.h>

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

static bool is_walled(const Terrain *terrain, Row row, int x, int y) {
    CellKind kind = terrain_cell(terrain, row, x, y)->kind;
    return kind == CELL_SOLID || kind == CELL_SLICK;
}

// Flags the cells that are open to the sky, with one more line for the sky itself.
static bool *find_outdoors(const Terrain *terrain, Row row) {
    int width = terrain->width, cell_count = width * (terrain->height + 1);
    bool *outdoors = memory_new((size_t)cell_count, sizeof(bool));
    int *pending = memory_new((size_t)cell_count, sizeof(int));
    int pending_count = 1;
    pending[0] = cell_count - 1;
    outdoors[cell_count - 1] = true;
    while (pending_count > 0) {
        int cell = pending[--pending_count], x = cell % width;
        int neighbours[] = {x > 0 ? cell - 1 : -1, x < width - 1 ? cell + 1 : -1, cell - width,
                            cell + width};
        for (int i = 0; i < COUNT_OF(neighbours); i++) {
            int next = neighbours[i];
            if (next >= 0 && next < cell_count && !outdoors[next] &&
                !is_walled(terrain, row, next % width, next / width)) {
                outdoors[next] = true;
                pending[pending_count++] = next;
            }
        }
    }
    free(pending);
    return outdoors;
}

// A map is played indoors if its closed rooms have a good share of its floor. Thick walls make a
// roof wider than the room under it, so the share is well under half. Less is a cave or a secret.
static bool is_played_indoors(const Terrain *terrain, Row row, const bool *outdoors) {
    int indoor_floor = 0, outdoor_floor = 0;
    for (int y = 1; y <= terrain->height; y++) {
        for (int x = 0; x < terrain->width; x++) {
            if (is_walled(terrain, row, x, y - 1) && !is_walled(terrain, row, x, y) &&
                !is_walled(terrain, row, x, y + 1)) {
                *(outdoors[y * terrain->width + x] ? &outdoor_floor : &indoor_floor) += 1;
            }
        }
    }
    return 3 * indoor_floor >= outdoor_floor;
}

// `barred` flags the cells to pass over, and may be NULL.
static bool find_leftmost(const Terrain *terrain, Row row, int top, const bool *barred, Vec *feet) {
    for (int x = 0; x < terrain->width; x++) {
        for (int y = 1; y <= top; y++) {
            if (!(barred && barred[y * terrain->width + x]) && can_stand_in(terrain, row, x, y)) {
                *feet = vec(x + 0.5, y);
                return true;
            }
        }
    }
    return false;
}

static bool find_leftmost_indoors(const Terrain *terrain, Row row, Vec *feet) {
    bool *outdoors = find_outdoors(terrain, row);
    bool found = is_played_indoors(terrain, row, outdoors) &&
                 find_leftmost(terrain, row, terrain->height - 1, outdoors, feet);
    free(outdoors);
    return found;
}

bool find_leftmost_footing(const Terrain *terrain, Row row, Vec *feet) {
    // The top of a wall round the map is not one of its cells, so it is the last resort.
    return (!terrain->open_ends && find_leftmost_indoors(terrain, row, feet)) ||
           find_leftmost(terrain, row, terrain->height - 1, NULL, feet) ||
           find_leftmost(terrain, row, terrain->height, NULL, feet);
}
