#include "talk.h"

#include "rowhopper/base/memory.h"
#include "rowhopper/cutscene/performance.h"
#include "rowhopper/view/speech_box.h"

#include <stdlib.h>
#include <string.h>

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

bool press_goes_on(const Press *press) {
    return !press->repeated && (press->menu == MENU_ACCEPT || press->menu == MENU_CLICK ||
                                actions_have(press->actions, ACTION_JUMP) ||
                                actions_have(press->actions, ACTION_ATTACK));
}

static double share_shown(const Talk *talk) {
    return talk->is_hurried ? 1 : speech_share(talk->pages[talk->page].text, talk->age);
}

static void press(Screen *screen, App *app, const Press *press) {
    Talk *talk = (Talk *)screen;
    if (actions_have(press->actions, ACTION_PAUSE)) {
        app_pop(app);
    } else if (press_goes_on(press) && talk->age >= SPEECH_LEAST_SECONDS) {
        if (share_shown(talk) < 1) {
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

static void draw(Screen *screen, App *app) {
    const Talk *talk = (Talk *)screen;
    const TalkPage *page = &talk->pages[talk->page];
    const Assets *own = (*talk->scene)->own_assets;
    SpeechBox speech = {assets_sprite(own ? own : app->assets, page->portrait.text),
                        page->name,
                        page->text,
                        talk->age,
                        share_shown(talk),
                        .prompts = app_prompts(app)};
    speech_box_draw(&app->canvas, app->assets, &speech);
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
