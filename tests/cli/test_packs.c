#include "rowhopper/base/file.h"
#include "support/pack_samples.h"
#include "support/program.h"
#include "support/scratch.h"
#include "support/test.h"
#include "support/zip_builder.h"

#include <cJSON.h>
#include <stdio.h>

#define CAMPAIGN SOURCE_DIR "/levels/campaign"
#define EXIT_TO(name) SKETCH_WITH("[things]\nE = exit; level = " name)

static const char *text_of(const cJSON *object, const char *key) {
    return cJSON_GetStringValue(cJSON_GetObjectItem(object, key));
}

TEST(info_lists_the_levels_in_playing_order) {
    Path zip = ZIP_OF("tea.zip", {"Tea/10.tmx"}, {"Tea/2.tmx"}, {"Tea/README.txt", "Hello"});
    Outcome outcome = ROWHOPPER("info", zip.text);
    assert_int_equal(outcome.status, 0);
    cJSON *json = cJSON_Parse(outcome.out), *levels = cJSON_GetObjectItem(json, "levels");
    assert_string_equal(text_of(json, "title"), "tea");
    assert_int_equal(cJSON_GetArraySize(levels), 2);
    assert_string_equal(text_of(cJSON_GetArrayItem(levels, 0), "file"), "2.tmx");
    assert_string_equal(text_of(cJSON_GetArrayItem(levels, 1), "file"), "10.tmx");
    cJSON_Delete(json);
}

TEST(a_bad_zip_is_named_by_each_command) {
    static const char *const COMMANDS[] = {"check", "info", "play", NULL};
    assert_int_equal(setenv("XDG_DATA_HOME", scratch_path("home").text, true), 0);
    Path zip = scratch_write("cut.zip", "PK\3\4");
    for (const char *const *command = COMMANDS; *command; command++) {
        Outcome outcome = ROWHOPPER(*command, zip.text);
        assert_int_equal(outcome.status, 1);
        assert_string_equal(outcome.out, "");
        assert_contains(outcome.err, "cut.zip: error: this is not a zip, or it is cut short");
    }
}

TEST(check_reports_the_mistakes_of_every_level_and_of_the_pack) {
    Path zip = ZIP_OF("bad.zip", {"1.txt", EXIT_TO("secrit")}, {"2.txt", "rowhopper sketch 2"},
                      {"3.txt", PLAIN_SKETCH}, {"4.txt", PLAIN_SKETCH},
                      {"secret.txt", PLAIN_SKETCH}, {"chunks/gap.tmx", "<map"},
                      {"pack.ini", "[level secret]\nsecret = yes\n[level 3]\nafter = 4"});
    Outcome outcome = ROWHOPPER("check", zip.text);
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.err, "no level \"secrit\"; did you mean \"secret\"?");
    assert_contains(outcome.err, "bad.zip/2.txt:1: error: sketch version 2");
    assert_contains(outcome.err, "bad.zip/pack.ini:2: error: \"secret.txt\" never opens");
    assert_contains(outcome.err, "bad.zip/pack.ini:4: error: \"3.txt\" never opens");
    assert_contains(outcome.err, "bad.zip/chunks/gap.tmx:1: error");
    assert_contains(outcome.err, "warning: the pack has no id");
}

TEST(check_counts_the_gems_that_can_be_found_first) {
    static const char GEMS[] = "rowhopper sketch 1\n[middle]\n......\n......\n.@**E.\n######\n";
    Path zip = ZIP_OF("gems.zip", {"1.txt", GEMS}, {"2.txt", GEMS},
                      {"pack.ini", "id = a\n[level 2]\ngems = 2"});
    assert_int_equal(ROWHOPPER("check", zip.text).status, 0);
    ZIP_OF("gems.zip", {"1.txt", GEMS}, {"2.txt", GEMS}, {"pack.ini", "[level 2]\ngems = 3"});
    assert_contains(ROWHOPPER("check", zip.text).err, "too few gems");
}

#define WITH_ROLE(role) SKETCH_WITH("[level]\nrole = " role)

TEST(check_refuses_an_unknown_role_and_warns_of_one_that_pack_ini_does_not_bear_out) {
    Outcome outcome = ROWHOPPER("check", scratch_write("bos.txt", WITH_ROLE("bos")).text);
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.err, "bos.txt:3: error: map properties: role cannot be \"bos\"");
    Path zip = ZIP_OF("roles.zip", {"1.txt", WITH_ROLE("level")}, {"2.txt", WITH_ROLE("Boss")});
    assert_string_equal(ROWHOPPER("check", zip.text).err, "");
    ZIP_OF("roles.zip", {"1.txt", WITH_ROLE("secret")}, {"2.txt", WITH_ROLE("night")});
    outcome = ROWHOPPER("check", zip.text);
    assert_int_equal(outcome.status, 0);
    assert_contains(outcome.err, "add \"secret = yes\" to pack.ini, under [level 1]");
    assert_contains(outcome.err, "add \"gems = NUMBER\" to pack.ini, under [level 2]");
}

