#include "map_labels.h"

#include "level_menu.h"
#include "rowhopper/sim/tick.h"
#include "screens/map/journey_draw.h"

static const Rect CARD = {CENTRE_X - 170, FOOTER_TOP - 45, 340, 43};
enum { STAMP_WIDTH = 48, MOST_GEMS = 6 };

static void draw_label(App *app, const char *sprite, Rect box) {
    sprite_draw_box(&app->canvas, assets_sprite(app->assets, sprite), box, (SpriteStyle){0});
}

static void write_text(App *app, const char *text, Point at, Colour colour, Align align) {
    label_draw(&app->canvas, app->assets, text, at.x, at.y,
               (LabelStyle){colour, .align = align, .prompts = app_prompts(app)});
}

static void write_fitted(App *app, const char *text, Point at, int width, Align align) {
    LabelStyle style = {COLOUR_MAP_INK, .align = align, .verbatim = true};
    label_draw(&app->canvas, app->assets, fitted_text(app, text, width, style).text, at.x, at.y,
               style);
}

static MenuText world_title(const Campaign *campaign, int level) {
    if (level == NO_LEVEL) {
        return menu_text("%s", tr("Parts unknown"));
    }
    const PackWorld *world = pack_world(&campaign->pack, campaign->pack.levels[level].world);
    if (world && !world->title[0]) {
        return menu_text(tr_format("World %d"), world->number);
    }
    return menu_text("%s", tr_content(world ? world->title : campaign->pack.title));
}

static void draw_page_prompt(App *app, MenuAction action, Rect box) {
    write_text(app, prompt_text(devices_menu_prompt(app->devices, action)).text,
               (Point){box.x + box.width / 2 + (action == MENU_UP ? 2 : -2), box.y + 4},
               COLOUR_TEXT, ALIGN_CENTRE);
}

void draw_map_heading(App *app, Campaign *campaign, int level, bool has_before, bool has_after) {
    Rect plate = rect_union(PAGE_BACK, PAGE_ON);
    draw_label(app, "map.label", plate);
    write_fitted(app, world_title(campaign, level).text,
                 (Point){plate.x + plate.width / 2, plate.y + 4}, plate.width - 2 * PAGE_ON.width,
                 ALIGN_CENTRE);
    if (has_before) {
        draw_page_prompt(app, MENU_UP, PAGE_BACK);
    }
    if (has_after) {
        draw_page_prompt(app, MENU_DOWN, PAGE_ON);
    }
    CampaignTally tally = campaign_tally(campaign, &app->profile.progress);
    MenuText totals = menu_text(tr_format("{ui.check} %d of %d   {ui.gem} %d"), tally.finished,
                                campaign->count, tally.gems);
    plate.width = label_measure(app->assets, totals.text, (LabelStyle){0}).x + 16;
    plate.x = CANVAS_WIDTH - plate.x - plate.width;
    draw_label(app, "map.label", plate);
    write_text(app, totals.text, (Point){plate.x + 8, plate.y + 4}, COLOUR_MAP_INK, ALIGN_LEFT);
}

static const char *standing_text(const LevelSummary *summary, const LevelProgress *record) {
    return summary->broken    ? tr("Broken")
           : record->finished ? "{ui.check}"
           : record->skipped  ? tr("Skipped")
                              : tr("New");
}

static void draw_facts(App *app, Campaign *campaign, int level, Rect box) {
    LevelId id = campaign->levels[level].id;
    const LevelSummary *summary = campaign_summary(campaign, level);
    const LevelProgress *record = progress_level(&app->profile.progress, id);
    int right = box.x + box.width, low = box.y + 16;
    write_fitted(app, summary->title, rect_corner(box), box.width - 56, ALIGN_LEFT);
    write_text(app, standing_text(summary, record), (Point){right, box.y}, COLOUR_MAP_RED,
               ALIGN_RIGHT);
    int gem_count = least(summary->gem_count, MOST_GEMS);
    draw_gems(app, record->gems, gem_count, box.x - 1, low + 7);
    if (summary->par > 0) {
        write_text(app, menu_text(tr_format("Par %s"), time_text(ticks_in(summary->par)).text).text,
                   (Point){box.x + most(gem_count * 16 + 4, 72), low}, COLOUR_MAP_PENCIL,
                   ALIGN_LEFT);
    }
    MenuText best = level_best_text(app, id, summary);
    if (best.text[0]) {
        write_text(app, menu_text(tr_format("Best %s"), best.text).text, (Point){right, low},
                   COLOUR_MAP_INK, ALIGN_RIGHT);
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

void draw_stop_card(App *app, Campaign *campaign, int level, bool is_open, int shift) {
    Rect card = rect_moved(CARD, (Point){shift, 0});
    Rect stamp = {card.x + 8, card.y + 7, STAMP_WIDTH, card.height - 15};
    Rect facts = {stamp.x + STAMP_WIDTH + 8, card.y + 6, card.width - STAMP_WIDTH - 28};
    Point low = {facts.x, facts.y + 16};
    const PackLevel *entry = level == NO_LEVEL ? NULL : &campaign->pack.levels[level];
    bool is_boss = entry && campaign_summary(campaign, level)->role == ROLE_BOSS;
    draw_label(app, "map.card", card);
    draw_label(app, is_boss ? "map.stamp.boss" : "map.stamp", stamp);
    draw_text(app, entry ? level_number_text(entry).text : "?", stamp.x + STAMP_WIDTH / 2,
              stamp.y + 7, COLOUR_TEXT, ALIGN_CENTRE);
    if (!entry) {
        write_text(app, tr("The trail goes on"), rect_corner(facts), COLOUR_MAP_INK, ALIGN_LEFT);
        write_text(app, tr("No one has mapped this far yet"), low, COLOUR_MAP_PENCIL, ALIGN_LEFT);
    } else if (is_open) {
        draw_facts(app, campaign, level, facts);
    } else {
        write_text(app,
                   entry->gems ? menu_text("{ui.lock} {ui.gem} %d", entry->gems).text : "{ui.lock}",
                   rect_corner(facts), COLOUR_MAP_INK, ALIGN_LEFT);
        write_fitted(app, how_to_open(entry), low, facts.width, ALIGN_LEFT);
    }
}
