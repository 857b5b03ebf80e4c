#include "app_driver.h"

#include "rowhopper/base/hash.h"
#include "rowhopper/replay/playback.h"
#include "support/read_only.h"

#include <signal.h>

static Path course(void) {
    return scratch_write("course.txt", SKETCH "[all]\n########\n[middle]\n@..C..E\n.\n");
}

static uint64_t picture(const App *app) {
    Image *image = canvas_read(&app->canvas);
    uint64_t hash = hash_bytes(HASH_START, image->pixels, image->pitch * image->height);
    image_free(image);
    return hash;
}

// Grabbing at nothing is an input that leaves him where he is.
static const World *start_the_clock(App *app, Path level) {
    const World *world = run_world(&start_playing(app, (PlayDef){{level.text}})->play.run);
    tap_key(app, SDL_SCANCODE_LSHIFT);
    return world;
}

// Of the first frame in which a tick runs, at 240 Hz.
static uint64_t picture_after(SDL_Scancode key) {
    App *app = open_app("quick");
    Path level = course();
    const World *world = start_the_clock(app, level);
    int tick = world->tick;
    hand_key(key, true);
    while (world->tick == tick) {
        app_frame(app, 1.0 / 240);
    }
    assert_int_equal(world->tick, tick + 1);
    assert_int_equal(world->heroes[0].state == STATE_JUMP, key == SDL_SCANCODE_SPACE);
    uint64_t shown = picture(app);
    app_close(app);
    return shown;
}

TEST(a_press_shows_in_the_first_frame_after_the_next_tick) {
    uint64_t untouched = picture_after(SDL_SCANCODE_F9);
    assert_true(picture_after(SDL_SCANCODE_F9) == untouched);
    assert_true(picture_after(SDL_SCANCODE_SPACE) != untouched);
}

TEST(the_game_speed_assist_slows_the_ticks_and_a_stall_does_not_race) {
    App *app = open_app("slow");
    Path level = course();
    const World *world = start_the_clock(app, level);
    int start = world->tick;
    app_frame(app, 0.5);
    assert_int_equal(world->tick, start + 12);
    app->profile.settings.assists.speed = 50;
    wait_for(app, 0.2);
    assert_int_equal(world->tick, start + 12 + 12);
    app_close(app);
}

TEST(the_exit_saves_at_once_and_results_follow_a_celebration) {
    App *app = open_app("finisher");
    Path level = course();
    const Playing *playing = start_playing(app, (PlayDef){{level.text}});
    hold_key(app, SDL_SCANCODE_RIGHT, 0.8);
    assert_on_screen(app, "playing");
    Profile saved;
    profile_open(&saved, app->profile.folder.text);
    assert_true(progress_level(&saved.progress, playing->level.id)->finished);
    profile_close(&saved);
    wait_for(app, 1.3);
    assert_on_screen(app, "results");
    app_close(app);
}

TEST(losing_focus_pauses_and_lets_go_of_the_keys) {
    App *app = open_app("distracted");
    Path level = course();
    const World *world = run_world(&start_playing(app, (PlayDef){{level.text}})->play.run);
    hand_key(SDL_SCANCODE_RIGHT, true);
    wait_for(app, 0.1);
    hand_lose_focus();
    int tick = world->tick;
    wait_for(app, 0.2);
    assert_on_screen(app, "pause");
    assert_int_equal(world->tick, tick);
    tap_key(app, SDL_SCANCODE_ESCAPE);
    wait_for(app, 0.4);
    assert_on_screen(app, "playing");
    assert_int_equal(world->heroes[0].state, STATE_IDLE);
    app_close(app);
}

TEST(dying_rumbles_the_pad_that_is_in_use) {
    if (!PAD_HAS_DETAILS) {
        skip();
    }
    App *app = open_app("rumbled");
    VirtualPad pad;
    pad_plug(&pad);
    Path level = scratch_write("spikes.txt", SKETCH "[middle]\n@...^^.E\n########\n");
    const World *world = run_world(&start_playing(app, (PlayDef){{level.text}})->play.run);
    pad_stick(&pad, 1, 0);
    wait_for(app, 0.1);
    assert_int_equal(pad.rumble, 0);
    while (world->deaths == 0 && world->tick < 120) {
        app_frame(app, FRAME);
    }
    assert_true(pad.rumble > 0);
    pad_unplug(&pad);
    app_close(app);
}

static int ticks_to_finish_after(double seconds) {
    App *app = open_app("dawdler");
    Path level = course();
    const Playing *playing = start_playing(app, (PlayDef){{level.text}});
    wait_for(app, seconds);
    hold_key(app, SDL_SCANCODE_RIGHT, 0.1);
    wait_for(app, 0.2); // this wait counts
    assert_int_equal(playing->play.time.ticks, 1 + 12 + 24);
    hold_key(app, SDL_SCANCODE_RIGHT, 0.8);
    Replay best;
    Path file = profile_ghost_path(&app->profile, playing->level.id, false);
    assert_true(replay_read(&best, file.text, &(Error){0}));
    assert_true(replay_verify(&best, playing->scene->field).result.finished);
    int ticks = playing->level.results.time.ticks;
    assert_int_equal(best.tick_count, ticks);
    replay_free(&best);
    app_close(app);
    return ticks;
}

