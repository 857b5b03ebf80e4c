// The end of the story, and the credits.
#include "screens/widget/style.h"

#include "rowhopper/base/memory.h"
#include "rowhopper/screens/menus.h"

typedef struct {
    const char *heading, *lines;
} Credit;

static const Credit CREDITS[] = {
    {"Code, levels, art and music", "Made for Rowhopper, by AI models"},
    {"Physics", "Chipmunk2D"},
    {"Window, input and sound", "SDL2, SDL2_image and SDL2_mixer"},
    {"Levels are edited in", "Tiled"},
    {"Files are read with", "Expat, cJSON, zlib, libzip, Zstandard and utf8proc"},
    {"Built and tested with", "Meson and cmocka"},
};

static const char *const STORY[] = {
    "Through the ruins, under the mountain and over the roofs,",
    "a fox carried one letter, and never once let it get wet.",
    "It says: \"Come for tea. Bring the fox.\"",
};
static const double STORY_LINE_SECONDS = 1.1;

static void build_credits(Menu *menu, App *app) {
    (void)app;
    menu->area = (Rect){CENTRE_X - 50, 306, 100, MENU_LINE};
    menu->align = ALIGN_CENTRE;
    menu_add(menu, "Done", menu_leave);
}

static void draw_credits(Menu *menu, App *app) {
    draw_titled_panel(menu, app, (Rect){CENTRE_X - 150, 26, 300, 308}, "Credits");
    for (int i = 0; i < COUNT_OF(CREDITS); i++) {
        double shown = ease_out(menu->age - i * 0.12, 0.4);
        int y = 52 + i * 34 + (int)(8 * (1 - shown));
        if (shown > 0) {
            draw_text(app, CREDITS[i].heading, CENTRE_X, y, COLOUR_GOLD, ALIGN_CENTRE);
            draw_text(app, CREDITS[i].lines, CENTRE_X, y + 13, COLOUR_TEXT, ALIGN_CENTRE);
        }
    }
    draw_fox(app, "hero.run", CENTRE_X - 64, 296, (SpriteStyle){0});
    draw_text(app, "Thank you for playing", CENTRE_X - 42, 274, COLOUR_TEAL, ALIGN_LEFT);
}

static const MenuKind CREDITS_MENU = {MENU_ALONE("credits"), build_credits, .draw = draw_credits};

static MENU_HANDLER(roll_credits) {
    app_pop(app);
    credits_open(app, false);
}

static void build_ending(Menu *menu, App *app) {
    (void)app;
    menu->area = (Rect){CENTRE_X - 50, 290, 100, MENU_LINE};
    menu->align = ALIGN_CENTRE;
    menu_add(menu, "Credits", roll_credits);
}

static MenuText campaign_totals(App *app) {
    int finished = 0, gem_count = 0, found = 0;
    for (int i = 0; i < app->campaign.count; i++) {
        const LevelProgress *level =
            progress_level(&app->profile.progress, app->campaign.levels[i].id);
        finished += level->finished;
        found += level_gems_found(level);
        gem_count += campaign_summary(&app->campaign, i)->gem_count;
    }
    return menu_text("{ui.check} %d of %d levels        {ui.gem} %d of %d gems", finished,
                     app->campaign.count, found, gem_count);
}

static void draw_ending(Menu *menu, App *app) {
    Rect panel = {CENTRE_X - 200, 176, 400, 146};
    double run = clamp(menu->age / 1.4, 0, 1);
    draw_confetti(app, menu->age - 1.4);
    draw_heading(menu, app, "Delivered!", 36);
    draw_panel(app, panel);
    sprite_draw(&app->canvas, assets_sprite(app->assets, "thing.exit.idle"), CENTRE_X + 50, panel.y,
                (SpriteStyle){.scale = 2});
    draw_fox(app, run < 1 ? "hero.run" : "hero.cheer", (int)lerp(panel.x + 16, CENTRE_X - 30, run),
             panel.y, (SpriteStyle){.scale = 2});
    for (int i = 0; i < COUNT_OF(STORY) && menu->age > i * STORY_LINE_SECONDS; i++) {
        bool is_last = i == COUNT_OF(STORY) - 1;
        draw_text(app, STORY[i], CENTRE_X, panel.y + 16 + i * 17 + (is_last ? 6 : 0),
                  is_last ? COLOUR_GOLD : COLOUR_TEXT, ALIGN_CENTRE);
    }
    draw_text(app, campaign_totals(app).text, CENTRE_X, panel.y + 86, COLOUR_QUIET, ALIGN_CENTRE);
}

static const MenuKind ENDING = {MENU_ALONE("ending"), build_ending,         .draw = draw_ending,
                                .back = roll_credits, .back_label = "Skip", .input_delay = 0.4};

void credits_open(App *app, bool as_ending) {
    Menu *menu = memory_new(1, sizeof *menu);
    menu_set_backdrop(menu, app, NULL);
    menu_open(app, menu, as_ending ? &ENDING : &CREDITS_MENU);
}
