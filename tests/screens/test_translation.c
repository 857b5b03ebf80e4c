// In a language that has no English letter, no screen may draw an English word.
#include "menu_driver.h"

#include "rowhopper/base/memory.h"

#include <ctype.h>

typedef struct {
    char *english, *foreign;
} Entry;

static Entry *entries;
static int entry_count, labels_drawn;
static char english_seen[512];
static Bytes screens_seen;

// Pictures and conversions stay as they are.
static char *without_letters(const char *text) {
    Bytes foreign = {0};
    while (*text) {
        size_t kept = *text == '{'   ? strcspn(text, "}")
                      : *text == '%' ? 2 + strspn(text + 1, "+.0123456789l")
                                     : !isalpha((unsigned char)*text);
        kept = strnlen(text, kept);
        bytes_append(&foreign, kept ? text : "~", kept ? kept : 1);
        text += kept ? kept : 1;
    }
    return foreign.data;
}

static const char *translate(void *context, SourceText source) {
    (void)context;
    for (int i = 0; i < entry_count; i++) {
        if (strcmp(entries[i].english, source.text) == 0) {
            return entries[i].foreign;
        }
    }
    Entry *entry = APPEND(entries, entry_count);
    *entry = (Entry){memory_copy_text(source.text), without_letters(source.text)};
    return entry->foreign;
}

static bool has_word(const char *text) {
    for (int letters = 0; *text && letters < 2; text++) {
        text += *text == '{' ? strcspn(text, "}") - 1 : 0;
        letters = isalpha((unsigned char)*text) ? letters + 1 : 0;
        if (letters == 2) {
            return true;
        }
    }
    return false;
}

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming)
__typeof__(label_draw) __real_label_draw, __wrap_label_draw;

Point __wrap_label_draw(Canvas *canvas, const Assets *assets, const char *text, int x, int y,
                        LabelStyle style) {
    // A path is not translated, nor is what SDL says of a device.
    bool is_foreign_to_us = strchr(text, '/') || strstr(text, ".replay") || strstr(text, "Audio");
    if (!is_foreign_to_us && has_word(text)) {
        snprintf(english_seen, sizeof english_seen, "%s", text);
    }
    labels_drawn++;
    return __real_label_draw(canvas, assets, text, x, y, style);
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming)

static void look(MenuDriver *driver, double seconds) {
    labels_drawn = 0;
    driver_wait(driver, seconds);
    assert_string_equal(english_seen, "");
}

static Menu *top_menu(const MenuDriver *driver) {
    Screen *top = app_top(driver->app);
    return top && top->kind->draw == menu_draw ? (Menu *)top : NULL;
}

static void tour(MenuDriver *driver, int depth, int first, int end);

static void enter(MenuDriver *driver, Menu *menu, int depth) {
    const ScreenList *screens = &driver->app->stack.now;
    int height = screens->count;
    driver_menu(driver, MENU_ACCEPT);
    look(driver, 0.4);
    if (screens->count > height && screens->items[height - 1] == &menu->screen) {
        tour(driver, depth - 1, 0, depth > 1 ? 12 : 4);
        app_pop_to(driver->app, &menu->screen);
        look(driver, 0.4);
    }
}

// Selects some items of the open menu in turn, and goes into the tabs and screens that they open.
static void tour(MenuDriver *driver, int depth, int first, int end) {
    bytes_printf(&screens_seen, "%s,", screen_name(driver->app));
    Menu *menu = top_menu(driver);
    for (int i = first; menu && top_menu(driver) == menu && i < end && i < menu->count; i++) {
        menu_select(menu, i);
        look(driver, 0.03);
        assert_true(labels_drawn > 0);
        const MenuItem *item = &menu->items[i];
        if (item->reach) {
            item->reach(menu, driver->app, item);
            menu_rebuild(menu, driver->app);
            int below = i;
            while (below < menu->count && menu->items[below].reach) {
                below++;
            }
            tour(driver, depth, below, menu->count);
        } else if (depth > 0 && item->choose && item->choose != menu_leave) {
            enter(driver, menu, depth);
        }
    }
}

