// Acting a script; and the campaign's scripts, on the ground that they ask for.
#include "rowhopper/base/memory.h"
#include "staging.h"

#include "rowhopper/base/file.h"
#include "rowhopper/sim/tick.h"

static void act_for(Performance *show, double seconds) {
    for (int i = 0; i < ticks_in(seconds); i++) {
        performance_tick(show);
    }
}

TEST(moves_take_turns_unless_they_are_meanwhile) {
    Performance show = performance_of(&staged("cast owl\nowl at exit\nfox walk start 4 in 1\n"
                                              "meanwhile owl walk owl -6 back in 2\n"
                                              "fox walk start in 1\nwait 5")
                                           ->cutscene);
    const Figure *fox = &show.figures[FOX_FIGURE], *owl = &show.figures[1];
    act_for(&show, 0.5);
    assert_near(fox->spot.at.x, 4.5, 0.1);
    assert_near(owl->spot.at.x, 16.5, 0);
    act_for(&show, 1);
    assert_near(fox->spot.at.x, 4.5, 0.1);
    assert_near(owl->spot.at.x, 15, 0.1);
    assert_true(fox->facing == -1 && owl->facing == -1);
    assert_string_equal(owl->pose, "walk");
    act_for(&show, 2);
    assert_near(owl->spot.depth, ROW_BACK, 0);
    assert_string_equal(owl->pose, "idle");
}

TEST(a_load_goes_with_its_carrier_until_it_moves_by_itself) {
    Performance show = performance_of(
        &staged("cast parcel\nfox take parcel\nfox walk start 5 in 1\nparcel jump fox 1 in 1\n"
                "fox walk start in 1\nwait 5")
             ->cutscene);
    act_for(&show, 0.5);
    assert_near(show.figures[1].spot.at.x, 5, 0.1);
    act_for(&show, 3);
    assert_near(show.figures[1].spot.at.x, 8.5, 1e-9);
}

TEST(a_line_waits_for_the_player_who_first_hurries_it_and_then_goes_on) {
    Performance show = performance_of(
        &staged("fox: This is much too long a line to appear all at once.\nfox: Two")->cutscene);
    act_for(&show, 0.1);
    performance_go_on(&show); // This comes too soon to count.
    act_for(&show, 0.2);
    assert_between(performance_line_share(&show), 0.1, 0.9);
    performance_go_on(&show);
    assert_near(performance_line_share(&show), 1, 0);
    act_for(&show, 100);
    assert_int_equal(show.line->line, 1);
    performance_go_on(&show);
    act_for(&show, 100);
    assert_string_equal(show.line->words, "Two");
    assert_false(performance_is_over(&show));
    performance_skip(&show);
    act_for(&show, 0.5);
    assert_true(performance_is_over(&show));
}

// The campaign's level that names the script, or else flat ground.
static Path level_for(const char *script) {
    PathList levels = folder_list(SOURCE_DIR "/levels/campaign", ".tmx");
    *APPEND(levels.paths, levels.count) = path_of(SOURCE_DIR "/levels/campaign/story/credits.tmx");
    Path found = flat_level();
    for (int i = 0; i < levels.count; i++) {
        Bytes map;
        Error error;
        assert_true(file_read_text(levels.paths[i].text, &map, &error));
        found = strstr(map.data, path_name(script)) ? levels.paths[i] : found;
        free(map.data);
    }
    free(levels.paths);
    return found;
}

TEST(each_script_of_the_campaign_fits_its_ground_and_is_read_in_under_30_seconds) {
    PathList scripts = folder_list(SOURCE_DIR "/levels/campaign/story", ".cutscene");
    assert_true(scripts.count >= 7);
    for (int i = 0; i < scripts.count; i++) {
        Bytes text;
        Error error;
        assert_true(file_read_text(scripts.paths[i].text, &text, &error));
        const Staging *staging = staged_in(level_for(scripts.paths[i].text), text.data);
        assert_string_equal(staging->findings.text, "");
        Performance show = performance_of(&staging->cutscene);
        while (!performance_is_over(&show)) {
            performance_tick_unattended(&show);
        }
        print_message("# %s: %.1f s\n", path_name(scripts.paths[i].text), show.seconds);
        assert_between(show.seconds, 5, 30);
        free(text.data);
    }
    free(scripts.paths);
}

RUN_TESTS(CASE(moves_take_turns_unless_they_are_meanwhile),
          CASE(a_load_goes_with_its_carrier_until_it_moves_by_itself),
          CASE(a_line_waits_for_the_player_who_first_hurries_it_and_then_goes_on),
          CASE(each_script_of_the_campaign_fits_its_ground_and_is_read_in_under_30_seconds))
