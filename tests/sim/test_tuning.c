#include "rowhopper/base/file.h"
#include "support/scratch.h"
#include "support/trial.h"

static Trial *with_preset(const char *path) {
    Trial *trial = trial_of(FLAT);
    Error error;
    assert_true(tuning_read(&trial->tuning, path, &error));
    return trial;
}

#define assert_within_3_percent(value, expected) assert_near(value, expected, 0.03 * (expected))

TEST(classic_measures_as_promised) {
    Trial *trial = with_preset(SOURCE_DIR "/data/tuning/classic.ini");
    play(trial, "60 right; 240");
    assert_true(trial->frames[7].hero.velocity.x < 3);
    assert_near(trial->frames[8].hero.velocity.x, 3, 1e-9);
    assert_within_3_percent(trial->hero->at.x - trial->frames[60].hero.at.x, 0.56);
    play(trial, "1 jump");
    assert_within_3_percent((play_until(trial, "", EVENT_LAND) - 300) / 120.0, 1.83);
    assert_within_3_percent(highest_y(trial) - 1, 4.13);
    play(trial, "10 dash; 10 slide; 10 attack");
    assert_int_equal(trial->hero->state, STATE_IDLE);
}

TEST(runner_measures_as_promised) {
    Trial *trial = with_preset(SOURCE_DIR "/data/tuning/runner.ini");
    play(trial, "60 left; 1 jump");
    assert_near(trial->hero->velocity.x, 10, 1e-9);
    assert_within_3_percent((play_until(trial, "", EVENT_LAND) - 60) / 120.0, 0.97);
    assert_within_3_percent(highest_y(trial) - 1, 2.55);
    play(trial, "10 slide; 120 jump");
    assert_int_equal(ticks_in_state(trial, STATE_SLIDE), 96);
    assert_int_equal(count_events(trial, EVENT_JUMP), 1);
    play(trial, "35 back");
    assert_near(trial->hero->depth, 1 / 36.0, 1e-9);
}

static Error refusal_of(const char *ini) {
    Tuning tuning = tuning_defaults(), untouched = tuning;
    Error error = {0};
    assert_false(tuning_parse(&tuning, ini, "my.ini", &error));
    assert_true(tuning_same(&tuning, &untouched));
    return error;
}

TEST(a_mistake_names_the_line_the_range_and_the_nearest_key) {
    Error error = refusal_of("[run]\nforce = 10\nlimt = 3\n");
    assert_int_equal(error.line, 3);
    assert_contains(error.message, "\"limit\" in [run], which takes 0.5 to 40 tiles/s");
    assert_contains(refusal_of("[jmup]\nspeed = 3").message, "\"speed\" in [jump]");
    assert_contains(refusal_of("coyote = 1").message, "\"coyote\" in [jump]");
    assert_contains(refusal_of("[run]\nlimit = 41").message, "0.5 to 40");
    assert_contains(refusal_of("[run]\nlimit = nan").message, "0.5 to 40");
    assert_contains(refusal_of("[run]\nlimit = 3,5").message, "a point");
    assert_contains(refusal_of("[hop]\ncurve = wavy").message, "linear or eased");
    assert_int_equal(refusal_of("[run]\n\nlimit 3").line, 3);
}

TEST(a_file_as_people_save_it_reads_the_same) {
    Tuning tuning;
    Error error;
    Path path = scratch_write("messy.ini",
                              "\xef\xbb\xbf[ RUN ]  \r\n  Limit = 9 # slow \r\n\tforce=70 ; note");
    assert_true(tuning_read(&tuning, path.text, &error));
    assert_true(tuning.run.limit == 9 && tuning.run.force == 70);
}

TEST(every_number_is_one_param_and_prints_back_exactly) {
    Tuning tuning = {0}, read;
    size_t count = 0;
    for (int i = 0; i < tuning_section_count(); i++) {
        ParamList params = tuning_section(i).params;
        for (const Param *param = params.items; param < params.items + params.count; param++) {
            assert_between(param->fallback, param->min, param->max);
            assert_true(param_get(param, &tuning) == 0);
            param_set(param, &tuning,
                      param->type == PARAM_NUMBER ? lerp(param->min, param->max, 1 / 3.0)
                                                  : param->max);
            count++;
        }
    }
    assert_int_equal(count, sizeof(Tuning) / sizeof(double));
    Bytes text = {0};
    Error error;
    tuning_print(&tuning, TUNING_CHANGED, &text);
    assert_true(tuning_parse(&read, text.data, "printed", &error));
    assert_true(tuning_same(&tuning, &read));
    free(text.data);
}

TEST(the_manual_lists_every_key) {
    Bytes manual, table = {0};
    Error error;
    assert_true(file_read_text(SOURCE_DIR "/docs/tuning.md", &manual, &error));
    for (int i = 0; i < tuning_section_count(); i++) {
        TuningSection section = tuning_section(i);
        for (int j = 0; j < section.params.count; j++) {
            const Param *param = &section.params.items[j];
            bytes_printf(&table, "| `%s` | `%s` | %s | %s | %s |\n", section.name, param->key,
                         param_text(param, param->fallback).text, param_range_text(param).text,
                         param->help);
        }
    }
    if (!table.data || !strstr(manual.data, table.data)) {
        assert_true(file_write("tuning-table.md", table.data, table.size, &error));
        fail_msg(
            "the table in docs/tuning.md is out of date; the build folder has tuning-table.md");
    }
    free(manual.data);
    free(table.data);
}

RUN_TESTS(CASE(classic_measures_as_promised), CASE(runner_measures_as_promised),
          CASE(a_mistake_names_the_line_the_range_and_the_nearest_key),
          CASE(a_file_as_people_save_it_reads_the_same),
          CASE(every_number_is_one_param_and_prints_back_exactly), CASE(the_manual_lists_every_key))
