#include "pack_test.h"

#include "rowhopper/pack/installed.h"

static PackFolders folders_of(const char *user) {
    Path folder = scratch_path(user);
    return (PackFolders){path_join(folder.text, "levels"), path_join(folder.text, "removed")};
}

static InstallCase situation_of(const PackFolders *folders, Path path) {
    Pack pack = good_pack(path);
    InstallCase situation = pack_plan_install(&pack, folders).situation;
    pack_free(&pack);
    return situation;
}

// Returns the installed file's name.
static Path install(const PackFolders *folders, Path path, InstallCase expected, bool replaces) {
    Pack pack = good_pack(path);
    InstallPlan plan = pack_plan_install(&pack, folders);
    assert_int_equal(plan.situation, expected);
    Report report = {0};
    Path place = pack_install(&pack, folders, &plan, replaces, &report);
    assert_int_equal(report.count, 0);
    assert_string_equal(path_folder(place.text).text, folders->installed.text);
    pack_free(&pack);
    return path_of(path_name(place.text));
}

static void assert_installed(const PackFolders *folders, const char *names) {
    PathList packs = packs_installed(folders);
    Bytes listed = {0};
    bytes_append(&listed, "", 0);
    for (int i = 0; i < packs.count; i++) {
        bytes_printf(&listed, "%s ", path_name(packs.paths[i].text));
    }
    assert_string_equal(listed.data, names);
    bytes_free(&listed);
    free(packs.paths);
}

TEST(zips_and_folders_of_levels_are_listed_even_if_unusable) {
    scratch_write("list/levels/Pack 10/1.tmx", "");
    scratch_write("list/levels/pack 2.ZIP", "cut");
    scratch_write("list/levels/empty/pack.ini", "");
    scratch_write("list/levels/rowhopper-kit/tilesets/a.tsx", "");
    scratch_write("list/levels/loose.tmx", "");
    PackFolders folders = folders_of("list");
    assert_installed(&folders, "empty pack 2.ZIP Pack 10 ");
}

TEST(a_new_version_takes_the_old_ones_place_whatever_its_name) {
    PackFolders folders = folders_of("update");
    Path old = ZIP_OF("tea.zip", {"pack.ini", "id = tea"}, {"1.tmx"});
    install(&folders, old, INSTALL_NEW, false);
    assert_int_equal(situation_of(&folders, old), INSTALL_PRESENT);
    install(&folders, ZIP_OF("tea-v2.zip", {"pack.ini", "id = tea"}, {"1.tmx"}, {"2.tmx"}),
            INSTALL_UPDATE, true);
    assert_installed(&folders, "tea.zip ");
    assert_levels(path_join(folders.installed.text, "tea.zip"), "1.tmx 2.tmx ");
    assert_levels(path_join(folders.removed.text, "tea.zip"), "1.tmx ");
}

TEST(another_pack_of_the_same_name_goes_beside_it) {
    PackFolders folders = folders_of("beside");
    install(&folders, ZIP_OF("my.zip", {"pack.ini", "id = ann"}, {"a.tmx"}), INSTALL_NEW, false);
    install(&folders, ZIP_OF("my.zip", {"pack.ini", "id = bob"}, {"b.tmx"}), INSTALL_NEW, false);
    install(&folders, ZIP_OF("my.zip", {"c.tmx"}), INSTALL_NEW, false);
    assert_installed(&folders, "my.zip my-2.zip my-3.zip ");
    assert_levels(path_join(folders.installed.text, "my.zip"), "a.tmx ");
}

TEST(a_doubtful_case_is_left_to_the_player) {
    PackFolders folders = folders_of("ask");
    install(&folders, ZIP_OF("my.zip", {"a.tmx"}), INSTALL_NEW, false);
    assert_int_equal(situation_of(&folders, ZIP_OF("MY.zip", {"b.tmx"})), INSTALL_SAME_NAME);
    install(&folders, ZIP_OF("x.zip", {"pack.ini", "id = x\nauthor = Ann"}, {"a.tmx"}), INSTALL_NEW,
            false);
    assert_int_equal(situation_of(&folders, ZIP_OF("y.zip", {"pack.ini", "id = x"}, {"a.tmx"})),
                     INSTALL_SAME_ID);
    scratch_write("ask/levels/work/pack.ini", "id = work");
    scratch_write("ask/levels/work/draft.tmx", "");
    install(&folders, ZIP_OF("work.zip", {"pack.ini", "id = work"}, {"a.tmx"}), INSTALL_SAME_ID,
            true);
    assert_levels(path_join(folders.removed.text, "work"), "draft.tmx ");
}

TEST(only_the_same_pack_takes_a_removed_packs_name) {
    PackFolders folders = folders_of("remove");
    Path first = ZIP_OF("first/my.zip", {"a.tmx"});
    install(&folders, first, INSTALL_NEW, false);
    Error error;
    assert_true(pack_uninstall(path_join(folders.installed.text, "my.zip").text, &folders, &error));
    assert_installed(&folders, "");
    assert_string_equal(install(&folders, ZIP_OF("my.zip", {"b.tmx"}), INSTALL_NEW, false).text,
                        "my-2.zip");
    assert_string_equal(install(&folders, first, INSTALL_NEW, false).text, "my.zip");
}

TEST(a_folder_is_installed_with_what_it_uses) {
    scratch_write("shared.tsx", TILESET_NAMED("shared"));
    scratch_write("Tea Time/1.tmx", MAP_USING("../shared.tsx"));
    PackFolders folders = folders_of("folder");
    install(&folders, scratch_path("Tea Time/"), INSTALL_NEW, false);
    assert_installed(&folders, "Tea Time.zip ");
    PathList bundled = folder_list(scratch_path("folder/levels/Tea Time.zip/bundled").text, "");
    assert_int_equal(bundled.count, 1);
    free(bundled.paths);
}

TEST(a_failed_install_replaces_nothing) {
    PackFolders folders = folders_of("fail");
    install(&folders, ZIP_OF("tea.zip", {"pack.ini", "id = tea"}, {"1.tmx"}), INSTALL_NEW, false);
    scratch_write("broken/pack.ini", "id = tea");
    scratch_write("broken/2.tmx", MAP_USING("missing.tsx"));
    Pack pack = good_pack(scratch_path("broken"));
    InstallPlan plan = pack_plan_install(&pack, &folders);
    Report report = {0};
    assert_string_equal(pack_install(&pack, &folders, &plan, true, &report).text, "");
    assert_contains(report.items[0].message, "missing.tsx");
    assert_installed(&folders, "tea.zip ");
    assert_levels(path_join(folders.installed.text, "tea.zip"), "1.tmx ");
    report_free(&report);
    pack_free(&pack);
}

RUN_TESTS(CASE(zips_and_folders_of_levels_are_listed_even_if_unusable),
          CASE(a_new_version_takes_the_old_ones_place_whatever_its_name),
          CASE(another_pack_of_the_same_name_goes_beside_it),
          CASE(a_doubtful_case_is_left_to_the_player),
          CASE(only_the_same_pack_takes_a_removed_packs_name),
          CASE(a_folder_is_installed_with_what_it_uses), CASE(a_failed_install_replaces_nothing))
