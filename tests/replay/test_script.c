#include "rowhopper/replay/script.h"

#include "support/script_text.h"
#include "support/test.h"

static void assert_reads_as(const char *text, const char *tidied) {
    Script script;
    Error error;
    assert_true(script_parse(&script, text, "moves.txt", &error));
    Bytes printed = {0};
    script_print(&script, &printed);
    assert_string_equal(printed.data ? printed.data : "", tidied);
    free(printed.data);
    script_free(&script);
}

static void assert_refused(const char *text, const char *message) {
    Script script;
    Error error;
    assert_false(script_parse(&script, text, "moves.txt", &error));
    assert_contains(error_text(&error).text, message);
    assert_int_equal(script.count, 0);
}

TEST(each_line_holds_its_input_for_its_ticks) {
    Script script;
    Error error;
    assert_true(script_parse(&script, "1\n2 right jump\n1 x=-0.4 back grab", "", &error));
    const Input expected[] = {{0, 0},
                              {BUTTON_JUMP, FULL_TILT},
                              {BUTTON_JUMP, FULL_TILT},
                              {BUTTON_BACK | BUTTON_GRAB, -400}};
    ScriptCursor at = {&script};
    Input input;
    for (int i = 0; i < 4; i++) {
        assert_true(script_next(&at, &input));
        assert_true(input_same(input, expected[i]));
    }
    assert_false(script_next(&at, &input));
    assert_int_equal(script.ticks, 4);
    script_free(&script);
}

TEST(every_word_reads_back) {
    const char *text = "3 left up down back front jump slide dash grab attack\n2 x=0.125\n";
    assert_reads_as(text, text);
}

TEST(opposite_keys_cancel_and_the_stick_overrides_them) {
    assert_reads_as("5 left right", "5\n");
    assert_reads_as("5 x=0.4 left", "5 x=0.4\n");
    assert_reads_as("5 right x=0", "5\n");
}

TEST(files_as_people_save_them_read_the_same) {
    assert_reads_as("\xEF\xBB\xBF# warm up\r\n\r\n  30\t RIGHT Jump# go \r\n0 left\r\n4 X=-1",
                    "30 right jump\n4 left\n");
    assert_reads_as("", "");
}

TEST(mistakes_name_the_line_and_the_cure) {
    assert_refused("1\n20 rihgt",
                   "moves.txt:2: error: unknown word \"rihgt\"; did you mean \"right\"?");
    assert_refused("20 somersault", "use left, right");
    assert_refused("right 20", "\"right\" is not a number of ticks");
    assert_refused("-3 right", "not a number of ticks");
    assert_refused("1.5 right", "not a number of ticks");
    assert_refused("5 x=2", "from -1 to 1");
    assert_refused("5 x=nan", "from -1 to 1");
    assert_refused("99999999\n99999999999999999999", "moves.txt:2: error: the script is longer");
}

RUN_TESTS(CASE(each_line_holds_its_input_for_its_ticks), CASE(every_word_reads_back),
          CASE(opposite_keys_cancel_and_the_stick_overrides_them),
          CASE(files_as_people_save_them_read_the_same), CASE(mistakes_name_the_line_and_the_cure))
