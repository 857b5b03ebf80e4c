#include "app_driver.h"

#include "../../src/screens/viewer/viewer_state.h"
#include "rowhopper/screens/viewer.h"
#include "support/endless_play.h"
#include "support/pilot.h"

static const char COURSE[] = SKETCH "[middle]\n@........o.....................E\n"
                                    "################################\n";

// A run of about two and a half seconds. Returns where it ended.
static double record_a_run(App *app, StageOptions options) {
    Path level = scratch_write("course.txt", COURSE);
    Path record = scratch_path("run.replay");
    const World *world =
        run_world(&start_playing(app, (PlayDef){{level.text, options}, record.text})->play.run);
    hand_key(SDL_SCANCODE_RIGHT, true);
    for (int frame = 0; frame < 30; frame++) {
        app_frame(app, 0.1);
    }
    hand_key(SDL_SCANCODE_RIGHT, false);
    assert_true(world->finished);
    return world->heroes[0].at.x;
}

static const Playback *watch_it(App *app, const char *course) {
    Path level = scratch_write("watched.txt", course);
    assert_true(viewer_open(app, (PlaySource){level.text}, scratch_path("run.replay").text));
    app_frame(app, FRAME);
    return &((Viewer *)app_top(app))->playback;
}

static const World *world_of(const Playback *playback) {
    return run_world(&playback->run);
}

TEST(keys_pause_step_seek_and_change_the_speed) {
    App *app = open_app("watcher");
    record_a_run(app, (StageOptions){0});
    const Playback *playback = watch_it(app, COURSE);
    tap_key(app, SDL_SCANCODE_SPACE);
    wait_for(app, 0.1);
    assert_int_equal(playback->tick, 2);
    tap_key(app, SDL_SCANCODE_PERIOD);
    assert_int_equal(playback->tick, 3);
    tap_key(app, SDL_SCANCODE_RIGHT);
    assert_int_equal(playback->tick, 123);
    assert_int_equal(world_of(playback)->things.coins, 1);
    tap_key(app, SDL_SCANCODE_COMMA);
    tap_key(app, SDL_SCANCODE_LEFT);
    assert_int_equal(playback->tick, 2);
    assert_int_equal(world_of(playback)->things.coins, 0);
    tap_key(app, SDL_SCANCODE_UP);
    tap_key(app, SDL_SCANCODE_RETURN);
    assert_int_equal(playback->tick, 6);
    tap_key(app, SDL_SCANCODE_ESCAPE);
    assert_on_screen(app, "playing");
    app_close(app);
}

static void tap_button(App *app, VirtualPad *pad, int button) {
    pad_button(pad, button, true);
    app_frame(app, FRAME);
    pad_button(pad, button, false);
    app_frame(app, FRAME);
}

