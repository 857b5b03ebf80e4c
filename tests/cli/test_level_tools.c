// new, check, info and edit, as a designer runs them.
#include "rowhopper/base/file.h"
#include "rowhopper/sim/stage_build.h"
#include "support/program.h"
#include "support/scratch.h"
#include "support/test.h"

#include <cJSON.h>
#include <stdio.h>
#include <sys/stat.h>

static const char EVERYTHING[] = "rowhopper sketch 1\n"
                                 "[level]\ntheme = mine\ntitle = <Rock> & \"roll\"\npar = 20\n"
                                 "[things]\n"
                                 "1 = platform; path = 0,0 3,1.5 0,2 loop; one_way = yes\n"
                                 "? = sign; text = A < B\n"
                                 "w = walker; facing = Right\n"
                                 "[back]\n"
                                 "..^..T..O..K..w..h..s..B..H..J..*..+..M..U..X\n"
                                 "#############################################\n"
                                 "[middle]\n"
                                 "..............11.....~~....===....#^.......\n"
                                 "...........................................\n"
                                 ".@.?.o./#\\.rR#Ff.%%.C...S..^...D.........E.\n"
                                 "###########################################\n";

static uint64_t hash_of(const char *path) {
    Stage stage;
    Level level;
    Report report = {0};
    if (!stage_load(&stage, &level, path, (StageOptions){0}, &report)) {
        fail_msg("%s", error_text(report_first_error(&report)).text);
    }
    uint64_t hash = stage.hash;
    stage_free(&stage);
    level_free(&level);
    report_free(&report);
    return hash;
}

static Path new_from_everything(const char *name) {
    Path map = scratch_path(name), sketch = scratch_write("everything.txt", EVERYTHING);
    assert_int_equal(ROWHOPPER("new", map.text, "--from", sketch.text).status, 0);
    return map;
}

TEST(the_starter_level_is_clean_and_can_be_moved) {
    assert_int_equal(ROWHOPPER("new", scratch_path("mine/first.tmx").text).status, 0);
    assert_true(file_rename(scratch_path("mine").text, scratch_path("a b").text, &(Error){0}));
    Outcome checked = ROWHOPPER("check", scratch_path("a b/first.tmx").text);
    assert_int_equal(checked.status, 0);
    assert_string_equal(checked.err, "");
}

TEST(new_never_overwrites_and_writes_nothing_for_a_bad_sketch) {
    Path map = scratch_write("taken.tmx", "mine");
    uint64_t stamp = file_stamp(map.text);
    assert_int_equal(ROWHOPPER("new", map.text).status, 1);
    assert_int_equal(file_stamp(map.text), stamp);
    Path bad = scratch_write("bad.txt", "rowhopper sketch 1\n[level]\ntheme = ruin\n[all]\n@E\n");
    Outcome outcome = ROWHOPPER("new", scratch_path("unmade/x.tmx").text, "--from", bad.text);
    assert_contains(outcome.err,
                    "bad.txt:3: error: map properties: unknown theme \"ruin\"; did you mean");
    assert_false(file_exists(scratch_path("unmade").text));
}

TEST(a_converted_sketch_is_the_same_level) {
    Path map = new_from_everything("converted.tmx");
    assert_int_equal(hash_of(map.text), hash_of(scratch_path("everything.txt").text));
    assert_contains(ROWHOPPER("info", map.text).out, "<Rock> & \\\"roll\\\"");
}

TEST(a_map_inside_the_game_s_levels_shares_its_tilesets) {
    scratch_write("levels/rowhopper.tiled-project", "{}");
    scratch_write("levels/tilesets/things.tsx", "");
    Bytes text;
    assert_true(file_read(new_from_everything("levels/campaign/x.tmx").text, &text, &(Error){0}));
    assert_contains(text.data, "source=\"../tilesets/mine.tsx\"");
    free(text.data);
    assert_false(file_exists(scratch_path("levels/campaign/rowhopper-kit").text));
}

