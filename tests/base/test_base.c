#include "rowhopper/base/file.h"
#include "rowhopper/base/ini_file.h"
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

TEST(text_saved_as_utf16_reads_as_utf8) {
    Path path = scratch_path("wide.txt");
    Bytes bytes;
    Error error;
    assert_true(file_write(path.text,
                           "\xff\xfe"
                           "a\0\xe9\0\xac\x20",
                           8, &error));
    assert_true(file_read_text(path.text, &bytes, &error));
    assert_string_equal(bytes.data, "a\xc3\xa9\xe2\x82\xac");
    free(bytes.data);
}

static bool count_entry(void *count, const IniEntry *entry, Error *error) {
    (void)entry, (void)error;
    ++*(int *)count;
    return true;
}

TEST(a_long_ini_line_is_refused_rather_than_cut_unless_it_is_a_comment) {
    Bytes text = {0};
    Error error;
    int count = 0;
    bytes_printf(&text, "; %0400d\na = 1\nb = %0400d\n", 0, 0);
    assert_false(ini_file_parse(text.data, "long.ini", count_entry, &count, &error));
    assert_int_equal(error.line, 3);
    assert_int_equal(count, 1);
    free(text.data);
}

RUN_TESTS(CASE(a_message_names_its_place_and_cannot_drive_a_terminal),
          CASE(a_flood_of_warnings_does_not_hide_the_error),
          CASE(lines_are_the_same_however_they_end), CASE(only_a_whole_finite_decimal_is_a_number),
          CASE(a_guess_is_offered_only_when_it_is_close),
          CASE(a_pipe_a_folder_and_a_huge_file_are_refused),
          CASE(writing_through_a_link_changes_its_file_and_keeps_the_permissions),
          CASE(text_saved_as_utf16_reads_as_utf8),
          CASE(a_long_ini_line_is_refused_rather_than_cut_unless_it_is_a_comment))
