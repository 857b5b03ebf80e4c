#include "console.h"
#include "rowhopper/base/file.h"
#include "rowhopper/replay/script.h"
#include "rowhopper/screens/endless_menus.h"
#include "rowhopper/screens/menus.h"
#include "support/scratch.h"

#include <stdio.h>

static const PlayStatus *status_of(const Console *console) {
    assert_screen(console, "playing");
    return playing_status((const Playing *)app_top(console->app));
}

static void drop(Console *console, const char *path) {
    SDL_PushEvent(&(SDL_Event){.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(path)}});
    // NOLINTNEXTLINE(clang-analyzer-unix.Malloc): whoever takes the event frees its text
    console_wait(console, 0.01);
}

TEST(the_run_behind_the_title_never_stumbles) {
    Stage stage;
    Level level;
    Report report = {0};
    Script run;
    Error error;
    assert_true(stage_load(&stage, &level, SOURCE_DIR "/data/title/course.txt",
                           (StageOptions){.exit_optional = true}, &report));
    assert_true(script_read(&run, SOURCE_DIR "/data/title/run.txt", &error));
    Tuning tuning = tuning_defaults();
    Physics *physics = world_physics_new(&stage);
    World world;
    world_init(&world, &stage);
    Input input;
    for (ScriptCursor at = {&run}; script_next(&at, &input);) {
        Events events;
        double x = world.heroes[0].at.x;
        world_step(&stage, &tuning, physics, &world, &input, &events);
        assert_true(world.heroes[0].at.x > x && !events_have(&events, EVENT_BLOCKED));
    }
    assert_true(world.heroes[0].at.x > 200);
    physics_free(physics);
    script_free(&run);
    report_free(&report);
    stage_free(&stage);
    level_free(&level);
}

TEST(a_finished_level_opens_the_next_and_offers_a_time_trial_and_its_replay) {
    Console console;
    console_start(&console, "locks", DEVICE_KEYBOARD);
    console_choose(&console, "Levels");
    console_choose(&console, "1-2");
    assert_screen(&console, "levels");
    console_choose(&console, "1-1");
    console_finish_level(&console, SDL_SCANCODE_SPACE);
    console_menu(&console, MENU_BACK);
    assert_false(console_item(&console, "1-2")->disabled);
    assert_true(console_item(&console, "2-1")->disabled);

    console_choose(&console, "1-1");
    console_choose(&console, "Watch best run");
    assert_screen(&console, "viewer");
    console_menu(&console, MENU_BACK);
    console_choose(&console, "Time trial");
    assert_true(status_of(&console)->time_trial);
    console_stop(&console);
}

TEST(one_press_retries_from_the_results_and_a_late_jump_chooses_nothing) {
    Console console;
    console_start(&console, "retry", DEVICE_KEYBOARD);
    console_menu(&console, MENU_ACCEPT);
    Playing *playing = (Playing *)app_top(console.app);
    console_finish_level(&console, SDL_SCANCODE_SPACE);
    app_pop(console.app);
    results_open(console.app, playing);
    console_tap(&console, SDL_SCANCODE_SPACE);
    assert_screen(&console, "results");
    console_tap(&console, SDL_SCANCODE_R);
    assert_false(status_of(&console)->play->world.finished);
    console_stop(&console);
}

TEST(resuming_with_the_jump_button_does_not_jump) {
    Console console;
    console_start(&console, "resume", DEVICE_PAD);
    console_menu(&console, MENU_ACCEPT);
    console_wait(&console, 0.3);
    console_tap(&console, SDL_CONTROLLER_BUTTON_START);
    assert_screen(&console, "pause");
    console_hold(&console, SDL_CONTROLLER_BUTTON_A, true);
    console_wait(&console, 0.1);
    assert_true(status_of(&console)->play->world.heroes[0].grounded);
    console_stop(&console);
}

TEST(unplugging_the_pad_or_leaving_the_window_pauses) {
    Console console;
    console_start(&console, "unplug", DEVICE_PAD);
    console_menu(&console, MENU_ACCEPT);
    pad_unplug(&console.pad);
    console_wait(&console, 0.1);
    assert_screen(&console, "pause");
    pad_plug(&console.pad);
    console_wait(&console, 0.1);
    console_tap(&console, SDL_CONTROLLER_BUTTON_START);
    assert_screen(&console, "playing");
    hand_lose_focus();
    console_wait(&console, 0.1);
    assert_screen(&console, "pause");
    console_stop(&console);
}

TEST(presses_that_share_a_slow_frame_each_reach_their_screen) {
    Console console;
    console_start(&console, "slow", DEVICE_KEYBOARD);
    console_choose(&console, "Options");
    hand_key(SDL_SCANCODE_ESCAPE, true);
    hand_key(SDL_SCANCODE_RIGHT, true);
    hand_key(SDL_SCANCODE_RETURN, true);
    console_wait(&console, 0.1);
    assert_screen(&console, "credits");
    console_stop(&console);
}

TEST(skipping_is_offered_only_as_an_assist) {
    Console console;
    console_start(&console, "skip", DEVICE_KEYBOARD);
    console_menu(&console, MENU_ACCEPT);
    console_tap(&console, SDL_SCANCODE_ESCAPE);
    assert_null(console_item(&console, "Skip level"));
    console_choose(&console, "Options");
    console_choose(&console, "Assists");
    console_choose(&console, "Level skipping");
    console_menu(&console, MENU_BACK);
    console_choose(&console, "Skip level");
    assert_int_equal(status_of(&console)->campaign_index, 1);
    const LevelProgress *first =
        progress_level(&console.app->profile.progress, level_id_campaign("1-1-first"));
    assert_true(first->skipped && !first->finished);
    console_stop(&console);
}

