#include "attract.h"
#include "level_menu.h"

#include "rowhopper/base/memory.h"
#include "rowhopper/screens/menus.h"
#include "screens/widget/style.h"

enum { BAR_TOP = FOOTER_TOP - 30, BAR_MARGIN = 16 };

typedef struct {
    Menu menu;
    Attract *attract;
    MenuText play_help;
} Title;

static MENU_HANDLER(play) {
    if (item->tag == NO_LEVEL) {
        level_select_open(app);
    } else {
        campaign_play(app, &app->campaign, item->tag);
    }
}

static const struct {
    const char *label, *help;
    void (*open)(App *app);
} CHOICES[] = {
    {TRANSLATABLE("Levels"), TRANSLATABLE("Walk the route map, find every gem and race your ghost"),
     level_select_open},
    {TRANSLATABLE("Endless"), TRANSLATABLE("Run as far as you can, faster and faster"),
     endless_menu_open},
    {TRANSLATABLE("Custom"), TRANSLATABLE("Levels that you or others have made"),
     custom_levels_open},
    {TRANSLATABLE("Replays"), TRANSLATABLE("Watch your best runs"), replay_list_open},
    {TRANSLATABLE("Options"), TRANSLATABLE("Controls, video, audio and assists"), options_open},
    {TRANSLATABLE("Credits"), TRANSLATABLE("What Rowhopper is made with"), credits_open},
    {TRANSLATABLE("Quit"), TRANSLATABLE("Your progress is saved as you play"), app_quit},
};

static MENU_HANDLER(choose) {
    CHOICES[item->tag].open(app);
}

static void add_play(Title *title, App *app) {
    int next = campaign_next(&app->campaign, &app->profile.progress);
    MenuItem *item = menu_add(&title->menu, next > 0 ? tr("Continue") : tr("Play"), play);
    item->tag = next;
    item->disabled = app->campaign.count == 0;
    item->help = title->play_help.text;
    if (next != NO_LEVEL) {
        title->play_help = level_caption(&app->campaign, next);
    } else {
        title->play_help = menu_text(
            item->disabled ? tr_format("The campaign's levels are missing")
                           : tr_format("You have walked the whole route. Choose any level"));
    }
}

static void build(Menu *menu, App *app) {
    menu->area = (Rect){BAR_MARGIN, BAR_TOP + 5, CANVAS_WIDTH - 2 * BAR_MARGIN, 22};
    menu->line_height = menu->area.height;
    menu->align = ALIGN_CENTRE;
    add_play((Title *)menu, app);
    for (int i = 0; i < COUNT_OF(CHOICES); i++) {
        MenuItem *item = menu_add(menu, tr(CHOICES[i].label), choose);
        item->tag = i;
        item->help = tr(CHOICES[i].help);
        item->disabled = CHOICES[i].open == level_select_open && app->campaign.count == 0;
    }
    menu_join(menu, menu->count);
}

static void update(Menu *menu, App *app, double seconds) {
    (void)app;
    attract_update(((Title *)menu)->attract, seconds);
}

static void scenery(Menu *menu, App *app) {
    if (!app_covers(app, &menu->screen)) {
        attract_draw(((Title *)menu)->attract, &app->canvas);
    } else {
        menu_draw_backdrop(menu, app);
    }
}

static void draw(Menu *menu, App *app) {
    double drop = 90 * (1 - ease_out(menu->age, 0.7));
    draw_icon(app, "ui.logo", CENTRE_X, (int)round(66 - drop + 2 * sin(app->seconds * 1.6)));
    canvas_fill(&app->canvas, (Rect){0, BAR_TOP, CANVAS_WIDTH, FOOTER_TOP - BAR_TOP}, COLOUR_INK);
    canvas_fill(&app->canvas, (Rect){0, BAR_TOP, CANVAS_WIDTH, 1}, COLOUR_GOLD);
}

// One press too many on the way out of the options must not close the game.
static MENU_HANDLER(back) {
    menu->selected = menu->count - 1;
}

static void closed(Menu *menu) {
    attract_free(((Title *)menu)->attract);
}

static const MenuKind TITLE = {
    MENU_ALONE("title"),      build,        scenery,          draw,
    .update = update,         .back = back, .closed = closed, .back_label = TRANSLATABLE("Quit"),
    .drop = dropped_file_open};

bool title_open(App *app, Error *error) {
    int next = campaign_next(&app->campaign, &app->profile.progress);
    const char *theme = next == NO_LEVEL ? "" : campaign_summary(&app->campaign, next)->theme;
    Attract *attract = attract_new(app, theme, error);
    if (!attract) {
        return false;
    }
    Title *title = memory_new(1, sizeof *title);
    title->attract = attract;
    menu_set_backdrop(&title->menu, app, theme);
    menu_open(app, &title->menu, &TITLE);
    return true;
}

void title_return(App *app) {
    const ScreenList *screens = &app->stack.next;
    if (screens->count > 0 && screens->items[0]->kind == &TITLE.screen) {
        app_pop_to(app, screens->items[0]);
    }
}
