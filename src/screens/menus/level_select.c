// The route map, as a menu with an item for each stop. The fox follows the selection, and no press
// waits for him.
#include "level_select.h"

#include "level_menu.h"
#include "map_labels.h"
#include "rowhopper/base/memory.h"
#include "screens/map/journey_draw.h"

#include <stdlib.h>
#include <string.h>

static const Rect REACH = {-24, -40, 48, 58}; // round a stop, for the pointer
static const double LINGER_SECONDS = 0.7;

typedef struct {
    int stop; // NO_STOP for a page that has no level
    Point at;
} MapChoice;

typedef struct {
    Menu menu;
    Campaign *campaign; // a custom one is this menu's to free
    Journey journey;
    MapChoice *choices; // one for each item
    int choice_count;
    bool is_passing; // between two levels: the next starts once he has reached it
    double lingered; // seconds since he did
} LevelSelect;

static int page_of(const LevelSelect *select, int choice) {
    return route_page_at(select->choices[choice].at);
}

static void list_choices(LevelSelect *select) {
    const RouteMap *map = &select->journey.map;
    int last_page = 0;
    for (int i = 0; i < map->stop_count; i++) {
        if (map->stops[i].level != NO_LEVEL) {
            *APPEND(select->choices, select->choice_count) = (MapChoice){i, map->stops[i].at};
            last_page = most(last_page, route_page_at(map->stops[i].at));
        }
    }
    for (int page = last_page + 1; page < map->page_count; page++) {
        *APPEND(select->choices, select->choice_count) =
            (MapChoice){NO_STOP, {page * CANVAS_WIDTH + CENTRE_X, CANVAS_HEIGHT / 2}};
    }
}

static void select_stop(LevelSelect *select, int stop) {
    for (int i = 0; i < select->choice_count; i++) {
        select->menu.selected = select->choices[i].stop == stop ? i : select->menu.selected;
    }
}

static MENU_HANDLER(choose) {
    Campaign *campaign = ((LevelSelect *)menu)->campaign;
    level_menu_open(app, campaign, campaign->pack.levels[item->tag].path.text,
                    campaign->levels[item->tag].id, campaign_summary(campaign, item->tag));
}

// The stops themselves are scenery, so that they show under a level's menu too. Once the fox is on
// the selected one he marks it, and the landmark is left clear.
static void paint_cursor(const Menu *menu, App *app, const MenuItem *item, Rect box) {
    const Journey *journey = &((const LevelSelect *)menu)->journey;
    bool is_there = !item->disabled && journey_has_arrived(journey);
    if (item == menu_selected(menu) && item->tag != NO_LEVEL && !is_there) {
        draw_icon(app, "map.cursor", box.x - REACH.x, box.y - REACH.y);
    }
}

static void place_items(LevelSelect *select) {
    for (int i = 0; i < select->menu.count; i++) {
        Point at = journey_on_canvas(&select->journey, select->choices[i].at);
        select->menu.items[i].box = rect_moved(REACH, at);
    }
}

static void build(Menu *menu, App *app) {
    LevelSelect *select = (LevelSelect *)menu;
    Journey *journey = &select->journey;
    int opened = journey_refresh(journey, select->campaign, &app->profile.progress);
    if (opened != NO_STOP && !select->is_passing) {
        int next =
            route_stop_of(&journey->map, campaign_next(select->campaign, &app->profile.progress));
        opened = next != NO_STOP && journey->stops[next].colour == 0 ? next : opened;
        select_stop(select, opened);
        journey_place(journey, opened);
    }
    menu->area = (Rect){0, 0, CANVAS_WIDTH, CANVAS_HEIGHT + REACH.height};
    for (int i = 0; i < select->choice_count; i++) {
        int stop = select->choices[i].stop;
        int level = stop == NO_STOP ? NO_LEVEL : journey->map.stops[stop].level;
        MenuItem *item = menu_add(
            menu,
            stop == NO_STOP ? "" : level_number_text(&select->campaign->pack.levels[level]).text,
            choose);
        item->tag = level;
        item->paint = paint_cursor;
        item->disabled = stop == NO_STOP || !journey->stops[stop].is_open;
    }
    place_items(select);
}

// The first open stop of the next page that way; or, going back, its last. Failing that, the
// nearest stop there.
static int choice_on_next_page(const LevelSelect *select, int step) {
    const Menu *menu = &select->menu;
    int page = page_of(select, menu->selected), nearest = menu->selected;
    for (int i = menu->selected; i >= 0 && i < menu->count; i += step) {
        if (nearest == menu->selected && (page_of(select, i) - page) * step > 0) {
            nearest = i;
        }
        if (nearest != menu->selected && page_of(select, i) == page_of(select, nearest) &&
            !menu->items[i].disabled) {
            return i;
        }
    }
    return nearest;
}

// -1 or 1 if the press turns the page.
static int page_step(const Press *press) {
    bool is_click = press->menu == MENU_CLICK;
    Actions actions = press->menu == MENU_NONE ? press->actions : 0;
    if (press->menu == MENU_UP || press->menu == MENU_WHEEL_UP ||
        actions_have(actions, ACTION_HOP_BACK) ||
        (is_click && rect_holds(PAGE_BACK, press->at.x, press->at.y))) {
        return -1;
    }
    return press->menu == MENU_DOWN || press->menu == MENU_WHEEL_DOWN ||
           actions_have(actions, ACTION_HOP_FRONT) ||
           (is_click && rect_holds(PAGE_ON, press->at.x, press->at.y));
}

