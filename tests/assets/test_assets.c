#include "view/view_fixture.h"

#include "rowhopper/base/file.h"
#include "rowhopper/base/memory.h"
#include "rowhopper/view/backdrop.h"
#include "support/scratch.h"

#include <stdio.h>

#define FONT "[sprite ui.font]\nfile = " SOURCE_DIR "/data/font/font.png\n"
#define RUN_PNG SOURCE_DIR "/data/sprites/hero/run.png"

static const Sprite *expect_sprite(const Assets *assets, const char *name) {
    const Sprite *sprite = assets_sprite(assets, name);
    if (!sprite) {
        fail_msg("the manifest has no [sprite %s]", name);
    }
    return sprite;
}

TEST(every_state_of_the_hero_has_art_with_a_neck_for_the_scarf) {
    static const char *const VARIANTS[] = {"crawl", "hang", "skid", "push", "cheer"};
    Assets *assets = shipped_assets();
    for (int i = 0; i < STATE_COUNT + COUNT_OF(VARIANTS); i++) {
        char name[64];
        snprintf(name, sizeof name, "hero.%s",
                 i < STATE_COUNT ? STATE_NAMES[i] : VARIANTS[i - STATE_COUNT]);
        assert_non_null(expect_sprite(assets, name)->necks);
    }
    assets_free(assets);
}

// Ice and false walls are drawn cell by cell, and a cutout from its polygon, so their art is never
// resized.
static void expect_art(const Assets *assets, const ThingKind *kind) {
    for (const char *const *pose = kind->poses; *pose; pose++) {
        char name[64];
        snprintf(name, sizeof name, "thing.%s.%s", kind->name, *pose);
        if (expect_sprite(assets, name)->repeat.width == 0 && kind->resizable &&
            !kind_has(kind, TRAIT_UNSEEN) && !kind_has(kind, TRAIT_GLAZES) &&
            !kind_has(kind, TRAIT_HOLLOWS) && !kind->has_polygon) {
            fail_msg("[sprite %s] needs `size` and `repeat`", name);
        }
    }
    for (int i = 0; kind->spawns && kind->spawns[i]; i++) {
        expect_art(assets, kind->spawns[i]);
    }
}

// A boss's art is large, so only its level may load it.
static void expect_art_of_its_own(const Assets *shipped, const ThingKind *kind) {
    Error error;
    Path art = path_printf(SOURCE_DIR "/data/bosses/%s/art.ini", kind->name);
    Assets *own = assets_load_with(SOURCE_DIR "/data/manifest.ini", art.text, &error);
    assert_non_null(own);
    expect_art(own, kind);
    assert_null(assets_sprite(shipped, path_printf("thing.%s.idle", kind->name).text));
    assets_free(own);
}

TEST(every_pose_of_every_thing_has_art_that_resizes_if_the_thing_does) {
    Assets *assets = shipped_assets();
    for (int i = 0; i < thing_kind_count(); i++) {
        if (thing_kind(i)->boss) {
            expect_art_of_its_own(assets, thing_kind(i));
        } else {
            expect_art(assets, thing_kind(i));
        }
    }
    assets_free(assets);
}

TEST(each_theme_has_a_backdrop_of_its_own_that_covers_the_canvas) {
    Assets *assets = shipped_assets();
    Canvas canvas = canvas_new(CANVAS_WIDTH, CANVAS_HEIGHT);
    for (int i = 0; shipped_theme(i); i++) {
        Error error;
        Canvas other = copy_of(&canvas);
        Backdrop *backdrop = backdrop_new(assets, shipped_theme(i), &error);
        assert_non_null(backdrop);
        canvas_clear(&canvas, 0xff00ff00);
        backdrop_draw(backdrop, &canvas, -12345.6, 78.9);
        assert_int_equal(count_of_colour(&canvas, canvas.clip, 0x00ff00), 0);
        assert_true(count_different(&canvas, &other, canvas.clip) > 200000);
        backdrop_free(backdrop);
        canvas_free(&other);
    }
    canvas_free(&canvas);
    assets_free(assets);
}

static ErrorText refusal_of(const char *manifest) {
    Error error;
    assert_null(assets_load(scratch_write("manifest.ini", manifest).text, &error));
    return error_text(&error);
}

TEST(a_missing_picture_is_named_with_its_line) {
    ErrorText said = refusal_of(FONT "[sprite hero.run]\nfile = gone.png\n");
    assert_contains(said.text, "manifest.ini:4: error: [sprite hero.run] file: gone.png");
}

TEST(a_picture_cut_short_anywhere_is_named) {
    Bytes png;
    Error error;
    assert_true(file_read(RUN_PNG, &png, &error));
    for (size_t size = 0; size < png.size; size += 97) {
        assert_true(file_write(scratch_path("cut.png").text, png.data, size, &error));
        ErrorText said = refusal_of(FONT "[sprite hero.run]\nfile = cut.png\n");
        assert_contains(said.text, "[sprite hero.run] file: cut.png: the image is damaged");
    }
    free(png.data);
}

