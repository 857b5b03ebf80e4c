#include "view/view_fixture.h"

static Canvas written(const Assets *assets, const char *text, LabelStyle style) {
    Canvas canvas = canvas_new(200, 80);
    label_draw(&canvas, assets, text, 100 * (int)style.align, 0, style);
    return canvas;
}

static bool look_alike(const Assets *assets, const char *a, const char *b, LabelStyle style) {
    Canvas first = written(assets, a, style), second = written(assets, b, style);
    bool alike = count_different(&first, &second, first.clip) == 0;
    canvas_free(&first);
    canvas_free(&second);
    return alike;
}

TEST(latin_1_is_read_from_utf_8_and_all_else_is_one_stand_in) {
    Assets *assets = shipped_assets();
    LabelStyle plain = {0};
    assert_false(look_alike(assets, "é", "e", plain));
    assert_false(look_alike(assets, "é", "\x7f", plain));
    assert_false(look_alike(assets, "\x7f", "", plain));
    assert_true(look_alike(assets, "a狐b🦊c", "a\177b\177c", plain));
    assert_true(look_alike(assets, "a\xc3", "a\177", plain));
    assert_true(look_alike(assets, "\x80z\xe2\x82z", "\177z\177z", plain));
    assert_true(look_alike(assets, "it’s", "it's", plain));
    assets_free(assets);
}

TEST(the_measure_is_exactly_what_is_drawn) {
    Assets *assets = shipped_assets();
    for (int scale = 1; scale <= 2; scale++) {
        LabelStyle style = {.align = ALIGN_RIGHT, .scale = scale};
        Point size = label_measure(assets, "Hop him", style);
        Canvas canvas = written(assets, "Hop him", style);
        assert_int_equal(size.y, LINE_HEIGHT * scale);
        assert_int_equal(count_of_colour(&canvas, (Rect){0, 0, 200 - size.x, 80}, 0xffffff), 0);
        assert_true(count_of_colour(&canvas, (Rect){200 - size.x, 0, 1, 80}, 0xffffff) > 0);
        assert_true(count_of_colour(&canvas, (Rect){199, 0, 1, 80}, 0xffffff) > 0);
        canvas_free(&canvas);
    }
    assets_free(assets);
}

TEST(a_running_clock_keeps_its_width) {
    Assets *assets = shipped_assets();
    assert_int_equal(label_measure(assets, "1:11.11", (LabelStyle){0}).x,
                     label_measure(assets, "0:48.06", (LabelStyle){0}).x);
    assets_free(assets);
}

TEST(lines_break_at_spaces_and_inside_a_word_only_if_they_must) {
    Assets *assets = shipped_assets();
    LabelStyle style = {.wrap = label_measure(assets, "over the", (LabelStyle){0}).x};
    assert_true(look_alike(assets, "over the wall", "over the\nwall", style));
    Point size = label_measure(assets, "aaaaaaaaaaaaaaaaaaaaaaaa", style);
    assert_in_range(size.x, 1, style.wrap);
    assert_true(size.y > 2 * LINE_HEIGHT);
    assert_int_equal(label_measure(assets, "ab", (LabelStyle){.wrap = 1}).y, 2 * LINE_HEIGHT);
    assets_free(assets);
}

static bool find_binding(const void *context, const char *action, Glyph *glyph) {
    if (strcmp(action, "jump") != 0) {
        return false;
    }
    *glyph = *(const Glyph *)context;
    return true;
}

TEST(an_action_in_braces_shows_the_players_own_binding) {
    Assets *assets = shipped_assets();
    LabelStyle keys = {.prompts = {find_binding, &(Glyph){.label = "Z"}}};
    LabelStyle pad = {.prompts = {find_binding, &(Glyph){.sprite = "glyph.a"}}};
    assert_true(look_alike(assets, "{jump} up", "{key:Z} up", keys));
    assert_false(look_alike(assets, "{jump} up", "{key:X} up", keys));
    assert_true(look_alike(assets, "{jump} up", "{glyph.a} up", pad));
    assets_free(assets);
}

TEST(other_braces_are_plain_text) {
    Assets *assets = shipped_assets();
    const char *text = "{fly} {} {glyph.a %s {";
    assert_int_equal(label_measure(assets, text, (LabelStyle){0}).x,
                     label_measure(assets, text, (LabelStyle){.verbatim = true}).x);
    assert_true(label_measure(assets, "{glyph.a}", (LabelStyle){.verbatim = true}).x >
                label_measure(assets, "{glyph.a}", (LabelStyle){0}).x);
    assets_free(assets);
}

RUN_TESTS(CASE(latin_1_is_read_from_utf_8_and_all_else_is_one_stand_in),
          CASE(the_measure_is_exactly_what_is_drawn), CASE(a_running_clock_keeps_its_width),
          CASE(lines_break_at_spaces_and_inside_a_word_only_if_they_must),
          CASE(an_action_in_braces_shows_the_players_own_binding),
          CASE(other_braces_are_plain_text))
