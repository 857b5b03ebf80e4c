#include "light_map.h"

#include <assert.h>

enum { LIGHT_BANDS = 10, RADIUS_STEP = 4 };
static const double FULL_WITHIN = 0.3; // the share of a lamp's radius that it lights fully

static_assert(2 * MAX_LAMP_RADIUS * TILE <= MAX_PATTERN_SIDE, "a lamp's light is one pattern");

bool light_map_begin(Canvas *map, const Frame *frame) {
    Colour ambient = frame->style->lighting.ambient;
    if (ambient == COLOUR_WHITE) {
        return false;
    }
    *map = canvas_offscreen(frame->canvas, cache_key_named("light"), frame->canvas->width,
                            frame->canvas->height);
    canvas_clear(map, ambient);
    return true;
}

// The light falls off in bands with chequered edges, as the art's own gradients do.
static Colour glow_pixel(const void *context, int x, int y) {
    int radius = *(const int *)context;
    double away = vec_length(vec(x + 0.5 - radius, y + 0.5 - radius)) / radius;
    double left = clamp((1 - away) / (1 - FULL_WITHIN), 0, 1);
    double band = floor(left * left * (3 - 2 * left) * LIGHT_BANDS + ((x + y) % 2 ? 0.3 : 0.6));
    return colour_faded(COLOUR_WHITE, band / LIGHT_BANDS);
}

void light_map_add(Canvas *map, const Frame *frame, Lamp lamp) {
    int radius =
        (int)ceil(clamp(lamp.radius, 0, MAX_LAMP_RADIUS) * TILE / RADIUS_STEP) * RADIUS_STEP;
    Vec centre = vec_sub(project(lamp.at, lamp.depth), frame->camera);
    if (fabs(centre.x) < map->width + radius && fabs(centre.y) < map->height + radius) {
        Point at = frame_pin(frame, project(lamp.at, lamp.depth));
        pattern_draw(map, (Pattern){0, glow_pixel, &radius},
                     (Rect){at.x - radius, at.y - radius, 2 * radius, 2 * radius},
                     (Ink){.multiplier = lamp.colour, .blend = BLEND_ADD});
    }
}

void light_map_apply(const Canvas *map, const Frame *frame) {
    canvas_copy(frame->canvas, map, map->clip, (Point){0}, BLEND_MULTIPLY);
}