static void play_selected(LevelSelect *select, App *app) {
    select->is_passing = false;
    campaign_play(app, select->campaign, menu_selected(&select->menu)->tag);
}

static bool press(Menu *menu, App *app, const Press *press) {
    LevelSelect *select = (LevelSelect *)menu;
    if (select->is_passing && press->menu == MENU_ACCEPT) {
        play_selected(select, app);
        return true;
    }
    if (select->is_passing && press->menu == MENU_POINT) {
        return true; // a nudged mouse must not choose another level
    }
    select->is_passing = false;
    int pages = page_step(press), stops = (press->menu == MENU_RIGHT) - (press->menu == MENU_LEFT);
    if (pages != 0) {
        menu_move_to(menu, app, choice_on_next_page(select, pages));
    } else if (stops != 0) {
        menu_move_to(menu, app, least(most(menu->selected + stops, 0), menu->count - 1));
    }
    return pages != 0 || stops != 0;
}

static void update(Menu *menu, App *app, double seconds) {
    LevelSelect *select = (LevelSelect *)menu;
    Journey *journey = &select->journey;
    if (select->choices[menu->selected].stop != NO_STOP) {
        journey_head_for(journey, select->choices[menu->selected].stop);
    }
    // On new road the view stays with him, so that he is seen to cross into the next world.
    bool follows = journey->stops[journey->goal].colour == 0 &&
                   journey->goal == select->choices[menu->selected].stop;
    journey->page = follows ? route_page_at(point_nearest(journey_fox(journey)))
                            : page_of(select, menu->selected);
    seconds = lesser(seconds, CLOCK_LONGEST_FRAME);
    if (journey_update(journey, seconds)) {
        mixer_play(app->mixer, (Sound){"checkpoint", .gain = 0.6});
    }
    place_items(select);
    select->lingered = journey_has_arrived(journey) ? select->lingered + seconds : 0;
    if (select->is_passing && select->lingered >= LINGER_SECONDS) {
        play_selected(select, app);
    }
}

static void scenery(Menu *menu, App *app) {
    LevelSelect *select = (LevelSelect *)menu;
    journey_draw(&select->journey, app, select->campaign);
}

static void draw_over(Menu *menu, App *app) {
    LevelSelect *select = (LevelSelect *)menu;
    const MenuItem *item = menu_selected(menu);
    int page = page_of(select, menu->selected);
    draw_map_heading(app, select->campaign, item->tag, page > page_of(select, 0),
                     page < page_of(select, menu->count - 1));
    draw_stop_card(app, select->campaign, item->tag, !item->disabled, menu_shake(menu));
}

static void closed(Menu *menu) {
    LevelSelect *select = (LevelSelect *)menu;
    journey_free(&select->journey);
    free(select->choices);
    if (select->campaign->is_custom) {
        campaign_free(select->campaign);
        free(select->campaign);
    }
}

static const MenuKind LEVEL_SELECT = {
    MENU_ALONE("levels"), build,          scenery,          .draw_over = draw_over,
    .update = update,     .press = press, .closed = closed, .drop = dropped_file_open};

// A faulty map must not keep a player from the levels.
static void load_map(RouteMap *map, App *app, const Pack *pack) {
    Error error;
    if (pack->map.text[0]) {
        if (route_map_read(map, pack, &error)) {
            return;
        }
        app_complain(app, &error);
        route_map_free(map);
    }
    if (!route_map_lay_out(map, pack, &error)) {
        app_complain(app, &error);
    }
}

static void start_at(LevelSelect *select, int level) {
    int stop = route_stop_of(&select->journey.map, level);
    select_stop(select, stop);
    journey_place(&select->journey, stop);
}

static LevelSelect *open_map(App *app, Campaign *campaign, int level) {
    LevelSelect *select = memory_new(1, sizeof *select);
    select->campaign = campaign;
    select->menu.screen.music = "map";
    load_map(&select->journey.map, app, &campaign->pack);
    journey_start(&select->journey, campaign, &app->profile.progress);
    list_choices(select);
    start_at(select, level);
    menu_open(app, &select->menu, &LEVEL_SELECT);
    return select;
}

static void open_on(App *app, Campaign *campaign, bool plays) {
    int next = most(campaign_next(campaign, &app->profile.progress), 0);
    open_map(app, campaign, next);
    if (plays) {
        campaign_play(app, campaign, next);
    }
}

void level_select_pass(App *app, Campaign *campaign, int from, int to) {
    Screen *top = app_top(app);
    bool is_open =
        top && top->kind == &LEVEL_SELECT.screen && ((LevelSelect *)top)->campaign == campaign;
    LevelSelect *select = is_open ? (LevelSelect *)top : open_map(app, campaign, from);
    journey_refresh(&select->journey, campaign, &app->profile.progress);
    start_at(select, from);
    select_stop(select, route_stop_of(&select->journey.map, to));
    select->is_passing = true;
    select->lingered = 0;
}

void level_select_open(App *app) {
    if (app->campaign.count > 0) {
        open_on(app, &app->campaign, false);
    }
}

bool pack_open(App *app, const char *path, bool plays) {
    if (app->campaign.count > 0 &&
        strcmp(file_real_path(path).text, file_real_path(app->campaign.pack.path.text).text) == 0) {
        open_on(app, &app->campaign, plays);
        return true;
    }
    Campaign *campaign = memory_new(1, sizeof *campaign);
    Report report = {0};
    bool opened = campaign_open_custom(campaign, path, &app->profile, &report);
    app_report(app, &report);
    report_free(&report);
    if (opened) {
        open_on(app, campaign, plays);
    } else {
        free(campaign);
    }
    return opened;
}
