#include "talk.h"

#include "play_mode.h"
#include "rowhopper/base/memory.h"

#include <stdlib.h>
#include <string.h>

enum {
    BOX_WIDTH = 440,
    BOX_TOP = 30,
    MARGIN = 10,
    PORTRAIT = 48,
    TEXT_WIDTH = BOX_WIDTH - PORTRAIT - 3 * MARGIN
};
// A page cannot be turned at once, so that a press that was meant for play does not lose it.
static const double LEAST_SECONDS = 0.25, LINE_SECONDS = 0.45;

typedef struct {
    char *text, *name;
    Path portrait; // the name of its sprite
} TalkPage;

typedef struct {
    Screen screen;
    PlayScene *const *scene;
    TalkPage *pages;
    int page_count, page;
    double age; // of the page, in seconds
    bool is_hurried;
} Talk;

static LabelStyle text_style(const App *app) {
    return (LabelStyle){.wrap = TEXT_WIDTH, .prompts = app_prompts(app)};
}

// The words appear from left to right, a line at a time. This is how many lines have so far.
static double lines_shown(const Talk *talk) {
    return talk->is_hurried ? INFINITY : talk->age / LINE_SECONDS;
}

static bool is_all_shown(const Talk *talk, const App *app) {
    Point size = label_measure(app->assets, talk->pages[talk->page].text, text_style(app));
    return lines_shown(talk) * LINE_HEIGHT >=
           size.y - LINE_HEIGHT + 1.0 * LINE_HEIGHT * size.x / TEXT_WIDTH;
}

static void press(Screen *screen, App *app, const Press *press) {
    Talk *talk = (Talk *)screen;
    bool goes_on = press->menu == MENU_ACCEPT || press->menu == MENU_CLICK ||
                   actions_have(press->actions, ACTION_JUMP) ||
                   actions_have(press->actions, ACTION_ATTACK);
    if (actions_have(press->actions, ACTION_PAUSE)) {
        app_pop(app);
    } else if (goes_on && !press->repeated && talk->age >= LEAST_SECONDS) {
        if (!is_all_shown(talk, app)) {
            talk->is_hurried = true;
        } else if (talk->page + 1 == talk->page_count) {
            app_pop(app);
        } else {
            talk->page++;
            talk->age = 0;
            talk->is_hurried = false;
            mixer_play(app->mixer, (Sound){EVENT_NAMES[EVENT_SPEAK], .gain = 1});
        }
    }
}

static void update(Screen *screen, App *app, double seconds) {
    (void)app;
    ((Talk *)screen)->age += seconds;
}

static void draw_words(const Talk *talk, App *app, Rect box) {
    for (int line = 0; line * LINE_HEIGHT < box.height; line++) {
        int width = (int)(box.width * clamp(lines_shown(talk) - line, 0, 1));
        Canvas part = canvas_clipped(&app->canvas,
                                     (Rect){box.x, box.y + line * LINE_HEIGHT, width, LINE_HEIGHT});
        label_draw(&part, app->assets, talk->pages[talk->page].text, box.x, box.y, text_style(app));
    }
}

static void draw(Screen *screen, App *app) {
    const Talk *talk = (Talk *)screen;
    const TalkPage *page = &talk->pages[talk->page];
    int text_height = label_measure(app->assets, page->text, text_style(app)).y;
    int height = (int)greater(PORTRAIT, text_height + 2 * LINE_HEIGHT) + 2 * MARGIN;
    Rect box = {(CANVAS_WIDTH - BOX_WIDTH) / 2, BOX_TOP, BOX_WIDTH, height};
    sprite_draw_box(&app->canvas, assets_sprite(app->assets, "ui.panel"), box, (SpriteStyle){0});

    const Assets *own = (*talk->scene)->own_assets;
    const Sprite *portrait = assets_sprite(own ? own : app->assets, page->portrait.text);
    bool is_speaking = !is_all_shown(talk, app);
    if (portrait) {
        Canvas frame = canvas_clipped(&app->canvas,
                                      (Rect){box.x + MARGIN, box.y + MARGIN, PORTRAIT, PORTRAIT});
        sprite_draw_corner(
            &frame, portrait, box.x + MARGIN, box.y + MARGIN,
            (SpriteStyle){.frame = is_speaking ? sprite_frame(portrait, talk->age) : 0});
    }
    int left = box.x + PORTRAIT + 2 * MARGIN, top = box.y + MARGIN - 2;
    label_draw(&app->canvas, app->assets, page->name, left, top,
               (LabelStyle){.colour = PLAY_GOLD, .verbatim = true});
    draw_words(talk, app, (Rect){left, top + LINE_HEIGHT + 1, TEXT_WIDTH, text_height});
    if (!is_speaking) {
        label_draw(
            &app->canvas, app->assets, tr("{pause} Skip   {jump} Next"), box.x + box.width - MARGIN,
            box.y + height - LINE_HEIGHT - 6,
            (LabelStyle){.colour = PLAY_QUIET, .align = ALIGN_RIGHT, .prompts = app_prompts(app)});
    }
}

static void closed(Screen *screen, App *app) {
    (void)app;
    Talk *talk = (Talk *)screen;
    for (int i = 0; i < talk->page_count; i++) {
        free(talk->pages[i].text);
        free(talk->pages[i].name);
    }
    free(talk->pages);
}

static const ScreenKind TALK = {
    .name = "talk",
    .see_through = true,
    .press = press,
    .update = update,
    .draw = draw,
    .closed = closed,
};

static void add_pages(Talk *talk, const Event *speech) {
    const Thing *speaker =
        speech->speaker == NO_THING ? NULL : &(*talk->scene)->stage.things[speech->speaker];
    const char *name = speaker ? thing_text(speaker, "title") : NULL;
    const char *art = !speaker                       ? "fox"
                      : speaker->texts[THING_SPRITE] ? speaker->texts[THING_SPRITE]
                                                     : speaker->kind->name;
    char *text = memory_copy_text(tr_content(speech->speech)), *rest = NULL;
    for (char *page = strtok_r(text, "|\r\n", &rest); page; page = strtok_r(NULL, "|\r\n", &rest)) {
        if (*text_trim(page)) {
            *APPEND(talk->pages, talk->page_count) = (TalkPage){
                memory_copy_text(text_trim(page)), memory_copy_text(name ? tr_content(name) : ""),
                path_printf("portrait.%s", art)};
        }
    }
    free(text);
}

bool talk_open(App *app, PlayScene *const *scene, const Events *events) {
    Talk talk = {{&TALK}, scene};
    for (int i = 0; i < events->count; i++) {
        if (events->items[i].kind == EVENT_SPEAK) {
            add_pages(&talk, &events->items[i]);
        }
    }
    if (talk.page_count > 0) {
        Talk *pushed = memory_new(1, sizeof *pushed);
        *pushed = talk;
        app_push(app, &pushed->screen);
    }
    return talk.page_count > 0;
}
