#include "endless_state.h"

#include "rowhopper/base/memory.h"
#include "rowhopper/screens/endless_menus.h"

#include <stdio.h>
#include <time.h>

static const double MOURNING_SECONDS = 0.8;
enum { SEED_LIMIT = 1000000000 }; // short enough to read out to a friend

const EndlessPlay *endless_play(const Endless *endless) {
    return &endless->play;
}

static bool is_ranked(const Endless *endless) {
    return !endless->is_practice && !endless->play.tuned;
}

static void begin_run(Endless *endless, App *app) {
    EndlessPlay *play = &endless->play;
    uint64_t seed =
        endless->keeps_seed ? play->seed : (uint64_t)random_below(&endless->seeds, SEED_LIMIT);
    endless_play_start(play, &endless->venue->chunk_set, seed, &app->tuning,
                       &app->profile.settings);
    const RunTable *table = progress_table(&app->profile.progress, endless->day, play->assisted);
    endless->best = table->count > 0 && is_ranked(endless) ? table->runs[0].score : 0;
    endless->place = 0;
    endless->mourning = 0;
    endless->cheer = (Cheer){0};
    view_cut(endless->venue->view);
    course_show_tick(endless->venue->view, &play->course, &(Events){0});
}

static void write_record(Endless *endless, App *app) {
    int score = course_score(&endless->play.course);
    if (!endless->record.text[0] || score <= endless->recorded_score) {
        return;
    }
    const Replay *replay = endless_play_replay(&endless->play);
    Error error;
    if (!replay) {
        error_set(&error, endless->record.text, 0,
                  "not written: the tuning or assists changed during the run, so it would not "
                  "replay; after such a change, start a new run to record it");
    } else if (replay_write(replay, endless->record.text, &error)) {
        endless->recorded_score = score;
        app->failed = false;
        return;
    }
    app_complain(app, &error);
    app->failed = endless->recorded_score < 0;
}

static void keep_run(Endless *endless, App *app) {
    if (is_ranked(endless)) {
        endless->place =
            endless_play_save(&endless->play, &app->profile, endless->day, date_today());
    }
    write_record(endless, app);
}

// A run that is given up still counts if it was the best yet.
static void give_up(Endless *endless, App *app) {
    const Course *course = &endless->play.course;
    if (course_is_over(course) || course->tick == 0) {
        return;
    }
    if (endless->best > 0 ? course_score(course) > endless->best : course->passed > 0) {
        keep_run(endless, app);
    } else {
        write_record(endless, app);
    }
}

static void restart(Screen *screen, App *app) {
    give_up((Endless *)screen, app);
    begin_run((Endless *)screen, app);
}

static void cheer(Endless *endless, const Events *events, int score_before) {
    const Course *course = &endless->play.course;
    const PlacedChunk *placed = course->placed;
    Cheer word = {0};
    if (endless->best > 0 && score_before <= endless->best &&
        course_score(course) > endless->best) {
        word = (Cheer){"{ui.medal} New best!"};
    } else if (course->shifted && placed[PLACED_LIVE].speed > placed[PLACED_BEHIND].speed) {
        word = placed[PLACED_LIVE].speed == COURSE_TOP_SPEED ? (Cheer){"Top speed!"}
                                                             : (Cheer){"Faster!"};
    } else if (events_have(events, EVENT_NEAR_MISS)) {
        snprintf(word.text, sizeof word.text, "Near miss  +%.0f",
                 course->tuning.things.near_miss_points *
                     tally_multiplier(&course_world(course)->things.tally));
    }
    if (word.text[0]) {
        endless->cheer = word;
    }
}

static void tick(Endless *endless, App *app) {
    const Course *course = &endless->play.course;
    int score_before = course_score(course);
    Events events;
    endless_play_tick(&endless->play, devices_tick(app->devices, false), &events);
    course_show_tick(endless->venue->view, course, &events);
    Scene scene = course_scene(course);
    app_hear(app, endless->venue->view, &scene, &events);
    app_feel(app, &events);
    cheer(endless, &events, score_before);
    if (events_have(&events, EVENT_DIE)) {
        keep_run(endless, app);
    }
}

static void show_game_over(Endless *endless, App *app) {
    EndlessRun run = endless_play_run(&endless->play, date_today());
    game_over_open(app, (EndlessScreen){&endless->screen, restart}, &run, endless->day,
                   endless->place);
}

static void update(Screen *screen, App *app, double seconds) {
    Endless *endless = (Endless *)screen;
    endless_play_follow(&endless->play, &app->tuning, &app->profile.settings);
    double speed = app->profile.settings.assists.speed / 100;
    for (int due = tools_ticks(&endless->tools, &endless->clock, seconds, speed); due > 0; due--) {
        tick(endless, app);
    }
    seconds = lesser(seconds, CLOCK_LONGEST_FRAME);
    endless->cheer.age += seconds;
    endless->mourning += course_is_over(&endless->play.course) ? seconds : 0;
    if (endless->mourning >= MOURNING_SECONDS) {
        show_game_over(endless, app);
    }
}

static void attend(Screen *screen, App *app, double seconds) {
    (void)seconds;
    Endless *endless = (Endless *)screen;
    endless->covered = app->stack.now.items[app->stack.now.count - 1] != screen;
    devices_allow_swipes(app->devices, !endless->covered);
}

static void event(Screen *screen, App *app, const SDL_Event *event) {
    tools_event(&((Endless *)screen)->tools, app, event);
}

static void press(Screen *screen, App *app, const Press *press) {
    Endless *endless = (Endless *)screen;
    if (actions_have(press->actions, ACTION_RETRY)) {
        restart(screen, app);
    } else if (actions_have(press->actions, ACTION_PAUSE) || press->interrupted) {
        if (course_is_over(&endless->play.course)) {
            endless->mourning = MOURNING_SECONDS;
        } else {
            endless_pause_open(app, (EndlessScreen){screen, restart});
        }
    }
}

static void closed(Screen *screen, App *app) {
    Endless *endless = (Endless *)screen;
    give_up(endless, app);
    if (app->devices) {
        devices_allow_swipes(app->devices, false);
    }
    endless_play_close(&endless->play);
    course_venue_free(endless->venue);
}

static const ScreenKind ENDLESS = {
    .name = "endless",
    .event = event,
    .press = press,
    .update = update,
    .attend = attend,
    .draw = endless_draw,
    .closed = closed,
};

Endless *endless_open(App *app, const EndlessDef *def) {
    CourseVenue *venue = course_venue_load(app, def->chunks);
    if (!venue) {
        return NULL;
    }
    Endless *endless = memory_new(1, sizeof *endless);
    endless->screen = (Screen){&ENDLESS, .music = "endless"};
    endless->venue = venue;
    endless->day = def->day;
    endless->keeps_seed = def->day || def->has_seed;
    endless->play.seed = def->day ? (uint64_t)def->day : def->seed;
    endless->seeds = (Random){(uint64_t)time(NULL) << 32 ^ SDL_GetPerformanceCounter()};
    endless->is_practice = def->chunks.count > 0;
    endless->record = path_of(def->record ? def->record : "");
    endless->recorded_score = -1;
    begin_run(endless, app);
    app_push(app, &endless->screen);
    return endless;
}
