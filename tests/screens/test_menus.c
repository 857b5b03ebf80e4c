#include "../../src/screens/viewer/viewer_state.h"
#include "menu_driver.h"
#include "rowhopper/base/file.h"
#include "rowhopper/replay/script.h"
#include "rowhopper/screens/menus.h"
#include "support/scratch.h"

#include <stdio.h>

static const Playing *playing_of(const MenuDriver *driver) {
    assert_screen(driver, "playing");
    return (const Playing *)app_top(driver->app);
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
    MenuDriver driver;
    driver_start(&driver, "locks", DEVICE_KEYBOARD);
    driver_choose(&driver, "Levels");
    driver_choose(&driver, "1-2");
    assert_screen(&driver, "levels");
    driver_choose(&driver, "1-1");
    driver_finish_level(&driver, SDL_SCANCODE_SPACE);
    driver_menu(&driver, MENU_BACK);
    assert_false(driver_item(&driver, "1-2")->disabled);
    assert_true(driver_item(&driver, "2-1")->disabled);

    driver_choose(&driver, "1-1");
    driver_choose(&driver, "Watch best run");
    assert_screen(&driver, "viewer");
    driver_menu(&driver, MENU_BACK);
    driver_choose(&driver, "Time trial");
    assert_true(playing_of(&driver)->time_trial);
    driver_stop(&driver);
}

TEST(one_press_retries_from_the_results_and_a_late_jump_chooses_nothing) {
    MenuDriver driver;
    driver_start(&driver, "retry", DEVICE_KEYBOARD);
    driver_menu(&driver, MENU_ACCEPT);
    Playing *playing = (Playing *)app_top(driver.app);
    driver_finish_level(&driver, SDL_SCANCODE_SPACE);
    app_pop(driver.app);
    playing->open_menu(driver.app, playing);
    driver_tap(&driver, SDL_SCANCODE_SPACE);
    assert_screen(&driver, "results");
    driver_tap(&driver, SDL_SCANCODE_R);
    assert_false(playing_of(&driver)->play.run.level.world.finished);
    driver_stop(&driver);
}

TEST(resuming_with_the_jump_button_does_not_jump) {
    MenuDriver driver;
    driver_start(&driver, "resume", DEVICE_PAD);
    driver_menu(&driver, MENU_ACCEPT);
    driver_wait(&driver, 0.3);
    driver_tap(&driver, SDL_CONTROLLER_BUTTON_START);
    assert_screen(&driver, "pause");
    driver_hold(&driver, SDL_CONTROLLER_BUTTON_A, true);
    driver_wait(&driver, 0.1);
    assert_true(playing_of(&driver)->play.run.level.world.heroes[0].grounded);
    driver_stop(&driver);
}

TEST(unplugging_the_pad_or_leaving_the_window_pauses) {
    MenuDriver driver;
    driver_start(&driver, "unplug", DEVICE_PAD);
    driver_menu(&driver, MENU_ACCEPT);
    pad_unplug(&driver.pad);
    driver_wait(&driver, 0.1);
    assert_screen(&driver, "pause");
    pad_plug(&driver.pad);
    driver_wait(&driver, 0.1);
    driver_tap(&driver, SDL_CONTROLLER_BUTTON_START);
    assert_screen(&driver, "playing");
    hand_lose_focus();
    driver_wait(&driver, 0.1);
    assert_screen(&driver, "pause");
    driver_stop(&driver);
}

// The colour of the canvas where the pause menu's panel would be.
static Colour centre_of(const MenuDriver *driver) {
    Image *image = canvas_read(&driver->app->canvas);
    Colour colour = ((const Colour *)((const char *)image->pixels +
                                      image->pitch * 110))[CANVAS_WIDTH / 2 - 110];
    image_free(image);
    return colour;
}

TEST(the_level_shows_in_place_of_the_pause_menu_while_another_window_is_in_use) {
    MenuDriver driver;
    driver_start(&driver, "tiled", DEVICE_KEYBOARD);
    driver_menu(&driver, MENU_ACCEPT);
    driver_wait(&driver, 3);
    Colour level = centre_of(&driver);
    hand_lose_focus();
    driver_wait(&driver, 0.5);
    assert_screen(&driver, "pause");
    assert_int_equal(centre_of(&driver), level);
    SDL_PushEvent(
        &(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_GAINED}});
    driver_wait(&driver, 0.5);
    assert_screen(&driver, "pause");
    assert_int_not_equal(centre_of(&driver), level);
    driver_stop(&driver);
}

