#include "playing_state.h"

#include "rowhopper/base/memory.h"
#include "rowhopper/game/start.h"
#include "rowhopper/sim/tick.h"

static const double CELEBRATION_SECONDS = 1.3;

const PlayStatus *playing_status(const Playing *playing) {
    return &playing->status;
}

Scene playing_scene(const Playing *playing) {
    const Playthrough *play = &playing->play;
    return scene_of(play->stage, &play->setup.tuning, &play->before, &play->world);
}

static void show_tick(Playing *playing, const Events *events) {
    Scene scene = playing_scene(playing);
    view_tick(playing->venue->view, &scene, events);
    Pose ghost;
    bool has_ghost = rival_pose(&playing->rival, playing->play.world.tick, &ghost);
    view_tick_ghost(playing->venue->view, has_ghost ? &ghost : NULL);
}

static void cut_to_hero(Playing *playing) {
    view_cut(playing->venue->view);
    show_tick(playing, &(Events){0});
}

static void begin_run(Playing *playing, App *app, bool time_trial) {
    if (time_trial != playing->status.time_trial) {
        playing->age = 0; // show the card again
    }
    playing->status.time_trial = playing->waiting = time_trial;
    playing->celebration = 0;
    playing->split = NO_THING;
    rival_free(&playing->rival);
    Error error;
    const RunTime *time = &playing->play.time;
    if (time_trial && !rival_load(&playing->rival, &app->profile, playing->status.id,
                                  time->level_hash, time->assisted, &error)) {
        app_complain(app, &error);
    }
    cut_to_hero(playing);
}

static void write_record(Playing *playing, App *app) {
    bool finished = playing->play.world.finished;
    if (!playing->record.text[0] || (playing->recorded_exit && !finished)) {
        return;
    }
    const Replay *replay = playthrough_replay(&playing->play);
    Error error;
    if (!replay) {
        error_set(&error, playing->record.text, 0,
                  "not written: the level, tuning or assists changed during the run, so it would "
                  "not replay; after such a change, restart the level to record it");
    } else if (replay_write(replay, playing->record.text, &error)) {
        playing->recorded_exit = finished;
        app->failed = false;
        return;
    }
    app_complain(app, &error);
    app->failed = !playing->recorded_exit;
}

static void tick(Playing *playing, App *app) {
    Playthrough *play = &playing->play;
    Input input = devices_tick(app->devices, play->world.heroes[0].state == STATE_CLIMB);
    playing->waiting &= input_same(input, (Input){0});
    Events events = {0};
    if (!playing->waiting) {
        playthrough_tick(play, input, &events);
    }
    show_tick(playing, &events);
    Scene scene = playing_scene(playing);
    app_hear(app, playing->venue->view, &scene, &events);
    app_feel(app, &events);
    if (events_have(&events, EVENT_CHECKPOINT)) {
        playing->split = play->stage->things[play->world.things.checkpoint].ordinal;
    }
    if (events_have(&events, EVENT_FINISH)) {
        playing->status.results = playthrough_finish(play, &app->profile, playing->status.id);
        write_record(playing, app);
    }
}

static void follow_settings(Playing *playing, App *app) {
    bool was_assisted = playing->play.time.assisted;
    playthrough_follow(&playing->play, &app->tuning, &app->profile.settings);
    if (playing->waiting && playing->play.time.assisted != was_assisted) {
        begin_run(playing, app, true); // assisted runs race each other
    }
}

static void update(Screen *screen, App *app, double seconds) {
    Playing *playing = (Playing *)screen;
    follow_settings(playing, app);
    double speed = app->profile.settings.assists.speed / 100;
    for (int due = tools_ticks(&playing->tools, &playing->clock, seconds, speed); due > 0; due--) {
        tick(playing, app);
    }
    seconds = lesser(seconds, CLOCK_LONGEST_FRAME);
    playing->age += seconds;
    playing->celebration += playing->play.world.finished ? seconds : 0;
    if (playing->celebration >= CELEBRATION_SECONDS) {
        results_open(app, playing);
    }
}

