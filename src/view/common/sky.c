#include "sky.h"

#include "rowhopper/base/memory.h"
#include "rowhopper/base/random.h"
#include "rowhopper/view/backdrop.h"

#include <stdlib.h>

enum { PIECE_HEIGHT = 16 };
enum { WIDE_STRIP = 7 * BACKDROP_STRIP }; // where hidden pixels cost nothing
enum { AIR_MARGIN = 48, AIR_SWAY = 6, SWAY_SECONDS = 6 };
static const double AIR_NEARNESS[ROW_COUNT + 1] = {0.5, 0.7, 0.95, 1.2}; // between these, by layer

static int layer_top(const Sky *sky, const BackdropLayer *layer) {
    return sky->corner.y + nearest_pixel(layer->top + sky->scroll.y * layer->parallax.y);
}

// One strip of a layer, on the canvas.
typedef struct {
    const BackdropLayer *layer;
    int source_x;
    Rect place;
    BackdropStrip lines;
} SkyColumn;

static int strip_width(const Canvas *canvas) {
    return canvas_pays_per_pixel(canvas) ? BACKDROP_STRIP : WIDE_STRIP;
}

static SkyColumn first_column(const Canvas *canvas, const Sky *sky, const BackdropLayer *layer) {
    int width = layer->image->width;
    double moved =
        (sky->scroll.x + sky->travelled) * layer->parallax.x - layer->drift * sky->seconds;
    int at = wrapped(canvas->clip.x + nearest_pixel(moved - floor(moved / width) * width) -
                         sky->corner.x,
                     width);
    int into = at % strip_width(canvas);
    return (SkyColumn){
        layer, at - into, {canvas->clip.x - into, layer_top(sky, layer), 0, layer->image->height}};
}

// Moves on from the column before, which has no width at first. False past the canvas's clip.
static bool next_column(SkyColumn *column, const Canvas *canvas) {
    int width = column->layer->image->width;
    column->source_x = (column->source_x + column->place.width) % width;
    column->place.x += column->place.width;
    column->place.width = least(strip_width(canvas), width - column->source_x);
    short height = (short)column->place.height;
    column->lines = canvas_pays_per_pixel(canvas)
                        ? column->layer->strips[column->source_x / BACKDROP_STRIP]
                        : (BackdropStrip){0, height, height};
    return column->place.x < canvas->clip.x + canvas->clip.width;
}

static Rect lines_between(Rect column, int from, int to) {
    return (Rect){column.x, from, column.width, to - from};
}

// In short pieces, most are either clear or opaque and need no blending, and those that stay hidden
// never reach the atlas. The last line carries on downwards.
static void column_draw(Canvas *canvas, const SkyColumn *column, const Skyline *hidden) {
    Rect place = column->place, area = canvas->clip;
    area =
        skyline_cut(hidden, rect_shared(area, lines_between(place, area.y, area.y + area.height)));
    const Image *image = column->layer->image;
    Canvas part = canvas_clipped(canvas, area);
    canvas_fill(&part, lines_between(place, area.y, place.y), column->layer->above);
    int step = canvas_pays_per_pixel(canvas) ? PIECE_HEIGHT : image->height;
    int end = area.y + area.height;
    for (int y = column->lines.shown_from; y < least(column->lines.shown_to, end - place.y);
         y += step) {
        Rect source = {column->source_x, y, place.width, least(step, column->lines.shown_to - y)};
        image_draw(&part, image, source,
                   lines_between(place, place.y + y, place.y + y + source.height), (Ink){0});
    }
    image_draw_tiled(&part, image, (Rect){column->source_x, image->height - 1, place.width, 1},
                     lines_between(place, place.y + place.height, end), (Ink){0});
}

static void layer_add_cover(const Canvas *canvas, const Sky *sky, const BackdropLayer *layer,
                            Skyline *skyline) {
    int previous = skyline->bottom;
    for (SkyColumn column = first_column(canvas, sky, layer); next_column(&column, canvas);) {
        bool is_solid = column.lines.solid_from < column.place.height;
        int top = is_solid ? column.place.y + column.lines.solid_from : skyline->bottom;
        skyline_add(skyline, lines_between(column.place, top, skyline->bottom));
        // The skyline's strip across the join is hidden below the lower of the two.
        Rect join = {column.place.x - ROW_SHIFT, 0,
                     ROW_SHIFT + least(ROW_SHIFT, column.place.width)};
        skyline_add(skyline, lines_between(join, most(top, previous), skyline->bottom));
        previous = column.place.width < ROW_SHIFT ? skyline->bottom : top;
    }
}