static void start(MenuDriver *driver, const char *folder) {
    setenv("PATH", scratch_path("nowhere").text, 1); // "Open the folder" must start no file manager
    english_seen[0] = '\0';
    translator_set(translate, NULL);
    driver_start(driver, folder, DEVICE_KEYBOARD);
}

TEST(no_menu_has_english) {
    MenuDriver driver;
    scratch_write("tourist/levels/7/pack.ini", "[pack]\ntitle = Tea\nauthor = ---\n");
    scratch_write("tourist/levels/7/1.txt", LEVEL_TEXT);
    start(&driver, "tourist");
    look(&driver, 0.5);
    Screen *title = app_top(driver.app);
    driver_menu(&driver, MENU_ACCEPT);
    driver_finish_level(&driver, SDL_SCANCODE_SPACE);
    app_pop_to(driver.app, title);
    look(&driver, 0.5);
    tour(&driver, 3, 0, top_menu(&driver)->count - 1); // The last item quits.
    static const char *const SCREENS[] = {
        "levels,", "level,",   "endless menu,", "custom levels,", "dialog,", "replays,",
        "viewer,", "options,", "bindings,",     "rebind,",        "credits,"};
    for (int i = 0; i < COUNT_OF(SCREENS); i++) {
        if (!strstr(screens_seen.data, SCREENS[i])) {
            fail_msg("the tour missed %s in %s", SCREENS[i], screens_seen.data);
        }
    }
    driver_stop(&driver);
}

TEST(nor_has_play_with_a_designers_words) {
    Path level = scratch_write(
        "words.txt",
        SKETCH "[level]\ntitle = Words\n[things]\n"
               "1 = sign; text = Read me\n2 = character; link = E; title = Owl; text = Hear me\n"
               "[all]\n##################\n[middle]\n.@1......2......E.\n.\n");
    MenuDriver driver;
    start(&driver, "reader");
    start_playing(driver.app, (PlayDef){{level.text}});
    look(&driver, 1);
    driver_tap(&driver, SDL_SCANCODE_ESCAPE);
    tour(&driver, 0, 0, 9);
    driver_tap(&driver, SDL_SCANCODE_ESCAPE);
    driver_hold(&driver, SDL_SCANCODE_RIGHT, true);
    look(&driver, 2);
    assert_screen(&driver, "talk");
    driver_tap(&driver, SDL_SCANCODE_ESCAPE);
    driver_finish_level(&driver, SDL_SCANCODE_SPACE);
    look(&driver, 2);
    assert_screen(&driver, "results");
    tour(&driver, 0, 0, 9);
    driver_stop(&driver);
}

TEST(nor_has_a_cutscene) {
    scratch_write("said.cutscene", "cast fox: Fox\nwait 0.5\nfox: Hear me\n");
    Path level = scratch_write("said.txt", LEVEL_TEXT "[level]\ncutscene_before = said.cutscene\n");
    MenuDriver driver;
    start(&driver, "audience");
    start_playing(driver.app, (PlayDef){{level.text}});
    look(&driver, 1);
    assert_screen(&driver, "cutscene");
    driver_stop(&driver);
}

static const char *reply(void *context, SourceText source) {
    (void)source;
    return context;
}

TEST(a_translation_never_changes_what_a_format_reads) {
    static char *const HOSTILE[] = {"%s of %d", "%d", "%d %s %n", "%d %s %", "%2$s %1$d", "%ld %s"};
    for (int i = 0; i < COUNT_OF(HOSTILE); i++) {
        translator_set(reply, HOSTILE[i]);
        assert_string_equal(tr_format("%d of %s"), "%d of %s");
        assert_string_equal(tr_plural("%d of %s", "%d of %ss", 2), "%d of %ss");
        assert_string_equal(tr("Play"), HOSTILE[i]);
    }
    translator_set(reply, "%d von %s");
    assert_string_equal(tr_format("%d of %s"), "%d von %s");
    translator_set(NULL, NULL);
    assert_string_equal(tr("Play"), "Play");
}

RUN_TESTS(CASE(no_menu_has_english), CASE(nor_has_play_with_a_designers_words),
          CASE(nor_has_a_cutscene), CASE(a_translation_never_changes_what_a_format_reads))
