#include "support/program.h"
#include "support/scratch.h"
#include "support/test.h"

static Path good_level(void) {
    return scratch_write("good.txt", "rowhopper sketch 1\n[middle]\n@..E\n####\n");
}

#define PLAY(...) ROWHOPPER("play", "--user-dir", scratch_path("user").text, __VA_ARGS__)

static void assert_one_message(Outcome outcome, int status, const char *part) {
    assert_contains(outcome.err, part);
    assert_int_equal(outcome.status, status);
    assert_string_equal(outcome.out, "");
    assert_string_equal(strchr(outcome.err, '\n'), "\n");
}

TEST(a_missing_empty_or_malformed_level_gives_one_message) {
    assert_one_message(PLAY(scratch_path("missing.tmx").text), 1, "missing.tmx: error: ");
    assert_one_message(PLAY(scratch_write("empty.tmx", "").text), 1, "empty.tmx: error: ");
    assert_one_message(PLAY(scratch_write("cut.tmx", "<map wid").text), 1, "cut.tmx:1: error: ");
}

TEST(so_does_a_missing_empty_or_malformed_image) {
    Path map = scratch_write(
        "map.tmx",
        "<map orientation='orthogonal' width='3' height='2' tilewidth='16' "
        "tileheight='16'><tileset firstgid='1' name='t' tilewidth='16' tileheight='16' "
        "tilecount='1' columns='1'><image source='tiles.png' width='16' height='16'/>"
        "</tileset><layer name='middle' width='3' height='2'><data encoding='csv'>"
        "0,0,0,1,1,1</data></layer><objectgroup name='things'>"
        "<object id='1' type='start' x='8' y='16'><point/></object>"
        "<object id='2' type='exit' x='40' y='16'><point/></object></objectgroup></map>");
    assert_one_message(PLAY(map.text), 1, "tiles.png");
    scratch_write("tiles.png", "");
    assert_one_message(PLAY(map.text), 1, "tiles.png");
    scratch_write("tiles.png", "\x89PNG\r\n\x1a\n and then nonsense");
    assert_one_message(PLAY(map.text), 1, "tiles.png");
}

TEST(so_does_a_bad_replay_tuning_or_place_to_record) {
    Path level = good_level();
    assert_one_message(PLAY(level.text, "--replay", level.text), 1, "replay");
    assert_one_message(PLAY(level.text, "--tuning", "clasic"), 1, "classic");
    assert_one_message(PLAY(level.text, "--record", scratch_path("no/such.replay").text), 1,
                       "cannot record here");
}

TEST(bad_options_are_usage_errors) {
    Path level = good_level();
    assert_int_equal(PLAY(level.text, "--size", "1280").status, 2);
    assert_int_equal(PLAY(level.text, "--size", "0x0").status, 2);
    assert_int_equal(PLAY(level.text, "--at", "3,4").status, 2);
    assert_int_equal(PLAY(level.text, "--record", "a", "--replay", "b").status, 2);
}

TEST(with_no_display_it_says_so) {
    Path level = good_level();
    Outcome outcome = program_run((const char *[]){
        "env", "-u", "DISPLAY", "-u", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER=x11", ROWHOPPER_PROGRAM,
        "play", level.text, "--user-dir", scratch_path("user").text, NULL});
    assert_one_message(outcome, 1, "cannot open a window");
}

RUN_TESTS(CASE(a_missing_empty_or_malformed_level_gives_one_message),
          CASE(so_does_a_missing_empty_or_malformed_image),
          CASE(so_does_a_bad_replay_tuning_or_place_to_record), CASE(bad_options_are_usage_errors),
          CASE(with_no_display_it_says_so))
