// The credits, and the ending of the campaign or of a pack.
#include "play_menu.h"

#include "rowhopper/base/memory.h"

typedef struct {
    const char *heading, *lines;
} Credit;

static const Credit CREDITS[] = {
    {TRANSLATABLE("Code, levels, art and music"), TRANSLATABLE("Made for Rowhopper, by AI models")},
    {TRANSLATABLE("Physics"), TRANSLATABLE("Chipmunk2D")},
    {TRANSLATABLE("Window, input and sound"),
     TRANSLATABLE("SDL2, SDL2_image, SDL2_mixer and libvorbisfile")},
    {TRANSLATABLE("Levels are edited in"), TRANSLATABLE("Tiled")},
    {TRANSLATABLE("Files are read with"),
     TRANSLATABLE("Expat, cJSON, zlib, libzip, Zstandard and utf8proc")},
    {TRANSLATABLE("Built and tested with"), TRANSLATABLE("Meson and cmocka")},
};

static MENU_HANDLER(play_again) {
    credits_play(app, &app->campaign);
}

static void build_credits(Menu *menu, App *app) {
    bool are_reached = app->campaign.pack.credits.text[0] &&
                       campaign_has_ended(&app->campaign, &app->profile.progress);
    int width = are_reached ? 260 : 100;
    menu->area = (Rect){CENTRE_X - width / 2, 306, width, MENU_LINE};
    menu->align = ALIGN_CENTRE;
    if (are_reached) {
        menu_add(menu, tr("Play the credits"), play_again);
    }
    menu_add(menu, tr("Done"), menu_leave);
    menu_join(menu, menu->count);
}

static void draw_credits(Menu *menu, App *app) {
    draw_titled_panel(menu, app, (Rect){CENTRE_X - 150, 26, 300, 308}, tr("Credits"));
    for (int i = 0; i < COUNT_OF(CREDITS); i++) {
        double shown = ease_out(menu->age - i * 0.12, 0.4);
        int y = 52 + i * 34 + (int)(8 * (1 - shown));
        if (shown > 0) {
            draw_text(app, tr(CREDITS[i].heading), CENTRE_X, y, COLOUR_GOLD, ALIGN_CENTRE);
            draw_text(app, tr(CREDITS[i].lines), CENTRE_X, y + 13, COLOUR_TEXT, ALIGN_CENTRE);
        }
    }
    draw_fox(app, "hero.run", CENTRE_X - 64, 296, (SpriteStyle){0});
    draw_text(app, tr("Thank you for playing"), CENTRE_X - 42, 274, COLOUR_TEAL, ALIGN_LEFT);
}

static const MenuKind CREDITS_MENU = {MENU_ALONE("credits"), build_credits, .draw = draw_credits};

static void open_credits_in(App *app, const char *theme) {
    Menu *menu = memory_new(1, sizeof *menu);
    menu_set_backdrop(menu, app, theme);
    menu_open(app, menu, &CREDITS_MENU);
}

typedef struct {
    Menu menu;
    Campaign *campaign;
    MenuText theme;
} Ending;

static bool leads_to_the_list(const Campaign *campaign) {
    return !campaign->is_custom && !campaign->pack.credits.text[0];
}

static MENU_HANDLER(leave_ending) {
    const Ending *ending = (Ending *)menu;
    app_pop(app);
    if (leads_to_the_list(ending->campaign)) {
        open_credits_in(app, ending->theme.text);
    } else if (!ending->campaign->is_custom) {
        title_return(app);
    }
}

static void build_ending(Menu *menu, App *app) {
    (void)app;
    menu->area = (Rect){CENTRE_X - 50, 290, 100, MENU_LINE};
    menu->align = ALIGN_CENTRE;
    menu_add(menu, leads_to_the_list(((Ending *)menu)->campaign) ? tr("Credits") : tr("Done"),
             leave_ending);
}

static MenuText campaign_totals(App *app, Campaign *campaign) {
    CampaignTally tally = campaign_tally(campaign, &app->profile.progress);
    int gem_count = 0;
    for (int i = 0; i < campaign->count; i++) {
        gem_count += campaign_summary(campaign, i)->gem_count;
    }
    return menu_text(tr_format("{ui.check} %d of %d levels        {ui.gem} %d of %d gems"),
                     tally.finished, campaign->count, tally.gems, gem_count);
}

static void draw_delivery(const Menu *menu, App *app, const Pack *pack, Rect panel) {
    MenuText byline = pack->author[0]
                          ? menu_text(tr_format("%s, by %s"), tr_content(pack->title), pack->author)
                          : menu_text("%s", tr_content(pack->title));
    double run = clamp(menu->age / 1.4, 0, 1);
    draw_fitted(app, byline.text, CENTRE_X, panel.y + 12, panel.width - 24,
                (LabelStyle){COLOUR_GOLD, .align = ALIGN_CENTRE});
    sprite_draw(&app->canvas, assets_sprite(app->assets, "thing.exit.idle"), CENTRE_X + 50, panel.y,
                (SpriteStyle){.scale = 2});
    draw_fox(app, run < 1 ? "hero.run" : "hero.cheer", (int)lerp(panel.x + 16, CENTRE_X - 30, run),
             panel.y, (SpriteStyle){.scale = 2});
}

static void draw_ending(Menu *menu, App *app) {
    Campaign *campaign = ((Ending *)menu)->campaign;
    const Pack *pack = &campaign->pack;
    Rect panel = {CENTRE_X - 200, 176, 400, 146};
    draw_confetti(app, menu->age - 1.4);
    draw_heading(menu, app, tr("Delivered!"), 20);
    draw_panel(app, panel);
    draw_delivery(menu, app, pack, panel);
    draw_paragraph(app, pack->ending[0] ? tr_content(pack->ending) : tr("Thank you for playing"),
                   (Rect){panel.x + 12, panel.y + 28, panel.width - 24, 54}, COLOUR_TEXT);
    draw_text(app, campaign_totals(app, campaign).text, CENTRE_X, panel.y + 86, COLOUR_QUIET,
              ALIGN_CENTRE);
}

static const MenuKind ENDING = {MENU_ALONE("ending"),
                                build_ending,
                                .draw = draw_ending,
                                .back = leave_ending,
                                .back_label = TRANSLATABLE("Skip"),
                                .input_delay = 0.4};

void credits_open(App *app) {
    open_credits_in(app, NULL);
}

void ending_open(App *app, Campaign *campaign, const char *theme) {
    Ending *ending = memory_new(1, sizeof *ending);
    ending->campaign = campaign;
    ending->theme = menu_text("%s", theme);
    menu_set_backdrop(&ending->menu, app, theme);
    menu_open(app, &ending->menu, &ENDING);
    credits_play(app, campaign);
}
