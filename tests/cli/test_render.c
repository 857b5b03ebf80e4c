#include "rowhopper/base/file.h"
#include "support/program.h"
#include "support/scratch.h"
#include "support/test.h"

#define LEVEL_TOP "rowhopper sketch 1\n[middle]\n.@....o...E.\n"

static Path level(void) {
    return scratch_write("level.txt", LEVEL_TOP "[all]\n############\n");
}

static Path recorded_run(void) {
    Path replay = scratch_path("run.replay");
    Outcome outcome = ROWHOPPER("sim", level().text, scratch_write("run.txt", "60 right\n").text,
                                "--record", replay.text);
    assert_int_equal(outcome.status, 0);
    return replay;
}

typedef struct {
    int width, height;
    size_t bytes;
} Picture;

static Picture picture_in(Path path) {
    Bytes png;
    Error error;
    assert_true(file_read(path.text, &png, &error));
    assert_memory_equal(png.data + 1, "PNG", 3);
    const unsigned char *size = (const unsigned char *)png.data + 16;
    Picture picture = {size[2] << 8 | size[3], size[6] << 8 | size[7], png.size};
    free(png.data);
    return picture;
}

TEST(it_draws_the_whole_level_and_can_shade_the_solvers_reach) {
    Path plain = scratch_path("plain.png"), shaded = scratch_path("shaded.png");
    Outcome outcome = ROWHOPPER("render", level().text, "-o", plain.text);
    assert_int_equal(outcome.status, 0);
    assert_string_equal(outcome.out, "");
    assert_int_equal(picture_in(plain).width, 12 * 16 + 3 * 8);
    assert_int_equal(ROWHOPPER("render", level().text, "-o", shaded.text, "--reach").status, 0);
    assert_int_not_equal(picture_in(shaded).bytes, picture_in(plain).bytes);
}

static Outcome render_tick(Path level_file, Path replay, const char *tick) {
    return ROWHOPPER("render", level_file.text, "-o", scratch_path("frame.png").text, "--replay",
                     replay.text, "--tick", tick);
}

TEST(it_draws_any_tick_of_a_replay) {
    Path replay = recorded_run();
    assert_int_equal(render_tick(level(), replay, "0").status, 0);
    Picture first = picture_in(scratch_path("frame.png"));
    assert_int_equal(render_tick(level(), replay, "60").status, 0);
    assert_int_equal(first.width, 640);
    assert_int_equal(first.height, 360);
    assert_int_not_equal(picture_in(scratch_path("frame.png")).bytes, first.bytes);

    Outcome outcome = render_tick(level(), replay, "61");
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.err, "it has no tick 61; give --tick from 0 to 60");
}

TEST(a_replay_of_a_changed_level_is_drawn_as_a_film_with_a_warning) {
    Path changed = scratch_write("changed.txt", LEVEL_TOP "[all]\n########..##\n");
    Outcome outcome = render_tick(changed, recorded_run(), "30");
    assert_int_equal(outcome.status, 0);
    assert_contains(outcome.err, "warning: it was recorded on another level or version");
}

TEST(options_that_do_not_go_together_are_bad_usage) {
    Path png = scratch_path("never.png");
    assert_int_equal(ROWHOPPER("render", level().text).status, 2);
    assert_int_equal(ROWHOPPER("render", level().text, "-o", png.text, "--tick", "3").status, 2);
    assert_int_equal(render_tick(level(), recorded_run(), "1.5").status, 2);
    assert_false(file_exists(png.text));
}

TEST(a_picture_that_cannot_be_written_is_named) {
    Outcome outcome = ROWHOPPER("render", level().text, "-o", scratch_path("no/such.png").text);
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.err, "no/such.png");
}

TEST(an_image_that_cannot_be_measured_is_never_decoded) {
    scratch_write("sky.svg", "<svg width='20' height='20'><rect width='20' height='20'/></svg>");
    Path map = scratch_write(
        "map.tmx",
        "<map width='2' height='2' tilewidth='16' tileheight='16'>"
        "<imagelayer><image source='sky.svg'/></imagelayer>"
        "<objectgroup name='middle'><object type='start' x='8' y='32'/></objectgroup></map>");
    assert_contains(ROWHOPPER("check", map.text).err, "warning: image \"sky.svg\" is in a format");
    Outcome outcome = ROWHOPPER("render", map.text, "-o", scratch_path("out.png").text);
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.err, "sky.svg: error: the game does not draw this format");
}

RUN_TESTS(CASE(it_draws_the_whole_level_and_can_shade_the_solvers_reach),
          CASE(it_draws_any_tick_of_a_replay),
          CASE(a_replay_of_a_changed_level_is_drawn_as_a_film_with_a_warning),
          CASE(options_that_do_not_go_together_are_bad_usage),
          CASE(a_picture_that_cannot_be_written_is_named),
          CASE(an_image_that_cannot_be_measured_is_never_decoded))