TEST(tiled_s_own_json_export_plays_the_same) {
    if (!file_exists("/usr/bin/tiled")) {
        skip();
    }
    Path map = new_from_everything("export.tmx"), json = scratch_path("export.tmj");
    Path home = scratch_path("home");
    setenv("QT_QPA_PLATFORM", "offscreen", true);
    setenv("XDG_CONFIG_HOME", home.text, true);
    setenv("XDG_DATA_HOME", home.text, true);
    const char *export[] = {
        "/usr/bin/tiled", "--embed-tilesets", "--export-map", "json", map.text, json.text, NULL};
    assert_int_equal(program_run(export).status, 0);
    assert_int_equal(hash_of(json.text), hash_of(map.text));

    Path inputs = scratch_write("run.txt", "100 right\n40 right jump\n30 right back\n200 right\n");
    char *trace = strdup(ROWHOPPER("sim", map.text, inputs.text).out);
    assert_contains(trace, "coin\n");
    assert_string_equal(ROWHOPPER("sim", json.text, inputs.text).out, trace);
    free(trace);
}

TEST(check_lists_findings_as_json_and_passes_warnings) {
    Path warned = scratch_write("warned.txt", "rowhopper sketch 1\n[middle]\n@C.E\n#..#\n");
    Path wrong = scratch_write("wrong.txt", "rowhopper sketch 1\n[middle]\n@\n#\n");
    Outcome outcome = ROWHOPPER("check", warned.text);
    assert_true(outcome.status == 0 && !outcome.out[0]);
    assert_contains(outcome.err, "warned.txt:3: warning:");

    outcome = ROWHOPPER("check", "--json", wrong.text, warned.text);
    assert_int_equal(outcome.status, 1);
    cJSON *list = cJSON_Parse(outcome.out);
    assert_int_equal(cJSON_GetArraySize(list), 2);
    const cJSON *second = cJSON_GetArrayItem(list, 1);
    assert_string_equal(cJSON_GetObjectItem(second, "file")->valuestring, warned.text);
    assert_string_equal(cJSON_GetObjectItem(second, "severity")->valuestring, "warning");
    assert_int_equal(cJSON_GetObjectItem(second, "line")->valueint, 3);
    assert_contains(cJSON_GetObjectItem(second, "message")->valuestring, "over nothing");
    cJSON_Delete(list);
}

TEST(check_knows_the_actions_that_a_sign_can_name) {
    Path sketch =
        scratch_write("sign.txt", "rowhopper sketch 1\n[things]\n"
                                  "? = sign; text = {jump} {key:Esc} {dahs}\n[middle]\n@?E\n###\n");
    const char *said = ROWHOPPER("check", sketch.text).err;
    assert_contains(said, "sign.txt:3: warning: {dahs} is not an action; did you mean \"dash\"?");
    assert_null(strstr(said, "jump"));
}

TEST(info_counts_what_a_map_holds_without_judging_it) {
    Path map =
        scratch_write("counts.tmx", "<map width='3' height='1' tilewidth='8' tileheight='8'>"
                                    "<group><layer visible='0'><data encoding='csv'>"
                                    "5,2147483655,2147483648</data></layer><layer/></group>"
                                    "<objectgroup><object type='goblin'/></objectgroup></map>");
    cJSON *info = cJSON_Parse(ROWHOPPER("info", map.text).out);
    const char *keys[] = {"tile_layers", "tiles", "gid_sum", "flipped", "objects"};
    int wanted[] = {2, 2, 12, 1, 1};
    for (int i = 0; i < 5; i++) {
        assert_near(cJSON_GetNumberValue(cJSON_GetObjectItem(info, keys[i])), wanted[i], 0);
    }
    cJSON_Delete(info);
}

