#include "rowhopper/screens/app.h"

#include "rowhopper/base/memory.h"
#include "rowhopper/base/standard_paths.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

App *app_open(const AppDef *def, Error *error) {
    Assets *assets = assets_load(paths_shipped("data/manifest.ini").text, error);
    if (!assets) {
        return NULL;
    }
    App *app = memory_new(1, sizeof *app);
    app->assets = assets;
    app->mixer = mixer_new(assets_manifest(assets));
    app->log = def->log;
    app->random = (Random){def->seed};
    app->today = def->today;
    profile_open(&app->profile, def->user_folder);
    Path shipped = paths_shipped("levels/campaign");
    Report report = {0};
    campaign_open(&app->campaign, def->campaign_folder ? def->campaign_folder : shipped.text,
                  &report);
    app_report(app, &report);
    report_free(&report);
    app->tuning = def->tuning ? *def->tuning : tuning_defaults();
    if (def->tuning_file && def->tuning_file[0]) {
        app->tuning_file = path_of(def->tuning_file);
        watch_file(&app->tuning_watch, def->tuning_file);
    }
    return app;
}

bool app_open_window(App *app, SDL_Point size, Error *error) {
    const Settings *settings = &app->profile.settings;
    app->window = window_open(&(WindowDef){size, {CANVAS_WIDTH, CANVAS_HEIGHT}, settings}, error);
    if (!app->window) {
        return false;
    }
    app->canvas = canvas_on(window_renderer(app->window), CANVAS_WIDTH, CANVAS_HEIGHT);
    SDL_Surface *icon = assets_icon(app->assets);
    if (icon) {
        window_set_icon(app->window, icon);
        SDL_FreeSurface(icon);
    }
    app->devices =
        devices_open(settings, path_join(app->profile.folder.text, PROFILE_PAD_MAPPINGS).text);
    return true;
}

void app_close(App *app) {
    stack_free(&app->stack, app);
    profile_flush(&app->profile);
    for (Error notice; profile_take_notice(&app->profile, &notice);) {
        app_complain(app, &notice);
    }
    if (app->window) {
        devices_close(app->devices);
        canvas_free(&app->canvas);
        window_close(app->window);
    }
    watch_free(&app->tuning_watch);
    campaign_free(&app->campaign);
    profile_close(&app->profile);
    mixer_free(app->mixer);
    assets_free(app->assets);
    free(app);
}

void app_push(App *app, Screen *screen) {
    stack_push(&app->stack, screen);
}

void app_pop(App *app) {
    stack_pop(&app->stack);
}

void app_pop_to(App *app, const Screen *screen) {
    stack_pop_to(&app->stack, screen);
}

void app_quit(App *app) {
    app_pop_to(app, NULL);
}

Screen *app_top(const App *app) {
    return screen_list_top(&app->stack.next);
}

bool app_covers(const App *app, const Screen *screen) {
    return screen_list_top(&app->stack.now) != screen;
}

void app_notice(App *app, const char *format, ...) {
    char text[sizeof app->notices.items[0].text];
    va_list values;
    va_start(values, format);
    vsnprintf(text, sizeof text, tr_format(format), values);
    va_end(values);
    notices_add(&app->notices, text, false);
}

static void log_findings(const App *app, const Error *findings, int count) {
    for (int i = 0; app->log && i < count; i++) {
        app->log(&findings[i]);
    }
}

void app_complain(App *app, const Error *error) {
    log_findings(app, error, 1);
    notices_add(&app->notices, notice_text(error).text, true);
}

void app_report(App *app, const Report *report) {
    log_findings(app, report->items, report->count);
    const Error *first = report_first_error(report);
    if (first) {
        notices_add(&app->notices, notice_text(first).text, true);
    }
}

void app_report_reload(App *app, ReloadKind kind, const Report *report) {
    log_findings(app, report->items, report->count);
    Notice *notice = &app->notices.reload_errors[kind];
    *notice = (Notice){.is_fault = true};
    const Error *first = report_first_error(report);
    if (!first) {
        return;
    }
    char more[32] = "";
    if (report->errors > 1) {
        snprintf(more, sizeof more, tr_format(" (and %d more)"), report->errors - 1);
    }
    snprintf(notice->text, sizeof notice->text, "%s%s\n%s", notice_text(first).text, more,
             kind == RELOAD_LEVEL ? tr("The last good level stays until you save again.")
                                  : tr("The last good tuning stays until you save again."));
}

// An action shows its binding, and a pad's button shows as the pad in use has it.
static bool find_glyph(const void *context, const char *name, Glyph *glyph) {
    const App *app = context;
    if (!app->devices) {
        return false;
    }
    Action action;
    bool is_action = action_parse(name, &action);
    if (is_action) {
        Prompt prompt = devices_prompt(app->devices, action);
        snprintf(glyph->sprite, sizeof glyph->sprite, "%s", prompt.glyph);
        snprintf(glyph->label, sizeof glyph->label, "%s", prompt.label);
    }
    const char *set = devices_glyph_set(app->devices);
    char own[sizeof glyph->sprite];
    snprintf(own, sizeof own, "%s.%s", is_action ? glyph->sprite : name, set ? set : "");
    bool has_own = set && assets_sprite(app->assets, own);
    if (has_own) {
        snprintf(glyph->sprite, sizeof glyph->sprite, "%s", own);
    }
    return is_action || has_own;
}

Prompts app_prompts(const App *app) {
    return (Prompts){find_glyph, app};
}

ViewOptions app_view_options(const App *app) {
    const Settings *settings = &app->profile.settings;
    return (ViewOptions){
        .shake = settings->assists.shake != 0,
        .flashes = settings->assists.flashes != 0,
        .widening = settings->video.widening != 0,
        .high_contrast = settings->assists.high_contrast != 0,
        .prompts = app_prompts(app),
    };
}

void app_play_sounds(App *app, const View *view, const Scene *scene, const Events *events) {
    Sounds sounds = sound_cues_tick(&app->cues, scene, events, view_centre(view));
    for (int i = 0; i < sounds.count; i++) {
        mixer_play(app->mixer, sounds.items[i]);
    }
}

MixerSettings app_mixer_settings(const App *app) {
    const Settings *settings = &app->profile.settings;
    double master = settings->audio.master / 100;
    MixerSettings wish = {
        .music = "title",
        .music_volume = master * settings->audio.music / 100,
        .effects_volume = master * settings->audio.effects / 100,
    };
    for (int i = 0; i < app->stack.now.count; i++) {
        const Screen *screen = app->stack.now.items[i];
        if (screen->music) {
            wish.music = screen->music;
            wish.manifest = screen->manifest;
            wish.ducked = i < app->stack.now.count - 1;
        }
    }
    return wish;
}
