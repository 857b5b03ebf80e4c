#include "pack_test.h"

#include "../../src/pack/relink.h"
#include "rowhopper/level/level.h"
#include "rowhopper/pack/bundle.h"

static Path bundle(const char *folder, const char *name) {
    Pack pack = good_pack(scratch_path(folder));
    Path zip = scratch_path(name);
    BundleSummary summary;
    Report report = {0};
    if (!pack_bundle(&pack, zip.text, &summary, &report)) {
        fail_msg("%s", error_text(report_first_error(&report)).text);
    }
    free(summary.foreign.paths);
    pack_free(&pack);
    return zip;
}

static void assert_holds(Path zip, const char *name, const char *part) {
    Bytes text;
    Error error;
    assert_true(file_read(path_join(zip.text, name).text, &text, &error));
    assert_contains(text.data, part);
    bytes_free(&text);
}

TEST(files_from_outside_are_bundled_and_the_paths_to_them_rewritten) {
    Path far = scratch_write("far/art/tiles.tsx", TILESET_NAMED("far"));
    scratch_write("art/tiles.tsx", TILESET_NAMED("near"));
    scratch_write("R&D/tiles.tsx", TILESET_NAMED("odd"));
    Bytes absolute = {0};
    bytes_printf(&absolute, MAP_USING("%s"), far.text);
    scratch_write("game/1.tmx", MAP_USING("../art/tiles.tsx"));
    scratch_write("game/2/deep.tmx", absolute.data);
    scratch_write("game/3.tmx", MAP_USING("../R&amp;D/tiles.tsx"));
    scratch_write("game/4.tmj",
                  "{\"orientation\": \"orthogonal\", \"width\": 1, \"height\": 1, "
                  "\"tilewidth\": 16, \"tileheight\": 16, \"layers\": [], \"tilesets\": "
                  "[{\"firstgid\": 1, \"source\": \"..\\/art\\/tiles.tsx\"}]}");
    Path zip = bundle("game", "game.zip");
    assert_holds(zip, "1.tmx", "\"bundled/art/tiles.tsx\"");
    assert_holds(zip, "bundled/art/tiles.tsx", "near");
    assert_holds(zip, "2/deep.tmx", "\"../bundled/art-2/tiles.tsx\"");
    assert_holds(zip, "bundled/art-2/tiles.tsx", "far");
    assert_holds(zip, "3.tmx", "\"bundled/R&#38;D/tiles.tsx\"");
    assert_holds(zip, "4.tmj", "\"bundled/art/tiles.tsx\"");
    bytes_free(&absolute);
}

TEST(only_what_is_used_goes_in_with_the_notes_proofs_and_translations) {
    static const char *const KEPT[] = {"README.md", "proofs/1.replay", "po/de.po", NULL};
    static const char *const LEFT[] = {"art.xcf", "unused.tsx", "draft.tmx", ".git/README", NULL};
    for (const char *const *name = KEPT; *name; name++) {
        scratch_write(path_join("lean", *name).text, "kept");
    }
    for (const char *const *name = LEFT; *name; name++) {
        scratch_write(path_join("lean", *name).text, "");
    }
    scratch_write("lean/pack.ini", "order = 1");
    scratch_write("lean/1.tmx", MAP_USING(".art/used.tsx"));
    scratch_write("lean/.art/used.tsx", TILESET_NAMED("hidden"));
    scratch_write("lean/chunks/gap.tmx", MAP_USING("../chunk.tsx"));
    scratch_write("lean/chunk.tsx", TILESET_NAMED("chunk"));
    Path zip = bundle("lean", "lean/lean.zip");
    for (const char *const *name = KEPT; *name; name++) {
        assert_holds(zip, *name, "kept");
    }
    assert_holds(zip, "bundled/art/used.tsx", "hidden");
    assert_holds(zip, "chunk.tsx", "chunk");
    Pack pack = good_pack(zip);
    assert_int_equal(pack.files.count, 8);
    pack_free(&pack);
}

TEST(the_same_files_give_the_same_zip) {
    scratch_write("same/1.txt", PLAIN_SKETCH);
    Bytes one, other;
    Error error;
    assert_true(file_read(bundle("same", "one.zip").text, &one, &error));
    assert_true(file_read(bundle("same", "other.zip").text, &other, &error));
    assert_int_equal(one.size, other.size);
    assert_memory_equal(one.data, other.data, one.size);
    assert_memory_equal(one.data + 10, "\0\0\x21\0", 4); // the time of the first file
    bytes_free(&one);
    bytes_free(&other);
}

TEST(a_zip_that_would_not_open_leaves_the_old_one) {
    scratch_write("twins/1.tmx", MAP_USING("art.tsx"));
    scratch_write("twins/2.tmx", MAP_USING("ART.tsx"));
    scratch_write("twins/art.tsx", TILESET_NAMED("a"));
    scratch_write("twins/ART.tsx", TILESET_NAMED("b"));
    Path zip = ZIP_OF("out/twins.zip", {"old.tmx"});
    Pack pack = good_pack(scratch_path("twins"));
    BundleSummary summary;
    Report report = {0};
    assert_false(pack_bundle(&pack, zip.text, &summary, &report));
    assert_contains(error_text(&report.items[0]).text, "twins.zip: error: not written");
    assert_levels(zip, "old.tmx ");
    assert_int_equal(remove(zip.text), 0);
    assert_int_equal(remove(scratch_path("out").text), 0); // so no draft was left in it
    report_free(&report);
    pack_free(&pack);
}

static bool move_tune(void *context, const char *written, Path *replacement) {
    (void)context;
    *replacement = path_of("new.ogg");
    return strcmp(written, "../my tune.ogg") == 0;
}

static void assert_relinked(const char *text, const char *expected) {
    Bytes result;
    assert_true(relink(text, move_tune, NULL, &result));
    assert_string_equal(result.data, expected);
    bytes_free(&result);
}

TEST(a_file_property_is_rewritten_in_each_format) {
    assert_relinked("<a>it's =\"<property type=\"file\" value = '../my tune.ogg'/></a>",
                    "<a>it's =\"<property type=\"file\" value = \"new.ogg\"/></a>");
    assert_relinked("{\"text\": \"a \\\" b\", \"value\": \"..\\/my tune.ogg\"}",
                    "{\"text\": \"a \\\" b\", \"value\": \"new.ogg\"}");
    assert_relinked("music = ../my tune.ogg \r\nB = boss; tune=../my tune.ogg; x = 1\n===\n",
                    "music = new.ogg \r\nB = boss; tune=new.ogg; x = 1\n===\n");
}

RUN_TESTS(CASE(files_from_outside_are_bundled_and_the_paths_to_them_rewritten),
          CASE(only_what_is_used_goes_in_with_the_notes_proofs_and_translations),
          CASE(the_same_files_give_the_same_zip),
          CASE(a_zip_that_would_not_open_leaves_the_old_one),
          CASE(a_file_property_is_rewritten_in_each_format))
