// Before and after an endless run: choices on the left, the table of best runs on the right.
#include "play_menu.h"

#include "rowhopper/base/memory.h"

static const Rect PANEL = {CENTRE_X - 270, 52, 540, 244};
enum { SIDE_WIDTH = 180, TABLE_LINE = 17, SIDE_CENTRE = CENTRE_X - 270 + 20 + SIDE_WIDTH / 2 };

static MenuText date_text(int date) {
    return menu_text("%d-%02d-%02d", date / 10000, date / 100 % 100, date % 100);
}

static void draw_table_line(App *app, int y, Colour colour, const MenuText cells[5]) {
    static const int RIGHT_EDGES[] = {246, 312, 378, 430, 510};
    for (int i = 0; i < COUNT_OF(RIGHT_EDGES); i++) {
        draw_text(app, cells[i].text, PANEL.x + RIGHT_EDGES[i], y, colour, ALIGN_RIGHT);
    }
}

// `place` is the line to light up, from 1.
static void draw_table(App *app, int day, bool assisted, int place) {
    MenuText headings[] = {{""},
                           menu_text(tr_format("Score")),
                           menu_text(tr_format("Distance")),
                           menu_text(tr_format("Coins")),
                           menu_text(tr_format("Date"))};
    const RunTable *table = progress_table(&app->profile.progress, day, assisted);
    Rect box = {PANEL.x + 222, PANEL.y + 58, 298, TABLE_LINE};
    MenuText title = day ? menu_text(tr_format("Daily course, %s"), date_text(day).text)
                         : menu_text(tr_format("Best runs"));
    draw_text(app, menu_text("%s%s", title.text, assisted ? tr("  {ui.assist} assisted") : "").text,
              box.x + box.width / 2, PANEL.y + 22, COLOUR_GOLD, ALIGN_CENTRE);
    draw_table_line(app, box.y - TABLE_LINE + 1, COLOUR_QUIET, headings);
    for (int i = 0; i < TABLE_LENGTH; i++, box.y += TABLE_LINE) {
        const EndlessRun *run = &table->runs[i];
        canvas_fill(&app->canvas, box, i + 1 == place ? COLOUR_DEEP_TEAL : i % 2 ? 0 : 0x14ffffff);
        if (i < table->count) {
            draw_table_line(app, box.y + 2, COLOUR_TEXT,
                            (MenuText[]){menu_text("%d", i + 1), menu_text("%d", run->score),
                                         menu_text("%d", run->distance),
                                         menu_text("%d", run->coins), date_text(run->date)});
        } else {
            draw_table_line(app, box.y + 2, COLOUR_OFF,
                            (MenuText[5]){menu_text("%d", i + 1), {"-"}});
        }
    }
}

static Rect side_area(int lines) {
    return (Rect){PANEL.x + 20, PANEL.y + PANEL.height - 16 - lines * MENU_LINE, SIDE_WIDTH,
                  lines * MENU_LINE};
}

static MENU_HANDLER(start_run) {
    play_open(app, &(PlayDef){.day = item->tag});
}

static void build_menu(Menu *menu, App *app) {
    menu->area = side_area(2);
    menu_add(menu, tr("Run"), start_run)->help = tr("A new course every time");
    MenuItem *daily = menu_add(menu, tr("Daily course"), start_run);
    daily->tag = app->today();
    daily->help = tr("The same course for everyone, until midnight");
}

static void draw_menu(Menu *menu, App *app) {
    draw_titled_panel(menu, app, PANEL, tr("Endless"));
    draw_fox(app, "hero.run", SIDE_CENTRE + 8, PANEL.y + 96, (SpriteStyle){.scale = 2});
    draw_paragraph(app,
                   tr("The fox runs by himself, faster and faster. Jump, slide and hop to keep him "
                      "going. Swipes work too."),
                   (Rect){PANEL.x + 24, PANEL.y + 108, SIDE_WIDTH - 8, 68}, COLOUR_QUIET);
    draw_table(app, menu_selected(menu)->tag, settings_are_assisted(&app->profile.settings), 0);
}

static const MenuKind ENDLESS_MENU = {MENU_OVER("endless menu"), build_menu, .draw = draw_menu};

void endless_menu_open(App *app) {
    menu_open(app, memory_new(1, sizeof(Menu)), &ENDLESS_MENU);
}

static void build_game_over(Menu *menu, App *app) {
    (void)app;
    menu->area = side_area(2);
    MenuItem *again = menu_add(menu, tr("Run again"), restart_play);
    SDL_strlcpy(again->value, "{retry}", sizeof again->value);
    menu_add(menu, tr("Leave"), leave_play);
}

static void draw_game_over(Menu *menu, App *app) {
    const Playing *playing = menu_playing(menu);
    EndlessRun run = playing->endless.ended;
    int place = playing->endless.standing.place;
    bool is_best = playing->endless.standing.is_best;
    int counted = (int)round(run.score * ease_out(menu->age, 0.6));
    if (is_best) {
        draw_confetti(app, menu->age - 0.6);
    }
    draw_titled_panel(menu, app, PANEL, is_best ? tr("New best!") : tr("Run over"));
    draw_text(app, tr("Score"), SIDE_CENTRE, PANEL.y + 34, COLOUR_GOLD, ALIGN_CENTRE);
    label_draw(&app->canvas, app->assets, menu_text("%d", counted).text, SIDE_CENTRE, PANEL.y + 48,
               (LabelStyle){COLOUR_TEXT, COLOUR_INK, ALIGN_CENTRE, .scale = 3});
    draw_text(app, menu_text(tr_format("%d tiles     {ui.coin} %d"), run.distance, run.coins).text,
              SIDE_CENTRE, PANEL.y + 98, COLOUR_TEXT, ALIGN_CENTRE);
    if (place > 0) {
        draw_text(app, menu_text(tr_format("{ui.medal} Place %d"), place).text, SIDE_CENTRE,
                  PANEL.y + 120, COLOUR_TEAL, ALIGN_CENTRE);
    }
    draw_text(app, menu_text(tr_format("Seed %llu"), (unsigned long long)run.seed).text,
              SIDE_CENTRE, PANEL.y + 152, COLOUR_OFF, ALIGN_CENTRE);
    draw_table(app, playing->endless.day, run.assisted, place);
}

const MenuKind GAME_OVER_MENU = {MENU_OVER("game over"), build_game_over,
                                 .draw = draw_game_over, .press = restart_on_retry,
                                 .back = leave_play,     .back_label = TRANSLATABLE("Leave"),
                                 .input_delay = 0.4};
