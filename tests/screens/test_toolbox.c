// Talks, and a level's own music, as a player meets them.
#include "app_driver.h"

#include "rowhopper/sim/look.h"

#define TALKER                                                                                     \
    "[things]\n1 = character; link = E; text = One | "                                             \
    "Two\n[all]\n##############\n[middle]\n.@..1.......E.\n.\n"

static const Playing *walk_into_talk(App *app, PlayDef def) {
    const Playing *playing = start_playing(app, def);
    hold_key(app, SDL_SCANCODE_RIGHT, 0.4);
    return playing;
}

TEST(play_waits_for_a_talk_which_goes_a_page_at_a_time) {
    Path level = scratch_write("talk.txt", SKETCH TALKER);
    App *app = open_app("reader");
    const Playing *playing = walk_into_talk(app, (PlayDef){{level.text}});
    assert_on_screen(app, "talk");
    int tick = run_tick(&playing->play.run);
    wait_for(app, 3);
    tap_key(app, SDL_SCANCODE_SPACE);
    tap_key(app, SDL_SCANCODE_SPACE); // This comes too soon to turn the second page.
    wait_for(app, 1);
    assert_on_screen(app, "talk");
    assert_int_equal(run_tick(&playing->play.run), tick);
    tap_key(app, SDL_SCANCODE_SPACE);
    assert_on_screen(app, "playing");
    wait_for(app, 0.2);
    assert_true(run_world(&playing->play.run)->heroes[0].grounded);
    app_close(app);
}

TEST(a_talk_can_be_skipped_outlives_a_reload_and_stays_out_of_time_trials) {
    Path level = scratch_write("skip.txt", SKETCH TALKER);
    App *app = open_app("skipper");
    walk_into_talk(app, (PlayDef){{level.text}});
    scratch_write("skip.txt", SKETCH "[all]\n##############\n[middle]\n.@..........E.\n.\n");
    wait_for(app, 0.5);
    assert_on_screen(app, "talk");
    tap_key(app, SDL_SCANCODE_ESCAPE);
    assert_on_screen(app, "playing");

    level = scratch_write("trial.txt", SKETCH TALKER);
    const Playing *playing = walk_into_talk(app, (PlayDef){{level.text}, .time_trial = true});
    assert_on_screen(app, "playing");
    assert_true(things_used(&run_world(&playing->play.run)->things, 1));
    app_close(app);
}

TEST(a_character_whom_the_level_does_not_need_waits_to_be_asked) {
    Path level = scratch_write("ask.txt", SKETCH
                               "[level]\nabilities = jump\n[things]\n1 = character; text = One\n"
                               "[all]\n##############\n[middle]\n.@..1.......E.\n.\n");
    App *app = open_app("passer-by");
    const Playing *playing = walk_into_talk(app, (PlayDef){{level.text}});
    wait_for(app, 0.5);
    assert_on_screen(app, "playing");
    assert_true(thing_look(&playing->scene->stage, run_world(&playing->play.run), 1).listens);
    hold_key(app, app->profile.settings.bindings.of[DEVICE_KEYBOARD][ACTION_ATTACK].codes[0], 0.1);
    assert_on_screen(app, "talk");
    app_close(app);
}

TEST(the_music_follows_the_level_the_row_and_a_timeline) {
    scratch_write("own.ini",
                  "[music shanty]\nfile = " SOURCE_DIR "/levels/examples/lighthouse/shanty.ogg\n");
    Path level = scratch_write(
        "music.txt", SKETCH
        "[level]\nart = own.ini\nmusic = shanty\nback_music = mine\n"
        "[things]\n1 = timeline; steps = 2 music title\n[all]\n########\n[middle]\n1@....E.\n.\n");
    App *app = open_app("listener");
    start_playing(app, (PlayDef){{level.text}});
    MixerSettings wish = app_mixer_settings(app);
    assert_string_equal(wish.music, "shanty");
    assert_non_null(manifest_find(wish.manifest, "music", "shanty"));
    tap_key(app, SDL_SCANCODE_UP);
    wait_for(app, 0.3);
    assert_string_equal(app_mixer_settings(app).music, "mine");
    wait_for(app, 2);
    assert_string_equal(app_mixer_settings(app).music, "title");
    app_close(app);
}

RUN_TESTS(CASE(play_waits_for_a_talk_which_goes_a_page_at_a_time),
          CASE(a_talk_can_be_skipped_outlives_a_reload_and_stays_out_of_time_trials),
          CASE(a_character_whom_the_level_does_not_need_waits_to_be_asked),
          CASE(the_music_follows_the_level_the_row_and_a_timeline))
