#include "rowhopper/view/difficulty_curve.h"

#include "rowhopper/base/memory.h"
#include "rowhopper/solver/assessment.h"
#include "rowhopper/ui/label.h"

#include <stdio.h>

enum { LEFT = 56, RIGHT = 16, TOP = 40, PLOT_HEIGHT = 200, BOTTOM = 64 };
enum { LEAST_WIDTH = 480, MOST_WIDTH = 16000, COLUMN_WIDTH = 36 };
static const Colour PAPER = 0xff1d1128, BAND = 0xff2a1c3a, GRID = 0xff4a3a5e, FAINT = 0xffb0a4c4;
static const Colour CURVE = 0xffff6070, TIGHT = 0xffffc030, TRAPPED = 0xffff60ff;
static const double GRID_DEATHS[] = {0, 0.1, 0.3, 1, 3, 10, 30, 100, 300, 1000, 3000, 10000};

typedef struct {
    Canvas canvas;
    const Assets *assets;
    int column_width;
    double most_deaths;
} Chart;

// One wall of a level would flatten the rest on a linear scale.
static int height_of(const Chart *chart, double deaths) {
    return TOP + PLOT_HEIGHT -
           (int)(PLOT_HEIGHT * log1p(10 * deaths) / log1p(10 * chart->most_deaths));
}

static void text_draw(Chart *chart, const char *text, int x, int y, Colour colour, Align align) {
    label_draw(&chart->canvas, chart->assets, text, x, y,
               (LabelStyle){colour, PAPER, align, .verbatim = true});
}

static void grid_draw(Chart *chart) {
    for (int i = 0; i < COUNT_OF(GRID_DEATHS) && GRID_DEATHS[i] <= chart->most_deaths; i++) {
        int y = height_of(chart, GRID_DEATHS[i]);
        canvas_fill(&chart->canvas, (Rect){LEFT, y, chart->canvas.width - LEFT - RIGHT, 1}, GRID);
        char text[16];
        snprintf(text, sizeof text, "%g", GRID_DEATHS[i]);
        text_draw(chart, text, LEFT - 6, y - LINE_HEIGHT / 2, FAINT, ALIGN_RIGHT);
    }
    const char *const rows[] = {"level", "window", "traps"};
    for (int i = 0; i < COUNT_OF(rows); i++) {
        text_draw(chart, rows[i], LEFT - 6, TOP + PLOT_HEIGHT + 10 + i * (LINE_HEIGHT + 2), FAINT,
                  ALIGN_RIGHT);
    }
}

static Point place_of_point(const Chart *chart, const DifficultyPoint *points, int index) {
    return (Point){LEFT + index * chart->column_width + chart->column_width / 2,
                   height_of(chart, points[index].expected_deaths)};
}

static void point_draw(Chart *chart, const DifficultyPoint *points, int index) {
    const DifficultyPoint *point = &points[index];
    Point at = place_of_point(chart, points, index);
    int y = TOP + PLOT_HEIGHT + 10;
    text_draw(chart, point->name, at.x, y, COLOUR_WHITE, ALIGN_CENTRE);
    if (!point->has_figures) {
        text_draw(chart, "fails", at.x, y + LINE_HEIGHT + 2, TRAPPED, ALIGN_CENTRE);
        return;
    }
    char text[16];
    snprintf(text, sizeof text, "%d", point->window_ticks);
    text_draw(chart, text, at.x, y + LINE_HEIGHT + 2,
              point->window_ticks < FAIR_WINDOW ? TIGHT : FAINT, ALIGN_CENTRE);
    text_draw(chart, point->has_trap ? "yes" : "", at.x, y + 2 * (LINE_HEIGHT + 2), TRAPPED,
              ALIGN_CENTRE);
    canvas_fill(&chart->canvas, (Rect){at.x - 2, at.y - 2, 5, 5}, CURVE);
    snprintf(text, sizeof text, "%.*f",
             (point->expected_deaths < 10) + (point->expected_deaths < 1), point->expected_deaths);
    text_draw(chart, text, at.x, at.y - LINE_HEIGHT - 3, COLOUR_WHITE, ALIGN_CENTRE);
}

Image *difficulty_curve_draw(const Assets *assets, const char *title, const DifficultyPoint *points,
                             int count) {
    int width = clamp(count * COLUMN_WIDTH, LEAST_WIDTH, MOST_WIDTH);
    Chart chart = {canvas_new(LEFT + width + RIGHT, TOP + PLOT_HEIGHT + BOTTOM), assets,
                   width / most(count, 1), 0.3};
    canvas_clear(&chart.canvas, PAPER);
    bool is_banded = false;
    for (int i = 0; i < count; i++) {
        chart.most_deaths = greater(chart.most_deaths, points[i].expected_deaths);
        is_banded ^= i > 0 && points[i].world != points[i - 1].world;
        canvas_fill(
            &chart.canvas,
            (Rect){LEFT + i * chart.column_width, TOP, chart.column_width, PLOT_HEIGHT + BOTTOM},
            is_banded ? BAND : PAPER);
    }
    char heading[192];
    snprintf(heading, sizeof heading, "%s: expected deaths of simulated players", title);
    text_draw(&chart, heading, 8, 6, COLOUR_WHITE, ALIGN_LEFT);
    grid_draw(&chart);
    for (int i = 1; i < count; i++) {
        if (points[i - 1].has_figures && points[i].has_figures) {
            canvas_line(&chart.canvas, place_of_point(&chart, points, i - 1),
                        place_of_point(&chart, points, i), CURVE);
        }
    }
    for (int i = 0; i < count; i++) {
        point_draw(&chart, points, i);
    }
    Image *picture = canvas_read(&chart.canvas);
    canvas_free(&chart.canvas);
    return picture;
}
