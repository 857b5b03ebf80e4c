// Before and after an endless run: choices on the left, the table of best runs on the right.
#include "rowhopper/screens/endless_menus.h"

#include "level_flow.h"
#include "rowhopper/base/memory.h"

#include <time.h>

static const Rect PANEL = {CENTRE_X - 270, 52, 540, 244};
enum { SIDE_WIDTH = 180, TABLE_LINE = 17, SIDE_CENTRE = CENTRE_X - 270 + 20 + SIDE_WIDTH / 2 };

typedef struct {
    Menu menu;
    EndlessStarter *start;
} EndlessMenu;

typedef struct {
    EndlessRunMenu over;
    EndlessRun run;
    int day, place;
} GameOver;

int date_today(void) {
    time_t now = time(NULL);
    const struct tm *local = localtime(&now);
    return (local->tm_year + 1900) * 10000 + (local->tm_mon + 1) * 100 + local->tm_mday;
}

static Phrase date_phrase(int date) {
    return phrase("%d-%02d-%02d", date / 10000, date / 100 % 100, date % 100);
}

static void draw_table_line(App *app, int y, Colour colour, const Phrase cells[5]) {
    static const int RIGHT_EDGES[] = {246, 312, 378, 430, 510};
    for (int i = 0; i < COUNT_OF(RIGHT_EDGES); i++) {
        draw_text(app, cells[i].text, PANEL.x + RIGHT_EDGES[i], y, colour, ALIGN_RIGHT);
    }
}

// `place` is the line to light up, from 1.
static void draw_table(App *app, int day, bool assisted, int place) {
    static const Phrase HEADINGS[] = {{""}, {"Score"}, {"Distance"}, {"Coins"}, {"Date"}};
    const RunTable *table = progress_table(&app->profile.progress, day, assisted);
    Rect box = {PANEL.x + 222, PANEL.y + 58, 298, TABLE_LINE};
    Phrase title = day ? phrase("Daily course, %s", date_phrase(day).text) : phrase("Best runs");
    draw_text(app, phrase("%s%s", title.text, assisted ? "  {ui.assist} assisted" : "").text,
              box.x + box.width / 2, PANEL.y + 22, COLOUR_GOLD, ALIGN_CENTRE);
    draw_table_line(app, box.y - TABLE_LINE + 1, COLOUR_QUIET, HEADINGS);
    for (int i = 0; i < TABLE_LENGTH; i++, box.y += TABLE_LINE) {
        const EndlessRun *run = &table->runs[i];
        canvas_fill(&app->canvas, box, i + 1 == place ? COLOUR_DEEP_TEAL : i % 2 ? 0 : 0x14ffffff);
        if (i < table->count) {
            draw_table_line(app, box.y + 2, COLOUR_TEXT,
                            (Phrase[]){phrase("%d", i + 1), phrase("%d", run->score),
                                       phrase("%d", run->distance), phrase("%d", run->coins),
                                       date_phrase(run->date)});
        } else {
            draw_table_line(app, box.y + 2, COLOUR_OFF, (Phrase[5]){phrase("%d", i + 1), {"-"}});
        }
    }
}

static Rect side_area(int lines) {
    return (Rect){PANEL.x + 20, PANEL.y + PANEL.height - 16 - lines * MENU_LINE, SIDE_WIDTH,
                  lines * MENU_LINE};
}

static MENU_HANDLER(start_run) {
    ((EndlessMenu *)menu)->start(app, item->tag);
}

static void build_menu(Menu *menu, App *app) {
    (void)app;
    menu->area = side_area(2);
    menu_add(menu, "Run", start_run)->help = "A new course every time";
    MenuItem *daily = menu_add(menu, "Daily course", start_run);
    daily->tag = date_today();
    daily->help = "The same course for everyone, until midnight";
}

static void draw_menu(Menu *menu, App *app) {
    draw_titled_panel(menu, app, PANEL, "Endless");
    draw_fox(app, "hero.run", SIDE_CENTRE + 8, PANEL.y + 96, (SpriteStyle){.scale = 2});
    draw_paragraph(app,
                   "The fox runs by himself, faster and faster. Jump, slide and hop to keep him "
                   "going. Swipes work too.",
                   (Rect){PANEL.x + 24, PANEL.y + 108, SIDE_WIDTH - 8, 68}, COLOUR_QUIET);
    draw_table(app, menu_selected(menu)->tag, settings_are_assisted(&app->profile.settings), 0);
}

static const MenuKind ENDLESS_MENU = {MENU_OVER("endless menu"), build_menu, .draw = draw_menu};

void endless_menu_open(App *app, EndlessStarter *start) {
    EndlessMenu *endless = memory_new(1, sizeof *endless);
    endless->start = start;
    menu_open(app, &endless->menu, &ENDLESS_MENU);
}

static void build_game_over(Menu *menu, App *app) {
    (void)app;
    menu->area = side_area(2);
    MenuItem *again = menu_add(menu, "Run again", endless_restart);
    SDL_strlcpy(again->value, "{retry}", sizeof again->value);
    menu_add(menu, "Leave", endless_leave);
}

static void draw_game_over(Menu *menu, App *app) {
    const GameOver *over = (GameOver *)menu;
    int counted = (int)round(over->run.score * ease_out(menu->age, 0.6));
    if (over->place == 1) {
        draw_confetti(app, menu->age - 0.6);
    }
    draw_titled_panel(menu, app, PANEL, over->place == 1 ? "New best!" : "Run over");
    draw_text(app, "Score", SIDE_CENTRE, PANEL.y + 34, COLOUR_GOLD, ALIGN_CENTRE);
    label_draw(&app->canvas, app->assets, phrase("%d", counted).text, SIDE_CENTRE, PANEL.y + 48,
               (LabelStyle){COLOUR_TEXT, COLOUR_INK, ALIGN_CENTRE, .scale = 3});
    draw_text(app, phrase("%d tiles     {ui.coin} %d", over->run.distance, over->run.coins).text,
              SIDE_CENTRE, PANEL.y + 98, COLOUR_TEXT, ALIGN_CENTRE);
    if (over->place > 0) {
        draw_text(app, phrase("{ui.medal} Place %d", over->place).text, SIDE_CENTRE, PANEL.y + 120,
                  COLOUR_TEAL, ALIGN_CENTRE);
    }
    draw_text(app, phrase("Seed %llu", (unsigned long long)over->run.seed).text, SIDE_CENTRE,
              PANEL.y + 152, COLOUR_OFF, ALIGN_CENTRE);
    draw_table(app, over->day, over->run.assisted, over->place);
}

static bool press_game_over(Menu *menu, App *app, const Press *press) {
    if (press_is_retry(press)) {
        endless_restart(menu, app, NULL);
    }
    return press_is_retry(press);
}

static const MenuKind GAME_OVER = {
    MENU_OVER("game over"), build_game_over,       .draw = draw_game_over, .press = press_game_over,
    .back = endless_leave,  .back_label = "Leave", .deaf_seconds = 0.4};

void game_over_open(App *app, EndlessScreen under, const EndlessRun *run, int day, int place) {
    GameOver *over = memory_new(1, sizeof *over);
    *over = (GameOver){{.under = under}, *run, day, place};
    menu_open(app, &over->over.menu, &GAME_OVER);
}