TEST(the_custom_list_follows_its_folder_and_scrolls) {
    Console console;
    console_start(&console, "custom", DEVICE_KEYBOARD);
    console_choose(&console, "Custom");
    console_wait(&console, 0.1);
    for (int i = 10; i < 30; i++) {
        char name[64];
        snprintf(name, sizeof name, "custom/levels/{jump} %%s %d.txt", i);
        scratch_write(name, i == 10 ? "not a level" : LEVEL_TEXT);
    }
    console_wait(&console, 0.1);
    console_choose(&console, "{jump} %s 10.txt");
    assert_contains(console_notices(&console), "10.txt");
    console_select(&console, "{jump} %s 29.txt");
    console_click(&console, "{jump} %s 28.txt", 0.5);
    assert_contains(status_of(&console)->path.text, "28.txt");
    console_stop(&console);
}

TEST(a_dropped_level_plays_and_its_best_run_is_listed) {
    Console console;
    console_start(&console, "drop", DEVICE_KEYBOARD);
    drop(&console, scratch_write("holiday.png", "not a level").text);
    assert_screen(&console, "title");
    assert_contains(console_notices(&console), "holiday.png");
    drop(&console, scratch_write("elsewhere/mine.txt", LEVEL_TEXT).text);
    console_finish_level(&console, SDL_SCANCODE_SPACE);
    assert_null(console_item(&console, "Next level"));
    console_choose(&console, "Leave level");

    console_choose(&console, "Replays");
    console_choose(&console, "mine");
    assert_contains(console_notices(&console), "its level, mine.txt, is not here");
    scratch_write("drop/levels/mine.txt", LEVEL_TEXT);
    console_choose(&console, "mine");
    assert_screen(&console, "viewer");
    console_stop(&console);
}

TEST(a_custom_level_with_a_campaign_levels_name_gets_its_own_replay) {
    Console console;
    console_start(&console, "namesake", DEVICE_KEYBOARD);
    drop(&console,
         scratch_write("namesake/levels/1-1-first.txt", LEVEL_TEXT "[back]\n#\n.\n").text);
    console_finish_level(&console, SDL_SCANCODE_SPACE);
    console_choose(&console, "Leave level");
    console_choose(&console, "Replays");
    console_choose(&console, "1-1-first");
    assert_screen(&console, "viewer");
    assert_string_equal(console_notices(&console), "");
    console_stop(&console);
}

typedef struct {
    Screen screen;
    int day, restarts;
} FakeRun;

static void start_fake_run(App *app, int day) {
    static const ScreenKind RUN = {.name = "run"};
    FakeRun *run = malloc(sizeof *run);
    *run = (FakeRun){{&RUN}, day};
    app_push(app, &run->screen);
}

static void restart_fake_run(Screen *screen, App *app) {
    assert_ptr_equal(app_top(app), screen);
    ((FakeRun *)screen)->restarts++;
}

TEST(the_endless_menus_start_restart_and_leave_a_run) {
    Console console;
    console_start(&console, "endless", DEVICE_PAD);
    endless_menu_open(console.app, start_fake_run);
    console_wait(&console, 0.01);
    int before = date_today();
    console_choose(&console, "Daily course");
    FakeRun *run = (FakeRun *)app_top(console.app);
    assert_between(run->day, before - 1, date_today());
    EndlessScreen under = {&run->screen, restart_fake_run};
    game_over_open(console.app, under, &(EndlessRun){100}, run->day, 1);
    console_tap(&console, SDL_CONTROLLER_BUTTON_BACK);
    assert_int_equal(run->restarts, 1);
    endless_pause_open(console.app, under);
    console_wait(&console, 0.01);
    console_choose(&console, "Leave");
    assert_screen(&console, "endless menu");
    console_stop(&console);
}

TEST(the_screenshot_key_works_in_menus_too) {
    Console console;
    console_start(&console, "shot", DEVICE_KEYBOARD);
    console_tap(&console, SDL_SCANCODE_F12);
    PathList shots = folder_list(scratch_path("shot/screenshots").text, ".png");
    assert_int_equal(shots.count, 1);
    free(shots.paths);
    console_stop(&console);
}

RUN_TESTS(CASE(the_run_behind_the_title_never_stumbles),
          CASE(a_finished_level_opens_the_next_and_offers_a_time_trial_and_its_replay),
          CASE(one_press_retries_from_the_results_and_a_late_jump_chooses_nothing),
          CASE(resuming_with_the_jump_button_does_not_jump),
          CASE(unplugging_the_pad_or_leaving_the_window_pauses),
          CASE(presses_that_share_a_slow_frame_each_reach_their_screen),
          CASE(skipping_is_offered_only_as_an_assist),
          CASE(the_custom_list_follows_its_folder_and_scrolls),
          CASE(a_dropped_level_plays_and_its_best_run_is_listed),
          CASE(a_custom_level_with_a_campaign_levels_name_gets_its_own_replay),
          CASE(the_endless_menus_start_restart_and_leave_a_run),
          CASE(the_screenshot_key_works_in_menus_too))
