// What a script may say, and what is said of one that is wrong.
#include "staging.h"

#define FINDINGS(script) staged(script)->findings.text

TEST(a_line_is_read_whatever_its_case_and_spacing) {
    const Staging *staging =
        staged("\xef\xbb\xbf# A note\r\n\r\ncast Owl as postmistress: Mrs T\r\n"
               "  Meanwhile  owl FLY exit -2,1.5 back in 2\r\n"
               "owl glad : Time: half past four");
    assert_string_equal(staging->findings.text, "");
    const Cutscene *cutscene = &staging->cutscene;
    assert_string_equal(cutscene->cast[1].art, "postmistress");
    assert_string_equal(cutscene->cast[1].title, "Mrs T");
    assert_int_equal(cutscene->beat_count, 2);
    const Beat *flight = &cutscene->beats[0], *line = &cutscene->beats[1];
    assert_true(flight->overlaps && flight->kind == BEAT_FLY && flight->place.row == ROW_BACK);
    assert_near(flight->place.at.x, 14.5, 1e-9);
    assert_near(flight->place.at.y, 2.5, 1e-9);
    assert_near(flight->seconds, 2, 0);
    assert_string_equal(line->name, "glad");
    assert_string_equal(line->words, "Time: half past four");
}

TEST(every_mistake_is_named_with_its_line_and_a_cure) {
    assert_contains(FINDINGS("wait 1\nfox wlak start"),
                    "2: a figure cannot \"wlak\"; did you mean \"walk\"?");
    assert_contains(FINDINGS("postmistress: Hello"), "cast it above this line");
    assert_contains(FINDINGS("fox walk strat"), "did you mean \"start\"?");
    assert_contains(FINDINGS("fox walk"), "add a place");
    assert_contains(FINDINGS("fox walk start 1e9"), "is not a distance");
    assert_contains(FINDINGS("wait -1"), "is not a time");
    assert_contains(FINDINGS("wait 1 2"), "\"2\" does not belong here");
    assert_contains(FINDINGS("cast owl\ncast OWL"), "2: the name \"OWL\" is taken");
    assert_contains(FINDINGS("cast owl\nowl take fox"), "cannot take \"fox\"");
    assert_contains(FINDINGS("hide sing"), "is not a kind of thing");
    assert_contains(FINDINGS("fox:\nwait\nfox face up"), "1: a speech takes");
    assert_contains(FINDINGS("fox:\nwait\nfox face up"), "3: no figure is named \"up\"");
}

TEST(a_figure_in_a_wall_or_over_nothing_is_warned_of) {
    assert_contains(FINDINGS("fox walk exit 4"), "nowhere to stand there in the middle row");
    assert_contains(FINDINGS("fox at start -9 front"), "nowhere to stand there in the front row");
    assert_string_equal(FINDINGS("fox walk exit 3\nfox fly exit 4\nfox jump exit 4,1"), "");
}

RUN_TESTS(CASE(a_line_is_read_whatever_its_case_and_spacing),
          CASE(every_mistake_is_named_with_its_line_and_a_cure),
          CASE(a_figure_in_a_wall_or_over_nothing_is_warned_of))
