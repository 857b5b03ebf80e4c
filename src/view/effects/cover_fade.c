#include "cover_fade.h"

#include "rowhopper/draw/projection.h"

#include <string.h>

enum { CLEARNESS = 172, GROUNDED_BELOW = ROW_RISE }; // of 256; pixels
static const double CORE = 0.5; // the share of the reach that is at its clearest

static int reach_towards(CoverFocus focus, int side) {
    return nearest_pixel(lerp(COVER_BEHIND, COVER_AHEAD, (1 + side * focus.heading) / 2));
}

void cover_keep(Cover *cover, const Canvas *canvas, CoverFocus focus) {
    int left = reach_towards(focus, -1);
    int below = nearest_pixel(lerp(GROUNDED_BELOW, COVER_BELOW, focus.airborne));
    Rect reach = {focus.feet.x - left, focus.feet.y - COVER_ABOVE, left + reach_towards(focus, 1),
                  COVER_ABOVE + below};
    cover->focus = focus;
    cover->area = reach;
    Rect area = rect_shared(reach, canvas->clip);
    for (int y = area.y; y < area.y + area.height; y++) {
        memcpy(&cover->kept[y - reach.y][area.x - reach.x], canvas_at(canvas, area.x, y),
               sizeof(uint32_t) * area.width);
    }
}

// From 256 near his feet to 0 at either end.
static int falloff(int at, int feet, int start, int length) {
    double share = at < feet ? 1.0 * (feet - at) / (feet - start)
                             : 1.0 * (at - feet) / (start + length - feet);
    double left = clamp((1 - share) / (1 - CORE), 0, 1);
    return (int)(256 * left * left * (3 - 2 * left));
}

// The inside of his own row's ground is not worth seeing, and a nearer row's coins and hazards
// must stay plain unless they hide him.
static bool is_worth_showing(uint32_t kept, uint32_t shown, Row row) {
    return pixel_tag(kept) == TAG_HERO ||
           (pixel_tag(kept) != TAG_FRONT + row && pixel_tag(shown) != TAG_THING);
}

void cover_fade(const Cover *cover, Canvas *canvas) {
    Rect reach = cover->area, area = rect_shared(reach, canvas->clip);
    int across[2 * COVER_AHEAD];
    for (int x = 0; x < area.width; x++) {
        across[x] = falloff(area.x + x, cover->focus.feet.x, reach.x, reach.width);
    }
    for (int y = area.y; y < area.y + area.height; y++) {
        const uint32_t *kept = &cover->kept[y - reach.y][area.x - reach.x];
        uint32_t *shown = canvas_at(canvas, area.x, y);
        int down = CLEARNESS * falloff(y, cover->focus.feet.y, reach.y, reach.height);
        for (int x = 0; x < area.width; x++) {
            if (kept[x] != shown[x] && is_worth_showing(kept[x], shown[x], cover->focus.row)) {
                shown[x] = pixel_mix(shown[x], kept[x], down * across[x] >> 16);
            }
        }
    }
}
