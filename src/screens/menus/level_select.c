// A campaign as a line of slabs for each world, which the fox hops along.
#include "level_menu.h"

#include "rowhopper/base/memory.h"

#include <stdlib.h>
#include <string.h>

enum { COLUMNS = 5, PITCH = 122, LEFT = 18, TOP = 38, LINE = 100 };
// A card from its top: air for the fox to stand in, the slab's top face, then its front.
enum { AIR = 34, DEPTH = 10, FRONT = 52, SLAB_WIDTH = 112 };

typedef struct {
    Colour top, edge, front, side;
} SlabColours;

static const SlabColours WORLD_COLOURS[] = {
    {0xff6fb44c, 0xffd0f78a, 0xff5a4660, 0xff43344f},
    {0xff9060e0, 0xffc79cff, 0xff3d2c66, 0xff2a1c4a},
    {0xff4479d4, 0xff7fb4f0, 0xff343a66, 0xff23264d},
};
static const SlabColours LOCKED_COLOURS = {0xff474868, 0xff6f7896, 0xff2b2742, 0xff221c36};

typedef struct {
    Menu menu;
    Campaign *campaign;                           // a custom one is this menu's to free
    char theme[sizeof((LevelSummary *)0)->theme]; // of the backdrop
    Vec fox;                                      // on its way to the selected card
    bool faces_left;
} LevelSelect;

static Campaign *campaign_of(const Menu *menu) {
    return ((const LevelSelect *)menu)->campaign;
}

static MENU_HANDLER(choose) {
    Campaign *campaign = campaign_of(menu);
    level_menu_open(app, campaign, campaign->pack.levels[item->tag].path.text,
                    campaign->levels[item->tag].id, campaign_summary(campaign, item->tag));
}

static void draw_slab(App *app, Rect front, SlabColours colours, Colour outline) {
    for (int back = DEPTH; back > 0; back--) {
        Rect slice = {front.x - back / 2, front.y - back, front.width, front.height};
        canvas_fill(&app->canvas, (Rect){slice.x - 1, slice.y - 1, slice.width + 2, 1}, outline);
        canvas_fill(&app->canvas, (Rect){slice.x - 1, slice.y, 1, slice.height + 1}, outline);
    }
    for (int back = DEPTH; back > 0; back--) {
        Rect slice = {front.x - back / 2, front.y - back, front.width, front.height};
        canvas_fill(&app->canvas, (Rect){slice.x, slice.y, 1, slice.height}, colours.side);
        canvas_fill(&app->canvas, (Rect){slice.x, slice.y, slice.width, 1}, colours.top);
    }
    canvas_fill(&app->canvas, (Rect){front.x, front.y, front.width + 1, front.height + 1}, outline);
    canvas_fill(&app->canvas, front, colours.front);
    canvas_fill(&app->canvas, (Rect){front.x, front.y, front.width, 1}, colours.edge);
}

static void draw_facts(App *app, Campaign *campaign, int index, Rect front) {
    const CampaignLevel *level = &campaign->levels[index];
    const LevelSummary *summary = campaign_summary(campaign, index);
    const LevelProgress *progress = progress_level(&app->profile.progress, level->id);
    MenuText best = level_best_text(app, level->id, summary);
    const char *state = summary->broken      ? tr("Broken")
                        : progress->finished ? "{ui.check}"
                        : progress->skipped  ? tr("Skipped")
                                             : tr("New");
    draw_fitted(app, summary->title, front.x + 5, front.y + 17, front.width - 8,
                (LabelStyle){COLOUR_TEXT});
    draw_text(app, best.text[0] ? best.text : state, front.x + front.width - 5, front.y + 3,
              best.text[0] ? COLOUR_TEXT : COLOUR_TEAL, ALIGN_RIGHT);
    int gem_count = (int)lesser(summary->gem_count, 6);
    draw_gems(app, progress->gems, gem_count, front.x + 4, front.y + 41);
}

// The game's own worlds go by the theme of their first level.
static MenuText world_title(Campaign *campaign, int first) {
    const PackWorld *world = pack_world(&campaign->pack, campaign->pack.levels[first].world);
    if (world->title[0]) {
        return menu_text("%s", tr_content(world->title));
    }
    MenuText theme = name_text(campaign_summary(campaign, first)->theme);
    return theme.text[0] && !campaign->is_custom ? theme
                                                 : menu_text(tr_format("World %d"), world->number);
}

static void paint_card(const Menu *menu, App *app, const MenuItem *item, Rect box) {
    Campaign *campaign = campaign_of(menu);
    const PackLevel *level = &campaign->pack.levels[item->tag];
    bool selected = item == menu_selected(menu);
    Rect front = {box.x + DEPTH / 2, box.y + AIR + DEPTH, SLAB_WIDTH, FRONT};
    int palette = level->world > 0 ? (level->world - 1) % COUNT_OF(WORLD_COLOURS) : 0;
    SlabColours colours = item->disabled ? LOCKED_COLOURS : WORLD_COLOURS[palette];
    if (selected && !item->disabled) {
        colours.front = 0xff8a3a2c;
    }
    draw_slab(app, front, colours, selected ? COLOUR_GOLD : COLOUR_INK);
    draw_text(app, item->label, front.x + 5, front.y + 3, item->disabled ? COLOUR_OFF : COLOUR_GOLD,
              ALIGN_LEFT);
    if (item->disabled) {
        draw_icon(app, "ui.lock", front.x + front.width / 2, front.y + front.height / 2);
        draw_text(app, level->gems ? menu_text("{ui.gem} %d", level->gems).text : "",
                  front.x + front.width - 5, front.y + 3, COLOUR_QUIET, ALIGN_RIGHT);
    } else {
        draw_facts(app, campaign, item->tag, front);
    }
    if (level->world > 0 && (item->tag == 0 || level->world != level[-1].world)) {
        draw_fitted(app, world_title(campaign, item->tag).text, box.x, box.y + AIR - 16, 2 * PITCH,
                    (LabelStyle){item->disabled ? COLOUR_QUIET : COLOUR_TEXT});
    }
}

