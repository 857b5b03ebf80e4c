#include "rowhopper/screens/playing.h"

#include "cutscene_screen.h"
#include "play_mode.h"
#include "rowhopper/base/memory.h"
#include "rowhopper/game/start.h"
#include "rowhopper/input/rumble.h"
#include "talk.h"

#include <stdio.h>

enum { SEED_LIMIT = 1000000000 }; // short enough to read out to a friend

static void show_tick(Playing *playing, const Events *events) {
    play_scene_tick(playing->scene, &playing->play.run, events, NULL);
    play_scene_set_music(playing->scene, &playing->screen);
    Pose ghost;
    bool has_ghost = ghost_pose(&playing->ghost, run_tick(&playing->play.run), &ghost);
    view_tick_ghost(playing->scene->view, has_ghost ? &ghost : NULL);
}

static void cut_to_hero(Playing *playing) {
    view_cut(playing->scene->view);
    show_tick(playing, &(Events){0});
}

static void begin_run(Playing *playing, App *app) {
    playing->waiting = playing->time_trial;
    playing->since_end = 0;
    playing->record_failed = false;
    playing->mode->begin(playing, app);
    cut_to_hero(playing);
}

// The file keeps the last run that reached the exit, or the endless run with the best score.
static void write_record(Playing *playing, App *app) {
    RunResult result = run_result(&playing->play.run);
    bool replaces =
        playing->play.setup.endless ? result.score > playing->recorded_score : result.finished;
    if (!playing->record.text[0] || (playing->has_recorded && !replaces)) {
        return;
    }
    const Replay *replay = playthrough_replay(&playing->play);
    Error error;
    if (!replay) {
        error_set(&error, playing->record.text, 0, "not written: %s",
                  tr(playing->mode->unrecordable));
    }
    bool written = replay && replay_write(replay, playing->record.text, &error);
    playing->record_failed = replay && !written;
    if (written) {
        playing->has_recorded = true;
        playing->recorded_score = result.score;
    } else {
        app_complain(app, &error);
    }
    app->failed = !playing->has_recorded;
}

static void save_run(Playing *playing, App *app) {
    playing->mode->save(playing, app);
    write_record(playing, app);
}

static bool may_talk(const Playing *playing) {
    return !playing->time_trial && !run_is_endless(&playing->play.run);
}

// False if a talk has begun, for which play waits.
static bool tick(Playing *playing, App *app) {
    const Run *run = &playing->play.run;
    bool was_over = run_is_over(run), climbing = run_world(run)->heroes[0].state == STATE_CLIMB;
    Input inputs[MAX_HEROES] = {devices_tick(app->devices, climbing)};
    bool may_wait =
        playing->time_trial ? playing->waiting : playthrough_awaits_input(&playing->play);
    playing->waiting = may_wait && input_same(inputs[0], (Input){0});
    Events events = {0};
    if (!playing->waiting) {
        playthrough_tick(&playing->play, inputs, &events);
    }
    show_tick(playing, &events);
    Scene scene = run_scene(run);
    app_play_sounds(app, playing->scene->view, &scene, &events);
    rumble_for_events(app->devices, &events);
    if (events_have(&events, EVENT_DIE)) {
        devices_let_go(app->devices);
    }
    playing->mode->after_tick(playing, app, &events);
    if (run_is_over(run) && !was_over) {
        save_run(playing, app);
    }
    return !(may_talk(playing) && talk_open(app, &playing->scene, &events));
}

// Returns whether the cutscene was due. It then is not due again.
static bool show_if_due(Playing *playing, App *app, CutsceneTime time) {
    bool is_due = playing->level.cutscene_is_due[time] && !playing->time_trial &&
                  playing->scene->cutscenes[time].beat_count > 0;
    if (is_due) {
        playing->level.cutscene_is_due[time] = false;
        cutscene_open(app, &playing->scene, &playing->play.run, time);
    }
    return is_due;
}

// The results come after the cutscene that follows the exit, even if the player hurries to them.
static void open_next_screen(Playing *playing, App *app) {
    if (!run_is_over(&playing->play.run) || !show_if_due(playing, app, CUTSCENE_AFTER)) {
        playing->open_menu(app, playing);
    }
}

