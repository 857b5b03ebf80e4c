#include "rowhopper/view/hud.h"

#include "rowhopper/base/translate.h"
#include "rowhopper/game/clock.h"
#include "rowhopper/sim/tick.h"
#include "rowhopper/ui/label.h"
#include "view/common/row_cues.h"

#include <stdio.h>
#include <stdlib.h>

enum { MARGIN = 8, GAP = 4, ICON = 16, BAR_WIDTH = 36, MAX_GEM_ICONS = 8 };
enum { GAUGE_WIDTH = 14, GAUGE_STEP = 5, GAUGE_BAND = 4, DEPTH_STEPS = 8 };
static const Colour BAR = 0xff3fe0d0, BAR_LOW = 0xffffd84a, TRACK = 0xff474868;
static const char *const POWER_SPRITES[POWER_COUNT] = {[POWER_MAGNET] = "ui.magnet",
                                                       [POWER_SHIELD] = "ui.shield",
                                                       [POWER_MULTIPLIER] = "ui.multiplier"};

Hud hud_of(const Stage *stage, const Tuning *tuning, const World *world) {
    const Tally *tally = &world->things.tally;
    bool can_hop = abilities_have(stage->abilities & tuning_abilities(tuning), ABILITY_HOP);
    Hud hud = {.coins = tally->coins,
               .gem_count = stage->gem_count,
               .boss = boss_bar_of(stage, world),
               .gems = world->things.gems,
               .seconds = world->tick * TICK_SECONDS,
               .names_times = stage->rows_are_times,
               .depth = can_hop ? world->heroes[0].depth : -1};
    for (int i = 0; i < POWER_COUNT; i++) {
        if (tally->powers[i].left > 0) {
            hud.power_ups[hud.power_up_count++] = (HudPowerUp){
                POWER_SPRITES[i], 1.0 * tally->powers[i].left / most(tally->powers[i].total, 1)};
        }
    }
    return hud;
}

// In the middle of an ICON-sized square.
static void icon_draw(Canvas *canvas, const Assets *assets, const char *name, int x, int y) {
    const Sprite *sprite = assets_sprite(assets, name);
    if (sprite) {
        sprite_draw_corner(canvas, sprite, x + (ICON - sprite->width) / 2,
                           y + (ICON - sprite->height) / 2, (SpriteStyle){0});
    }
}

// The three rows as they lie in the picture, with his own lit. The context is his depth in steps.
static Colour gauge_pixel(const void *context, int x, int line) {
    int row = line / GAUGE_STEP, along = x - 1 - line / 2;
    if (along < 0 || along >= GAUGE_WIDTH || line % GAUGE_STEP < GAUGE_STEP - GAUGE_BAND) {
        return along >= -1 && along <= GAUGE_WIDTH ? COLOUR_INK : 0;
    }
    int away = abs(row * DEPTH_STEPS - *(const int *)context);
    return colour_mix(TRACK, ROW_COLOURS[row], 256 * most(DEPTH_STEPS - away, 0) / DEPTH_STEPS);
}

static void gauge_draw(Canvas *canvas, double depth, int x, int y) {
    int steps = nearest_pixel(depth * DEPTH_STEPS), height = ROW_COUNT * GAUGE_STEP + 1;
    pattern_draw(canvas, (Pattern){steps, gauge_pixel, &steps},
                 (Rect){x - 1, y, GAUGE_WIDTH + 2 + height / 2, height}, (Ink){0});
}

// Returns the width of the longest name, so that what follows keeps still when he hops.
static int time_draw(Canvas *canvas, const Assets *assets, Row row, int x) {
    // The back row's own blue is too dark to read inside an outline.
    LabelStyle style = {.colour = colour_mix(ROW_COLOURS[row], COLOUR_WHITE, 140),
                        .outline = COLOUR_INK};
    label_draw(canvas, assets, tr(TIME_NAMES[row]), x, MARGIN + 2, style);
    int widest = 0;
    for (int i = 0; i < ROW_COUNT; i++) {
        widest = most(widest, label_measure(assets, tr(TIME_NAMES[i]), style).x);
    }
    return widest + GAP;
}

static void counters_draw(Canvas *canvas, const Assets *assets, const Hud *hud) {
    int x = MARGIN;
    if (hud->depth >= 0) {
        gauge_draw(canvas, hud->depth, x, MARGIN);
        x += GAUGE_WIDTH + ICON;
        x += hud->names_times ? time_draw(canvas, assets, row_nearest(hud->depth), x - GAP) : 0;
    }
    if (hud->gem_count > MAX_GEM_ICONS) {
        char gems[32];
        snprintf(gems, sizeof gems, "%d/%d", __builtin_popcount(hud->gems), hud->gem_count);
        icon_draw(canvas, assets, "ui.gem", x, MARGIN);
        x += ICON + 2;
        x +=
            label_draw(canvas, assets, gems, x, MARGIN + 2, (LabelStyle){.outline = COLOUR_INK}).x +
            2 * GAP;
    }
    for (int i = 0; hud->gem_count <= MAX_GEM_ICONS && i < hud->gem_count; i++) {
        icon_draw(canvas, assets, hud->gems >> i & 1 ? "ui.gem" : "ui.gem_empty", x, MARGIN);
        x += ICON + (i + 1 < hud->gem_count ? 1 : 2 * GAP);
    }
    char coins[16];
    snprintf(coins, sizeof coins, "%d", hud->coins);
    icon_draw(canvas, assets, "ui.coin", x, MARGIN);
    label_draw(canvas, assets, coins, x + ICON + 2, MARGIN + 2,
               (LabelStyle){.outline = COLOUR_INK});
}

static void power_ups_draw(Canvas *canvas, const Assets *assets, const Hud *hud) {
    for (int i = 0; i < hud->power_up_count; i++) {
        HudPowerUp power = hud->power_ups[i];
        int y = MARGIN + (i + 1) * (ICON + 2) + GAP;
        Rect bar = {MARGIN + ICON + GAP, y + ICON / 2 - 2, BAR_WIDTH, 4};
        icon_draw(canvas, assets, power.sprite, MARGIN, y);
        canvas_fill(canvas, (Rect){bar.x - 1, bar.y - 1, bar.width + 2, bar.height + 2},
                    COLOUR_INK);
        canvas_fill(canvas, bar, TRACK);
        bar.width = (int)ceil(BAR_WIDTH * clamp(power.left, 0, 1));
        canvas_fill(canvas, bar, power.left < 0.25 ? BAR_LOW : BAR);
    }
}

void hud_draw(Canvas *canvas, const Assets *assets, const Hud *hud) {
    counters_draw(canvas, assets, hud);
    power_ups_draw(canvas, assets, hud);
    boss_bar_draw(canvas, assets, &hud->boss);
    LabelStyle style = {.outline = COLOUR_INK, .align = ALIGN_RIGHT};
    int right = CANVAS_WIDTH - MARGIN, y = MARGIN + 2;
    if (hud->seconds >= 0) {
        TimeText time = time_text(ticks_in(hud->seconds));
        int width = label_draw(canvas, assets, time.text, right, y, style).x;
        icon_draw(canvas, assets, "ui.clock", right - width - ICON - 2, MARGIN);
        y += ICON;
    }
    style.colour = hud->note_colour;
    label_draw(canvas, assets, hud->note, right, y, style);
    label_draw(canvas, assets, hud->headline, CANVAS_WIDTH / 2, MARGIN - GAP,
               (LabelStyle){.outline = COLOUR_INK, .align = ALIGN_CENTRE, .scale = 2});
}
