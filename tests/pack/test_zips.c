// Zips as people make them, and as nobody should.
#include "pack_test.h"

#include "rowhopper/base/archive_limits.h"
#include "rowhopper/level/level.h"

enum { MIB = 1 << 20, UTF8_NAMES = 1 << 11, ENCRYPTED = 1, BZIP2 = 12 };
#define A_LEVEL                                                                                    \
    { "1.txt", PLAIN_SKETCH }

// The name of the map's first tileset, or else its first error.
static ErrorText tileset_of(Path zip, const char *map) {
    Level level;
    Report report = {0};
    ErrorText result;
    if (level_read(&level, path_join(zip.text, map).text, &report)) {
        snprintf(result.text, sizeof result.text, "%s", level.tilesets[0].name);
    } else {
        result = error_text(report_first_error(&report));
    }
    report_free(&report);
    level_free(&level);
    return result;
}

static Path write_bytes(const char *name, const char *data, size_t size) {
    Path path = scratch_path(name);
    Error error;
    assert_true(file_write(path.text, data, size, &error));
    return path;
}

TEST(a_top_folder_and_the_clutter_of_desktops_make_no_difference) {
    assert_levels(ZIP_OF("flat.zip", {"10.tmx"}, {"2.tmx"}, {"README.txt", "Hello"}),
                  "2.tmx 10.tmx ");
    assert_levels(ZIP_OF("mac.ZIP", {"Tea/"}, {"Tea/10.tmx"}, {"Tea/2.tmx"}, {"Tea/.DS_Store"},
                         {"Tea/Icon\r"}, {"__MACOSX/Tea/._2.tmx"}, {"__MACOSX/Tea/3.tmx"}),
                  "2.tmx 10.tmx ");
    assert_levels(ZIP_OF("windows.zip", {"Tea\\"}, {"Tea\\10.tmx"}, {"TEA\\2.tmx"}),
                  "2.tmx 10.tmx ");
    assert_levels(ZIP_OF("dots.zip", {"./10.tmx"}, {"./2.tmx"}), "2.tmx 10.tmx ");
    assert_levels(ZIP_OF("beside.zip", {"README.md"}, {"Tea/PACK.INI", "order = 10, 2"},
                         {"Tea/10.tmx"}, {"Tea/2.tmx"}),
                  "10.tmx 2.tmx ");
}

TEST(a_path_in_a_zip_matches_in_any_case_and_with_either_kind_of_accent) {
    Path zip = ZIP_OF("case.zip", {"maps/1.tmx", MAP_USING("..\\\\Art\\CAF\xc3\x89.tsx")},
                      {"art/cafe\xcc\x81.TSX", TILESET_NAMED("found"), .flags = UTF8_NAMES});
    assert_string_equal(tileset_of(zip, "MAPS/1.tmx").text, "found");
}

TEST(a_zip_reads_nothing_outside_itself) {
    Path secret = scratch_write("secret.tsx", TILESET_NAMED("secret"));
    ZIP_OF("other.zip", {"secret.tsx", TILESET_NAMED("secret")});
    Bytes absolute = {0};
    bytes_printf(&absolute, MAP_USING("%s"), secret.text);
    Path zip = ZIP_OF("nosy.zip", {"1.tmx", MAP_USING("../secret.tsx")}, {"2.tmx", absolute.data},
                      {"3.tmx", MAP_USING("a/..\\../secret.tsx")},
                      {"4.tmx", MAP_USING("../other.zip/secret.tsx")},
                      {"5.tmx", MAP_USING("data/../../secret.tsx")},
                      {"6.tmx", MAP_USING("../tilesets/../../tests/fuzz/beside/sheet.tsx")});
    for (int i = 1; i <= 6; i++) {
        assert_contains(tileset_of(zip, path_printf("%d.tmx", i).text).text, "is not in the zip");
    }
    bytes_free(&absolute);
}

TEST(a_zip_may_use_the_games_tilesets_unless_it_has_its_own) {
    Path zip = ZIP_OF("lean.zip", {"1.tmx", MAP_USING("../tilesets/mine.tsx")},
                      {"2.tmx", MAP_USING("rowhopper-kit/tilesets/mine.tsx")},
                      {"3.tmx", MAP_USING("C:/Games/Rowhopper/levels/tilesets/mine.tsx")},
                      {"4.tmx", MAP_USING("tilesets/mine.tsx")},
                      {"tilesets/mine.tsx", TILESET_NAMED("own")});
    assert_string_equal(tileset_of(zip, "1.tmx").text, "mine");
    assert_string_equal(tileset_of(zip, "2.tmx").text, "mine");
    assert_string_equal(tileset_of(zip, "3.tmx").text, "mine");
    assert_string_equal(tileset_of(zip, "4.tmx").text, "own");
}

TEST(a_zip_that_is_replaced_is_read_afresh) {
    assert_levels(ZIP_OF("twice.zip", {"a.tmx"}), "a.tmx ");
    assert_levels(ZIP_OF("twice.zip", {"b.tmx"}), "b.tmx ");
}