static void update(Screen *screen, App *app, double seconds) {
    Playing *playing = (Playing *)screen;
    Playthrough *play = &playing->play;
    tuning_panel_update(&playing->tools.panel, app, seconds);
    bool was_assisted = play->time.assisted;
    playthrough_follow(play, &app->tuning, &app->profile.settings);
    if (run_tick(&play->run) == 0 && play->time.assisted != was_assisted) {
        begin_run(playing, app); // assisted runs race each other
    }
    double speed = app->profile.settings.assists.speed / 100;
    int due = dev_tools_ticks(&playing->tools, &playing->clock, seconds, speed);
    while (due > 0 && tick(playing, app)) {
        due--;
    }
    seconds = lesser(seconds, CLOCK_LONGEST_FRAME);
    playing->age += seconds;
    playing->endless.popup.age += seconds;
    playing->since_end += run_is_over(&play->run) ? seconds : 0;
    if (playing->since_end >= playing->mode->end_seconds) {
        open_next_screen(playing, app);
    }
}

static void reload(Playing *playing, App *app) {
    PlaySource source = {playing->level.path.text, playing->level.options};
    Report report = {0};
    PlayScene *scene = play_scene_load(app->assets, source, &playing->level.watch, &report);
    app_report_reload(app, RELOAD_LEVEL, &report);
    if (scene) {
        playthrough_reload(&playing->play, &scene->stage);
        play_scene_free(playing->scene);
        playing->scene = scene;
        cut_to_hero(playing);
        app_notice(app, "Reloaded %s", path_name(source.level));
        if (report.count > 0) {
            app_notice(app, "%s", notice_text(&report.items[0]).text);
        }
    }
    report_free(&report);
}

// A designer saves from another window, which is to say while the game is paused.
static void poll(Screen *screen, App *app, double seconds) {
    Playing *playing = (Playing *)screen;
    devices_allow_swipes(app->devices, playing->play.setup.endless && !app_covers(app, screen));
    if (watch_poll(&playing->level.watch, seconds)) {
        reload(playing, app);
    }
    Error fault;
    if (playing->scene->own_assets && assets_take_fault(playing->scene->own_assets, &fault)) {
        app_complain(app, &fault);
    }
}

static void shown(Screen *screen, App *app) {
    (void)app;
    dev_tools_let_go(&((Playing *)screen)->tools);
}

static bool claims(const Screen *screen, const SDL_Event *event) {
    return tuning_panel_claims(&((const Playing *)screen)->tools.panel, event);
}

static void event(Screen *screen, App *app, const SDL_Event *event) {
    dev_tools_event(&((Playing *)screen)->tools, app, event);
}

static void press(Screen *screen, App *app, const Press *press) {
    Playing *playing = (Playing *)screen;
    tuning_panel_press(&playing->tools.panel, press);
    if (actions_have(press->actions, ACTION_PAUSE) || press->interrupted) {
        open_next_screen(playing, app);
    } else if (actions_have(press->actions, ACTION_RETRY)) {
        if (playing->time_trial || playing->play.setup.endless || run_is_over(&playing->play.run)) {
            playing_restart(playing, app, playing->time_trial);
        } else {
            playing_retry(playing, app);
        }
    }
}

// Says now, rather than at the end, that this run is not like the others.
static void draw_ranking(const Playthrough *play, App *app, int margin) {
    char text[96] = "";
    if (play->ranking != RANKED) {
        snprintf(text, sizeof text, tr_format("No record: %s"), ranking_reason(play->ranking));
    } else if (play->time.assisted) {
        snprintf(text, sizeof text, tr_format("{ui.assist} Assisted"));
    }
    label_draw(&app->canvas, app->assets, text, margin, CANVAS_HEIGHT - LINE_HEIGHT - margin,
               (LabelStyle){.colour = PLAY_QUIET, .outline = COLOUR_INK});
}

static void draw(Screen *screen, App *app) {
    const Playing *playing = (Playing *)screen;
    View *view = playing->scene->view;
    Scene scene = run_scene(&playing->play.run);
    double blend = clock_blend(&playing->clock);
    ViewOptions options = app_view_options(app);
    options.offers_talk = may_talk(playing) && !app_covers(app, screen);
    view_set_options(view, options);
    view_draw(view, &app->canvas, &scene, blend);
    playing->mode->draw_hud(playing, app);
    if (!app_covers(app, screen)) {
        draw_ranking(&playing->play, app, playing->mode->margin);
        playing->mode->draw_messages(playing, app);
        dev_tools_draw(&playing->tools, app, view, &playing->play.run, blend);
    }
}

// An endless run has earned its score so far. An unfinished level is kept only by --record.
static void give_up(Playing *playing, App *app, bool leaving) {
    const Run *run = &playing->play.run;
    if (!run_is_over(run) && (run_is_endless(run) ? run_tick(run) > 0 : leaving)) {
        save_run(playing, app);
    } else if (playing->record_failed) {
        write_record(playing, app);
    }
}