TEST(a_picture_that_declares_a_huge_size_is_refused_unread) {
    static const char HEADER[] = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\xff\xff\0\0\xff\xff\x08\x06";
    Error error;
    assert_true(file_write(scratch_path("huge.png").text, HEADER, sizeof HEADER, &error));
    ErrorText said = refusal_of(FONT "[sprite big]\nfile = huge.png\n");
    assert_contains(said.text, "huge.png: the image is too large");
}

TEST(a_key_that_does_not_fit_its_picture_is_named) {
    static const char *const MISTAKES[][2] = {
        {"frames = 7", "frames: the image's width does not divide"},
        {"frames = 0", "frames: the image's width does not divide"},
        {"fps = fast", "fps: cannot read this"},
        {"anchor = 3", "anchor: cannot read this; write 2 numbers"},
        {"anchor = 3,4,5", "anchor: cannot read this; write 2 numbers"},
        {"repeat = 0,0,9999,1", "repeat: it is not inside one frame"},
        {"frames = 8\nneck = 1,2", "neck: cannot read this; write 16 numbers"},
    };
    for (int i = 0; i < COUNT_OF(MISTAKES); i++) {
        char manifest[1024];
        snprintf(manifest, sizeof manifest, FONT "[sprite a]\nfile = " RUN_PNG "\n%s\n",
                 MISTAKES[i][0]);
        ErrorText said = refusal_of(manifest);
        assert_contains(said.text, MISTAKES[i][1]);
    }
}

TEST(a_manifest_without_the_font_is_refused) {
    ErrorText said = refusal_of("");
    assert_contains(said.text, "there is no [sprite ui.font]");
}

TEST(a_damaged_theme_is_named_only_when_it_is_wanted) {
    Error error;
    Path manifest = scratch_write("manifest.ini", FONT "[theme cave]\nterrain = " RUN_PNG "\n");
    Assets *assets = assets_load(manifest.text, &error);
    assert_non_null(assets);
    assert_null(backdrop_new(assets, "cave", &error));
    assert_contains(error.message, "[theme cave] terrain: the image is too small");
    assets_free(assets);
}

TEST(a_lazy_sprite_is_read_when_it_is_first_wanted_and_a_missing_one_is_named_once) {
    Path manifest = scratch_write("lazy.ini", FONT "[sprite late]\nfile = late.png\nlazy = yes\n"
                                                   "[sprite lost]\nfile = lost.png\nlazy = yes\n");
    Error error;
    Assets *assets = assets_load(manifest.text, &error);
    assert_non_null(assets);
    Bytes picture;
    assert_true(file_read(RUN_PNG, &picture, &error));
    assert_true(file_write(scratch_path("late.png").text, picture.data, picture.size, &error));
    assert_non_null(assets_sprite(assets, "late"));
    assert_null(assets_sprite(assets, "lost"));
    assert_true(assets_take_fault(assets, &error));
    assert_contains(error.message, "lost.png");
    assert_null(assets_sprite(assets, "lost"));
    assert_false(assets_take_fault(assets, &error));
    free(picture.data);
    assets_free(assets);
}

TEST(every_sprite_of_the_game_can_be_read) {
    Assets *assets = shipped_assets();
    const Manifest *manifest = assets_manifest(assets);
    for (int i = 0; i < manifest->section_count; i++) {
        if (strcmp(manifest->sections[i].kind, "sprite") == 0) {
            expect_sprite(assets, manifest->sections[i].name);
        }
    }
    assets_free(assets);
}

TEST(a_picture_gets_a_palette_only_if_it_loses_no_colour) {
    for (int width = 255; width <= 257; width += 2) {
        Image *image = image_new(width, 1);
        for (int x = 0; x < width; x++) {
            image_line(image, 0)[x] = 0x80102030U + x;
        }
        image = image_compacted(image);
        assert_int_equal(image->palette != NULL, width == 255);
        for (int x = 0; x < width; x++) {
            assert_int_equal(image_pixel(image, x, 0), 0x80102030U + x);
        }
        image_free(image);
    }
}

RUN_TESTS(CASE(every_sprite_of_the_game_can_be_read),
          CASE(a_picture_gets_a_palette_only_if_it_loses_no_colour),
          CASE(a_lazy_sprite_is_read_when_it_is_first_wanted_and_a_missing_one_is_named_once),
          CASE(every_state_of_the_hero_has_art_with_a_neck_for_the_scarf),
          CASE(every_pose_of_every_thing_has_art_that_resizes_if_the_thing_does),
          CASE(each_theme_has_a_backdrop_of_its_own_that_covers_the_canvas),
          CASE(a_missing_picture_is_named_with_its_line),
          CASE(a_picture_cut_short_anywhere_is_named),
          CASE(a_picture_that_declares_a_huge_size_is_refused_unread),
          CASE(a_key_that_does_not_fit_its_picture_is_named),
          CASE(a_manifest_without_the_font_is_refused),
          CASE(a_damaged_theme_is_named_only_when_it_is_wanted))