TEST(a_zip_cut_anywhere_is_refused) {
    Bytes zip = zip_build((ZipItem[]){A_LEVEL, {0}});
    for (size_t size = 0; size < zip.size; size += 7) {
        assert_refused(write_bytes("cut.zip", zip.data, size), "get a new copy");
    }
    bytes_free(&zip);
    assert_refused(scratch_path("absent.zip"), "cannot read it");
}

TEST(names_that_lead_outside_and_links_are_refused) {
    static const char *const NAMES[] = {"../x",  "a/../../x", "..\\x", "/tmp/x",
                                        "C:\\x", "\\x",       NULL};
    for (const char *const *name = NAMES; *name; name++) {
        assert_refused(ZIP_OF("slip.zip", A_LEVEL, {*name}), "leads outside the zip");
    }
    assert_refused(ZIP_OF("link.zip", {"1.tmx", "../x", .is_link = true}), "\"1.tmx\" is a link");
}

TEST(a_file_that_cannot_be_unpacked_is_named) {
    assert_refused(ZIP_OF("a.zip", A_LEVEL, {"b.png", "b", .flags = ENCRYPTED}), "has a password");
    assert_refused(ZIP_OF("a.zip", A_LEVEL, {"b.png", "b", .method = BZIP2}), "with Deflate");
    assert_refused(ZIP_OF("a.zip", A_LEVEL, {"b.png", "b", .has_bad_checksum = true}),
                   "\"b.png\" is damaged");
    assert_refused(ZIP_OF("a.zip", A_LEVEL, {"b.png", .zeros = 9, .claimed_size = 99}),
                   "\"b.png\" is damaged");
    assert_refused(ZIP_OF("a.zip", A_LEVEL, {"1.TXT"}), "are one name");
}

TEST(a_swollen_zip_is_refused) {
    assert_refused(ZIP_OF("a.zip", A_LEVEL, {"b", .zeros = 1, .claimed_size = 64 * MIB + 1}),
                   "\"b\" unpacks to over the limit of 64 MiB");
    assert_refused(ZIP_OF("a.zip", {"a", .zeros = 1, .claimed_size = 64 * MIB},
                          {"b", .zeros = 1, .claimed_size = 64 * MIB}, A_LEVEL),
                   "limit of 128 MiB");
    assert_refused(ZIP_OF("a.zip", A_LEVEL, {"b", .zeros = MIB, .claimed_size = 10}),
                   "\"b\" is larger than it claims");
    assert_refused(ZIP_OF("a.zip", A_LEVEL, {"b", .zeros = MIB, .copies = 9}), "overlap");
}

TEST(too_many_entries_or_levels_are_refused) {
    assert_levels(ZIP_OF("a.zip", A_LEVEL, {"b", .copies = ARCHIVE_MAX_ENTRIES - 2}), "1.txt ");
    assert_refused(ZIP_OF("a.zip", A_LEVEL, {"b", .copies = ARCHIVE_MAX_ENTRIES - 1}),
                   "limit of 4096 entries");
    assert_refused(ZIP_OF("a.zip", A_LEVEL, {"b", .copies = 60000}), "table of contents");
    assert_refused(ZIP_OF("a.zip", {path_printf("%0256d", 1).text}), "limit of 255 bytes");
    static Path names[PACK_MAX_LEVELS + 1];
    static ZipItem items[PACK_MAX_LEVELS + 2];
    for (int i = 0; i <= PACK_MAX_LEVELS; i++) {
        names[i] = path_printf("%d.tmx", i);
        items[i].name = names[i].text;
    }
    assert_refused(zip_write("a.zip", items), "limit of 500 levels");
}

TEST(a_table_of_contents_with_many_ends_is_refused) {
    enum { END_SIZE = 22 };
    Bytes zip = zip_build((ZipItem[]){A_LEVEL, {0}});
    char end[END_SIZE];
    memcpy(end, zip.data + zip.size - END_SIZE, END_SIZE);
    for (int i = 0; i < 100; i++) {
        bytes_append(&zip, end, END_SIZE);
    }
    assert_refused(write_bytes("ends.zip", zip.data, zip.size), "table of contents");
    bytes_free(&zip);
}

RUN_TESTS(CASE(a_top_folder_and_the_clutter_of_desktops_make_no_difference),
          CASE(a_path_in_a_zip_matches_in_any_case_and_with_either_kind_of_accent),
          CASE(a_zip_reads_nothing_outside_itself),
          CASE(a_zip_may_use_the_games_tilesets_unless_it_has_its_own),
          CASE(a_zip_that_is_replaced_is_read_afresh), CASE(a_zip_cut_anywhere_is_refused),
          CASE(names_that_lead_outside_and_links_are_refused),
          CASE(a_file_that_cannot_be_unpacked_is_named), CASE(a_swollen_zip_is_refused),
          CASE(too_many_entries_or_levels_are_refused),
          CASE(a_table_of_contents_with_many_ends_is_refused))
