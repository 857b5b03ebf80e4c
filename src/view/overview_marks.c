#include "overview_marks.h"

#include "rowhopper/base/memory.h"
#include "rowhopper/ui/label.h"

#include <stdio.h>

static const Colour DEADLY = 0xffff2040, TRAPPED = 0xffff60ff, UNSEEN = 0xff40e0ff;
static const Colour TIGHT = 0xffffc030, ROOMY = 0xff70f070;
enum { MARGIN = 4, HEAT_REACH = 2 };

static Point feet_of(const Frame *frame, LevelSpot spot) {
    return frame_pin(frame, project(spot.at, spot.row));
}

// The label is kept inside the level. Marks of different sorts are often in one place, so each sort
// has a `line` of its own above the box, or below it if negative.
static void mark_draw(const Frame *frame, LevelSpot spot, int tiles_high, Colour colour,
                      const char *text, int line) {
    Point feet = feet_of(frame, spot);
    Rect box = {feet.x - TILE / 2, feet.y - tiles_high * TILE, TILE, tiles_high * TILE};
    for (int i = 0; i < 4; i++) {
        canvas_frame(frame->canvas, rect_grown(box, i), i % 3 ? colour : COLOUR_WHITE);
    }
    LabelStyle style = {colour, COLOUR_INK, ALIGN_CENTRE, .verbatim = true};
    const Terrain *terrain = &frame->scene->stages[0].stage->terrain;
    Point low = frame_plane_origin(frame, 0, ROW_FRONT);
    int half = label_measure(frame->assets, text, style).x / 2 + MARGIN;
    int x = most(least(feet.x, low.x + terrain->width * TILE - half), low.x + half - TILE);
    int y = line >= 0 ? box.y - (line + 1) * LINE_HEIGHT - MARGIN : feet.y + MARGIN;
    y = clamp(y, low.y - (terrain->height + 3) * TILE, low.y - LINE_HEIGHT);
    label_draw(frame->canvas, frame->assets, text, x, y, style);
}

void furthest_draw(const Frame *frame, LevelSpot spot) {
    mark_draw(frame, spot, 2, DEADLY, "furthest", 0);
}

// Each death warms the cells round it, so the shade is deepest where most players die.
static void deaths_draw(const Frame *frame, const Assessment *assessment) {
    Point origin = frame_middle_origin(frame, 0, ROW_MIDDLE);
    Rect cells = cells_under(rect_from(frame->canvas->clip, origin));
    for (int y = cells.y; y < cells.y + cells.height; y++) {
        for (int x = cells.x; x < cells.x + cells.width; x++) {
            double heat = 0;
            for (int i = 0; i < assessment->death_count; i++) {
                PlayerDeath death = assessment->deaths[i];
                Vec off = vec_sub(project(vec_add(death.spot.at, vec(0, 0.5)), death.spot.row),
                                  project(vec(x + 0.5, y + 0.5), ROW_MIDDLE));
                heat += death.share * greater(1 - vec_length(off) / (HEAT_REACH * TILE), 0);
            }
            if (heat > 0) {
                canvas_fill(frame->canvas, rect_moved(cell_rect(x, y), origin),
                            colour_faded(DEADLY, lesser(0.15 + 1.2 * sqrt(heat), 0.85)));
            }
        }
    }
}

void assessment_draw(const Frame *frame, const Assessment *assessment) {
    deaths_draw(frame, assessment);
    char text[64];
    for (int i = 0; i < assessment->section_count; i++) {
        const Section *section = &assessment->sections[i];
        if (section->is_measured && section->press && section_is_worst_nearby(assessment, i)) {
            snprintf(text, sizeof text, "%s: %d tick%s, %.0f%% clear", section->press,
                     section->window_ticks, section->window_ticks == 1 ? "" : "s",
                     100 * section->clear_rate);
            mark_draw(frame, section->tightest, 2,
                      section->window_ticks < FAIR_WINDOW ? TIGHT : ROOMY, text, 0);
        }
    }
    for (int i = 0; i < assessment->unseen_count; i++) {
        snprintf(text, sizeof text, "unseen %s", assessment->unseen[i].what);
        mark_draw(frame, assessment->unseen[i].spot, 1, UNSEEN, text, -1);
    }
    for (const Trap *trap = assessment->traps; trap < assessment->traps + assessment->trap_count;
         trap++) {
        mark_draw(frame, trap->spot, 2, TRAPPED, trap->retry_helps ? "trap" : "trap, even on retry",
                  1);
        if (trap->cause == TRAP_CRATE) {
            mark_draw(frame, trap->thing_spot, 1, TRAPPED, "stuck", -1);
        }
    }
    if (!assessment->has_way) {
        furthest_draw(frame, assessment->furthest);
    }
}

void assessment_legend_draw(const Frame *frame, Point corner, const Assessment *assessment) {
    char deaths[48];
    snprintf(deaths, sizeof deaths, "%.2f expected deaths, shaded red",
             assessment->expected_deaths);
    const struct {
        Colour colour;
        const char *text;
    } entries[] = {{COLOUR_WHITE, assessment->has_way ? deaths : "no way through"},
                   {TIGHT, assessment->is_cut_short ? "cut short" : ""}};
    int x = corner.x + MARGIN;
    for (int i = 0; i < COUNT_OF(entries); i++) {
        x += label_draw(frame->canvas, frame->assets, entries[i].text, x, corner.y + 1,
                        (LabelStyle){entries[i].colour, COLOUR_INK})
                 .x +
             2 * MARGIN;
    }
}