TEST(a_packs_map_is_checked_and_bundled_with_its_pictures) {
    scratch_write("mapped/1.txt", PLAIN_SKETCH);
    scratch_write("mapped/pack.ini", "id = mapped\nmap = ../map.ini");
    Path folder = scratch_path("mapped"), zip = scratch_path("mapped.zip");
    scratch_write("map.ini", "[stop 2]\nat = 99,99");
    assert_contains(ROWHOPPER("check", folder.text).err, "add [stop 1]");
    scratch_write("map.ini", "[stop 1]\nat = 99,99\n[picture claw]\nat = 9,9\nfile = " SOURCE_DIR
                             "/levels/examples/lighthouse/claw.png");
    assert_int_equal(ROWHOPPER("pack", folder.text, "-o", zip.text).status, 0);
    assert_int_equal(remove(scratch_path("map.ini").text), 0);
    assert_string_equal(ROWHOPPER("check", zip.text).err, "");
}

TEST(a_packs_credits_are_checked_and_bundled) {
    scratch_write("thanked/1.txt", PLAIN_SKETCH);
    scratch_write("thanked/pack.ini", "id = thanked\ncredits = thanks");
    scratch_write("thanked/thanks.txt", "rowhopper sketch 2");
    Path folder = scratch_path("thanked"), zip = scratch_path("thanked.zip");
    assert_contains(ROWHOPPER("check", folder.text).err, "thanks.txt:1: error");
    scratch_write("thanked/thanks.txt", PLAIN_SKETCH);
    assert_int_equal(ROWHOPPER("pack", folder.text, "-o", zip.text).status, 0);
    assert_string_equal(ROWHOPPER("check", zip.text).err, "");
    assert_contains(ROWHOPPER("info", zip.text).out, "thanked.zip/thanks.txt");
}

TEST(the_campaign_is_a_pack_whose_zip_needs_none_of_the_games_files) {
    assert_string_equal(ROWHOPPER("check", CAMPAIGN).err, "");
    Path zip = scratch_path("campaign.zip");
    Outcome outcome = ROWHOPPER("pack", path_of(CAMPAIGN).text, "-o", zip.text);
    assert_int_equal(outcome.status, 0);
    assert_contains(outcome.err, "from " SOURCE_DIR "/levels/tilesets\n");
    assert_int_equal(setenv("ROWHOPPER_DATA", scratch_path("nowhere").text, true), 0);
    PathList proofs = folder_list(SOURCE_DIR "/levels/proofs", ".replay");
    Path proof = proofs.paths[proofs.count / 2];
    free(proofs.paths);
    outcome = ROWHOPPER(
        "verify", path_printf("%s/%s.tmx", zip.text, path_stem(proof.text).text).text, proof.text);
    assert_int_equal(unsetenv("ROWHOPPER_DATA"), 0);
    assert_int_equal(outcome.status, 0);
}

TEST(pack_writes_nothing_if_the_check_fails) {
    scratch_write("broken/1.txt", "rowhopper sketch 1\n[middle]\n.@\n##\n");
    Path folder = scratch_path("broken"), zip = scratch_path("broken.zip");
    Outcome outcome = ROWHOPPER("pack", folder.text, "-o", zip.text);
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.err, "exit");
    assert_false(file_exists(zip.text));
    assert_int_equal(ROWHOPPER("pack", folder.text).status, 2);
    assert_int_equal(ROWHOPPER("pack", folder.text, "-o", "broken.tar").status, 2);
    assert_contains(ROWHOPPER("pack", "absent", "-o", zip.text).err, "no such folder");
    assert_contains(
        ROWHOPPER("pack", path_of(CAMPAIGN).text, "-o", scratch_path("absent/a.zip").text).err,
        "a.zip: error: cannot write it");
}

RUN_TESTS(CASE(info_lists_the_levels_in_playing_order), CASE(a_bad_zip_is_named_by_each_command),
          CASE(check_reports_the_mistakes_of_every_level_and_of_the_pack),
          CASE(check_counts_the_gems_that_can_be_found_first),
          CASE(check_refuses_an_unknown_role_and_warns_of_one_that_pack_ini_does_not_bear_out),
          CASE(a_packs_map_is_checked_and_bundled_with_its_pictures),
          CASE(a_packs_credits_are_checked_and_bundled),
          CASE(the_campaign_is_a_pack_whose_zip_needs_none_of_the_games_files),
          CASE(pack_writes_nothing_if_the_check_fails))
