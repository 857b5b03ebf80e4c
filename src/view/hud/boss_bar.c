#include "rowhopper/view/boss_bar.h"

#include "rowhopper/base/translate.h"
#include "rowhopper/sim/boss.h"
#include "rowhopper/ui/label.h"

enum { PHASE_WIDTH = 60, PHASE_GAP = 6, HEIGHT = 5, TOP = 20, TITLE_RISE = 14 };
static const Colour FULL = 0xff3fe0d0, SHINE = 0xffc4fff0, EMPTY = 0xff474868;

HudBoss boss_bar_of(const Stage *stage, const World *world) {
    const Actor *actor = boss_in_fight(stage, world);
    if (!actor) {
        return (HudBoss){0};
    }
    const ThingKind *kind = stage->things[actor->thing].kind;
    return (HudBoss){tr(kind->boss->title), kind->health - actor->damage, kind->health,
                     boss_flash(stage, world, actor->thing)};
}

// A notch for each strike, in a group for each phase.
void boss_bar_draw(Canvas *canvas, const Assets *assets, const HudBoss *boss) {
    if (!boss->title) {
        return;
    }
    int each = boss->full_health / BOSS_PHASES, step = PHASE_WIDTH / each;
    int left = (CANVAS_WIDTH - BOSS_PHASES * (each * step + PHASE_GAP) + PHASE_GAP) / 2;
    for (int i = 0; i < boss->full_health; i++) {
        Rect notch = {left + i * step + i / each * PHASE_GAP, TOP, step - 1, HEIGHT};
        canvas_fill(canvas, rect_grown(notch, 1), COLOUR_INK);
        canvas_fill(canvas, notch, i < boss->health ? FULL : EMPTY);
        if (i < boss->health) {
            canvas_fill(canvas, (Rect){notch.x, TOP, notch.width, 1}, SHINE);
        } else if (i == boss->health) {
            canvas_fill(canvas, notch, colour_faded(COLOUR_WHITE, boss->flash));
        }
    }
    label_draw(canvas, assets, boss->title, CANVAS_WIDTH / 2, TOP - TITLE_RISE,
               (LabelStyle){.outline = COLOUR_INK, .align = ALIGN_CENTRE});
}
