#include "app_driver.h"
#include "menu_driver.h"

#include "rowhopper/screens/viewer.h"
#include "support/tape.h"

static void assert_music(const App *app, const char *name, bool ducked) {
    assert_string_equal(app_mixer_settings(app).music, name);
    assert_int_equal(app_mixer_settings(app).ducked, ducked);
}

// With the music off, and once all that went before has died away.
static long start_of_silence(App *app) {
    app->profile.settings.audio.music = 0;
    app_frame(app, 0);
    return tape_roll(2.5);
}

static double peak_since(long from) {
    return tape_between(from, tape_roll(0.3)).peak;
}

TEST(every_menu_cue_and_theme_has_its_sound) {
    App *app = open_app("lister");
    const Manifest *manifest = assets_manifest(app->assets);
    for (MenuCue cue = 0; cue < CUE_COUNT; cue++) {
        assert_non_null(manifest_find(manifest, "sound", CUE_SOUNDS[cue]));
    }
    for (int i = 0; i < manifest->section_count; i++) {
        if (strcmp(manifest->sections[i].kind, "theme") == 0) {
            const char *music = manifest_text(&manifest->sections[i], "music");
            assert_non_null(music);
            assert_non_null(manifest_find(manifest, "music", music));
        }
    }
    assert_non_null(manifest_find(manifest, "music", "endless"));
    app_close(app);
}

TEST(the_title_has_music_and_its_menu_answers_unless_the_master_is_off) {
    tape_insert();
    MenuDriver driver;
    driver_start(&driver, "listener", DEVICE_KEYBOARD);
    driver_wait(&driver, 0.1);
    assert_music(driver.app, "title", false);
    assert_between(tape_next(1).peak, 0.05, 0.5);
    long from = start_of_silence(driver.app);
    driver_menu(&driver, MENU_DOWN);
    assert_between(peak_since(from), 0.05, 0.5);
    driver.app->profile.settings.audio.master = 0;
    from = start_of_silence(driver.app);
    driver_menu(&driver, MENU_DOWN);
    assert_near(peak_since(from), 0, 0);
    assert_string_equal(driver_notices(&driver), "");
    driver_stop(&driver);
}

TEST(a_level_plays_its_theme_which_ducks_in_pause) {
    App *app = open_app("pauser");
    Path level = scratch_write("mine.txt", SKETCH "[level]\ntheme = mine\n[middle]\n@.E\n###\n");
    start_playing(app, (PlayDef){{level.text}});
    assert_music(app, "mine", false);
    tap_key(app, SDL_SCANCODE_ESCAPE);
    assert_music(app, "mine", true);
    wait_for(app, 0.5);
    tap_key(app, SDL_SCANCODE_ESCAPE);
    assert_music(app, "mine", false);
    app_close(app);
}

TEST(a_run_is_heard_when_played_and_watched_but_not_when_skipped) {
    tape_insert();
    App *app = open_app("runner");
    Path level = scratch_write("coins.txt", SKETCH "[middle]\n@.ooo....E\n##########\n");
    Path record = scratch_path("coins.replay");
    start_playing(app, (PlayDef){{level.text}, .record = record.text});
    long from = start_of_silence(app);
    hold_key(app, SDL_SCANCODE_RIGHT, 1);
    assert_between(peak_since(from), 0.2, 0.9);

    assert_true(viewer_open(app, (PlaySource){level.text}, record.text));
    from = start_of_silence(app);
    tap_key(app, SDL_SCANCODE_END);
    assert_near(peak_since(from), 0, 0);
    tap_key(app, SDL_SCANCODE_R);
    wait_for(app, 1);
    assert_between(peak_since(from), 0.2, 0.9);
    app_close(app);
}

TEST(with_no_audio_device_a_level_can_still_be_finished) {
    SDL_setenv("SDL_AUDIODRIVER", "gramophone", 1);
    App *app = open_app("deaf");
    Path level = scratch_write("short.txt", SKETCH "[middle]\n@.o.E\n#####\n");
    const Playing *playing = start_playing(app, (PlayDef){{level.text}});
    hold_key(app, SDL_SCANCODE_RIGHT, 0.6);
    assert_true(playing->play.run.level.world.finished);
    assert_contains(mixer_why_silent(app->mixer), "gramophone");
    app_close(app);
    SDL_Quit();
}

RUN_TESTS(CASE(every_menu_cue_and_theme_has_its_sound),
          CASE(the_title_has_music_and_its_menu_answers_unless_the_master_is_off),
          CASE(a_level_plays_its_theme_which_ducks_in_pause),
          CASE(a_run_is_heard_when_played_and_watched_but_not_when_skipped),
          CASE(with_no_audio_device_a_level_can_still_be_finished))