TEST(presses_that_share_a_slow_frame_each_reach_their_screen) {
    MenuDriver driver;
    driver_start(&driver, "slow", DEVICE_KEYBOARD);
    driver_choose(&driver, "Options");
    hand_key(SDL_SCANCODE_ESCAPE, true);
    hand_key(SDL_SCANCODE_RIGHT, true);
    hand_key(SDL_SCANCODE_RETURN, true);
    driver_wait(&driver, 0.1);
    assert_screen(&driver, "credits");
    driver_stop(&driver);
}

TEST(skipping_is_offered_only_as_an_assist) {
    MenuDriver driver;
    driver_start(&driver, "skip", DEVICE_KEYBOARD);
    driver_menu(&driver, MENU_ACCEPT);
    driver_tap(&driver, SDL_SCANCODE_ESCAPE);
    assert_null(driver_item(&driver, "Skip level"));
    driver_choose(&driver, "Options");
    driver_choose(&driver, "Assists");
    driver_choose(&driver, "Level skipping");
    driver_menu(&driver, MENU_BACK);
    driver_choose(&driver, "Skip level");
    assert_int_equal(playing_of(&driver)->level.campaign_index, 1);
    const LevelProgress *first =
        progress_level(&driver.app->profile.progress, level_id_campaign("1-1-first"));
    assert_true(first->skipped && !first->finished);
    driver_stop(&driver);
}

TEST(the_custom_list_follows_its_folder_and_scrolls) {
    MenuDriver driver;
    driver_start(&driver, "custom", DEVICE_KEYBOARD);
    driver_choose(&driver, "Custom");
    driver_wait(&driver, 0.1);
    for (int i = 10; i < 30; i++) {
        char name[64];
        snprintf(name, sizeof name, "custom/levels/{jump} %%s %d.txt", i);
        scratch_write(name, i == 10 ? SKETCH "broken" : LEVEL_TEXT);
    }
    driver_wait(&driver, 0.1);
    driver_choose(&driver, "{jump} %s 10.txt");
    assert_contains(driver_notices(&driver), "10.txt");
    driver_select(&driver, "{jump} %s 29.txt");
    driver_click(&driver, "{jump} %s 28.txt", 0.5);
    assert_contains(playing_of(&driver)->level.path.text, "28.txt");
    driver_stop(&driver);
}

TEST(a_dropped_level_plays_and_its_best_run_is_listed) {
    MenuDriver driver;
    driver_start(&driver, "drop", DEVICE_KEYBOARD);
    driver_drop(&driver, scratch_write("holiday.png", "not a level").text);
    assert_screen(&driver, "title");
    assert_contains(driver_notices(&driver), "holiday.png");
    driver_drop(&driver, scratch_write("elsewhere/mine.txt", LEVEL_TEXT).text);
    driver_finish_level(&driver, SDL_SCANCODE_SPACE);
    assert_null(driver_item(&driver, "Next level"));
    driver_choose(&driver, "Leave level");

    driver_choose(&driver, "Replays");
    driver_choose(&driver, "mine");
    assert_screen(&driver, "viewer");
    driver_menu(&driver, MENU_BACK);
    assert_int_equal(remove(scratch_path("elsewhere/mine.txt").text), 0);
    driver_choose(&driver, "mine");
    assert_contains(driver_notices(&driver), "its level, mine.txt, is not here");
    scratch_write("drop/levels/mine.txt", LEVEL_TEXT);
    driver_choose(&driver, "mine");
    assert_screen(&driver, "viewer");
    driver_stop(&driver);
}

TEST(a_custom_level_with_a_campaign_levels_name_gets_its_own_replay) {
    MenuDriver driver;
    driver_start(&driver, "namesake", DEVICE_KEYBOARD);
    driver_drop(&driver,
                scratch_write("namesake/levels/1-1-first.txt", LEVEL_TEXT "[back]\n#\n.\n").text);
    driver_finish_level(&driver, SDL_SCANCODE_SPACE);
    driver_choose(&driver, "Leave level");
    driver_choose(&driver, "Replays");
    driver_choose(&driver, "1-1-first");
    assert_screen(&driver, "viewer");
    assert_string_equal(driver_notices(&driver), "");
    driver_stop(&driver);
}

TEST(the_endless_menus_start_restart_and_leave_a_run) {
    MenuDriver driver;
    driver_start(&driver, "endless", DEVICE_PAD);
    driver_choose(&driver, "Endless");
    driver_choose(&driver, "Daily course");
    const Playing *playing = playing_of(&driver);
    assert_int_equal(playing->endless.day, TODAY);
    for (int frame = 0; frame < 600 && app_top(driver.app) == &playing->screen; frame++) {
        app_frame(driver.app, 0.1);
    }
    assert_screen(&driver, "game over");
    driver_tap(&driver, SDL_CONTROLLER_BUTTON_BACK);
    assert_false(run_is_over(&playing_of(&driver)->play.run));
    driver_tap(&driver, SDL_CONTROLLER_BUTTON_START);
    driver_choose(&driver, "Leave");
    assert_screen(&driver, "endless menu");
    driver_stop(&driver);
}