static void reload(Playing *playing, App *app) {
    const char *path = playing->status.path.text;
    Report report = {0};
    Venue *venue = venue_load(app->assets, path, playing->options, &playing->watch, &report);
    app_report_trouble(app, TROUBLE_LEVEL, &report);
    if (venue) {
        playthrough_reload(&playing->play, &venue->stage);
        venue_free(playing->venue);
        playing->venue = venue;
        playing->screen.music = view_music(venue->view);
        playing->status.stage = &venue->stage;
        cut_to_hero(playing);
        app_notice(app, "Reloaded %s", path_name(path));
        if (report.count > 0) {
            app_notice(app, "%s", notice_text(&report.items[0]).text);
        }
    }
    report_free(&report);
}

// A designer saves from another window, which is to say while the game is paused.
static void attend(Screen *screen, App *app, double seconds) {
    Playing *playing = (Playing *)screen;
    playing->covered = app->stack.now.items[app->stack.now.count - 1] != screen;
    if (watch_poll(&playing->watch, seconds)) {
        reload(playing, app);
    }
}

static void event(Screen *screen, App *app, const SDL_Event *event) {
    tools_event(&((Playing *)screen)->tools, app, event);
}

static void press(Screen *screen, App *app, const Press *press) {
    Playing *playing = (Playing *)screen;
    bool finished = playing->play.world.finished;
    if (actions_have(press->actions, ACTION_PAUSE) || press->interrupted) {
        (finished ? results_open : pause_open)(app, playing);
    } else if (actions_have(press->actions, ACTION_RETRY)) {
        if (playing->status.time_trial || finished) {
            playing_restart(playing, app, playing->status.time_trial);
        } else {
            playing_retry(playing, app);
        }
    }
}

static void closed(Screen *screen, App *app) {
    Playing *playing = (Playing *)screen;
    if (!playing->play.world.finished && app->window) {
        write_record(playing, app);
    }
    app_report_trouble(app, TROUBLE_LEVEL, &(Report){0});
    rival_free(&playing->rival);
    playthrough_close(&playing->play);
    watch_free(&playing->watch);
    venue_free(playing->venue);
}

static const ScreenKind PLAYING = {
    .name = "playing",
    .event = event,
    .press = press,
    .update = update,
    .attend = attend,
    .draw = playing_draw,
    .closed = closed,
};

Playing *playing_open(App *app, const PlayDef *def) {
    Watch watch = {0};
    Report report = {0};
    Venue *venue = venue_load(app->assets, def->path, def->options, &watch, &report);
    app_report(app, &report);
    report_free(&report);
    if (!venue) {
        watch_free(&watch);
        return NULL;
    }
    Playing *playing = memory_new(1, sizeof *playing);
    playing->screen.kind = &PLAYING;
    playing->screen.music = view_music(venue->view);
    playing->venue = venue;
    playing->watch = watch;
    playing->record = path_of(def->record ? def->record : "");
    ReplaySetup setup = replay_setup(&venue->stage, &app->tuning, path_name(def->path));
    replay_note_options(&setup, def->options);
    playthrough_open(&playing->play, &venue->stage, &setup, &app->profile.settings);
    playing->options = def->options;
    playing->options.solid = def->options.solid ? playing->play.setup.solid : NULL;
    int index = campaign_find(&app->campaign, def->path);
    playing->status = (PlayStatus){
        .path = path_of(def->path),
        .id = index == NO_LEVEL ? level_id_custom(def->path) : app->campaign.levels[index].id,
        .campaign_index = index,
        .stage = &venue->stage,
        .play = &playing->play,
    };
    begin_run(playing, app, def->time_trial);
    app_push(app, &playing->screen);
    return playing;
}

void playing_resume(Playing *playing, App *app) {
    app_pop_to(app, &playing->screen);
}

void playing_retry(Playing *playing, App *app) {
    if (!playing->waiting) {
        playthrough_retry(&playing->play);
    }
    playing_resume(playing, app);
}

void playing_restart(Playing *playing, App *app, bool time_trial) {
    playthrough_follow(&playing->play, &app->tuning, &app->profile.settings);
    playthrough_restart(&playing->play);
    begin_run(playing, app, time_trial);
    playing_resume(playing, app);
}

void playing_leave(Playing *playing, App *app) {
    playing_resume(playing, app);
    app_pop(app);
}
