#include "rowhopper/base/file.h"
#include "support/program.h"
#include "support/scratch.h"
#include "support/test.h"

#include <cJSON.h>

#define JUMPS_ONLY "rowhopper sketch 1\n[level]\nabilities = jump\n[middle]\n"
#define WELL                                                                                       \
    JUMPS_ONLY ".@........E.\n%%%%..%%%%%%\n%%%%..%%%%%%\n%%%%..%%%%%%\n%%%%..%%%%%%\n%%%%..%%%%%" \
               "%\n%%%%%%%%%%%%\n"
#define GAP JUMPS_ONLY ".@..................E.\n#########.........####\n"
#define FLAT JUMPS_ONLY ".@...E.\n#######\n"

static const cJSON *item(const cJSON *object, const char *key) {
    const cJSON *found = cJSON_GetObjectItemCaseSensitive(object, key);
    if (!found) {
        fail_msg("no key \"%s\"", key);
    }
    return found;
}

static const cJSON *first(const cJSON *object, const char *key) {
    return cJSON_GetArrayItem(item(object, key), 0);
}

static double number(const cJSON *object, const char *key) {
    return cJSON_GetNumberValue(item(object, key));
}

static void assert_is_a_picture(Path path) {
    Bytes bytes;
    assert_true(file_read(path.text, &bytes, &(Error){0}));
    assert_true(bytes.size > 1000 && memcmp(bytes.data, "\x89PNG", 4) == 0);
    bytes_free(&bytes);
}

TEST(a_trap_exits_1_with_its_cell_and_a_replay_of_the_way_in) {
    Path level = scratch_write("well.txt", WELL), folder = scratch_path("ways");
    Outcome outcome =
        ROWHOPPER("assess", level.text, "--json", "--replays", folder.text, "--at", "2,0,middle");
    assert_int_equal(outcome.status, 1);
    cJSON *json = cJSON_Parse(outcome.out);
    const cJSON *trap = first(json, "traps");
    assert_between(number(trap, "column"), 4, 5);
    assert_int_equal(number(trap, "line"), 5);
    assert_string_equal(item(trap, "row")->valuestring, "middle");
    assert_true(cJSON_IsTrue(item(trap, "retry_helps")));
    assert_contains(item(first(json, "findings"), "message")->valuestring,
                    ",5: trap: he can get in here");
    assert_int_equal(number(item(first(json, "sections"), "start"), "column"), 2);
    assert_true(number(item(json, "searched"), "ticks") > 0);
    assert_true(cJSON_IsFalse(item(json, "cut_short")));

    // It stays in step to its end, which is not the exit.
    outcome = ROWHOPPER("verify", level.text, item(trap, "replay")->valuestring);
    assert_contains(outcome.err, "the run ends in step");
    cJSON_Delete(json);
}

TEST(a_tight_jump_is_a_warning_that_says_what_would_help) {
    Path picture = scratch_path("gap.png");
    Outcome outcome = ROWHOPPER("assess", scratch_write("gap.txt", GAP).text, "-o", picture.text);
    assert_int_equal(outcome.status, 0);
    assert_contains(outcome.out,
                    "gap.txt: warning: middle, cell 8,0: tight: he has 14 ticks (117 ms) to jump");
    assert_contains(outcome.out, "about 1 tile more room");
    assert_contains(outcome.out, "Searched 0.");
    assert_is_a_picture(picture);
}

TEST(no_way_through_exits_1_and_says_how_far_he_got) {
    Path level = scratch_write(
        "shut.txt",
        "rowhopper sketch 1\n[level]\nabilities = slide\n[middle]\n...#...\n.@.#.E.\n#######\n");
    Outcome outcome = ROWHOPPER("assess", level.text);
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.out, "middle, cell 2,1: no way through was found");
}

TEST(it_says_when_seconds_cut_it_short) {
    Outcome outcome = ROWHOPPER("assess", scratch_write("well.txt", WELL).text, "--seconds", "0");
    assert_contains(outcome.out, "--seconds cut the work short");
    assert_null(strstr(outcome.out, "trap:"));
}

