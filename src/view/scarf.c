#include "scarf.h"

// Lengths are in pixels, and pulls in pixels a tick.
static const double LINK = 2.4, BREEZE = 0.16, WEIGHT = 0.13, MOST_DRAG = 1.1;
static const double FLUTTER = 1.1, FLUTTER_RATE = 0.07, WAVE_PER_KNOT = 1.1;
enum { SETTLING_TICKS = 60 };

typedef struct {
    Colour light, dark;
} Dye;

static const Dye READY = {0xff3fe0d0, 0xff1c93a0}, SPENT = {0xff6f7896, 0xff474868};

static void pull(Figure *figure, Vec by) {
    for (int i = 1; i < SCARF_KNOTS; i++) {
        Vec link = vec_sub(vec_add(figure->scarf[i], by), figure->scarf[i - 1]);
        double length = greater(vec_length(link), 0.001);
        figure->scarf[i] = vec_add(figure->scarf[i - 1], vec_scale(link, LINK / length));
    }
}

static Vec wind_on(const Figure *figure) {
    return vec(-figure->pose.facing * BREEZE, WEIGHT);
}

void scarf_settle(Figure *figure) {
    for (int i = 0; i < SETTLING_TICKS; i++) {
        pull(figure, wind_on(figure));
    }
}

void scarf_tick(Figure *figure) {
    Vec drag = vec_sub(project(figure->before.at, figure->before.depth),
                       project(figure->pose.at, figure->pose.depth));
    drag = vec_scale(drag, MOST_DRAG / greater(vec_length(drag), MOST_DRAG));
    Vec wind = wind_on(figure);
    wind.y -= fabs(drag.x) / 3; // speed lifts it clear of his tail
    pull(figure, vec_add(drag, wind));
}

static Vec knot_at(const Figure *figure, int knot) {
    double speed = vec_length(figure->manner.velocity);
    double phase = figure->ticks * FLUTTER_RATE * (speed > 1 ? 3 : 1) - knot * WAVE_PER_KNOT;
    Vec along = figure->scarf[SCARF_KNOTS - 1];
    double sway = FLUTTER * sin(phase) * (speed > 1 ? 1.5 : 0.8) * knot / (SCARF_KNOTS - 1);
    Vec across = vec_scale(vec(-along.y, along.x), sway / greater(vec_length(along), 1));
    return vec_add(figure->scarf[knot], across);
}

static void stamp(Canvas *canvas, Rect rect, Colour colour) {
    Rect area = rect_shared(rect, canvas->clip);
    for (int i = 0; i < area.width * area.height; i++) {
        *canvas_at(canvas, area.x + i % area.width, area.y + i / area.width) =
            pixel_marked(colour, MARK_HERO);
    }
}

// Stamps a small rect all along the chain, from the knot `first` to the end.
static void stroke(const Figure *figure, Canvas *canvas, Point neck, int first, Rect nib,
                   Colour colour) {
    enum { STAMPS_PER_LINK = 3 };
    for (int i = first; i < SCARF_KNOTS - 1; i++) {
        Vec from = knot_at(figure, i), to = knot_at(figure, i + 1);
        for (int j = 0; j < STAMPS_PER_LINK; j++) {
            Point at =
                point_add(neck, point_nearest(vec_lerp(from, to, 1.0 * j / STAMPS_PER_LINK)));
            stamp(canvas, rect_moved(nib, at), colour);
        }
    }
}

void scarf_draw_behind(const Figure *figure, Canvas *canvas, Point neck) {
    Dye dye = figure->manner.dash_spent ? SPENT : READY;
    stroke(figure, canvas, neck, 1, (Rect){-1, -1, 4, 2}, COLOUR_INK);
    stroke(figure, canvas, neck, 1, (Rect){0, -2, 2, 4}, COLOUR_INK);
    stroke(figure, canvas, neck, 0, (Rect){0, -1, 2, 2}, dye.dark);
    stroke(figure, canvas, neck, 0, (Rect){0, -1, 2, 1}, dye.light);
}

void scarf_draw_in_front(const Figure *figure, Canvas *canvas, Point neck) {
    enum { REACH = 32, HEAD_FROM = 3 };
    Dye dye = figure->manner.dash_spent ? SPENT : READY;
    Rect back = {figure->pose.facing < 0 ? neck.x - 1 : neck.x + 2 - REACH, neck.y - HEAD_FROM,
                 REACH, REACH};
    Canvas over_back = canvas_clipped(canvas, back);
    scarf_draw_behind(figure, &over_back, neck);
    int collar_left = figure->pose.facing < 0 ? neck.x - 5 : neck.x;
    stamp(canvas, (Rect){collar_left, neck.y, 6, 2}, dye.dark);
    stamp(canvas, (Rect){collar_left, neck.y, 6, 1}, dye.light);
}