static void closed(Screen *screen, App *app) {
    Playing *playing = (Playing *)screen;
    if (app->window) {
        give_up(playing, app, true);
        devices_allow_swipes(app->devices, false);
    }
    app_report_reload(app, RELOAD_LEVEL, &(Report){0});
    ghost_free(&playing->ghost);
    playthrough_close(&playing->play);
    watch_free(&playing->level.watch);
    play_scene_free(playing->scene);
}

static const ScreenKind PLAYING = {
    .name = "playing",
    .event = event,
    .claims = claims,
    .press = press,
    .update = update,
    .poll = poll,
    .draw = draw,
    .shown = shown,
    .closed = closed,
};

static uint64_t next_seed(const Playing *playing, App *app, uint64_t seed) {
    bool changes = playing->mode == &ENDLESS_MODE && !playing->endless.keeps_seed;
    return changes ? (uint64_t)random_below(&app->random, SEED_LIMIT) : seed;
}

static void note_level(Playing *playing, PlaySource source) {
    int index = campaign_find(playing->level.campaign, source.level);
    playing->level.path = path_of(source.level);
    playing->level.options = source.options;
    playing->level.options.solid = source.options.solid ? playing->play.setup.solid : NULL;
    playing->level.campaign_index = index;
}

// A run that begins partway through the level has missed the beginning.
static void tell_story(Playing *playing, App *app) {
    playing->level.cutscene_is_due[CUTSCENE_BEFORE] = !playing->play.setup.at[0];
    playing->level.cutscene_is_due[CUTSCENE_AFTER] = true;
    show_if_due(playing, app, CUTSCENE_BEFORE);
}

Playing *playing_open(App *app, const PlayDef *def, PlayMenuOpener *open_menu) {
    PlaySource source = def->source;
    Watch watch = {0};
    Report report = {0};
    PlayScene *scene = play_scene_load(app->assets, source, &watch, &report);
    app_report(app, &report);
    report_free(&report);
    if (!scene) {
        watch_free(&watch);
        return NULL;
    }
    Playing *playing = memory_new(1, sizeof *playing);
    *playing = (Playing){
        .screen = {&PLAYING, scene->music},
        .mode = def->is_credits ? &CREDITS_MODE
                : source.level  ? &LEVEL_MODE
                                : &ENDLESS_MODE,
        .open_menu = open_menu,
        .scene = scene,
        .time_trial = def->time_trial,
        .record = path_of(def->record ? def->record : ""),
        .level = {.watch = watch,
                  .campaign = def->campaign ? def->campaign : &app->campaign,
                  .campaign_index = NO_LEVEL},
        .endless = {def->day, .keeps_seed = def->day || def->has_seed},
    };
    ReplaySetup setup = replay_setup(scene->field, &app->tuning,
                                     source.level ? path_name(source.level) : "endless");
    setup.seed = next_seed(playing, app, def->day ? (uint64_t)def->day : def->seed);
    replay_note_options(&setup, source.options);
    Ranking ranking = source.chunk_count > 0          ? UNRANKED_CHUNKS
                      : setup.at[0] || setup.solid[0] ? UNRANKED_START
                                                      : RANKED;
    playthrough_open(&playing->play, scene->field, &setup, &app->profile.settings, ranking);
    if (source.level) {
        note_level(playing, source);
    }
    begin_run(playing, app);
    app_push(app, &playing->screen);
    bool is_new = !progress_level(&app->profile.progress, playing->level.id)->finished;
    if (is_new && !def->is_preview) {
        tell_story(playing, app);
    }
    return playing;
}

void playing_retry(Playing *playing, App *app) {
    if (!playing->waiting) {
        playthrough_retry(&playing->play);
    }
    app_pop_to(app, &playing->screen);
}

void playing_restart(Playing *playing, App *app, bool time_trial) {
    give_up(playing, app, false);
    if (time_trial != playing->time_trial) {
        playing->age = 0; // show the card again
    }
    playing->time_trial = time_trial;
    playing->play.setup.seed = next_seed(playing, app, playing->play.setup.seed);
    playthrough_follow(&playing->play, &app->tuning, &app->profile.settings);
    playthrough_restart(&playing->play);
    begin_run(playing, app);
    app_pop_to(app, &playing->screen);
}

void playing_retell(Playing *playing, App *app) {
    playing_restart(playing, app, false);
    tell_story(playing, app);
}

void playing_preview(Playing *playing, App *app, CutsceneTime time) {
    playing->level.cutscene_is_due[time] = true;
    show_if_due(playing, app, time);
}

void playing_leave(Playing *playing, App *app) {
    app_pop_to(app, &playing->screen);
    app_pop(app);
}