TEST(a_pack_has_a_line_for_each_level_and_a_curve) {
    scratch_write("tea/10.txt", FLAT);
    scratch_write("tea/2.txt", FLAT);
    Path pack = scratch_path("tea"), picture = scratch_path("curve.png");
    Outcome outcome = ROWHOPPER("assess", pack.text, "-o", picture.text);
    assert_int_equal(outcome.status, 0);
    assert_contains(outcome.out, "\n2.txt       0       0     120    0.00      0.0\n10.txt ");
    assert_is_a_picture(picture);

    scratch_write("tea/3.txt", "rowhopper sketch 2\n");
    outcome = ROWHOPPER("assess", pack.text, "--json");
    assert_int_equal(outcome.status, 1);
    cJSON *json = cJSON_Parse(outcome.out);
    assert_string_equal(item(first(json, "levels"), "file")->valuestring, "2.txt");
    assert_true(cJSON_IsFalse(item(cJSON_GetArrayItem(item(json, "levels"), 1), "solved")));
    cJSON_Delete(json);
    assert_int_equal(ROWHOPPER("assess", pack.text, "--at", "1,0,middle").status, 2);
}

static double ticks_searched(const char *output, int level) {
    cJSON *json = cJSON_Parse(output);
    const cJSON *found = cJSON_GetArrayItem(item(json, "levels"), level);
    double ticks = number(item(found, "searched"), "ticks");
    cJSON_Delete(json);
    return ticks;
}

TEST(a_pack_takes_the_hint_for_each_level_from_a_folder) {
    Path level = scratch_write("jam/1.txt", FLAT), script = scratch_write("slow", "300\n300 right");
    scratch_write("jam/2.txt", FLAT);
    Path pack = scratch_path("jam"), hints = scratch_path("hints");
    Path hint = scratch_write("hints/1.replay", "no replay");
    Outcome outcome = ROWHOPPER("assess", pack.text, "--hint", hints.text);
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.err, "hints/1.replay");

    ROWHOPPER("sim", level.text, script.text, "--record", hint.text);
    outcome = ROWHOPPER("assess", pack.text, "--hint", hints.text, "--json");
    assert_int_equal(outcome.status, 0);
    assert_contains(outcome.err, "hints/2.replay is not there");
    double with = ticks_searched(outcome.out, 0), without = ticks_searched(outcome.out, 1);
    assert_true(with != without);
    assert_true(ticks_searched(ROWHOPPER("assess", pack.text, "--json").out, 0) == without);
    assert_int_equal(ROWHOPPER("assess", pack.text, "--hint", hint.text).status, 2);
}

TEST(a_chunk_has_a_section_for_each_row_and_speed) {
    const char *chunk = SOURCE_DIR "/levels/chunks/1-brooks.tmx";
    Outcome outcome = ROWHOPPER("assess", chunk, "--json");
    assert_int_equal(outcome.status, 0);
    cJSON *json = cJSON_Parse(outcome.out);
    assert_int_equal(cJSON_GetArraySize(item(json, "sections")), 6);
    assert_int_equal(number(first(json, "sections"), "speed"), 12);
    assert_between(number(first(json, "sections"), "window_ticks"), 19, 119);
    cJSON_Delete(json);
}

TEST(solve_starts_where_at_says_and_its_replay_remembers_that) {
    Path level = scratch_write("gap.txt", GAP), replay = scratch_path("part.replay");
    assert_int_equal(
        ROWHOPPER("solve", level.text, "--at", "18,0,middle", "--fastest", "-o", replay.text)
            .status,
        0);
    Outcome outcome = ROWHOPPER("verify", level.text, replay.text);
    assert_contains(outcome.out, "18,0,middle");
}

RUN_TESTS(CASE(a_trap_exits_1_with_its_cell_and_a_replay_of_the_way_in),
          CASE(a_tight_jump_is_a_warning_that_says_what_would_help),
          CASE(no_way_through_exits_1_and_says_how_far_he_got),
          CASE(it_says_when_seconds_cut_it_short),
          CASE(a_pack_has_a_line_for_each_level_and_a_curve),
          CASE(a_pack_takes_the_hint_for_each_level_from_a_folder),
          CASE(a_chunk_has_a_section_for_each_row_and_speed),
          CASE(solve_starts_where_at_says_and_its_replay_remembers_that))
