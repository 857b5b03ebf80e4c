#include "scarf.h"

// Lengths are in pixels, and pulls in pixels a tick.
static const double LINK = 2.4, BREEZE = 0.16, WEIGHT = 0.13, MOST_DRAG = 1.1;
static const double FLUTTER = 1.1, FLUTTER_RATE = 0.07, WAVE_PER_KNOT = 1.1;
enum { SETTLING_TICKS = 60, STAMPS_PER_LINK = 3, STAMPS = (SCARF_KNOTS - 1) * STAMPS_PER_LINK };

typedef struct {
    Colour light, dark;
} ScarfColours;

static const ScarfColours READY = {0xff3fe0d0, 0xff1c93a0}, SPENT = {0xff6f7896, 0xff474868};

static void pull(Scarf *scarf, Vec by) {
    for (int i = 1; i < SCARF_KNOTS; i++) {
        Vec link = vec_sub(vec_add(scarf->knots[i], by), scarf->knots[i - 1]);
        double length = greater(vec_length(link), 0.001);
        scarf->knots[i] = vec_add(scarf->knots[i - 1], vec_scale(link, LINK / length));
    }
}

static Vec wind_on(const Scarf *scarf) {
    return vec(-scarf->facing * BREEZE, WEIGHT);
}

Scarf scarf_at_rest(int facing) {
    Scarf scarf = {.facing = facing};
    for (int i = 0; i < SETTLING_TICKS; i++) {
        pull(&scarf, wind_on(&scarf));
    }
    return scarf;
}

void scarf_tick(Scarf *scarf, Vec drag) {
    scarf->ticks++;
    drag = vec_scale(drag, MOST_DRAG / greater(vec_length(drag), MOST_DRAG));
    Vec wind = wind_on(scarf);
    wind.y -= fabs(drag.x) / 3; // speed lifts it clear of his tail
    pull(scarf, vec_add(drag, wind));
}

static Vec knot_at(const Scarf *scarf, int knot) {
    double phase = scarf->ticks * FLUTTER_RATE * (scarf->is_fast ? 3 : 1) - knot * WAVE_PER_KNOT;
    Vec along = scarf->knots[SCARF_KNOTS - 1];
    double sway = FLUTTER * sin(phase) * (scarf->is_fast ? 1.5 : 0.8) * knot / (SCARF_KNOTS - 1);
    Vec across = vec_scale(vec(-along.y, along.x), sway / greater(vec_length(along), 1));
    return vec_add(scarf->knots[knot], across);
}

// The points along the chain that the brush is stamped at.
typedef struct {
    Point at[STAMPS];
} ScarfPath;

static ScarfPath path_of_scarf(const Scarf *scarf, Point neck) {
    ScarfPath path;
    Vec from = knot_at(scarf, 0);
    for (int link = 0; link < SCARF_KNOTS - 1; link++) {
        Vec to = knot_at(scarf, link + 1);
        for (int i = 0; i < STAMPS_PER_LINK; i++) {
            path.at[link * STAMPS_PER_LINK + i] =
                point_add(neck, point_nearest(vec_lerp(from, to, 1.0 * i / STAMPS_PER_LINK)));
        }
        from = to;
    }
    return path;
}

// Stamps a small rect all along the chain, from the knot `first` to the end.
static void stroke(Canvas *canvas, const ScarfPath *path, int first, Rect brush, Colour colour) {
    Rect stamps[STAMPS];
    int count = 0;
    for (int i = first * STAMPS_PER_LINK; i < STAMPS; i++) {
        stamps[count++] = rect_moved(brush, path->at[i]);
    }
    canvas_fill_all(canvas, stamps, count, colour, BLEND_ALPHA);
}

void scarf_draw_behind(const Scarf *scarf, Canvas *canvas, Point neck) {
    ScarfColours colours = scarf->is_grey ? SPENT : READY;
    ScarfPath path = path_of_scarf(scarf, neck);
    stroke(canvas, &path, 1, (Rect){-1, -1, 4, 2}, COLOUR_INK);
    stroke(canvas, &path, 1, (Rect){0, -2, 2, 4}, COLOUR_INK);
    stroke(canvas, &path, 0, (Rect){0, -1, 2, 2}, colours.dark);
    stroke(canvas, &path, 0, (Rect){0, -1, 2, 1}, colours.light);
}

void scarf_draw_in_front(const Scarf *scarf, Canvas *canvas, Point neck) {
    enum { REACH = 32, HEAD_FROM = 3 };
    ScarfColours colours = scarf->is_grey ? SPENT : READY;
    Rect back = {scarf->facing < 0 ? neck.x - 1 : neck.x + 2 - REACH, neck.y - HEAD_FROM, REACH,
                 REACH};
    Canvas over_back = canvas_clipped(canvas, back);
    scarf_draw_behind(scarf, &over_back, neck);
    int collar_left = scarf->facing < 0 ? neck.x - 5 : neck.x;
    canvas_fill(canvas, (Rect){collar_left, neck.y, 6, 2}, colours.dark);
    canvas_fill(canvas, (Rect){collar_left, neck.y, 6, 1}, colours.light);
}
