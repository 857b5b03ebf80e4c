#include "visibility.h"

#include "rowhopper/sim/look.h"

enum { MAX_LOOKS = 256, SAMPLES = 3 };

// The line of sight from a point towards the player goes this far for each row that it crosses.
static const Vec SIGHT_LINE = {-0.5, 1};

static bool is_covered(const Terrain *terrain, Row row, Vec point) {
    for (int nearer = (int)row + 1; nearer < ROW_COUNT; nearer++) {
        // It enters that row half a row before the middle, and leaves it half a row after.
        for (int step = -1; step <= 1; step++) {
            Vec crossing = vec_add(point, vec_scale(SIGHT_LINE, nearer - (int)row + 0.49 * step));
            if (terrain_solid_at(terrain, (Row)nearer, crossing) != CELL_EMPTY) {
                return true;
            }
        }
    }
    return false;
}

// The best that can be said of any of a few points in the box.
static Visibility box_visibility(const Stage *stage, Box box, Row row, Box view) {
    Visibility best = OUT_OF_PICTURE;
    for (int i = 0; i < SAMPLES * SAMPLES && best != IN_SIGHT; i++) {
        int across = i % SAMPLES, up = i / SAMPLES;
        Vec point = {lerp(box.left, box.right, (across + 0.5) / SAMPLES),
                     lerp(box.bottom, box.top, (up + 0.5) / SAMPLES)};
        Vec shown = vec_add(point, vec_scale(SIGHT_LINE, ROW_MIDDLE - (int)row));
        if (box_overlaps(view, box_spanning(shown, shown))) {
            best =
                is_covered(stage_painted_terrain(stage), row, point) ? BEHIND_NEARER_ROW : IN_SIGHT;
        }
    }
    return best;
}

Visibility danger_visibility(const Stage *stage, const World *world, const Danger *danger,
                             Box view) {
    if (danger->thing == NO_THING) {
        return box_visibility(stage, danger->box, danger->row, view);
    }
    Look looks[MAX_LOOKS];
    int count = things_looks(stage, world, box_grown(view, 1, 1), looks, MAX_LOOKS);
    Visibility best = OUT_OF_PICTURE;
    for (const Look *look = looks; look < looks + count; look++) {
        if (look->id == danger->look || look->id == danger->thing) {
            Visibility own = box_visibility(stage, look->box, (Row)lround(look->depth), view);
            best = own > best ? own : best;
        }
    }
    return best;
}
