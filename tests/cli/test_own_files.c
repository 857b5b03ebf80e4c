// The art and the tuning that a level brings with it.
#include "rowhopper/base/file.h"
#include "support/program.h"
#include "support/scratch.h"
#include "support/test.h"

#define LEVEL(properties, things)                                                                  \
    "rowhopper sketch 1\n[level]\n" properties "\n[things]\n" things "\n"
// The exit is on a slick wall that is too high for the usual jump.
#define WALL                                                                                       \
    "[all]\n.......E\n......%%\n......%%\n......%%\n......%%\n......%%\n......%%\n......%%\n#####" \
    "###\n[middle]\n.@.w....\n.\n"

static const char *complaints(const char *level_text, const char *own_text, int status) {
    scratch_write("own.ini", own_text);
    Outcome outcome = ROWHOPPER("check", scratch_write("level.txt", level_text).text);
    assert_int_equal(outcome.status, status);
    return outcome.err;
}

TEST(a_levels_tuning_holds_in_play_in_the_solver_and_in_replays) {
    scratch_write("moon.ini", "[gravity]\nstrength = 40\n");
    Path level = scratch_write("moon.txt", LEVEL("tuning = moon.ini", "w = coin") WALL);
    Path usual = scratch_write("earth.txt", LEVEL("", "w = coin") WALL),
         replay = scratch_path("moon.replay");
    assert_int_equal(ROWHOPPER("solve", usual.text, "--ticks", "100000").status, 1);
    assert_int_equal(ROWHOPPER("solve", level.text, "--ticks", "100000", "-o", replay.text).status,
                     0);
    Outcome verified = ROWHOPPER("verify", level.text, replay.text);
    assert_true(verified.status == 0 && !verified.err[0]);

    scratch_write("moon.ini", "[gravity]\nstrength = 41\n");
    assert_contains(ROWHOPPER("verify", level.text, replay.text).err,
                    "before this one was changed");
}

TEST(mistakes_in_its_own_files_are_named) {
#define ART(things) LEVEL("art = own.ini", things) WALL
    assert_contains(complaints(LEVEL("art = none.ini", "w = coin") WALL, "", 1),
                    "level.txt:3: error: \"none.ini\" is missing");
    assert_contains(complaints(ART("w = coin"), "[sprite a]\nfile = a.png\n", 1),
                    "own.ini:2: error: \"a.png\" is missing");
    scratch_write("b.png", "not a picture");
    assert_contains(complaints(ART("w = coin"), "[sprite b]\nfile = b.png\n", 1), "b.png");
    assert_contains(complaints(ART("w = coin"), "[theme sea]\nhaze = #000000\n", 1), "[theme sea]");
    assert_contains(complaints(ART("w = coin"), "[sound jump]\nvary = 1\n", 1),
                    "cannot have a [sound]");
    assert_contains(complaints(ART("w = coin; sprite = pearl"), "", 0),
                    "there is no [sprite thing.pearl.idle]");
    assert_contains(complaints(LEVEL("music = jig", "w = coin") WALL, "", 0),
                    "there is no [music jig]");
    assert_contains(
        complaints(LEVEL("tuning = own.ini", "w = coin") WALL, "[assist]\ninvincible = yes\n", 1),
        "the player's to choose");
    assert_contains(complaints(LEVEL("art = by Ann", "w = coin") WALL, "", 0),
                    "has no effect unless it names an .ini file");
}

static Bytes picture_with(const char *own_text) {
    scratch_write("own.ini", own_text);
    Path level = scratch_write("level.txt", ART("w = coin")), output = scratch_path("level.png");
    assert_int_equal(ROWHOPPER("render", level.text, "-o", output.text).status, 0);
    Bytes bytes;
    assert_true(file_read(output.text, &bytes, &(Error){0}));
    return bytes;
}

TEST(its_own_sprite_theme_key_or_backdrop_replaces_the_games) {
#define CLAW "file = " SOURCE_DIR "/levels/examples/lighthouse/claw.png\n"
    static const char *const OWN[] = {"[sprite thing.coin.idle]\n" CLAW,
                                      "[theme ruins]\nhaze = #00ff00\n",
                                      "[backdrop ruins.1]\n" CLAW};
    Bytes usual = picture_with("");
    for (int i = 0; i < 3; i++) {
        Bytes own = picture_with(OWN[i]);
        assert_true(own.size != usual.size || memcmp(own.data, usual.data, own.size) != 0);
        free(own.data);
    }
    free(usual.data);
}

RUN_TESTS(CASE(a_levels_tuning_holds_in_play_in_the_solver_and_in_replays),
          CASE(mistakes_in_its_own_files_are_named),
          CASE(its_own_sprite_theme_key_or_backdrop_replaces_the_games))