TEST(waiting_at_the_start_costs_no_time) {
    assert_int_equal(ticks_to_finish_after(1), ticks_to_finish_after(0));
}

TEST(a_time_trial_waits_for_the_first_move_and_one_press_starts_it_again) {
    App *app = open_app("racer");
    Path level = course();
    const Playing *playing = start_playing(app, (PlayDef){{level.text}, .time_trial = true});
    wait_for(app, 0.2);
    assert_int_equal(playing->play.run.level.world.tick, 0);
    hold_key(app, SDL_SCANCODE_RIGHT, 0.4);
    assert_int_equal(playing->play.run.level.world.tick, 48);
    tap_key(app, SDL_SCANCODE_R);
    assert_int_equal(playing->play.run.level.world.tick, 0);
    assert_near(playing->play.run.level.world.heroes[0].at.x, 0.5, 0);
    app_close(app);
}

TEST(an_assist_switched_on_at_the_starting_line_changes_the_ghost) {
    App *app = open_app("second thoughts");
    Path level = course();
    uint64_t hash = level_summary(level.text).hash;
    LevelId id = profile_identify_level(&app->profile, level.text, hash, true);
    profile_record_finish(&app->profile, &(Finish){id, .time = {hash, .ticks = 100}});
    profile_record_finish(&app->profile, &(Finish){id, .time = {hash, true, .ticks = 70}});
    start_playing(app, (PlayDef){{level.text}, .time_trial = true});
    const Ghost *ghost = &((const Playing *)app_top(app))->ghost;
    assert_int_equal(ghost->time.ticks, 100);
    app->profile.settings.assists.invincible = true;
    app_frame(app, FRAME);
    assert_int_equal(ghost->time.ticks, 70);
    app_close(app);
}

TEST(sigterm_ends_the_game_and_the_run_so_far_is_recorded) {
    App *app = open_app("recorder");
    Path level = course();
    Path record = scratch_path("cut.replay");
    start_playing(app, (PlayDef){{level.text}, .record = record.text});
    hold_key(app, SDL_SCANCODE_RIGHT, 0.2);
    assert_int_equal(raise(SIGTERM), 0);
    assert_false(app_frame(app, FRAME));
    assert_false(app->failed);
    app_close(app);

    Replay replay;
    Error error;
    assert_true(replay_read(&replay, record.text, &error));
    assert_int_equal(replay.tick_count, 1 + 24);
    replay_free(&replay);
}

TEST(a_run_that_would_not_replay_is_not_recorded_and_the_player_is_told) {
    App *app = open_app("meddler");
    Path level = course();
    Path record = scratch_path("meddled.replay");
    start_playing(app, (PlayDef){{level.text}, .record = record.text});
    app->tuning.run.limit = 20;
    hold_key(app, SDL_SCANCODE_RIGHT, 0.6);
    assert_false(file_exists(record.text));
    assert_true(app->failed);
    assert_contains(app->notices.items[0].text, "restart the level to record it");
    app_close(app);
}

TEST(a_recording_that_could_not_be_written_is_tried_again_on_leaving) {
    App *app = open_app("patient");
    Path level = course(), folder = path_folder(scratch_write("out/other", "").text);
    Path record = scratch_path("out/run.replay");
    start_playing(app, (PlayDef){{level.text}, .record = record.text});
    read_only_begin(folder.text);
    hold_key(app, SDL_SCANCODE_RIGHT, 0.8);
    read_only_end(folder.text);
    assert_true(app->failed);
    app_quit(app);
    app_frame(app, FRAME);
    assert_true(file_exists(record.text) && !app->failed);
    app_close(app);
}

RUN_TESTS(CASE(a_press_shows_in_the_first_frame_after_the_next_tick),
          CASE(the_game_speed_assist_slows_the_ticks_and_a_stall_does_not_race),
          CASE(the_exit_saves_at_once_and_results_follow_a_celebration),
          CASE(losing_focus_pauses_and_lets_go_of_the_keys),
          CASE(dying_rumbles_the_pad_that_is_in_use), CASE(waiting_at_the_start_costs_no_time),
          CASE(a_time_trial_waits_for_the_first_move_and_one_press_starts_it_again),
          CASE(an_assist_switched_on_at_the_starting_line_changes_the_ghost),
          CASE(sigterm_ends_the_game_and_the_run_so_far_is_recorded),
          CASE(a_run_that_would_not_replay_is_not_recorded_and_the_player_is_told),
          CASE(a_recording_that_could_not_be_written_is_tried_again_on_leaving))
