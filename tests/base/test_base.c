#include "rowhopper/base/file.h"
#include "rowhopper/base/ini_file.h"
#include "rowhopper/base/memory.h"
#include "support/scratch.h"
#include "support/test.h"

#include <sys/stat.h>
#include <unistd.h>

TEST(a_message_names_its_place_and_cannot_drive_a_terminal) {
    Error error;
    error_set(&error, "one.tmx", 41, "bad \"%s\"", "\x1b[2J\xc2\x9b\xff%s\xc3\xa9");
    assert_string_equal(error_text(&error).text, "one.tmx:41: error: bad \"?[2J???%s\xc3\xa9\"");
}

TEST(a_flood_of_warnings_does_not_hide_the_error) {
    Report report = {0};
    for (int i = 0; i < 2 * REPORT_MAX_ITEMS; i++) {
        report_warning(&report, "", 0, "hm");
    }
    report_error(&report, "", 0, "the reason");
    assert_string_equal(report_first_error(&report)->message, "the reason");
    report_free(&report);
}

TEST(lines_are_the_same_however_they_end) {
    char text[] = "\xef\xbb\xbfone  \r\ntwo\rthree\n\nfive";
    const char *const EXPECTED[] = {"one", "two", "three", "", "five"};
    Lines lines = lines_of(text);
    for (int i = 0; i < 5; i++) {
        assert_string_equal(lines_next(&lines), EXPECTED[i]);
    }
    assert_null(lines_next(&lines));
}

TEST(only_a_whole_finite_decimal_is_a_number) {
    double number = 0;
    assert_true(text_to_number(" -1e-05 ", &number) && number == -1e-05);
    const char *const BAD[] = {"", "1,5", "3 m", "nan", "inf", "1e999", "0x10"};
    for (int i = 0; i < 7; i++) {
        assert_false(text_to_number(BAD[i], &number));
    }
}

TEST(a_guess_is_offered_only_when_it_is_close) {
    Guess near = {"Cion"}, far = {"dragon"};
    for (const char *const *word = (const char *[]){"cart", "coin", "door", NULL}; *word; word++) {
        guess_offer(&near, *word);
        guess_offer(&far, *word);
    }
    assert_string_equal(near.best, "coin");
    assert_true(guess_is_close(&near));
    assert_false(guess_is_close(&far));
}

TEST(a_pipe_a_folder_and_a_huge_file_are_refused) {
    Bytes bytes;
    Error error;
    assert_int_equal(mkfifo(scratch_path("pipe").text, 0600), 0);
    assert_false(file_read(scratch_path("pipe").text, &bytes, &error));
    assert_contains(error.message, "pipe");
    assert_false(file_read(scratch_path("").text, &bytes, &error));
    assert_contains(error.message, "folder");
    assert_int_equal(truncate(scratch_write("huge", "").text, ((off_t)FILE_MAX_MIB << 20) + 1), 0);
    assert_false(file_read(scratch_path("huge").text, &bytes, &error));
    assert_contains(error.message, "64 MiB");
}

TEST(writing_through_a_link_changes_its_file_and_keeps_the_permissions) {
    Path real = scratch_write("dotfiles/feel.ini", "old"), link = scratch_path("feel.ini");
    assert_int_equal(chmod(real.text, 0600), 0);
    assert_int_equal(symlink(real.text, link.text), 0);
    Error error;
    assert_true(file_write(link.text, "new", 3, &error));

    Bytes text;
    assert_true(file_read(real.text, &text, &error));
    assert_string_equal(text.data, "new");
    free(text.data);
    struct stat info;
    assert_int_equal(stat(link.text, &info), 0);
    assert_int_equal(info.st_mode & 0777, 0600);
}

#define assert_reads_as(raw, expected) check_reads_as(raw, sizeof(raw) - 1, expected)

static void check_reads_as(const char *raw, size_t size, const char *expected) {
    Path path = scratch_path("wide.txt");
    Bytes bytes;
    Error error;
    assert_true(file_write(path.text, raw, size, &error));
    assert_int_equal(file_read_text(path.text, &bytes, &error), expected != NULL);
    assert_string_equal(expected ? bytes.data : "", expected ? expected : "");
    free(bytes.data);
}

TEST(text_saved_as_utf16_reads_as_utf8) {
    assert_reads_as("\xff\xfez\0\xe9\0\xac\x20", "z\u00e9\u20ac");
    assert_reads_as("\xfe\xff\0z\0\xe9\x20\xac", "z\u00e9\u20ac");
    assert_reads_as("\xff\xfe\x3e\xd8\x8a\xdd", "\U0001f98a");
    assert_reads_as("\xff\xfe\x3e\xd8z\0!", "?z"); // half a pair, and half a unit
    assert_reads_as("\xff\xfe", "");
    assert_reads_as("\xff\xfe\0\0z\0\0\0", NULL); // UTF-32
}

