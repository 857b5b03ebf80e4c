// The man page and docs/commands.md against the program's own help.
#include "rowhopper/base/file.h"
#include "rowhopper/base/memory.h"
#include "support/program.h"
#include "support/test.h"

#include <stdio.h>

// Without roff's backslashes.
static char *read_page(const char *path) {
    Bytes page;
    Error error;
    assert_true(file_read_text(path, &page, &error));
    char *kept = page.data;
    for (const char *at = page.data; *at; at++) {
        *kept = *at;
        kept += *at != '\\';
    }
    *kept = '\0';
    return page.data;
}

static void assert_names_the_options(const char *page, const char *command) {
    Outcome help = ROWHOPPER(command, "--help");
    assert_int_equal(help.status, 0);
    char option[32];
    for (const char *at = help.out; (at = strstr(at, " --")); at += 3) {
        assert_int_equal(sscanf(at, " %31[a-z-]", option), 1);
        assert_contains(page, option);
    }
}

static void assert_names_everything(const char *path, const char *command_prefix) {
    char *page = read_page(path), *help = memory_copy_text(ROWHOPPER("--help").out);
    Lines lines = lines_of(help);
    int commands = 0;
    for (const char *line; (line = lines_next(&lines));) {
        char command[16], mention[32];
        if (strncmp(line, "  ", 2) == 0 && sscanf(line, " %15[a-z]", command) == 1) {
            snprintf(mention, sizeof mention, "%s%s", command_prefix, command);
            assert_contains(page, mention);
            assert_names_the_options(page, command);
            commands++;
        }
    }
    assert_true(commands >= 9);
    free(page);
    free(help);
}

TEST(the_man_page_names_every_command_and_option) {
    assert_names_everything(SOURCE_DIR "/data/install/rowhopper.6", " ");
}

TEST(the_manual_names_every_command_and_option) {
    assert_names_everything(SOURCE_DIR "/docs/commands.md", "| `");
}

TEST(bad_usage_exits_2_with_a_suggestion_and_prints_no_result) {
    Outcome outcome = ROWHOPPER("slove");
    assert_int_equal(outcome.status, 2);
    assert_contains(outcome.err, "did you mean \"solve\"?");
    assert_string_equal(outcome.out, "");
    assert_contains(ROWHOPPER("solve", "x.tmx", "--gmes").err, "did you mean --gems?");
    assert_contains(ROWHOPPER("solve", "x.tmx", "--seconds").err, "needs a value");
    assert_int_equal(ROWHOPPER("sim", "x.tmx").status, 2);
    assert_int_equal(ROWHOPPER("info", "a", "b").status, 2);
}

RUN_TESTS(CASE(the_man_page_names_every_command_and_option),
          CASE(the_manual_names_every_command_and_option),
          CASE(bad_usage_exits_2_with_a_suggestion_and_prints_no_result))
