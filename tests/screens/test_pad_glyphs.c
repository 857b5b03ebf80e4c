#include "app_driver.h"

static void assert_shown_as(const App *app, const char *name, const char *sprite) {
    Prompts prompts = app_prompts(app);
    Glyph glyph = {0};
    assert_string_equal(prompts.find(prompts.context, name, &glyph) ? glyph.sprite : name, sprite);
    assert_non_null(assets_sprite(app->assets, sprite));
}

TEST(each_make_of_pad_shows_its_own_buttons) {
    if (!PAD_HAS_DETAILS) {
        skip();
    }
    const struct {
        Uint16 vendor, product;
        const char *ending;
    } PADS[] = {{0x054c, 0x09cc, ".playstation"},
                {0x054c, 0x0ce6, ".playstation"},
                {0x057e, 0x2009, ".nintendo"},
                {0x045e, 0x028e, ""}};
    App *app = open_app("glyphs");
    start_playing(app, (PlayDef){{scratch_write("flat.txt", SKETCH "[middle]\n@.E\n###\n").text}});
    for (int i = 0; i < 4; i++) {
        VirtualPad pad;
        pad_plug_model(&pad, PADS[i].vendor, PADS[i].product);
        app_frame(app, FRAME);
        assert_shown_as(app, "jump", path_printf("glyph.a%s", PADS[i].ending).text);
        assert_shown_as(app, "hop_front",
                        path_printf("glyph.rightshoulder%s", PADS[i].ending).text);
        assert_shown_as(app, "glyph.b", path_printf("glyph.b%s", PADS[i].ending).text);
        assert_shown_as(app, "glyph.dpup", "glyph.dpup");
        pad_unplug(&pad);
        app_frame(app, FRAME);
        assert_shown_as(app, "hop_back", "glyph.key_up");
    }
    app_close(app);
}

RUN_TESTS(CASE(each_make_of_pad_shows_its_own_buttons))