// Draws a layer, after all those behind it. It hides those as the terrain hides it.
static void layers_draw(Canvas *canvas, const Sky *sky, int index, const Skyline *hidden) {
    const BackdropLayer *layer = &sky->theme->layers[index];
    if (index > 0) {
        Skyline behind = *hidden;
        if (canvas_pays_per_pixel(canvas)) {
            layer_add_cover(canvas, sky, layer, &behind);
        }
        layers_draw(canvas, sky, index - 1, &behind);
    }
    for (SkyColumn column = first_column(canvas, sky, layer); next_column(&column, canvas);) {
        if (index == 0 && column.lines.solid_from > 0) {
            canvas_fill(canvas, lines_between(column.place, 0, canvas->height), sky->theme->haze);
        }
        column_draw(canvas, &column, hidden);
    }
}

void sky_draw(Canvas *canvas, const Sky *sky, const Skyline *hidden) {
    Skyline nothing;
    if (!hidden) {
        skyline_init(&nothing, canvas->clip, 0);
    }
    if (sky->theme->layer_count == 0 || !sky->theme->layers[0].above) {
        canvas_clear(canvas, sky->theme->haze);
    }
    if (sky->theme->layer_count > 0) {
        layers_draw(canvas, sky, sky->theme->layer_count - 1, hidden ? hidden : &nothing);
    }
}

// Motes that show one frame of the air's sprite, waiting to be drawn together.
typedef struct {
    Canvas *canvas;
    const Sprite *sprite;
    int frame;
    Ink ink;
    Point corners[64];
    int count;
} MoteBatch;

static void batch_flush(MoteBatch *batch) {
    sprite_paint_copies(batch->canvas, batch->sprite, batch->frame, batch->corners, batch->count,
                        batch->ink);
    batch->count = 0;
}

// The air repeats, a little further apart than the usual picture is wide and tall.
static void batch_add(MoteBatch *batch, Point corner, Vec at) {
    enum { ACROSS = CANVAS_WIDTH + AIR_MARGIN, DOWN = CANVAS_HEIGHT + AIR_MARGIN };
    at = vec_sub(at, vec(floor(at.x / ACROSS) * ACROSS, floor(at.y / DOWN) * DOWN));
    Point first = point_add(corner, point_nearest(at));
    for (int y = wrapped(first.y, DOWN) - AIR_MARGIN; y < batch->canvas->height; y += DOWN) {
        for (int x = wrapped(first.x, ACROSS) - AIR_MARGIN; x < batch->canvas->width; x += ACROSS) {
            batch->corners[batch->count++] = (Point){x, y};
            if (batch->count == COUNT_OF(batch->corners)) {
                batch_flush(batch);
            }
        }
    }
}

// From -1 to 1 and back, smoothly, once for each whole `turns`. It is much cheaper than a sine.
static double sway(double turns) {
    double share = 2 * (turns - floor(turns)) - 1;
    return 4 * share * (1 - fabs(share));
}

// A mote's place is a function of the time, so there is nothing to keep.
static Vec mote_place(const Sky *sky, const Theme *theme, Row layer, int number) {
    Random random = {(uint64_t)number};
    double nearness = random_between(&random, AIR_NEARNESS[layer], AIR_NEARNESS[layer + 1]);
    double time = sky->seconds + random_between(&random, 0, 1000);
    Vec at = vec_add(vec_scale(theme->air_velocity, time),
                     vec(-sky->scroll.x - sky->travelled, sky->scroll.y));
    return vec(at.x * nearness + random_between(&random, 0, CANVAS_WIDTH) +
                   AIR_SWAY * sway(time * nearness / SWAY_SECONDS),
               at.y * nearness + random_between(&random, 0, CANVAS_HEIGHT));
}

// The motes are in groups, each a frame further on in the sprite's animation.
void air_draw(Canvas *canvas, const Sky *sky, const Theme *theme, Row layer) {
    MoteBatch batch = {canvas, theme->air,
                       .ink.tint = colour_faded(theme->haze, 0.8 * (0.9 - AIR_NEARNESS[layer]))};
    for (int group = 0; theme->air && group < theme->air->frames; group++) {
        batch.frame = sprite_frame(theme->air, sky->seconds) + group;
        for (int i = group * ROW_COUNT + (int)layer; i < theme->air_count;
             i += ROW_COUNT * theme->air->frames) {
            batch_add(&batch, sky->corner, mote_place(sky, theme, layer, i));
        }
        batch_flush(&batch);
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
    sky_draw(canvas, &sky, NULL);
    for (Row layer = ROW_BACK; layer <= ROW_FRONT; layer++) {
        air_draw(canvas, &sky, sky.theme, layer);
    }
}