TEST(so_does_a_gamepad) {
    App *app = open_app("watcher");
    VirtualPad pad;
    pad_plug(&pad);
    record_a_run(app, (StageOptions){0});
    const Playback *playback = watch_it(app, COURSE);
    tap_button(app, &pad, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
    assert_int_equal(playback->tick, 3);
    tap_button(app, &pad, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    assert_int_equal(playback->tick, 123);
    tap_button(app, &pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    tap_button(app, &pad, SDL_CONTROLLER_BUTTON_A);
    assert_int_equal(playback->tick, 125);
    tap_button(app, &pad, SDL_CONTROLLER_BUTTON_B);
    assert_on_screen(app, "playing");
    pad_unplug(&pad);
    app_close(app);
}

TEST(a_click_on_the_bar_goes_there_and_the_replay_knows_its_own_start) {
    App *app = open_app("watcher");
    record_a_run(app, (StageOptions){.has_at = true, .at_column = 4, .at_row = ROW_MIDDLE});
    const Playback *playback = watch_it(app, COURSE);
    assert_int_equal(playback->sync, SYNC_EXACT);
    click_at(app, CANVAS_WIDTH / 2, CANVAS_HEIGHT / 2);
    click_at(app, VIEWER_BAR.x + VIEWER_BAR.width / 2, VIEWER_BAR.y);
    assert_near(playback->tick, ((Viewer *)app_top(app))->replay.tick_count / 2.0, 1);
    int clicked = playback->tick;
    tap_key(app, SDL_SCANCODE_RETURN);
    wait_for(app, 0.1);
    assert_true(playback->tick > clicked);
    app_close(app);
}

TEST(on_a_changed_level_it_plays_from_the_pose_track) {
    App *app = open_app("watcher");
    double end = record_a_run(app, (StageOptions){0});
    const Playback *playback = watch_it(app, SKETCH "[middle]\n@..#..E\n#######\n");
    assert_int_equal(playback->sync, SYNC_OTHER_LEVEL);
    tap_key(app, SDL_SCANCODE_END);
    assert_near(world_of(playback)->heroes[0].at.x, end, 0.05);
    app_close(app);
}

TEST(an_endless_run_whose_chunks_are_gone_is_a_film_that_seeks_across_seams) {
    App *app = open_app("watcher");
    PlaySource others = {.chunks = (char *[]){SOURCE_DIR "/levels/chunks/2-sawmill.tmx"},
                         .chunk_count = 1};
    assert_true(viewer_open(app, others, SOURCE_DIR "/tests/replay/format-1-endless.replay"));
    const Viewer *viewer = (Viewer *)app_top(app);
    const Playback *playback = &viewer->playback;
    wait_for(app, 0.5);
    assert_int_equal(playback->sync, SYNC_OTHER_LEVEL);
    assert_false(playback->film.chunks[playback->film.live].is_stand_in);
    tap_key(app, SDL_SCANCODE_END);
    assert_int_equal(playback->tick, viewer->replay.tick_count);
    assert_int_equal(playback->film.live, 1);
    assert_true(playback->film.chunks[1].is_stand_in);
    double x = replay_pose(&viewer->replay, playback->tick).at.x - viewer->replay.chunks[0].width;
    assert_near(view_centre(viewer->scene->view).x, x, 12);
    tap_key(app, SDL_SCANCODE_HOME);
    assert_int_equal(playback->tick, 0);
    assert_false(playback->film.chunks[playback->film.live].is_stand_in);
    app_close(app);
}

enum { LONG_RUN = 15000 };

static void assert_end_is_reached_over_many_frames(App *app, PlaySource source,
                                                   const Replay *replay) {
    Path file = scratch_path("long.replay");
    assert_true(replay_write(replay, file.text, &(Error){0}));
    assert_true(viewer_open(app, source, file.text));
    const Viewer *viewer = (Viewer *)app_top(app);
    assert_int_equal(viewer->playback.checked, 0);
    tap_key(app, SDL_SCANCODE_END);
    assert_true(viewer->seeking);
    assert_int_equal(run_tick(&viewer->held), 0);
    tap_key(app, SDL_SCANCODE_HOME);
    assert_true(!viewer->seeking && viewer->playback.tick <= 2);

    tap_key(app, SDL_SCANCODE_SPACE);
    tap_key(app, SDL_SCANCODE_END);
    tap_key(app, SDL_SCANCODE_COMMA); // counts from where the seek is going
    int frames = 0;
    for (int last = viewer->playback.tick; viewer->seeking; last = viewer->playback.tick) {
        app_frame(app, 0.1); // a slow machine
        assert_in_range(viewer->playback.tick - last, 1, 1500);
        frames++;
    }
    assert_true(frames > 5);
    assert_int_equal(viewer->playback.tick, LONG_RUN - 1);
    assert_int_equal(viewer->playback.sync, SYNC_EXACT);
}

TEST(a_far_seek_in_a_level_goes_on_over_frames_and_can_be_called_off) {
    App *app = open_app("watcher");
    Path level = scratch_write("course.txt", COURSE);
    const Playthrough *opened = &start_playing(app, (PlayDef){{level.text}})->play;
    Script script = {0};
    script_add(&script, (Input){0}, LONG_RUN);
    Replay replay = replay_of_script(opened->run.field.stage, &opened->setup, &script);
    assert_end_is_reached_over_many_frames(app, (PlaySource){level.text}, &replay);
    replay_free(&replay);
    script_free(&script);
    app_close(app);
}

TEST(so_does_one_in_an_endless_run) {
    App *app = open_app("watcher");
    ChunkSet chunk_set = chunk_set_of(SHIPPED_CHUNKS);
    Playthrough play;
    Pilot pilot = {0};
    endless_play_open(&play, &chunk_set, 1);
    while (run_tick(&play.run) < LONG_RUN) {
        endless_play_tick(&play, pilot_input(&pilot, &play.run.course));
    }
    assert_end_is_reached_over_many_frames(app, (PlaySource){0}, playthrough_replay(&play));
    pilot_free(&pilot);
    playthrough_close(&play);
    chunk_set_free(&chunk_set);
    app_close(app);
}

RUN_TESTS(CASE(keys_pause_step_seek_and_change_the_speed), CASE(so_does_a_gamepad),
          CASE(a_click_on_the_bar_goes_there_and_the_replay_knows_its_own_start),
          CASE(on_a_changed_level_it_plays_from_the_pose_track),
          CASE(an_endless_run_whose_chunks_are_gone_is_a_film_that_seeks_across_seams),
          CASE(a_far_seek_in_a_level_goes_on_over_frames_and_can_be_called_off),
          CASE(so_does_one_in_an_endless_run))
