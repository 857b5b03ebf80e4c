#include "rowhopper/game/tuning_save.h"

#include "rowhopper/base/file.h"
#include "support/scratch.h"
#include "support/test.h"

static Tuning faster(void) {
    Tuning tuning = tuning_defaults();
    tuning.run.limit = 14.5;
    tuning.jump.speed = 30;
    return tuning;
}

static bool save(const Tuning *tuning, Path *file, Error *error) {
    return tuning_save(tuning, file, scratch_path("data").text, scratch_path("user").text, error);
}

static void assert_saves(const Tuning *tuning, Path *file) {
    Error error;
    Tuning read;
    assert_true(save(tuning, file, &error));
    assert_true(tuning_read(&read, file->text, &error));
    assert_true(tuning_same(&read, tuning));
}

static void assert_file_holds(Path file, const char *part) {
    Bytes text = {0};
    Error error;
    assert_true(file_read_text(file.text, &text, &error));
    assert_contains(text.data, part);
    free(text.data);
}

TEST(a_file_of_ones_own_keeps_its_comments) {
    Path file = scratch_write("own.ini", "; floaty\r\n[RUN]\r\n  Limit = 9 ; slow\r\nforce=90");
    Tuning tuning = faster();
    assert_saves(&tuning, &file);
    assert_file_holds(scratch_path("own.ini"),
                      "; floaty\n[RUN]\n  Limit = 14.5 ; slow\nforce=150\n");
    tuning.jump.speed = 20;
    assert_saves(&tuning, &file);
}

TEST(a_key_that_was_left_without_a_value_gets_one) {
    Path file = scratch_write("unfinished.ini", "[run]\nlimit =\n");
    Tuning tuning = faster();
    assert_saves(&tuning, &file);
}

TEST(a_preset_and_an_earlier_save_are_never_overwritten) {
    Path preset = scratch_write("data/tuning/classic.ini", "[run]\nlimit = 3\n");
    Path earlier = scratch_write("user/tuning.ini", "[run]\nlimit = 5\n");
    Path file = scratch_path("user/../data/tuning/classic.ini");
    Tuning tuning = faster();
    assert_saves(&tuning, &file);
    assert_string_equal(file.text, scratch_path("user/tuning-2.ini").text);
    assert_file_holds(preset, "limit = 3\n");
    assert_file_holds(earlier, "limit = 5\n");
}

TEST(a_file_that_is_being_edited_and_is_broken_is_left_alone) {
    Path file = scratch_write("broken.ini", "[run]\nlimt = 9\n");
    Tuning tuning = faster();
    Error error;
    assert_false(save(&tuning, &file, &error));
    assert_int_equal(error.line, 2);
    assert_file_holds(file, "limt = 9\n");
}

RUN_TESTS(CASE(a_file_of_ones_own_keeps_its_comments),
          CASE(a_key_that_was_left_without_a_value_gets_one),
          CASE(a_preset_and_an_earlier_save_are_never_overwritten),
          CASE(a_file_that_is_being_edited_and_is_broken_is_left_alone))
