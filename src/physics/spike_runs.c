#include "outline.h"

#include "rowhopper/base/memory.h"

// Spikes hurt in the half of the cell that they grow from, and not at its very ends.
void terrain_add_spikes(Terrain *terrain, Row row, int x, int y, Vec points_to) {
    const double half_length = 0.4, half_height = 0.25;
    bool upright = points_to.x == 0;
    Vec tips = upright && points_to.y == 0 ? vec(0, 1) : points_to;
    Vec centre = vec_sub(vec(x + 0.5, y + 0.5), vec_scale(tips, 0.5 - half_height));
    Box box = box_grown(box_spanning(centre, centre), upright ? half_length : half_height,
                        upright ? half_height : half_length);
    SpikeRun *last = terrain->spike_count ? &terrain->spikes[terrain->spike_count - 1] : NULL;
    if (last && upright && last->row == row && last->box.bottom == box.bottom &&
        box.left > last->box.right && box.left < last->box.right + 0.5) {
        last->box.right = box.right;
    } else {
        *APPEND(terrain->spikes, terrain->spike_count) = (SpikeRun){box, row};
    }
}