TEST(the_screenshot_key_works_in_menus_too) {
    MenuDriver driver;
    driver_start(&driver, "shot", DEVICE_KEYBOARD);
    driver_tap(&driver, SDL_SCANCODE_F12);
    PathList shots = folder_list(scratch_path("shot/screenshots").text, ".png");
    assert_int_equal(shots.count, 1);
    free(shots.paths);
    driver_stop(&driver);
}

static void move_mouse_to(MenuDriver *driver, const char *label) {
    Rect box = driver_item(driver, label)->box;
    hand_mouse_move(box.x + 30, box.y + 5, false);
    driver_wait(driver, 0.01);
}

TEST(a_window_that_comes_back_under_a_resting_mouse_keeps_its_selection) {
    static const Uint8 CHANGES[] = {SDL_WINDOWEVENT_RESTORED, SDL_WINDOWEVENT_ENTER,
                                    SDL_WINDOWEVENT_SIZE_CHANGED};
    MenuDriver driver;
    driver_start(&driver, "restored", DEVICE_KEYBOARD);
    driver_menu(&driver, MENU_ACCEPT);
    driver_tap(&driver, SDL_SCANCODE_ESCAPE);
    const Menu *pause = (const Menu *)app_top(driver.app);
    for (size_t i = 0; i < sizeof CHANGES; i++) {
        SDL_PushEvent(&(SDL_Event){.window = {SDL_WINDOWEVENT, .event = CHANGES[i]}});
        move_mouse_to(&driver, "Retry");
        assert_string_equal(menu_selected(pause)->label, "Resume");
    }
    move_mouse_to(&driver, "Retry");
    assert_string_equal(menu_selected(pause)->label, "Retry");
    driver_stop(&driver);
}

TEST(namesakes_have_their_own_best_runs_in_the_menus) {
    MenuDriver driver;
    driver_start(&driver, "two", DEVICE_KEYBOARD);
    Path levels[] = {scratch_write("two/levels/cave.txt", LEVEL_TEXT),
                     scratch_write("other/cave.txt", LEVEL_TEXT "[back]\n#\n.\n")};
    for (int i = 0; i < 2; i++) {
        driver_drop(&driver, levels[i].text);
        const Playing *playing = playing_of(&driver);
        driver_finish_level(&driver, SDL_SCANCODE_SPACE);
        assert_int_equal(playing->level.results.best_ticks, 0);
        driver_choose(&driver, "Leave level");
    }
    driver_choose(&driver, "Custom");
    assert_contains(driver_item(&driver, "cave.txt")->value, "{ui.check}");
    assert_null(strchr(driver_item(&driver, "cave.txt")->value, '*'));
    driver_menu(&driver, MENU_BACK);
    driver_choose(&driver, "Replays");
    for (int i = 0; i < 2; i++) {
        driver_menu(&driver, MENU_ACCEPT);
        assert_screen(&driver, "viewer");
        assert_int_equal(((const Viewer *)app_top(driver.app))->playback.sync, SYNC_EXACT);
        driver_menu(&driver, MENU_BACK);
        driver_menu(&driver, MENU_DOWN);
    }
    driver_stop(&driver);
}

RUN_TESTS(CASE(the_run_behind_the_title_never_stumbles),
          CASE(a_finished_level_opens_the_next_and_offers_a_time_trial_and_its_replay),
          CASE(one_press_retries_from_the_results_and_a_late_jump_chooses_nothing),
          CASE(resuming_with_the_jump_button_does_not_jump),
          CASE(unplugging_the_pad_or_leaving_the_window_pauses),
          CASE(the_level_shows_in_place_of_the_pause_menu_while_another_window_is_in_use),
          CASE(presses_that_share_a_slow_frame_each_reach_their_screen),
          CASE(skipping_is_offered_only_as_an_assist),
          CASE(the_custom_list_follows_its_folder_and_scrolls),
          CASE(a_dropped_level_plays_and_its_best_run_is_listed),
          CASE(a_custom_level_with_a_campaign_levels_name_gets_its_own_replay),
          CASE(the_endless_menus_start_restart_and_leave_a_run),
          CASE(the_screenshot_key_works_in_menus_too),
          CASE(a_window_that_comes_back_under_a_resting_mouse_keeps_its_selection),
          CASE(namesakes_have_their_own_best_runs_in_the_menus))