TEST(edit_starts_tiled_on_the_project_and_the_map) {
    Path map = new_from_everything("edited/x.tmx"), tools = scratch_path("tools");
    const char *usual = getenv("PATH");
    char *path = strdup(usual ? usual : "");
    setenv("PATH", tools.text, true);
    chmod(scratch_write("tools/tiled", "#!/bin/sh\necho \"$@\"; command -v rowhopper\n").text,
          0700);
    Outcome outcome = ROWHOPPER("edit", map.text);
    setenv("PATH", path, true);
    free(path);
    assert_contains(outcome.out, "edited/rowhopper.tiled-project /");
    assert_contains(outcome.out, "--new-instance /");
    assert_contains(outcome.out, "edited/x.tmx\n/");
    assert_true(file_exists(scratch_path("edited/rowhopper.tiled-session").text));
    assert_contains(ROWHOPPER("edit", scratch_path("everything.txt").text).err, "--from SKETCH");
}

// Runs `edit` with only the scratch folder for a home and a PATH.
static Outcome edit_at_home(const char *map, const char *tiled) {
    return program_run((const char *[]){
        "env", path_printf("HOME=%s", scratch_path("home").text).text,
        path_printf("PATH=%s", scratch_path("nowhere").text).text,
        path_printf("ROWHOPPER_TILED=%s", tiled).text, ROWHOPPER_PROGRAM, "edit", map, NULL});
}

TEST(edit_finds_a_tiled_that_is_not_on_the_path) {
    static const char ECHO[] = "#!/bin/sh\necho \"$0\" \"$@\"\n";
    Path map = new_from_everything("elsewhere/x.tmx");
    const char *const PLACES[] = {"home/Applications/Tiled-1.11.2_Linux_x86_64.AppImage",
                                  "home/.local/share/flatpak/exports/bin/org.mapeditor.Tiled"};
    for (int i = 0; i < 2; i++) {
        chmod(scratch_write(PLACES[i], ECHO).text, 0700);
        assert_contains(edit_at_home(map.text, "").out,
                        path_printf("%s --new-instance", PLACES[i]).text);
    }
    Path named = scratch_write("my tiled", ECHO);
    assert_contains(edit_at_home(map.text, named.text).err, "cannot start Tiled: Permission");
    chmod(named.text, 0700);
    assert_contains(edit_at_home(map.text, named.text).out, "my tiled --new-instance");
}

TEST(check_warns_of_ignored_settings_and_counts_those_past_its_limit) {
    Bytes map = {0};
    bytes_printf(
        &map,
        "<map width='1' height='1' tilewidth='8' tileheight='8'><layer name='g'/><objectgroup>");
    for (int i = 1; i <= REPORT_MAX_ITEMS + 7; i++) {
        bytes_printf(&map, "<object id='%d' opacity='0.5'/>", i);
    }
    bytes_printf(&map, "</objectgroup></map>");
    Outcome outcome = ROWHOPPER("check", scratch_write("dim.tmx", map.data).text, "--json");
    assert_contains(outcome.out, "object 1: its opacity");
    assert_contains(outcome.out, "and 8 more"); // one error, of the missing rows, comes first
    free(map.data);
}

TEST(a_path_that_would_be_cut_is_refused) {
    char name[2000];
    snprintf(name, sizeof name, "%s%01200d.tmx", scratch_path("").text, 0);
    Outcome outcome = ROWHOPPER("new", name);
    assert_int_equal(outcome.status, 2);
    assert_contains(outcome.err, "over the limit of 1023 bytes");
}

RUN_TESTS(CASE(the_starter_level_is_clean_and_can_be_moved),
          CASE(new_never_overwrites_and_writes_nothing_for_a_bad_sketch),
          CASE(a_converted_sketch_is_the_same_level),
          CASE(a_map_inside_the_game_s_levels_shares_its_tilesets),
          CASE(tiled_s_own_json_export_plays_the_same),
          CASE(check_lists_findings_as_json_and_passes_warnings),
          CASE(check_knows_the_actions_that_a_sign_can_name),
          CASE(info_counts_what_a_map_holds_without_judging_it),
          CASE(edit_starts_tiled_on_the_project_and_the_map),
          CASE(edit_finds_a_tiled_that_is_not_on_the_path),
          CASE(check_warns_of_ignored_settings_and_counts_those_past_its_limit),
          CASE(a_path_that_would_be_cut_is_refused))
