// Decides what belongs to moving terrain, and what to the level.
#include "rowhopper/sim/stage.h"

static const double SLACK = 0.1;

static Site site_of(const Thing *moving) {
    Box box = thing_box(moving);
    return (Site){moving->tiles, moving->painted_tiles ? moving->painted_tiles : moving->tiles,
                  vec(box.left - 1, box.bottom - 1)};
}

static bool has_tile(Site site, Row row, Vec point) {
    point = vec_sub(point, site.origin);
    return terrain_cell(site.painted, row, (int)floor(point.x), (int)floor(point.y))->kind !=
           CELL_EMPTY;
}

static Site fixed_site(const Stage *stage) {
    return (Site){&stage->terrain, stage_painted_terrain(stage)};
}

// One that takes a single layer leaves what stands on the others.
static bool takes_along(const Stage *stage, const Thing *moving, Row row, Vec feet) {
    if (row != moving->row ||
        !box_overlaps(box_grown(thing_box(moving), 0, SLACK), box_spanning(feet, feet))) {
        return false;
    }
    Vec below = vec(feet.x, feet.y - SLACK), above = vec(feet.x, feet.y + SLACK);
    return has_tile(site_of(moving), row, below) || has_tile(site_of(moving), row, above) ||
           !has_tile(fixed_site(stage), row, below) || !thing_text(moving, "layer");
}

int stage_moving_terrain_at(const Stage *stage, Row row, Vec feet) {
    for (int i = 0; i < stage->moving_terrain_count; i++) {
        if (takes_along(stage, &stage->things[stage->moving_terrains[i]], row, feet)) {
            return stage->moving_terrains[i];
        }
    }
    return NO_THING;
}

Site stage_site(const Stage *stage, Row row, Vec feet) {
    int moving = stage_moving_terrain_at(stage, row, feet);
    return moving == NO_THING ? fixed_site(stage) : site_of(&stage->things[moving]);
}
