#include "sky.h"

#include "rowhopper/base/memory.h"
#include "rowhopper/base/random.h"
#include "rowhopper/view/backdrop.h"

#include <stdlib.h>

enum { AIR_MARGIN = 48, NEAR_ONE_IN = 4, AIR_SWAY = 6 };

static int layer_top(const Sky *sky, const BackdropLayer *layer) {
    return sky->corner.y + nearest_pixel(layer->top + sky->scroll.y * layer->parallax.y);
}

// The canvas line below which the layers from `nearer` on hide all that is behind them.
static int hidden_from(const Canvas *canvas, const Sky *sky, int nearer) {
    int line = canvas->clip.y + canvas->clip.height;
    for (int i = nearer; i < sky->theme->layer_count; i++) {
        const BackdropLayer *layer = &sky->theme->layers[i];
        if (layer->picture.solid_from < layer->picture.height) {
            line = least(line, layer_top(sky, layer) + layer->picture.solid_from);
        }
    }
    return line;
}

static void layer_draw(Canvas *canvas, const Sky *sky, int index) {
    const BackdropLayer *layer = &sky->theme->layers[index];
    const Spans *picture = &layer->picture;
    double moved = sky->scroll.x * layer->parallax.x - layer->drift * sky->seconds;
    int shift = nearest_pixel(fmod(moved, picture->width)) - sky->corner.x;
    int left = canvas->clip.x - wrapped(canvas->clip.x + shift, picture->width);
    int top = layer_top(sky, layer), end = hidden_from(canvas, sky, index + 1);
    // The furthest layer's first line carries on upwards, as every last line does downwards.
    for (int y = index == 0 ? canvas->clip.y : most(top, canvas->clip.y); y < end; y++) {
        int line = least(most(y - top, 0), picture->height - 1);
        for (int x = left; x < canvas->clip.x + canvas->clip.width; x += picture->width) {
            spans_draw_line(canvas, picture, line, x, y);
        }
    }
}

void sky_draw(Canvas *canvas, const Sky *sky) {
    const Theme *theme = sky->theme;
    if (theme->layer_count == 0 || theme->layers[0].picture.solid_from > 0) {
        canvas_clear(canvas, theme->haze);
    }
    for (int i = 0; i < theme->layer_count; i++) {
        layer_draw(canvas, sky, i);
    }
}

static int air_position(double travelled, int canvas_length) {
    int period = canvas_length + 2 * AIR_MARGIN;
    return wrapped(nearest_pixel(fmod(travelled, period)), period) - AIR_MARGIN;
}

// Each mote's place is a function of the time, so there is nothing to keep.
void air_draw(Canvas *canvas, const Sky *sky, AirDistance distance) {
    const Theme *theme = sky->theme;
    for (int i = 0; i < theme->air_count; i++) {
        if ((i % NEAR_ONE_IN == 0) != (distance == AIR_NEAR)) {
            continue;
        }
        Random random = {(uint64_t)i};
        double nearness = distance == AIR_NEAR ? random_between(&random, 1, 1.2)
                                               : random_between(&random, 0.5, 0.9);
        double time = sky->seconds + random_between(&random, 0, 1000);
        Vec at = vec_add(vec_scale(theme->air_velocity, time), vec(-sky->scroll.x, sky->scroll.y));
        at = vec_scale(at, nearness);
        at.x += random_below(&random, CANVAS_WIDTH) + AIR_SWAY * sin(time * nearness);
        at.y += random_below(&random, CANVAS_HEIGHT);
        SpriteStyle style = {.frame = sprite_frame(theme->air, time),
                             .tint = colour_faded(theme->haze, 0.8 * (1 - nearness))};
        sprite_draw(canvas, theme->air, sky->corner.x + air_position(at.x, CANVAS_WIDTH),
                    sky->corner.y + air_position(at.y, CANVAS_HEIGHT), style);
    }
}

struct Backdrop {
    Assets *assets;
    const Theme *theme;
};

Backdrop *backdrop_new(Assets *assets, const char *theme, Error *error) {
    const Theme *borrowed = assets_borrow_theme(assets, theme, error);
    if (!borrowed) {
        return NULL;
    }
    Backdrop *backdrop = memory_new(1, sizeof *backdrop);
    *backdrop = (Backdrop){assets, borrowed};
    return backdrop;
}

void backdrop_free(Backdrop *backdrop) {
    if (backdrop) {
        assets_return_theme(backdrop->assets, backdrop->theme);
        free(backdrop);
    }
}

void backdrop_draw(const Backdrop *backdrop, Canvas *canvas, double scroll, double seconds) {
    Sky sky = {backdrop->theme, vec(scroll, 0), .seconds = seconds};
    sky_draw(canvas, &sky);
    air_draw(canvas, &sky, AIR_FAR);
    air_draw(canvas, &sky, AIR_NEAR);
}
