// Cutscenes as a player meets them: when they play, and that they leave play alone.
#include "app_driver.h"

#include "rowhopper/screens/playing.h"

#define STORY SKETCH "[level]\ncutscene_before = one.cutscene\ncutscene_after = two.cutscene\n"
#define FLAT "[all]\n############\n[middle]\n.@..o...E...\n.\n"
// The saw reaches the start in half a second.
#define DEADLY                                                                                     \
    "[things]\nO = saw; path = 0,0 -8,0; speed = "                                                 \
    "8\n[all]\n############\n[middle]\n.@...O...E\n.\n"

static Path level_with_story(const char *text) {
    scratch_write("one.cutscene", "music mine\nfox walk start 6\nfox: One\nfox: Two\n");
    scratch_write("two.cutscene", "fox: Three\n");
    return scratch_write("level.txt", text);
}

static void skip_cutscene(App *app) {
    assert_on_screen(app, "cutscene");
    tap_key(app, SDL_SCANCODE_ESCAPE);
    for (int i = 0; i < 40 && strcmp(screen_name(app), "cutscene") == 0; i++) {
        wait_for(app, 0.05);
    }
}

static void watch_cutscene(App *app) {
    assert_on_screen(app, "cutscene");
    for (int i = 0; i < 100 && strcmp(screen_name(app), "cutscene") == 0; i++) {
        hand_key(SDL_SCANCODE_SPACE, true);
        hand_key(SDL_SCANCODE_SPACE, false);
        app_frame(app, 0.1);
    }
}

static void run_to_exit(App *app, const Playing *playing) {
    hold_key(app, SDL_SCANCODE_RIGHT, 1);
    assert_true(run_is_over(&playing->play.run));
}

TEST(he_cannot_die_during_one_and_a_death_does_not_bring_it_back) {
    Path level = level_with_story(STORY DEADLY);
    App *app = open_app("mortal");
    const Playing *playing = start_playing(app, (PlayDef){{level.text}});
    tap_key(app, SDL_SCANCODE_R);
    hold_key(app, SDL_SCANCODE_RIGHT, 2);
    assert_string_equal(app_mixer_settings(app).music, "mine");
    assert_int_equal(run_tick(&playing->play.run), 0);
    assert_int_equal(run_world(&playing->play.run)->deaths, 0);
    skip_cutscene(app);
    hold_key(app, SDL_SCANCODE_LSHIFT, 1.5); // the saw waits for his first input
    assert_true(run_world(&playing->play.run)->deaths > 0);
    assert_on_screen(app, "playing");
    assert_string_not_equal(app_mixer_settings(app).music, "mine");
    app_close(app);
}

// The World is compared a little later, so that a press that leaked into play would show.
static uint64_t world_after(const char *player, void (*get_through)(App *)) {
    Path level = level_with_story(STORY FLAT);
    App *app = open_app(player);
    const Playing *playing = start_playing(app, (PlayDef){{level.text}});
    get_through(app);
    assert_on_screen(app, "playing");
    wait_for(app, 0.2);
    assert_between(run_tick(&playing->play.run), 0, 25);
    uint64_t hash = run_hash(&playing->play.run);
    app_close(app);
    return hash;
}

TEST(skipping_one_leaves_the_same_world_as_watching_it) {
    assert_true(world_after("skipper", skip_cutscene) == world_after("watcher", watch_cutscene));
}

TEST(each_plays_once_until_the_player_asks_for_the_story_again) {
    Path level = level_with_story(STORY FLAT);
    App *app = open_app("regular");
    Playing *playing = play_open(app, &(PlayDef){{level.text}});
    app_frame(app, FRAME);
    skip_cutscene(app);
    playing_retry(playing, app);
    playing_restart(playing, app, false);
    app_frame(app, FRAME);
    assert_on_screen(app, "playing");
    run_to_exit(app, playing);
    tap_key(app, SDL_SCANCODE_ESCAPE); // Hurrying to the results does not lose it.
    uint64_t finished = run_hash(&playing->play.run);
    watch_cutscene(app);
    wait_for(app, 1.5);
    assert_on_screen(app, "results");
    assert_true(run_hash(&playing->play.run) == finished);

    playing_restart(playing, app, false);
    app_frame(app, FRAME);
    run_to_exit(app, playing);
    wait_for(app, 1.5);
    assert_on_screen(app, "results");

    playing_leave(playing, app);
    playing = play_open(app, &(PlayDef){{level.text}});
    app_frame(app, FRAME);
    assert_on_screen(app, "playing");
    playing_retell(playing, app);
    app_frame(app, FRAME);
    assert_on_screen(app, "cutscene");
    app_close(app);
}

TEST(a_time_trial_has_none) {
    Path level = level_with_story(STORY FLAT);
    App *app = open_app("racer");
    const Playing *playing = start_playing(app, (PlayDef){{level.text}, .time_trial = true});
    run_to_exit(app, playing);
    wait_for(app, 1.5);
    assert_on_screen(app, "results");
    app_close(app);
}

TEST(saving_the_script_starts_it_again_and_a_broken_one_changes_nothing) {
    Path level = level_with_story(STORY FLAT);
    App *app = open_app("writer");
    start_playing(app, (PlayDef){{level.text}});
    scratch_write("one.cutscene", "music title\nfox wlak\n");
    wait_for(app, 0.6);
    assert_string_equal(app_mixer_settings(app).music, "mine");
    scratch_write("one.cutscene", "music rooftops\nfox: Again\n");
    wait_for(app, 0.6);
    assert_string_equal(app_mixer_settings(app).music, "rooftops");
    assert_on_screen(app, "cutscene");
    app_close(app);
}

RUN_TESTS(CASE(he_cannot_die_during_one_and_a_death_does_not_bring_it_back),
          CASE(skipping_one_leaves_the_same_world_as_watching_it),
          CASE(each_plays_once_until_the_player_asks_for_the_story_again),
          CASE(a_time_trial_has_none),
          CASE(saving_the_script_starts_it_again_and_a_broken_one_changes_nothing))
