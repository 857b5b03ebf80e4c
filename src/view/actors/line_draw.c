#include "line_draw.h"

#include "floor_mark.h"
#include "floors.h"
#include "rowhopper/sim/tick.h"
#include "view/common/row_cues.h"

enum { PROBE_STEP = TILE / 2, DASH = 16, SIGNAL_MARGIN = 22, SIGNAL_CLEARANCE = 56 };
static const double SIGNAL_BLINKS = 4; // a second
static const Colour SWEPT_AIR = 0x24ff4858;

void track_draw(const VisibleThings *visible, const Frame *frame, Row row) {
    const VisibleThing *track = &visible->tracks[row];
    const Sprite *sprite = track->sprite;
    if (!sprite) {
        return;
    }
    Canvas *canvas = frame->canvas;
    Point rails = frame_pin(frame, project(vec(0, track->look.box.top), row));
    int top = rails.y - sprite->anchor.y;
    int height = most(canvas->clip.y + canvas->clip.height - top, sprite->height);
    int along =
        wrapped(canvas->clip.x - rails.x + nearest_pixel(fmod(frame->sky.travelled, sprite->width)),
                sprite->width);
    Ink ink = {.multiplier = frame->style->lighting.rows[row],
               .tint = haze_at(frame->arts[track->placed], row, frame->style->high_contrast)};
    for (int x = canvas->clip.x - along; x < canvas->clip.x + canvas->clip.width;
         x += sprite->width) {
        Rect place = {x, top, sprite->width, sprite->repeat.width > 0 ? height : sprite->height};
        sprite_paint_resized(canvas, sprite, sprite_frame(sprite, frame->seconds), place, ink);
    }
}

// The part of the canvas that its box has yet to cross, halfway into its row.
static Rect way_of(const Frame *frame, const VisibleThing *sweeper) {
    Point size = thing_size(&sweeper->look);
    int nose = least(sweeper->foot.x - size.x / 2, frame->canvas->width);
    return (Rect){0, sweeper->foot.y - size.y, most(nose, 0), size.y};
}

static Colour dash_pixel(const void *context, int x, int y) {
    bool is_lit = x % (2 * DASH) < DASH;
    return !is_lit ? 0 : y < 2 ? *(const Colour *)context : COLOUR_INK;
}

// The edges tell him whether to jump or to slide, and their colour in which row.
static void air_mark_draw(const Frame *frame, Rect way, Row row) {
    enum { PIECE = 16 * DASH };
    Canvas within = canvas_clipped(frame->canvas, rect_grown(way, 1));
    // Only its foot is washed, or three tunnels would turn the whole sky red.
    int washed = least(way.height, 2 * TILE);
    canvas_fill(frame->canvas, (Rect){way.x, way.y + way.height - washed, way.width, washed},
                SWEPT_AIR);
    Pattern dashes = {ROW_COLOURS[row], dash_pixel, &ROW_COLOURS[row]};
    for (int x = -(int)(frame->seconds * 8 * DASH) % (2 * DASH); x < way.width; x += PIECE) {
        pattern_draw(&within, dashes, (Rect){x, way.y - 1, PIECE, 3}, (Ink){0});
        pattern_draw(&within, dashes, (Rect){x, way.y + way.height - 2, PIECE, 3}, (Ink){0});
    }
}

// The highest floor from which he would be hit if he stood still; -INFINITY if there is none.
static double floor_in_way(const VisibleThings *visible, const Frame *frame,
                           const VisibleThing *sweeper, int canvas_x) {
    Box box = sweeper->look.box;
    double lowest = box.bottom - frame->scene->tuning->hero.height;
    double x = box_centre(box).x + 1.0 * (canvas_x - sweeper->foot.x) / TILE;
    double height = floor_height(frame, visible, sweeper->row, vec(x, box.top - 0.4),
                                 (int)(box.top - lowest) + 1);
    return height > lowest ? height : -INFINITY;
}

static void floors_mark(const VisibleThings *visible, const Frame *frame,
                        const VisibleThing *sweeper, Rect way) {
    double run_height = -INFINITY;
    for (int x = 0, run_from = 0; x < way.width + PROBE_STEP; x += PROBE_STEP) {
        double height =
            x < way.width ? floor_in_way(visible, frame, sweeper, x + PROBE_STEP / 2) : -INFINITY;
        if (height != run_height && !isinf(run_height)) {
            int y = frame_pin(frame, project(vec(0, run_height), sweeper->row)).y;
            floor_mark_draw(frame->canvas, (Point){run_from, y}, (Point){least(x, way.width), y},
                            (int)(frame->seconds * TICKS_PER_SECOND), 1);
        }
        run_from = height != run_height ? x : run_from;
        run_height = height;
    }
}

void sweeps_draw(const VisibleThings *visible, const Frame *frame, Row row) {
    for (const VisibleThing *it = visible->items; it < visible->items + visible->count; it++) {
        if (it->look.sweeps && it->row == row) {
            floors_mark(visible, frame, it, way_of(frame, it));
            air_mark_draw(frame, way_of(frame, it), row);
        }
    }
}

bool sweepers_cover(const VisibleThings *visible, Row row, Point point) {
    for (const VisibleThing *it = visible->items; it < visible->items + visible->count; it++) {
        if (it->look.sweeps && it->row == row && rect_holds(it->place, point.x, point.y - TILE)) {
            return true;
        }
    }
    return false;
}

// Each row's signal has a place of its own, so that two can show at once.
void sweep_signals_draw(const VisibleThings *visible, const Frame *frame) {
    const Sprite *signal = assets_sprite(frame->assets, "fx.signal");
    Canvas *canvas = frame->canvas;
    for (const VisibleThing *it = visible->items; it < visible->items + visible->count; it++) {
        Rect way = it->look.sweeps ? way_of(frame, it) : (Rect){0};
        if (signal && way.width == canvas->width) {
            Point at = {canvas->width - SIGNAL_MARGIN - (ROW_FRONT - (int)it->row) * signal->width,
                        least(most(way.y + way.height - TILE, SIGNAL_CLEARANCE),
                              canvas->height - SIGNAL_CLEARANCE)};
            int is_lit = fmod(frame->seconds * SIGNAL_BLINKS, 1) < 0.6;
            sprite_paint_at(canvas, signal, 2 * (int)it->row + is_lit, at, (Ink){0});
        }
    }
}