static bool list_entry(void *list, const IniEntry *entry, Error *error) {
    (void)error;
    bytes_printf(list, "%d[%s]%s=%s|", entry->line, entry->section, entry->key, entry->value);
    return true;
}

// NULL expects the last line to be refused.
static void assert_ini_gives(const char *text, const char *expected) {
    Bytes list = {0};
    Error error;
    assert_int_equal(ini_file_parse(text, "", list_entry, &list, &error), expected != NULL);
    if (expected) {
        assert_string_equal(list.data, expected);
    } else {
        assert_int_equal(error.line, 1 + text_count_newlines(text, text + strlen(text)));
    }
    free(list.data);
}

TEST(ini_text_is_read_as_people_write_it) {
    assert_ini_gives("a=1\n[ Run ] ; fast\n  Top: x;y ; z\n# c\n;d\n\ne = ;",
                     "1[]a=1|3[run]top=x;y|7[run]e=|");
    assert_ini_gives("a=1\n[run", NULL);
    assert_ini_gives("a=1\nb ; = 2", NULL);
}

TEST(an_ini_line_may_have_any_length) {
    for (int length = 190; length < 5000; length += length < 210 ? 1 : 1000) {
        Bytes text = {0}, expected = {0};
        bytes_printf(&text, "a=%0*d\nb=1\n", length, 0);
        bytes_printf(&expected, "1[]a=%0*d|2[]b=1|", length, 0);
        assert_ini_gives(text.data, expected.data);
        free(text.data);
        free(expected.data);
    }
}

TEST(every_blank_and_look_alike_reads_as_the_plain_one) {
    const char *const BLANKS[] = {"\u00a0", "\u2009", "\u202f", "\u3000", "\u200b",
                                  "\u200e", "\u2060", "\ufeff", "\u00ad", "\f"};
    for (int i = 0; i < COUNT_OF(BLANKS); i++) {
        const char *b = BLANKS[i];
        Path text = path_printf("%s[%srun%s]%s\n%s\n%stop%s=%s5%s; why", b, b, b, b, b, b, b, b, b);
        assert_ini_gives(text.text, "3[run]top=5|");
        double number = 0;
        assert_true(text_to_number(path_printf("%s2%s", b, b).text, &number) && number == 2);
    }
    assert_ini_gives("; note\u2028\uff54o\u200bp = a\u2013b\u00a0c.png",
                     "2[]top=a\u2013b\u00a0c.png|");
    const char *const NUMBERS[] = {"\u22121.5", "\u20131.5", "\uff0d\uff11\uff0e\uff15"};
    for (int i = 0; i < COUNT_OF(NUMBERS); i++) {
        double number = 0;
        assert_true(text_to_number(NUMBERS[i], &number) && number == -1.5);
    }
    assert_false(text_to_number("1\u00a0000", &(double){0}));
}

TEST(a_message_names_a_character_that_is_not_what_it_seems) {
    const char *const CASES[][2] = {
        {"top\u00a0speed", " (that holds a no-break space, U+00A0)"},
        {"to\u200bp", " (that holds an invisible character, U+200B)"},
        {"t\u043ep", " (that holds a Cyrillic letter, U+043E)"},
        {"top\uff1d5", " (that holds a look-alike of an ASCII character, U+FF1D)"},
        {"top\xa0", " (that holds the byte 0xA0; save the file as UTF-8)"},
        {"caf\u00e9 \u043b\u0438\u0441 cut\xe2\x82", ""}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Error error;
        error_set(&error, "", 0, "%s|", CASES[i][0]);
        assert_string_equal(strchr(error.message, '|') + 1, CASES[i][1]);
        Error outer;
        error_set(&outer, "", 0, "%s", error.message);
        assert_string_equal(outer.message, error.message);
    }
}

TEST(a_list_of_choices_says_when_it_is_cut) {
    Guess guess = {.typed = "x"};
    for (int i = 0; i < 100; i++) {
        guess_offer(&guess, "choice");
    }
    assert_true(text_ends_with(guess.offered, "choice, ..."));
}

RUN_TESTS(CASE(a_message_names_its_place_and_cannot_drive_a_terminal),
          CASE(a_flood_of_warnings_does_not_hide_the_error),
          CASE(lines_are_the_same_however_they_end), CASE(only_a_whole_finite_decimal_is_a_number),
          CASE(a_guess_is_offered_only_when_it_is_close),
          CASE(a_pipe_a_folder_and_a_huge_file_are_refused),
          CASE(writing_through_a_link_changes_its_file_and_keeps_the_permissions),
          CASE(text_saved_as_utf16_reads_as_utf8), CASE(ini_text_is_read_as_people_write_it),
          CASE(an_ini_line_may_have_any_length),
          CASE(every_blank_and_look_alike_reads_as_the_plain_one),
          CASE(a_message_names_a_character_that_is_not_what_it_seems),
          CASE(a_list_of_choices_says_when_it_is_cut))
