#include "app_driver.h"
#include "menu_driver.h"

#include "support/pilot.h"

static const Playthrough *play_on(const App *app) {
    assert_on_screen(app, "playing");
    return &((Playing *)app_top(app))->play;
}

// The fence across all three rows ends a run that is left alone.
static const Playthrough *start_on_hurdles(App *app, PlayDef def) {
    def.source =
        (PlaySource){.chunks = (char *[]){SHIPPED_CHUNKS "/1-hurdles.tmx"}, .chunk_count = 1};
    assert_non_null(play_open(app, &def));
    app_frame(app, FRAME);
    return play_on(app);
}

static void wait_for_game_over(App *app) {
    for (int frame = 0; frame < 600 && strcmp(app_top(app)->kind->name, "playing") == 0; frame++) {
        app_frame(app, 0.1);
    }
    wait_for(app, 0.5);
    assert_on_screen(app, "game over");
}

TEST(a_pad_plays_the_daily_course_runs_it_again_and_watches_the_best_run) {
    MenuDriver driver;
    driver_start(&driver, "daily", DEVICE_PAD);
    App *app = driver.app;
    driver_choose(&driver, "Endless");
    driver_choose(&driver, "Daily course");
    const Playthrough *play = play_on(app);
    int today = (int)play->setup.seed;
    assert_int_equal(today, TODAY);
    wait_for_game_over(app);
    const RunTable *table = progress_table(&app->profile.progress, today, false);
    assert_int_equal(table->count, 1);
    assert_int_equal(table->runs[0].score, course_score(&play->run.course));

    driver_choose(&driver, "Run again");
    assert_int_equal(play_on(app)->setup.seed, today);
    assert_false(course_is_over(&play->run.course));
    driver_tap(&driver, SDL_CONTROLLER_BUTTON_START);
    driver_choose(&driver, "Leave");
    driver_menu(&driver, MENU_BACK);
    driver_choose(&driver, "Replays");
    char label[64];
    SDL_snprintf(label, sizeof label, "Daily course, %d-%02d-%02d", today / 10000,
                 today / 100 % 100, today % 100);
    driver_choose(&driver, label);
    driver_wait(&driver, 0.5);
    assert_screen(&driver, "viewer");
    driver_stop(&driver);
}

TEST(one_press_starts_a_new_course_unless_the_seed_was_chosen) {
    App *app = open_app("retry");
    const Playthrough *play = start_on_hurdles(app, (PlayDef){0});
    uint64_t seed = play->setup.seed;
    wait_for_game_over(app);
    tap_key(app, SDL_SCANCODE_R);
    assert_int_not_equal(play_on(app)->setup.seed, seed);
    assert_int_equal(progress_table(&app->profile.progress, 0, false)->count, 0);

    play = start_on_hurdles(app, (PlayDef){.has_seed = true, .seed = 42});
    wait_for(app, 0.5);
    tap_key(app, SDL_SCANCODE_R);
    assert_int_equal(play->setup.seed, 42);
    assert_int_equal(play->run.course.distance, 0);
    app_close(app);
}

static void swipe(App *app, int across, int down) {
    hand_mouse_button(300, 200, true);
    hand_mouse_move(300 + across, 200 + down, true);
    hand_mouse_button(300 + across, 200 + down, false);
    wait_for(app, 0.2);
}

TEST(swipes_hop_slide_and_jump) {
    App *app = open_app("swiper");
    const Hero *hero = &course_world(&start_on_hurdles(app, (PlayDef){0})->run.course)->heroes[0];
    swipe(app, -40, 0);
    assert_int_equal(hero->row, ROW_BACK);
    swipe(app, 0, 40);
    assert_int_equal(hero->state, STATE_SLIDE);
    swipe(app, 0, -40);
    assert_int_equal(hero->state, STATE_JUMP);
    app_close(app);
}

TEST(a_worse_run_does_not_replace_the_one_recorded) {
    App *app = open_app("recorder");
    Path record = scratch_path("run.replay");
    const Playthrough *play = start_on_hurdles(app, (PlayDef){.record = record.text});
    wait_for_game_over(app);
    int score = course_score(&play->run.course);
    tap_key(app, SDL_SCANCODE_R);
    wait_for(app, 0.5);
    app_close(app);
    Replay replay;
    Error error;
    assert_true(replay_read(&replay, record.text, &error));
    assert_int_equal(replay.result.score, score);
    replay_free(&replay);
}

TEST(an_assist_in_mid_run_changes_the_score_to_beat) {
    App *app = open_app("assisted");
    profile_record_run(&app->profile, 0, &(EndlessRun){5}, (Bytes){0});
    profile_record_run(&app->profile, 0, &(EndlessRun){9000, .assisted = true}, (Bytes){0});
    const Playing *playing = start_playing(app, (PlayDef){0});
    assert_int_equal(playing->endless.best, 5);
    app->profile.settings.assists.invincible = true;
    wait_for(app, 1);
    assert_true(playing->endless.score > 5);
    assert_int_equal(playing->endless.best, 9000);
    assert_null(strstr(playing->endless.popup.text, "New best"));
    app_close(app);
}

RUN_TESTS(CASE(a_pad_plays_the_daily_course_runs_it_again_and_watches_the_best_run),
          CASE(one_press_starts_a_new_course_unless_the_seed_was_chosen),
          CASE(swipes_hop_slide_and_jump), CASE(a_worse_run_does_not_replace_the_one_recorded),
          CASE(an_assist_in_mid_run_changes_the_score_to_beat))
