// Playing a pack's credits: nothing is timed, counted or saved, and nothing covers the picture.
#include "play_mode.h"

#include "rowhopper/screens/playing.h"

static const double HINT_SECONDS = 5;

static void keep_nothing(Playing *playing, App *app) {
    (void)playing, (void)app;
}

static void after_tick(Playing *playing, App *app, const Events *events) {
    (void)playing, (void)app, (void)events;
}

static void draw_hud(const Playing *playing, App *app) {
    (void)playing, (void)app;
}

// Credits usually roll by themselves, so a player must be told that these do not.
static void draw_messages(const Playing *playing, App *app) {
    if (playing->age < HINT_SECONDS || playing->waiting) {
        label_draw(&app->canvas, app->assets, tr("Run through the credits, or {pause} to skip"),
                   CANVAS_WIDTH / 2, LINE_HEIGHT,
                   (LabelStyle){
                       .outline = COLOUR_INK, .align = ALIGN_CENTRE, .prompts = app_prompts(app)});
    }
}

const PlayMode CREDITS_MODE = {.begin = keep_nothing,
                               .after_tick = after_tick,
                               .save = keep_nothing,
                               .draw_hud = draw_hud,
                               .draw_messages = draw_messages,
                               .end_seconds = 2,
                               .margin = 6};