static const char *how_to_open(const PackLevel *level) {
    if (level->is_secret) {
        return tr("Find a hidden exit to open this one");
    }
    if (level->gems > 0) {
        return tr("Find more gems in this world to open this one");
    }
    return level->has_after ? tr("Finish other levels to open this one")
                            : tr("Finish the level before it to open this one");
}

static Vec fox_place(const Menu *menu) {
    Rect box = menu_selected(menu)->box;
    return vec(box.x + SLAB_WIDTH - 22, box.y + AIR + DEPTH - 4 - menu->scroll_shown);
}

static void build(Menu *menu, App *app) {
    Campaign *campaign = campaign_of(menu);
    menu->area = (Rect){0, TOP, CANVAS_WIDTH - 12, 3 * LINE};
    for (int i = 0, line = -1, column = 0; i < campaign->count; i++, column++) {
        const PackLevel *level = &campaign->pack.levels[i];
        if (i == 0 || column == COLUMNS || level->world != level[-1].world) {
            line++;
            column = 0;
        }
        MenuItem *card = menu_add(menu, level_number_text(level).text, choose);
        card->box = (Rect){LEFT + column * PITCH, TOP + line * LINE, PITCH, LINE};
        card->tag = i;
        card->paint = paint_card;
        card->disabled = !campaign_is_unlocked(campaign, &app->profile.progress, i);
        card->help = card->disabled ? how_to_open(level) : campaign_summary(campaign, i)->title;
    }
}

static void follow_theme(LevelSelect *select, App *app) {
    const char *theme = campaign_summary(select->campaign, select->menu.selected)->theme;
    if (!select->menu.backdrop || strcmp(theme, select->theme) != 0) {
        SDL_strlcpy(select->theme, theme, sizeof select->theme);
        menu_set_backdrop(&select->menu, app, theme);
    }
}

static void update(Menu *menu, App *app, double seconds) {
    LevelSelect *select = (LevelSelect *)menu;
    Vec to = fox_place(menu);
    if (fabs(to.x - select->fox.x) > 8 && menu->age > seconds) {
        select->faces_left = to.x < select->fox.x;
    }
    select->fox = vec_lerp(select->fox, to, menu->age > seconds ? 1 - exp(-16 * seconds) : 1);
    follow_theme(select, app);
}

static void draw(Menu *menu, App *app) {
    const Campaign *campaign = campaign_of(menu);
    CampaignTally tally = campaign_tally(campaign, &app->profile.progress);
    draw_heading(menu, app, campaign->is_custom ? tr_content(campaign->pack.title) : tr("Levels"),
                 8);
    draw_text(app,
              menu_text(tr_format("{ui.check} %d of %d"), tally.finished, campaign->count).text,
              LEFT, 14, COLOUR_TEXT, ALIGN_LEFT);
    draw_text(app, menu_text("{ui.gem} %d", tally.gems).text, CANVAS_WIDTH - LEFT, 14, COLOUR_TEXT,
              ALIGN_RIGHT);
}

static void draw_over(Menu *menu, App *app) {
    LevelSelect *select = (LevelSelect *)menu;
    double to_go = vec_length(vec_sub(fox_place(menu), select->fox));
    double arc = 16 * sin(M_PI * clamp(to_go / PITCH, 0, 1));
    draw_fox(app, to_go > 6 ? "hero.fall" : "hero.idle", (int)round(select->fox.x),
             (int)round(select->fox.y - arc), (SpriteStyle){.flip = select->faces_left});
}

static void closed(Menu *menu) {
    Campaign *campaign = campaign_of(menu);
    if (campaign->is_custom) {
        campaign_free(campaign);
        free(campaign);
    }
}

static const MenuKind LEVEL_SELECT = {MENU_ALONE("levels"),
                                      build,
                                      .draw = draw,
                                      .draw_over = draw_over,
                                      .update = update,
                                      .closed = closed,
                                      .drop = dropped_file_open};

static void open_on(App *app, Campaign *campaign, bool plays) {
    LevelSelect *select = memory_new(1, sizeof *select);
    int next = campaign_next(campaign, &app->profile.progress);
    select->campaign = campaign;
    select->menu.selected = next == NO_LEVEL ? 0 : next;
    follow_theme(select, app);
    menu_open(app, &select->menu, &LEVEL_SELECT);
    if (plays) {
        campaign_play(app, campaign, next == NO_LEVEL ? 0 : next);
    }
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
