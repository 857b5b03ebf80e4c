// The figures at the left of the debug overlay.
#include "debug_column.h"

#include <stdarg.h>
#include <stdio.h>

typedef struct {
    App *app;
    int y;
} Column;

enum { COLUMN_LEFT = 4, COLUMN_TOP = 28, COLUMN_WIDTH = 150, COLUMN_LINE = 11, COLUMN_GAP = 2 };

static PRINTF_LIKE(3, 4) void column_line(Column *column, Colour colour, const char *format, ...) {
    char text[256];
    va_list values;
    va_start(values, format);
    vsnprintf(text, sizeof text, format, values);
    va_end(values);
    App *app = column->app;
    LabelStyle style = {.colour = colour, .wrap = COLUMN_WIDTH - 8, .verbatim = true};
    int height = label_measure(app->assets, text, style).y - (LINE_HEIGHT - COLUMN_LINE);
    canvas_fill(&app->canvas, (Rect){COLUMN_LEFT, column->y, COLUMN_WIDTH, height},
                colour_faded(COLOUR_INK, 0.8));
    label_draw(&app->canvas, app->assets, text, COLUMN_LEFT + 4, column->y - 1, style);
    column->y += height;
}

static void draw_figures(Column *column, const World *world, const Tuning *tuning) {
    const Hero *hero = &world->heroes[0];
    Vec velocity = hero_velocity(hero);
    column_line(column, QUIET, "tick %d   frame %.1f ms", world->tick, column->app->work * 1000);
    column_line(column, HERO, "%s for %d, %s", STATE_NAMES[hero->state], hero->state_ticks,
                hero->grounded ? "grounded" : "airborne");
    column_line(column, SOLID, "at %.2f, %.2f  %s", hero->at.x, hero->at.y, ROW_NAMES[hero->row]);
    column_line(column, VELOCITY, "velocity %.2f, %.2f", velocity.x, velocity.y);
    column_line(column, SOLID, "dash %s   stamina %.2f", hero_has_dash(hero, tuning) ? "yes" : "no",
                greater(tuning->climb.stamina - hero->stamina_used, 0));
}

// Two to a line, each in a place of its own, so that a change catches the eye.
static void column_item(Column *column, int index, int count, const char *name, Colour colour) {
    if (index % 2 == 0) {
        column_line(column, colour, "%s", name);
    } else {
        label_draw(&column->app->canvas, column->app->assets, name, COLUMN_LEFT + COLUMN_WIDTH / 2,
                   column->y - COLUMN_LINE - 1, (LabelStyle){.colour = colour});
    }
    column->y += index == count - 1 ? COLUMN_GAP : 0;
}

static void draw_inspection(Column *column, const Inspection *inspection) {
    for (int i = 0; i < inspection->probe_count; i++) {
        const ProbeLine *probe = &inspection->probes[i];
        column_item(column, i, inspection->probe_count, probe->name, probe->found ? FOUND : OFF);
    }
    for (int i = 0; i < inspection->mover_count; i++) {
        const MoverStatus *mover = &inspection->movers[i];
        Colour colour = mover->enabled ? SOLID : OFF;
        column_item(column, i, inspection->mover_count, mover->name, mover->holds ? HERO : colour);
    }
}

static void draw_timers(Column *column, const Hero *hero) {
    for (int timer = 0; timer < TIMER_COUNT; timer++) {
        if (hero->timers[timer] > 0) {
            column_line(column, ONE_WAY, "%s %d", TIMER_NAMES[timer], hero->timers[timer]);
        }
    }
}

void debug_column_draw(App *app, const World *world, const Tuning *tuning,
                       const Inspection *inspection) {
    Column column = {app, COLUMN_TOP};
    draw_figures(&column, world, tuning);
    column.y += COLUMN_GAP;
    draw_inspection(&column, inspection);
    draw_timers(&column, &world->heroes[0]);
}
