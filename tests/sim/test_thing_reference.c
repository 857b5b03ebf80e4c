// docs/things.md says exactly what the table of kinds does.
#include "support/test.h"

#include "rowhopper/base/file.h"
#include "rowhopper/sim/thing.h"

#include <stdio.h>

static Bytes read_source(const char *name) {
    Bytes text = {0};
    Error error;
    assert_true(file_read_text(path_join(SOURCE_DIR, name).text, &text, &error));
    return text;
}

static void print_kinds(Bytes *table) {
    bytes_printf(table, "| Kind | Box | What it is |\n| --- | --- | --- |\n");
    for (int i = 0; i < thing_kind_count(); i++) {
        const ThingKind *kind = thing_kind(i);
        bytes_printf(table, "| `%s` | %gx%g%s | %s |\n", kind->name, kind->size.x, kind->size.y,
                     kind->resizable || kind->scalable ? ", resizable" : "", kind->help);
    }
    bytes_printf(table, "\n");
}

static void print_properties(Bytes *table) {
    bytes_printf(table, "| Kind | Property | Default | Range | Meaning |\n");
    bytes_printf(table, "| --- | --- | --- | --- | --- |\n");
    for (int i = 0; i < thing_kind_count(); i++) {
        const ThingKind *kind = thing_kind(i);
        for (int j = 0; j < kind->properties.count; j++) {
            const Param *param = &kind->properties.items[j];
            ParamText fallback = {""}, range = {"an object"};
            if (param_has_number(param)) {
                fallback = param_text(param, param->fallback);
                range = param_range_text(param);
            }
            bytes_printf(table, "| `%s` | `%s` | %s | %s | %s |\n", kind->name, param->key,
                         fallback.text, param->type == PARAM_TEXT ? "text" : range.text,
                         param->help);
        }
    }
    bytes_printf(table, "\n");
}

static void assert_documented(void (*print)(Bytes *table)) {
    Bytes page = read_source("docs/things.md"), table = {0};
    print(&table);
    bool found = strstr(page.data, table.data);
    if (!found) {
        (void)fprintf(stderr, "docs/things.md should hold this table:\n%s", table.data);
    }
    free(page.data);
    free(table.data);
    assert_true(found);
}

TEST(the_page_lists_every_kind) {
    assert_documented(print_kinds);
}

TEST(the_page_lists_every_property) {
    assert_documented(print_properties);
}

TEST(each_number_has_a_place_of_its_own_and_a_default_in_range) {
    for (int i = 0; i < thing_kind_count(); i++) {
        ParamList properties = thing_kind(i)->properties;
        bool taken[MAX_THING_VALUES] = {0};
        for (int j = 0; j < properties.count; j++) {
            const Param *param = &properties.items[j];
            if (param_has_number(param)) {
                size_t place = param->offset / sizeof(double);
                assert_true(place < MAX_THING_VALUES && !taken[place]);
                taken[place] = true;
                assert_between(param->fallback, param->min, param->max);
            }
        }
    }
}

TEST(kinds_are_found_in_any_letter_case_and_a_shot_cannot_be_placed) {
    assert_string_equal(thing_kind_named("Coin")->name, "coin");
    assert_null(thing_kind_named("coim"));
    assert_null(thing_kind_named("shot"));
}

RUN_TESTS(CASE(the_page_lists_every_kind), CASE(the_page_lists_every_property),
          CASE(each_number_has_a_place_of_its_own_and_a_default_in_range),
          CASE(kinds_are_found_in_any_letter_case_and_a_shot_cannot_be_placed))
