#include "viewer_state.h"

#include "rowhopper/sim/tick.h"

#include <stdio.h>

enum { STRIP_HEIGHT = 42, STRIP_TOP = CANVAS_HEIGHT - STRIP_HEIGHT, MARGIN = 8 };
static const double HIDE_AFTER = 3; // seconds without a press
static const Colour ACCENT = 0xff3fe0d0, QUIET = 0xffc9c4dd, WARNING = 0xffffd45e;

static const char *const FILM_REASONS[] = {
    [SYNC_OTHER_LEVEL] = TRANSLATABLE("recorded on another version of the level"),
    [SYNC_OTHER_SIMULATION] = TRANSLATABLE("recorded by another version of the game"),
    [SYNC_STRAYED] = TRANSLATABLE("its inputs no longer give the same run"),
};

static int bar_width_to(const Viewer *viewer, int whole) {
    return (int)(whole * viewer->playback.tick / greater(viewer->replay.tick_count, 1));
}

static void draw_state_icon(Canvas *canvas, bool paused, int x, int y) {
    if (paused) {
        canvas_fill(canvas, (Rect){x, y, 3, 9}, COLOUR_WHITE);
        canvas_fill(canvas, (Rect){x + 5, y, 3, 9}, COLOUR_WHITE);
        return;
    }
    for (int i = 0; i < 5; i++) {
        canvas_fill(canvas, (Rect){x + 2 * i, y + i, 2, 9 - 2 * i}, COLOUR_WHITE);
    }
}

static void draw_keys(App *app) {
    char keys[320];
    snprintf(keys, sizeof keys, "%s",
             tr("{glyph.a} pause   {glyph.dpleft}{glyph.dpright} seek   "
                "{glyph.dpup}{glyph.dpdown} speed   "
                "{glyph.leftshoulder}{glyph.rightshoulder} one tick   {glyph.b} leave"));
    if (devices_last_used(app->devices) == DEVICE_KEYBOARD) {
        snprintf(keys, sizeof keys,
                 tr_format("{key:Enter} pause   {glyph.key_left}{glyph.key_right} seek   "
                           "{glyph.key_up}{glyph.key_down} speed   {key:%s}{key:%s} one tick   "
                           "{key:F1} debug   {key:Esc} leave"),
                 control_prompt((Control){DEVICE_KEYBOARD, SDL_SCANCODE_COMMA}).label,
                 control_prompt((Control){DEVICE_KEYBOARD, SDL_SCANCODE_PERIOD}).label);
    }
    label_draw(&app->canvas, app->assets, keys, CANVAS_WIDTH / 2, CANVAS_HEIGHT - LINE_HEIGHT - 5,
               (LabelStyle){.colour = QUIET, .align = ALIGN_CENTRE, .prompts = app_prompts(app)});
}

static void draw_controls(const Viewer *viewer, App *app) {
    Canvas *canvas = &app->canvas;
    Rect bar = VIEWER_BAR;
    int done = bar_width_to(viewer, bar.width);
    canvas_fill(canvas, (Rect){0, STRIP_TOP, CANVAS_WIDTH, STRIP_HEIGHT},
                colour_faded(COLOUR_INK, 0.85));
    canvas_fill(canvas, bar, colour_faded(QUIET, 0.35));
    canvas_fill(canvas, (Rect){bar.x, bar.y, done, bar.height}, ACCENT);
    canvas_fill(canvas, (Rect){bar.x + done - 1, bar.y - 3, 3, bar.height + 6}, COLOUR_WHITE);
    draw_state_icon(canvas, viewer->paused, MARGIN, bar.y - 2);

    char text[64];
    snprintf(text, sizeof text, "x%g", viewer->speed);
    label_draw(canvas, app->assets, text, MARGIN + 18, bar.y - 4, (LabelStyle){0});
    snprintf(text, sizeof text, "%s / %s", time_text(viewer->playback.tick).text,
             time_text(viewer->replay.tick_count).text);
    label_draw(canvas, app->assets, text, CANVAS_WIDTH - MARGIN, bar.y - 4,
               (LabelStyle){.align = ALIGN_RIGHT});
    draw_keys(app);
}

static void draw_film_notes(const Viewer *viewer, App *app) {
    const Film *film = &viewer->playback.film;
    Sync sync = viewer->playback.sync;
    bool has_other_chunks = viewer->replay.setup.endless && sync == SYNC_OTHER_LEVEL;
    char text[128];
    snprintf(text, sizeof text, tr_format("A film, in which only the hero moves: %s"),
             has_other_chunks ? tr("recorded with other chunks") : tr(FILM_REASONS[sync]));
    LabelStyle style = {WARNING, COLOUR_INK, ALIGN_CENTRE};
    label_draw(&app->canvas, app->assets, text, CANVAS_WIDTH / 2, MARGIN, style);
    if (viewer->replay.setup.endless && film->chunks[film->live].is_stand_in) {
        snprintf(text, sizeof text, tr_format("The chunk %.40s is gone: bare floor stands in"),
                 viewer->replay.chunks[film->live].name);
        label_draw(&app->canvas, app->assets, text, CANVAS_WIDTH / 2, MARGIN + LINE_HEIGHT, style);
    }
}

static void draw_run(const Viewer *viewer, App *app) {
    View *view = viewer->scene->view;
    const Run *run = viewer->seeking ? &viewer->held : &viewer->playback.run;
    double blend = clock_blend(&viewer->clock);
    view_set_options(view, app_view_options(app));
    Scene scene = run_scene(run);
    view_draw(view, &app->canvas, &scene, blend);
    if (viewer_is_film(viewer)) {
        draw_film_notes(viewer, app);
        return;
    }
    Hud hud = hud_of_run(run);
    if (viewer->paused) {
        snprintf(hud.note, sizeof hud.note, tr_format("tick %d"), run_tick(run));
        hud.note_colour = QUIET;
    }
    hud_draw(&app->canvas, app->assets, &hud);
    if (viewer->overlay) {
        debug_overlay_draw(app, view, run, blend);
    }
}

static void draw_seek_progress(const Viewer *viewer, App *app) {
    double done = (viewer->playback.tick - viewer->seek_from) /
                  greater(viewer->seek_to - viewer->seek_from, 1);
    char text[64];
    snprintf(text, sizeof text, tr_format("Seeking to %s   %d%%"), time_text(viewer->seek_to).text,
             (int)(100 * done));
    Rect band = {0, STRIP_TOP - LINE_HEIGHT - 4, CANVAS_WIDTH, LINE_HEIGHT + 4};
    canvas_fill(&app->canvas, band, colour_faded(COLOUR_INK, 0.85));
    label_draw(&app->canvas, app->assets, text, CANVAS_WIDTH / 2, band.y + 4,
               (LabelStyle){WARNING, COLOUR_INK, ALIGN_CENTRE});
}

void viewer_draw(Screen *screen, App *app) {
    const Viewer *viewer = (Viewer *)screen;
    draw_run(viewer, app);
    if (viewer->seeking) {
        draw_seek_progress(viewer, app);
    }
    if (viewer->seeking || viewer->paused || viewer->idle < HIDE_AFTER) {
        draw_controls(viewer, app);
    } else {
        Rect line = {0, CANVAS_HEIGHT - 2, bar_width_to(viewer, CANVAS_WIDTH), 2};
        canvas_fill(&app->canvas, line, ACCENT);
    }
}
