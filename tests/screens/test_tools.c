#include "app_driver.h"

#include "rowhopper/base/standard_paths.h"
#include "rowhopper/screens/dev_tools.h"

static const Playthrough *start_on_a_floor(App *app) {
    Path level = scratch_write("floor.txt", SKETCH "[middle]\n@........E\n##########\n");
    return &start_playing(app, (PlayDef){{level.text}})->play;
}

static void send_to_panel(TuningPanel *panel, App *app, SDL_Scancode key) {
    tuning_panel_event(panel, app, &(SDL_Event){.key = {SDL_KEYDOWN, .keysym.scancode = key}});
}

TEST(the_panel_reaches_changes_and_resets_every_tunable) {
    App *app = open_app("thorough");
    TuningPanel panel = {0};
    for (int section = 0; section < tuning_section_count(); section++) {
        ParamList params = tuning_section(section).params;
        for (const Param *param = params.items; param < params.items + params.count; param++) {
            tuning_panel_draw(&panel, app);
            send_to_panel(&panel, app,
                          param->fallback < param->max ? SDL_SCANCODE_EQUALS : SDL_SCANCODE_MINUS);
            assert_true(param_get(param, &app->tuning) != param->fallback);
            assert_between(param_get(param, &app->tuning), param->min, param->max);
            send_to_panel(&panel, app, SDL_SCANCODE_BACKSPACE);
            assert_true(param_get(param, &app->tuning) == param->fallback);
            send_to_panel(&panel, app, SDL_SCANCODE_RIGHTBRACKET);
        }
    }
    app_close(app);
}

TEST(a_change_in_the_panel_is_felt_at_once_and_is_saved_beside_a_preset) {
    Path folder = scratch_path("tuner");
    Path preset = paths_shipped("data/tuning/classic.ini");
    uint64_t stamp = file_stamp(preset.text);
    Tuning classic;
    Error error;
    assert_true(tuning_read(&classic, preset.text, &error));
    App *app = open_app_with((AppDef){folder.text, .tuning = &classic, .tuning_file = preset.text});
    const Playthrough *play = start_on_a_floor(app);
    tap_key(app, SDL_SCANCODE_EQUALS);
    assert_true(tuning_same(&play->setup.tuning, &classic));

    tap_key(app, SDL_SCANCODE_F2);
    tap_key(app, SDL_SCANCODE_EQUALS);
    assert_false(tuning_same(&play->setup.tuning, &classic));
    tap_key(app, SDL_SCANCODE_RETURN);
    Tuning saved;
    assert_true(tuning_read(&saved, scratch_path("tuner/tuning.ini").text, &error));
    assert_true(tuning_same(&saved, &play->setup.tuning));
    assert_true(file_stamp(preset.text) == stamp);
    app_close(app);
}

TEST(frozen_the_game_moves_one_tick_at_a_time_with_the_keys_that_are_held) {
    App *app = open_app("debugger");
    const Playthrough *play = start_on_a_floor(app);
    tap_key(app, SDL_SCANCODE_F3);
    int tick = play->run.level.world.tick;
    hand_key(SDL_SCANCODE_RIGHT, true);
    wait_for(app, 0.2);
    assert_int_equal(play->run.level.world.tick, tick);
    tap_key(app, SDL_SCANCODE_F4);
    assert_int_equal(play->run.level.world.tick, tick + 1);
    assert_true(play->run.level.world.heroes[0].velocity.x > 0);
    tap_key(app, SDL_SCANCODE_F3);
    assert_int_equal(play->run.level.world.tick, tick + 3);
    app_close(app);
}

static uint64_t world_after_a_jump(SDL_Scancode first_key) {
    App *app = open_app("onlooker");
    const Playthrough *play = start_on_a_floor(app);
    tap_key(app, first_key);
    hand_key(SDL_SCANCODE_RIGHT, true);
    hold_key(app, SDL_SCANCODE_SPACE, 0.4);
    uint64_t hash = world_hash(&play->run.level.world);
    app_close(app);
    return hash;
}

TEST(the_debug_overlay_does_not_change_the_run) {
    assert_true(world_after_a_jump(SDL_SCANCODE_F1) == world_after_a_jump(SDL_SCANCODE_F9));
}

static void set_button(App *app, VirtualPad *pad, int button, bool down) {
    pad_button(pad, button, down);
    app_frame(app, FRAME);
}

static void tap_button(App *app, VirtualPad *pad, int button) {
    set_button(app, pad, button, true);
    set_button(app, pad, button, false);
}

static void click_both_sticks(App *app, VirtualPad *pad) {
    set_button(app, pad, SDL_CONTROLLER_BUTTON_RIGHTSTICK, true);
    tap_button(app, pad, SDL_CONTROLLER_BUTTON_LEFTSTICK);
    set_button(app, pad, SDL_CONTROLLER_BUTTON_RIGHTSTICK, false);
}

TEST(a_pad_alone_opens_works_saves_and_closes_the_panel_while_its_stick_still_plays) {
    App *app = open_app("pad tuner");
    VirtualPad pad;
    pad_plug(&pad);
    const Hero *hero = run_world(&start_on_a_floor(app)->run)->heroes;
    const TuningPanel *panel = &((const Playing *)app_top(app))->tools.panel;
    click_both_sticks(app, &pad);
    pad_axis(&pad, SDL_CONTROLLER_AXIS_RIGHTX, 1);
    app_frame(app, FRAME);
    assert_int_equal(panel->section, 1);
    tap_button(app, &pad, SDL_CONTROLLER_BUTTON_DPAD_UP);
    assert_int_equal(panel->section, 0);
    tap_button(app, &pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN);

    const Param *param = &tuning_section(1).params.items[0];
    int raise = param->fallback < param->max ? SDL_CONTROLLER_BUTTON_DPAD_RIGHT
                                             : SDL_CONTROLLER_BUTTON_DPAD_LEFT;
    tap_button(app, &pad, raise);
    assert_true(param_get(param, &app->tuning) != param->fallback);
    tap_button(app, &pad, SDL_CONTROLLER_BUTTON_LEFTSTICK);
    assert_true(file_exists(scratch_path("pad tuner/tuning.ini").text));
    tap_button(app, &pad, SDL_CONTROLLER_BUTTON_RIGHTSTICK);
    assert_true(param_get(param, &app->tuning) == param->fallback);

    set_button(app, &pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN, true);
    wait_for(app, 0.6);
    set_button(app, &pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN, false);
    assert_true(panel->section > 1 || panel->row > 1); // it has repeated
    assert_true(hero->at.x == 0.5 && hero->row == ROW_MIDDLE);
    pad_stick(&pad, 1, 0);
    wait_for(app, 0.1);
    assert_true(hero->at.x > 0.5);
    click_both_sticks(app, &pad);
    assert_false(panel->open);
    pad_unplug(&pad);
    app_close(app);
}

RUN_TESTS(CASE(the_panel_reaches_changes_and_resets_every_tunable),
          CASE(a_change_in_the_panel_is_felt_at_once_and_is_saved_beside_a_preset),
          CASE(frozen_the_game_moves_one_tick_at_a_time_with_the_keys_that_are_held),
          CASE(the_debug_overlay_does_not_change_the_run),
          CASE(a_pad_alone_opens_works_saves_and_closes_the_panel_while_its_stick_still_plays))
