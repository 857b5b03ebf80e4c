// Checking, drawing and bundling cutscenes from the command line.
#include "rowhopper/base/file.h"
#include "rowhopper/base/memory.h"
#include "support/program.h"
#include "support/scratch.h"
#include "support/test.h"

#include <stdio.h>

static Path level_naming(const char *folder, const char *script) {
    return scratch_write(path_printf("%s/level.txt", folder).text,
                         path_printf("rowhopper sketch 1\n[level]\ncutscene_after = %s\n[all]\n"
                                     "#####################\n[middle]\n..@.............E\n.\n",
                                     script)
                             .text);
}

TEST(check_names_a_missing_script_a_bad_line_and_art_that_is_not_there) {
    Path level = level_naming("bad", "end.cutscene");
    assert_contains(ROWHOPPER("check", level.text).err, "\"end.cutscene\" is missing");
    scratch_write("bad/end.cutscene", "cast magpie\nmagpie pose lagh\nmagpie sing\n");
    Outcome outcome = ROWHOPPER("check", level.text);
    assert_int_equal(outcome.status, 1);
    assert_contains(
        outcome.err,
        "end.cutscene:2: warning: there is no [sprite thing.magpie.lagh]; did you mean \"laugh\"?");
    assert_contains(outcome.err, "end.cutscene:3: error: a figure cannot \"sing\"");
}

static bool is_named_by_a_level(const char *script) {
    PathList levels = folder_list(SOURCE_DIR "/levels/campaign", ".tmx");
    *APPEND(levels.paths, levels.count) = path_of(SOURCE_DIR "/levels/campaign/story/credits.tmx");
    bool is_named = false;
    for (int i = 0; i < levels.count && !is_named; i++) {
        Bytes map;
        assert_true(file_read_text(levels.paths[i].text, &map, &(Error){0}));
        is_named = strstr((const char *)map.data, path_name(script)) != NULL;
        bytes_free(&map);
    }
    free(levels.paths);
    return is_named;
}

// A script can name objects in its level, so it is checked with that level.
TEST(the_campaigns_scripts_name_only_art_and_sound_that_is_shipped) {
    PathList scripts = folder_list(SOURCE_DIR "/levels/campaign/story", ".cutscene");
    assert_true(scripts.count >= 7);
    for (int i = 0; i < scripts.count; i++) {
        if (!is_named_by_a_level(scripts.paths[i].text)) {
            fail_msg("no level plays %s", scripts.paths[i].text);
        }
    }
    free(scripts.paths);
    assert_string_equal(ROWHOPPER("check", SOURCE_DIR "/levels/campaign").err, "");
}

TEST(a_script_from_outside_a_pack_is_bundled_and_can_be_drawn_from_the_zip) {
    level_naming("pack", "../scripts/end.cutscene");
    Path script = scratch_write("scripts/end.cutscene", "fox: Done\n");
    Path zip = scratch_path("pack.zip"), picture = scratch_path("sheet.png");
    assert_int_equal(ROWHOPPER("pack", scratch_path("pack").text, "-o", zip.text).status, 0);
    assert_int_equal(remove(script.text), 0);
    Path level = path_join(zip.text, "level.txt");
    assert_int_equal(
        ROWHOPPER("render", level.text, "--cutscene", "after", "-o", picture.text).status, 0);
    assert_true(file_exists(picture.text));
    assert_contains(ROWHOPPER("render", level.text, "--cutscene", "before", "-o", picture.text).err,
                    "name a script in the map's \"cutscene_before\"");
    assert_int_equal(ROWHOPPER("play", level.text, "--cutscene", "during").status, 2);
}

RUN_TESTS(CASE(check_names_a_missing_script_a_bad_line_and_art_that_is_not_there),
          CASE(the_campaigns_scripts_name_only_art_and_sound_that_is_shipped),
          CASE(a_script_from_outside_a_pack_is_bundled_and_can_be_drawn_from_the_zip))
