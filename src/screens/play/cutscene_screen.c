#include "cutscene_screen.h"

#include "rowhopper/base/memory.h"
#include "rowhopper/game/clock.h"
#include "rowhopper/view/cutscene_view.h"
#include "talk.h"

static const double DIP_SECONDS = 0.25;
static const Colour BLACK = 0xff000000;

// The picture of play fades to black before the performance, and comes back after it.
typedef enum { PLAY_FADES_OUT, FIGURES_ACT, PLAY_FADES_IN } CutscenePhase;

typedef struct {
    Screen screen;
    PlayScene *const *latest;
    const Run *run;
    CutsceneTime time;
    const PlayScene *scene; // that the performance is of
    Performance show;
    Clock clock;
    CutscenePhase phase;
    double dip; // how dark the picture of play is, from 0 to 1
} CutsceneScreen;

// Each speaker has a pitch of their own, which comes from the name of their art.
static Sound sound_of(const Cutscene *cutscene, const Beat *beat) {
    enum { VOICES = 11 };
    if (beat->kind == BEAT_SOUND) {
        return (Sound){beat->name, .gain = 1};
    }
    double voice = (double)(cache_key_named(cutscene->cast[beat->figure].art) % VOICES);
    return (Sound){EVENT_NAMES[EVENT_SPEAK], .gain = 1, .semitones = voice - (VOICES - 1) / 2.0};
}

static void tick(CutsceneScreen *watching, App *app) {
    Performance *show = &watching->show;
    performance_tick(show);
    view_tick_cutscene(watching->scene->view, show);
    for (int i = 0; i < show->sound_count; i++) {
        mixer_play(app->mixer, sound_of(show->cutscene, show->sounds[i]));
    }
    play_scene_set_music(watching->scene, &watching->screen);
    if (show->music && manifest_find(watching->scene->manifest, "music", show->music)) {
        watching->screen.music = show->music;
    }
}

static void begin(CutsceneScreen *watching, App *app) {
    watching->scene = *watching->latest;
    watching->show = performance_of(&watching->scene->cutscenes[watching->time]);
    watching->phase = FIGURES_ACT;
    view_cut(watching->scene->view);
    tick(watching, app);
}

// It starts again when the designer saves the script or the level.
static void poll(Screen *screen, App *app, double seconds) {
    (void)seconds;
    CutsceneScreen *watching = (CutsceneScreen *)screen;
    if (watching->scene != *watching->latest) {
        begin(watching, app);
    }
}

static void press(Screen *screen, App *app, const Press *press) {
    (void)app;
    Performance *show = &((CutsceneScreen *)screen)->show;
    if (actions_have(press->actions, ACTION_PAUSE)) {
        performance_skip(show);
    } else if (press_goes_on(press)) {
        performance_go_on(show);
    }
}

static void update(Screen *screen, App *app, double seconds) {
    CutsceneScreen *watching = (CutsceneScreen *)screen;
    if (watching->phase == FIGURES_ACT) {
        for (int due = clock_advance(&watching->clock, seconds, 1); due > 0; due--) {
            tick(watching, app);
        }
        if (performance_is_over(&watching->show)) {
            watching->phase = PLAY_FADES_IN;
            watching->dip = 1;
            view_cut(watching->scene->view);
        }
        return;
    }
    watching->dip =
        approach(watching->dip, watching->phase == PLAY_FADES_OUT, seconds / DIP_SECONDS);
    if (watching->phase == PLAY_FADES_OUT && watching->dip == 1) {
        begin(watching, app);
    } else if (watching->phase == PLAY_FADES_IN && watching->dip == 0) {
        app_pop(app);
    }
}

static void draw(Screen *screen, App *app) {
    const CutsceneScreen *watching = (CutsceneScreen *)screen;
    View *view = watching->scene->view;
    Scene scene = run_scene(watching->run);
    view_set_options(view, app_view_options(app));
    if (watching->phase == FIGURES_ACT) {
        view_draw_cutscene(view, &app->canvas, &scene, &watching->show);
    } else {
        view_draw(view, &app->canvas, &scene, 1);
        canvas_fill(&app->canvas, app->canvas.clip, colour_faded(BLACK, watching->dip));
    }
}

static const ScreenKind CUTSCENE = {
    .name = "cutscene",
    .press = press,
    .update = update,
    .poll = poll,
    .draw = draw,
};

void cutscene_open(App *app, PlayScene *const *scene, const Run *run, CutsceneTime time) {
    CutsceneScreen *watching = memory_new(1, sizeof *watching);
    *watching = (CutsceneScreen){{&CUTSCENE}, scene, run, time, *scene};
    // A level that has only just opened has no picture to fade from.
    if (!run_is_over(run)) {
        begin(watching, app);
    }
    app_push(app, &watching->screen);
}
